"""What the requests about a stored hand have in common."""

from tarot_rules.core.bounds import Input
from tarot_rules.record.record import Record


class RecordRequest(Input, frozen=True, kw_only=True):
    """A stored hand."""

    record: Record
    """The record, with the dealer, every hand and the dog."""


class ViewsRequest(RecordRequest, frozen=True, kw_only=True):
    views: bool | None = None
    """Whether to return each seat's view."""
