"""One call of an operation, from the bytes of its request to the bytes of its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from tarot_api.language.words import Language, words_in
from tarot_api.operations.operation import Operation
from tarot_api.operations.searches import Searches
from tarot_api.wire.decoding import Reader, Rejected
from tarot_api.wire.problems import Problem, problem_of
from tarot_rules.core.faults import Impossible

_encode = msgspec.json.Encoder().encode
_reader_of: Callable[[Any], Reader[Any]] = cache(Reader)


class Unanswerable(Exception):
    """The request is wrong, and `problem` says how in the caller's language."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass
class Call:
    """It can be pickled, so another process may read it or answer it."""

    operation: Operation
    body: bytes
    language: Language
    is_file: bool = False
    charset: str | None = None

    def read(self) -> object:
        try:
            if self.is_file and self.operation.from_file:
                return self.operation.from_file(self.body, self.charset)
            return _reader_of(self.operation.request).from_json(self.body)
        except (Impossible, Rejected) as error:
            raise self._unanswerable(error, request=None) from None

    def answer(self) -> bytes:
        request = self.read()
        try:
            return _encode(self.operation.answer(request, words_in(self.language)))
        except (Impossible, Rejected) as error:
            raise self._unanswerable(error, request) from None

    async def answer_by_search(self, request: object, searches: Searches) -> bytes:
        try:
            return _encode(await self.operation.answer(request, words_in(self.language), searches))
        except (Impossible, Rejected) as error:
            raise self._unanswerable(error, request) from None

    def _unanswerable(self, error: Impossible | Rejected, request: object) -> Unanswerable:
        return Unanswerable(problem_of(error, words_in(self.language).naming(_names_in(request))))


def _names_in(request: object) -> Sequence[str] | None:
    """The players' names: the request's own, or those of its record or its sheet."""
    named = getattr(request, "record", None) or getattr(request, "sheet", request)
    return getattr(named, "names", None)
