"""What the logs hold, and that a log which cannot be written stops nothing."""

import json
import resource
import subprocess
from http.client import HTTPConnection

import httpx
import pytest

from tests.support.rigged import RIGGED
from tests.support.serving import serving, wait_until


def dropped_lines(service):
    return service.metrics("tarot_arbiter_log_lines_dropped_total")[()]


def test_the_access_log_is_json_holds_no_card_or_seed_and_outlives_a_full_disk():
    with serving("--access-log") as service, httpx.Client(base_url=service.url, trust_env=False) as client:
        client.post("/v1/games/new?seed=hush", json={"players": 4, "seed": "hush"})
        client.post("/v1/moves/legal", json={"hand": ["T21", "hush"]})
        client.get("/desk/T21/hush")
        last = client.get("/T21/hush").headers["x-request-id"]
        log = wait_until(lambda: last in (text := service.stdout.read_text()) and text)
        lines = [json.loads(line) for line in log.splitlines()][-4:]
        assert [(line["route"], line["status"]) for line in lines] == [
            ("/v1/games/new", 200),
            ("/v1/moves/legal", 400),
            ("/desk/{file_path}", 404),
            ("other", 404),
        ]
        assert "hush" not in log + service.stderr.read_text()
        assert dropped_lines(service) == 0

        resource.prlimit(*service.workers(), resource.RLIMIT_FSIZE, (0, 0))  # no file can grow any more
        assert client.post("/v1/moves/legal", json={"hand": ["S1"]}).status_code == 200
        wait_until(lambda: dropped_lines(service))


@pytest.mark.thorough
def test_lines_that_nobody_reads_are_dropped_and_counted():
    unread = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with serving("--access-log", command=RIGGED, **unread) as service:
        connection = HTTPConnection("127.0.0.1", service.port, timeout=20)
        for path, status, calls in (("/fail", 500, 100), ("/health", 200, 2600)):
            for _ in range(calls):
                connection.request("GET", path)
                answer = connection.getresponse()
                answer.read()
                assert answer.status == status
        connection.close()
        assert dropped_lines(service) > 0
        service.process.stderr.close()  # the main process does wait for its own few lines
    assert service.process.returncode == 0
