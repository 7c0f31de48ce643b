"""What each card is worth when both sides play their best from there, with every card face up."""

from tarot_rules.core.cards import Card, CardSet, cards_in
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.points import PointsSearch


def best_lines(ending: Ending, cards: CardSet, budget: Budget) -> dict[Card, Ending]:
    """For each of these cards of the seat to play, the end of one best line that starts with it."""
    search = PointsSearch(ending, budget)
    value = search.ordering.likely_end(ending).value
    ends = {}
    for card in cards_in(cards):
        position = ending.after(card)
        value = _value(search, position, guess=value)
        ends[card] = _line(search, position, value)
    return ends


def _value(search: PointsSearch, ending: Ending, guess: int) -> int:
    """Stride away from the guess, further each time, until the value is between two bounds. Then halve."""
    least = most = None
    point = ending.rules.multiplier(ending.stakes.contract)  # about what a card point is worth
    stride = 0
    while least is None or least != most:
        bound = search.bound(ending, guess)
        if bound >= guess:
            least, guess = bound, bound + 1 + stride
        else:
            most, guess = bound, bound - stride
        stride = 2 * stride + point
        if least is not None and most is not None:
            guess = (least + most + 1) // 2
    return least


def _line(search: PointsSearch, ending: Ending, value: int) -> Ending:
    """Play on, each seat choosing a card that keeps the value."""
    while ending.left:
        attacking = search.attacks[ending.to_play]
        for card in search.ordering.at(ending):
            position = ending.after(card)
            if search.reaches(position, value) if attacking else not search.reaches(position, value + 1):
                break
        ending = position
    return ending
