"""The three questions against a naive search, on endings rich in oudlers, slams and house rules."""

import random

import pytest

from tarot_rules.arbitration.best_play import Choice, solve
from tarot_rules.arbitration.claim import decide
from tarot_rules.core.faults import Impossible
from tarot_rules.core.table import ATTACK, DEFENCE, side_of
from tarot_rules.solver.budget import POSITIONS, Budget
from tarot_rules.solver.discards import LateDiscards
from tarot_rules.solver.points import PointsSearch
from tarot_rules.solver.worst import worst_line
from tests.support import book
from tests.support.bots import known_hand
from tests.support.endings import ending, position_of, whole_ending
from tests.support.marks import thorough
from tests.support.minimax import Naive

# Players, tricks and seed of endings that a slightly wrong search gets wrong.
RARE_ENDINGS = {
    "a master trump loses to the Excuse of a slam": (3, 2, 78),
    "the Petit is not the 21": (3, 2, 110),
    "how high the best card stands": (3, 2, 97),
    "a later opponent takes the trick": (3, 2, 98),
    "a court card was thrown to be void": (3, 2, 612),
    "a court card is thrown on the Excuse of a slam": (3, 2, 1073),
}


def has_value(search, value):
    return search.reaches(search.ending, value) and not search.reaches(search.ending, value + 1)


def a_slam_would_matter(request, without_a_slam):
    record = request["record"]
    if not any("EX" in cards for cards in (*record["remaining"], record["tricks"][-1]["cards"])):
        return False
    readings = [Naive(record, swept) for swept in ((True, False), (False, True))]
    return any(reading.claim(request["seat"])[0] != without_a_slam for reading in readings)


def check_claim(request):
    naive, position = Naive(request["record"]), position_of(request["record"])
    verdict, worst = naive.claim(request["seat"])
    if naive.has_gap and a_slam_would_matter(request, verdict):
        with pytest.raises(Impossible, match="slam_in_doubt"):
            decide(position, request["seat"])
        return "asks"
    claim = decide(position, request["seat"])
    assert (claim.verdict, claim.worst.proved) == (verdict, True), request
    assert naive.replay(claim.worst.end.line).value == worst, request
    score = claim.worst.end.score
    assert score is None if naive.has_gap else score.unit == worst, request
    # In so short an ending, trying other cards finds the worst line, and would hide a search that misses it.
    search = LateDiscards(position, Budget(POSITIONS), side_of(request["seat"], position.attack))
    assert has_value(search, claim.worst.end.value), request
    return verdict


def check_each_card(record):
    naive, solution = Naive(record), solve(Choice(position_of(record), None))
    units = {card: naive.best_play_after(card) for card in naive.legal}
    assert [(each.card, each.score.unit) for each in solution.cards] == list(units.items()), record
    assert solution.can_make == naive.can_make(), record
    best = (max if naive.to_play in naive.attack else min)(units.values())
    assert [each.card for each in solution.best] == [card for card in units if units[card] == best], record
    for each in solution.cards:
        end, result = naive.replay(each.line), each.score.result
        assert each.card in each.line[0].cards
        assert (end.value, end.points, end.oudlers) == (
            each.score.unit,
            result.half_points / 2,
            result.oudlers,
        )


@pytest.mark.parametrize(
    ("players", "tricks", "count"),
    [
        (3, 1, 20),
        (5, 1, 20),
        (3, 2, 50),
        (4, 2, 40),
        thorough(5, 2, 30),
        thorough(3, 3, 40),
        thorough(4, 3, 15),
        thorough(5, 3, 5),
    ],
)
def test_the_verdict_the_worst_score_and_the_value_of_each_card(players, tricks, count):
    for seed in range(count):
        request = whole_ending(players, tricks, seed)
        check_claim(request)
        check_each_card(request["record"])


@pytest.mark.parametrize(("players", "tricks", "seed"), RARE_ENDINGS.values(), ids=RARE_ENDINGS)
def test_the_endings_that_catch_a_wrong_bound(players, tricks, seed):
    request = whole_ending(players, tricks, seed)
    for seat in range(players):
        check_claim(request | {"seat": seat})
    check_each_card(request["record"])


@pytest.mark.parametrize(
    ("players", "tricks", "count"),
    [
        (3, 2, 100),
        (3, 3, 100),
        thorough(3, 4, 8),
        (4, 2, 80),
        thorough(4, 3, 40),
        (5, 2, 80),
        thorough(5, 3, 12),
    ],
)
def test_across_a_gap_the_verdict_and_the_worst_card_points(players, tricks, count):
    rng = random.Random(players * 10 + tricks)
    verdicts = {check_claim(ending(players, tricks, rng, rng.choice([0, 0.5, 2]))) for _ in range(count)}
    assert verdicts >= {"holds", "holds_if_played_right", "fails"}


@pytest.mark.thorough
def test_the_table_tells_apart_two_tricks_that_differ_only_by_their_court_cards():
    """It takes four tricks for two such positions to meet."""
    game = known_hand(4, 7)[-1 - 4 * 4]
    view = game.view(None)
    tricks = [{"leader": trick.leader, "cards": list(trick.cards)} for trick in (*view.tricks, view.trick)]
    record = {
        "taker": view.taker,
        "partner": None,
        "contract": "garde_sans",
        "slam_announced": False,
        "rules": {},
    }
    record["dog"] = game.record["discard"] or game.record["dog"]
    check_each_card(
        record | {"tricks": tricks, "remaining": [list(game.view(seat).hand) for seat in range(4)]}
    )


@pytest.mark.parametrize(("players", "tricks"), [(3, 5), thorough(4, 4), thorough(5, 4)])
def test_naming_discards_late_finds_the_same_worst_as_naming_them_at_once(players, tricks):
    """Blanks pile up over more tricks than the naive search can play."""
    for seed in range(8):
        position = position_of(whole_ending(players, tricks, seed)["record"])
        for victim in (ATTACK, DEFENCE):
            worst = worst_line(position, victim, Budget(POSITIONS), takes_all=False).end.value
            assert has_value(PointsSearch(position, Budget(POSITIONS), victim), worst)
            assert has_value(LateDiscards(position, Budget(POSITIONS), victim), worst)


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("positions", [0, 3000])
def test_a_long_ending_gets_a_legal_line_and_its_score_under_any_budget(players, positions):
    request = whole_ending(players, book.HAND[players] - 1, seed=1)
    claim = decide(position_of(request["record"]), request["seat"], positions)
    assert (claim.worst.proved, claim.positions) == (False, positions)
    assert Naive(request["record"]).replay(claim.worst.end.line).value == claim.worst.end.score.unit
