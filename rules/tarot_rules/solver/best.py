"""What a position is worth when both sides play their best from there, with every card face up."""

from tarot_rules.core.cards import Card, CardSet, cards_in
from tarot_rules.solver.both_sides import BothSides
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.goals import Measure


class BestPlay:
    """Answers about any position of one ending. They share a budget, and all that the search has learnt."""

    def __init__(self, ending: Ending, budget: Budget) -> None:
        self._search = BothSides(ending, budget)
        self._point = ending.rules.multiplier(ending.stakes.contract)  # about what a card point is worth

    def can_make(self, position: Ending) -> bool:
        """Whether the attack can make its contract, whatever the defence does."""
        if not position.left:
            return position.score_of(position.result).made
        return self._search.bound(position, 1, Measure.CONTRACT) == 1

    def lines(self, position: Ending, cards: CardSet) -> dict[Card, Ending]:
        """For each of these cards of the seat to play, the end of one best line that starts with it."""
        value = self._search.ordering.likely_end(position).value
        ends = {}
        for card in cards_in(cards):
            after = position.after(card)
            value = self.value(after, guess=value)
            ends[card] = self._line(after, value)
        return ends

    def value(self, position: Ending, guess: int) -> int:
        """The unit. The guesses stride away from the first until it lies between two bounds, then halve."""
        least = most = None
        stride = 0
        while least is None or least != most:
            bound = self._search.bound(position, guess)
            if bound >= guess:
                least, guess = bound, bound + 1 + stride
            else:
                most, guess = bound, bound - stride
            stride = 2 * stride + self._point
            if least is not None and most is not None:
                guess = (least + most + 1) // 2
        return least

    def keeps(self, position: Ending, card: Card, value: int) -> bool:
        """Whether this card is one of the best at a position of this value."""
        after = position.after(card)
        if position.to_play in position.attack:
            return self._search.bound(after, value) >= value
        return self._search.bound(after, value + 1) <= value

    def _line(self, position: Ending, value: int) -> Ending:
        """The end of the hand, once each seat has chosen a card that keeps the value."""
        while position.left:
            cards = self._search.ordering.at(position)
            position = position.after(next(card for card in cards if self.keeps(position, card, value)))
        return position
