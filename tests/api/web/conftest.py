import json
import os
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from itertools import count

import pytest

from tests.support.serving import wait_until


class HeldCall:
    """A call to the rigged service, whose work lasts until `finish`."""

    def __init__(self, service, path, gate, as_file=False, padding=0):
        os.mkfifo(gate)
        self._gate, self._writer = gate, None
        body = str(gate) if as_file else json.dumps({"path": str(gate)}) + " " * padding
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        self._connection = socket.create_connection(("127.0.0.1", service.port), timeout=30)
        self._connection.sendall((head + body).encode())

    def is_running(self):
        """A named pipe opens without waiting only once it has a reader."""
        with suppress(OSError):
            self._writer = self._writer or os.open(self._gate, os.O_WRONLY | os.O_NONBLOCK)
        return self._writer is not None

    def finish(self):
        wait_until(self.is_running)
        os.write(self._writer, b"found")
        self._close_gate()
        answer = self.answer()
        assert (answer.status, answer.read()) == (200, b'"found"')

    def answer(self):
        answer = HTTPResponse(self._connection)
        answer.begin()
        return answer

    def hang_up(self):
        self._connection.close()

    def close(self):
        self.hang_up()
        self._close_gate()

    def _close_gate(self):
        if self._writer is not None:
            os.close(self._writer)
            self._writer = None


@pytest.fixture
def hold(tmp_path):
    numbers = count()
    with ExitStack() as afterwards:

        def start(service, path="/search", **options):
            call = HeldCall(service, path, tmp_path / f"gate-{next(numbers)}", **options)
            afterwards.callback(call.close)
            return call

        yield start
