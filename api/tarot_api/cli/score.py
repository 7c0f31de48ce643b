"""`score`: the flags as the API's request. The API checks them, and its errors name the flag."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tarot_api.cli.output import FAULTS, NO_FAULT, add_output_options, add_rule_options, write
from tarot_api.cli.refusals import refuse_flags
from tarot_api.cli.report import score_report
from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Language, words_in
from tarot_api.questions.scores import ScoreRequest, score_hand
from tarot_api.records.cards import cards_in, whole_number
from tarot_api.records.headers import misere_kind_in
from tarot_api.records.house_rules import RuleOptions
from tarot_api.records.seats import Seats, printable, stated_seats
from tarot_rules.core.faults import Impossible


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", required=True, help="3, 4 or 5; or their names in playing order, with commas")
    add(
        "--contract", required=True, help="petite, garde, garde_sans, garde_contre, or pousse as a house rule"
    )
    add("--taker", required=True, metavar="SEAT", help="a name, or a seat counted from 0")
    add("--partner", metavar="SEAT", help="needed at five: the taker again if he was alone")
    add("--points", help="the card points of the counted side, such as 49 or 40.5")
    add("--oudlers", metavar="N", help="how many oudlers the counted side has")
    add("--cards", nargs="+", metavar="CARD", help="its pile, in place of --points and --oudlers")
    add("--counted", metavar="SIDE", help="whose count that is: attack (by default) or defence")
    add("--handful", action="append", metavar="SIZE", help="simple, double or triple; once for each handful")
    add("--petit-au-bout", metavar="SIDE", help="the side that won the Petit in the last trick")
    add("--slam-announced", action="store_true", help="the taker announced a slam")
    add("--slam-by", metavar="SIDE", help="the side that won every trick")
    add(
        "--misere",
        action="append",
        metavar="SEAT:KIND",
        help="a misère of trumps or of courts; once for each",
    )
    add("--claimed", nargs="+", metavar="SCORE", help="what the table wrote, by seat, to check it")
    add_rule_options(parser)
    add_output_options(parser)
    parser.epilog = "Exit status: 0 scored, 1 the claimed scores are wrong, 2 the hand cannot be scored."


def run(args: Namespace) -> int:
    words = words_in(Language(args.lang))
    try:
        with _field("players"):
            seats = stated_seats([printable(args.players)])
        words = words.naming(seats.names and [printable(name) for name in seats.names])
        score = score_hand(Reader(ScoreRequest).from_data(_request(args, seats)), words)
    except Impossible as error:
        return refuse_flags(error, words, args.json)
    write(msgspec.json.encode(score) + b"\n" if args.json else score_report(score, words))
    return FAULTS if score.faults else NO_FAULT


@contextmanager
def _field(*path: str) -> Iterator[None]:
    """Point an error of the text format's readers at a field of the request."""
    try:
        yield
    except Impossible as error:
        raise Impossible(error.reason, path, **error.facts) from None


def _request(args: Namespace, seats: Seats) -> object:
    readers: dict[str, tuple[Any, Callable[[Any], object]]] = {
        "taker": (args.taker, lambda text: _seat(text, seats)),
        "partner": (args.partner, lambda text: _seat(text, seats)),
        "points": (args.points, _number),
        "oudlers": (args.oudlers, _number),
        "cards": (args.cards, lambda texts: [card.value for card in cards_in(texts)]),
        "miseres": (args.misere, lambda texts: [_misere(text, seats) for text in texts]),
        "claimed_scores": (args.claimed, _amounts),
    }
    request = {
        "players": seats.players,
        "contract": args.contract,
        "counted": args.counted,
        "handfuls": args.handful,
        "petit_au_bout": args.petit_au_bout,
        "slam_announced": args.slam_announced,
        "slam_by": args.slam_by,
    }
    for name, (given, read) in readers.items():
        if given is not None:
            with _field(name):
                request[name] = read(given)
    request["rules"] = rules_from_flags(args.rules, args.rule or [])
    return request


def rules_from_flags(preset: str | None, pairs: list[str]) -> object:
    options = RuleOptions()
    if preset is not None:
        with _field("rules", "preset"):
            options.set("preset", preset)
    with _field("rules"):
        for pair in pairs:
            option, equals, value = pair.partition("=")
            if not equals:
                raise Impossible("invalid_flag.pair", (), text=pair, example="rounding=10")
            options.set(option, value)
    return msgspec.json.decode(msgspec.json.encode(options.rules()))


def _seat(text: str, seats: Seats) -> int:
    number = whole_number(text)
    return seats.of(text) if number is None or seats.find(text) is not None else number


def _number(text: str) -> float:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{1,2})?", text):
        raise Impossible("invalid_flag.number", (), text=text)
    return float(text.replace(",", "."))


def _amounts(texts: list[str]) -> list[float]:
    return [_number(word) for text in texts for word in text.replace(",", " ").split()]


def _misere(text: str, seats: Seats) -> dict[str, object]:
    seat, colon, kind = text.rpartition(":")
    if not colon:
        raise Impossible("invalid_flag.pair", (), text=text, example="2:trumps")
    return {"seat": _seat(seat.strip(), seats), "kind": misere_kind_in(kind).value}
