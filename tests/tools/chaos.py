"""A minute of mixed load on two workers, while processes are killed, callers hang up and the disk fills.

The service gets a temporary folder of 1 MB, which also holds its access log. Mounting that needs Linux,
with user namespaces.
"""

import json
import os
import random
import select
import signal
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from tarot_api.cli.conformance import judge, read_cases, suite_files
from tarot_api.web.routes import SMALL_BODY
from tests.support.endings import LONG_SEARCH
from tests.support.serving import COMMAND, serving

SECONDS = 60
# With three kills in turn, workers die further apart than the 5.5 s at which granian gives up.
SECONDS_BETWEEN_KILLS = 2.2
KINDS = ("right", "wrong", "failed")
SEARCHES = ("/v1/games/claim", "/v1/games/solve", "/v1/games/review")
ON_A_SMALL_DISK = 'mount -t tmpfs -o size=1m tmpfs "$TMPDIR" && exec "$@" >"$TMPDIR/access.log"'


@dataclass
class Span:
    start: float
    end: float

    def overlaps(self, other):
        return self.start <= other.end and other.start <= self.end


@dataclass
class Outcome:
    kind: str
    span: Span
    detail: str


def sent(service, path, request, padding=0):
    """Each request has a new connection, so that it is in no worker before it starts."""
    connection = HTTPConnection("127.0.0.1", service.port, timeout=50)
    connection.request("POST", path, json.dumps(request) + " " * padding)
    return connection


def outcome_of(service, case, padding):
    start = time.monotonic()
    try:
        with closing(sent(service, case.path, case.request, padding)) as connection:
            answer = connection.getresponse()
            body = answer.read()
    except (OSError, HTTPException) as error:
        kind, detail = "failed", repr(error)
    else:
        if answer.status == 503 and answer.headers["retry-after"]:
            kind, detail = "failed", "503"
        else:
            differences = judge(case, answer.status, body)
            kind, detail = "wrong" if differences else "right", "; ".join(differences)
    return Outcome(kind, Span(start, time.monotonic()), f"{case.name}: {detail}")


def keep_asking(service, deadline, cases, padding=0):
    rng, outcomes = random.Random(), []
    while time.monotonic() < deadline:
        outcomes.append(outcome_of(service, rng.choice(cases), padding))
        time.sleep(0.005)
    return outcomes


def keep_hanging_up(service, deadline):
    hang_ups = 0
    while time.monotonic() < deadline:
        with suppress(OSError), closing(sent(service, "/v1/games/claim", LONG_SEARCH)):
            time.sleep(random.uniform(0, 0.5))
            hang_ups += 1
        time.sleep(0.5)
    return hang_ups


def kill(process_id):
    """The span from the signal until the process has let go of its sockets and pipes."""
    start, handle = time.monotonic(), os.pidfd_open(process_id)
    signal.pidfd_send_signal(handle, signal.SIGKILL)
    select.select([handle], [], [])
    os.close(handle)
    return Span(start, time.monotonic())


def keep_killing(service, deadline):
    kills = {"workers": [], "side processes": []}
    for kind in cycle(["side processes", "workers", "side processes"]):
        time.sleep(SECONDS_BETWEEN_KILLS)
        if time.monotonic() > deadline:
            break
        candidates = service.workers() if kind == "workers" else service.side_processes()
        with suppress(IndexError, ProcessLookupError):  # there is none just now
            kills[kind].append(kill(random.choice(candidates)))
    return kills


def fill_disk(service, folder):
    seen_by_the_service = Path(f"/proc/{service.process.pid}/root{folder}")
    with suppress(OSError):
        (seen_by_the_service / "filler").write_bytes(bytes(2 * 1024 * 1024))
    assert os.statvfs(seen_by_the_service).f_bavail == 0


def run(service, folder):
    cases = read_cases(suite_files())
    searches = [case for case in cases if case.path in SEARCHES]
    rulings = [case for case in cases if case.path not in SEARCHES]
    deadline = time.monotonic() + SECONDS
    with ThreadPoolExecutor(8) as pool:
        callers = [
            *(pool.submit(keep_asking, service, deadline, rulings) for _ in range(3)),
            pool.submit(keep_asking, service, deadline, rulings, padding=SMALL_BODY),
            *(pool.submit(keep_asking, service, deadline, searches) for _ in range(2)),
        ]
        hang_ups = pool.submit(keep_hanging_up, service, deadline)
        kills = pool.submit(keep_killing, service, deadline)
        time.sleep(SECONDS / 6)
        fill_disk(service, folder)
    return [outcome for caller in callers for outcome in caller.result()], kills.result(), hang_ups.result()


def main():
    command = ("unshare", "--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK, "sh", COMMAND, "serve")
    with (
        TemporaryDirectory() as folder,
        serving("--workers", "2", "--access-log", command=command, env={"TMPDIR": folder}) as service,
    ):
        outcomes, kills, hang_ups = run(service, folder)
        dropped_lines = service.metrics("tarot_arbiter_log_lines_dropped_total")[()]
    every_kill = [span for spans in kills.values() for span in spans]

    def is_excused(outcome):
        return outcome.kind == "failed" and any(map(outcome.span.overlaps, every_kill))

    counts = Counter(outcome.kind for outcome in outcomes)
    unexcused = [outcome for outcome in outcomes if outcome.kind != "right" and not is_excused(outcome)]
    print(*(f"{len(spans)} {kind} killed" for kind, spans in kills.items()), sep=", ")
    print(f"{hang_ups} callers hung up, and {dropped_lines:.0f} log lines were dropped on the full disk")
    print(f"{len(outcomes)} requests", *(f"{counts[kind]} {kind}" for kind in KINDS), sep=", ")
    print(f"{len(unexcused)} were wrong, or failed without being in flight at a kill")
    for outcome in unexcused[:20]:
        print(f"  {outcome.kind}: {outcome.detail}")
    print(f"the service stopped with status {service.process.returncode}")
    return 1 if unexcused or service.process.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
