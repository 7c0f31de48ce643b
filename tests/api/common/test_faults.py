"""How faults are worded. The cases are those of the rules' own tests, by name."""

import pytest

from tests.rules.auditing.test_faults import AUDITS
from tests.rules.book.test_deal import DEAL, DEALS
from tests.rules.record.test_actions import ACTIONS
from tests.support.asking import ask, fields, problem
from tests.support.rulings import each
from tests.support.stacking import GAME, cards, holding, listed, three


def check(answer, wording):
    """`wording` has some words of each fault's sentence."""
    for fault, words in zip(answer["faults"], wording, strict=True):
        assert words and words in fault["message"]


IN_A_DEAL = {
    "two dog cards in a row": ["The 4♠ and the 5♠ went to the dog"],
    "a dog card splits the first packet": ["in the middle of packet 1"],
    "a dog card splits the second packet": ["in the middle of packet 2"],
    "a card goes to the wrong hand": [
        "Seat 0 should have received the whole of packet 1",
        "the whole of packet 2",
    ],
    "cards twice, cards missing and a long dog": [
        "seat 2 has it again",
        "2♠ was dealt more than once: seat 2 has it again",
        "in the dog again",
        "8♠ is in no hand",
        "9♠ is in no hand",
        "10♠ is in no hand",
        "8 cards instead of 6",
    ],
}
IN_AN_ACTION = {
    "a bid under the standing one": ["a petite over a garde"],
    "a contract that the rules lack": ["bid a pousse"],
    "a bid out of turn": ["seat 0 comes first"],
    "a bid during the play": ["being played"],
    "a queen called without four kings": ["lacks the king of spades"],
    "a low card called": ["must call a king"],
    "a discard with every fault": [
        "too many cards: 10 instead of 6",
        "while keeping the 6♣",
        "discarded the 21 of trumps",
        "discarded the king of spades",
        "cannot discard",
        "in the discard twice",
    ],
    "a handful with every fault": [
        "11 cards; a simple handful has exactly 10",
        "without holding it",
        "in the handful twice",
    ],
    "a second handful": ["already made"],
    "the same misère twice": ["already made"],
    "a misère after his card": ["already played a card"],
    "a misère after the first trick": ["already played a card"],
    "a false misère": ["no court card"],
    "a card that he does not hold": ["does not hold"],
}
IN_AN_AUDIT = {
    "a suit trumped and played later": ["trumped a heart with the 2 of trumps"],
    "a higher trump played later": [
        "under the 9 of trumps at trick 1, but played the 10 of trumps at trick 2"
    ],
    "a trump still held": ["still holds the 3 of trumps"],
    "a suit that he was dealt": ["had received the 10♥"],
    "a higher trump shown in a handful": ["had shown the 13"],
    "a card played twice": ["already played at trick 1"],
    "a card played and still held": ["was played at trick 23"],
    "a card of the dog played": ["puts that card elsewhere"],
    "a card of the dog still held": ["still holds"],
    "a doubtful card excuses the next lead only": ["puts that card elsewhere", "seat 1 had the lead"],
    "faults come in the order of the game": [
        "seat 0 had the lead",
        "1 instead of 13",
        "played the 7♥ at trick 2",
        "already made",
    ],
    "a card in two handfuls": ["1 instead of 13", "two players' handfuls"],
    "cards played after all passed": ["everybody had passed"],
    "a king discarded by an unknown taker": ["The taker discarded"],
    "nothing discarded, and play has begun": ["0 instead of 6"],
    "a hand dealt short": ["23 cards instead of 24"],
    "a card too many": ["holds 5 cards, and should hold 4"],
    "a card too few": ["holds 3 cards, and should hold 4"],
    "a card too few in mid-trick": ["should hold 5"],
    "hands that fit no point of the play": ["fit no moment"],
    "thirteen trumps cannot go in two missing tricks": [
        "had at least 13 cards in trumps, and at most 2 can have gone"
    ],
}


@pytest.mark.parametrize("name", IN_A_DEAL)
def test_the_faults_of_a_deal(name):
    change, _ = DEALS[name]
    check(ask("deals/validate", **DEAL | change), IN_A_DEAL[name])


@pytest.mark.parametrize("name", IN_AN_ACTION)
def test_the_faults_of_an_action(name):
    record, action, _ = ACTIONS[name]
    check(ask("games/act", record=record, action=action), IN_AN_ACTION[name])


@pytest.mark.parametrize("name", IN_AN_AUDIT)
def test_the_faults_of_an_audit(name):
    record, _ = AUDITS[name]
    check(ask("games/audit", record=record), IN_AN_AUDIT[name])


def test_an_overtrump_is_explained_as_at_the_table():
    turn = {"hand": ["S2", "T5", "T12", "EX"], "trick": ["H9", "T10"], "card": "T5", "seat": 2}
    (fault,) = ask("moves/check", **turn)["faults"]
    assert fields(fault, "message", "source", "cards", "legal", "pointer") == (
        "Seat 2 had to overtrump the 10 of trumps, and held the 12.",
        "FFT Fascicule 2 (2025), p. 8-9",
        ["T12"],
        ["T12", "EX"],
        "/card",
    )
    (fault,) = ask("moves/check", "fr", **turn)["faults"]
    assert fault["message"] == "Le joueur 2 devait monter sur le 10 d'atout, et avait le 12."


def test_a_trumped_suit_and_a_hidden_trump_are_told_apart():
    turn = {"hand": ["H2", "S2", "T9"], "trick": ["H9"]}
    check(ask("moves/check", **turn, card="T9"), ["hearts rather than trump"])
    check(ask("moves/check", **turn, card="S2"), ["hearts, and held"])
    shown = ask("handfuls/check", players=4, hand=cards("S1-S7 T1-T10 EX"), shown=cards("T2-T10 EX"))
    check(shown, ["The player showed the Excuse"])


def test_a_fault_shows_its_proof():
    record = three(
        listed("H2 D9 H5 HK", number=6, leader=0),
        listed("HQ H10 H7 H3", number=11, leader=0),
        players=4,
        names=["South", "East", "North", "West"],
    )
    (fault,) = ask("games/audit", record=record)["faults"]
    assert fault["message"] == "East discarded the 9♦ on a heart at trick 6, but played the 10♥ at trick 11."
    assert fields(fault, "cards", "pointer") == (["H10"], "/record/tricks/0/cards/1")


TABLE_FRENCH = {
    "couper à cœur": (three("H2 T2 H5", "H10 H7 HQ"), "a coupé à cœur"),
    "sous-couper": (three("H2 T9 T2", "T20 T21 T10"), "a sous-coupé"),
    "monter": (three("T9 T2 H5", "S1 T10 S2"), "n'a pas monté"),
    "jouer hors tour": (three(listed("HK", number=1, leader=1)), "a joué hors tour"),
    "faux écart": (three(contract="garde", discard=cards("C1-C5 CK")), "Faux écart"),
}


@each("record, words", TABLE_FRENCH)
def test_french_is_that_of_the_table(record, words):
    check(ask("games/audit", "fr", record=record), [words])


def test_without_a_score_only_a_row_that_does_not_sum_to_zero_is_wrong():
    check(ask("games/audit", record=three(), claimed_scores=[2, -1, -1]), [])
    wrong = ask("games/audit", record=three(called="HK"), claimed_scores=[2, -1, 0])
    check(wrong, ["no partner is called", "cannot be right. Likely cause: the row does not sum to zero"])


def test_a_game_quotes_the_fault_that_it_refuses():
    record = GAME | {"bids": ["garde", "petite"]}
    (fault,) = ask("games/audit", record=record)["faults"]
    assert fault["message"] in problem("games/state", record=record)["detail"]


@pytest.mark.parametrize(("seat", "words"), [(0, "the attack takes every trick"), (1, "the defence loses")])
def test_a_claim_names_the_claimants_side(seat, words):
    record = three(listed("", number=24, leader=0), remaining=holding("SK", "S1", "S2"))
    assert words in ask("games/claim", record=record, seat=seat)["explanation"]
