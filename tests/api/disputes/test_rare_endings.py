"""The rare endings, reached through games/act with stacked deals. Each figure is worked out beside it."""

import pytest

from tests.support.asking import ask, fields
from tests.support.stacking import cards, play_out, stacked

SPADES, HEARTS, LOW_DOG = "S1-SK C7-C10", "H1-HK CJ-CK", "C1-C6"
EXCUSE_LAST = ["T21-T6 T1 EX", SPADES, HEARTS, "T2-T5 D1-DK"]
THEIR_EXCUSE_FIRST = ["T21-T5 T1", SPADES, HEARTS, "EX T2-T4 D1-DK"]
THEIR_EXCUSE_LAST = ["T21-T5 T1", SPADES, HEARTS, "T2-T4 D1-DK EX"]
EXCUSE_IN_THE_DOG = ["T21-T5 T1", SPADES, HEARTS, "T2-T4 D1-DK C1"], "C2-C6 EX"
# Seat 1 wins the first trick with his king, for 6 points, and no other.
ONE_TRICK = ["S1 T21-T6 T1", "SK-S2 T2-T5 C7", HEARTS, "D1-DK C8-C10 EX"]
PETIT_BEFORE_LAST = ["T21-T6 T1 T5", SPADES, HEARTS, "T2-T4 D1-DK EX"]


@pytest.mark.parametrize(
    ("record", "announced", "points", "oudlers", "unit"),
    [
        # Kept before the last trick, by a slammed defence: (25 + 46) x 4, petit au bout 40, slam 200.
        (stacked(THEIR_EXCUSE_FIRST, LOW_DOG), False, 87, 2, 524),
        # Led to the last trick of a slam, after the Petit: (25 + 55) x 4 + 40 + 400.
        (stacked(EXCUSE_LAST, LOW_DOG), True, 91, 3, 760),
        (stacked(EXCUSE_LAST, LOW_DOG), False, 91, 3, 560),
        # The same by the defence: -(25 + 56) x 6 - 60 - 200.
        (stacked(EXCUSE_LAST, LOW_DOG, "garde_contre", taker=1), False, 0, 0, -746),
        # Not led, by the side that makes the slam: kept, and the Petit of the trick before is not au bout.
        (stacked(PETIT_BEFORE_LAST, LOW_DOG, "garde_contre", taker=1), False, 0, 0, -686),
        # Lost in the last trick by a slammed side.
        (stacked(THEIR_EXCUSE_LAST, LOW_DOG), False, 91, 3, 560),
        (stacked(THEIR_EXCUSE_LAST, LOW_DOG, rules={"excuse_last_trick": "kept"}), False, 87, 2, 524),
        # Its side wins the last trick without a slam: 6 + 4 points, -(25 + 41) x 6 - 60.
        (stacked(ONE_TRICK, LOW_DOG, "garde_contre", taker=1), False, 10, 1, -456),
        (
            stacked(ONE_TRICK, LOW_DOG, "garde_contre", 1, rules={"excuse_last_trick": "to_winner"}),
            False,
            6,
            0,
            -510,
        ),
        # In the dog: the taker's on a garde sans; on a garde contre, (25 + 43) x 6 + 60 + 200.
        (stacked(*EXCUSE_IN_THE_DOG), False, 91, 3, 560),
        (stacked(*EXCUSE_IN_THE_DOG, "garde_contre"), False, 84, 2, 668),
        # Announced, and made by the defence: -486 - 60 - 200 - 200.
        (stacked(EXCUSE_LAST, LOW_DOG, "garde_contre", taker=1), True, 0, 0, -946),
    ],
)
def test_the_excuse_and_the_slam(record, announced, points, oudlers, unit):
    end = ask("games/state", record=play_out(record, {"slam": announced}).record)
    score = end["state"]["score"]
    assert fields(score, "points", "oudlers", "unit") == (points, oudlers, unit)
    audit = ask("games/audit", record=end["record"])
    assert fields(audit, "verdict", "score", "tricks") == ("clean", score, end["state"]["tricks"])


def test_a_forced_trump_is_shown_in_the_discard_and_again_in_a_handful():
    hands = ["T21-T8 SK HK DK CK", "S1-SQ T1-T5", "EX H1-HQ T6 C6-C8", "D1-DQ C9-CQ"]
    record = stacked(hands, "C1-C5 T7", "garde")
    options = ask("games/state", record=record)["state"]["options"]
    assert options["discard"] == {"count": 6, "required": cards("C1-C5"), "choose_from": cards("T7-T20")}
    before = {"discard": cards("C1-C5 T7")}, {"slam": False}

    start = ask("games/state", record=play_out(record, *before, stop_after=0).record, views=True)
    assert [view["discard"] for view in start["views"]["seats"]] == [
        cards("C1-C5 T7"),
        ["T7"],
        ["T7"],
        ["T7"],
    ]
    assert start["state"]["options"]["handfuls"][-1] == {"size": "triple", "cards": cards("T7-T21")}

    end = ask("games/state", record=play_out(record, *before, {"handful": cards("T7-T21")}).record)
    assert end["state"]["score"]["unit"] == (25 + 46) * 2 + 40 + 200
    for hidden in ({}, {"discard": None}, {"discard": None, "tricks": end["record"]["tricks"][:3]}):
        assert ask("games/audit", record=end["record"] | hidden)["faults"] == []


def test_four_kings_call_a_queen():
    hands = ["T21-T11 SK HK DK CK", "S1-SQ T1 T2", "H1-HQ T3 T4", "D1-DQ T5 T6", "EX C4-CQ T7-T10"]
    state = ask("games/state", record=play_out(stacked(hands, "C1-C3"), {"call": "HQ"}).record)["state"]
    assert (state["partner"], state["score"]["scores"]) == (2, [968, -484, 484, -484, -484])  # 284 + 200


def test_a_slam_stands_when_the_partner_wins_the_trick_of_the_takers_excuse():
    hands = ["EX T20-T7", "T21 T1 S2-SK", "H1-HK T2", "D1-DK T3", "C4-CK T4-T6 S1"]
    state = ask(
        "games/state", record=play_out(stacked(hands, "C1-C3"), {"call": "SK"}, {"slam": True}).record
    )["state"]
    assert [trick["winner"] for trick in state["tricks"][:2]] == [1, 0]
    assert state["score"]["unit"] == (25 + 55) * 4 + 400
