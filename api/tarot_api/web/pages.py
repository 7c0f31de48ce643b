"""The pages for people: the referee's desk at /, and the interactive reference at /docs."""

import mimetypes
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from litestar import Request, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath
from litestar.types import ASGIApp

from tarot_api.web.etags import etag_headers
from tarot_api.web.outgoing import response

_PAGES = Path(__file__).parents[1] / "pages"
_SWAGGER_UI_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and embeds its icons.
_FOR_SWAGGER = _STRICT.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'").replace(
    "img-src 'self'", "img-src 'self' data:"
)


def page_routes() -> list[HTTPRouteHandler]:
    mimetypes.add_type("text/javascript", ".js")  # whatever this machine's own table says
    return [
        _file("/", _PAGES / "desk" / "index.html", _STRICT),
        _folder("/common", _PAGES / "common", _STRICT),
        _folder("/desk", _PAGES / "desk", _STRICT),
        _file("/docs", _PAGES / "swagger" / "index.html", _FOR_SWAGGER),
        _file("/docs/start.js", _PAGES / "swagger" / "start.js", _FOR_SWAGGER),
        *(_file(f"/docs/{name}", _swagger_ui_folder() / name, _FOR_SWAGGER) for name in _SWAGGER_UI_FILES),
    ]


def _file(path: str, file: Path, policy: str) -> HTTPRouteHandler:
    @route(path, http_method=["GET", "HEAD"], sync_to_thread=True)
    def page(request: Request[Any, Any, Any]) -> ASGIApp:
        return _response(request, file, policy)

    return page


def _folder(path: str, folder: Path, policy: str) -> HTTPRouteHandler:
    """The handler of a folder's files. They are listed beforehand, so no request names one to the system."""
    files = {f"/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*.*")}

    @route(path + "/{file_path:path}", http_method=["GET", "HEAD"], sync_to_thread=True)
    def page(request: Request[Any, Any, Any], file_path: FromPath[str]) -> ASGIApp:
        if file_path not in files:
            raise NotFoundException
        return _response(request, files[file_path], policy)

    return page


def _response(request: Request[Any, Any, Any], file: Path, policy: str) -> ASGIApp:
    body = file.read_bytes()
    headers = {"content-security-policy": policy, "referrer-policy": "no-referrer", **etag_headers(body)}
    media_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
    charset = "; charset=utf-8" if media_type.startswith("text/") else ""
    return response(request, body, headers, media_type + charset)


def _swagger_ui_folder() -> Path:
    package = find_spec("swagger_ui")  # only its files are needed, so it is not imported
    if package is None or package.origin is None:
        raise ModuleNotFoundError("swagger-ui-py is not installed")
    return Path(package.origin).parent / "static"
