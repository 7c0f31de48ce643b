"""The manual's nginx example, in front of one instance that is up and one that is down."""

import re
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import msgspec
import pytest

from tarot_api.common.limits import BODY_BYTES
from tarot_api.common.problems import Problem
from tests.support.serving import ROOT, free_port, wait_until

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")

AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    %s
}
"""


@pytest.fixture
def behind_nginx(tmp_path):
    """Starts the example without its TLS, on loopback."""
    started = []

    def start(instance_port, rate=None):
        port = free_port()
        example = (ROOT / "docs" / "examples" / "nginx.conf").read_text()
        example = "\n".join(line for line in example.splitlines() if "ssl_" not in line)
        example = example.replace("listen 443 ssl", f"listen 127.0.0.1:{port}")
        example = example.replace(":8001;", f":{instance_port};").replace(":8002;", f":{free_port()};")
        example = re.sub(r"rate=\S+;", f"rate={rate};", example) if rate else example
        (tmp_path / "nginx.conf").write_text(AROUND % example)
        started.append(subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        wait_until((tmp_path / "nginx.pid").exists)
        headers = {"x-request-id": "mine-1", "origin": "https://app.example"}
        return httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, trust_env=False)

    yield start
    for process in started:
        process.terminate()
        process.wait(20)


def assert_problem(answer, status, code, retry_after):
    problem = msgspec.json.decode(answer.content, type=Problem)
    assert (answer.status_code, problem.status, problem.code) == (status, status, code)
    assert answer.headers["content-type"] == "application/problem+json"
    assert answer.headers["access-control-allow-origin"] == "*"
    assert answer.headers["x-request-id"] == "mine-1"
    assert answer.headers.get("retry-after") == retry_after


def test_calls_reach_the_instance_that_is_up_with_the_callers_id(behind_nginx, service):
    proxy = behind_nginx(service.port)
    for _ in range(3):
        answer = proxy.post("/v1/moves/legal", json={"hand": ["S1"]})
        assert (answer.status_code, answer.headers["x-request-id"]) == (200, "mine-1")
    assert proxy.get("/metrics").status_code == 404


def test_the_proxys_own_limits_are_problem_details(behind_nginx, service):
    proxy = behind_nginx(service.port)
    too_large = proxy.post("/v1/moves/legal", content=b" " * (BODY_BYTES + 1))
    assert_problem(too_large, 413, "body_too_large", retry_after=None)
    *_, too_many = (proxy.post("/v1/games/claim", json={}) for _ in range(10))
    assert_problem(too_many, 429, "too_many_requests", retry_after="2")


def test_with_no_instance_up_the_proxy_says_when_to_retry(behind_nginx):
    assert_problem(behind_nginx(free_port()).get("/health"), 503, "busy", retry_after="2")


@pytest.mark.thorough
def test_forty_phones_behind_one_address_open_the_desk_together(behind_nginx, service):
    """With no allowance for the time that passes, so that a slow machine proves as much as a fast one."""
    proxy = behind_nginx(service.port, rate="1r/m")
    (edition,) = set(re.findall(r"/static/\w+", proxy.get("/").text))
    pages = ROOT / "api" / "tarot_api" / "pages"
    files = [file for folder in ("common", "desk") for file in (pages / folder).rglob("*.*")]
    visit = ["/", *(f"{edition}/{file.relative_to(pages).as_posix()}" for file in files)]
    visit += ["/v1/cards", "/v1/rules", "/v1/rules?edition=2012"]

    def open_the_desk(_):
        with httpx.Client(base_url=proxy.base_url, trust_env=False, verify=False, timeout=60) as phone:
            return [phone.get(path).status_code for path in visit]

    with ThreadPoolExecutor(40) as phones:
        statuses = Counter(status for phone in phones.map(open_the_desk, range(40)) for status in phone)
    assert statuses == {200: 40 * len(visit)}
