"""A worker's two logs: requests on standard output, and errors on standard error. Neither is waited for."""

import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from queue import Full, Queue
from threading import Thread
from typing import TextIO

import msgspec
from litestar.types import Scope

from tarot_api.web.errors import METHODS

ERROR_FORMAT = "[%(levelname)s] %(message)s"
_LINES_HELD = 1000
_SECONDS_TO_FINISH = 0.5


class Logs:
    def __init__(self, log_requests: bool, count_dropped_line: Callable[[], None]) -> None:
        self._log_requests = log_requests
        self._requests = _Outlet(sys.stdout, count_dropped_line)
        self._errors = _Outlet(sys.stderr, count_dropped_line)

    def start(self) -> None:
        self._requests.start()
        self._errors.start()
        logging.basicConfig(stream=self._errors, format=ERROR_FORMAT, force=True)

    def finish(self) -> None:
        self._requests.finish()
        self._errors.finish()

    def note_request(self, scope: Scope, route: str, status: int, seconds: float) -> None:
        """Only a known route and method are written, so no card or seed can reach the log, even in a URL."""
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

    def __init__(self, stream: TextIO, count_dropped_line: Callable[[], None]) -> None:
        self._stream = stream
        self._count_dropped_line = count_dropped_line
        self._lines: Queue[str | None] = Queue(_LINES_HELD)

    def start(self) -> None:
        self._writer = Thread(target=self._write_lines, daemon=True)
        self._writer.start()

    def write(self, line: str) -> None:
        try:
            self._lines.put_nowait(line)
        except Full:
            self._count_dropped_line()

    def finish(self) -> None:
        with suppress(Full):
            self._lines.put(None, timeout=_SECONDS_TO_FINISH)
            self._writer.join(_SECONDS_TO_FINISH)

    def _write_lines(self) -> None:
        while (line := self._lines.get()) is not None:
            try:
                # This bypasses the stream's buffer, whose lock would keep a stuck worker from exiting.
                os.write(self._stream.fileno(), line.encode(errors="backslashreplace"))
            except OSError:
                self._count_dropped_line()
