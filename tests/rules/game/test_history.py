"""Events, the history of a hand, and going back in it."""

from itertools import pairwise

import pytest

from tarot_rules import Game
from tarot_rules.game.events import EventKind
from tests.support.bots import HOUSE_RULES, as_json, known_hand
from tests.support.marks import TABLES
from tests.support.stacking import cards, play_out, stacked

AT_FIVE = ["T21-T9 T1 EX", "T2 H1-HK", "T3 T4 S2-SK", "T5 D1-DK", "T6-T8 S1 C4-CK"]
TEN_TRUMPS = ["T21-T12 S1-S8", "S9-SK T1-T11 EX", "H1-HK CJ-CK", "D1-DK C7-C10"]


def told(game):
    """What the last action caused: each event's kind, with the fields that it fills."""
    events = as_json(game.history()[-1].events)
    fields = ("kind", "seat", "bid", "card", "cards", "trick_number")
    return [tuple(event[name] for name in fields if event[name] not in (None, [])) for event in events]


def five(contract, dog="C1-C3", hands=AT_FIVE, **more):
    return Game(stacked(hands, dog, contract, **more))


def four(**more):
    return Game(stacked(TEN_TRUMPS, "C1-C6", **more))


KING_IN_DOG = {"dog": "C1 C2 CK", "hands": [*AT_FIVE[:4], "T6-T8 S1 C3-CQ"]}
FIRST_TRICK = cards("T21 T2 T3 T5 T6")
EVENTS = {
    "a bid": (four(bids=["petite"]), [("bid", 0, "petite")]),
    "the last pass": (four(bids=["pass"] * 4), [("bid", 3, "pass"), ("all_passed",)]),
    "a garde turns the dog": (
        four(contract="garde"),
        [("bid", 3, "pass"), ("contract_won", 0, "garde"), ("dog_shown", cards("C1-C6"))],
    ),
    "a garde sans does not": (four(), [("bid", 3, "pass"), ("contract_won", 0, "garde_sans")]),
    "at five the dog waits for the call": (five("garde"), [("bid", 4, "pass"), ("contract_won", 0, "garde")]),
    "the call": (five("garde", called="HK"), [("called", 0, "HK"), ("dog_shown", cards("C1-C3"))]),
    "the called king is in the dog": (
        five("garde", called="CK", **KING_IN_DOG),
        [("called", 0, "CK"), ("dog_shown", cards("C1 C2 CK")), ("partner_revealed", 0, "CK")],
    ),
    "or in a dog that stays hidden": (five("garde_sans", called="CK", **KING_IN_DOG), [("called", 0, "CK")]),
    "a discard shows only its trumps": (
        five("garde", called="HK", discard=["C1", "T9", "C2"], **KING_IN_DOG),
        [("discarded", 0, ["T9"])],
    ),
    "no slam is no event": (four(slam_announced=False), []),
    "a slam": (four(slam_announced=True), [("slam_announced", 0)]),
    "a handful": (
        four(handfuls=[{"seat": 0, "cards": cards("T21-T12")}]),
        [("handful_shown", 0, cards("T12-T21"))],
    ),
    "a handful of which the record has only the size": (
        four(handfuls=[{"seat": 0, "size": "simple"}]),
        [("handful_shown", 0)],
    ),
    "a misère": (
        four(rules={"misere_value": 5}, miseres=[{"seat": 0, "kind": "courts"}]),
        [("misere_declared", 0)],
    ),
    "a trick": (
        five("garde_sans", called="HK", tricks=[{"cards": FIRST_TRICK}]),
        [("card_played", 4, "T6", 1), ("trick_won", 0, "T21", FIRST_TRICK, 1)],
    ),
    "the called king falls": (
        five("garde_sans", called="HK", tricks=[{"cards": FIRST_TRICK}, {"cards": ["T20", "HK"]}]),
        [("card_played", 1, "HK", 2), ("partner_revealed", 1, "HK")],
    ),
}


@pytest.mark.parametrize(("game", "expected"), EVENTS.values(), ids=EVENTS)
def test_an_action_has_its_events(game, expected):
    assert told(game) == expected


def test_the_last_card_ends_a_slam_and_shows_that_the_taker_was_alone():
    end = play_out(five("garde_sans", called="CK", **KING_IN_DOG).record)
    assert [(event.kind, event.seat, event.card) for event in end.history()[-1].events] == [
        ("card_played", 4, "CQ"),
        ("partner_revealed", 0, "CK"),
        ("trick_won", 0, "EX"),
        ("hand_finished", 0, None),
    ]


def test_every_kind_of_event_has_a_case():
    tested_apart = {"hand_finished", "petit_sec"}
    assert {event[0] for _, events in EVENTS.values() for event in events} | tested_apart == set(EventKind)


@TABLES
def test_going_back_one_action_undoes_it(players):
    for house in range(len(HOUSE_RULES)):
        games = known_hand(players, house, house)
        for count, (before, after) in enumerate(pairwise(games[: 3 * players + 4])):
            assert after.at(count).record == before.record


def test_a_handful_known_by_its_size_stays_so_and_its_action_can_be_posted():
    game = four(handfuls=[{"seat": 0, "size": "simple"}], tricks=[{"cards": ["S1"]}])
    assert game.at(6).record["handfuls"] == [{"seat": 0, "cards": None, "size": "simple"}]
    shown = game.at(5).act(game.history()[5].action)
    assert shown.record["handfuls"] == [{"seat": 0, "cards": cards("T12-T21"), "size": "simple"}]
