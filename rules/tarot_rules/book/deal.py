"""The deal: who holds what, how it was dealt, and petit sec (F2 5-6)."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.cards import (
    ALL_CARDS,
    DECK,
    NO_CARDS,
    PETIT,
    TRUMPS_AND_EXCUSE,
    Card,
    CardSet,
    cards_in,
    holds,
    holds_all,
    repeats,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath
from tarot_rules.core.ruleset import Dealing, PetitSecRule, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table

Listed = Sequence[Card] | None  # None is unknown


class Redeal(StrEnum):
    """Who deals again: the same dealer after a misdeal, the next one after a petit sec."""

    SAME_DEALER = "same_dealer"
    NEXT_DEALER = "next_dealer"


class Deal(Struct, frozen=True):
    """The hands by seat and the dog, as they are listed and as sets. An unknown pile is an empty set."""

    listed_hands: Sequence[Listed]
    listed_dog: Listed
    hands: Sequence[CardSet]
    dog: CardSet
    unplaced: CardSet  # the cards that are in none of them
    has_duplicate: bool

    @classmethod
    def of(cls, listed_hands: Sequence[Listed], listed_dog: Listed) -> "Deal":
        hands, dog = [set_of(hand or ()) for hand in listed_hands], set_of(listed_dog or ())
        dealt = union(hands) | dog
        listed = sum(map(len, filter(None, (*listed_hands, listed_dog))))
        unplaced = without(ALL_CARDS, dealt)
        return cls(
            listed_hands, listed_dog, hands, dog, unplaced=unplaced, has_duplicate=listed > size(dealt)
        )

    @property
    def piles(self) -> tuple[Listed, ...]:
        return (*self.listed_hands, self.listed_dog)


def redeal(faults: Sequence[Fault]) -> Redeal | None:
    if not faults:
        return None
    misdeal = any(fault.code is not FaultCode.PETIT_SEC for fault in faults)
    return Redeal.SAME_DEALER if misdeal else Redeal.NEXT_DEALER


def check_petit_sec(hand: CardSet, rules: RuleSet) -> Fault | None:
    """A hand as dealt whose only trump is the Petit, without the Excuse, annuls the deal."""
    if hand & TRUMPS_AND_EXCUSE == PETIT.alone and rules.petit_sec is PetitSecRule.ANNULS:
        return Fault(FaultCode.PETIT_SEC, card=PETIT, cards=(PETIT,))
    return None


def check_piles(deal: Deal, table: Table) -> list[Fault]:
    """Each of the 78 cards is dealt once, and each hand and the dog have their number of cards."""
    faults = list(_dealt_twice(deal)) if deal.has_duplicate else []
    if deal.unplaced and None not in deal.piles:
        faults += [Fault(FaultCode.MISSING_CARD, ("hands",), card=card) for card in cards_in(deal.unplaced)]
    for seat, hand in enumerate(deal.listed_hands):
        if hand is not None and len(hand) != table.hand_size:
            code, path = FaultCode.WRONG_HAND_SIZE, ("hands", seat)
            faults.append(Fault(code, path, seat, count=len(hand), expected=table.hand_size))
    if (dog := deal.listed_dog) is not None and len(dog) != table.dog_size:
        faults.append(Fault(FaultCode.WRONG_DOG_SIZE, ("dog",), count=len(dog), expected=table.dog_size))
    return faults


def _dealt_twice(deal: Deal) -> Iterator[Fault]:
    """One fault for each card, where it shows for the second time."""
    seen = reported = NO_CARDS
    for seat, pile in [*enumerate(deal.listed_hands), (None, deal.listed_dog)]:
        path: FieldPath = ("dog",) if seat is None else ("hands", seat)
        for index, card in repeats(pile or (), seen):
            if not holds(reported, card):
                reported |= card.alone
                case = Case.DOG if seat is None else Case.HAND
                yield Fault(FaultCode.DUPLICATE_CARD, (*path, index), seat, card=card, case=case)
        seen |= set_of(pile or ())


def check_dog_cards(pack: Sequence[Card], dog: CardSet, rules: RuleSet) -> Iterator[Fault]:
    """Dog cards are set aside one at a time, and never the first or the last of the pack."""
    for index, card in enumerate(pack):
        if not holds(dog, card):
            continue
        if index == 0:
            yield Fault(FaultCode.DOG_FIRST_CARD, (index,), card=card)
        elif holds(dog, pack[index - 1]) and rules.dealing is Dealing.FEDERATION:
            yield Fault(FaultCode.DOG_CARDS_TOGETHER, (index,), card=card, cards=(pack[index - 1], card))
        if index == len(pack) - 1:
            yield Fault(FaultCode.DOG_LAST_CARD, (index,), card=card)


def check_packets(
    pack: Sequence[Card], deal: Deal, *, dealer: int, table: Table, rules: RuleSet
) -> Iterator[Fault]:
    """Whole packets go round from the dealer's right, and dog cards fall between packets."""
    packet_size = table.packet_size if rules.dealing is Dealing.FEDERATION else 3
    dealt_to_hands = [index for index, card in enumerate(pack) if not holds(deal.dog, card)]
    for number, start in enumerate(range(0, len(dealt_to_hands), packet_size), 1):
        places = dealt_to_hands[start : start + packet_size]
        packet = tuple(pack[index] for index in places)
        seat = table.after(dealer, number)
        received = holds_all(deal.hands[seat], set_of(packet))
        split_by_the_dog = places[-1] - places[0] >= len(places)
        if not received or split_by_the_dog:
            case, facts = Case.SPLIT if received else "", {"number": number}
            yield Fault(FaultCode.WRONG_PACKET, (places[0],), case=case, seat=seat, cards=packet, facts=facts)


def shuffled_deal(table: Table, dealer: int, seed: str | None) -> Deal:
    """A new deal. A seed must give the same deal in every release."""
    if seed is None:
        seed = secrets.token_hex(32)
    pack = sorted(DECK, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).digest())
    starts = range(0, len(pack), table.hand_size)
    *in_turn, dog = (cards_in(set_of(pack[start : start + table.hand_size])) for start in starts)
    order = PLAYING_ORDER[table.players][table.after(dealer)]
    return Deal.of([in_turn[order.index(seat)] for seat in range(table.players)], dog)
