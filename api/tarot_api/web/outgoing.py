"""An answer as it leaves: compressed, where that is worth it and the caller takes it."""

import gzip
from collections.abc import Mapping
from typing import Any

from litestar import Request
from litestar.types import ASGIApp, Receive, Scope, Send

from tarot_api.web.incoming import weights_in

# It runs on the event loop, so it is the quickest level, and only for answers of more than a packet or two.
_WORTH_COMPRESSING, _LEVEL = 2048, 1


def response(
    request: Request[Any, Any, Any],
    body: bytes,
    headers: Mapping[str, str],
    media_type: str = "application/json",
) -> ASGIApp:
    """An answer with the status 200, which a handler returns as it is.

    Litestar's `Response` costs more than a ruling does. Its middleware builds a compressor for every
    answer, and sends gzip even for `gzip;q=0`.
    """
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    if len(body) >= _WORTH_COMPRESSING and _takes_gzip(request):
        body = gzip.compress(body, _LEVEL, mtime=0)
        encoded.append((b"content-encoding", b"gzip"))
    encoded += [(b"content-type", media_type.encode()), (b"content-length", b"%d" % len(body))]

    async def send_answer(scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": encoded})
        await send({"type": "http.response.body", "body": body, "more_body": False})

    return send_answer


def _takes_gzip(request: Request[Any, Any, Any]) -> bool:
    weights = weights_in(request.headers.get("accept-encoding", ""))
    return weights.get("gzip", weights.get("*", 0)) > 0
