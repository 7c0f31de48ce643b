"""Request counts and durations for Prometheus, summed over the workers.

The figures are a table in memory that the main process makes and its workers inherit. Each worker adds
to a row of its own, so there is no file to fill and no lock to die with. A row outlives its worker, so
the counts never go down.
"""

import mmap
import multiprocessing
import os
from bisect import bisect_left
from collections.abc import Collection, Iterator
from http import HTTPStatus
from itertools import accumulate, count, cycle

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from tarot_api.web.errors import CALLER_GONE

_BUCKETS = (0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, float("inf"))
_STATUSES = (*map(int, HTTPStatus), CALLER_GONE)
_OTHER_ROUTE = "other"
_BYTES_IN_A_DOUBLE = 8


class _RouteColumns:
    """Where a route's figures are in a row."""

    def __init__(self, columns: Iterator[int]) -> None:
        self.statuses = {status: next(columns) for status in _STATUSES}
        self.buckets = [next(columns) for _ in _BUCKETS]
        self.seconds = next(columns)


class Metrics(Collector):
    """Labels are bounded: a path that is not a route counts as `other`."""

    def __init__(self, routes: Collection[str], workers: int) -> None:
        columns = count()
        self._routes = {route: _RouteColumns(columns) for route in (*routes, _OTHER_ROUTE)}
        self._dropped_lines = next(columns)
        self._owner = next(columns)  # the process id of the row's latest worker
        row_bytes = next(columns) * _BYTES_IN_A_DOUBLE
        # One row is spare, because SIGHUP starts a new worker before it stops the old one.
        self._rows = [memoryview(mmap.mmap(-1, row_bytes)).cast("d") for _ in range(workers + 1)]
        self._rows_in_turn = cycle(self._rows)
        self._row = self._rows[0]

    def choose_row(self) -> None:
        """In the main process, before it forks a worker."""
        alive = {worker.pid for worker in multiprocessing.active_children()}
        self._row = next(row for row in self._rows_in_turn if int(row[self._owner]) not in alive)

    def take_row(self) -> None:
        """In the worker that was just forked."""
        self._row[self._owner] = os.getpid()

    def route_of(self, path: str) -> str:
        return path if path in self._routes else _OTHER_ROUTE

    def count(self, route: str, status: int, seconds: float) -> None:
        columns = self._routes[route]
        self._row[columns.statuses[status]] += 1
        self._row[columns.buckets[bisect_left(_BUCKETS, seconds)]] += 1
        self._row[columns.seconds] += seconds

    def count_dropped_lines(self, lines: int) -> None:
        self._row[self._dropped_lines] += lines

    def exposition(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> list[Metric]:
        totals = [sum(column) for column in zip(*self._rows, strict=True)]
        requests = CounterMetricFamily(
            "tarot_arbiter_requests", "Requests answered.", labels=["route", "status"]
        )
        durations = HistogramMetricFamily(
            "tarot_arbiter_request_duration_seconds",
            "Time from a request's headers to its answer.",
            labels=["route"],
        )
        for route, columns in self._routes.items():
            for status, column in columns.statuses.items():
                if totals[column]:
                    requests.add_metric([route, str(status)], totals[column])
            at_most = list(accumulate(totals[column] for column in columns.buckets))
            if any(at_most):
                buckets = list(zip(map(floatToGoString, _BUCKETS), at_most, strict=True))
                durations.add_metric([route], buckets, totals[columns.seconds])
        dropped_lines = CounterMetricFamily(
            "tarot_arbiter_log_lines_dropped",
            "Lines of the logs that could not be written.",
            value=totals[self._dropped_lines],
        )
        return [requests, durations, dropped_lines]
