"""The pages for people: the referee's desk at /, and the interactive reference at /docs."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler

_HERE = Path(__file__).parent
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".txt": "text/plain",
}
_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and embeds its icons.
_FOR_SWAGGER = _STRICT.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'").replace(
    "img-src 'self'", "img-src 'self' data:"
)


def page_routes() -> Iterator[HTTPRouteHandler]:
    """A route for each file, so that no path from a request ever reaches the file system."""
    desk = _HERE / "desk"
    yield _file("/", desk / "index.html", _STRICT)
    for file in sorted(desk.rglob("*")):
        if file.suffix in _MEDIA_TYPES and file.name != "index.html":
            yield _file(f"/desk/{file.relative_to(desk).as_posix()}", file, _STRICT)
    yield _file("/docs", _HERE / "swagger" / "index.html", _FOR_SWAGGER)
    yield _file("/docs/start.js", _HERE / "swagger" / "start.js", _FOR_SWAGGER)
    for name in ("swagger-ui.css", "swagger-ui-bundle.js"):
        yield _file(f"/docs/{name}", _swagger_files() / name, _FOR_SWAGGER)


def _swagger_files() -> Path:
    package = find_spec("swagger_ui")  # only its files are needed, so it is not imported
    if package is None or package.origin is None:
        raise ModuleNotFoundError("swagger-ui-py is not installed")
    return Path(package.origin).parent / "static"


def _file(path: str, file: Path, policy: str) -> HTTPRouteHandler:
    headers = {
        "content-security-policy": policy,
        "referrer-policy": "no-referrer",
        "cache-control": "no-cache",
    }

    @route(path, http_method=["GET", "HEAD"], sync_to_thread=True)
    def page() -> Response[bytes]:
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix], headers=headers)

    return page
