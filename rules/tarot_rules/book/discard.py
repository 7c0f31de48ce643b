"""The dog and the discard (F2 6-7)."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.core.cards import (
    KINGS,
    NO_CARDS,
    OUDLERS,
    PLAIN,
    TRUMPS,
    Card,
    CardSet,
    Holding,
    cards_in,
    holds,
    set_of,
    size,
    without,
)
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import ATTACK, DEFENCE, Side

TAKES_THE_DOG = frozenset({Contract.PETITE, Contract.POUSSE, Contract.GARDE})
FREE_TO_DISCARD = without(PLAIN, KINGS)
DISCARDED_IF_FORCED = without(TRUMPS, OUDLERS)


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
    if size(free) >= count:
        return DiscardOptions(count, (), cards_in(free))
    return DiscardOptions(count, cards_in(free), cards_in(hand_and_dog & DISCARDED_IF_FORCED))


def shown_trumps(discard: CardSet) -> CardSet:
    return discard & TRUMPS


def check_discard(discard: Sequence[Card], hand_and_dog: Holding, count: int) -> list[Fault]:
    """Never a king or an oudler, and a trump only when no other suit card than a king is kept."""
    faults = []
    if len(discard) != count:
        case = Case.LONG if len(discard) > count else Case.SHORT
        faults.append(Fault(FaultCode.WRONG_DISCARD_SIZE, case=case, count=len(discard), expected=count))
    discarded = set_of(discard)
    if size(discarded & hand_and_dog.possible & FREE_TO_DISCARD) == len(discard):
        return faults
    kept = without(hand_and_dog.sure & FREE_TO_DISCARD, discarded)
    earlier = NO_CARDS
    for index, card in enumerate(discard):
        code, place, proof = None, "", NO_CARDS
        if holds(earlier, card):
            code, place = FaultCode.DUPLICATE_CARD, Case.DISCARD
        elif not holds(hand_and_dog.possible, card):
            code, place = FaultCode.CARD_NOT_HELD, Case.DISCARD
        elif holds(KINGS, card):
            code = FaultCode.DISCARD_KING
        elif holds(OUDLERS, card):
            code = FaultCode.DISCARD_OUDLER
        elif kept and holds(TRUMPS, card):
            code, proof = FaultCode.DISCARD_TRUMP, kept
        if code:
            faults.append(
                Fault(code, (index,), case=place, card=card, cards=cards_in(proof), legal=cards_in(kept))
            )
        earlier |= card.alone
    return faults


def check_dog_taken(contract: Contract) -> Fault | None:
    """On a garde sans or a garde contre the dog stays hidden, so there is no discard."""
    if contract in TAKES_THE_DOG:
        return None
    return Fault(FaultCode.DISCARD_NOT_ALLOWED, facts={"contract": contract})
