"""How a sheet's time and memory grow: ten times the rows, or the seats, cost at most 11 times as much.

The small sheet is timed ten times in a row, and both on the processor's clock. Otherwise the best time of the
small one is a run that nothing interrupted, which the large one is too long ever to get.
"""

import gc
import random
import time
import tracemalloc
from functools import partial
from operator import add
from statistics import median

from tarot_rules.core.table import TABLES
from tests.benchmarks.report import report
from tests.support.asking import ask, respond

GROWTH, TARGET, PASSES = 10, 11, 15


def evening(rows, seats):
    """Hands of four with their figures as written, and one row in twenty wrong."""
    rng, written = random.Random(0), []
    for index in range(rows):
        taker, *defenders = playing = rng.sample(range(seats), 4)
        margin = rng.randrange(20)
        unit = (25 + margin) * 2 if index % 20 else margin * 2
        figures = dict.fromkeys(defenders, -unit) | {taker: 3 * unit}
        written.append(
            {
                "summary": {"contract": "garde", "taker": taker, "points": 41 + margin, "oudlers": 2},
                "sitting_out": [seat for seat in range(seats) if seat not in playing],
                "claimed_scores": [figures.get(seat, 0) for seat in range(seats)],
            }
        )
    return {"names": [f"Player {seat}" for seat in range(seats)], "rows": written}


def as_a_club_keeps_it(sheet):
    """The figures, then minutes and running totals, which the reader must tell apart."""
    lines, totals = [["Hand", *sheet["names"], "Minutes", *sheet["names"]]], [0] * len(sheet["names"])
    for number, row in enumerate(sheet["rows"], 1):
        totals = list(map(add, totals, row["claimed_scores"]))
        lines.append([number, *(figure or "" for figure in row["claimed_scores"]), 5 + number % 9, *totals])
    return "\n".join(",".join(map(str, line)) for line in lines)


def answer(operation, request):
    status, body = respond(f"/v1/sheets/{operation}", request)
    assert status == 200, body


def operations(rows, seats):
    sheet = evening(rows, seats)
    requests = {"score": sheet, "format": {"sheet": sheet}, "parse": ask("sheets/format", sheet=sheet)}
    work = {operation: partial(answer, operation, request) for operation, request in requests.items()}
    if seats <= max(TABLES):
        work["parse a club's"] = partial(answer, "parse", {"text": as_a_club_keeps_it(sheet)})
    return work


def seconds(work, repeats):
    started = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - started) / repeats


def peak_bytes(work):
    gc.collect()  # empties the free lists, from which a small sheet would be served uncounted
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def compare(title, large, small):
    for operation in large:
        times = [(seconds(large[operation], 1), seconds(small[operation], GROWTH)) for _ in range(PASSES)]
        # The machine's speed drifts, so each long run is set against the short ones next to it.
        ratio, quickest = median(long / short for long, short in times), min(long for long, _ in times)
        report(f"{operation}: {title}", ratio, TARGET, f"{quickest * 1000:.0f} ms", at_most=True)
        most, least = peak_bytes(large[operation]), peak_bytes(small[operation])
        report(
            f"{operation}: the same, in memory", most / least, TARGET, f"{most / 2**20:.1f} MB", at_most=True
        )


def main():
    compare("1,000 rows against 100", operations(1000, 5), operations(100, 5))
    compare("200 seats against 20", operations(1000, 200), operations(1000, 20))


if __name__ == "__main__":
    main()
