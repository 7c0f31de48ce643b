"""A process beside the worker, for work that would hold up other calls.

A thread would not do, since one call of a library can keep the interpreter for a tenth of a second.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from subprocess import PIPE, Popen
from typing import Any, TypeVar

from tarot_api.operations import side_program

T = TypeVar("T")


class ProcessLost(Exception):
    """The process could not start, or was killed."""


class SideProcess:
    """It starts when needed and makes one call at a time. Cancelling `run` drops its call, even midway."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._one_at_a_time = asyncio.Lock()
        self._process: Popen[bytes] | None = None

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            async with self._one_at_a_time:
                outcome: T | Exception = await self._outcome_of(pickle.dumps((function, arguments)))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise ProcessLost from error
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _outcome_of(self, call: bytes) -> Any:
        if self._process is None or self._process.poll() is not None:
            self._process = _start(self._niceness)
        try:
            return await asyncio.to_thread(_exchange, self._process, call)
        except BaseException:
            self._process.kill()
            self._process = None
            raise


def _start(niceness: int) -> Popen[bytes]:
    # With -P it imports from where the worker does, and never from the current folder.
    command = [sys.executable, "-P", side_program.__file__, str(niceness)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            # A terminal or systemd signals every process of the service, and a call must still finish.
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
