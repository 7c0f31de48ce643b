"""The program of a side process. It reads pickled calls, and writes what each returns or raises.

It is run by its path and imports only what its calls need, so that a new one starts quickly.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from tarot_api.common.orphans import end_with_parent


def main(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    calls: SimpleQueue[tuple[Callable[..., object], tuple[object, ...]]] = SimpleQueue()

    def read_calls() -> None:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))

    end_with_parent(read_calls)
    try:
        while True:
            sys.stdout.buffer.write(_outcome_of(*calls.get()))
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)  # out of memory, most likely: the worker sees the end, and starts another


def _outcome_of(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps(function(*arguments))
    except MemoryError:
        raise
    except Exception as error:
        error.add_note(traceback.format_exc())  # pickling drops the traceback
        return pickle.dumps(error)


if __name__ == "__main__":
    main(niceness=int(sys.argv[1]))
