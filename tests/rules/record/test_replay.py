"""A game and an audit go through the same steps, so they agree."""

import copy
import random

from tarot_rules import Card, Game, Impossible
from tarot_rules.core.cards import set_of
from tarot_rules.record import check
from tests.support import book
from tests.support.bots import known_hand
from tests.support.marks import TABLES as EACH_TABLE
from tests.support.rulings import audited, each, spelled_out, why_no_game
from tests.support.stacking import FIVE, GAME, HANDS, cards, stacked

ALL_PASSED = GAME | {"bids": ["pass"] * 4}
FAULTY = {
    "a bid too low": GAME | {"bids": ["garde", "petite"]},
    "a wrong call": FIVE | {"called": "HQ"},
    "the called suit led": FIVE | {"called": "SK", "tricks": [{"cards": ["S1"]}]},
    "a second handful": GAME | {"handfuls": [{"seat": 0, "size": "simple"}] * 2},
    "a short handful": GAME | {"handfuls": [{"seat": 0, "size": "double", "cards": cards("T5-T14")}]},
    "a handful with a card that he lacks": GAME | {"handfuls": [{"seat": 0, "cards": cards("T4-T13")}]},
    "a handful that his hand cannot make": GAME
    | {"handfuls": [{"seat": 3, "size": "simple"}], "tricks": [{"cards": cards("T21 S1 H1")}]},
    "the same misère twice": GAME | {"miseres": [{"seat": 0, "kind": "courts"}] * 2},
    "a false misère": GAME | {"miseres": [{"seat": 0, "kind": "trumps"}]},
    "a lead out of turn": GAME | {"tricks": [{"leader": 1, "cards": ["S1"]}]},
    "a discard and a slam after all passed": ALL_PASSED | {"discard": cards("C1-C6"), "slam_announced": True},
    "a slam after all passed": ALL_PASSED | {"slam_announced": True},
    "a card after all passed": ALL_PASSED | {"tricks": [{"cards": ["T21"]}]},
}


@each("record", FAULTY)
def test_a_game_refuses_a_record_for_the_fault_that_the_audit_finds(record):
    (fault,), error = audited(record).faults, why_no_game(record)
    assert (error.code, error.pointer) == ("record_has_fault", fault.pointer)
    assert spelled_out(error.facts["fault"]) == spelled_out(fault)


FIRST_CARD = {"tricks": [{"cards": ["T21"]}]}
SKIPPED = {
    "tricks without bids": (GAME | FIRST_CARD | {"bids": None}, "/record/bids"),
    "tricks after half an auction": (GAME | FIRST_CARD | {"bids": ["garde_sans"]}, "/record/bids"),
    "tricks without a call": (FIVE | FIRST_CARD, "/record/called"),
    "a discard without a call": (FIVE | {"discard": cards("C1-C3")}, "/record/called"),
    "tricks without a discard": (stacked(HANDS, "C1-C6", "garde") | FIRST_CARD, "/record/discard"),
    "a slam without a discard": (stacked(HANDS, "C1-C6", "garde", slam_announced=True), "/record/discard"),
    "a misère without the cards before it": (
        GAME | {"miseres": [{"seat": 2, "kind": "trumps"}]},
        "/record/tricks",
    ),
}


@each("record, pointer", SKIPPED)
def test_a_record_that_skips_a_step_lacks_a_field_for_a_game(record, pointer):
    error = why_no_game(record)
    assert (error.code, error.pointer) == ("missing_field", pointer)


def test_a_faulty_call_bars_no_lead():
    assert set_of([Card.S1]) & audited(FIVE | {"called": "SK"}).state.barred
    assert not audited(FIVE | {"called": "S5"}).state.barred


def spoiled(record, rng):
    """The record with one thing changed at random, which may or may not be a fault."""
    record = copy.deepcopy(record)
    players, card, trick = record["players"], rng.choice(book.DECK), rng.choice(record["tricks"])
    seat = rng.randrange(players)
    match rng.choice(
        ["bid", "passes", "call", "discard", "slam", "handful", "misère", "leader", "card", "swap"]
    ):
        case "bid":
            record["bids"][rng.randrange(players)] = rng.choice(["pass", "petite", "pousse", "garde_contre"])
        case "passes":
            record |= {"bids": ["pass"] * players, "tricks": rng.choice([[], record["tricks"]])}
        case "call":
            record["called"] = card
        case "discard":
            record["discard"] = [card, *(record["discard"] or [])[1:]]
        case "slam":
            record["slam_announced"] = not record["slam_announced"]
        case "handful":
            record["handfuls"].append({"seat": seat, "cards": rng.sample(record["hands"][seat], 10)})
        case "misère":
            record["miseres"].append({"seat": seat, "kind": rng.choice(["trumps", "courts"])})
        case "leader":
            trick["leader"] = seat
        case "card":
            trick["cards"][seat] = card
        case "swap":
            other = rng.choice(record["tricks"])
            here, there = (seat - trick["leader"]) % players, (seat - other["leader"]) % players
            trick["cards"][here], other["cards"][there] = other["cards"][there], trick["cards"][here]
    return record


def written_twice(record):
    played = [card for trick in record["tricks"] for card in trick["cards"]]
    took_the_dog = not {"garde_sans", "garde_contre"} & set(record["bids"])
    gone = [*played, *record["discard"]] if took_the_dog and record["discard"] else played
    return next((card for card in played if gone.count(card) > 1), None)


@EACH_TABLE
def test_whatever_a_game_refuses_as_a_fault_the_audit_reports(players):
    rng, refused = random.Random(players), set()
    for attempt in range(300):
        record = spoiled(known_hand(players, attempt % 10, attempt % 5)[-1].record, rng)
        try:
            Game(record)
        except Impossible as error:
            if error.code == "record_has_fault":
                fault, found = error.facts["fault"], audited(record).faults
                if twice := written_twice(record):  # the audit names that card, and trusts neither copy
                    assert twice in [each.card for each in found]
                else:
                    assert (fault.code, fault.pointer) in [(each.code, each.pointer) for each in found]
                refused.add(fault.code)
        else:
            assert audited(record).faults == []
    assert len(refused) >= 10


@EACH_TABLE
def test_a_game_and_an_audit_check_every_card(players, monkeypatch):
    record, checked = known_hand(players, 0)[-1].record, []
    monkeypatch.setattr(check, "check_card", lambda card, *_: checked.append(card))
    Game(record)
    audited(record)
    assert checked == [card for trick in record["tricks"] for card in trick["cards"]] * 2


@EACH_TABLE
def test_an_action_leaves_the_game_before_it_unchanged(players):
    for game in known_hand(players, 1, 2)[::5]:
        assert game == Game(game.record)
