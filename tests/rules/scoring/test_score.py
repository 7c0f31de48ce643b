import random

import pytest

from tests.support import book
from tests.support.asking import ask
from tests.support.bots import HOUSE_RULES
from tests.support.stacking import cards


def summaries(count):
    rng = random.Random(2)
    for _ in range(count):
        players = rng.choice([3, 4, 5])
        yield {
            "players": players,
            "contract": rng.choice(list(book.MULTIPLIERS)),
            "taker": rng.randrange(players),
            "partner": rng.randrange(5) if players == 5 else None,
            "points": rng.randrange(28, 156) / 2,
            "oudlers": rng.choice([1, 2]),
            "handfuls": rng.choice([[], [], ["simple"], ["double"], ["triple"]]),
            "petit_au_bout": rng.choice([None, "attack", "defence"]),
            "slam_announced": rng.random() < 0.1,
        }


SCORING_RULES = {
    "federation": {},
    "flat values": {"contract_values": {"petite": 0, "garde": 40}},
    "margin by fives": {"margin_step": 5},
    "half point dropped": {"half_point": "dropped"},
    "all at once": {
        "contract_values": {"garde": 25},
        "margin_step": 10,
        "half_point": "dropped",
        "rounding": 10,
    },
}


@pytest.mark.parametrize("rules", SCORING_RULES.values(), ids=SCORING_RULES)
def test_the_unit_is_the_books(rules):
    for hand in summaries(300):
        facts = [hand[name] for name in ("contract", "points", "oudlers", "petit_au_bout")]
        unit = book.unit(*facts, None, hand["slam_announced"], hand["handfuls"], rules)
        assert ask("hands/score", **hand, rules=rules)["unit"] == unit


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_scores_sum_to_zero_and_lines_to_the_unit(rules):
    for hand in summaries(300):
        alone = {"partner": None} if rules == {"preset": "classic"} else {}
        score = ask("hands/score", **hand | alone, rules=rules)
        assert sum(score["scores"]) == 0
        assert sum(line["amount"] for line in score["lines"]) == score["unit"]
        assert ask("hands/score", **hand | alone, rules=score["rules"]) == score
        assert ask("hands/score", players=hand["players"], **score["summary"], rules=rules) == score


def test_either_side_may_be_counted():
    for hand in summaries(200):
        other = {"points": 91 - hand["points"], "oudlers": 3 - hand["oudlers"], "counted": "defence"}
        assert ask("hands/score", **hand | other) == ask("hands/score", **hand)


# Garde sans made by 8: 100 + 32, a double handful 30, petit au bout 40. The unit is 202.
HAND = {"players": 4, "contract": "garde_sans", "taker": 0, "points": 49, "oudlers": 2}
BONUSES = {"handfuls": ["double"], "petit_au_bout": "attack"}
SLAM = {"points": 87, "slam_by": "attack"}  # 100 + 184 + 200


@pytest.mark.parametrize(
    ("more", "unit", "cause"),
    [
        (BONUSES, 142, "the handful was paid to the wrong side"),
        (BONUSES, 172, "petit au bout was not multiplied; or a handful was left out"),
        (BONUSES, 122, "petit au bout was paid to the wrong side"),
        (BONUSES, 292, "the handful was multiplied"),
        (BONUSES, 162, "petit au bout was left out"),
        (BONUSES, 127, "the contract's base was not multiplied"),
        (BONUSES, 178, "the margin was not multiplied"),
        (BONUSES, 206, "the Excuse's half point"),
        (BONUSES, 198, "the Excuse's half point"),
        ({"points": 49.5}, 132, "the Excuse's half point"),
        ({"points": 48.5}, 136, "the Excuse's half point"),
        ({"points": 40.5}, 100, "the Excuse's half point"),
        ({"points": 41.5}, 100, "the Excuse's half point"),
        (BONUSES, 222, "the wrong target"),
        (BONUSES, 116, "another contract's multiplier"),
        (BONUSES, 212, "the handful was counted at the wrong tier"),
        (BONUSES, -202, "the signs were reversed"),
        (SLAM, 284, "the slam was left out"),
        (SLAM, 1084, "the slam was multiplied"),
        (SLAM, 684, "the slam's announcement"),
        ({"slam_announced": True}, 132, "the slam was left out; or the slam's announcement"),
        ({"rules": {"rounding": 10}}, 132, "the unit was not rounded"),
        ({**BONUSES, "rules": {"rounding": 10}}, 140, "the handful was paid to the wrong side"),
        ({"rules": {"misere_value": 10}, "miseres": [{"seat": 1, "kind": "trumps"}]}, 132, "the misère"),
    ],
)
def test_a_wrong_score_gets_its_likely_cause(more, unit, cause):
    (fault,) = ask("hands/score", **HAND | more, claimed_scores=[3 * unit, -unit, -unit, -unit])["faults"]
    assert cause in fault["message"].partition("Likely cause: ")[2]


@pytest.mark.parametrize(
    ("claimed", "cause"),
    [
        ([-132, 396, -132, -132], "the right figures were written under the wrong seats."),
        ([396, -132, -132, -130], "the row does not sum to zero."),
        ([3, -1, -1, -1], ""),
        ([0, 0, 0, 0], ""),
        ([3 * 140, -140, -140, -140], ""),  # two points more are no half point
        ([3 * 124, -124, -124, -124], ""),
    ],
)
def test_no_cause_is_invented(claimed, cause):
    (fault,) = ask("hands/score", **HAND, claimed_scores=claimed)["faults"]
    assert fault["message"].partition("Likely cause: ")[2] == cause


def test_a_slip_is_found_at_five_and_a_point_and_a_half_is_none():
    five = HAND | BONUSES | {"players": 5, "partner": 1}
    (fault,) = ask("hands/score", **five, claimed_scores=[284, 142, -142, -142, -142])["faults"]
    assert "the handful was paid to the wrong side" in fault["message"]
    two = five | {"handfuls": ["triple", "simple"]}  # 232; the first taken for a double one gives 222
    (fault,) = ask("hands/score", **two, claimed_scores=[444, 222, -222, -222, -222])["faults"]
    assert "the handful was counted at the wrong tier" in fault["message"]
    (fault,) = ask("hands/score", **HAND | {"points": 49.5}, claimed_scores=[384, -128, -128, -128])["faults"]
    assert "Likely cause" not in fault["message"]


@pytest.mark.parametrize(
    ("contract", "pile", "points", "warnings"),
    [
        ("garde", "S1-S6", 3, []),
        ("garde", "S1-S6 EX", 7, []),  # the Excuse still owes its half point
        ("garde", "S1-S9", 5, []),  # and here it is owed
        ("garde", "S1-S5", 2.5, ["half_point", "odd_pile"]),
        ("garde", "S1 S2", 1, ["odd_pile"]),
        ("garde", "S1-S8", 4, ["odd_pile"]),
        ("garde_contre", "", 0, []),
    ],
)
def test_a_pile_gets_its_half_point_or_a_warning(contract, pile, points, warnings):
    hand = {"players": 4, "contract": contract, "taker": 0}
    score = ask("hands/score", **hand, cards=cards(pile))
    assert (score["points"], [warning["code"] for warning in score["warnings"]]) == (points, warnings)
    assert ("still owed" in score["lines"][1]["explanation"]) == (points != sum(map(book.value, cards(pile))))
    assert "still owed" not in ask("hands/score", **hand, points=40, oudlers=1)["lines"][1]["explanation"]


def test_petit_au_bout_goes_with_the_petit_in_either_sides_pile():
    hand = {"players": 4, "contract": "garde", "taker": 0, "petit_au_bout": "attack"}
    ours = cards("S1-S9 T1")
    theirs = [card for card in book.DECK if card not in ours]
    assert ask("hands/score", **hand, cards=ours) == ask(
        "hands/score", **hand, cards=theirs, counted="defence"
    )


@pytest.mark.parametrize(
    ("contract", "pile", "slam_by", "points"),
    [
        ("garde", "S1-S5 T2", "defence", 3),
        ("garde", "S1-S6 EX", "defence", 7),
        ("garde_sans", "S1-S4 SK T1", "defence", 11),
        ("garde_contre", "S1-S5 SK EX", "attack", 80),
    ],
)
def test_a_slammed_side_keeps_its_discard_or_dog_and_the_excuse(contract, pile, slam_by, points):
    hand = {"players": 4, "contract": contract, "taker": 0, "slam_by": slam_by}
    slammed = "attack" if slam_by == "defence" else "defence"
    others = [card for card in book.DECK if card not in cards(pile)]
    assert ask("hands/score", **hand, cards=cards(pile), counted=slammed)["points"] == points
    assert ask("hands/score", **hand, cards=others, counted=slam_by)["points"] == points


def test_a_pile_of_whole_tricks_gets_no_warning():
    assert ask("hands/score", players=4, contract="garde", taker=0, cards=cards("S1-SK"))["warnings"] == []


def test_the_smallest_units_keep_their_sign():
    hand = {"players": 5, "contract": "petite", "taker": 0, "partner": 1, "oudlers": 2}
    rules = {"base": 0, "partner_share": "half"}
    assert ask("hands/score", **hand, points=42, rules=rules)["scores"] == [2, 1, -1, -1, -1]
    assert ask("hands/score", **hand, points=40, rules=rules)["scores"] == [-2, -1, 1, 1, 1]
