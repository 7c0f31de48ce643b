"""Valuing a turn that the record lists, and what its card gained."""

import random

import pytest

from tarot_rules.arbitration.best_play import Choice, choice_of, solve
from tarot_rules.arbitration.returned import BonusHolder, after_return
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.core.cards import cards_in
from tarot_rules.core.faults import Impossible
from tests.support import book
from tests.support.endings import position_of, read, whole_ending
from tests.support.minimax import Naive
from tests.support.stacking import cards, holding, listed, stacked, three

# Seat 1 trumps the king of spades while he holds a spade.
REVOKE = three(listed("SK T2 S3", number=23, leader=0), remaining=holding("T5", "S2", "H3"))
COUNT = WonSoFar(points=45, oudlers=1)


def played_on(record, first, rng):
    """The record after that card and any number of legal ones."""
    hands, tricks = [list(hand) for hand in record["remaining"]], [dict(trick) for trick in record["tricks"]]
    for step in range(rng.randint(1, sum(map(len, hands)))):
        leader, trick = tricks[-1]["leader"], tricks[-1]["cards"]
        if len(trick) == len(hands):
            leader, trick = (leader + book.winning_turn(trick)) % len(hands), []
            tricks.append({"leader": leader})
        hand = hands[(leader + len(trick)) % len(hands)]
        card = rng.choice(book.legal(hand, trick)) if step else first
        hand.remove(card)
        tricks[-1]["cards"] = [*trick, card]
    return record | {"tricks": tricks, "remaining": hands}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_any_card_played_is_valued_against_the_best_legal_one(players):
    rng, revokes = random.Random(players), 0
    for seed in range(30):
        record = whole_ending(players, 2, seed)["record"]
        naive = Naive(record)
        card = rng.choice(naive.hands[naive.to_play])
        turn = {"trick_number": len(record["tricks"]), "seat": naive.to_play}
        solution = solve(choice_of(read(played_on(record, card, rng)), **turn))

        units = {each: naive.best_play_after(each) for each in book.in_order({*naive.legal, card})}
        assert [(each.card, each.legal, each.score.unit) for each in solution.cards] == [
            (each, each in naive.legal, unit) for each, unit in units.items()
        ]
        sign = 1 if naive.to_play in naive.attack else -1
        assert solution.gain.unit == sign * units[card] - max(sign * units[each] for each in naive.legal)
        assert (solution.can_make, solution.can_make_as_played) == (naive.can_make(), naive.can_make(card))
        revokes += card not in naive.legal
    assert revokes


def test_giving_back_what_a_revoke_gained_restores_the_score_of_the_best_line():
    bonuses = set()
    for seed in range(400):
        position = position_of(whole_ending(3 + seed % 3, 2, seed)["record"])
        for card in cards_in(position.hands[position.to_play] & ~position.legal):
            solution = solve(Choice(position, card))
            if returned := solution.returned:
                assert (
                    after_return(solution.played.score, solution.gain.side, returned)
                    == solution.best[0].score
                )
                bonuses |= {("petit au bout", returned.petit_au_bout), ("slam", returned.slam_by)}
            else:
                gain = solution.gain
                assert gain.unit <= 0 or min(gain.pile.half_points, gain.pile.oudlers) < 0
    assert {
        ("slam", "attack"),
        ("slam", "nobody"),
        *(("petit au bout", each) for each in BonusHolder),
    } <= bonuses


def test_the_seat_to_play_may_be_named_and_has_played_nothing():
    record = read(three(listed("SK", number=23, leader=0), remaining=holding("T5", "S2 T2", "S3 H3")))
    assert choice_of(record, COUNT, trick_number=23, seat=1) == choice_of(record, COUNT)
    assert solve(choice_of(record, COUNT)).gain is None


def test_a_barred_opening_lead_is_the_card_played_and_no_legal_one():
    hands = ["T21-T8 S1", "S2-SK T3 T4", "H1-HK T5", "D1-DK T6", "C1-CK T7"]
    record = stacked(hands, "T1 T2 EX", called="SK", tricks=[{"cards": cards("S1 S2")}])
    choice = choice_of(read(record), trick_number=1, seat=0)
    assert (choice.played, choice.ending.legal & choice.played.alone) == ("S1", 0)


def test_a_spent_budget_values_nothing():
    choice = choice_of(read(REVOKE), COUNT, trick_number=23, seat=1)
    whole = solve(choice)
    assert solve(choice, whole.positions) == whole
    cut_short = solve(choice, whole.positions - 1)
    assert (cut_short.cards, cut_short.best, cut_short.gain) == ((), (), None)


@pytest.mark.parametrize(
    ("record", "question", "refusal"),
    [
        pytest.param(REVOKE, {}, "missing_field /won_so_far", id="a gap and no count"),
        pytest.param(REVOKE, {"trick_number": 22, "seat": 0}, "contradiction /trick_number", id="not listed"),
        pytest.param(REVOKE, {"trick_number": 23, "seat": 3}, "no_such_seat /seat", id="no such seat"),
        pytest.param(
            three(listed("SK", number=23, leader=0), remaining=holding("T5", "S2 T2", "S3 H3")),
            {"trick_number": 23, "seat": 2},
            "contradiction /seat",
            id="a turn that is not reached",
        ),
        pytest.param(
            REVOKE | {"remaining": holding("T5", "S2 S4", "H3")},
            {"trick_number": 23, "seat": 1},
            "wrong_length /record/remaining/1",
            id="a card too many",
        ),
        pytest.param(
            three(listed("SK T2 S3", number=20, leader=0), listed("T5 S2 H3", number=24, leader=0)),
            {"trick_number": 20, "seat": 1},
            "missing_field /record/remaining/0",
            id="later tricks are missing",
        ),
    ],
)
def test_an_impossible_question_is_refused(record, question, refusal):
    with pytest.raises(Impossible) as error:
        choice_of(read(record), **question)
    assert f"{error.value.code} {error.value.pointer}" == refusal
