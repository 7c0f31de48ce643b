"""What each board is worth to each entrant: a note in per cent, or match points (PM)."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from math import sqrt

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, Effect, Format
from tarot_rules.core.table import ATTACK, Side
from tarot_rules.tournament.offences import Exact, Offence, by_contest, camp_of, contest_of
from tarot_rules.tournament.room import BoardPlay, Slot

TOP = Fraction(100)
_OFFENDERS_AT_MOST, _OTHERS_AT_LEAST = Fraction(40), Fraction(60)  # F3 25
_OTHER_TEAM_AT_LEAST = Fraction(4)  # F5 24; F6 23
_SETS_ASIDE = (Effect.NEUTRALISED, Effect.ZERO, Effect.FLAT)

Marks = dict[int, Fraction]  # by entrant; one who has no mark is left out


def shown(figure: Exact) -> float:
    return float(round(figure, 3))


def takers_notes(scores: Sequence[int]) -> dict[int, Fraction]:
    """The note of each score: the share of the other results that it beats, a tie counting half (F3 7)."""
    if len(scores) == 1:
        return {scores[0]: TOP / 2}
    rising, others = sorted(scores), len(scores) - 1
    notes = {}
    for score in set(scores):
        lower = bisect_left(rising, score)
        equal_others = bisect_right(rising, score) - lower - 1
        notes[score] = TOP * Fraction(2 * lower + equal_others, 2 * others)
    return notes


def match_points(difference: int) -> Fraction:
    """The square root of the difference, with its sign, to the three decimals of the grid (F5 5-6)."""
    root = Fraction(round(1000 * sqrt(abs(difference))), 1000)
    return root if difference > 0 else -root


class Marking:
    """The marks of every board. `set_aside` holds the plays whose result does not count, or is not needed."""

    def __init__(
        self,
        format: Format,
        plays: Sequence[BoardPlay],
        scores: Mapping[Slot, int],
        offences: Sequence[Offence],
        forfeited: Collection[int],
    ) -> None:
        """`forfeited` are those who left so early that their boards are neutralised (F1 14)."""
        self._format, self._scores = format, scores
        self._offences = by_contest(offences, format)
        self.contests: dict[Hashable, list[BoardPlay]] = {}
        for play in plays:
            self.contests.setdefault(contest_of(play, format), []).append(play)
        self.set_aside: set[Slot] = set()
        self._marks: dict[Hashable, Marks] = {}
        for contest, its_plays in self.contests.items():
            sides, on_it = its_plays[0].sides, self._offences.get(contest, [])
            if any(entrant in forfeited for entrant in sides):
                self._marks[contest] = self._flat_marks(sides, [])
            elif any(offence.sanction.effect in _SETS_ASIDE for offence in on_it):
                self._marks[contest] = self._flat_marks(sides, on_it)
            else:
                continue
            self.set_aside.update(play.slot for play in its_plays)

        counting = [play for play in plays if play.slot in scores and play.slot not in self.set_aside]
        if format in IN_MATCH_POINTS:
            self._compare_teams(counting)
        else:
            self._compare_tables(counting)

    def of(self, play: BoardPlay) -> Marks:
        return self._marks.get(contest_of(play, self._format), {})

    def _flat_marks(self, sides: Mapping[int, Side], offences: Sequence[Offence]) -> Marks:
        """Each takes the lowest mark that a sanction gives him. Without any he has no note, or 0 PM."""
        given: dict[int, list[int]] = {}
        for offence in offences:
            if offence.sanction.effect not in (Effect.ZERO, Effect.FLAT):
                continue
            own, other = (0, None) if offence.sanction.effect is Effect.ZERO else offence.sanction.marks
            given.setdefault(offence.entrant, []).append(own)
            camp = camp_of(offence.entrant, sides[offence.entrant], self._format)
            for entrant, side in sides.items():
                if other is not None and camp_of(entrant, side, self._format) != camp:
                    given.setdefault(entrant, []).append(other)
        unmarked = dict.fromkeys(sides, Fraction(0)) if self._format in IN_MATCH_POINTS else {}
        return unmarked | {entrant: Fraction(min(marks)) for entrant, marks in given.items()}

    def _camps_adjusted(self, contest: Hashable) -> set[Hashable]:
        adjusting = [
            each for each in self._offences.get(contest, ()) if each.sanction.effect is Effect.ADJUSTED
        ]
        return {camp_of(each.entrant, each.side, self._format) for each in adjusting}

    def _compare_tables(self, plays: Sequence[BoardPlay]) -> None:
        scores_by_board: dict[int, list[int]] = {}
        for play in plays:
            scores_by_board.setdefault(play.board, []).append(self._scores[play.slot])
        notes = {board: takers_notes(scores) for board, scores in scores_by_board.items()}
        for play in plays:
            takers_note, at_fault = notes[play.board][self._scores[play.slot]], self._camps_adjusted(play)
            self._marks[play] = marks = {}
            for entrant, side in play.sides.items():
                marks[entrant] = takers_note if side is ATTACK else TOP - takers_note
                if side in at_fault:
                    marks[entrant] = min(marks[entrant], _OFFENDERS_AT_MOST)
                elif at_fault:
                    marks[entrant] = max(marks[entrant], _OTHERS_AT_LEAST)

    def _compare_teams(self, plays: Sequence[BoardPlay]) -> None:
        scores = {(play.board, play.taker, *play.defenders): self._scores[play.slot] for play in plays}
        for play in plays:
            team, (other,) = play.taker, play.defenders
            if (play.board, other, team) not in scores:
                continue
            points = match_points(scores[play.board, team, other] - scores[play.board, other, team])
            contest = contest_of(play, self._format)
            at_fault = self._camps_adjusted(contest)
            if at_fault == {team, other}:
                points = Fraction(0)
            elif team in at_fault:
                points = min(points, -_OTHER_TEAM_AT_LEAST)
            elif other in at_fault:
                points = max(points, _OTHER_TEAM_AT_LEAST)
            if self._format is Format.MATCH:
                points = max(points, Fraction(0))  # the loser of a board gets nothing (F6 23)
            self._marks.setdefault(contest, {})[team] = points
