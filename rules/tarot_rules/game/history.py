"""A hand told again from the bare deal, one action at a time. That is also how an action is undone."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct

from tarot_rules.core.cards import size, union
from tarot_rules.core.faults import Impossible
from tarot_rules.game.action import Action, advance, options
from tarot_rules.game.dealing import bare_deal
from tarot_rules.game.events import Event, events_of
from tarot_rules.record.position import Position, position_of
from tarot_rules.record.steps import (
    CallCard,
    DeclareMisere,
    Discard,
    Lead,
    PlayCard,
    SaySlam,
    ShowHandful,
    Speak,
    Step,
)

ActionCount = Annotated[int, Meta(ge=0, le=1000)]


class HistoryStep(Struct, frozen=True):
    """An action, and what it caused."""

    action: Action
    events: tuple[Event, ...]


def history(position: Position) -> Iterator[HistoryStep]:
    before = position_of(bare_deal(position.record))
    for step in _steps_taken(position):
        after = advance(before, step)
        yield HistoryStep(_action_of(step, before), events_of(step, before, after))
        before = after


def rewind(position: Position, at: int) -> Position:
    """The position after the first `at` actions."""
    taken = _steps_taken(position)
    if at > len(taken):
        raise Impossible("no_such_action", ("at",), number=at, count=len(taken))
    return reduce(advance, taken[:at], position_of(bare_deal(position.record)))


def count_actions(position: Position) -> int:
    state = position.state
    takers_steps = (state.called, state.discard or None, state.slam_announced)
    by_the_taker = [step for step in takers_steps if step is not None]
    return len(state.auction.bids) + len(by_the_taker) + len(state.declared) + size(union(state.played))


def _steps_taken(position: Position) -> list[Step]:
    """The record's steps that are a player's. A petit sec annuls the deal before any."""
    taken: list[Step] = []
    position_of(position.record, taken)
    return [step for step in taken if not isinstance(step, Lead)]


def _action_of(step: Step, before: Position) -> Action:
    seat = before.to_act
    assert seat is not None and not isinstance(step, Lead)
    match step:
        case Speak():
            return Action(seat, bid=step.bid)
        case CallCard():
            return Action(seat, call=step.card)
        case Discard():
            return Action(seat, discard=step.cards)
        case SaySlam():
            return Action(seat, slam=step.announced)
        case ShowHandful():
            # An action needs cards. Where the record gives only the size, any valid showing stands for them.
            showings = {handful.size: handful.cards for handful in options(before).handfuls}
            return Action(seat, handful=step.cards or showings[step.tier])
        case DeclareMisere():
            return Action(seat, misere=step.kind)
        case PlayCard():
            return Action(seat, card=step.card)
