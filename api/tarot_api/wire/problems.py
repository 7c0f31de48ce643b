"""Errors as RFC 9457 problem details."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_api.language.words import Words
from tarot_api.wire.decoding import Rejected
from tarot_api.wire.faults import fault_message
from tarot_rules.core.faults import Fault, Impossible, Malformed

_STATUS_OF_CODE = {
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "body_too_large": 413,
    "unsupported_media_type": 415,
    "internal_error": 500,
    "busy": 503,
}


class ErrorDetail(Struct):
    """One thing that is wrong with a request."""

    pointer: str
    """A JSON pointer into the request; empty for the request as a whole."""
    detail: str
    """The cause, in a sentence."""
    suggestions: list[str]
    """What may have been meant, for a near miss or an ambiguous card."""
    line: int | None
    """The line at fault in a text record, counted from 1."""


class Problem(Struct):
    """An error, as RFC 9457 problem details."""

    type: str
    """Always `about:blank`: `code` tells errors apart."""
    title: str
    """The kind of error, in a few words."""
    status: int
    """The HTTP status."""
    code: str
    """The first error's code, such as `invalid_request` or `card_twice`. More may come."""
    detail: str
    """The first error's cause."""
    errors: list[ErrorDetail]
    """Everything that is wrong, up to 20 errors."""


def problem_of(error: Impossible | Rejected, words: Words) -> Problem:
    errors: Sequence[Impossible] = error.errors if isinstance(error, Rejected) else [error]
    first = errors[0]
    status = _STATUS_OF_CODE.get(first.code, 400 if isinstance(first, Malformed) else 422)
    details = [_detail(each, words) for each in errors]
    return Problem(
        "about:blank", words.say(f"title.{status}"), status, first.code, details[0].detail, details
    )


def _detail(error: Impossible, words: Words) -> ErrorDetail:
    facts = dict(error.facts)
    if isinstance(fault := facts.get("fault"), Fault):
        facts["fault"] = fault_message(fault, words)
    detail = words.say(f"error.{error.reason}", **facts)
    candidates = facts.get("suggestions")
    suggestions = [str(each) for each in candidates] if isinstance(candidates, tuple) else []
    if near := facts.get("near"):
        detail += " " + words.say("error.did_you_mean", text=near)
        suggestions = [str(near)]
    line = facts.get("line")
    return ErrorDetail(error.pointer, detail, suggestions, line if isinstance(line, int) else None)
