"""The pages for people: the referee's desk at /, and the interactive reference at /docs."""

import mimetypes
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from litestar import Request, Response, Router, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.response import File
from litestar.static_files import create_static_files_router

from tarot_api.web.errors import answer_error

_HERE = Path(__file__).parent
_SWAGGER_UI_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and embeds its icons.
_FOR_SWAGGER = _STRICT.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'").replace(
    "img-src 'self'", "img-src 'self' data:"
)


def page_routes() -> list[HTTPRouteHandler | Router]:
    mimetypes.add_type("text/javascript", ".js")  # whatever this machine's own table says
    return [
        _file("/", _HERE / "desk" / "index.html", _STRICT),
        _folder("/desk", _HERE / "desk", _STRICT),
        _file("/docs", _HERE / "swagger" / "index.html", _FOR_SWAGGER),
        _file("/docs/start.js", _HERE / "swagger" / "start.js", _FOR_SWAGGER),
        *(_file(f"/docs/{name}", _swagger_ui_folder() / name, _FOR_SWAGGER) for name in _SWAGGER_UI_FILES),
    ]


def _headers(policy: str) -> dict[str, str]:
    return {"content-security-policy": policy, "referrer-policy": "no-referrer", "cache-control": "no-cache"}


def _file(path: str, file: Path, policy: str) -> HTTPRouteHandler:
    @route(path, http_method=["GET", "HEAD"], media_type=mimetypes.guess_type(file)[0])
    async def page() -> File:
        return File(file, filename=file.name, content_disposition_type="inline", headers=_headers(policy))

    return page


def _folder(path: str, folder: Path, policy: str) -> Router:
    async def with_headers(response: Any) -> Any:
        response.headers.update(_headers(policy))
        return response

    return create_static_files_router(
        path,
        [folder],
        after_request=with_headers,
        # The file system refuses a name that is too long, holds a NUL or goes on past a file.
        exception_handlers={500: _no_such_file, ValueError: _no_such_file},
    )


def _no_such_file(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    return answer_error(request, NotFoundException())


def _swagger_ui_folder() -> Path:
    package = find_spec("swagger_ui")  # only its files are needed, so it is not imported
    if package is None or package.origin is None:
        raise ModuleNotFoundError("swagger-ui-py is not installed")
    return Path(package.origin).parent / "static"
