"""What an action causes at the table, as a spectator sees it."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from msgspec import Struct

from tarot_rules.book.auction import Bid
from tarot_rules.book.discard import shown_trumps
from tarot_rules.core.cards import PETIT, Card, cards_in, holds, set_of
from tarot_rules.game.view import known_partner
from tarot_rules.record.position import Annulment, Position
from tarot_rules.record.state import Phase
from tarot_rules.record.steps import (
    CallCard,
    DeclareMisere,
    Discard,
    PlayCard,
    SaySlam,
    ShowHandful,
    Speak,
    Step,
)


class EventKind(StrEnum):
    BID = "bid"
    ALL_PASSED = "all_passed"
    PETIT_SEC = "petit_sec"
    CONTRACT_WON = "contract_won"
    CALLED = "called"
    DOG_SHOWN = "dog_shown"
    DISCARDED = "discarded"
    SLAM_ANNOUNCED = "slam_announced"
    HANDFUL_SHOWN = "handful_shown"
    MISERE_DECLARED = "misere_declared"
    CARD_PLAYED = "card_played"
    PARTNER_REVEALED = "partner_revealed"
    TRICK_WON = "trick_won"
    HAND_FINISHED = "hand_finished"


class Event(Struct, frozen=True):
    """Something that everybody at the table sees. As in a fault, `case` and `facts` feed its sentence."""

    kind: EventKind
    seat: int | None = None
    bid: Bid | None = None
    card: Card | None = None
    cards: tuple[Card, ...] = ()
    trick_number: int | None = None
    case: str = ""
    facts: Mapping[str, object] = {}


def events_of_deal(position: Position) -> tuple[Event, ...]:
    """What no action causes: a petit sec, or an imposed contract and the dog that it turns."""
    if position.annulment is not Annulment.PETIT_SEC:
        return tuple(_before_the_discard(position, was_bidding=True))
    holder = next(seat for seat, hand in enumerate(position.hands) if holds(hand, PETIT))
    # A duplicate board keeps its dealer, and is dealt again (Fascicule 3, p. 5).
    case = "" if position.record.contract is None else "imposed"
    return (Event(EventKind.PETIT_SEC, holder, card=PETIT, case=case),)


def events_of(step: Step, before: Position, after: Position) -> tuple[Event, ...]:
    """The step itself, then whatever follows from it."""
    return (*_done(step, before), *_caused(before, after))


def _done(step: Step, before: Position) -> Iterator[Event]:
    match step:
        case PlayCard() if trick := before.state.trick:
            yield Event(EventKind.CARD_PLAYED, step.seat, card=step.card, trick_number=trick.trick_number)
        case Speak():
            yield Event(EventKind.BID, step.seat, bid=step.bid, case="pass" if step.bid is Bid.PASS else "")
        case CallCard():
            yield Event(EventKind.CALLED, step.seat, card=step.card)
        case Discard():
            trumps = cards_in(shown_trumps(set_of(step.cards)))
            yield Event(EventKind.DISCARDED, step.seat, cards=trumps, case="trumps" if trumps else "")
        case SaySlam(announced=True):
            yield Event(EventKind.SLAM_ANNOUNCED, step.seat)
        case ShowHandful():
            shown = cards_in(set_of(step.cards or ()))
            yield Event(EventKind.HANDFUL_SHOWN, step.seat, cards=shown, facts={"size": step.tier})
        case DeclareMisere():
            yield Event(EventKind.MISERE_DECLARED, step.seat, facts={"kind": step.kind})


def _before_the_discard(after: Position, was_bidding: bool) -> Iterator[Event]:
    state = after.state
    if was_bidding and state.contract is not None:
        yield Event(EventKind.CONTRACT_WON, state.taker, bid=Bid(state.contract))
    if after.phase is Phase.DISCARD:
        yield Event(EventKind.DOG_SHOWN, cards=cards_in(after.deal.dog))


def _caused(before: Position, after: Position) -> Iterator[Event]:
    state = after.state
    if after.phase is Phase.ANNULLED:
        yield Event(EventKind.ALL_PASSED)
    yield from _before_the_discard(after, was_bidding=before.phase is Phase.BIDDING)
    if state.called and known_partner(before, None) is None and known_partner(after, None) is not None:
        case = "alone" if state.partner == state.taker else ""
        yield Event(EventKind.PARTNER_REVEALED, state.partner, card=state.called, case=case)
    for trick in state.tricks[len(before.state.tricks) :]:
        best, number = trick.winning_card, trick.trick_number
        yield Event(EventKind.TRICK_WON, trick.winner, card=best, cards=trick.cards, trick_number=number)
    if score := after.score:
        yield Event(
            EventKind.HAND_FINISHED,
            state.taker,
            bid=Bid(score.stakes.contract),
            case="made" if score.made else "down",
            facts={"margin": abs(score.margin)},
        )
