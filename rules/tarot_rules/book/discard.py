"""The dog and the discard (RO 6)."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.core.cards import KINGS, OUDLERS, PLAIN, TRUMPS, Card, CardSet, cards_in, set_of
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import ATTACK, DEFENCE, Side

TAKES_THE_DOG = frozenset({Contract.PETITE, Contract.POUSSE, Contract.GARDE})
FREE_TO_DISCARD = PLAIN & ~KINGS
DISCARDED_IF_FORCED = TRUMPS & ~OUDLERS


class DiscardOptions(Struct, frozen=True):
    """Discard all of `required`, and the rest of `count` out of `choose_from`."""

    count: int
    """How many cards the discard has."""
    required: tuple[Card, ...]
    """The cards that must go. Empty unless trumps are forced."""
    choose_from: tuple[Card, ...]
    """The cards that may make up the count."""


def side_with_dog(contract: Contract) -> Side:
    """Who counts the discard, or the dog that stayed hidden."""
    return DEFENCE if contract is Contract.GARDE_CONTRE else ATTACK


def discard_options(hand_and_dog: CardSet, count: int) -> DiscardOptions:
    free = hand_and_dog & FREE_TO_DISCARD
    if free.bit_count() >= count:
        return DiscardOptions(count, (), cards_in(free))
    return DiscardOptions(count, cards_in(free), cards_in(hand_and_dog & DISCARDED_IF_FORCED))


def shown_trumps(discard: CardSet) -> CardSet:
    return discard & TRUMPS


def check_discard(
    discard: Sequence[Card], held: CardSet, possible: CardSet, count: int, pointer: str, seat: int | None
) -> list[Fault]:
    """Never a king or an oudler, and a trump only when no other suit card than a king is kept.

    `held` is what the taker is known to have had with the dog, and `possible` what he may have had.
    """
    faults = []
    if len(discard) != count:
        facts = {"count": len(discard), "expected": count}
        case = "long" if len(discard) > count else "short"
        faults.append(Fault(FaultCode.WRONG_DISCARD_SIZE, pointer, seat, case=case, facts=facts))
    kept = held & FREE_TO_DISCARD & ~set_of(discard)
    seen = 0
    for position, card in enumerate(discard):
        code, case, proof = None, "", 0
        if card.bit & seen:
            code, case = FaultCode.DUPLICATE_CARD, "discard"
        elif not card.bit & possible:
            code, case = FaultCode.CARD_NOT_HELD, "discard"
        elif card.bit & KINGS:
            code = FaultCode.DISCARD_KING
        elif card.bit & OUDLERS:
            code = FaultCode.DISCARD_OUDLER
        elif card.bit & TRUMPS and kept:
            code, proof = FaultCode.DISCARD_TRUMP, kept
        if code:
            at = f"{pointer}/{position}"
            faults.append(Fault(code, at, seat, None, card, cards_in(proof), cards_in(kept), case))
        seen |= card.bit
    return faults


def discard_not_allowed(contract: Contract, pointer: str, seat: int | None) -> Fault:
    return Fault(FaultCode.DISCARD_NOT_ALLOWED, pointer, seat, facts={"contract": contract})
