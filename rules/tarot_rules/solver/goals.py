"""A goal for the unit, turned into a goal in plain points.

The unit depends on the card points and on a *prospect*: the oudlers, petit au bout and the slam. For one
prospect it never falls as the points rise, under any house rule. So "a unit of at least 60" comes to a number
of points *needed* for each prospect, and the search only has to count points. Every figure here comes from
scoring a hand, so the search repeats no rule of the score.
"""

from bisect import bisect_left
from collections.abc import Hashable
from enum import Enum, auto
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.score import Result
from tarot_rules.book.trick import Tally
from tarot_rules.core.cards import EXCUSE, OUDLERS, PETIT, TOTAL_HALF_POINTS, CardSet
from tarot_rules.core.pile import OUDLER_BONUS
from tarot_rules.core.table import ATTACK, Side
from tarot_rules.solver.ending import Ending

_PLAIN_POINTS = range(TOTAL_HALF_POINTS - 3 * OUDLER_BONUS + 1)


class Measure(Enum):
    """What a goal is set in: the ending's value, or 1 for a contract made and 0 for one lost."""

    VALUE = auto()
    CONTRACT = auto()


class Prospect(Struct, frozen=True):
    oudlers: int  # the attack's
    petit_au_bout: Side | None
    slam_by: Side | None


class Goal(Struct, frozen=True, eq=False):
    """A value that the attack is to reach, as it stands between two tricks."""

    measure: Measure
    value: int
    tricks_left: int
    tally: Tally  # of the earlier tricks, with only the oudlers among its cards
    oudlers: int  # those that the attack has so far
    needs: dict[Prospect, int]  # for each prospect that may yet come about
    base: int  # the least of those needs
    shape: int  # shared by the goals whose needs differ by a constant, which the table need not tell apart


class Goals:
    """The goals of one ending, each made once."""

    def __init__(self, ending: Ending) -> None:
        self._ending = ending
        self._shapes: dict[Hashable, int] = {}
        self._value_of, self._need, self._goal = cache(self._score), cache(self._bisect), cache(self._make)

    def of(self, measure: Measure, value: int, tricks_left: int, tally: Tally, in_play: CardSet) -> Goal:
        only_oudlers = replace(tally, cards=tally.cards & OUDLERS, exchanged=0)
        return self._goal(measure, value, tricks_left, only_oudlers, in_play & OUDLERS)

    def proved(self, goal: Goal, surplus: int) -> int:
        """The value that the attack gets at least, if this surplus reaches the goal; otherwise at most."""
        values = [
            self._value_of(goal.measure, prospect, need + surplus)
            for prospect, need in goal.needs.items()
            if need + surplus in _PLAIN_POINTS
        ]
        return min(values) if surplus >= 0 else max(values)

    def _score(self, measure: Measure, prospect: Prospect, plain_points: int) -> int:
        half_points = plain_points + OUDLER_BONUS * prospect.oudlers
        result = Result(half_points, prospect.oudlers, prospect.petit_au_bout, prospect.slam_by)
        if measure is Measure.CONTRACT:
            return int(self._ending.score_of(result).made)
        return self._ending.value_of(result)

    def _bisect(self, measure: Measure, value: int, prospect: Prospect) -> int:
        """The fewest plain points that give this value, or one more than there are."""
        return bisect_left(_PLAIN_POINTS, value, key=lambda points: self._value_of(measure, prospect, points))

    def _make(
        self, measure: Measure, value: int, tricks_left: int, tally: Tally, oudlers_left: CardSet
    ) -> Goal:
        unlisted = self._ending.unlisted
        oudlers = tally.pile.oudlers + (unlisted.oudlers if unlisted else 0)
        if tricks_left:
            prospects = _prospects(tally, oudlers, oudlers_left)
        else:
            prospects = [Prospect(oudlers, tally.petit_au_bout, tally.slam_by)]
        needs = {prospect: self._need(measure, value, prospect) for prospect in prospects}
        base = min(needs.values())
        asked = [(each.petit_au_bout, each.slam_by, need - base) for each, need in needs.items()]
        shape = self._shapes.setdefault((tricks_left, *asked), len(self._shapes))
        return Goal(measure, value, tricks_left, tally, oudlers, needs, base, shape)


def _prospects(tally: Tally, oudlers: int, oudlers_left: CardSet) -> list[Prospect]:
    """Every prospect that may yet come about, and perhaps a few that cannot."""
    slams = [side for side in Side if tally.won_all(side is ATTACK)]
    # A Petit in the last trick but one is au bout when the Excuse then ends a slam.
    just_played = tally.petit_in_latest and slams and oudlers_left & EXCUSE.alone
    au_bout = list(Side) if oudlers_left & PETIT.alone or just_played else []
    return [
        Prospect(oudlers + taken, side, slam)
        for taken in range(oudlers_left.bit_count() + 1)
        for side in (None, *au_bout)
        for slam in (None, *slams)
    ]
