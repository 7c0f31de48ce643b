"""Endings are searched in another process, one at a time, so that they hold up no other call."""

from collections.abc import Callable
from typing import TypeVar

from tarot_api.operations.side_process import SideProcess

_LOW_PRIORITY = 10  # ordinary calls get the core first

T = TypeVar("T")


class Busy(Exception):
    """The queue of searches is full."""


class Searches:
    """A worker's bounded queue of searches."""

    def __init__(self, places: int) -> None:
        self._free_places = places
        self._process = SideProcess(_LOW_PRIORITY)

    async def run(self, search: Callable[..., T], *arguments: object) -> T:
        if not self._free_places:
            raise Busy
        self._free_places -= 1
        try:
            return await self._process.run(search, *arguments)
        finally:
            self._free_places += 1
