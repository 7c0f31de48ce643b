"""What every request gets: an id, the common headers, a count in the metrics and a line in the log.

It is one wrapper because Litestar's own middleware for these would double the cost of a request.
"""

import re
from collections.abc import Awaitable
from random import getrandbits
from time import perf_counter

from litestar.types import ASGIApp, Message, Receive, Scope, Send

from tarot_api.web.etags import unless_held
from tarot_api.web.logs import Logs
from tarot_api.web.metrics import Metrics

_SAFE_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")
_COMMON_HEADERS = (
    (b"x-content-type-options", b"nosniff"),
    (b"vary", b"accept-encoding, accept-language, origin"),
)


def observed(app: ASGIApp, metrics: Metrics, logs: Logs) -> ASGIApp:
    async def observed_app(scope: Scope, receive: Receive, send: Send) -> None:
        started, status = perf_counter(), 500
        headers = dict(scope["headers"])
        request_id = _request_id(headers.get(b"x-request-id"))
        scope["state"]["request_id"] = request_id.decode()

        def send_with_headers(message: Message) -> Awaitable[None]:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id), *_COMMON_HEADERS]
            return send(message)

        held = headers.get(b"if-none-match")
        try:
            await app(scope, receive, unless_held(held, send_with_headers) if held else send_with_headers)
        finally:
            seconds = perf_counter() - started
            route = metrics.route_of(scope.get("path_template") or scope["path"])
            metrics.count(route, status, seconds)
            logs.note_request(scope, route, status, seconds)

    return observed_app


def _request_id(callers_id: bytes | None) -> bytes:
    if callers_id and _SAFE_ID.fullmatch(callers_id):
        return callers_id
    return b"%016x" % getrandbits(64)
