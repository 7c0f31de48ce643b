"""Best play against the plain search, which has no partitions and no dominance.

A proof that is used too widely shows only in endings longer than the naive search can play.
"""

import pytest

from tarot_rules.core.cards import cards_in
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.goals import Measure
from tarot_rules.solver.points import PointsSearch
from tests.support.endings import position_of, whole_ending
from tests.support.marks import thorough

# Players, tricks and seed of endings that a slightly wrong pruning gets wrong.
RARE_ENDINGS = {
    "a card that wins by its rank matters": (3, 6, 101),
    "the ranks of the attack's sure tricks matter": (3, 6, 115),
    "the ranks of the defence's sure tricks matter": (3, 6, 179),
    "the duty to overtrump could forbid a card": (4, 5, 624),
    "the duty to overtrump could allow a card": (5, 4, 309),
    "neighbours must stay neighbours": (3, 6, 946),
    "the best card on the table parts neighbours": (4, 5, 146),
    "neighbouring courts differ in points": (3, 6, 129),
    "dominance needs the trick's side to be settled": (3, 5, 219),
    "a proof of success loses the courts that are gone": (4, 5, 107),
    "a proof of failure gains the courts that are new": (3, 5, 125),
    "a proof needs the same oudlers": (3, 4, 634),
}


def check_each_card(players, tricks, seed):
    position = position_of(whole_ending(players, tricks, seed)["record"])
    best_play, plain = BestPlay(position, Budget()), PointsSearch(position, Budget())
    for card in cards_in(position.legal):
        after = position.after(card)
        value = best_play.value(after, guess=0)
        assert plain.reaches(after, value) and not plain.reaches(after, value + 1), (seed, card)
        assert best_play.can_make(after) == (plain.bound(after, 1, Measure.CONTRACT) == 1), (seed, card)


@pytest.mark.parametrize(
    ("players", "tricks", "count"),
    [(3, 5, 40), (4, 4, 30), (5, 4, 15), thorough(3, 7, 15), thorough(4, 6, 8)],
)
def test_each_card_has_the_value_that_the_plain_search_gives_it(players, tricks, count):
    for seed in range(count):
        check_each_card(players, tricks, seed)


@pytest.mark.parametrize("ending", RARE_ENDINGS.values(), ids=RARE_ENDINGS)
def test_the_endings_that_catch_a_wrong_pruning(ending):
    check_each_card(*ending)
