"""Waiting for a request's body, but not for ever."""

import asyncio
from http import HTTPStatus
from typing import Any

from litestar import Request
from litestar.exceptions import InternalServerException

from tarot_api.common.problems import HttpError

_GRACE_SECONDS = 0.1


class Bodies:
    """A timer costs a tenth of a request, so only a body that is still awaited after a moment gets one."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._deadlines: dict[asyncio.Timeout, float] = {}  # of those that have no timer yet
        self._is_due_to_look = False

    async def read(self, request: Request[Any, Any, Any]) -> bytes:
        loop, limit = asyncio.get_running_loop(), asyncio.timeout(None)
        self._deadlines[limit] = loop.time() + self._seconds
        if not self._is_due_to_look:
            self._is_due_to_look = True
            loop.call_later(_GRACE_SECONDS, self._start_timers)
        try:
            async with limit:
                return await request.body()
        except TimeoutError:
            raise HttpError(HTTPStatus.REQUEST_TIMEOUT, "request_timeout", seconds=self._seconds) from None
        except InternalServerException:  # Litestar's word for a body that was cut short
            raise HttpError(HTTPStatus.BAD_REQUEST, "invalid_request.length") from None
        finally:
            self._deadlines.pop(limit, None)

    def _start_timers(self) -> None:
        for limit, deadline in self._deadlines.items():
            limit.reschedule(deadline)
        self._deadlines.clear()
        self._is_due_to_look = False
