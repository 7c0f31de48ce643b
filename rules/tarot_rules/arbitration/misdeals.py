"""Which misdeal it is: when it was found, and whom it concerns. A deal has one, however it shows."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.arbitration.incidents import MISDEALS, StatedFault
from tarot_rules.arbitration.kinds import Finding, IncidentKind, Offence
from tarot_rules.arbitration.situation import DEALER, TAKER, Situation
from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath

_WRONG_SIZES = (FaultCode.WRONG_HAND_SIZE, FaultCode.WRONG_DOG_SIZE)


class Misdeal(Struct, frozen=True):
    offence: Offence
    dealer: int | None
    unknown: tuple[FieldPath, ...] = ()  # what would tell which one it is


def is_misdeal(fault: Fault, situation: Situation) -> bool:
    """Whether the fault comes from the deal.

    A wrong number of cards still held during the play is not known to come from the deal.
    """
    if fault.code is FaultCode.WRONG_HAND_SIZE and fault.case:
        return not situation.reached
    dealt_twice = fault.code is FaultCode.DUPLICATE_CARD and fault.case in (Case.HAND, Case.DOG)
    return dealt_twice or fault.code in (FaultCode.MISSING_CARD, *_WRONG_SIZES, *MISDEALS)


def misdeal_of(faults: Sequence[Fault], situation: Situation) -> Misdeal:
    """The misdeal that these faults show. What the referee states of it prevails over the cards."""
    stated = next((fault for fault in faults if isinstance(fault, StatedFault)), None)
    dealer, taker = stated.seat if stated else situation.dealer, situation.taker
    kind = _when_found(stated, situation)
    if kind is IncidentKind.MISDEAL:
        return Misdeal(kind if stated else Finding.MISDEAL_SHOWN, dealer)

    wrong_hands = (stated and stated.wrong_hands) or _wrong_hands(faults)
    in_the_dog = len(wrong_hands) == 1 or any(fault.code is FaultCode.WRONG_DOG_SIZE for fault in faults)
    if kind is IncidentKind.MISDEAL_AFTER_BID and in_the_dog:
        return Misdeal(
            Finding.MISDEAL_WITH_DOG if wrong_hands == (dealer,) else Finding.MISDEAL_SHOWN, dealer
        )

    where = (*stated.path, "wrong_hands") if stated else ("incidents",)
    is_known = {where: bool(wrong_hands), DEALER: dealer is not None, TAKER: taker is not None}
    unknown = tuple(path for path, known in is_known.items() if not known)
    if kind is IncidentKind.MISDEAL_AFTER_BID:
        # A card that is written twice may be a slip of the pen, and costs the dealer nothing.
        is_proved = stated or any(fault.code in _WRONG_SIZES for fault in faults)
        if is_proved and taker is not None and taker in (dealer, *wrong_hands):
            return Misdeal(Finding.MISDEAL_OF_TAKER, dealer)
        return Misdeal(Finding.MISDEAL_UNCLEAR if unknown else kind, dealer, unknown)
    if taker in wrong_hands:
        return Misdeal(Finding.MISDEAL_IN_PLAY_OF_TAKER, dealer)
    if unknown:
        return Misdeal(Finding.MISDEAL_IN_PLAY_UNCLEAR, dealer, unknown)
    return Misdeal(Finding.MISDEAL_IN_PLAY_BY_TAKER if taker == dealer else kind, dealer)


def _when_found(stated: StatedFault | None, situation: Situation) -> IncidentKind:
    if stated:
        is_in_play = stated.code is IncidentKind.MISDEAL and (stated.trick_number or situation.reached)
        return IncidentKind.MISDEAL_IN_PLAY if is_in_play else stated.code
    if situation.reached and not situation.taker_was_asked_first:
        return IncidentKind.MISDEAL_IN_PLAY
    return IncidentKind.MISDEAL_AFTER_BID if situation.somebody_bid else IncidentKind.MISDEAL


def _wrong_hands(faults: Sequence[Fault]) -> tuple[int, ...]:
    """The seats with a wrong count. None is given unless they and the dog account for every card."""
    sizes = [fault for fault in faults if fault.code in _WRONG_SIZES]
    extra_cards = sum((fault.count or 0) - (fault.expected or 0) for fault in sizes)
    return () if extra_cards else tuple(fault.seat for fault in sizes if fault.seat is not None)
