"""Whole hands at a table of stand-ins."""

import pytest

from tarot_rules import Game, Impossible
from tests.support.bots import HOUSE_RULES
from tests.support.marks import TABLES
from tests.support.stacking import stacked


def played_out(game):
    """A suggestion that broke a rule would raise `Refused` here."""
    while game.to_act is not None:
        game = game.act(game.suggest().action)
    return game


@TABLES
def test_he_obeys_every_house_rule_and_never_loses_the_excuse(players):
    more = [{"auction": "until_all_pass", "callable": "any_court"}, {"multipliers": {"petite": 0}}]
    finished = 0
    for house, rules in enumerate(HOUSE_RULES + more):
        for seed in range(4):
            end = played_out(Game.deal(players, seed=f"{house}:{seed}", rules=rules)).view(None)
            if end.phase == "finished":
                finished += 1
                assert "EX" not in end.tricks[-1].cards or end.rules.excuse_last_trick == "kept"
    assert finished >= 12


@pytest.mark.parametrize(
    ("hands", "dog"),
    [
        (["T21-T8 EX SK SQ HK", "S1-SN T1-T6", "H1-HQ T7 CJ-CK", "D1-DK C7-C10"], "C1-C6"),
        (["T21-T10 EX SK SQ", "S1-SN T1-T3", "H1-HK T4", "D1-DK T5", "T6-T9 C4-CK"], "C1-C3"),
    ],
    ids=["alone", "with a partner who has trumps"],
)
def test_he_makes_the_slam_that_he_announces(hands, dog):
    score = played_out(Game(stacked(hands, dog))).score
    assert (score.stakes.slam_announced, score.result.slam_by) == (True, "attack")


def test_a_hand_that_is_over_has_no_suggestion():
    with pytest.raises(Impossible, match="hand_is_over"):
        played_out(Game.deal(4, seed="example")).suggest()
