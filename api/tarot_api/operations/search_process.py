"""The program of the search process. It reads pickled calls, and writes what each returns or raises.

It is run by its path and imports nothing of the service, so that a new one starts quickly.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from threading import Thread

_LOW_PRIORITY = 10


def main() -> None:
    if sys.platform != "win32":
        os.nice(_LOW_PRIORITY)  # ordinary calls get the core first
    try:
        # Reading goes on during a search, so the end of the worker is seen at once.
        while True:
            search, arguments = pickle.load(sys.stdin.buffer)
            Thread(target=_answer, args=(search, arguments)).start()
    except EOFError:
        os._exit(0)


def _answer(search: Callable[..., object], arguments: tuple[object, ...]) -> None:
    try:
        outcome = pickle.dumps(search(*arguments))
    except Exception as error:
        error.add_note(traceback.format_exc())  # pickling drops the traceback
        outcome = pickle.dumps(error)
    sys.stdout.buffer.write(outcome)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
