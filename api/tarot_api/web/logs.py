"""A worker's two logs: requests on standard output, and errors on standard error. Neither is waited for."""

import logging
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from threading import Thread, main_thread
from typing import TextIO

import msgspec
from litestar.types import Scope

from tarot_api.web.errors import METHODS

ERROR_FORMAT = "[%(levelname)s] %(message)s"
_LINES_HELD = 2000
_LINES_IN_A_WRITE = 12  # under 4 KiB, which a pipe never mixes with another worker's lines
_SECONDS_BETWEEN_WRITES = 0.05
_SECONDS_TO_FINISH = 0.5


class Logs:
    def __init__(self, log_requests: bool, count_dropped: Callable[[int], None]) -> None:
        self._log_requests = log_requests
        self._requests = _Outlet(sys.stdout, count_dropped)
        self._errors = _Outlet(sys.stderr, count_dropped)

    def start(self) -> None:
        logging.basicConfig(stream=self._errors, format=ERROR_FORMAT, force=True)
        writers = [Thread(target=log.write_until_exit, daemon=True) for log in (self._requests, self._errors)]
        for thread in (*writers, Thread(target=_wait_for_last_lines, args=[writers])):
            thread.start()

    def note_request(self, scope: Scope, route: str, status: int, seconds: float) -> None:
        """Write a request's line of the access log.

        Only a known route and method are written, so no card or seed can reach the log, even in a URL.
        """
        if not self._log_requests:
            return
        method, client = scope.get("method"), scope.get("client")
        line = {
            "time": datetime.now(UTC),
            "request_id": scope["state"]["request_id"],
            "client": client[0] if client else None,
            "method": method if method in METHODS else "other",
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 3),
        }
        self._requests.write(msgspec.json.encode(line).decode() + "\n")


class _Outlet:
    """A stream that a thread writes. A line is dropped if its reader is too far behind, or its disk full."""

    def __init__(self, stream: TextIO, count_dropped: Callable[[int], None]) -> None:
        self._stream = stream
        self._count_dropped = count_dropped
        self._lines: deque[str] = deque()

    def write(self, line: str) -> None:
        if len(self._lines) < _LINES_HELD:
            self._lines.append(line)
        else:
            self._count_dropped(1)

    def write_until_exit(self) -> None:
        """Waking for each line would cost more than the request that it tells of."""
        while main_thread().is_alive():
            time.sleep(_SECONDS_BETWEEN_WRITES)
            self._write_pending()
        self._write_pending()

    def _write_pending(self) -> None:
        while self._lines:
            lines = [self._lines.popleft() for _ in range(min(len(self._lines), _LINES_IN_A_WRITE))]
            try:
                # This bypasses the stream's buffer, whose lock would keep a stuck worker from exiting.
                os.write(self._stream.fileno(), "".join(lines).encode(errors="backslashreplace"))
            except OSError:
                self._count_dropped(len(lines))


def _wait_for_last_lines(writers: list[Thread]) -> None:
    """A forked worker runs no `atexit` function, but it does wait for a thread such as this one."""
    main_thread().join()
    for writer in writers:
        writer.join(_SECONDS_TO_FINISH)
