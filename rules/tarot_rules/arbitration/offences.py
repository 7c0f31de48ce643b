"""Which article each fault comes under, whether the cards show it or the referee states it."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from tarot_rules.arbitration.articles import Code, article_of
from tarot_rules.arbitration.incidents import StatedFault
from tarot_rules.arbitration.kinds import Finding, Group, IncidentKind, Offence
from tarot_rules.arbitration.misdeals import is_misdeal, misdeal_of
from tarot_rules.arbitration.situation import COUNT, TAKER, Situation
from tarot_rules.arbitration.terms import Article, Outcome
from tarot_rules.book.discard import TAKES_THE_DOG
from tarot_rules.book.play import REVOKES
from tarot_rules.core.cards import COURTS, PLAIN, holds, without
from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath

_DROPPED = (
    IncidentKind.CARD_EXPOSED,
    IncidentKind.IMPORTANT_CARD_EXPOSED,
    Finding.CARD_EXPOSED_AFTER_PARTNER,
)
_TAKEN_BACK = (IncidentKind.CARD_EXPOSED, IncidentKind.PLAYED_OUT_OF_TURN)
_GENERAL_TEST = (IncidentKind.OTHER_FAULT_PUT_RIGHT, IncidentKind.OTHER_FAULT_BEYOND_REPAIR)
_UNNAMED = (Finding.UNNAMED, Finding.DOG_SEEN_EARLY, IncidentKind.DISCARD_PICKED_UP)
_LOW_CARDS = without(PLAIN, COURTS)
_AWAITED_BY: dict[Offence, tuple[FieldPath, ...]] = {
    Finding.LED_WITH_TAKER_UNKNOWN: (TAKER,),
    Finding.COUNT_AGAIN: (COUNT,),
}

# The faults whose article is the same whenever they are found.
_OFFENCE_OF: dict[FaultCode, Offence] = {
    FaultCode.DISCARD_KING: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_OUDLER: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_TRUMP: IncidentKind.FAULTY_DISCARD,
    FaultCode.DISCARD_NOT_ALLOWED: Finding.DISCARD_NOT_ALLOWED,
    FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP: IncidentKind.HANDFUL_HIDES_TRUMP,
    FaultCode.WRONG_HAND_SIZE: IncidentKind.WRONG_CARD_COUNT,
    FaultCode.CARDS_CANNOT_FIT: Finding.NO_OFFENDER,
    FaultCode.SCORE_MISMATCH: Finding.WRONG_SCORE,
}


class Charge(Struct, frozen=True):
    """An offence, its article, and who answers for it. Charges with the same `act` are defects of one act."""

    offence: Offence
    article: Article
    seat: int | None
    act: Hashable
    stated: bool  # by the referee, who dealt with it when it happened
    repeat: bool | None = None  # as he states it
    unknown: tuple[FieldPath, ...] = ()  # what would tell which article applies
    by_stand_in: bool = False


def charges_for(faults: Sequence[Fault], situation: Situation, code: Code) -> list[Charge]:
    """Each fault's charge."""
    charges = [_charge(fault, faults, situation, code) for fault in faults]
    charges = [_after_the_general_test(charge, charges) for charge in charges]
    stated = (fault for fault in faults if isinstance(fault, StatedFault))
    unreported = [fault for fault in stated if fault.code is IncidentKind.REFEREE_NOT_CALLED]
    return [
        _unless_settled(charge, fault, unreported, code)
        for charge, fault in zip(charges, faults, strict=True)
    ]


def _unless_settled(charge: Charge, fault: Fault, unreported: Sequence[Fault], code: Code) -> Charge:
    """The charge, unless the table lost its right to complain of it by not calling the referee.

    That covers every fault of the cards, but for one of another trick than the trick that is stated.
    """
    tricks = [each.trick_number for each in unreported]
    is_covered = any(None in (trick, fault.trick_number) or trick == fault.trick_number for trick in tricks)
    is_of_the_cards = (
        charge.article.group not in (Group.SHEET, Group.CONDUCT) or charge.offence is Finding.UNNAMED
    )
    if not (is_covered and is_of_the_cards):
        return charge
    return Charge(*article_of(Finding.SETTLED_BY_THE_TABLE, code), charge.seat, charge.act, stated=True)


def _charge(fault: Fault, faults: Sequence[Fault], situation: Situation, code: Code) -> Charge:
    if is_misdeal(fault, situation):
        misdeal = misdeal_of([each for each in faults if is_misdeal(each, situation)], situation)
        offence, article = article_of(misdeal.offence, code)
        return Charge(
            offence,
            article,
            misdeal.dealer,
            Group.DEAL,
            stated=True,
            unknown=misdeal.unknown,
            by_stand_in=misdeal.by_stand_in,
        )
    if isinstance(fault, StatedFault):
        found = _stated_offence(fault, faults, situation)
        offence, article = article_of(found, code)
        act = _act(_as_the_cards_show_it(fault, found, faults, situation), offence, article)
        return Charge(offence, article, fault.seat, act, stated=True, repeat=fault.repeat)
    offence, article = article_of(_shown_offence(fault, faults, situation), code)
    unknown = _AWAITED_BY.get(offence, ())
    return Charge(offence, article, fault.seat, _act(fault, offence, article), stated=False, unknown=unknown)


def _after_the_general_test(charge: Charge, charges: Sequence[Charge]) -> Charge:
    """The charge, or the referee's own in its place.

    A fault that the code does not name takes the remedy that the referee has stated for its player.
    """
    if charge.offence not in _UNNAMED or charge.article.terms.outcome is not Outcome.REFEREE:
        return charge
    stated = (each for each in charges if each.offence in _GENERAL_TEST and each.seat == charge.seat)
    return next(stated, charge)


def _as_the_cards_show_it(
    stated: StatedFault, offence: Offence, faults: Sequence[Fault], situation: Situation
) -> Fault:
    """The fault of the cards that an incident restates, or else the incident.

    An incident that gives no trick is the same offence by the same player, where the cards show one.
    """
    his = [fault for fault in faults if fault.seat == stated.seat]
    first_of_its_kind = next(
        fault for fault in his if isinstance(fault, StatedFault) and fault.code is stated.code
    )
    if stated.trick_number is not None or stated is not first_of_its_kind:
        return stated
    shown = (fault for fault in his if not isinstance(fault, StatedFault))
    return next((fault for fault in shown if _shown_offence(fault, faults, situation) is offence), stated)


def _act(fault: Fault, offence: Offence, article: Article) -> Hashable:
    """The act that the fault is a defect of.

    A player shows one handful, makes one discard, holds one hand, and plays one card to a trick.
    """
    if article.group in (Group.HANDFUL, Group.DISCARD):
        return article.group, fault.seat
    if offence is IncidentKind.WRONG_CARD_COUNT:
        return offence, fault.seat
    is_his_card = article.group is Group.PLAY and offence not in (*_DROPPED, *_GENERAL_TEST)
    if is_his_card and fault.trick_number is not None:
        return article.group, fault.seat, fault.trick_number
    return fault.path


def _stated_offence(fault: StatedFault, faults: Sequence[Fault], situation: Situation) -> Offence:
    kind = fault.code
    if kind is IncidentKind.LED_OUT_OF_TURN:
        return _lead_out_of_turn(fault, situation)
    if kind is IncidentKind.CARD_TURNED_IN_DEAL and fault.card is not None and holds(_LOW_CARDS, fault.card):
        return Finding.LOW_CARD_TURNED
    if kind is IncidentKind.DOG_SEEN and situation.contract in TAKES_THE_DOG:
        return Finding.DOG_SEEN_EARLY
    if kind is IncidentKind.DISCARD_PICKED_UP and (fault.trick_number or situation.reached) == 1:
        return Finding.DISCARD_PICKED_UP_IN_TIME
    if kind is IncidentKind.DISCARD_PICKED_UP and len(situation.discard) == situation.table.dog_size + 2:
        return Finding.DISCARD_TWO_OVER
    if kind in _TAKEN_BACK and _follows_his_partners(fault, faults, situation):
        return Finding.CARD_EXPOSED_AFTER_PARTNER
    if kind is IncidentKind.SLOW_PLAY and fault.repeat:
        return IncidentKind.SLOW_PLAY_AGAIN
    return kind


def _follows_his_partners(exposed: StatedFault, faults: Sequence[Fault], situation: Situation) -> bool:
    """Whether another defender had exposed a card in the same trick."""
    if exposed.trick_number is None or exposed.seat not in situation.defenders:
        return False
    earlier = [fault for fault in faults[: faults.index(exposed)] if isinstance(fault, StatedFault)]
    in_that_trick = [fault for fault in earlier if fault.trick_number == exposed.trick_number]
    exposures = (*_DROPPED, *_TAKEN_BACK, IncidentKind.REVOKE_IN_TIME)
    seats = {fault.seat for fault in in_that_trick if fault.code in exposures}
    return any(seat in seats for seat in situation.defenders if seat != exposed.seat)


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
    if code is FaultCode.WRONG_COUNT:
        return Finding.COUNT_AGAIN if fault.case == Case.TOO_LITTLE else Finding.WRONG_COUNT
    if code is FaultCode.PETIT_SEC:
        return Finding.PETIT_SEC_CONCEALED if situation.somebody_bid else Finding.PETIT_SEC
    return _OFFENCE_OF.get(code, Finding.UNNAMED)


def _is_stated_consumed(revoke: Fault, faults: Sequence[Fault]) -> bool:
    """Whether the referee says that the revoke was consumed.

    The record may stop at the revoke, though the referee knows that play went on.
    """
    his = (fault for fault in faults if isinstance(fault, StatedFault) and fault.seat == revoke.seat)
    consumed = (fault for fault in his if fault.code is IncidentKind.REVOKE_CONSUMED)
    return any(fault.trick_number in (None, revoke.trick_number) for fault in consumed)


def _miscounted_discard(fault: Fault, situation: Situation) -> Offence:
    extra_cards = (fault.count or 0) - situation.table.dog_size
    if not situation.reached:
        is_final = situation.taker in situation.handfuls and extra_cards != 2
        return Finding.DISCARD_COUNT_AFTER_HANDFUL if is_final else Finding.DISCARD_COUNT_IN_TIME
    if extra_cards == 2:
        return Finding.DISCARD_TWO_OVER_IN_TIME if situation.reached == 1 else Finding.DISCARD_TWO_OVER
    return {1: Finding.DISCARD_TOO_LONG, -1: Finding.DISCARD_TOO_SHORT}.get(
        extra_cards, Finding.DISCARD_FAR_OUT
    )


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
