"""A process that outlived a killed parent would keep its memory, and perhaps the service's port."""

import multiprocessing
import os
from collections.abc import Callable
from threading import Thread


def _join_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()


def end_with_parent(wait_for_its_end: Callable[[], object] = _join_parent) -> None:
    """End this process as soon as its parent has ended, whatever it is doing."""

    def watch() -> None:
        try:
            wait_for_its_end()
        finally:
            os._exit(1)

    Thread(target=watch, daemon=True).start()
