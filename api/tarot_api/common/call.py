"""One call of an operation, from the bytes of its request to the bytes of its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Language, words_in
from tarot_api.common.operation import Operation, Searches
from tarot_rules.core.faults import Impossible

_encode = msgspec.json.Encoder().encode
_reader_of: Callable[[Any], Reader[Any]] = cache(Reader)


@dataclass
class Call:
    """A request that is yet to be read. It can be pickled, so another process may read it or answer it."""

    operation: Operation
    body: bytes
    language: Language
    is_file: bool = False
    charset: str | None = None
    query: object = None  # the URL's parameters, for an operation that takes some

    def read(self) -> object:
        if self.is_file and self.operation.from_file:
            return self.operation.from_file(self.body, self.charset)
        return _reader_of(self.operation.request).from_json(self.body)

    def answer(self) -> bytes:
        request = self.read()
        query = [self.query or self.operation.query()] if self.operation.query else []
        try:
            return _encode(self.operation.answer(request, words_in(self.language), *query))
        except Impossible as error:
            raise self._named(error, request) from None

    async def answer_by_search(self, request: object, searches: Searches) -> bytes:
        try:
            return _encode(await self.operation.answer(request, words_in(self.language), searches))
        except Impossible as error:
            raise self._named(error, request) from None

    def _named(self, error: Impossible, request: object) -> Impossible:
        error.names = error.names or self.operation.names_in(request)
        return error
