"""The faults of the play, weighed: each revoke comes with its proof, and a doubtful card accuses nobody."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.auditing.strays import sightings
from tarot_rules.auditing.witness import Testimony
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import EXCUSE, Card, holds, size
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.record.moments import Moment
from tarot_rules.record.steps import OpenTrick, PlayCard

_REVOKES = (FaultCode.MUST_FOLLOW_SUIT, FaultCode.MUST_TRUMP, FaultCode.MUST_OVERTRUMP)


class Proof(Struct, frozen=True):
    """How a player is known to have held a card."""

    how: Literal["played", "remaining", "shown", "dealt"]
    card: Card
    trick_number: int | None = None


def lead_faults(moment: Moment, step: OpenTrick, testimony: Testimony) -> list[Fault]:
    """A doubtful card may have changed who won the trick before, and so who had the lead."""
    winner_is_doubtful = any(step.trick_number - 1 in numbers for numbers in testimony.doubted)
    return [] if winner_is_doubtful else moment.faults


def card_faults(moment: Moment, step: PlayCard, testimony: Testimony) -> list[Fault]:
    trick = moment.before.trick
    assert trick is not None
    if trick.trick_number in testimony.doubted[step.seat]:
        stray = testimony.evidence.strays.played.get(step.pointer)
        wrong_phase = [fault for fault in moment.faults if fault.code is FaultCode.WRONG_PHASE]
        return [*wrong_phase, stray] if stray else wrong_phase
    faults = []
    for fault in moment.faults:
        if fault.code not in _REVOKES:
            faults.append(fault)
        elif not _rests_on_a_doubt(fault, trick, testimony):
            case = Case.PROVED_TRUMPED if fault.case else Case.PROVED
            proof = _proof(step.seat, fault.cards, testimony)
            faults.append(replace(fault, case=case, facts={**fault.facts, "proof": proof}))
    return faults


def _rests_on_a_doubt(revoke: Fault, trick: Trick, testimony: Testimony) -> bool:
    """The duty to overtrump comes from the whole trick, the others from the one that set the suit."""
    if revoke.code is FaultCode.MUST_OVERTRUMP:
        seats = trick.seats
    else:
        seats = trick.seats[:2] if trick.cards[0] is EXCUSE else trick.seats[:1]
    return any(trick.trick_number in testimony.doubted[seat] for seat in seats)


def _proof(seat: int, owed: tuple[Card, ...], testimony: Testimony) -> Proof:
    """The plainest proof that the seat held one of `owed`: the first that he went on to play."""
    for sighting in sightings(testimony.layout):
        if sighting.trick_number and sighting.seat == seat and sighting.card in owed:
            return Proof("played", sighting.card, sighting.trick_number)
    card = owed[0]
    if holds(testimony.evidence.seen[seat], card):
        return Proof("remaining", card)
    return Proof("shown" if holds(testimony.shown.held[seat], card) else "dealt", card)


def hand_is_whole(moment: Moment, step: PlayCard, testimony: Testimony) -> bool:
    """Whether this card was checked against all that its player held."""
    assert moment.before.trick is not None
    number = moment.before.trick.trick_number
    known = testimony.hand_at(step.seat, number, moment.before.played[step.seat])
    return size(known) > testimony.layout.hand_sizes[step.seat] - number
