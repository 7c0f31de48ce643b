"""A goal for the unit, turned into a goal in card points.

The unit depends on the card points and on an *outcome*: the oudlers, petit au bout and the slam. For one
outcome it never falls as the points rise, under any house rule. So "a unit of at least 60" comes to a number
of points *needed* for each outcome, and the search only has to count points. Nothing else is assumed of the
score: every figure here comes from scoring a hand.
"""

from bisect import bisect_left
from collections.abc import Hashable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.score import Result
from tarot_rules.book.trick import Tally
from tarot_rules.core.cards import EXCUSE, OUDLERS, PETIT, TOTAL_HALF_POINTS, CardSet, count_oudlers
from tarot_rules.core.table import ATTACK, Side
from tarot_rules.solver.ending import Ending

_ANY_POINTS = range(TOTAL_HALF_POINTS + 1)


class Outcome(Struct, frozen=True):
    oudlers: int  # those that the attack takes from here on
    petit_au_bout: Side | None
    slam_by: Side | None


class Goal:
    """A value that the attack is to reach, as it stands between two tricks."""

    def __init__(self, goals: "Goals", value: int, tally: Tally, oudlers_left: CardSet) -> None:
        self.value, self.tally, self.oudlers_left = value, tally, oudlers_left
        self._goals = goals
        self._oudlers = count_oudlers(tally.pile) + goals.unlisted_oudlers
        needs = {outcome: self._need(outcome) for outcome in _outcomes(tally, oudlers_left)}
        self.base = min(needs.values())
        # What each outcome needs beyond the base. Goals that differ only by their base share a shape, and
        # so what the table of positions has learnt.
        self.extra = {outcome: need - self.base for outcome, need in needs.items()}
        self.shape = goals.shapes.setdefault(tuple(self.extra.items()), len(goals.shapes))
        self.steps: dict[Hashable, tuple[Goal, int]] = {}
        self.sure: dict[CardSet, object] = {}

    def _value_of(self, outcome: Outcome, half_points: int) -> int:
        oudlers = self._oudlers + outcome.oudlers
        return self._goals.value_of(Result(half_points, oudlers, outcome.petit_au_bout, outcome.slam_by))

    def _need(self, outcome: Outcome) -> int:
        return self._goals.need(
            self.value, self._oudlers + outcome.oudlers, outcome.petit_au_bout, outcome.slam_by
        )

    def bound(self, surplus: int) -> int:
        """The value that a surplus proves: the attack gets at least this if it reached the goal, else at most."""
        points = {outcome: self.base + extra + surplus for outcome, extra in self.extra.items()}
        values = [self._value_of(outcome, count) for outcome, count in points.items() if count in _ANY_POINTS]
        return min(values) if surplus >= 0 else max(values)


class Goals:
    """The goals of one ending, each made once."""

    def __init__(self, ending: Ending) -> None:
        self.unlisted_oudlers = ending.unlisted.oudlers if ending.unlisted else 0
        self.value_of = cache(ending.value_of)
        self.need = cache(self._need)
        self.shapes: dict[Hashable, int] = {}
        self._made: dict[Hashable, Goal] = {}

    def _need(self, value: int, oudlers: int, petit_au_bout: Side | None, slam_by: Side | None) -> int:
        """The fewest half points that give this value, or one more than there are."""
        return bisect_left(
            _ANY_POINTS,
            value,
            key=lambda points: self.value_of(Result(points, oudlers, petit_au_bout, slam_by)),
        )

    def of(self, value: int, tally: Tally, in_play: CardSet) -> Goal:
        tally = replace(tally, pile=tally.pile & OUDLERS, exchanged=0)  # the search counts the points
        key = value, tally, in_play & OUDLERS
        if key not in self._made:
            self._made[key] = Goal(self, *key)
        return self._made[key]


def _outcomes(tally: Tally, oudlers_left: CardSet) -> list[Outcome]:
    """Every outcome that may yet come about, and perhaps a few that cannot."""
    slams = [side for side in Side if tally.won_all(side is ATTACK)]
    # A Petit in the last trick but one is au bout when the Excuse then ends a slam.
    just_played = tally.petit_in_latest and slams and oudlers_left & EXCUSE.bit
    au_bout = list(Side) if oudlers_left & PETIT.bit or just_played else []
    return [
        Outcome(oudlers, side, slam)
        for oudlers in range(oudlers_left.bit_count() + 1)
        for side in (None, *au_bout)
        for slam in (None, *slams)
    ]
