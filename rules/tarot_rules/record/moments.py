"""The one loop: each step of a record is checked, then applied. A game and an audit both go through it."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from tarot_rules.book.play import playable
from tarot_rules.core.cards import EXCUSE, CardSet, Holding, beats, holds, holds_all, only, size
from tarot_rules.core.faults import Fault
from tarot_rules.record.check import check
from tarot_rules.record.layout import Layout
from tarot_rules.record.state import Phase, State, after_the_deal, apply, with_play
from tarot_rules.record.steps import OpenTrick, Step, steps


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


def moments(layout: Layout, witness: Witness, *, every_card: bool = False) -> Iterator[Moment]:
    """Each step, with its faults. Without `every_card`, tricks that are all legal may be a single moment."""
    state = after_the_deal(layout)
    # Declarations fall inside the first trick.
    first_without_declarations = 2 if layout.record.handfuls or layout.record.miseres else 1
    for step in steps(layout):
        # The one shortcut. Nearly every record is legal, and going card by card takes five times as long.
        may_skip = isinstance(step, OpenTrick) and step.trick_number == first_without_declarations
        if may_skip and not every_card and _play_is_legal(layout, state, witness.whole_hands(state)):
            yield Moment(state, step, [], with_play(state, layout.tricks, layout.played))
            return
        moment = Moment(state, step, check(state, step, witness.holding(state, step)), apply(state, step))
        yield moment
        state = moment.after


def _play_is_legal(layout: Layout, state: State, hands: Sequence[CardSet] | None) -> bool:
    """Whether every trick is listed, led in turn, and played by the rules from these hands."""
    if hands is None or layout.has_gap or not layout.card_count or state.phase is Phase.ANNULLED:
        return False
    each_card_once = sum(map(size, layout.played)) == layout.card_count
    if not each_card_once or not all(map(holds_all, hands, layout.played)):
        return False
    if holds(state.barred, layout.tricks[0].cards[0]):
        return False
    left = list(hands)
    for trick, on_lead in zip(layout.tricks, layout.had_the_lead, strict=True):
        if trick.leader != on_lead and on_lead is not None:
            return False
        led = best = EXCUSE
        for turn, card in enumerate(trick.cards):
            seat = trick.seats[turn]
            if led is EXCUSE:
                led = card
            elif not holds(led.plain_suit, card) and not holds(playable(left[seat], led, best), card):
                return False
            left[seat] -= only(card)
            if beats(card, best):
                best = card
    return True
