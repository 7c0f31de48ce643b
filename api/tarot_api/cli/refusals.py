"""An input that a command cannot take, told on standard error."""

import shlex
from errno import errorcode

import msgspec

from tarot_api.cli.output import UNREADABLE, complain, write
from tarot_api.common.language.words import Language, Translator
from tarot_api.common.problems import ErrorDetail, Problem, problem_of
from tarot_api.files.mistakes import mistake
from tarot_api.records.seats import printable
from tarot_rules.core.faults import FieldPath, Impossible

_REASONS = {FileNotFoundError: "missing", IsADirectoryError: "folder", PermissionError: "forbidden"}
_FLAG_OF_FIELD = {
    "handfuls": "handful",
    "miseres": "misere",
    "claimed_scores": "claimed",
    "rules": "rule",
    "names": "players",
    "columns": "column",
}


def refuse(name: str, error: Impossible, words: Translator, as_json: bool) -> int:
    """Say what is wrong with a file, and give the exit status."""
    problem = _problem(error, words, as_json)
    for cause, told, line in zip(error.causes, problem.errors, error_lines(name, problem), strict=True):
        if cause.code == "unreadable_record" and cause.path != ("text",):
            line = f"{name}: {told.detail} {words.say('command.answer', flags=_answers(cause.path, told))}"
        complain(line)
    return UNREADABLE


def refuse_flags(error: Impossible, words: Translator, as_json: bool) -> int:
    """Say what is wrong with each flag, and give the exit status."""
    for cause, told in zip(error.causes, _problem(error, words, as_json).errors, strict=True):
        complain(f"tarot-arbiter: {_flag(cause.path)}: {told.detail}")
    return UNREADABLE


def _problem(error: Impossible, words: Translator, as_json: bool) -> Problem:
    problem = problem_of(error, words)
    if as_json:
        write(msgspec.json.encode(problem) + b"\n")
    return problem


def _flag(path: FieldPath) -> str:
    field = str(path[0])
    name = "rules" if path == ("rules", "preset") else _FLAG_OF_FIELD.get(field, field)
    return "--" + name.replace("_", "-")


def _answers(path: FieldPath, told: ErrorDetail) -> str:
    """The flags that settle a question of the reader."""
    flag = _flag(path)
    if path == ("running_totals",):
        return f"{flag}, --no-{flag[2:]}"
    before = f"{told.excerpt}=" if path == ("columns",) else ""
    return ", ".join(f"{flag} {shlex.quote(printable(before + each))}" for each in told.suggestions) or flag


def error_lines(place: str, problem: Problem) -> list[str]:
    """The errors as compilers give them: the place, then the JSON pointer if there is one, then the cause."""
    lines = []
    for error in problem.errors:
        pointer = "" if error.pointer in ("", "/text") else f"{printable(error.pointer)}: "
        lines.append(f"{place}: {pointer}{error.detail}")
    return lines


def not_opened(error: Exception, words: Translator) -> Impossible:
    if not isinstance(error, OSError):
        return mistake("not_text")
    # The system words its errors in English, so another language gets only their names, such as ELOOP.
    detail = error.strerror if words.catalogue.language is Language.EN else errorcode.get(error.errno or 0)
    cause = words.say(f"command.file.{_REASONS.get(type(error), 'other')}", detail=detail)
    return mistake("as_a_whole", cause=cause)
