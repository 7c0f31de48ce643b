"""`audit`, file by file. One that cannot be read stops none of the others."""

from collections.abc import Sequence
from contextlib import ExitStack
from errno import errorcode

import msgspec

from tarot_api.cli.archive import audit_archive
from tarot_api.cli.hands import audited, error_lines
from tarot_api.cli.output import FAULTS, NO_FAULT, UNREADABLE, complain, write
from tarot_api.cli.source import Source, opened
from tarot_api.language.words import Language, Words, words_in
from tarot_api.notation.files import text_of
from tarot_api.notation.mistakes import Unreadable, line_of, mistake
from tarot_api.notation.seats import printable
from tarot_api.operations.opening import open_text
from tarot_api.wire.decoding import Rejected
from tarot_api.wire.problems import problem_of
from tarot_rules.core.faults import Impossible

_REASONS = {FileNotFoundError: "missing", IsADirectoryError: "folder", PermissionError: "forbidden"}


def audit_files(paths: Sequence[str], language: str, as_json: bool, jobs: int) -> int:
    words, statuses = words_in(Language(language)), []
    for index, path in enumerate(paths):
        if len(paths) > 1 and not as_json:
            gap = "\n" if index else ""
            write(f"{gap}== {printable(path)} ==\n")
        with ExitStack() as stack:
            try:
                source = stack.enter_context(opened(path))
                data = None if source.is_archive else source.whole()
            except (OSError, UnicodeError) as error:
                statuses.append(refuse(printable(path), not_opened(error, words), words, as_json))
                continue
            if data is None:
                statuses.append(audit_archive(source, Language(language), as_json, jobs))
            else:
                statuses.append(_audit_one(source, data, words, as_json))
    return max(statuses)


def not_opened(error: Exception, words: Words) -> Impossible:
    if not isinstance(error, OSError):
        return mistake("not_text")
    # The system words its errors in English, so another language gets only their names, such as ELOOP.
    detail = error.strerror if words.catalogue.language is Language.EN else errorcode.get(error.errno or 0)
    cause = words.say(f"command.file.{_REASONS.get(type(error), 'other')}", detail=detail)
    return mistake("as_a_whole", cause=cause)


def _audit_one(source: Source, data: bytes, words: Words, as_json: bool) -> int:
    try:
        request, lines, warnings = open_text(text_of(data), words)
    except (Impossible, Rejected) as error:
        return refuse(source.name, error, words, as_json)
    complain(*(words.phrase("text_warning.shown", place=source.name, text=each.message) for each in warnings))
    try:
        request, result = audited(request, words, as_json)
    except Impossible as error:
        if not lines:
            return refuse(source.name, error, words, as_json)
        unreadable = Unreadable((line_of(error.pointer, lines), error))
        unreadable.names = [printable(name) for name in request.record.names or ()]
        return refuse(source.name, unreadable.rejected(words), words, as_json)
    if as_json:
        write(msgspec.json.encode(result) + b"\n")
    else:
        from tarot_api.cli.report import audit_report  # rich is slow to import

        write(audit_report(request.record, result, words))
    return FAULTS if result.faults else NO_FAULT


def refuse(name: str, error: Impossible | Rejected, words: Words, as_json: bool) -> int:
    problem = problem_of(error, words)
    if as_json:
        write(msgspec.json.encode(problem) + b"\n")
    complain(*error_lines(name, problem))
    return UNREADABLE
