"""The command, with operations added that a test can hold up or break. `RIGGED` serves it."""

import sys
from pathlib import Path

from msgspec import Struct

from tarot_api.cli.main import main
from tarot_api.common.operation import Topic, operation
from tarot_api.operations import OPERATIONS

_START = (
    f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}); import {__name__}; {__name__}.run()"
)
RIGGED = (sys.executable, "-P", "-c", _START, "serve")


class Gate(Struct):
    """A named pipe. The work lasts until the test has written the answer to it."""

    path: str


@operation("/search")
async def search(request: Gate, words, searches) -> str:
    return await searches.run(Path.read_text, Path(request.path))


def gate_in_file(body, charset):
    return Gate(body.decode())


@operation("/work", from_file=gate_in_file)
def work(request: Gate, words) -> str:
    return Path(request.path).read_text()


@operation("/fail")
def fail(words) -> float:
    return 1 / 0


@operation("/fail-in-search")
async def fail_in_search(request: Gate, words, searches) -> float:
    return await searches.run(divmod, 1, 0)


def exhaust_memory(while_telling_it):
    class Untellable(Exception):
        def add_note(self, note):
            raise MemoryError

    raise Untellable if while_telling_it else MemoryError


@operation("/out-of-memory")
async def out_of_memory(request: Gate, words, searches) -> float:
    return await searches.run(exhaust_memory, request.path == "in its except")


def run():
    OPERATIONS.extend(Topic("Rigged", "", search, work, fail, fail_in_search, out_of_memory).operations)
    sys.exit(main())
