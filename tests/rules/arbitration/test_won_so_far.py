"""A count of one side's pile stands in for the tricks that are missing."""

import pytest

from tarot_rules.arbitration.claim import decide
from tarot_rules.core.faults import Impossible
from tests.support import book
from tests.support.endings import position_of, whole_ending
from tests.support.minimax import Naive
from tests.support.stacking import cards, holding, listed, three

# Seat 0 takes the last two tricks, worth 7 points with the 21. The piles hold the other 84.
TWO_TRUMPS = holding("T20 T21", "S2 S3", "H2 H3")


def counts_before_the_open_trick(record):
    """Each side's pile, by the naive book. One more trick keeps the Excuse out of the last."""
    naive = Naive(record)
    lost_trick = (min(set(range(naive.players)) - naive.attack), ["T2"] + ["S1"] * (naive.players - 1))
    aside = record["dog"] if record["contract"] == "garde_sans" else []
    points, oudlers, *_ = book.count([*naive.earlier, lost_trick], naive.attack, aside)
    gone = [*record["dog"], *(card for _, trick in naive.earlier for card in trick)]
    return [
        {"points": points, "oudlers": oudlers},
        {
            "points": sum(map(book.value, gone)) - points,
            "oudlers": sum(card in book.OUDLERS for card in gone) - oudlers,
            "counted": "defence",
        },
    ]


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("listed", [0, 3], ids=["no earlier trick listed", "the first three listed"])
def test_either_pile_gives_the_score_of_the_whole_record(players, listed):
    for seed in range(15):
        request = whole_ending(players, 2, seed)
        record = request["record"]
        _, worst = Naive(record).claim(request["seat"])
        with_gap = record | {"tricks": [*record["tricks"][:listed], record["tricks"][-1]]}
        for count in counts_before_the_open_trick(record):
            assert decide(position_of(with_gap, count), request["seat"]).worst.end.score.unit == worst, (
                request
            )
            assert position_of(record, count) == position_of(record)


@pytest.mark.parametrize(
    ("more", "points", "oudlers", "unit"),
    [
        pytest.param({}, 84, 2, (25 + 55) * 4 + 200, id="the defence has nothing"),
        pytest.param({}, 80, 1, (25 + 46) * 4 + 200, id="the defence has only kept its Excuse"),
        pytest.param({}, 82.5, 2, (25 + 54) * 4, id="the defence has one poor trick"),
        pytest.param(
            {"slam_announced": True}, 82.5, 2, (25 + 54) * 4 - 200, id="so an announced slam is lost"
        ),
        pytest.param(
            {"contract": "garde_contre"}, 81, 2, (25 + 52) * 6 + 200, id="it has the poorest of dogs"
        ),
        pytest.param(
            {"contract": "garde_contre", "dog": cards("CK C1-C5")},
            77,
            2,
            (25 + 48) * 6 + 200,
            id="the dog shows that it has no trick",
        ),
    ],
)
def test_the_count_shows_whether_a_slam_is_still_on(more, points, oudlers, unit):
    record = three(listed("", number=23, leader=0), remaining=TWO_TRUMPS, **more)
    position = position_of(record, {"points": points, "oudlers": oudlers})
    assert decide(position, seat=0).worst.end.score.unit == unit


@pytest.mark.parametrize(("announced", "with_slam", "without"), [(False, 200, 0), (True, 400, -200)])
def test_a_slam_that_the_count_leaves_in_doubt_is_asked_about(announced, with_slam, without):
    """The defence's 7 points may be its dog alone, or a dog and a trick."""
    open_trick = listed("", number=23, leader=0)
    record = three(open_trick, remaining=TWO_TRUMPS, contract="garde_contre", slam_announced=announced)

    def unit(tricks):
        position = position_of(record, {"points": 77, "oudlers": 2, "tricks": tricks})
        return decide(position, seat=0).worst.end.score.unit

    with pytest.raises(Impossible) as refusal:
        unit(None)
    assert (refusal.value.code, refusal.value.pointer) == ("missing_field", "/won_so_far/tricks")
    assert (unit(22), unit(21)) == ((25 + 48) * 6 + with_slam, (25 + 48) * 6 + without)


@pytest.mark.parametrize(
    ("number", "bonus"), [(23, 40), (5, 0)], ids=["in the trick before", "listed before the gap"]
)
def test_the_petit_is_au_bout_only_just_before_the_excuse_that_ends_a_slam(number, bonus):
    record = three(
        listed("T1 S1 H1", number=number, leader=0),
        listed("", number=24, leader=0),
        remaining=holding("EX", "S2", "H2"),
    )
    end = decide(position_of(record, {"points": 85.5, "oudlers": 2}), seat=0).worst.end
    assert end.score.unit == (25 + 55) * 4 + 200 + bonus


@pytest.mark.parametrize(
    ("count", "pointer", "side"),
    [
        pytest.param({"points": 50, "oudlers": 3}, "oudlers", "defence", id="an oudler that is still held"),
        pytest.param({"points": 50, "oudlers": 0}, "oudlers", "attack", id="without the listed Petit"),
        pytest.param({"points": 84.5, "oudlers": 2}, "points", "defence", id="more points than are gone"),
        pytest.param({"points": 5.5, "oudlers": 1}, "points", "attack", id="without the dog"),
        pytest.param(
            {"points": 3, "oudlers": 1, "counted": "defence"}, "points", "defence", id="a cheap oudler"
        ),
    ],
)
def test_a_count_that_cannot_be_true_is_refused(count, pointer, side):
    with pytest.raises(Impossible) as refusal:
        position_of(
            three(
                listed("T1 S1 H1", number=5, leader=0), listed("", number=23, leader=0), remaining=TWO_TRUMPS
            ),
            count,
        )
    error = refusal.value
    assert (error.code, error.pointer, error.facts["side"]) == (
        "contradiction",
        f"/won_so_far/{pointer}",
        side,
    )


def test_a_count_that_differs_from_a_record_without_a_gap_is_refused():
    record = whole_ending(4, 2, seed=0)["record"]
    count, _ = counts_before_the_open_trick(record)
    with pytest.raises(Impossible) as refusal:
        position_of(record, count | {"points": count["points"] + 1})
    assert (refusal.value.pointer, refusal.value.facts["points"]) == ("/won_so_far", 2 * count["points"])
