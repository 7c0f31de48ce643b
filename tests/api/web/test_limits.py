"""Each limit, on a real server whose memory is capped. A socket's timeout caps the time."""

import json
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.support.endings import LONG_SEARCH
from tests.support.serving import serving

MIB = 1024 * 1024
HEAD = b"POST /v1/moves/legal HTTP/1.1\r\nHost: localhost\r\n"


def cap_memory():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (400 * MIB, 400 * MIB))


@pytest.fixture(scope="module")
def capped():
    with serving("--claim-queue", "2", preexec_fn=cap_memory) as service:
        yield service


def connect(service):
    return socket.create_connection(("127.0.0.1", service.port), timeout=20)


def status_of(connection):
    return int(connection.recv(4096).split()[1])


def post(service, path, **body):
    return httpx.post(service.url + path, trust_env=False, timeout=60, **body)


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
    ids=range(7),
)
def test_a_long_list_or_string_gets_a_short_refusal(capped, path, body):
    answer = post(capped, path, content=json.dumps(body))
    assert (answer.status_code, len(answer.content) < 5000) == (400, True)


def test_large_headers_are_refused(capped):
    with connect(capped) as connection:
        with suppress(ConnectionError):
            connection.sendall(HEAD + b"X-Padding: " + b"x" * 70_000 + b"\r\n\r\n")
        assert status_of(connection) == 431


def test_idle_and_stalled_connections_hold_up_nobody_and_are_closed(capped):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if hard < 0 else min(hard, 4096), hard))
    with ExitStack() as stack:
        stalled, half_sent, *idle = (stack.enter_context(connect(capped)) for _ in range(1002))
        stalled.sendall(HEAD + b"Content-Length: 100\r\n\r\n{")
        half_sent.sendall(HEAD)
        assert post(capped, "/v1/moves/legal", json={"hand": ["S1"]}).status_code == 200
        idle[0].setblocking(False)
        with pytest.raises(BlockingIOError):  # still open, so the call did not wait for it to go
            idle[0].recv(1)
        assert status_of(stalled) == 408
        assert (half_sent.recv(1), idle[-1].recv(1)) == (b"", b"")


def test_long_claims_hold_up_nobody_and_a_full_queue_says_when_to_retry(capped):
    with ThreadPoolExecutor(3) as pool:
        claims = [pool.submit(post, capped, "/v1/games/claim", json=LONG_SEARCH) for _ in range(3)]
        busy = next(as_completed(claims)).result()
        assert (busy.status_code, busy.json()["code"], busy.headers["retry-after"]) == (503, "busy", "2")
        assert post(capped, "/v1/moves/legal", json={"hand": ["S1"]}).status_code == 200
        assert sum(claim.done() for claim in claims) == 1
        first, second = (claim.result().json() for claim in claims if claim.result() is not busy)
    assert first == second
    assert (first["verdict"], first["continuation"]) == ("fails", None)
