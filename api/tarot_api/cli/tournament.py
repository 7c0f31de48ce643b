"""`tournament`: a document seated or ranked, as tables for the wall or as CSV."""

import csv
import io
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import msgspec

from tarot_api.cli.output import FAULTS, NO_FAULT, add_output_options, complain, give_up, write
from tarot_api.cli.refusals import not_opened, refuse
from tarot_api.cli.source import opened
from tarot_api.cli.tournament_tables import (
    Grid,
    plan_report,
    safe,
    score_notices,
    score_report,
    seating_grid,
    standings_grid,
)
from tarot_api.common.decoding import Reader, parse_json
from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.files.text import text_of
from tarot_api.records.seats import printable, written_name
from tarot_api.tournaments.plan import plan_tournament
from tarot_api.tournaments.request import TournamentRequest
from tarot_api.tournaments.score import score_tournament
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament.document import Tournament


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", choices=("plan", "score"), help="print the seating, or the standings")
    add("file", metavar="FILE", help="the tournament's JSON document; - for standard input")
    add("--save", metavar="FILE", help="with plan: write the document there, with its schedule")
    add("--csv", action="store_true", help="print the seating or the standings for a spreadsheet")
    add_output_options(parser)
    parser.epilog = "Exit status: 0 no fault, 1 a result is wrong, 2 the document could not be read."


def run(args: Namespace) -> int:
    words, path = words_in(Language(args.lang)), printable(args.file)
    if args.csv and args.json:
        return give_up("give --csv or --json, not both")
    if args.save and args.action != "plan":
        return give_up("--save goes with plan")
    try:
        return (_plan if args.action == "plan" else _score)(_request_in(args.file, words), args, words)
    except Impossible as error:
        return refuse(path, error, words, args.json)


def _request_in(file: str, words: Translator) -> TournamentRequest:
    """The file is the document, or holds it as `tournament`, as a request and a plan both do."""
    try:
        with opened(file) as source:
            found = parse_json(text_of(source.whole()).encode())
    except (OSError, UnicodeError) as error:
        raise not_opened(error, words) from None
    document = found.get("tournament", found) if isinstance(found, dict) else found
    return Reader(TournamentRequest).from_data({"tournament": document})


def _plan(request: TournamentRequest, args: Namespace, words: Translator) -> int:
    plan = plan_tournament(request, words)
    if args.save:
        Path(args.save).write_text(_for_editing(plan.tournament), encoding="utf-8")
    if args.csv:
        complain(*(safe(warning.message) for warning in plan.warnings))
        write(_as_csv(seating_grid(plan.tournament, written_name, words), words))
    else:
        write(msgspec.json.encode(plan) + b"\n" if args.json else plan_report(plan, words))
    return NO_FAULT


def _score(request: TournamentRequest, args: Namespace, words: Translator) -> int:
    score = score_tournament(request, words)
    if args.csv:
        complain(*score_notices(score, words))
        write(_as_csv(standings_grid(score, request.tournament, written_name, words), words))
    else:
        write(
            msgspec.json.encode(score) + b"\n"
            if args.json
            else score_report(score, request.tournament, words)
        )
    return FAULTS if score.faults else NO_FAULT


def _as_csv(grid: Grid, words: Translator) -> bytes:
    """With the mark of UTF-8, without which a spreadsheet misreads accents. French has a decimal comma."""
    text = io.StringIO()
    rows = [[words.phrase(f"tournament.column.{name}", n=n) for name, n in grid.columns], *grid.rows]
    csv.writer(text, delimiter=";" if words.catalogue.language is Language.FR else ",").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _for_editing(tournament: Tournament) -> str:
    """JSON with no nulls but those of empty seats, and with a line for each entrant, table and result."""

    def on_one_line(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    def as_field(value: object) -> str:
        if not (isinstance(value, tuple) and value):
            return on_one_line(value)
        return "[\n    " + ",\n    ".join(map(on_one_line, value)) + "\n  ]"

    fields = _without_nulls(msgspec.to_builtins(tournament))
    return "{\n" + ",\n".join(f'  "{name}": {as_field(value)}' for name, value in fields.items()) + "\n}\n"


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return tuple(map(_without_nulls, value)) if isinstance(value, tuple | list) else value
