"""A review, against the naive search and against a solve of each turn."""

import random

import pytest

from tarot_rules.arbitration.best_play import choice_of, solve
from tarot_rules.arbitration.review import PlayedCard, review, turns_of
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Impossible
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import Budget
from tests.support import book
from tests.support.bots import as_json, known_hand
from tests.support.endings import position_of, read, whole_ending
from tests.support.marks import thorough
from tests.support.minimax import Naive
from tests.support.stacking import listed, three


def after(record, card):
    """The record of an ending, one card later."""
    *earlier, trick = record["tricks"]
    tricks = [trick | {"cards": [*trick["cards"], card]}]
    leader, cards, players = trick["leader"], tricks[0]["cards"], len(record["remaining"])
    if len(cards) == players:
        tricks.append({"leader": (leader + book.winning_turn(cards)) % players, "cards": []})
    hands = [[held for held in hand if held != card] for hand in record["remaining"]]
    return record | {"tricks": earlier + tricks, "remaining": hands}


def figures(turns):
    return [(turn.card, turn.cost, list(turn.best), turn.turned_contract) for turn in turns]


@pytest.mark.parametrize(
    ("players", "tricks", "count"), [thorough(3, 3, 60), (4, 2, 60), (5, 2, 30), thorough(4, 3, 12)]
)
def test_each_cost_and_each_turn_of_the_contract_is_that_of_the_naive_search(players, tricks, count):
    rng, named = random.Random(players), 0
    for seed in range(count):
        record = whole_ending(players, tricks, seed)["record"]
        if record["tricks"][-1]["cards"]:
            continue
        position, turns, expected = position_of(record), [], []
        while position.left:
            naive = Naive(record)
            card = rng.choice(naive.legal)
            units = {each: naive.best_play_after(each) for each in naive.legal}
            value = naive.for_his_side(naive.to_play, units.values())
            turned = naive.can_make() != naive.can_make(card)
            if value != units[card] or turned:
                best = [each for each in units if units[each] == value]
                expected.append((card, abs(value - units[card]), best, turned))
            turns.append(PlayedCard(position, Card(card)))
            position, record = position.after(Card(card)), after(record, card)
        assert figures(review(turns).turns) == expected, seed
        named += len(expected)
    assert named


@pytest.mark.parametrize(("players", "seed", "house"), [(3, 3, 1), (4, 1, 5), (5, 1, 0), (4, 2, 2)])
@pytest.mark.thorough
def test_a_review_agrees_with_a_solve_of_each_turn(players, seed, house):
    record = read(as_json(known_hand(players, seed, house)[-1].record))
    turns = turns_of(record)
    found, expected = review(turns, 20_000), []
    assert found.verdicts_from <= found.valued_from <= book.HAND[players] - 2
    for turn in turns[(found.verdicts_from - 1) * players :]:
        choice = choice_of(record, trick_number=turn.trick_number, seat=turn.before.to_play)
        if turn.trick_number >= found.valued_from:
            solution = solve(choice)
            cost, turned = -solution.gain.unit, solution.can_make != solution.can_make_as_played
            best = [each.card for each in solution.best]
        else:  # a solve would go on to spend its budget on the values
            can_make = BestPlay(choice.ending, Budget()).can_make
            cost, best, turned = None, [], can_make(choice.ending) != can_make(choice.ending.after(turn.card))
        if cost or turned:
            expected.append((turn.card, cost, best, turned))
    assert expected
    assert figures(found.turns) == expected


@pytest.mark.parametrize("positions", [200, 1500])
def test_a_smaller_budget_is_spent_and_gives_the_end_of_the_same_review(positions):
    turns = turns_of(read(known_hand(4, 15)[-1].record))
    short, longer = review(turns, positions), review(turns, 5000)
    assert short.positions == positions
    assert [turn for turn in short.turns if turn.cost] == [
        turn for turn in longer.turns if turn.trick_number >= short.valued_from
    ]


def test_no_budget_reviews_nothing():
    found = review(turns_of(read(known_hand(4, 0)[-1].record)), positions=0)
    assert (found.valued_from, found.verdicts_from, found.turns, found.positions) == (None, None, (), 0)


@pytest.mark.parametrize(
    ("tricks", "refusal"),
    [
        pytest.param(
            [listed("HK H2 H3", number=1, leader=0)], "contradiction /record/tricks", id="unfinished"
        ),
        pytest.param([listed("HK H2 H3", number=24, leader=0)], "contradiction /record/tricks", id="a gap"),
        pytest.param(
            [listed("HK D2 H3", number=1, leader=0), listed("HQ H2 H4", number=2, leader=0)],
            "record_has_fault /record/tricks/0/cards/1",
            id="a revoke",
        ),
    ],
)
def test_a_hand_that_is_not_whole_and_faultless_is_refused(tricks, refusal):
    with pytest.raises(Impossible) as error:
        turns_of(read(three(*tricks)))
    assert f"{error.value.code} {error.value.pointer}" == refusal
