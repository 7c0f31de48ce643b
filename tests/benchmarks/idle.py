"""The baseline: a Litestar handler that takes a small typed body and does nothing, on the same server."""

import sys

from litestar import Litestar, get, post
from msgspec import Struct

from tarot_api.web.server import serve
from tarot_api.web.settings import Settings


class Small(Struct):
    hand: list[str]


@post("/idle", status_code=200)
async def idle(data: Small) -> Small:
    return data


@get("/health")
async def health() -> str:
    return "ok"


def load(settings):
    return Litestar([idle, health], openapi_config=None, logging_config=None)


if __name__ == "__main__":
    serve(Settings(port=int(sys.argv[-1])), load)
