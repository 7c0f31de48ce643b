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

from tarot_api.web import side_program

T = TypeVar("T")
# A new process costs as much as a dozen large requests, so a call that nobody waits for may still finish.
_SECONDS_TO_FINISH = 0.5


class Busy(Exception):
    """The queue is full."""


class ProcessLost(Exception):
    """The process could not start, or was killed, or ran out of memory."""


class SideProcess:
    """A bounded queue of calls, and the process that makes them one at a time. It starts when needed."""

    def __init__(self, room: int, niceness: int = 0) -> None:
        self._room = room  # for the weights of the calls that wait or run
        self._niceness = niceness
        self._one_at_a_time = asyncio.Lock()
        self._process: Popen[bytes] | None = None

    async def run(self, function: Callable[..., T], *arguments: object, weight: int = 1) -> T:
        """What the function returns there. Cancelling this drops the call, even midway if it is long."""
        if weight > self._room:
            raise Busy
        self._room -= weight
        try:
            async with self._one_at_a_time:
                outcome: T | Exception = await self._outcome_of(pickle.dumps((function, arguments)))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise ProcessLost from error
        finally:
            self._room += weight
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _outcome_of(self, call: bytes) -> Any:
        if self._process is None or self._process.poll() is not None:
            self._process = _start(self._niceness)
        exchange = asyncio.ensure_future(asyncio.to_thread(_exchange, self._process, call))
        try:
            return await asyncio.shield(exchange)
        except asyncio.CancelledError:
            await asyncio.wait([exchange], timeout=_SECONDS_TO_FINISH)
            raise
        finally:
            if exchange.cancel() or exchange.exception():
                self._process.kill()
                self._process = None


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
