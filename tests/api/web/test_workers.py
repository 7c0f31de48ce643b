"""Stopping, starting, and several workers, on a real server."""

import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.support.rigged import RIGGED
from tests.support.serving import HTTP, answers, free_port, is_running, serving, wait_until

BODY = b'{"hand": ["S1"]}'


def test_sigterm_finishes_the_request_in_flight():
    head = b"POST /v1/moves/legal HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
    with (
        serving("--access-log") as service,
        socket.create_connection(("127.0.0.1", service.port), timeout=20) as connection,
    ):
        connection.sendall(head % len(BODY))
        assert b"100 Continue" in connection.recv(4096)
        service.process.send_signal(signal.SIGTERM)
        wait_until(lambda: "Stopping worker" in service.stderr.read_text())
        connection.sendall(BODY)
        answer = connection.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 200")
        assert b'"legal":["S1"]' in answer
        assert service.process.wait(20) == 0
        assert "/v1/moves/legal" in service.stdout.read_text()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "systemd"])
@pytest.mark.thorough
def test_a_signal_to_every_process_lets_the_searches_finish(stop, hold):
    with serving(command=RIGGED, start_new_session=True) as service:
        running = hold(service)
        wait_until(running.is_running)
        waiting = hold(service)
        assert answers(service.url)
        (search_process,) = service.side_processes()
        os.killpg(service.process.pid, stop)
        wait_until(lambda: "Stopping worker" in service.stderr.read_text())
        running.finish()
        waiting.finish()
        assert service.process.wait(20) == 0
        wait_until(lambda: not is_running(search_process))


def test_killing_the_main_process_leaves_no_process_and_frees_the_port(hold):
    with serving("--workers", "2", command=RIGGED) as service:
        wait_until(hold(service).is_running)
        others = service.workers() + service.side_processes()
        assert len(others) == 3
        service.process.kill()
        wait_until(lambda: not any(map(is_running, others)))
        socket.create_server(("127.0.0.1", service.port)).close()


SLOW_TO_START = """
import sys, time
from tarot_api.cli.main import main
from tarot_api.web import server
start_worker = server._start_worker
server._start_worker = lambda *arguments: time.sleep(0.5) or start_worker(*arguments)
sys.exit(main())
"""


@pytest.mark.thorough
def test_sigterm_stops_a_worker_that_is_still_starting():
    command = [sys.executable, "-c", SLOW_TO_START, "serve", "--port", str(free_port())]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("Spawning worker" in line for line in process.stderr)
        process.terminate()
        assert process.wait(20) == 0


@pytest.mark.thorough
def test_metrics_sum_over_the_workers_outlive_them_and_need_no_folder(tmp_path):
    with serving("--workers", "2", env={"TMPDIR": str(tmp_path)}) as service:

        def started(workers):
            return service.stderr.read_text().count("Started worker") == workers

        def call_both_workers():
            for number in range(30):
                HTTP.post(f"{service.url}/v1/moves/legal", content=BODY)
                HTTP.get(f"{service.url}/unknown/{number}")

        def counted(calls):
            requests = service.metrics("tarot_arbiter_requests_total")
            durations = service.metrics("tarot_arbiter_request_duration_seconds_count")
            counts = requests["/v1/moves/legal", "200"], requests["other", "404"], durations["other",]
            return counts == (calls, calls, calls)

        wait_until(lambda: started(2))
        call_both_workers()
        wait_until(lambda: counted(30))
        assert not any(tmp_path.iterdir())
        tmp_path.rmdir()

        for number, worker in enumerate(service.workers(), start=3):
            os.kill(worker, signal.SIGKILL)
            wait_until(lambda workers=number: started(workers))
        call_both_workers()
        wait_until(lambda: counted(60))


@pytest.mark.thorough
def test_a_replacement_that_dies_at_once_stops_the_service():
    with serving() as service:
        for count in (1, 2):  # a worker may answer before it logs its start
            wait_until(lambda count=count: service.stderr.read_text().count("Started worker") == count)
            os.kill(*service.workers(), signal.SIGKILL)
        assert service.process.wait(20) == 1
