"""The flags of `score` as the API's request. The API checks them, and its errors name the flag."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tarot_api.cli.output import FAULTS, NO_FAULT, UNREADABLE, complain, write
from tarot_api.cli.report import score_report
from tarot_api.language.words import Language, words_in
from tarot_api.notation.headers import misere_kind_in
from tarot_api.notation.house_rules import Options
from tarot_api.notation.notation import cards_in, whole_number
from tarot_api.notation.seats import Seats, printable, stated_seats
from tarot_api.operations.scoring import ScoreRequest, score_hand
from tarot_api.wire.decoding import Reader, Rejected
from tarot_api.wire.problems import problem_of
from tarot_rules.core.faults import Impossible

_FLAG_OF_FIELD = {"handfuls": "handful", "miseres": "misere", "claimed_scores": "claimed", "rules": "rule"}


def score_from_flags(args: Namespace) -> int:
    words = words_in(Language(args.lang))
    try:
        with _field("players"):
            seats = stated_seats([printable(args.players)])
        words = words.naming(seats.names and [printable(name) for name in seats.names])
        score = score_hand(Reader(ScoreRequest).from_data(_request(args, seats)), words)
    except (Impossible, Rejected) as error:
        problem = problem_of(error, words)
        if args.json:
            write(msgspec.json.encode(problem) + b"\n")
        complain(*(f"tarot-arbiter: {_flag(each.pointer)}: {each.detail}" for each in problem.errors))
        return UNREADABLE
    write(msgspec.json.encode(score) + b"\n" if args.json else score_report(score, words))
    return FAULTS if score.faults else NO_FAULT


def _flag(pointer: str) -> str:
    field = pointer.split("/")[1]
    return (
        "--rules" if pointer == "/rules/preset" else f"--{_FLAG_OF_FIELD.get(field, field)}".replace("_", "-")
    )


@contextmanager
def _field(name: str) -> Iterator[None]:
    """Points an error of the text format's readers at a field of the request."""
    try:
        yield
    except (Impossible, Rejected) as error:
        cause = error.errors[0] if isinstance(error, Rejected) else error
        cause.pointer = f"/{name}"
        raise cause from None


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
    options = Options()
    if preset is not None:
        with _field("rules/preset"):
            options.set("preset", preset)
    with _field("rules"):
        for pair in pairs:
            option, equals, value = pair.partition("=")
            if not equals:
                raise Impossible("invalid_flag.pair", "", text=pair, example="rounding=10")
            options.set(option, value)
    return msgspec.json.decode(msgspec.json.encode(options.rules()))


def _seat(text: str, seats: Seats) -> int:
    number = whole_number(text)
    return seats.of(text) if number is None or seats.find(text) is not None else number


def _number(text: str) -> float:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{1,2})?", text):
        raise Impossible("invalid_flag.number", "", text=text)
    return float(text.replace(",", "."))


def _amounts(texts: list[str]) -> list[float]:
    return [_number(word) for text in texts for word in text.replace(",", " ").split()]


def _misere(text: str, seats: Seats) -> dict[str, object]:
    seat, colon, kind = text.rpartition(":")
    if not colon:
        raise Impossible("invalid_flag.pair", "", text=text, example="2:trumps")
    return {"seat": _seat(seat.strip(), seats), "kind": misere_kind_in(kind).value}
