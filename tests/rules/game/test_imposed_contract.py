"""A deal with no auction: its taker and contract are stated, as on a duplicate board."""

import random

import pytest

from tarot_rules import Game, Impossible, Refused
from tests.support.bots import known_hand, steps
from tests.support.marks import TABLES
from tests.support.rulings import audited, why_no_game
from tests.support.stacking import GAME


@pytest.mark.parametrize(
    ("players", "contract", "phase"),
    [(3, "petite", "discard"), (4, "garde", "discard"), (4, "garde_sans", "slam"), (5, "garde", "call")],
)
def test_the_deal_starts_with_the_takers_first_step(players, contract, phase):
    game = Game.deal(players, seed="example", taker=2, contract=contract)
    seen = game.view(None)
    assert (seen.phase, seen.to_act, seen.taker, seen.contract, seen.bids) == (phase, 2, 2, contract, ())
    assert bool(seen.dog) == (phase == "discard")
    assert game.record["hands"] == Game.deal(players, seed="example").record["hands"]
    assert game.history() == []


def test_nobody_may_bid():
    with pytest.raises(Refused) as refusal:
        Game.deal(4, seed="example", taker=2, contract="garde").act(2, bid="garde_sans")
    assert [fault.code for fault in refusal.value.faults] == ["wrong_phase"]


@TABLES
def test_a_hand_goes_as_it_would_after_the_same_contract_was_bid(players):
    for seed in range(4):
        games = known_hand(players, seed, 2)
        end = games[-1].view(None)
        stated = {"bids": None, "taker": end.taker, "contract": end.contract}
        imposed = Game(games[-1].record | stated)
        assert imposed.score == end.score
        assert imposed.history() == games[-1].history()[len(end.bids) :]
        assert audited(imposed.record).verdict == "clean"


@TABLES
def test_each_step_can_be_stored_and_gone_back_to(players):
    games = list(steps(Game.deal(players, seed="example", taker=0, contract="garde"), random.Random(0)))
    for count, game in enumerate(games[:12]):
        assert Game(game.record) == game
        assert games[-1].at(count).record == game.record


def test_a_petit_sec_annuls_it_unless_the_house_plays_on():
    board = {"players": 5, "seed": "52", "taker": 0, "contract": "garde"}
    annulled = Game.deal(**board)
    assert annulled.view(None).annulment == "petit_sec"
    assert annulled.at(0).record == annulled.record
    assert Game.deal(**board, rules={"petit_sec": "plays_on"}).phase == "call"


@pytest.mark.parametrize(
    ("given", "code", "pointer"),
    [
        ({"taker": 0}, "one_of", "/contract"),
        ({"contract": "garde"}, "one_of", "/taker"),
        ({"taker": 4, "contract": "garde"}, "no_such_seat", "/taker"),
        ({"taker": 0, "contract": "pousse"}, "not_in_rule_set", "/contract"),
    ],
)
def test_a_deal_that_cannot_be_made_names_the_field(given, code, pointer):
    with pytest.raises(Impossible) as error:
        Game.deal(4, **given)
    assert (error.value.code, error.value.pointer) == (code, pointer)


@pytest.mark.parametrize(
    ("stated", "code", "pointer"),
    [
        ({"taker": 0}, "missing_field", "/record/contract"),
        ({"contract": "garde"}, "missing_field", "/record/taker"),
        ({"taker": 0, "contract": "pousse"}, "not_in_rule_set", "/record/contract"),
        ({"taker": 0, "contract": "garde", "bids": ["garde"]}, "missing_field", "/record/bids"),
        (
            {"taker": 0, "contract": "garde", "tricks": [{"cards": ["T21"]}]},
            "missing_field",
            "/record/discard",
        ),
    ],
)
def test_a_record_that_cannot_be_played_names_the_field(stated, code, pointer):
    error = why_no_game(GAME | {"bids": []} | stated)
    assert (error.code, error.pointer) == (code, pointer)
