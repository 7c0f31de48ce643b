"""The way to play the rest of the hand that is worst for a side (F2 40): all the seats work against it."""

from contextlib import suppress

from msgspec import Struct

from tarot_rules.core.cards import Card
from tarot_rules.core.table import ATTACK, Side
from tarot_rules.solver.budget import Budget, BudgetSpent
from tarot_rules.solver.discards import LateDiscards
from tarot_rules.solver.ending import Ending

_CARD_BY_THE_BOOK = 3  # playing a card through the rule book takes as long as this many positions


class Worst(Struct, frozen=True):
    end: Ending  # the hand at the end of the worst line found
    proved: bool  # no line is worse


def worst_line(ending: Ending, victim: Side, budget: Budget, takes_all: bool) -> Worst:
    """Find a bad line at no cost, try other cards in it, then search for a worse one until there is none.

    `takes_all`: the victim is known to take every trick, however the cards are played.
    """
    hunt = _Hunt(LateDiscards(ending, budget, victim, takes_all))
    with suppress(BudgetSpent):
        hunt.try_other_cards()
        hunt.search_until_proved()
        return Worst(hunt.end, proved=True)
    return Worst(hunt.end, proved=False)


class _Hunt:
    """`end` is always the worst line so far, so the budget may run out at any moment."""

    def __init__(self, search: LateDiscards) -> None:
        self._search, self._start = search, search.ending
        self._sign = 1 if search.victim is ATTACK else -1
        self.end = search.ordering.likely_end(self._start)

    def try_other_cards(self) -> None:
        """At each turn of the line, try each other card and play on. Go over it again while that helps.

        A search of a long ending never gets back to its first tricks, and this does.
        """
        before = None
        while self.end is not before:
            before, position = self.end, self._start
            while position.left:
                for card in self._search.ordering.at(position):
                    if card is not self._card_in_line(position):
                        self._search.budget.spend(_CARD_BY_THE_BOOK * position.left.bit_count())
                        other = self._search.ordering.likely_end(position.after(card))
                        self.end = min(self.end, other, key=self._victims_lot)
                position = position.after(self._card_in_line(position))

    def search_until_proved(self) -> None:
        while self._can_be_worse(self._start):
            position = self._start
            while position.left:
                after_each_card = map(position.after, self._search.ordering.at(position))
                position = next(filter(self._can_be_worse, after_each_card))
            self.end = position

    def _card_in_line(self, position: Ending) -> Card:
        return self.end.line[len(position.line)].cards[len(position.trick.cards)]

    def _victims_lot(self, end: Ending) -> tuple[int, int]:
        """Card points break a tie, since a house rule may keep the unit flat over several of them."""
        return self._sign * end.value, self._sign * end.result.half_points

    def _can_be_worse(self, position: Ending) -> bool:
        if self._search.victim is ATTACK:
            return not self._search.reaches(position, self.end.value)
        return self._search.reaches(position, self.end.value + 1)
