"""Requests a second on one worker, against an idle handler; latency; and memory over a million calls."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.report import megabytes, report
from tests.benchmarks.workloads import RULINGS, WHOLE_HANDS
from tests.support.serving import serving

TARGETS = {
    "moves/legal": 0.8,
    "tricks/resolve": 0.8,
    "hands/score": 0.7,
    "deals/validate": 0.7,
    "games/audit": 0.3,
    "games/act": 0.3,
}
REQUESTS = RULINGS | WHOLE_HANDS
ROUNDS, SECONDS, CONNECTIONS = 15, 1, 32
SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [==[%s]==]
done = function(all, latency)
  local errors = all.errors.status + all.errors.connect + all.errors.read + all.errors.timeout
  print("figures", all.requests, all.duration, errors, latency:percentile(50), latency:percentile(99))
end
"""


def wrk(url, body, connections=CONNECTIONS):
    """Requests, requests a second, and p50 and p99 in milliseconds."""
    with TemporaryDirectory() as folder:
        script = Path(folder, "post.lua")
        script.write_text(SCRIPT % json.dumps(body, separators=(",", ":")))
        command = ["wrk", "-t1", f"-c{connections}", f"-d{SECONDS}s", "-s", script, url]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    requests, microseconds, errors, p50, p99 = map(float, printed.partition("figures")[2].split())
    assert not errors, printed
    return requests, requests * 1e6 / microseconds, p50 / 1000, p99 / 1000


def ratios(service, idle):
    runs = {path: [] for path in REQUESTS}
    for _ in range(ROUNDS):
        for path, body in REQUESTS.items():
            baseline = wrk(f"{idle.url}/idle", {"hand": ["S1", "HK", "T21"]})[1]
            _, rate, p50, p99 = wrk(f"{service.url}/v1/{path}", body)
            runs[path].append((rate / baseline, rate, baseline, p50, p99))
    for path, figures in runs.items():
        ratio, rate, baseline, p50, p99 = map(median, zip(*figures, strict=True))
        alone = wrk(f"{service.url}/v1/{path}", REQUESTS[path], connections=1)
        latency = f"p50/p99 {p50:.1f}/{p99:.1f} ms saturated, {alone[2]:.2f}/{alone[3]:.2f} ms alone"
        low, _, high = quantiles(run[0] for run in figures)
        rates = f"quartiles {low:.2f}-{high:.2f}; {rate:.0f}/s against {baseline:.0f}"
        report(path, ratio, TARGETS[path], f"{rates}; {latency}")


def with_views(service):
    """What a game's server really asks, for the count of tables that a core backs. It has no target."""
    request = REQUESTS["games/act"] | {"views": True}
    rate = median(wrk(f"{service.url}/v1/games/act", request)[1] for _ in range(ROUNDS))
    print(f"games/act with views: {rate:.0f}/s", flush=True)


def memory(service):
    worker = re.search(r"worker-1 with PID: (\d+)", service.stderr.read_text())[1]
    before, calls = megabytes(worker), 0
    for _ in range(100):
        calls += sum(wrk(f"{service.url}/v1/{path}", body)[0] for path, body in REQUESTS.items())
        if calls >= 1_000_000:
            break
    after = megabytes(worker)
    report(
        "a worker's memory, MB", after, 100, f"{before:.1f} before {calls:.0f} more requests", at_most=True
    )


def main():
    if not shutil.which("wrk"):
        sys.exit("wrk is needed: apt-get install wrk")
    with serving() as service, serving(command=(sys.executable, "-m", "tests.benchmarks.idle")) as idle:
        ratios(service, idle)
        with_views(service)
        memory(service)


if __name__ == "__main__":
    main()
