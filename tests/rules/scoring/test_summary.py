import random

import msgspec
import pytest

from tarot_rules.scoring.summary import summary_of
from tests.rules.scoring.hands import score
from tests.support import book
from tests.support.stacking import cards

HOUSE_RULES = {
    "federation": {},
    "no call": {"partner_call": False},
    "flat values": {"contract_values": {"petite": 0, "garde": 40}},
    "margin by fives": {"margin_step": 5},
    "half point dropped": {"half_point": "dropped"},
    "other values": {"base": 10, "handful_values": [10, 25, 45], "slam_values": {"missed": 75}},
    "halves, rounded": {"partner_share": "half", "rounding": 5},
    "all at once": {
        "contract_values": {"garde": 25},
        "margin_step": 10,
        "half_point": "dropped",
        "rounding": 10,
    },
}
under_each_rule_set = pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)


def random_hands(rules):
    rng = random.Random(2)
    for _ in range(300):
        players = rng.choice([3, 4, 5])
        yield {
            "players": players,
            "rules": rules,
            "contract": rng.choice(list(book.MULTIPLIERS)),
            "taker": rng.randrange(players),
            "partner": rng.randrange(5) if players == 5 and rules.get("partner_call", True) else None,
            "points": rng.randrange(28, 156) / 2,
            "oudlers": rng.choice([1, 2]),
            "handfuls": rng.choice([[], [], ["simple"], ["double"], ["triple"]]),
            "petit_au_bout": rng.choice([None, "attack", "defence"]),
            "slam_announced": rng.random() < 0.1,
        }


@under_each_rule_set
def test_the_unit_is_the_books_and_the_seats_sum_to_zero(rules):
    for hand in random_hands(rules):
        facts = [hand[name] for name in ("contract", "points", "oudlers", "petit_au_bout")]
        unit = book.unit(*facts, announced=hand["slam_announced"], handfuls=hand["handfuls"], rules=rules)
        found = score(**hand)
        assert (found.unit, sum(line.amount for line in found.lines), sum(found.scores)) == (unit, unit, 0)


@under_each_rule_set
def test_a_scores_own_summary_gives_it_again(rules):
    for hand in random_hands(rules):
        found = score(**hand)
        assert score(players=hand["players"], rules=rules, **msgspec.to_builtins(summary_of(found))) == found


def test_either_side_may_be_counted():
    for hand in random_hands({}):
        other = {"points": 91 - hand["points"], "oudlers": 3 - hand["oudlers"], "counted": "defence"}
        assert score(**hand | other) == score(**hand)


PILES = {
    "two tricks and the discard": ("S1-S10 H1-H4", 7, False, []),
    "the Excuse still owes its half point": ("S1-S10 EX", 9, True, []),
    "the half point is still owed to the pile": ("S1-S9", 5, True, []),
    "two cards too many": ("S1-S10 H1 H2", 6, False, ["odd_pile"]),
    "an odd count at four": ("S1-S10 H1", 5.5, False, ["half_point", "odd_pile"]),
    "the discard alone": ("S1-S6", 3, False, []),
    "less than the discard": ("S1 S2", 1, False, ["odd_pile", "too_few_points"]),
}


@pytest.mark.parametrize(("pile", "points", "exchange_made", "doubts"), PILES.values(), ids=PILES)
def test_a_pile_gets_its_half_point_or_a_warning(pile, points, exchange_made, doubts):
    found = score(cards=cards(pile))
    assert (found.result.half_points / 2, "excuse_exchange" in found.inferred) == (points, exchange_made)
    assert [warning.code for warning in found.warnings] == doubts


LOW_COUNTS = {
    "the defence has nothing": ({"points": 91, "oudlers": 3}, "attack", []),
    "the defence has the Excuse alone": ({"points": 87, "oudlers": 2}, "attack", []),
    "the slam is stated": ({"points": 87, "oudlers": 2, "slam_by": "attack"}, "attack", []),
    "the poorest trick": ({"points": 89, "oudlers": 3}, None, []),
    "the poorest trick and the Excuse": ({"points": 85, "oudlers": 2}, None, []),
    "the poorest trick at three": ({"players": 3, "points": 89.5, "oudlers": 3}, None, []),
    "the poorest trick and discard at five": (
        {"players": 5, "partner": 1, "points": 4, "oudlers": 0},
        None,
        [],
    ),
    "a hidden dog and no trick": ({"contract": "garde_contre", "points": 87, "oudlers": 3}, "attack", []),
    "a poor discard and no trick": ({"points": 4, "oudlers": 0}, "defence", []),
    "a rich discard and no trick": ({"cards": cards("SQ HQ DQ CQ SN S2")}, "defence", []),
    "less than the hidden dog": (
        {"contract": "garde_contre", "points": 91, "oudlers": 3},
        "attack",
        ["too_few_points"],
    ),
    "too little for a trick, too many oudlers for none": (
        {"points": 82, "oudlers": 1},
        None,
        ["too_few_points"],
    ),
}


@pytest.mark.parametrize(("hand", "slam_by", "warnings"), LOW_COUNTS.values(), ids=LOW_COUNTS)
def test_a_count_that_leaves_a_side_no_trick_is_a_slam(hand, slam_by, warnings):
    found = score(**hand)
    assert (found.result.slam_by, [warning.code for warning in found.warnings]) == (slam_by, warnings)


def test_an_announced_slam_that_the_count_proves_is_made():
    assert score(points=91, oudlers=3, slam_announced=True).scores == (1680, -560, -560, -560)


def test_petit_au_bout_goes_with_the_petit_in_either_sides_pile():
    ours = cards("S1-S9 T1")
    theirs = [card for card in book.DECK if card not in ours]
    hand = {"petit_au_bout": "attack"}
    assert score(**hand, cards=ours) == score(**hand, cards=theirs, counted="defence")


SLAMMED = {
    "a forced trump in the discard": ("garde", "S1-S5 T2", "defence", 3),
    "the discard and the Excuse": ("garde", "S1-S6 EX", "defence", 7),
    "a king and an oudler in the taker's dog": ("garde_sans", "S1-S4 SK T1", "defence", 11),
    "the defence's dog and the Excuse": ("garde_contre", "S1-S5 SK EX", "attack", 80),
}


@pytest.mark.parametrize(("contract", "pile", "slam_by", "points"), SLAMMED.values(), ids=SLAMMED)
def test_a_slammed_side_keeps_its_discard_or_dog_and_the_excuse(contract, pile, slam_by, points):
    hand = {"contract": contract, "slam_by": slam_by}
    slammed = "attack" if slam_by == "defence" else "defence"
    others = [card for card in book.DECK if card not in cards(pile)]
    assert score(**hand, cards=cards(pile), counted=slammed).result.half_points == 2 * points
    assert score(**hand, cards=others, counted=slam_by).result.half_points == 2 * points


def test_the_smallest_units_keep_their_sign():
    hand = {"players": 5, "contract": "petite", "partner": 1, "oudlers": 2}
    rules = {"base": 0, "partner_share": "half"}
    assert score(**hand, points=42, rules=rules).scores == (2, 1, -1, -1, -1)
    assert score(**hand, points=40, rules=rules).scores == (-2, -1, 1, 1, 1)
