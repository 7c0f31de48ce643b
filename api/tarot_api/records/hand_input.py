"""A hand from a text of any kind: a text record, a JSON record, or a whole audit request."""

import re
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tarot_api.common.decoding import Reader, parse_json
from tarot_api.common.language.words import Translator
from tarot_api.disputes.audit import AuditRequest
from tarot_api.files.mistakes import Lines, TextWarning, mistake, unreadable
from tarot_api.records.reading import read_text
from tarot_api.records.seats import printable
from tarot_rules.core.faults import Cause, Impossible, pointer_to
from tarot_rules.record.record import Record

LONGEST_TEXT = 100_000

_READER = Reader(AuditRequest)
_exact_request = msgspec.json.Decoder(AuditRequest).decode
_exact_record = msgspec.json.Decoder(Record).decode


class Opened(NamedTuple):
    request: AuditRequest
    lines: Lines  # for a text record, the line of each of its parts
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
        (cause,) = error.causes
        as_text = replace(cause, reason="unreadable_record.json", path=("text",))
        raise Impossible.of([as_text if cause.line else cause]) from None
    return _READER.from_data(
        parsed if isinstance(parsed, dict) and "record" in parsed else {"record": parsed}
    )


def open_text(text: str, words: Translator) -> Opened:
    """The hand in a text. An error has its line."""
    if len(text) > LONGEST_TEXT:
        raise mistake("too_long", most=LONGEST_TEXT)
    if _opens_like_json(text):
        return Opened(_open_json(text.lstrip("\ufeff").encode()), lines={}, warnings=[])
    record, lines, doubts = read_text(text)
    return Opened(AuditRequest(record), lines, [doubt.worded(words) for doubt in doubts])


def _open_json(data: bytes) -> AuditRequest:
    try:
        return request_in_json(data)
    except Impossible as error:
        if error.code != "invalid_request":
            raise unreadable(error.causes[0].line, error) from None
        raise Impossible.of(map(_at_pointer, error.causes)) from None


def _at_pointer(cause: Cause) -> Cause:
    place = printable(pointer_to(cause.path))
    return Cause("unreadable_record.at_pointer", ("text",), {"place": place}, because=cause)
