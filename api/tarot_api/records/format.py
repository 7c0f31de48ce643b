"""`/v1/records/format`: a record as text."""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.records.writing import TextLayout, write_text
from tarot_rules.core.bounds import Input
from tarot_rules.record.record import Record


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


@operation(
    "/v1/records/format", {"record": examples.REVOKE_RECORD, "layout": "by_seat"}, names_at="record.names"
)
def format_record(request: FormatRequest, words: Translator) -> RecordText:
    """Write a hand as text

    Nothing is lost, faults included. A record that cannot be true is a 422, and so is a table by seat
    when nothing shows who led.
    """
    return RecordText(write_text(request.record, request.layout or TextLayout.IN_ORDER, words))
