"""`sheet`: a file read, scored and reported."""

from argparse import Namespace

import msgspec
from msgspec.structs import replace

from tarot_api.cli.audit_files import not_opened, refuse
from tarot_api.cli.output import FAULTS, NO_FAULT, UNREADABLE, complain, write
from tarot_api.cli.score_flags import rules_from_flags
from tarot_api.cli.sheet_report import sheet_report
from tarot_api.cli.source import opened
from tarot_api.language.words import Language, Words, words_in
from tarot_api.notation.files import text_of
from tarot_api.notation.rows import cells_of, filled
from tarot_api.notation.seats import printable
from tarot_api.notation.sheets.reading import ReadSheet, overridden
from tarot_api.operations.scoring import score_sheet
from tarot_api.operations.sheets import ParseSheetRequest, open_sheet
from tarot_api.wire.decoding import Reader, Rejected
from tarot_api.wire.problems import problem_of
from tarot_api.wire.sheets import SheetRequest
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import rule_set


def check_sheet(args: Namespace) -> int:
    words, path = words_in(Language(args.lang)), printable(args.file)
    try:
        flags = _flags(args)
    except (Impossible, Rejected) as error:
        return _refuse_flags(error, words, args.json)
    try:
        with opened(args.file) as source:
            data = source.whole()
    except (OSError, UnicodeError) as error:
        return refuse(path, not_opened(error, words), words, args.json)
    try:
        sheet, places, doubts = _read(replace(flags, text=text_of(data)), words)
        if sheet.names and not args.json:  # JSON has escapes of its own
            sheet = replace(sheet, names=tuple(map(printable, sheet.names)))
        answer = score_sheet(sheet, words)
    except (Impossible, Rejected) as error:
        return refuse(path, error, words, args.json)

    for doubt in doubts:
        complain(words.phrase("text_warning.shown", place=path, text=doubt.worded(words).message))
    write(msgspec.json.encode(answer) + b"\n" if args.json else sheet_report(answer, places, words))
    return FAULTS if answer.faults or any(row.faults for row in answer.rows) else NO_FAULT


def _flags(args: Namespace) -> ParseSheetRequest:
    """The request that the flags make, still without its text."""
    names = None if args.players is None else filled(cells_of(printable(args.players)))
    rules = rules_from_flags(args.rules, args.rule or []) if args.rules is not None or args.rule else None
    flags = Reader(ParseSheetRequest).from_data({"text": "", "names": names, "rules": rules})
    rule_set(flags.rules)  # an unknown preset is the flag's error, and not the file's
    return flags


def _refuse_flags(error: Impossible | Rejected, words: Words, as_json: bool) -> int:
    problem = problem_of(error, words)
    if as_json:
        write(msgspec.json.encode(problem) + b"\n")
    for each in problem.errors:
        of_rules = "--rules" if each.pointer == "/rules/preset" else "--rule"
        complain(
            f"tarot-arbiter: {'--players' if each.pointer.startswith('/names') else of_rules}: {each.detail}"
        )
    return UNREADABLE


def _read(request: ParseSheetRequest, words: Words) -> ReadSheet:
    if not request.text.lstrip().startswith("{"):
        return open_sheet(request, words)
    sheet = Reader(SheetRequest).from_json(request.text.encode())
    sheet = replace(sheet, names=request.names or sheet.names, rules=overridden(sheet.rules, request.rules))
    return ReadSheet(sheet, places=(), doubts=())
