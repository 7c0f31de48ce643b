"""Request counts and durations for Prometheus, summed over the workers."""

import os
from collections.abc import Collection

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

_BUCKETS = (0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics:
    """Labels are bounded: a path that is not a route counts as `other`."""

    def __init__(self, routes: Collection[str]) -> None:
        self._routes = frozenset(routes)
        self._registry = CollectorRegistry()
        self._requests = Counter(
            "tarot_arbiter_requests", "Requests answered.", ["route", "status"], registry=self._registry
        )
        self._durations = Histogram(
            "tarot_arbiter_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ["route"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._series: dict[tuple[str, int], tuple[Counter, Histogram]] = {}

    def route_of(self, path: str) -> str:
        return path if path in self._routes else "other"

    def count(self, route: str, status: int, seconds: float) -> None:
        series = self._series.get((route, status))
        if series is None:
            series = self._requests.labels(route, status), self._durations.labels(route)
            self._series[route, status] = series
        series[0].inc()
        series[1].observe(seconds)

    def exposition(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)
