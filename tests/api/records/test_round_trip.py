"""JSON to text to JSON loses nothing, in either language and layout."""

import csv
import random
from itertools import product

import msgspec
import pytest

from tarot_api.common.language.words import Language, words_in
from tarot_api.records.reading import read_text
from tarot_api.records.writing import TextLayout, write_text
from tarot_rules.core.cards import DECK
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record
from tests.api.records.helpers import BY_SEAT, IN_ORDER, RECORD
from tests.support.bots import HOUSE_RULES, as_json, finished_record

FORMS = list(product(Language, TextLayout))
ODD_NAMES = [
    *["Zoé", "zoe", "Zoe\u0301", "Ann", "Ann", "Ann Lee", "de Ann", "O'Neil", "J. R.", "Nord", "Sud", "李"],
    *["Roy, J.", "a;b", "a|b", "a\tb", 'Bob "le fou"', '"', "'", "'x", "a:b", "(x)", " x ", "a  b", " "],
    *["0", "4", "21", "1.0", "Seat 0", "Seat 1", "place 2", "Petit", "HK", "R♥", "none", "néant", "?", "-"],
    *["Pli", "Points", "Lead", "Card 1", "Taker", "announced", "tricks", "#", "*", "x" * 40, "\x1b" * 40],
    *["=1+1", "+1", "-1", "@SUM(A1)", "a,=1+1", 'a;"=1', "\r=1", "[red]x", "\x1b[2J", "\u202ex", "a\nb"],
    *["\\u{41}", "\\", "a\u00a0b", "\ufeff", "\0", "\x85", "👩\u200d🔧"],
]
RULES = [
    {"preset": "fft-2025"},
    {"preset": "classic", "edition": "2025"},
    *HOUSE_RULES,
    {},
    {"multipliers": {}, "slam_values": {}},
    {"partner_call": False, "dealing": "threes"},
    {"auction": "until_all_pass", "callable": "any_court", "margin_step": 10, "half_point": "dropped"},
    {"contract_values": {"petite": 20, "garde_sans": 0}},
    {"contract_values": {}},
]


def any_names(players, rng):
    if rng.random() < 0.25:
        return ["".join(rng.choices("a1 ,;\"':=\\|#.-é", k=rng.randint(1, 5))) for _ in range(players)]
    start = rng.randrange(len(ODD_NAMES))  # neighbours in the list are alike, and so more likely to clash
    return rng.choices((ODD_NAMES * 2)[start : start + 6], k=players)


def any_record(rng):
    """Any mixture of fields, with no regard for the rules: most of these are full of faults."""
    players = rng.randint(3, 5)

    def maybe(value):
        return value if rng.random() < 0.5 else None

    def seat():
        return rng.randrange(players)

    def cards(*counts):
        return rng.choices(DECK, k=rng.choice(counts or (0, 1, 2, 6, 15, 18)))

    def some(make):
        return maybe([make() for _ in range(rng.choice([0, 1, 3]))])

    def handful():
        size = rng.choice(["simple", "double", "triple"])
        return {"seat": seat(), **rng.choice([{"size": size, "cards": maybe(cards())}, {"cards": cards()}])}

    tricks, number = [], 0
    for _ in range(rng.choice([0, 1, 2, 5])):
        step = rng.choice([1, 1, 1, 3])
        number += step
        leader = seat() if rng.random() < (0.9 if step > 1 or number == 1 else 0.3) else None
        stated = number if step > 1 else maybe(number)
        tricks.append({"cards": cards(players), "trick_number": stated, "leader": leader})
    if tricks:
        tricks[-1]["cards"] = cards(*range(players + 1))
    record = {
        "names": any_names(players, rng) if rng.random() < 0.8 else None,
        "rules": rng.choice(RULES),
        "dealer": maybe(seat()),
        "hands": maybe([maybe(cards()) for _ in range(players)]),
        "remaining": maybe([maybe(cards()) for _ in range(players)]),
        "revealed": maybe([maybe(cards()) for _ in range(players)]),
        "dog": maybe(cards()),
        "discard": maybe(cards(0, 3, 6)),
        "called": maybe(rng.choice(DECK)),
        "slam_announced": rng.choice([None, False, True]),
        "handfuls": some(handful),
        "miseres": some(lambda: {"seat": seat(), "kind": rng.choice(["trumps", "courts"])}),
        "tricks": tricks or maybe([]),
        "bids": some(lambda: rng.choice(["pass", "petite", "pousse", "garde", "garde_sans", "garde_contre"])),
    }
    if "auction" in (record["rules"] or {}):  # seat by seat, then the one who was outbid
        record["bids"] = maybe(["petite", "garde", *["pass"] * (players - 2), "garde_sans", "pass"])
    record["players"] = maybe(players) if record["hands"] or record["remaining"] else players
    if not record["bids"]:
        record |= {"taker": maybe(seat()), "contract": maybe(rng.choice(["petite", "garde", "garde_sans"]))}
        has_call = players == 5 and record["rules"] in (None, {})
        record["partner"] = maybe(seat() if has_call else record["taker"])
    return msgspec.convert(record, Record)


@pytest.mark.parametrize(("language", "layout"), FORMS)
def test_any_record(language, layout):
    rng, written = random.Random(f"{language}:{layout}"), 0
    for _ in range(200):
        record = any_record(rng)
        try:
            text = write_text(record, layout, words_in(language))
        except Impossible as error:
            assert layout is TextLayout.BY_SEAT
            assert error.reason.endswith("_by_seat")
            continue
        assert read_text(text).record == record, text
        written += 1
    assert written > 120


@pytest.mark.parametrize("players", [3, 4, 5])
def test_hands_as_played(players):
    for seed, rules in enumerate(HOUSE_RULES):
        record = msgspec.convert(as_json(finished_record(players, seed, rules)), Record)
        for language, layout in FORMS:
            reading = read_text(write_text(record, layout, words_in(language)))
            assert (reading.record, reading.doubts) == (record, [])


@pytest.mark.parametrize("leader", [None, 0, 1, 3])
def test_a_player_who_has_run_out_of_cards_is_passed_over(leader):
    tricks = [
        {"trick_number": 17, "leader": 1, "cards": ["T21", "T2", "T3", "T4"]},
        {"leader": leader, "cards": ["S1", "S2", "S3"]},
    ]
    record = msgspec.convert({"players": 4, "hands": [None, DECK[:17], None, None], "tricks": tricks}, Record)
    for language, layout in FORMS:
        assert read_text(write_text(record, layout, words_in(language))).record == record


def test_the_text_is_what_a_person_would_write():
    record = msgspec.convert(RECORD, Record)
    assert write_text(record, TextLayout.IN_ORDER, words_in(Language.EN)) == IN_ORDER
    table = write_text(record, TextLayout.BY_SEAT, words_in(Language.FR))
    assert table == "Joueurs;Anne;Benoît;Chloé;Denis\n" + BY_SEAT.replace("Garde", "garde")


@pytest.mark.parametrize(("language", "layout"), FORMS)
def test_names_stay_text(language, layout):
    for name in ODD_NAMES:
        data = {"players": 3, "names": [name, "b", name + "c"[: 40 - len(name)]], "taker": 0, "dealer": 2}
        record = msgspec.convert({**data, "tricks": [{"cards": ["S1"]}]}, Record)
        lines = write_text(record, layout, words_in(language)).split("\n")
        assert all(line.isprintable() for line in lines)
        for separator in ",;\t":  # a spreadsheet may well split on the wrong one
            cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
            assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
