"""Times `tarot-arbiter audit` on archives of bots' hands: `python -m tests.tools.measure_archive`."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import msgspec

from tests.support.bots import as_json, finished_record
from tests.support.serving import COMMAND

DIFFERENT_HANDS = 1000  # repeated, since bots play far slower than the audit, which remembers nothing

# Run from a small process of its own: a child's peak memory starts from its parent's.
PROBE = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


def hand(seed):
    """At three, four or five. In one hand out of ten, the first two tricks' leads are swapped."""
    record = as_json(finished_record(3 + seed % 3, seed))
    if seed % 10 == 0:
        first, second = record["tricks"][0]["cards"], record["tricks"][1]["cards"]
        first[0], second[0] = second[0], first[0]
    return msgspec.json.encode(record) + b"\n"


def main():
    hands = [hand(seed) for seed in range(DIFFERENT_HANDS)]
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print("| hands | file | flags | time | CPU time | largest process |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.jsonl")
        for count in (10_000, 100_000):
            with path.open("wb") as file:
                file.writelines(islice(cycle(hands), count))
            for flags in ([], ["--json"], ["--jobs", "1"]):
                start = time.perf_counter()
                used = subprocess.check_output([sys.executable, "-c", PROBE, COMMAND, "audit", path, *flags])
                seconds = time.perf_counter() - start
                status, cpu, megabytes = map(float, used.split())
                assert status == 1, "every line is readable, and some have faults"
                size = f"{path.stat().st_size / 1e6:.0f} MB"
                figures = f"{seconds:.1f} s | {cpu:.1f} s | {megabytes:.0f} MiB"
                print(f"| {count:,} | {size} | {' '.join(flags)} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
