"""The costliest request found for each operation, and how long it keeps other calls waiting.

The app runs in this process beside a task that ticks every millisecond. This process's CPU time between
two ticks is how long the event loop was held. The searches are short: their length holds up nothing.
"""

import asyncio
import gc
import sys
import time
from dataclasses import dataclass
from itertools import pairwise

from tarot_api.operations import OPERATIONS
from tarot_api.web.app import create_app
from tarot_api.web.settings import Settings
from tests.benchmarks.costly_requests import requests_for
from tests.benchmarks.report import report

TARGET_MS = 20
TRIES = 3


@dataclass
class Cost:
    name: str
    status: int
    held_ms: float
    whole_ms: float


async def cost_of(app, path, name, body):
    label = "application/json" if body.startswith(b"{") else "application/octet-stream"
    headers = [(b"content-type", label.encode()), (b"accept-encoding", b"gzip")]
    method = "POST" if body else "GET"
    scope = {"type": "http", "method": method, "path": path, "query_string": b"", "headers": headers}
    received, sent = asyncio.Queue(), asyncio.Queue()
    received.put_nowait({"type": "http.request", "body": body})
    call = asyncio.create_task(app(scope | {"state": {}}, received.get, sent.put))
    started = time.perf_counter()
    ticks = [time.process_time()]
    while not call.done():
        await asyncio.sleep(0.001)
        ticks.append(time.process_time())
    status = sent.get_nowait()["status"]
    assert status in (200, 400, 422), (path, name, status)
    held = max(after - before for before, after in pairwise(ticks))
    return Cost(name, status, held_ms=held * 1000, whole_ms=(time.perf_counter() - started) * 1000)


async def least_cost_of(app, path, name, body):
    """Another process can only make a try look worse, so one that is over the target is made again."""
    tries = [await cost_of(app, path, name, body)]
    while len(tries) < TRIES and tries[-1].held_ms > TARGET_MS / 2:
        tries.append(await cost_of(app, path, name, body))
    return min(tries, key=lambda cost: cost.held_ms)


async def main(only):
    app = create_app(Settings())
    await cost_of(app, "/v1/sheets/parse", "a first file, which starts the side process", b"file")
    for operation in OPERATIONS:
        if only not in operation.path:
            continue
        requests = requests_for(operation)
        gc.freeze()  # as the service does
        costs = [await least_cost_of(app, operation.path, name, body) for name, body in requests.items()]
        holding = max(costs, key=lambda cost: cost.held_ms)
        longest = max(costs, key=lambda cost: cost.whole_ms)
        detail = f"by {holding.name}; slowest: {longest.whole_ms:.0f} ms, for {longest.name}"
        report(f"{operation.path}, ms held", holding.held_ms, TARGET_MS, detail, at_most=True)
        if only:
            print(*costs, sep="\n")


if __name__ == "__main__":
    asyncio.run(main(only=sys.argv[1] if sys.argv[1:] else ""))
