"""`/v1/records/parse`: a hand as people write it, to a record."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.files.mistakes import TextWarning
from tarot_api.files.text import text_of
from tarot_api.records.hand_input import LONGEST_TEXT, open_text
from tarot_rules.core.bounds import Input
from tarot_rules.record.record import Record

_EXAMPLE = """\
Players: South, East, North, West
Taker: South
Contract: garde
Lead: South

1. HK D9 H5 H2
2. HQ H10 H7 H3
"""


class ParseRequest(Input, frozen=True):
    """A hand in writing."""

    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    """Headers such as `Taker: West`, then the tricks in the order played or in a table by seat; or JSON."""


class ParsedRecord(Struct):
    """The hand that a text holds."""

    record: Record
    """Valid input wherever a record is taken. What the text does not give is null."""
    warnings: list[TextWarning]
    """What is odd or was passed over, up to 20, to be shown to the user: `column_passed_over`, `two_names`,
    `count_or_card`, `handful_count` or `suit_run`."""


def _from_file(body: bytes, charset: str | None = None) -> ParseRequest:
    return ParseRequest(text_of(body, charset))


@operation("/v1/records/parse", {"text": _EXAMPLE}, from_file=_from_file)
def parse_record(request: ParseRequest, words: Translator) -> ParsedRecord:
    """Read a hand from text or a file

    The body is either this JSON or the file itself, sent as `text/plain`, `text/csv` or
    `application/octet-stream`. The file is a workbook (.xlsx, .xls, .ods), or text in UTF-8, UTF-16,
    Windows-1252 or the `charset` declared. It may also hold a JSON record. A text that is unclear is a 422,
    with the `line` and the cause of each error.
    """
    opened = open_text(request.text, words)
    return ParsedRecord(opened.request.record, opened.warnings)
