"""Requests a second on one worker, against two baselines; latency; and memory under that load."""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tarot_api.web.settings import Settings
from tests.benchmarks import baselines
from tests.benchmarks.calls import HEADERS, python_calls
from tests.benchmarks.report import megabytes, report
from tests.benchmarks.workloads import RULINGS, WHOLE_HANDS
from tests.support.serving import serving

# As a share of the idle handler's rate: the floor, and the aim.
TARGETS = {
    "moves/legal": (0.70, 0.85),
    "tricks/resolve": (0.70, 0.85),
    "deals/validate": (0.70, 0.85),
    "hands/score": (0.55, 0.70),
    "games/act": (0.22, 0.30),
    "games/audit": (0.14, 0.20),
}
REQUESTS = RULINGS | WHOLE_HANDS
ROUNDS, CONNECTIONS = 11, 32
SCRIPT = """
wrk.method = "POST"
wrk.body = [==[%s]==]
done = function(all, latency)
  local errors = all.errors.status + all.errors.connect + all.errors.read + all.errors.timeout
  print("figures", all.requests, all.duration, errors, latency:percentile(50), latency:percentile(99))
end
"""


@dataclass
class Run:
    requests: float
    rate: float
    p50_ms: float
    p99_ms: float


@dataclass
class Trial:
    """An operation's run, between one of each baseline."""

    idle: Run
    operation: Run
    empty: Run


def wrk(url, body, connections=CONNECTIONS):
    """One second of load."""
    with TemporaryDirectory() as folder:
        script = Path(folder, "post.lua")
        script.write_text(SCRIPT % json.dumps(body, separators=(",", ":")))
        command = ["wrk", "-t1", f"-c{connections}", "-d1s", "-s", script, url]
        command += [f"--header={name}: {value}" for name, value in HEADERS.items()]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    requests, microseconds, errors, p50, p99 = map(float, printed.partition("figures")[2].split())
    assert not errors, printed
    return Run(requests, requests * 1e6 / microseconds, p50 / 1000, p99 / 1000)


def one_round(service, idle, empty):
    """The baselines take turns between the operations, since the machine's speed drifts."""
    in_turn = [idle, empty]
    before = wrk(idle.url + baselines.PATH, baselines.BODY)
    for path, body in REQUESTS.items():
        run = wrk(f"{service.url}/v1/{path}", body)
        in_turn.reverse()
        after = wrk(in_turn[0].url + baselines.PATH, baselines.BODY)
        yield path, Trial(before, run, after) if in_turn[0] is empty else Trial(after, run, before)
        before = after


def report_operation(service, path, trials):
    of_idle = [trial.operation.rate / trial.idle.rate for trial in trials]
    of_empty = median(trial.operation.rate / trial.empty.rate for trial in trials)
    low, _, high = quantiles(of_idle)
    rate = median(trial.operation.rate for trial in trials)
    p50 = median(trial.operation.p50_ms for trial in trials)
    p99 = median(trial.operation.p99_ms for trial in trials)
    alone = wrk(f"{service.url}/v1/{path}", REQUESTS[path], connections=1)
    floor, aim = TARGETS[path]
    calls = python_calls(baselines.APPS["empty"](Settings()), f"/v1/{path}", REQUESTS[path])
    detail = (
        f"aim {aim}; {calls} calls; quartiles {low:.2f}-{high:.2f}; "
        f"{of_empty:.2f} of an empty operation; {rate:.0f}/s; "
        f"p50/p99 {p50:.1f}/{p99:.1f} ms saturated, {alone.p50_ms:.2f}/{alone.p99_ms:.2f} ms alone"
    )
    report(path, median(of_idle), floor, detail)


def with_views(service):
    """What a game's server really asks, for the count of tables that a core backs. It has no target."""
    request = REQUESTS["games/act"] | {"views": True}
    rate = median(wrk(f"{service.url}/v1/games/act", request).rate for _ in range(5))
    print(f"games/act with views: {rate:.0f}/s", flush=True)


def baseline(kind):
    return serving(command=(sys.executable, "-m", baselines.__name__, kind))


def main(rounds):
    if not shutil.which("wrk"):
        sys.exit("wrk is needed: apt-get install wrk")
    with serving() as service, baseline("idle") as idle, baseline("empty") as empty:
        (worker,) = service.workers()
        with_views(service)
        memory_before = megabytes(worker)
        trials = {path: [] for path in REQUESTS}
        for _ in range(rounds):
            for path, trial in one_round(service, idle, empty):
                trials[path].append(trial)
        for path in REQUESTS:
            report_operation(service, path, trials[path])
        every_trial = [trial for path in REQUESTS for trial in trials[path]]
        for kind, name in (("idle", "the idle handler"), ("empty", "an empty operation")):
            rate = median(getattr(trial, kind).rate for trial in every_trial)
            calls = python_calls(baselines.APPS[kind](Settings()), baselines.PATH, baselines.BODY)
            print(f"{name}: {rate:.0f}/s, {calls} calls")
        calls = sum(trial.operation.requests for trial in every_trial)
        detail = f"{memory_before:.1f} before {calls:.0f} more requests"
        report("a worker's memory, MB", megabytes(worker), 100, detail, at_most=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
