"""Claims are searched in another process, one at a time, so that they hold up no other call."""

import os
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_process

from tarot_rules.core.faults import Impossible

RETRY_SECONDS = 2

T = TypeVar("T")


class Searches:
    """A worker's bounded queue of claims."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._taken = 0
        self._one_at_a_time = CapacityLimiter(1)

    async def run(self, search: Callable[..., T], *arguments: object) -> T:
        if self._taken >= self.places:
            raise Impossible("busy", "", seconds=RETRY_SECONDS)
        self._taken += 1
        try:
            return await to_process.run_sync(_run_politely, search, *arguments, limiter=self._one_at_a_time)
        finally:
            self._taken -= 1


def _run_politely(search: Callable[..., T], *arguments: object) -> T:
    if hasattr(os, "setpriority"):  # yield the core to ordinary calls
        os.setpriority(os.PRIO_PROCESS, 0, max(10, os.getpriority(os.PRIO_PROCESS, 0)))
    return search(*arguments)
