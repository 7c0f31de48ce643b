"""The faults of the play, weighed: each revoke comes with its proof, and a doubtful card accuses nobody."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.auditing.counting import Count, count_against
from tarot_rules.auditing.strays import sightings
from tarot_rules.auditing.witness import Testimony
from tarot_rules.book.play import check_card
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import ALL_CARDS, EXCUSE, NO_CARDS, TRUMPS, Card, Holding, Suit, holds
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
    faults = [fault for fault in moment.faults if fault.code not in _REVOKES]
    revoke = _revoke(moment, step, trick, testimony)
    if revoke and not _rests_on_a_doubt(revoke, trick, testimony):
        faults.append(revoke)
    return faults


def _revoke(moment: Moment, step: PlayCard, trick: Trick, testimony: Testimony) -> Fault | None:
    """The revoke that a card he is sure to hold proves, or else a count."""
    proof: Proof | Count
    revoke = next((fault for fault in moment.faults if fault.code in _REVOKES), None)
    if revoke:
        proof = _proof(step.seat, revoke.cards, testimony)
    elif count := count_against(step, trick, moment.before, testimony):
        # Any card of the kind that he is counted to hold tells which rule he broke.
        breach = check_card(step.card, Holding(count.kind, ALL_CARDS), trick.cards, NO_CARDS)
        assert breach is not None
        revoke, proof = (
            replace(breach, cards=(), legal=()).at(step.pointer, step.seat, trick.trick_number),
            count,
        )
    else:
        return None
    trumped_a_suit = holds(TRUMPS, step.card) and revoke.facts["suit"] is not Suit.TRUMPS
    case = Case.PROVED_TRUMPED if trumped_a_suit else Case.PROVED
    return replace(revoke, case=case, facts={**revoke.facts, "proof": proof})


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
