"""Endings are searched in another process, one at a time, so that they hold up no other call."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from subprocess import PIPE, Popen
from typing import Any, TypeVar

from tarot_api.operations import search_process

T = TypeVar("T")


class Busy(Exception):
    """The queue of searches is full."""


class SearchLost(Exception):
    """The search process could not start, or was killed."""


class Searches:
    """A worker's bounded queue of searches. Cancelling `run` drops its search, waiting or running."""

    def __init__(self, places: int) -> None:
        self._free_places = places
        self._one_at_a_time = asyncio.Lock()
        self._process: Popen[bytes] | None = None

    async def run(self, search: Callable[..., T], *arguments: object) -> T:
        if not self._free_places:
            raise Busy
        self._free_places -= 1
        try:
            async with self._one_at_a_time:
                outcome: T | Exception = await self._outcome_of(pickle.dumps((search, arguments)))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise SearchLost from error
        finally:
            self._free_places += 1
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _outcome_of(self, call: bytes) -> Any:
        if self._process is None or self._process.poll() is not None:
            self._process = _start_process()
        try:
            return await asyncio.to_thread(_exchange, self._process, call)
        except BaseException:
            self._process.kill()
            self._process = None
            raise


def _start_process() -> Popen[bytes]:
    # With -P it imports from where the worker does, and never from the current folder.
    command = [sys.executable, "-P", search_process.__file__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            # A terminal or systemd signals every process of the service, and a search must still finish.
            # The process inherits this mask, so it is deaf to them from its first instant.
            stopping = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
            usual_mask = signal.pthread_sigmask(signal.SIG_BLOCK, stopping)
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual_mask)
        return Popen(command, stdin=PIPE, stdout=PIPE, env=environment)


def _exchange(process: Popen[bytes], call: bytes) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(call)
    process.stdin.flush()
    return pickle.load(process.stdout)
