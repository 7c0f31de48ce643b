"""The deal: who holds what, how it was dealt, and petit sec (RO 4-5)."""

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
    only,
    repeats,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.core.faults import Breach, Case, Fault, FaultCode
from tarot_rules.core.ruleset import Dealing, PetitSecRule, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table

Pile = Sequence[Card] | None  # None is unknown


class Redeal(StrEnum):
    """Who deals again: the same dealer after a misdeal, the next one after a petit sec."""

    SAME_DEALER = "same_dealer"
    NEXT_DEALER = "next_dealer"


class Deal(Struct, frozen=True):
    """The hands by seat and the dog, as they are listed and as sets. An unknown pile is an empty set."""

    listed_hands: Sequence[Pile]
    listed_dog: Pile
    hands: Sequence[CardSet]
    dog: CardSet
    unplaced: CardSet  # the cards that are in none of them
    has_duplicate: bool

    @classmethod
    def of(cls, listed_hands: Sequence[Pile], listed_dog: Pile) -> "Deal":
        hands, dog = [set_of(hand or ()) for hand in listed_hands], set_of(listed_dog or ())
        dealt = union(hands) | dog
        listed = sum(map(len, filter(None, (*listed_hands, listed_dog))))
        unplaced = without(ALL_CARDS, dealt)
        return cls(
            listed_hands, listed_dog, hands, dog, unplaced=unplaced, has_duplicate=listed > size(dealt)
        )

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (*self.listed_hands, self.listed_dog)


def redeal(faults: Sequence[Fault]) -> Redeal | None:
    if not faults:
        return None
    misdeal = any(fault.code is not FaultCode.PETIT_SEC for fault in faults)
    return Redeal.SAME_DEALER if misdeal else Redeal.NEXT_DEALER


def check_petit_sec(hand: CardSet, rules: RuleSet) -> Breach | None:
    """A hand as dealt whose only trump is the Petit, without the Excuse, annuls the deal."""
    if hand & TRUMPS_AND_EXCUSE == only(PETIT) and rules.petit_sec is PetitSecRule.ANNULS:
        return Breach(FaultCode.PETIT_SEC, card=PETIT, cards=(PETIT,))
    return None


def check_piles(deal: Deal, table: Table) -> list[Breach]:
    """Each of the 78 cards is dealt once, and each hand and the dog have their number of cards."""
    breaches = list(_dealt_twice(deal)) if deal.has_duplicate else []
    if deal.unplaced and None not in deal.piles:
        breaches += [Breach(FaultCode.MISSING_CARD, card=card) for card in cards_in(deal.unplaced)]
    for seat, hand in enumerate(deal.listed_hands):
        if hand is not None and len(hand) != table.hand_size:
            facts = {"count": len(hand), "expected": table.hand_size}
            breaches.append(Breach(FaultCode.WRONG_HAND_SIZE, seat=seat, facts=facts))
    if deal.listed_dog is not None and len(deal.listed_dog) != table.dog_size:
        facts = {"count": len(deal.listed_dog), "expected": table.dog_size}
        breaches.append(Breach(FaultCode.WRONG_DOG_SIZE, facts=facts))
    return breaches


def _dealt_twice(deal: Deal) -> Iterator[Breach]:
    """One breach for each card, where it shows for the second time."""
    seen = reported = NO_CARDS
    for seat, pile in [*enumerate(deal.listed_hands), (None, deal.listed_dog)]:
        for index, card in repeats(pile or (), seen):
            if not holds(reported, card):
                reported |= only(card)
                case = Case.DOG if seat is None else Case.HAND
                yield Breach(FaultCode.DUPLICATE_CARD, case, index=index, seat=seat, card=card)
        seen |= set_of(pile or ())


def check_dog_cards(pack: Sequence[Card], dog: CardSet, rules: RuleSet) -> Iterator[Breach]:
    """Dog cards are set aside one at a time, and never the first or the last of the pack."""
    for index, card in enumerate(pack):
        if not holds(dog, card):
            continue
        if index == 0:
            yield Breach(FaultCode.DOG_FIRST_CARD, index=index, card=card)
        elif holds(dog, pack[index - 1]) and rules.dealing is Dealing.FEDERATION:
            yield Breach(FaultCode.DOG_CARDS_TOGETHER, index=index, card=card, cards=(pack[index - 1], card))
        if index == len(pack) - 1:
            yield Breach(FaultCode.DOG_LAST_CARD, index=index, card=card)


def check_packets(
    pack: Sequence[Card], deal: Deal, *, dealer: int, table: Table, rules: RuleSet
) -> Iterator[Breach]:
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
            yield Breach(FaultCode.WRONG_PACKET, case, index=places[0], seat=seat, cards=packet, facts=facts)


def shuffled_deal(table: Table, dealer: int, seed: str | None) -> Deal:
    """A seed must give the same deal in every release."""
    if seed is None:
        seed = secrets.token_hex(32)
    pack = sorted(DECK, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).digest())
    starts = range(0, len(pack), table.hand_size)
    *in_turn, dog = (cards_in(set_of(pack[start : start + table.hand_size])) for start in starts)
    order = PLAYING_ORDER[table.players][table.after(dealer)]
    return Deal.of([in_turn[order.index(seat)] for seat in range(table.players)], dog)
