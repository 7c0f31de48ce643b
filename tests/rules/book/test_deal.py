"""Each fault of a deal in full: who, which card, and where it points."""

import msgspec

from tarot_rules import Card
from tarot_rules.core.cards import DECK
from tarot_rules.core.ruleset import FFT_2025
from tarot_rules.questions import DealAsDealt, judge_deal
from tests.support import book
from tests.support.rulings import a_fault, each, spelled_out


def dealt(destinations):
    """The deck dealt in order at four by seat 3: a digit is a seat, and d is the dog."""
    piles = [
        [card for card, to in zip(book.DECK, destinations, strict=True) if to == pile] for pile in "0123d"
    ]
    return {"hands": piles[:4], "dog": piles[4], "pack": book.DECK, "dealer": 3}


ROUND, ROUND_WITH_DOG = "000111222333", "000d111222333"
DEAL = dealt(ROUND_WITH_DOG * 6)


def swapped(seat, *held):
    return {
        "hands": [
            [*held, *hand[len(held) :]] if at == seat else hand for at, hand in enumerate(DEAL["hands"])
        ],
        "pack": None,
    }


DEALS = {
    "a regular deal": ({}, []),
    "two dog cards in a row": (
        dealt("000dd111222333" + ROUND + ROUND_WITH_DOG * 4),
        [a_fault("dog_cards_together", at="/pack/4", card="S5", proof="S4 S5")],
    ),
    "a dog card splits the first packet": (
        dealt("00d0111222333" + ROUND_WITH_DOG * 5),
        [a_fault("wrong_packet", at="/pack/0", seat=0, proof="S1 S2 S4")],
    ),
    "a dog card splits the second packet": (
        dealt("0001d11222333" + ROUND_WITH_DOG * 5),
        [a_fault("wrong_packet", at="/pack/3", seat=1, proof="S4 S6 S7")],
    ),
    "a card goes to the wrong hand": (
        dealt("001d011222333" + ROUND_WITH_DOG * 5),
        [
            a_fault("wrong_packet", at="/pack/0", seat=0, proof="S1 S2 S3"),
            a_fault("wrong_packet", at="/pack/4", seat=1, proof="S5 S6 S7"),
        ],
    ),
    "cards twice, cards missing and a long dog": (
        swapped(2, "S1", "S2", "S1") | {"dog": ["S2", "S3", *DEAL["dog"][2:], "S4", "H3"]},
        [
            a_fault("duplicate_card", at="/hands/2/0", seat=2, card="S1"),
            a_fault("duplicate_card", at="/hands/2/1", seat=2, card="S2"),
            a_fault("duplicate_card", at="/dog/1", card="S3"),
            a_fault("missing_card", at="/hands", card="S8"),
            a_fault("missing_card", at="/hands", card="S9"),
            a_fault("missing_card", at="/hands", card="S10"),
            a_fault("wrong_dog_size", at="/dog"),
        ],
    ),
}


@each("change, expected", DEALS)
def test_the_faults_of_a_deal(change, expected):
    given = DEAL | change
    hands, dog = msgspec.convert(given["hands"], list[list[Card]]), msgspec.convert(given["dog"], list[Card])
    faults = judge_deal(DealAsDealt(hands, dog, pack=given["pack"] and DECK, dealer=3), FFT_2025)
    assert list(map(spelled_out, faults)) == expected
