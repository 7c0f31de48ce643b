"""One small wrapper around the app: request id, CORS, metrics and the access log.

Litestar's own middleware for these would more than double the cost of a request.
"""

import re
import sys
from collections.abc import Awaitable, Callable, MutableMapping
from datetime import UTC, datetime
from itertools import count
from secrets import token_hex
from time import perf_counter
from typing import Any

import msgspec

from tarot_api.web.metrics import Metrics
from tarot_api.web.settings import Settings

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

_SAFE_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}").fullmatch
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_VARY = (b"vary", b"accept-language, origin")
_EXPOSED = (b"access-control-expose-headers", b"x-request-id, retry-after")
_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST"),
    (b"access-control-allow-headers", b"content-type, accept-language, authorization, x-request-id"),
    (b"access-control-max-age", b"86400"),
]


class Edge:
    def __init__(self, app: Callable[..., Awaitable[None]], settings: Settings, metrics: Metrics) -> None:
        self._app, self._metrics, self._logs = app, metrics, settings.access_log
        self._origins = frozenset(origin.encode() for origin in settings.cors_origins)
        self._ids = map(f"{token_hex(6)}-%x".encode().__mod__, count(1))

    async def __call__(self, scope: Message, receive: Callable[[], Awaitable[Message]], send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = perf_counter(), 500
        received = dict(scope["headers"])
        request_id = received.get(b"x-request-id")
        if request_id is None or not _SAFE_ID(request_id):
            request_id = next(self._ids)
        scope["state"] = {"request_id": request_id}
        added = [(b"x-request-id", request_id), _NO_SNIFFING, _VARY]
        origin = received.get(b"origin")
        if origin is not None:
            added += self._cors(origin)

        def send_with_headers(message: Message) -> Awaitable[None]:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *added]
            return send(message)

        try:
            if scope["method"] == "OPTIONS" and origin and b"access-control-request-method" in received:
                await send_with_headers({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
                await send({"type": "http.response.body", "body": b""})
            else:
                await self._app(scope, receive, send_with_headers)
        finally:
            route, seconds = self._metrics.route_of(scope["path"]), perf_counter() - started
            self._metrics.count(route, status, seconds)
            if self._logs:
                _log(request_id, scope, route, status, seconds)

    def _cors(self, origin: bytes) -> Headers:
        if b"*" in self._origins:
            return [(b"access-control-allow-origin", b"*"), _EXPOSED]
        return [(b"access-control-allow-origin", origin), _EXPOSED] if origin in self._origins else []


def _log(request_id: bytes, scope: Message, route: str, status: int, seconds: float) -> None:
    """Only a known route and method are written, so no card or seed can reach the log, even in a URL."""
    line = {
        "time": datetime.now(UTC),
        "request_id": request_id.decode(),
        "client": (scope.get("client") or [None])[0],
        "method": scope["method"] if scope["method"] in _METHODS else "other",
        "route": route,
        "status": status,
        "ms": round(seconds * 1000, 3),
    }
    sys.stdout.write(msgspec.json.encode(line).decode() + "\n")
    sys.stdout.flush()
