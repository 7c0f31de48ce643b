"""`audit`: files of one hand each, and archives."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

import msgspec

from tarot_api.cli.archive import audit_archive, audited
from tarot_api.cli.output import FAULTS, NO_FAULT, add_output_options, between, complain, write
from tarot_api.cli.refusals import not_opened, refuse
from tarot_api.cli.source import Source, opened
from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.files.mistakes import on_their_lines
from tarot_api.files.text import text_of
from tarot_api.records.hand_input import open_text
from tarot_api.records.seats import printable
from tarot_rules.core.faults import Impossible

_ARCHIVES = (".jsonl", ".ndjson")
_MOST_JOBS = 61  # the limit of a process pool on Windows


def add_arguments(parser: ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a hand, or an archive with one on each line; - for standard input",
    )
    parser.add_argument("--archive", action="store_true", help="read JSON Lines, whatever the file's name")
    add_output_options(parser)
    parser.add_argument(
        "--jobs",
        type=between(1, _MOST_JOBS),
        default=min(cores, _MOST_JOBS),
        metavar="N",
        help="how many processes audit an archive; one for each core by default",
    )
    parser.epilog = "Exit status: 0 no fault, 1 faults, 2 something could not be read."


def run(args: Namespace) -> int:
    """Audit each file. One that cannot be read stops none of the others."""
    paths, as_json, language = args.files, args.json, Language(args.lang)
    words, statuses = words_in(language), []
    for index, path in enumerate(paths):
        if len(paths) > 1 and not as_json:
            gap = "\n" if index else ""
            write(f"{gap}== {printable(path)} ==\n")
        with ExitStack() as stack:
            try:
                source = stack.enter_context(opened(path))
                is_archive = args.archive or path.lower().endswith(_ARCHIVES)
                data = None if is_archive else source.whole()
            except (OSError, UnicodeError) as error:
                statuses.append(refuse(printable(path), not_opened(error, words), words, as_json))
                continue
            if data is None:
                statuses.append(audit_archive(source, language, as_json, args.jobs))
            else:
                statuses.append(_audit_one(source, data, words, as_json))
    return max(statuses)


def _audit_one(source: Source, data: bytes, words: Translator, as_json: bool) -> int:
    try:
        request, lines, warnings = open_text(text_of(data), words)
    except Impossible as error:
        return refuse(source.name, error, words, as_json)
    complain(*(words.phrase("text_warning.shown", place=source.name, text=each.message) for each in warnings))
    try:
        request, result = audited(request, words, as_json)
    except Impossible as error:
        names = [printable(name) for name in request.record.names or ()]
        return refuse(source.name, on_their_lines(error, lines, names) if lines else error, words, as_json)
    if as_json:
        write(msgspec.json.encode(result) + b"\n")
    else:
        from tarot_api.cli.report import audit_report  # rich is slow to import

        write(audit_report(request.record, result, words))
    return FAULTS if result.faults else NO_FAULT
