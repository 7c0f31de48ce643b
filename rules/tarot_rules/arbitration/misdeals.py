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
    unknown: tuple[FieldPath, ...]  # what would tell which one it is
    by_stand_in: bool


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
    stated = [fault for fault in faults if isinstance(fault, StatedFault)]
    by_stand_in = any(fault.code is IncidentKind.MISDEAL_BY_STAND_IN for fault in stated)
    dealer = next((fault.seat for fault in stated if fault.seat is not None), situation.dealer)
    wrong_hands = next((fault.wrong_hands for fault in stated if fault.wrong_hands), _wrong_hands(faults))
    is_known = {
        (*stated[0].path, "wrong_hands") if stated else ("incidents",): bool(wrong_hands),
        DEALER: dealer is not None or situation.dealer_is_known,
        TAKER: situation.taker is not None,
    }
    unknown = tuple(path for path, known in is_known.items() if not known)

    taker, when = situation.taker, _when_found(stated, situation)
    dog_is_wrong = len(wrong_hands) == 1 or any(fault.code is FaultCode.WRONG_DOG_SIZE for fault in faults)
    # A card that is written twice may be a slip of the pen, and costs the dealer nothing.
    is_proved = bool(stated) or any(fault.code in _WRONG_SIZES for fault in faults)
    offence: Offence
    if when is IncidentKind.MISDEAL and by_stand_in:
        offence = IncidentKind.MISDEAL_BY_STAND_IN
    elif when is IncidentKind.MISDEAL:
        offence = IncidentKind.MISDEAL if stated else Finding.MISDEAL_SHOWN
    elif when is IncidentKind.MISDEAL_AFTER_BID:
        if dog_is_wrong:
            offence = Finding.WRONG_DOG_WITH_DEALER if wrong_hands == (dealer,) else Finding.WRONG_DOG
        elif is_proved and taker is not None and taker in (dealer, *wrong_hands):
            offence = Finding.MISDEAL_OF_TAKER
        else:
            offence = Finding.MISDEAL_UNCLEAR if unknown else when
    elif dog_is_wrong:
        offence = Finding.WRONG_DOG_IN_PLAY
    elif taker in wrong_hands:
        offence = Finding.MISDEAL_IN_PLAY_OF_TAKER
    elif unknown:
        offence = Finding.MISDEAL_IN_PLAY_UNCLEAR
    else:
        offence = Finding.MISDEAL_IN_PLAY_BY_TAKER if taker == dealer else when
    return Misdeal(offence, dealer, unknown, by_stand_in)


def _when_found(stated: Sequence[StatedFault], situation: Situation) -> IncidentKind:
    """The kind of misdeal that says when this one was found: before any bid, after one, or in play."""
    kinds, has_a_trick = [fault.code for fault in stated], any(fault.trick_number for fault in stated)
    for kind in (IncidentKind.MISDEAL_AFTER_BID, IncidentKind.MISDEAL_IN_PLAY):
        if kind in kinds:
            return kind
    if IncidentKind.MISDEAL in kinds:
        return IncidentKind.MISDEAL_IN_PLAY if has_a_trick or situation.reached else IncidentKind.MISDEAL
    was_asked_first = situation.taker_was_asked_first or any(
        fault.taker_accepts is not None for fault in stated
    )
    if has_a_trick or (situation.reached and not was_asked_first):
        return IncidentKind.MISDEAL_IN_PLAY
    return IncidentKind.MISDEAL_AFTER_BID if situation.somebody_bid else IncidentKind.MISDEAL


def _wrong_hands(faults: Sequence[Fault]) -> tuple[int, ...]:
    """The seats with a wrong count. None is given unless they and the dog account for every card."""
    sizes = [fault for fault in faults if fault.code in _WRONG_SIZES]
    extra_cards = sum((fault.count or 0) - (fault.expected or 0) for fault in sizes)
    return () if extra_cards else tuple(fault.seat for fault in sizes if fault.seat is not None)
