"""`tournament`: a room seated, ranked or cut, as tables for the wall or as CSV."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from tarot_api.cli.output import FAULTS, NO_FAULT, add_output_options, between, complain, give_up, write
from tarot_api.cli.refusals import not_opened, refuse
from tarot_api.cli.source import opened
from tarot_api.cli.tournament_file import Stored, as_saved, document_of, holds_results, save, stored_in
from tarot_api.cli.tournament_tables import plan_report, safe, score_notices, score_report
from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.files.text import tabs_of
from tarot_api.records.seats import printable, written_name
from tarot_api.tournaments.lists import read_list
from tarot_api.tournaments.next import NextSession
from tarot_api.tournaments.plan import describe_plan
from tarot_api.tournaments.score import describe_scoreboard
from tarot_api.tournaments.tables import as_csv, seating_grid, standings_csv
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament.document import MOST_DEALS, MOST_ENTRANTS, MOST_ROUNDS, Movement, OddTables
from tarot_rules.tournament.next_session import next_session
from tarot_rules.tournament.plan import plan_tournament
from tarot_rules.tournament.score import score_tournament

_OF_A_LIST = (
    "format",
    "rounds",
    "deals",
    "movement",
    "odd_tables",
    "seed",
)  # each is a field of the document
_ACTIONS_OF = {"save": ("plan", "next"), "keep": ("next",)} | dict.fromkeys(
    ("from_round", *_OF_A_LIST), ("plan",)
)
_CSV = "utf-8-sig"  # without the mark of UTF-8, a spreadsheet misreads accents


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "action",
        choices=("plan", "score", "next"),
        help="print the seating, the standings, or the next session",
    )
    add(
        "file",
        metavar="FILE",
        help="the tournament's JSON document, or a list of players; - for standard input",
    )
    add("--save", metavar="FILE", help="with plan or next: write the document there, with its schedule")
    add(
        "--from-round",
        type=between(1, MOST_ROUNDS),
        metavar="N",
        help="with plan: seat again from that round",
    )
    add(
        "--keep",
        type=between(2, MOST_ENTRANTS),
        metavar="N",
        help="with next: how many go on; all by default",
    )
    add("--csv", action="store_true", help="print the seating or the standings for a spreadsheet")
    add_output_options(parser)
    add = parser.add_argument_group("to plan from a list of players").add_argument
    add("--format", choices=[each.value for each in Format], help="what is played; a list needs it")
    add("--rounds", type=between(1, MOST_ROUNDS), metavar="N", help="how many rounds")
    add("--deals", type=between(1, MOST_DEALS), metavar="N", help="the deals or boards of each round")
    add("--movement", choices=[each.value for each in Movement], help="how the room is seated")
    add("--odd-tables", choices=[each.value for each in OddTables], help="for those who are left over")
    add("--seed", type=printable, help="any text, which draws the starting places")
    parser.epilog = "Exit status: 0 no fault, 1 a result is wrong, 2 the file could not be read or saved."


def run(args: Namespace) -> int:
    words = words_in(Language(args.lang))
    if misuse := _misuse(args):
        return give_up(misuse)
    try:
        return (_score if args.action == "score" else _plan)(_read(args, words), args, words)
    except Impossible as error:
        return refuse(printable(args.file), error, words, args.json)


def _misuse(args: Namespace) -> str | None:
    if args.csv and args.json:
        return "give --csv or --json, not both"
    for option, actions in _ACTIONS_OF.items():
        flag = "--" + option.replace("_", "-")
        if getattr(args, option) is not None and args.action not in actions:
            return f"{flag} goes with {' or '.join(actions)}"
        if getattr(args, option) is not None and option in _OF_A_LIST and not args.format:
            return f"{flag} goes with a list of players, and --format; a document has a field of that name"
    if args.save and (args.format or args.action == "next"):  # these make a new document
        target, source = Path(args.save), Path(args.file)
        if holds_results(target) or (target.is_file() and source.is_file() and target.samefile(source)):
            return f"saving would wipe out what {printable(args.save)} holds; give --save another name"
    return None


def _read(args: Namespace, words: Translator) -> Stored:
    try:
        with opened(args.file) as source:
            tabs = tabs_of(source.whole())
    except (OSError, UnicodeError) as error:
        raise not_opened(error, words) from None
    is_json = tabs[0].text.lstrip().startswith("{")
    if is_json == bool(args.format):
        raise Impossible("invalid_request.not_a_list" if is_json else "invalid_request.not_a_document", ())
    if is_json:
        return stored_in(tabs[0].text)
    entrants, doubts = read_list(tabs)
    complain(*(safe(doubt.worded(words).message) for doubt in doubts))
    stated = {field: getattr(args, field) for field in _OF_A_LIST}
    return Stored(document_of(stated | {"entrants": entrants}))


def _plan(stored: Stored, args: Namespace, words: Translator) -> int:
    is_next = args.action == "next"
    plan = (
        next_session(stored.tournament, args.keep)
        if is_next
        else plan_tournament(stored.tournament, args.from_round)
    )
    described = describe_plan(plan, words)
    answer = NextSession(described.tournament, described.warnings) if is_next else described
    if args.save:
        try:
            save(as_saved(plan.tournament, answer if stored.is_an_answer else None), Path(args.save))
        except OSError as error:
            return give_up(f"{printable(args.save)} is not saved, and is left as it was: {error.strerror}")
    if args.csv:
        complain(*(safe(warning.message) for warning in described.warnings))
        write(as_csv(seating_grid(plan.document, written_name, words), words).encode(_CSV))
    else:
        write(
            msgspec.json.encode(answer) + b"\n" if args.json else plan_report(described, plan.document, words)
        )
    return NO_FAULT


def _score(stored: Stored, args: Namespace, words: Translator) -> int:
    tournament = stored.tournament
    scored = score_tournament(tournament)
    score = describe_scoreboard(scored, tournament, words)
    if args.csv:
        complain(*score_notices(score, words))
        write(standings_csv(scored, tournament, words).encode(_CSV))
    else:
        write(
            msgspec.json.encode(score) + b"\n"
            if args.json
            else score_report(score, scored, tournament, words)
        )
    return FAULTS if score.faults else NO_FAULT
