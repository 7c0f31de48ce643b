"""Each limit, on a real server whose memory is capped. A socket's timeout caps the time."""

import json
import resource
import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.support.serving import HTTP, serving

MIB = 1024 * 1024
HEAD = b"POST /v1/moves/legal HTTP/1.1\r\nHost: localhost\r\n"


def cap_memory():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (400 * MIB, 400 * MIB))


@pytest.fixture(scope="module")
def capped():
    with serving(preexec_fn=cap_memory) as service:
        yield service


def connect(service, seconds=20):
    return socket.create_connection(("127.0.0.1", service.port), timeout=seconds)


def status_of(connection):
    return int(connection.recv(4096).split()[1])


def post(service, path, **body):
    return HTTP.post(service.url + path, **body)


def test_a_declared_body_is_refused_before_it_is_sent(capped):
    with connect(capped) as connection:
        connection.sendall(HEAD + b"Content-Length: %d\r\n\r\n" % (MIB + 1))
        assert status_of(connection) == 413


def test_a_chunked_body_is_refused_once_it_passes_the_limit(capped):
    with connect(capped) as connection:
        connection.sendall(
            HEAD + b"Transfer-Encoding: chunked\r\n\r\n" + b"%x\r\n" % (MIB + 1) + b" " * (MIB + 1)
        )
        assert status_of(connection) == 413


def test_a_body_of_exactly_the_limit_is_taken(capped):
    assert post(capped, "/v1/moves/legal", content=b'{"hand": ["S1"]}'.ljust(MIB)).status_code == 200


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/moves/legal", {"hand": ["S1"] * 150_000}),
        ("/v1/moves/legal", {"hand": [[]] * 250_000}),
        ("/v1/moves/legal", {"hand": ["é" * 100_000]}),
        ("/v1/moves/legal", {str(number): 0 for number in range(70_000)}),
        ("/v1/games/new", {"players": 4, "seed": "x" * 900_000}),
        ("/v1/games/audit", {"record": {"tricks": [{"cards": []}] * 60_000}}),
        ("/v1/sheets/score", {"seats": 3, "rows": [{"adjustment": [0, 0, 0]}] * 1001}),
    ],
    ids=["cards", "lists", "a card", "fields", "a seed", "tricks", "rows"],
)
def test_a_long_list_or_string_gets_a_short_refusal(capped, path, body):
    answer = post(capped, path, content=json.dumps(body))
    assert (answer.status_code, len(answer.content) < 5000) == (400, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        pytest.param(b"X-Padding: " + b"x" * 32_600 + b"\r\n", 400, id="under 32 KiB"),
        pytest.param(b"X-Padding: " + b"x" * 66_000 + b"\r\n", 431, id="over 64 KiB"),
        pytest.param(b"X-Padding: x\r\n" * 99, 400, id="100 headers"),
        pytest.param(b"X-Padding: x\r\n" * 100, 431, id="101 headers"),
    ],
)
def test_headers_are_taken_up_to_their_limits(capped, headers, status):
    """A request that is taken gets a 400, since it has no body."""
    with connect(capped) as connection:
        with suppress(ConnectionError):
            connection.sendall(HEAD + headers + b"\r\n")
        assert status_of(connection) == status


def test_a_thousand_idle_connections_hold_up_nobody(capped):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if hard < 0 else min(hard, 4096), hard))
    with ExitStack() as stack:
        first, *_ = (stack.enter_context(connect(capped)) for _ in range(1002))
        assert post(capped, "/v1/moves/legal", json={"hand": ["S1"]}).status_code == 200
        first.setblocking(False)
        with pytest.raises(BlockingIOError):  # still open, so the call did not wait for it to go
            first.recv(1)


def test_stalled_and_idle_connections_are_closed():
    with serving("--body-seconds", "1", "--header-seconds", "1") as service, ExitStack() as stack:
        stalled, half_sent, idle = (stack.enter_context(connect(service, seconds=6)) for _ in range(3))
        stalled.sendall(HEAD + b"Content-Length: 100\r\n\r\n{")
        half_sent.sendall(HEAD)
        assert status_of(stalled) == 408
        assert (half_sent.recv(1), idle.recv(1)) == (b"", b"")
