"""The one loop: each step of a record is checked, then applied. A game and an audit both go through it."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from tarot_rules.book.play import playable
from tarot_rules.core.cards import CardSet, Holding, holds, holds_all, size, without
from tarot_rules.core.faults import Fault
from tarot_rules.record.check import check
from tarot_rules.record.layout import Layout
from tarot_rules.record.state import Phase, State, after_the_deal, apply, with_auction, with_play
from tarot_rules.record.steps import OpenTrick, Step, steps, steps_after_the_bids


class Witness(Protocol):
    """Who knows what the players held: the whole deal in a game, the evidence in an audit."""

    def holding(self, state: State, step: Step) -> Holding:
        """What the seat that takes this step is known to hold."""

    def whole_hands(self, state: State) -> Sequence[CardSet] | None:
        """The hands that the play began with, if nothing about them is unknown or in doubt."""


class Moment(Struct, frozen=True, gc=False):
    before: State
    step: Step
    faults: list[Fault]
    after: State


class Replayed(Struct, frozen=True, gc=False):
    moments: list[Moment]
    state: State  # after the last step


def go_through(layout: Layout, witness: Witness, *, every_step: bool = False) -> Replayed:
    """Check and apply each step. Without `every_step`, legal bids and cards may have no moment of their own.

    That is the one shortcut. The layout has already been through the auction and the tricks, so either is
    taken from it whole when it holds no fault. Going step by step takes four times as long.
    """
    state, to_go = after_the_deal(layout), steps(layout)
    if not every_step and layout.auction and layout.auction.all_valid:
        state, to_go = with_auction(state, layout.auction), steps_after_the_bids(layout)
    # Declarations fall inside the first trick.
    first_plain_trick = 2 if layout.record.handfuls or layout.record.miseres else 1
    moments: list[Moment] = []
    for step in to_go:
        may_skip = not every_step and isinstance(step, OpenTrick) and step.trick_number == first_plain_trick
        if may_skip and _play_is_legal(layout, state, witness.whole_hands(state)):
            return Replayed(moments, with_play(state, layout.tricks, layout.played))
        moment = Moment(state, step, check(state, step, witness.holding(state, step)), apply(state, step))
        moments.append(moment)
        state = moment.after
    return Replayed(moments, state)


def _play_is_legal(layout: Layout, state: State, hands: Sequence[CardSet] | None) -> bool:
    """Whether every trick is listed, led in turn, and played by the rules from these hands."""
    if hands is None or not layout.card_count or state.phase is Phase.ANNULLED:
        return False
    if layout.has_gap or layout.led_out_of_turn or holds(state.barred, layout.tricks[0].cards[0]):
        return False
    each_card_once = sum(map(size, layout.played)) == layout.card_count
    if not each_card_once or not all(map(holds_all, hands, layout.played)):
        return False
    for play in layout.off_suit:
        hand = without(hands[play.seat], play.gone)
        if not holds(playable(hand, play.led, play.best), play.card):
            return False
    return True
