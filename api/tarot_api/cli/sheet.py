"""`sheet`: a file read, scored and reported."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from tarot_api.cli.output import FAULTS, NO_FAULT, add_output_options, add_rule_options, complain, write
from tarot_api.cli.refusals import not_opened, refuse, refuse_flags
from tarot_api.cli.report import sheet_report
from tarot_api.cli.score import rules_from_flags
from tarot_api.cli.source import opened
from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.files.mistakes import Doubt
from tarot_api.files.rows import cells_of, filled
from tarot_api.files.text import tabs_of
from tarot_api.records.house_rules import overridden
from tarot_api.records.seats import printable
from tarot_api.sheets.layout import ParseSheetRequest, SheetLayout, SheetReading, stated_columns
from tarot_api.sheets.reading import read_sheet
from tarot_api.sheets.score import SheetRequest, score_sheet
from tarot_api.sheets.vocabulary import Role
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import rule_set


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="CSV, text, a workbook or a JSON request; - for standard input")
    add("--players", metavar="NAMES", help="their names, with commas; needed for a sheet of hands alone")
    add("--layout", metavar="LAYOUT", help=f"{' or '.join(SheetLayout)}; by default the headings tell")
    add("--running-totals", action=BooleanOptionalAction, help="whether each figure is a total so far")
    add("--column", action="append", metavar="COLUMN=ROLE", help="what a column is, as in Pour=counted")
    add("--tab", metavar="NAME", help="the tab of a workbook to read")
    add_rule_options(parser)
    add_output_options(parser)
    parser.epilog = "Exit status: 0 no fault, 1 faults, 2 the sheet could not be read."


def run(args: Namespace) -> int:
    words, path = words_in(Language(args.lang)), printable(args.file)
    try:
        flags = _flags(args)
    except Impossible as error:
        return refuse_flags(error, words, args.json)
    try:
        with opened(args.file) as source:
            data = source.whole()
    except (OSError, UnicodeError) as error:
        return refuse(path, not_opened(error, words), words, args.json)
    places: Sequence[int | str] = ()
    doubts: Sequence[Doubt] = ()
    try:
        tabs = tabs_of(data)
        if tabs[0].text.lstrip().startswith("{"):
            sheet, reading = _from_json(tabs[0].text, flags), None
        else:
            sheet, reading, places, doubts = read_sheet(tabs, flags)
        if sheet.names and not args.json:  # JSON has escapes of its own
            sheet = replace(sheet, names=tuple(map(printable, sheet.names)))
        answer = score_sheet(sheet, words)
    except Impossible as error:
        return refuse(path, error, words, args.json)

    for doubt in doubts:
        complain(words.phrase("text_warning.shown", place=path, text=doubt.worded(words).message))
    if reading and not args.json:
        write(_in_words(reading, words) + "\n")
    write(msgspec.json.encode(answer) + b"\n" if args.json else sheet_report(answer, places, words))
    return FAULTS if answer.faults or any(row.faults for row in answer.rows) else NO_FAULT


def _flags(args: Namespace) -> ParseSheetRequest:
    """The request that the flags make, still without its text."""
    names = None if args.players is None else filled(cells_of(printable(args.players)))
    rules = rules_from_flags(args.rules, args.rule or []) if args.rules is not None or args.rule else None
    options = {"layout": args.layout, "running_totals": args.running_totals, "tab": args.tab}
    options["columns"] = args.column and stated_columns(args.column, "=")
    flags = Reader(ParseSheetRequest).from_data({"text": "", "names": names, "rules": rules, **options})
    rule_set(flags.rules)  # an unknown preset is the flag's error, and not the file's
    return flags


def _from_json(text: str, flags: ParseSheetRequest) -> SheetRequest:
    sheet = Reader(SheetRequest).from_json(text.encode())
    return replace(sheet, names=flags.names or sheet.names, rules=overridden(sheet.rules, flags.rules))


def _in_words(reading: SheetReading, words: Translator) -> str:
    said = [words.say(f"command.sheet.{reading.layout}")]
    if reading.running_totals:
        said.append(words.say("command.sheet.as_running_totals"))
    if reading.tab is not None:
        said.append(words.say("command.sheet.tab", text=reading.tab))
    if unread := filled(column.heading for column in reading.columns if column.role == Role.PASSED_OVER):
        said.append(words.say("command.sheet.passed_over", text=", ".join(map(words.quoted, unread))))
    return " ".join(said)
