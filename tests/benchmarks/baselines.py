"""Two services that do nothing with a small typed body: `python -m tests.benchmarks.baselines KIND --port N`.

`idle` is a plain Litestar handler. `empty` is an operation on our own route, so it is the true ceiling.
"""

import sys

from litestar import Litestar, get, post
from msgspec import Struct

from tarot_api.common.operation import Topic, operation
from tarot_api.operations import OPERATIONS
from tarot_api.web.app import create_app
from tarot_api.web.server import serve
from tarot_api.web.settings import Settings

PATH = "/nothing"
BODY = {"hand": ["S1", "HK", "T21"]}


class Small(Struct):
    hand: list[str]


@post(PATH, status_code=200)
async def idle_handler(data: Small) -> Small:
    return data


@get("/health")
async def health() -> str:
    return "ok"


@operation(PATH)
def empty_operation(request: Small, words) -> Small:
    return request


APPS = {
    "idle": lambda settings: Litestar([idle_handler, health], openapi_config=None, logging_config=None),
    "empty": lambda settings: create_app(
        settings, [*OPERATIONS, *Topic("Baseline", "", empty_operation).operations]
    ),
}

if __name__ == "__main__":
    serve(Settings(port=int(sys.argv[-1])), APPS[sys.argv[1]])
