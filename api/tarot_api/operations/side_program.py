"""The program of a side process. It reads pickled calls, and writes what each returns or raises.

It is run by its path and imports only what its calls need, so that a new one starts quickly.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from threading import Thread


def main(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    try:
        # Reading goes on during a call, so the end of the worker is seen at once.
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            Thread(target=_call, args=(function, arguments)).start()
    except EOFError:
        os._exit(0)


def _call(function: Callable[..., object], arguments: tuple[object, ...]) -> None:
    try:
        outcome = pickle.dumps(function(*arguments))
    except Exception as error:
        error.add_note(traceback.format_exc())  # pickling drops the traceback
        outcome = pickle.dumps(error)
    sys.stdout.buffer.write(outcome)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(niceness=int(sys.argv[1]))
