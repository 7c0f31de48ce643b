"""The deal: who holds what, how it was dealt, and petit sec (RO 4-5)."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from enum import StrEnum

from tarot_rules.core.cards import (
    ALL_CARDS,
    DECK,
    EXCUSE,
    PETIT,
    TRUMPS,
    Card,
    CardSet,
    cards_in,
    repeats,
    set_of,
)
from tarot_rules.core.faults import Fault, FaultCode, Impossible, distinct
from tarot_rules.core.ruleset import Dealing, PetitSecRule, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table


class Redeal(StrEnum):
    """Who deals again: the same dealer after a misdeal, the next one after a petit sec."""

    SAME_DEALER = "same_dealer"
    NEXT_DEALER = "next_dealer"


def check_deal(
    hands: Sequence[Sequence[Card]],
    dog: Sequence[Card],
    table: Table,
    rules: RuleSet,
    pack: Sequence[Card] | None = None,
    dealer: int | None = None,
) -> list[Fault]:
    """Every fault of a deal; of the dealing too, when the order of the pack is given."""
    table.check_by_seat(hands, "/hands")
    table.check_seat(dealer, "/dealer")
    held = [set_of(hand) for hand in hands]
    faults = misdeal_faults(hands, dog, [*held, set_of(dog)], table, "")
    if pack is not None:
        if dealer is None:
            raise Impossible("missing_field.dealer_for_pack", "/dealer")
        if missing := ALL_CARDS & ~distinct(pack, "/pack"):
            raise Impossible("wrong_length.pack", "/pack", cards=cards_in(missing))
        faults += _dog_faults(pack, set_of(dog), rules)
        faults += _packet_faults(pack, held, set_of(dog), dealer, table, rules)
    for seat, hand in enumerate(held):
        if is_petit_sec(hand, rules):
            faults.append(petit_sec_fault(seat, f"/hands/{seat}"))
    return faults


def redeal(faults: Sequence[Fault]) -> Redeal | None:
    if not faults:
        return None
    misdeal = any(fault.code is not FaultCode.PETIT_SEC for fault in faults)
    return Redeal.SAME_DEALER if misdeal else Redeal.NEXT_DEALER


def is_petit_sec(hand: CardSet, rules: RuleSet) -> bool:
    """The Petit is the only trump of a hand as dealt, without the Excuse, and that annuls the deal."""
    return hand & (TRUMPS | EXCUSE.bit) == PETIT.bit and rules.petit_sec is PetitSecRule.ANNULS


def petit_sec_fault(seat: int, pointer: str) -> Fault:
    return Fault(FaultCode.PETIT_SEC, pointer, seat, card=Card.T1, cards=(Card.T1,))


def misdeal_faults(
    hands: Sequence[Sequence[Card] | None],
    dog: Sequence[Card] | None,
    sets: Sequence[CardSet],
    table: Table,
    root: str,
) -> list[Fault]:
    """Cards twice, cards missing and wrong counts. None is unknown; `sets` holds the hands, then the dog."""
    piles = (*hands, dog)
    dealt = listed = 0
    for pile, cards in zip(piles, sets, strict=True):
        dealt |= cards
        listed += len(pile or ())
    faults = [] if listed == dealt.bit_count() else list(_duplicates(piles, table, root))
    if dealt != ALL_CARDS and None not in piles:
        missing = cards_in(ALL_CARDS & ~dealt)
        faults += [Fault(FaultCode.MISSING_CARD, f"{root}/hands", card=card) for card in missing]
    for seat, hand in enumerate(hands):
        if hand is not None and len(hand) != table.hand_size:
            facts = {"count": len(hand), "expected": table.hand_size}
            faults.append(Fault(FaultCode.WRONG_HAND_SIZE, f"{root}/hands/{seat}", seat, facts=facts))
    if dog is not None and len(dog) != table.dog_size:
        facts = {"count": len(dog), "expected": table.dog_size}
        faults.append(Fault(FaultCode.WRONG_DOG_SIZE, f"{root}/dog", facts=facts))
    return faults


def _duplicates(piles: Sequence[Sequence[Card] | None], table: Table, root: str) -> Iterator[Fault]:
    """One fault for each card, where it shows for the second time."""
    seen = reported = 0
    for index, pile in enumerate(piles):
        seat = index if index < table.players else None
        place = f"{root}/dog" if seat is None else f"{root}/hands/{seat}"
        for position, card in repeats(pile or (), seen):
            if not card.bit & reported:
                reported |= card.bit
                case = "dog" if seat is None else "hand"
                yield Fault(FaultCode.DUPLICATE_CARD, f"{place}/{position}", seat, card=card, case=case)
        seen |= set_of(pile or ())


def _dog_faults(pack: Sequence[Card], dog: CardSet, rules: RuleSet) -> Iterator[Fault]:
    """Dog cards are set aside one at a time, and never the first or the last of the pack."""
    for position, card in enumerate(pack):
        if not card.bit & dog:
            continue
        pointer = f"/pack/{position}"
        if position == 0:
            yield Fault(FaultCode.DOG_FIRST_CARD, pointer, card=card)
        elif pack[position - 1].bit & dog and rules.dealing is Dealing.FEDERATION:
            yield Fault(FaultCode.DOG_CARDS_TOGETHER, pointer, card=card, cards=(pack[position - 1], card))
        if position == len(pack) - 1:
            yield Fault(FaultCode.DOG_LAST_CARD, pointer, card=card)


def _packet_faults(
    pack: Sequence[Card], hands: Sequence[CardSet], dog: CardSet, dealer: int, table: Table, rules: RuleSet
) -> Iterator[Fault]:
    """Whole packets go round from the dealer's right, and dog cards fall between packets."""
    size = table.packet_size if rules.dealing is Dealing.FEDERATION else 3
    positions = [position for position, card in enumerate(pack) if not card.bit & dog]
    for number, start in enumerate(range(0, len(positions), size), 1):
        places = positions[start : start + size]
        packet = tuple(pack[position] for position in places)
        seat = table.after(dealer, number)
        strays = set_of(packet) & ~hands[seat]
        if strays or places[-1] - places[0] >= len(places):
            yield Fault(
                FaultCode.WRONG_PACKET,
                f"/pack/{places[0]}",
                seat,
                cards=packet,
                case="" if strays else "split",
                facts={"number": number},
            )


def shuffled_deal(
    table: Table, dealer: int, seed: str | None
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """The hands by seat, and the dog. A seed must give the same deal in every release."""
    if seed is None:
        seed = secrets.token_hex(32)
    pack = sorted(DECK, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).digest())
    piles = [
        cards_in(set_of(pack[start : start + table.hand_size]))
        for start in range(0, len(pack), table.hand_size)
    ]
    order = PLAYING_ORDER[table.players][table.after(dealer)]
    return tuple(piles[order.index(seat)] for seat in range(table.players)), piles[-1]
