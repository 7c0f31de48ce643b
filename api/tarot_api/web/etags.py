"""ETags, so that a caller who already holds an answer is not sent it again. Litestar never answers 304."""

from hashlib import sha256
from http import HTTPStatus

from litestar.datastructures import Headers
from litestar.types import Message, Send

_KEPT_IN_A_304 = (b"etag", b"cache-control", b"access-control-allow-origin")


def etag_headers(body: bytes) -> dict[str, str]:
    # The tag is weak because the same answer may be sent plain or compressed.
    return {"etag": f'W/"{sha256(body).hexdigest()[:20]}"', "cache-control": "no-cache"}


def unless_held(if_none_match: bytes, send: Send) -> Send:
    """Like `send`, but an answer whose ETag the caller holds becomes a 304 with no body."""
    held_tags = {tag.strip().removeprefix("W/") for tag in if_none_match.decode("latin-1").split(",")}
    is_held = False

    async def send_unless_held(message: Message) -> None:
        nonlocal is_held
        if message["type"] == "http.response.start":
            tag = Headers(message["headers"]).get("etag")
            is_held = tag is not None and ("*" in held_tags or tag.removeprefix("W/") in held_tags)
            if is_held:
                kept = [(name, value) for name, value in message["headers"] if name in _KEPT_IN_A_304]
                await send({**message, "status": HTTPStatus.NOT_MODIFIED.value, "headers": kept})
                await send({"type": "http.response.body", "body": b"", "more_body": False})
        if not is_held:
            await send(message)

    return send_unless_held
