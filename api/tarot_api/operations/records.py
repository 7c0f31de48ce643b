"""A hand as people write it: from text to a record, and back."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.language.words import Translator
from tarot_api.notation.files import text_of
from tarot_api.notation.mistakes import TextWarning
from tarot_api.notation.writing import TextLayout, write_text
from tarot_api.operations import examples
from tarot_api.operations.hand_input import LONGEST_TEXT, open_text
from tarot_api.operations.operation import Topic
from tarot_rules.core.bounds import Input
from tarot_rules.record.record import Record

GROUP = Topic("Records", "Read a hand as people write it, in French or English, and write one back.")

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
    """The doubtful lines, up to 20, to be shown to the user. The codes are `line_passed_over`,
    `column_passed_over`, `column_kept`, `compass_order`, `two_names`, `count_or_card`, `handful_count`,
    `suit_run`, `number_or_trump` and `lead_mark`."""


def _from_file(body: bytes, charset: str | None = None) -> ParseRequest:
    return ParseRequest(text_of(body, charset))


@GROUP.operation("/v1/records/parse", {"text": _EXAMPLE}, from_file=_from_file)
def parse_record(request: ParseRequest, words: Translator) -> ParsedRecord:
    """Read a hand from text or a file

    The body is either this JSON or the file itself, sent as `text/plain`, `text/csv` or
    `application/octet-stream`. The file is a workbook (.xlsx, .xlsm, .ods), or text in UTF-8, UTF-16,
    Windows-1252 or the `charset` declared. It may also hold a JSON record. A text that is unclear is a 422,
    with the `line` and the cause of each error.
    """
    opened = open_text(request.text, words)
    return ParsedRecord(opened.request.record, opened.warnings)


class FormatRequest(Input, frozen=True):
    """A record to write out."""

    record: Record
    """The hand, whole or in part."""
    layout: TextLayout | None = None
    """How to set out the tricks. `in_order` by default."""


class RecordText(Struct):
    """A hand in writing."""

    text: str
    """The record in the request's language. Parsing it gives the same record back."""


@GROUP.operation("/v1/records/format", {"record": examples.REVOKE_RECORD, "layout": "by_seat"})
def format_record(request: FormatRequest, words: Translator) -> RecordText:
    """Write a hand as text

    Nothing is lost, faults included. A record that cannot be true is a 422, and so is a table by seat
    when nothing shows who led.
    """
    return RecordText(write_text(request.record, request.layout or TextLayout.IN_ORDER, words))
