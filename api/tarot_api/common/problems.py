"""Errors as RFC 9457 problem details."""

from http import HTTPStatus

from msgspec import Struct

from tarot_api.common.faults import fault_message
from tarot_api.common.language.words import Translator, after_colon
from tarot_rules.core.faults import Cause, Fault, Impossible, pointer_to

_MALFORMED = ("invalid_json", "invalid_request", "one_of")  # the codes of input that has the wrong shape
LONGEST_EXCERPT = 80


class HttpError(Exception):
    """A request fails for a reason that has nothing to do with Tarot.

    As in `Impossible`, `reason` is the code, then a dot and the case where a code has several.
    """

    def __init__(self, status: HTTPStatus, reason: str, /, **facts: object) -> None:
        super().__init__(status, reason)
        self.status, self.reason, self.facts = status, reason, facts


class ErrorDetail(Struct):
    """One thing that is wrong with a request."""

    pointer: str
    """A JSON pointer into the request; empty for the request as a whole."""
    detail: str
    """The cause, in a sentence."""
    suggestions: list[str]
    """What may have been meant, for a near miss or an ambiguous card; or the answers to a question."""
    line: int | None
    """The line at fault in a text record, counted from 1."""
    excerpt: str | None
    """The words at fault on that line, such as a card that cannot be read or a column that is unclear."""


class Problem(Struct):
    """An error, as RFC 9457 problem details."""

    type: str
    """Always `about:blank`: `code` tells errors apart."""
    title: str
    """The phrase of the HTTP status, in the request's language."""
    status: int
    """The HTTP status."""
    code: str
    """The first error's code, such as `invalid_request` or `card_twice`. More may come."""
    detail: str
    """The first error's cause."""
    errors: list[ErrorDetail]
    """Everything that is wrong, up to 20 errors."""


def problem_of(error: Impossible, words: Translator) -> Problem:
    status = HTTPStatus.BAD_REQUEST if error.code in _MALFORMED else HTTPStatus.UNPROCESSABLE_ENTITY
    words = words.naming(error.names)
    return _problem(status, error.code, [_detail(cause, words) for cause in error.causes], words)


def http_problem(error: HttpError, words: Translator) -> Problem:
    cause = words.say(f"error.{error.reason}", **error.facts)
    code = error.reason.partition(".")[0]
    return _problem(
        error.status, code, [ErrorDetail("", cause, suggestions=[], line=None, excerpt=None)], words
    )


def _problem(status: HTTPStatus, code: str, errors: list[ErrorDetail], words: Translator) -> Problem:
    return Problem(
        type="about:blank",
        title=words.say(f"title.{status.value}"),
        status=status.value,
        code=code,
        detail=errors[0].detail,
        errors=errors,
    )


def _detail(cause: Cause, words: Translator) -> ErrorDetail:
    facts = {**cause.facts, "line": cause.line}
    candidates = facts.get("suggestions")
    suggestions = [str(each) for each in candidates] if isinstance(candidates, tuple) else []
    excerpt = None
    if isinstance(fault := facts.get("fault"), Fault):
        facts["fault"] = fault_message(fault, words)
    if cause.because:
        told = _detail(cause.because, words)
        facts["cause"], suggestions = after_colon(told.detail, words.names), told.suggestions
        excerpt = told.excerpt
    detail = words.say(f"error.{cause.reason}", **facts)
    if near := facts.get("near"):
        detail += " " + words.say("error.did_you_mean", text=near)
        suggestions = [str(near)]
    line = None if cause.code in _MALFORMED else cause.line  # only a text record has lines to point at
    quoted = cause.because.facts.get("text") if line and cause.because else None
    excerpt = quoted[:LONGEST_EXCERPT] if isinstance(quoted, str) else excerpt
    return ErrorDetail(pointer_to(cause.path), detail, suggestions, line, excerpt)
