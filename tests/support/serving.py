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
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parents[2]
COMMAND = str(Path(sys.executable).with_name("tarot-arbiter"))
# Making a client is slow, so this one is shared. Each call has a connection of its own.
HTTP = httpx.Client(trust_env=False, timeout=60, headers={"connection": "close"})


@dataclass
class Service:
    port: int
    process: subprocess.Popen
    stdout: Path
    stderr: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def workers(self):
        return children_of(self.process.pid)

    def side_processes(self):
        return [child for worker in self.workers() for child in children_of(worker)]

    def metrics(self, name):
        """The samples of that name, by the values of their labels."""
        text = HTTP.get(f"{self.url}/metrics").text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        return {tuple(sample.labels.values()): sample.value for sample in samples if sample.name == name}


def children_of(process_id):
    listed = subprocess.run(["pgrep", "-P", str(process_id)], capture_output=True, text=True).stdout
    return [child for child in map(int, listed.split()) if is_running(child)]


def is_running(process_id):
    """A zombie has ended, although it is still listed. Its other threads may take a moment longer."""
    listed = subprocess.run(
        ["ps", "-L", "-o", "stat=", "-p", str(process_id)], capture_output=True, text=True
    )
    threads = listed.stdout.split()
    return len(threads) > 1 or any(not state.startswith("Z") for state in threads)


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
        return HTTP.get(f"{url}/health").is_success
    except httpx.TransportError:
        return False


@contextmanager
def serving(*flags, env=None, command=(COMMAND, "serve"), **popen):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
        with stdout.open("wb") as out, stderr.open("wb") as err:
            arguments = [*command, "--port", str(port), *flags]
            options = {"stdout": out, "stderr": err, "env": os.environ | (env or {})} | popen
            process = subprocess.Popen(arguments, **options)
        service = Service(port, process, stdout, stderr)
        try:
            wait_until(lambda: process.poll() is not None or answers(service.url))
            assert process.poll() is None, stderr.read_text()
            yield service
        finally:
            process.terminate()
            process.wait(70)
