"""One player's action: what he may do, and the position once he has done it. An action is one step."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.auction import Bid, legal_bids
from tarot_rules.book.call import callable_cards
from tarot_rules.book.declarations import (
    HandfulOption,
    Misere,
    MisereKind,
    available_handfuls,
    available_miseres,
    tier_of,
)
from tarot_rules.book.discard import DiscardOptions, discard_options
from tarot_rules.book.play import legal_cards
from tarot_rules.core.bounds import Cards, Input, Seat
from tarot_rules.core.cards import Card, cards_in, set_of
from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath, Refused
from tarot_rules.record.check import check, check_turn, is_repeated
from tarot_rules.record.position import Position, discarded_trumps, position_at
from tarot_rules.record.record import Record, RecordedHandful, RecordedTrick
from tarot_rules.record.state import HandState, Phase
from tarot_rules.record.steps import (
    CallCard,
    Declaration,
    DeclareMisere,
    Discard,
    PlayCard,
    SaySlam,
    ShowHandful,
    Speak,
    Step,
)


class Action(Input, frozen=True):
    """What a seat does: exactly one of `bid`, `call`, `discard`, `slam`, `handful`, `misere` and `card`."""

    one_of: ClassVar = (("bid",), ("call",), ("discard",), ("slam",), ("handful",), ("misere",), ("card",))

    seat: Seat
    """Who acts."""
    bid: Bid | None = None
    """A pass or a contract."""
    call: Card | None = None
    """The card that the taker calls, at five."""
    discard: Cards | None = None
    """The cards that the taker sets aside."""
    slam: bool | None = None
    """Whether the taker announces a slam."""
    handful: Cards | None = None
    """The cards shown as a handful. This does not pass the turn."""
    misere: MisereKind | None = None
    """The misère declared. This does not pass the turn."""
    card: Card | None = None
    """The card played."""


class Options(Struct, frozen=True):
    """What the seat to act may do. It is all listed, but for the other ways to show a handful."""

    bids: tuple[Bid, ...] = ()
    """The bids allowed, rising from `pass`."""
    calls: tuple[Card, ...] = ()
    """The cards that may be called."""
    discard: DiscardOptions | None = None
    """How to make the discard."""
    slam: bool = False
    """Whether the taker must now say if he announces a slam."""
    handfuls: tuple[HandfulOption, ...] = ()
    """One way to show each tier of handful, before the card. Any other valid showing is accepted too."""
    miseres: tuple[MisereKind, ...] = ()
    """The misères that may be declared before the card."""
    cards: tuple[Card, ...] = ()
    """The cards that may be played."""


NO_OPTIONS = Options()

PHASE_OF = {
    "bid": Phase.BIDDING,
    "call": Phase.CALL,
    "discard": Phase.DISCARD,
    "slam": Phase.SLAM,
    "handful": Phase.PLAY,
    "misere": Phase.PLAY,
    "card": Phase.PLAY,
}


def options(position: Position) -> Options:
    state, seat, table, rules = position.state, position.to_act, position.table, position.rules
    if seat is None:
        return NO_OPTIONS
    hand = position.hands[seat]
    if state.trick is not None:
        cards = cards_in(legal_cards(hand, state.trick, state.barred))
        if state.played[seat]:
            return Options(cards=cards)
        handfuls = available_handfuls(hand, discarded_trumps(state, seat), table)
        miseres = [
            kind for kind in available_miseres(hand, rules) if not state.has_declared_misere(seat, kind)
        ]
        return Options(
            handfuls=() if state.has_shown_handful(seat) else handfuls, miseres=tuple(miseres), cards=cards
        )
    if state.phase is Phase.BIDDING:
        return Options(bids=legal_bids(state.auction, rules))
    if state.phase is Phase.CALL:
        return Options(calls=cards_in(callable_cards(hand, table, rules)))
    if state.phase is Phase.DISCARD:
        return Options(discard=discard_options(hand, table.dog_size))
    return Options(slam=True)


def act(position: Position, action: Action) -> Position:
    return advance(position, legal_step(position, action))


def legal_step(position: Position, action: Action) -> Step:
    """The action as a step. Raises `Refused`, with faults that use only what the acting seat has seen."""
    state, kind = position.state, kind_of(action)
    step = _step_of(action, ("action", kind), state)
    if PHASE_OF[kind] is not state.phase:
        raise Refused([Fault(FaultCode.WRONG_PHASE, step.path, action.seat, facts={"phase": state.phase})])
    if faults := _at_the_wrong_time(state, step) or check(state, step, position.deal.holding(state, step)):
        raise Refused(faults)
    return step


def advance(position: Position, step: Step) -> Position:
    """The position after a step that is known to be legal."""
    record = _with_step(position.record, position.state, step)
    state = position.state.copy()
    state.called_seat = position.deal.called_seat(record.called, state.taker)
    state.push(step)
    if state.phase is Phase.SLAM and record.slam_announced is False:  # the record said so beforehand
        state.push(SaySlam(("record", "slam_announced"), state.taker, announced=False))
    return _with_cards_held(position_at(state, record, position.deal))


def kind_of(action: Action) -> str:
    return action.form("one_of.action", ("action",))[0]


def _step_of(action: Action, path: FieldPath, state: HandState) -> Step:
    seat = action.seat
    state.table.check_seat(seat, ("action", "seat"))
    if action.card is not None:
        return PlayCard(path, seat, action.card)
    if action.bid is not None:
        return Speak(path, seat, action.bid)
    if action.call is not None:
        return CallCard(path, seat, action.call)
    if action.discard is not None:
        return Discard(path, seat, action.discard, state.table.dog_size)
    if action.handful is not None:
        tier = tier_of(action.handful, None, state.table, state.rules)
        return ShowHandful(path, seat, action.handful, tier, cards_path=path)
    if action.misere is not None:
        return DeclareMisere(path, seat, action.misere)
    return SaySlam(path, seat, bool(action.slam))


def _at_the_wrong_time(state: HandState, step: Step) -> list[Fault]:
    """The fault of an action out of turn, or of a declaration after its player's first card."""
    if is_repeated(state, step):
        return []  # `check` reports that, whoever's turn it is
    if isinstance(step, Declaration) and state.played[step.seat]:
        return [Fault(FaultCode.WRONG_PHASE, step.path, step.seat, case=Case.LATE)]
    return [replace(fault, path=("action", "seat")) for fault in check_turn(state, step)]


def _with_step(record: Record, before: HandState, step: Step) -> Record:
    match step:
        case Speak():
            return replace(record, bids=(*(record.bids or ()), step.bid))
        case CallCard():
            return replace(record, called=step.card)
        case Discard():
            return replace(record, discard=step.cards)
        case SaySlam():
            # An empty first trick may name the leader of a hand without a slam, so it goes.
            return replace(record, slam_announced=step.announced, tricks=record.tricks and ())
        case ShowHandful():
            shown = RecordedHandful(step.seat, step.cards, step.tier)
            return replace(record, handfuls=(*(record.handfuls or ()), shown))
        case DeclareMisere():
            return replace(record, miseres=(*(record.miseres or ()), Misere(step.seat, step.kind)))
        case PlayCard() if trick := before.trick:
            earlier = (record.tricks or ())[: trick.trick_number - 1]
            listed = RecordedTrick((*trick.cards, step.card), trick.trick_number, trick.in_turn[0])
            return replace(record, tricks=(*earlier, listed))
        case _:
            return record


def _with_cards_held(position: Position) -> Position:
    """Where the record lists cards that are still held, it is kept true."""
    record, hands = position.record, position.hands
    if record.remaining is not None:
        record = replace(record, remaining=tuple(map(cards_in, hands)))
    if record.revealed is not None:
        still_held = (
            cards and cards_in(set_of(cards) & hands[seat]) for seat, cards in enumerate(record.revealed)
        )
        record = replace(record, revealed=tuple(still_held))
    return replace(position, record=record)
