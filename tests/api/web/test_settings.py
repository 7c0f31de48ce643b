"""The flags and variables of `serve`."""

import json
import os
import re
import subprocess
import sys
from argparse import ArgumentParser

import httpx
import pytest

from tarot_api.cli import serve
from tarot_api.cli.main import main
from tests.support.serving import ROOT, free_port, serving

PREFLIGHT = {"access-control-request-method": "POST", "access-control-request-headers": "content-type"}


@pytest.fixture(scope="module")
def narrowed():
    settings = {
        "TAROT_ARBITER_CORS_ORIGINS": "https://app.example:443,http://b.example:8080",
        "TAROT_ARBITER_PORT": "1",  # the flag overrides it
    }
    with serving(env=settings) as service, httpx.Client(base_url=service.url, trust_env=False) as client:
        yield client


def test_any_site_may_call_by_default(client):
    origin = {"origin": "https://app.example"}
    preflight = client.options("/v1/hands/score", headers=origin | PREFLIGHT)
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (204, "*")
    assert "content-type" in preflight.headers["access-control-allow-headers"].lower()
    for path, status in (("/v1/hands/score", 400), ("/nothing", 404)):
        error = client.post(path, headers=origin, json={})
        assert (error.status_code, error.headers["access-control-allow-origin"]) == (status, "*")
        assert "retry-after" in error.headers["access-control-expose-headers"]


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://app.example", True),
        ("http://b.example:8080", True),
        ("http://b.example", False),
        ("https://app-example", False),
    ],
)
def test_a_setting_narrows_the_sites(narrowed, origin, allowed):
    for answer in (
        narrowed.options("/v1/cards", headers={"origin": origin} | PREFLIGHT),
        narrowed.get("/health", headers={"origin": origin}),
    ):
        assert answer.headers.get("access-control-allow-origin") == (origin if allowed else None)
        assert "origin" in answer.headers["vary"]


@pytest.mark.parametrize(
    ("variable", "port"), [("9000", 9000), ("tcp://127.0.0.1:9000", 8000)], ids=["a port", "from Kubernetes"]
)
def test_the_port_in_the_environment(monkeypatch, variable, port):
    monkeypatch.setenv("TAROT_ARBITER_PORT", variable)
    parser = ArgumentParser()
    serve.add_arguments(parser)
    assert parser.parse_args([]).port == port


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--workers", "0", "--workers: '0' is not a whole number"),
        ("--cors-origins", "a.example", "is not an origin"),
    ],
)
def test_a_bad_setting_is_named(flag, value, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", flag, value])
    assert cause in capsys.readouterr().err


def test_a_malformed_host_is_said_plainly(capsys):
    assert main(["serve", "--host", "127.0..1"]) == 2
    assert "cannot listen on 127.0..1:8000: Not an address" in capsys.readouterr().err


def test_a_port_in_use_is_said_plainly(service, capsys):
    assert main(["serve", "--port", str(service.port)]) == 2
    assert "cannot listen on" in capsys.readouterr().err


def test_the_images_health_check_tells_up_from_down(service):
    _, *arguments = json.loads(re.search(r"^ +CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])
    for port, status in ((service.port, 0), (free_port(), 1)):
        environment = os.environ | {"TAROT_ARBITER_PORT": str(port)}
        assert subprocess.run([sys.executable, *arguments], env=environment).returncode == status


def test_make_run_takes_its_host_from_the_command_line_only():
    def printed(*arguments):
        command = ["make", "--dry-run", "run", *arguments]
        return subprocess.check_output(command, cwd=ROOT, env=os.environ | {"HOST": "laptop"}, text=True)

    assert "--host 127.0.0.1 " in printed()
    assert "--host ::1 " in printed("HOST=::1")
