"""No revoke is ever found in a hand that was played legally, whatever was miswritten, misdealt or hidden."""

import copy
import random

import pytest

from tests.support import book
from tests.support.bots import known_hand
from tests.support.disputes import settled
from tests.support.marks import TABLES

REVOKES = {"must_follow_suit", "must_trump", "must_overtrump"}
DOES_NOT_ADD_UP = {"duplicate_card", "missing_card", "card_not_held"}
TRIALS = 300


def revokes_in(hand):
    return [(fault.code, fault.seat, fault.trick_number) for fault in hand.faults if fault.code in REVOKES]


def partly_hidden(record, rng):
    """The record without some of its hands, perhaps without its dog, its discard or its later leaders."""
    record["hands"] = [None if rng.random() < 0.35 else hand for hand in record["hands"]]
    for field in ("dog", "discard"):
        if rng.random() < 0.3:
            record[field] = None
    return record


def legal_record(players, rng):
    """A legal hand, stopped at some card, with the cards that some seats still hold."""
    games = [game for game in known_hand(players, rng.randrange(8)) if game.record["tricks"]]
    record = copy.deepcopy(games[-1].record if rng.random() < 0.5 else rng.choice(games).record)
    played = {card for trick in record["tricks"] for card in trick["cards"]}
    gone = played | set(record["discard"] or ())
    taker = settled(record).audit.layout.taker
    with_dog = [
        [*hand, *record["dog"]] if seat == taker and record["discard"] else hand
        for seat, hand in enumerate(record["hands"])
    ]
    held = [[card for card in hand if card not in gone] for hand in with_dog]
    record["remaining"] = [hand if rng.random() < 0.3 else None for hand in held]
    if rng.random() < 0.5:
        for trick in record["tricks"][1:]:
            trick["leader"] = None
    return record


def miswrite_a_card(record, rng):
    places = {
        "deal": [*record["hands"], record["dog"]],
        "discard": [record["discard"]],
        "play": [trick["cards"] for trick in record["tricks"]],
        "shown": [*record["remaining"], *(handful["cards"] for handful in record["handfuls"])],
    }
    pile = rng.choice(
        rng.choice([listed for piles in places.values() if (listed := list(filter(None, piles)))])
    )
    index = rng.randrange(len(pile))
    pile[index] = rng.choice([card for card in book.DECK if card != pile[index]])


@TABLES
def test_one_slip_of_the_pen_accuses_nobody_unless_the_record_still_adds_up(players):
    rng, slips_seen = random.Random(players), 0
    for _ in range(TRIALS):
        record = partly_hidden(legal_record(players, rng), rng)
        miswrite_a_card(record, rng)
        hand = settled(record)
        if DOES_NOT_ADD_UP & {fault.code for fault in hand.faults}:
            slips_seen += 1
            assert revokes_in(hand) == [], record
    assert slips_seen > TRIALS / 2


def played_legally(hands, leader, rng):
    """The tricks of uneven hands, by the second rule book. A player with no card left is passed over."""
    hands, players, tricks = [list(hand) for hand in hands], len(hands), []
    for _ in range(book.HAND[players]):
        seats = [seat for turn in range(players) if hands[seat := (leader + turn) % players]]
        cards = []
        for seat in seats:
            cards.append(rng.choice(sorted(book.legal(hands[seat], cards))))
            hands[seat].remove(cards[-1])
        tricks.append({"leader": rng.choice([None, seats[0]]), "cards": cards})
        leader = seats[book.winning_turn(cards)]
    return tricks


def uneven_record(players, rng):
    """Seat 0 plays a garde. A card was dealt to the wrong place, or he discarded one too many or too few."""
    size, deck = book.HAND[players], rng.sample(book.DECK, 78)
    *hands, dog = piles = [deck[seat * size : (seat + 1) * size] for seat in range(players)] + [
        deck[players * size :]
    ]
    if is_misdealt := rng.random() < 0.6:
        giver, receiver = rng.sample(piles, 2)
        receiver.append(giver.pop())
    free = [card for card in hands[0] + dog if card[0] in "SHDC" and card[1] != "K"]
    discard = free[: len(dog) + (0 if is_misdealt else rng.choice([-1, 1]))]
    kept = [card for card in hands[0] + dog if card not in discard]
    tricks = played_legally([kept, *hands[1:]], 0, rng)
    sides = {"taker": 0, "contract": "garde", "rules": {"partner_call": False}}
    return {
        "players": players,
        "dealer": players - 1,
        **sides,
        "hands": hands,
        "dog": dog,
        "discard": discard,
        "tricks": tricks,
    }


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_misdeal_or_a_wrong_discard_that_was_played_legally_accuses_nobody(players):
    rng = random.Random(players)
    for _ in range(TRIALS):
        record = partly_hidden(uneven_record(players, rng), rng)
        assert revokes_in(settled(record)) == [], record


def test_a_short_last_trick_is_not_clean_when_nobody_has_a_card_left():
    record = copy.deepcopy(known_hand(4, 0)[-1].record)
    record["tricks"][-1]["cards"].pop()
    assert settled(record).verdict == "clean"
    assert settled(record | {"remaining": [[]] * 4}).verdict == "unproven"
