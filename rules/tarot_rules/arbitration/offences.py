"""Which article each fault comes under, whether the cards show it or the referee states it."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from tarot_rules.arbitration.articles import ARTICLES, Finding, Group, IncidentKind, Offence
from tarot_rules.arbitration.incidents import StatedFault
from tarot_rules.arbitration.situation import Situation
from tarot_rules.book.discard import TAKES_THE_DOG
from tarot_rules.book.play import REVOKES
from tarot_rules.core.cards import COURTS, PLAIN, holds, without
from tarot_rules.core.faults import Case, Fault, FaultCode

_MISDEALS = (FaultCode.MISSING_CARD, FaultCode.WRONG_HAND_SIZE, FaultCode.WRONG_DOG_SIZE)
_LOW_CARDS = without(PLAIN, COURTS)

# The faults whose article is the same whenever they are found.
_OFFENCE_OF: dict[FaultCode, Offence] = {
    FaultCode.DISCARD_KING: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_OUDLER: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_TRUMP: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_NOT_ALLOWED: Finding.DISCARD_NOT_ALLOWED,
    FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP: IncidentKind.HANDFUL_HIDES_TRUMP,
    FaultCode.CARDS_CANNOT_FIT: Finding.NO_OFFENDER,
    FaultCode.WRONG_COUNT: Finding.WRONG_COUNT,
    FaultCode.SCORE_MISMATCH: Finding.WRONG_SCORE,
}


class Charge(Struct, frozen=True):
    """An offence, and who answers for it. Charges with the same `act` are defects of one act."""

    offence: Offence
    seat: int | None
    act: Hashable
    stated: bool = False  # by the referee, where the cards do not show it
    dealt_wrongly: bool = False  # a wrong count that is the deal's, and no player's


def charge_for(fault: Fault, faults: Sequence[Fault], situation: Situation) -> Charge:
    """`faults` are all those of the hand, this one included."""
    if _is_misdeal(fault):
        return _misdeal(fault, faults, situation)
    if isinstance(fault, StatedFault):
        offence = _stated_offence(fault, situation)
        act = _act(_as_the_cards_show_it(fault, offence, faults, situation), offence)
        return Charge(offence, fault.seat, act, stated=True)
    offence = _shown_offence(fault, faults, situation)
    return Charge(offence, fault.seat, _act(fault, offence))


def _as_the_cards_show_it(
    stated: StatedFault, offence: Offence, faults: Sequence[Fault], situation: Situation
) -> Fault:
    """An incident that gives no trick is the same offence by the same player, where the cards show one."""
    his = [fault for fault in faults if fault.seat == stated.seat]
    first_of_its_kind = next(
        fault for fault in his if isinstance(fault, StatedFault) and fault.code is stated.code
    )
    if stated.trick_number is not None or stated is not first_of_its_kind:
        return stated
    shown = (fault for fault in his if not isinstance(fault, StatedFault))
    return next((fault for fault in shown if _shown_offence(fault, faults, situation) is offence), stated)


def _act(fault: Fault, offence: Offence) -> Hashable:
    """A player shows one handful, makes one discard, holds one hand, and plays one card to a trick."""
    group = ARTICLES[offence].group
    if group in (Group.HANDFUL, Group.DISCARD):
        return group, fault.seat
    if offence is IncidentKind.WRONG_CARD_COUNT:
        return offence, fault.seat
    dropped = offence in (IncidentKind.CARD_EXPOSED, IncidentKind.IMPORTANT_CARD_EXPOSED)
    if group is Group.PLAY and fault.trick_number is not None and not dropped:
        return group, fault.seat, fault.trick_number
    return fault.path


def _stated_offence(fault: StatedFault, situation: Situation) -> Offence:
    kind = fault.code
    if kind is IncidentKind.LED_OUT_OF_TURN:
        return _lead_out_of_turn(fault, situation)
    if kind is IncidentKind.CARD_TURNED_IN_DEAL and fault.card is not None and holds(_LOW_CARDS, fault.card):
        return Finding.LOW_CARD_TURNED
    if kind is IncidentKind.DOG_SEEN and situation.contract in TAKES_THE_DOG:
        return Finding.DOG_SEEN_EARLY
    return kind


def _shown_offence(fault: Fault, faults: Sequence[Fault], situation: Situation) -> Offence:
    code = fault.code
    if code in REVOKES or code is FaultCode.CALLED_SUIT_LED:
        next_trick_begun = situation.reached > (fault.trick_number or 0)
        if next_trick_begun or _is_stated_consumed(fault, faults):
            return IncidentKind.REVOKE_CONSUMED
        return IncidentKind.REVOKE_IN_TIME
    if code is FaultCode.WRONG_DISCARD_SIZE:
        return _miscounted_discard(fault, situation)
    if code is FaultCode.OUT_OF_TURN and fault.case == Case.LEAD:
        return _lead_out_of_turn(fault, situation)
    makes_it_short = code in (FaultCode.WRONG_HANDFUL_SIZE, FaultCode.HANDFUL_NOT_TRUMP)
    if makes_it_short and fault.seat in situation.short_handfuls:
        return _short_handful(fault, faults, situation)
    if code is FaultCode.WRONG_HANDFUL_SIZE:
        return IncidentKind.HANDFUL_LONG
    if code is FaultCode.PETIT_SEC and not situation.somebody_bid:
        return Finding.PETIT_SEC
    return _OFFENCE_OF.get(code, Finding.UNNAMED)


def _is_stated_consumed(revoke: Fault, faults: Sequence[Fault]) -> bool:
    """The record may stop at the revoke, though the referee knows that play went on."""
    his = (fault for fault in faults if isinstance(fault, StatedFault) and fault.seat == revoke.seat)
    consumed = (fault for fault in his if fault.code is IncidentKind.REVOKE_CONSUMED)
    return any(fault.trick_number in (None, revoke.trick_number) for fault in consumed)


def _miscounted_discard(fault: Fault, situation: Situation) -> Offence:
    if not situation.reached:
        return Finding.DISCARD_COUNT_IN_TIME
    if fault.count == situation.table.dog_size + 1:
        return Finding.DISCARD_TOO_LONG
    if fault.count == situation.table.dog_size - 1:
        return Finding.DISCARD_TOO_SHORT
    return Finding.DISCARD_FAR_OUT


def _lead_out_of_turn(fault: Fault, situation: Situation) -> Offence:
    if fault.trick_number is not None and min(situation.progress) >= fault.trick_number:
        return Finding.LEAD_STANDS
    if situation.taker is None:
        return Finding.LED_WITH_TAKER_UNKNOWN
    return Finding.LED_FOR_TAKER if fault.due_seat == situation.taker else IncidentKind.LED_OUT_OF_TURN


def _short_handful(fault: Fault, faults: Sequence[Fault], situation: Situation) -> Offence:
    stated = [other.code for other in faults if isinstance(other, StatedFault) and other.seat == fault.seat]
    if IncidentKind.HANDFUL_COMPLETED in stated:
        return IncidentKind.HANDFUL_COMPLETED
    seat = fault.seat
    can_complete = seat is not None and situation.short_handfuls[seat] and not situation.progress[seat]
    if can_complete and IncidentKind.HANDFUL_SHORT not in stated:
        return Finding.HANDFUL_TO_COMPLETE
    return IncidentKind.HANDFUL_SHORT


def _is_misdeal(fault: Fault) -> bool:
    dealt_twice = fault.code is FaultCode.DUPLICATE_CARD and fault.case in (Case.HAND, Case.DOG)
    return dealt_twice or fault.code in _MISDEALS


def _misdeal(fault: Fault, faults: Sequence[Fault], situation: Situation) -> Charge:
    """Before the play, the dealer answers for it. During the play, whoever has the wrong count does."""
    in_a_hand = fault.code is FaultCode.WRONG_HAND_SIZE
    if situation.reached:
        offence = IncidentKind.WRONG_CARD_COUNT
        seat = fault.seat if in_a_hand else None
        return Charge(offence, seat, act=(offence, seat), dealt_wrongly=not in_a_hand)
    dealer = situation.dealer
    wrong_hands = [other.seat for other in faults if other.code is FaultCode.WRONG_HAND_SIZE]
    wrong_dog = any(other.code is FaultCode.WRONG_DOG_SIZE for other in faults)
    between_his_hand_and_the_dog = dealer is not None and wrong_hands == [dealer] and wrong_dog
    if in_a_hand and between_his_hand_and_the_dog and situation.somebody_bid:
        return Charge(Finding.MISDEAL_WITH_DOG, dealer, act=Group.DEAL)
    return Charge(IncidentKind.MISDEAL, dealer, act=Group.DEAL)
