"""A real service on a free loopback port."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
COMMAND = str(Path(sys.executable).with_name("tarot-arbiter"))


@dataclass
class Service:
    port: int
    process: subprocess.Popen
    stdout: Path
    stderr: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def answers(url):
    try:
        return httpx.get(f"{url}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


@contextmanager
def serving(*flags, env=None, command=(COMMAND, "serve"), **popen):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
        with stdout.open("wb") as out, stderr.open("wb") as err:
            arguments = [*command, "--port", str(port), *flags]
            process = subprocess.Popen(
                arguments, stdout=out, stderr=err, env=os.environ | (env or {}), **popen
            )
        service = Service(port, process, stdout, stderr)
        try:
            wait_until(lambda: process.poll() is not None or answers(service.url))
            assert process.poll() is None, stderr.read_text()
            yield service
        finally:
            process.terminate()
            process.wait(40)
