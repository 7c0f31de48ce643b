"""What the calls on an ending add to the search: the finished record, the nulls and the sentences."""

import pytest

from tests.support import book
from tests.support.asking import ask, fields, problem
from tests.support.bots import known_hand
from tests.support.endings import LONG_SEARCH, whole_ending
from tests.support.stacking import cards, holding, listed, three

NAMES = ["Anne", "Bruno", "Chloé"]
REVOKE = {
    "record": three(
        listed("SK T2 S3", number=23, leader=0), remaining=holding("T5", "S2", "H3"), names=NAMES
    ),
    "won_so_far": {"points": 45, "oudlers": 1},
    "trick_number": 23,
    "seat": 1,
}


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("cards_left", [1, 7, 12, 55])
def test_the_record_is_a_finished_game_with_the_score_given(players, cards_left):
    record = known_hand(players, 0)[-1 - cards_left].record
    claim = ask("games/claim", record=record, seat=1, budget=2000)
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


def test_a_line_that_is_not_proved_is_no_continuation_and_says_so():
    claim = ask("games/claim", **LONG_SEARCH, budget=2000)
    assert fields(claim, "continuation", "score") == (None, None)
    found = claim["worst_found"]
    assert (len(found["tricks"]), found["proved"]) == (18, False)
    assert ask("games/audit", record=claim["record"])["score"] == found["score"]
    assert "Too many cards are left to prove" in claim["explanation"]


def test_an_undecided_turn_has_no_figure():
    answer = ask("games/solve", record=LONG_SEARCH["record"], budget=20)
    assert fields(answer, "decided", "seat", "trick_number", "positions") == (False, 1, 1, 20)
    assert fields(answer, "cards", "best", "line", "score", "gained") == ([], [], [], None, None)
    assert fields(answer, "can_make", "can_make_as_played", "returned") == (None, None, None)


def test_the_contract_may_be_known_where_the_values_are_not():
    """The attack needs 36, and has 40 already."""
    record = three(listed("", number=21, leader=1), remaining=holding("S1-S4", "S5 H2 T2 T3", "SK H3 D3 T4"))
    answer = ask("games/solve", record=record, won_so_far={"points": 40, "oudlers": 3}, budget=2)
    assert fields(answer, "decided", "can_make") == (False, True)
    assert "the attack can make its contract whatever the defence does" in answer["explanation"]


@pytest.mark.parametrize("budget", [-1, 1_000_001])
@pytest.mark.parametrize("path", ["games/claim", "games/solve", "games/review"])
def test_a_budget_out_of_range_is_refused(path, budget):
    answer = problem(path, budget=budget, record=REVOKE["record"])
    assert answer["status"] == 400
    assert "/budget" in [error["pointer"] for error in answer["errors"]]


def test_a_revoke_is_put_in_words_that_a_referee_can_use():
    """The attack needs 51. It ends with 45 + 5.5 + 1.5, or without the king's trick."""
    assert ask("games/solve", **REVOKE)["explanation"] == (
        "At trick 23, the best legal card for Bruno is the 2♠: the attack ends with 52 points and 1 oudler, "
        "for a unit of 104. After the 2 of trumps, which was played against the rules, it ends with 46.5 "
        "points and 1 oudler, for a unit of -120. So playing the 2 of trumps gained the defence 5.5 "
        "card points. On the score, that makes the unit 224 better for the defence. At this turn, the "
        "attack can make its contract whatever the defence does. After the 2 of trumps, the defence can "
        "defeat it. This assumes that every card is face up, and that both sides play their best from there."
    )
    assert (
        "Jouer le 2 d'atout a donc rapporté 5,5 points de cartes à la défense"
        in ask("games/solve", "fr", **REVOKE)["explanation"]
    )


@pytest.mark.parametrize(
    ("trick", "remaining", "words"),
    [
        pytest.param("T5 T2 H3", "SK", "So playing the 5 of trumps gained nothing", id="the best card"),
        pytest.param("SK T2 H3", "T5", "So playing the king of spades cost the attack 5.5", id="a poor card"),
    ],
)
def test_a_legal_card_gains_nothing_or_costs(trick, remaining, words):
    record = three(listed(trick, number=23, leader=0), remaining=holding(remaining, "D2", "H4"))
    assert words in ask("games/solve", **REVOKE | {"record": record, "seat": 0})["explanation"]


def test_the_audit_takes_what_a_revoke_gained_and_gives_the_score_of_the_best_line():
    """Seat 1 does not give up his queen of spades on the king, and breaks the slam with it."""
    trumps, dog = cards("T21-T6"), cards("T1-T5 EX")
    last_two = [cards("SK H2 D1 C1"), cards("S1 SQ D2 C2")]
    others = [card for card in book.DECK if card not in (*trumps, *dog, *last_two[0], *last_two[1])]
    piles = [[trump, *others[index::16]] for index, trump in enumerate(trumps)] + last_two
    tricks = [{"cards": pile} for pile in piles]
    record = {"players": 4, "dealer": 3, "taker": 0, "contract": "garde_sans", "dog": dog, "tricks": tricks}
    solved = ask("games/solve", record=record, trick_number=17, seat=1)
    assert solved["returned"] == {"points": 5, "oudlers": 0, "petit_au_bout": None, "slam_by": "attack"}
    ruling = ask("games/audit", record=record, returned=solved["returned"], taker_accepts=True)["ruling"]
    # All 91 points against 36, in a garde sans, and a slam that was not announced.
    assert ruling["score"]["unit"] == solved["score"]["unit"] == (25 + 55) * 4 + 200


def test_a_review_names_the_card_that_turned_the_contract_and_says_what_it_sees():
    record = known_hand(4, 8)[-1].record | {"names": [*NAMES, "Denis"]}
    answer = ask("games/review", record=record, budget=3000)
    turn = answer["turns"][-1]
    solved = ask("games/solve", record=record, trick_number=14, seat=3)
    assert fields(solved, "can_make", "can_make_as_played", "gained", "best") == (True, False, -216, ["T10"])
    assert turn == {
        "trick_number": 14,
        "seat": 3,
        "card": "D10",
        "best": ["T10"],
        "cost": 216,
        "turned_contract": True,
        "explanation": "At trick 14, Denis played the 10♦. That made the unit 216 worse for the attack "
        "than the 10 of trumps would have. Until then the attack could make its contract whatever the "
        "defence did; after it, the defence could defeat it.",
    }
    assert "The contract was lost for good at trick 14, when Denis played the 10♦." in answer["explanation"]
    assert answer["explanation"].endswith("a costly card need not have been a mistake.")
    french = ask("games/review", "fr", record=record, budget=3000)
    assert "définitivement perdu au pli 14, quand Denis a joué le 10♦." in french["explanation"]


@pytest.mark.parametrize("left_out", ["seat", "trick_number"])
def test_a_turn_needs_its_trick_and_its_seat(left_out):
    answer = problem("games/solve", **REVOKE | {left_out: None})
    assert (answer["status"], answer["code"], answer["errors"][0]["pointer"]) == (
        400,
        "one_of",
        f"/{left_out}",
    )
