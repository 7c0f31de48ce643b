"""A hand from a text of any kind: a text record, a JSON record, or a whole audit request."""

import re
from contextlib import suppress
from typing import NamedTuple

import msgspec

from tarot_api.language.words import Words
from tarot_api.notation.mistakes import TextWarning, Unreadable, after_colon, mistake
from tarot_api.notation.reading import read_text
from tarot_api.notation.seats import printable
from tarot_api.operations.disputes import AuditRequest
from tarot_api.wire.decoding import Reader, Rejected, parse_json
from tarot_api.wire.problems import problem_of
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record

LONGEST_TEXT = 100_000

_READER = Reader(AuditRequest)
_exact_request = msgspec.json.Decoder(AuditRequest).decode
_exact_record = msgspec.json.Decoder(Record).decode


class Opened(NamedTuple):
    request: AuditRequest
    lines: dict[str, int]  # for a text record, the line of each of its parts, by JSON pointer
    warnings: list[TextWarning]


def _opens_like_json(text: str) -> bool:
    return re.match(r'[\ufeff\s]*(?:\{|\[\s*[{"\]])', text) is not None


def request_in_json(data: bytes) -> AuditRequest:
    """A bare record is read as the request that would hold it."""
    with suppress(ValueError, RecursionError):
        return _exact_request(data) if b'"record"' in data else AuditRequest(_exact_record(data))
    try:
        parsed = parse_json(data)
    except Impossible as error:
        raise mistake("json", **error.facts) if error.facts else error from None
    return _READER.from_data(
        parsed if isinstance(parsed, dict) and "record" in parsed else {"record": parsed}
    )


def open_text(text: str, words: Words) -> Opened:
    """Raises `Rejected`, with the line of each error."""
    if len(text) > LONGEST_TEXT:
        raise mistake("too_long", most=LONGEST_TEXT)
    try:
        if _opens_like_json(text):
            return Opened(_open_json(text, words), lines={}, warnings=[])
        record, lines, doubts = read_text(text)
    except Unreadable as error:
        raise error.rejected(words) from None
    return Opened(AuditRequest(record), lines, [doubt.worded(words) for doubt in doubts])


def _open_json(text: str, words: Words) -> AuditRequest:
    data = text.lstrip("\ufeff").encode()
    try:
        return request_in_json(data)
    except Rejected as rejected:
        raise Unreadable(*((None, _at_pointer(error, words)) for error in rejected.errors)) from None
    except Impossible as error:
        line = error.facts.get("line_number")
        raise Unreadable((line if isinstance(line, int) else None, error)) from None


def _at_pointer(error: Impossible, words: Words) -> Impossible:
    told = problem_of(error, words).errors[0]
    place, cause = printable(told.pointer), after_colon(told.detail)
    return mistake("at_pointer", place=place, cause=cause, suggestions=tuple(told.suggestions))
