"""What the two calls on an ending add to the search: the finished record, the nulls and the sentences."""

from functools import partial

import pytest

from tarot_api.operations import endings
from tests.support.asking import ask, fields, problem
from tests.support.bots import known_hand
from tests.support.endings import LONG_SEARCH, whole_ending
from tests.support.stacking import holding, listed, three

NAMES = ["Anne", "Bruno", "Chloé"]
REVOKE = {
    "record": three(
        listed("SK T2 S3", number=23, leader=0), remaining=holding("T5", "S2", "H3"), names=NAMES
    ),
    "won_so_far": {"points": 45, "oudlers": 1},
    "trick_number": 23,
    "seat": 1,
}


@pytest.fixture
def starved(monkeypatch):
    monkeypatch.setattr(endings, "decide", partial(endings.decide, positions=2000))
    monkeypatch.setattr(endings, "solve", partial(endings.solve, positions=2000))


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("cards_left", [1, 7, 12, 55])
def test_the_record_is_a_finished_game_with_the_score_given(players, cards_left, starved):
    record = known_hand(players, 0)[-1 - cards_left].record
    claim = ask("games/claim", record=record, seat=1)
    found = claim["worst_found"]
    audit = ask("games/audit", record=claim["record"])
    assert fields(audit, "verdict", "score") == ("clean", found["score"])
    assert audit["tricks"][-len(found["tricks"]) :] == found["tricks"]
    state = ask("games/state", record=claim["record"])["state"]
    assert fields(state, "phase", "score") == ("finished", found["score"])


@pytest.mark.parametrize("seed", range(5))
def test_a_record_that_had_only_tricks_and_remaining_cards_audits_to_the_score_given(seed):
    claim = ask("games/claim", **whole_ending(4, 3, seed))
    assert fields(claim, "continuation", "score") == fields(claim["worst_found"], "tricks", "score")
    assert fields(ask("games/audit", record=claim["record"]), "complete", "score") == (True, claim["score"])


def test_a_line_that_is_not_proved_is_no_continuation_and_says_so(starved):
    claim = ask("games/claim", **LONG_SEARCH)
    assert fields(claim, "continuation", "score") == (None, None)
    found = claim["worst_found"]
    assert (len(found["tricks"]), found["proved"]) == (18, False)
    assert ask("games/audit", record=claim["record"])["score"] == found["score"]
    assert "Too many cards are left to prove" in claim["explanation"]


def test_an_undecided_turn_has_no_figure(starved):
    answer = ask("games/solve", record=LONG_SEARCH["record"])
    assert fields(answer, "decided", "seat", "trick_number", "positions") == (False, 1, 1, 2000)
    assert fields(answer, "cards", "best", "line", "score", "gained") == ([], [], [], None, None)


def test_a_revoke_is_put_in_words_that_a_referee_can_use():
    """The attack needs 51. It ends with 45 + 5.5 + 1.5, or without the king's trick."""
    assert ask("games/solve", **REVOKE)["explanation"] == (
        "At trick 23, the best legal card for Bruno is the 2♠: the attack ends with 52 points and 1 oudler, "
        "for a unit of 104. After the 2 of trumps, which was played against the rules, it ends with 46.5 "
        "points and 1 oudler, for a unit of -120. So playing the 2 of trumps gained the defence 224 on the "
        "unit. This assumes that every card is face up, and that both sides play their best from there."
    )
    assert (
        "Jouer le 2 d'atout a donc rapporté 224 à la défense"
        in ask("games/solve", "fr", **REVOKE)["explanation"]
    )


@pytest.mark.parametrize(
    ("trick", "remaining", "words"),
    [
        pytest.param("T5 T2 H3", "SK", "So playing the 5 of trumps gained nothing", id="the best card"),
        pytest.param("SK T2 H3", "T5", "So playing the king of spades cost the attack 224", id="a poor card"),
    ],
)
def test_a_legal_card_gains_nothing_or_costs(trick, remaining, words):
    record = three(listed(trick, number=23, leader=0), remaining=holding(remaining, "D2", "H4"))
    assert words in ask("games/solve", **REVOKE | {"record": record, "seat": 0})["explanation"]


@pytest.mark.parametrize("left_out", ["seat", "trick_number"])
def test_a_turn_needs_its_trick_and_its_seat(left_out):
    answer = problem("games/solve", **REVOKE | {left_out: None})
    assert (answer["status"], answer["code"], answer["errors"][0]["pointer"]) == (
        400,
        "one_of",
        f"/{left_out}",
    )
