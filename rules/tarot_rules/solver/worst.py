"""The way to play the rest of the hand that is worst for a side (CA 7): all the seats work against it."""

from msgspec import Struct

from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.points import PointsSearch
from tarot_rules.solver.search import Budget, BudgetSpent


class Worst(Struct, frozen=True):
    end: Ending  # the hand at the end of the worst line found
    proved: bool  # no line is worse


def worst_line(ending: Ending, side: Side, budget: Budget, takes_all: bool) -> Worst:
    """`takes_all`: the side is known to take every trick, however the cards are played."""
    raises = [side is DEFENCE] * ending.table.players
    search = PointsSearch(ending, budget, raises, sweeper=side if takes_all else None)
    end = search.likely_end(ending)

    def can_be_worse(position: Ending) -> bool:
        value = search.goals.value_of(end.result)
        return not search.reaches(position, value) if side is ATTACK else search.reaches(position, value + 1)

    try:
        while can_be_worse(ending):
            position = ending
            while position.left:
                position = next(filter(can_be_worse, map(position.after, search.choices(position))))
            end = position
    except BudgetSpent:
        return Worst(end, proved=False)
    return Worst(end, proved=True)
