"""One hand's audit, and its errors, in a form that is safe to print."""

from msgspec.structs import replace

from tarot_api.language.words import Words
from tarot_api.notation.seats import printable
from tarot_api.operations.disputes import AuditRequest, AuditResult, audit_game
from tarot_api.wire.problems import Problem


def audited(request: AuditRequest, words: Words, as_json: bool) -> tuple[AuditRequest, AuditResult]:
    """The request as it was audited, and the answer. JSON has escapes of its own, so its names stay."""
    names = request.record.names
    if names and not as_json and not all(map(str.isprintable, names)):
        request = replace(request, record=replace(request.record, names=tuple(map(printable, names))))
    return request, audit_game(request, words)


def error_lines(place: str, problem: Problem) -> list[str]:
    """In the form that compilers use: the place, then the JSON pointer if there is one, then the cause."""
    lines = []
    for error in problem.errors:
        pointer = "" if error.pointer in ("", "/text") else f"{printable(error.pointer)}: "
        lines.append(f"{place}: {pointer}{error.detail}")
    return lines
