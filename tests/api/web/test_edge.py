"""Request ids, CORS, the access log, and what a failure shows."""

import json
import subprocess
import sys

import httpx
import pytest

from tests.support.serving import COMMAND, serving, wait_until

PREFLIGHT = {"access-control-request-method": "POST", "access-control-request-headers": "content-type"}


def test_each_answer_has_its_own_request_id_or_the_callers_safe_one(client):
    assert len({client.get(path).headers["x-request-id"] for path in ("/health", "/health", "/nothing")}) == 3
    assert client.get("/health", headers={"x-request-id": "abc-1"}).headers["x-request-id"] == "abc-1"
    assert "<" not in client.get("/health", headers={"x-request-id": "<b>"}).headers["x-request-id"]


def test_any_site_may_call_by_default(client):
    origin = {"origin": "https://app.example"}
    preflight = client.options("/v1/hands/score", headers=origin | PREFLIGHT)
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (204, "*")
    assert "content-type" in preflight.headers["access-control-allow-headers"]
    error = client.post("/v1/hands/score", headers=origin, json={})
    assert (error.status_code, error.headers["access-control-allow-origin"]) == (400, "*")


@pytest.fixture(scope="module")
def configured():
    settings = {
        "TAROT_ARBITER_CORS_ORIGINS": "https://app.example,https://b.example",
        "TAROT_ARBITER_PORT": "1",
    }
    with (
        serving("--access-log", env=settings) as service,
        httpx.Client(base_url=service.url, trust_env=False) as client,
    ):
        yield service, client


@pytest.mark.parametrize(("origin", "allowed"), [("https://b.example", True), ("https://c.example", False)])
def test_a_setting_narrows_the_sites(configured, origin, allowed):
    _, client = configured
    for answer in (
        client.options("/v1/cards", headers={"origin": origin} | PREFLIGHT),
        client.get("/health", headers={"origin": origin}),
    ):
        assert answer.headers.get("access-control-allow-origin") == (origin if allowed else None)
        assert "origin" in answer.headers["vary"]


def test_the_access_log_is_json_and_holds_no_card_or_seed(configured):
    service, client = configured
    client.post("/v1/games/new?seed=hush", json={"players": 4, "seed": "hush"})
    client.post("/v1/moves/legal", json={"hand": ["T21", "hush"]})
    last = client.get("/T21/hush").headers["x-request-id"]
    log = wait_until(lambda: last in (text := service.stdout.read_text()) and text)
    lines = [json.loads(line) for line in log.splitlines()][-3:]
    assert [(line["route"], line["status"]) for line in lines] == [
        ("/v1/games/new", 200),
        ("/v1/moves/legal", 400),
        ("other", 404),
    ]
    assert "hush" not in log + service.stderr.read_text()
    assert '"T21' not in log


BROKEN = """
import multiprocessing, sys
import tarot_api.operations.play as play
from tarot_api.cli.main import main
multiprocessing.set_start_method("fork", force=True)
play.legal_cards = lambda *_: 1 / 0
sys.exit(main())
"""


def test_a_failure_logs_its_traceback_and_shows_the_caller_none():
    with serving(command=(sys.executable, "-c", BROKEN, "serve")) as service:
        answer = httpx.post(f"{service.url}/v1/moves/legal", json={"hand": ["S1"]}, trust_env=False)
        assert (answer.status_code, answer.json()["code"]) == (500, "internal_error")
        assert "ZeroDivision" not in answer.text
        log = service.stderr.read_text()
        assert all(text in log for text in ("Traceback", "ZeroDivisionError", answer.headers["x-request-id"]))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--workers", "0"], "--workers: '0' is not a whole number"),
        (["--cors-origins", "a.example"], "is not an origin"),
    ],
)
def test_a_bad_setting_is_named(flags, cause):
    done = subprocess.run([COMMAND, "serve", *flags], capture_output=True, text=True, timeout=30)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_port_in_use_is_said_plainly(service):
    done = subprocess.run(
        [COMMAND, "serve", "--port", str(service.port)], capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, "cannot listen on" in done.stderr, "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )
