"""The pages for people: the desk at /, the organiser's at /tournament, and the reference at /docs."""

import mimetypes
import re
from collections.abc import Callable, Mapping
from hashlib import sha256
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
_FOLDERS = ("common", "desk", "organiser")
_LINK_TO_A_PART = re.compile(rb'(?<=")/[\w/-]+\.(?:js|css|svg)(?=")')
_FOR_GOOD = "public, max-age=31536000, immutable"
_SWAGGER_UI_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and embeds its icons.
_FOR_SWAGGER = _STRICT.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'").replace(
    "img-src 'self'", "img-src 'self' data:"
)


def page_routes() -> list[HTTPRouteHandler]:
    mimetypes.add_type("text/javascript", ".js")  # whatever this machine's own table says
    parts = _read_parts()
    edition = f"/static/{_digest_of(parts)}"
    return [
        _index("/", parts["/desk/index.html"], edition),
        _index("/tournament", parts["/organiser/index.html"], edition),
        # Another edition's files are not found, so two are never mixed.
        _folder("/static", {edition + path: body for path, body in parts.items()}, _kept_for_good),
        _folder("/common", parts, etag_headers),
        _folder("/desk", parts, etag_headers),
        _file("/docs", _PAGES / "swagger" / "index.html", _FOR_SWAGGER),
        _file("/docs/start.js", _PAGES / "swagger" / "start.js", _FOR_SWAGGER),
        *(_file(f"/docs/{name}", _swagger_ui_folder() / name, _FOR_SWAGGER) for name in _SWAGGER_UI_FILES),
    ]


def _read_parts() -> dict[str, bytes]:
    """The pages' files, by path. They are read once, so an address never comes to hold anything else."""
    files = sorted(file for folder in _FOLDERS for file in (_PAGES / folder).rglob("*.*"))
    return {f"/{file.relative_to(_PAGES).as_posix()}": file.read_bytes() for file in files}


def _digest_of(parts: Mapping[str, bytes]) -> str:
    digest = sha256()
    for path, body in parts.items():
        digest.update(path.encode() + sha256(body).digest())
    return digest.hexdigest()[:16]


def _index(path: str, html: bytes, edition: str) -> HTTPRouteHandler:
    """A page, with its links moved under `edition`. Modules import by relative paths, so they follow."""
    body = _LINK_TO_A_PART.sub(lambda link: edition.encode() + link[0], html)

    @route(path, http_method=["GET", "HEAD"], sync_to_thread=False)
    def page(request: Request[Any, Any, Any]) -> ASGIApp:
        return _typed(request, "index.html", body, _STRICT, etag_headers(body))

    return page


def _folder(
    path: str, bodies: Mapping[str, bytes], caching_of: Callable[[bytes], Mapping[str, str]]
) -> HTTPRouteHandler:
    """The handler of the files under `path`. They are in memory, so no request names one to the system."""

    @route(path + "/{file_path:path}", http_method=["GET", "HEAD"], sync_to_thread=True)
    def page(request: Request[Any, Any, Any], file_path: FromPath[str]) -> ASGIApp:
        body = bodies.get(path + file_path)
        if body is None:
            raise NotFoundException
        return _typed(request, file_path, body, _STRICT, caching_of(body))

    return page


def _kept_for_good(body: bytes) -> dict[str, str]:
    return {"cache-control": _FOR_GOOD}


def _file(path: str, file: Path, policy: str) -> HTTPRouteHandler:
    @route(path, http_method=["GET", "HEAD"], sync_to_thread=True)
    def page(request: Request[Any, Any, Any]) -> ASGIApp:
        body = file.read_bytes()
        return _typed(request, file.name, body, policy, etag_headers(body))

    return page


def _typed(
    request: Request[Any, Any, Any], name: str, body: bytes, policy: str, caching: Mapping[str, str]
) -> ASGIApp:
    headers = {"content-security-policy": policy, "referrer-policy": "no-referrer", **caching}
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    charset = "; charset=utf-8" if media_type.startswith("text/") else ""
    return response(request, body, headers, media_type + charset)


def _swagger_ui_folder() -> Path:
    package = find_spec("swagger_ui")  # only its files are needed, so it is not imported
    if package is None or package.origin is None:
        raise ModuleNotFoundError("swagger-ui-py is not installed")
    return Path(package.origin).parent / "static"
