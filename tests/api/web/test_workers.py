"""Stopping, and several workers, on a real server."""

import os
import re
import signal
import socket

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.serving import answers, serving, wait_until

BODY = b'{"hand": ["S1"]}'


def worker_ids(service):
    return list(map(int, re.findall(r"worker-\d+ with PID: (\d+)", service.stderr.read_text())))


def test_sigterm_finishes_the_request_in_flight():
    with (
        serving() as service,
        socket.create_connection(("127.0.0.1", service.port), timeout=20) as connection,
    ):
        head = (
            b"POST /v1/moves/legal HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
        )
        connection.sendall(head % len(BODY))
        assert b"100 Continue" in connection.recv(4096)
        service.process.send_signal(signal.SIGTERM)
        wait_until(lambda: "Stopping worker" in service.stderr.read_text())
        connection.sendall(BODY)
        answer = connection.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 200")
        assert b'"legal":["S1"]' in answer
        assert service.process.wait(20) == 0


def counted(service):
    text = httpx.get(f"{service.url}/metrics", trust_env=False).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {
        (sample.labels["route"], sample.labels["status"]): sample.value
        for sample in samples
        if sample.name == "tarot_arbiter_requests_total"
        and sample.labels["route"] not in ("/health", "/metrics")
    }


def test_metrics_sum_over_the_workers_and_survive_one_that_is_killed_and_replaced():
    with serving("--workers", "2") as service, httpx.Client(base_url=service.url, trust_env=False) as client:
        closing, workers, calls = {"connection": "close"}, set(), 0

        def both_have_answered():
            nonlocal calls
            answer = client.post("/v1/moves/legal", content=BODY, headers=closing)
            workers.add(answer.headers["x-request-id"].partition("-")[0])  # each worker has its own prefix
            calls += 1
            return len(workers) == 2

        wait_until(both_have_answered)
        for number in range(10):
            client.get(f"/unknown/{number}", headers=closing)
        expected = {("/v1/moves/legal", "200"): calls, ("other", "404"): 10}
        wait_until(lambda: counted(service) == expected)

        os.kill(worker_ids(service)[0], signal.SIGKILL)
        wait_until(lambda: service.stderr.read_text().count("Started worker") == 3 and answers(service.url))
        assert len(set(worker_ids(service))) == 3
        assert counted(service) == expected
