import pytest

from tarot_rules.scoring.figures import check_figures_alone
from tarot_rules.scoring.slips import check_claimed_scores
from tests.rules.scoring.hands import rules_of, score

HAND = {"contract": "garde_sans", "points": 49, "oudlers": 2}  # (25 + 8) x 4 = 132
BONUSES = {"handfuls": ["double"], "petit_au_bout": "attack"}  # 132 + 30 + 40 = 202
SLAM = {"points": 87, "slam_by": "attack"}  # (25 + 46) x 4 + 200 = 484
MISERE = {"rules": {"misere_value": 10}, "miseres": [{"seat": 1, "kind": "trumps"}]}
FIVE = BONUSES | {"players": 5, "partner": 1}


def at_four(unit):
    return [3 * unit, -unit, -unit, -unit]


SLIPS = {
    "a handful to the losers": (BONUSES, at_four(142), ["handful_wrong_side"]),
    "two slips, one figure": (BONUSES, at_four(172), ["petit_au_bout_not_multiplied", "handful_forgotten"]),
    "petit au bout to the other side": (BONUSES, at_four(122), ["petit_au_bout_wrong_side"]),
    "a handful times four": (BONUSES, at_four(292), ["handful_multiplied"]),
    "no petit au bout": (BONUSES, at_four(162), ["petit_au_bout_forgotten"]),
    "both handfuls left out": (
        {"players": 5, "partner": 0, "handfuls": ["simple", "double"]},
        [528, *[-132] * 4],
        ["handful_forgotten"],
    ),
    "no 25": ({}, at_four(32), ["base_forgotten"]),
    "no flat value": ({"rules": {"contract_values": {"garde_sans": 80}}}, at_four(32), ["base_forgotten"]),
    "the 25 once": (BONUSES, at_four(127), ["contract_not_multiplied"]),
    "the margin once": (BONUSES, at_four(178), ["margin_not_multiplied"]),
    "a point more": (BONUSES, at_four(206), ["half_point"]),
    "a point less": (BONUSES, at_four(198), ["half_point"]),
    "the half point not given to the winner": ({"points": 49.5}, at_four(132), ["half_point"]),
    "the half point given to the loser": ({"points": 40.5}, at_four(100), ["half_point"]),
    "the target of three oudlers": (BONUSES, at_four(222), ["wrong_target"]),
    "a garde's multiplier": (BONUSES, at_four(116), ["wrong_multiplier"]),
    "a multiplier of no contract": ({}, at_four(99), ["wrong_multiplier"]),
    "a triple handful for a double": (BONUSES, at_four(212), ["handful_wrong_tier"]),
    "every sign": (BONUSES, at_four(-202), ["signs_reversed"]),
    "no slam": (SLAM, at_four(284), ["slam_forgotten"]),
    "a slam times four": (SLAM, at_four(1084), ["slam_multiplied"]),
    "a slam taken as announced": (SLAM, at_four(684), ["slam_announcement"]),
    "a missed slam paid to the attack": ({"slam_announced": True}, at_four(332), ["slam_wrong_sign"]),
    "not rounded": (
        {"rules": {"rounding": 10}},
        at_four(132),
        ["rounding_forgotten", "house_rules_forgotten"],
    ),
    "rounded up": (
        {"rules": {"rounding": 5}, "points": 48},
        at_four(125),
        ["rounded_wrong_way", "half_point"],
    ),
    "the margin rounded down": ({"rules": {"margin_step": 5}}, at_four(120), ["rounded_wrong_way"]),
    "a slip, then rounded": (BONUSES | {"rules": {"rounding": 10}}, at_four(140), ["handful_wrong_side"]),
    "the federation's base": ({"rules": {"base": 15}}, at_four(132), ["house_rules_forgotten"]),
    "no misère": (MISERE, at_four(132), ["misere_forgotten", "house_rules_forgotten"]),
    "the declarer pays his misère": (MISERE, [406, -162, -122, -122], ["misere_backwards"]),
    "a misère times four": (MISERE, [356, -12, -172, -172], ["misere_multiplied"]),
    "three shares at three": ({"players": 3}, [396, -132, -132], ["three_shares_at_three"]),
    "a slip at five": (FIVE, [284, 142, -142, -142, -142], ["handful_wrong_side"]),
    "the taker keeps the partner's bonus": (FIVE, [434, 172, -202, -202, -202], ["partner_without_bonus"]),
    "nobody gets the partner's bonuses": (FIVE, [404, 132, -202, -202, -202], ["partner_without_bonus"]),
    "the wrong columns": ({}, [-132, 396, -132, -132], ["wrong_seats"]),
    "a digit too many": ({}, [396, -132, -1332, -132], ["digit_too_many"]),
    "a minus left out": ({}, [396, -132, 132, -132], ["wrong_sign"]),
    "no cause but the sum": ({}, [396, -132, -132, -130], ["not_zero_sum"]),
    "nothing like it": ({}, at_four(1), []),
    "nothing written": ({}, at_four(0), []),
    "two points more are no half point": ({}, at_four(140), []),
    "a point and a half less is none either": ({"points": 49.5}, at_four(128), []),
}


@pytest.mark.parametrize(("more", "claimed", "slips"), SLIPS.values(), ids=SLIPS)
def test_a_cause_is_named_only_when_it_gives_the_figures_written(more, claimed, slips):
    (fault,) = check_claimed_scores(claimed, score(**HAND | more))
    assert list(fault.facts["slips"]) == slips


def test_only_the_wrong_figures_are_named():
    (fault,) = check_claimed_scores([396, -132, -123, -132], score(**HAND))
    assert [(wrong.seat, wrong.written, wrong.right) for wrong in fault.facts["wrong"]] == [(2, -123, -132)]
    assert check_claimed_scores(at_four(132), score(**HAND)) == []


FIGURES = {
    "a defender's": ([-76, -76, 228, -760], 3),
    "the taker's": ([-76, -76, 218, -76], 2),
    "the partner's": ([100, 55, -50, -50, -50], 1),
    "with two sitting out": ([0, 60, -30, 0, -31], 4),
    "a figure left out, or a taker's wrong at three": ([198, -66, -66, 0], None),
    "two are wrong": ([-76, -70, 228, -71], None),
    "a series of many hands": ([120, -40, 35, -115, 60, -60, 10, 20, -27], None),
}


@pytest.mark.parametrize(("figures", "seat"), FIGURES.values(), ids=FIGURES)
def test_figures_alone_name_a_seat_when_only_his_can_be_the_wrong_one(figures, seat):
    (fault,) = check_figures_alone(figures, rules_of({}))
    assert (fault.code, fault.seat, fault.facts["sum"]) == ("not_zero_sum", seat, sum(figures))
