"""The points that go back after a fault, with the slam and the petit au bout that it gained or broke."""

from collections.abc import Callable
from enum import StrEnum

from msgspec.structs import replace

from tarot_rules.book.score import Result, Score, score_hand
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.faults import Impossible
from tarot_rules.core.pile import WHOLE_DECK, Pile
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, TABLES, Side
from tarot_rules.scoring.counts import (
    SideCount,
    check_has_petit,
    check_oudlers,
    check_slammed,
    slam_shown,
)


class BonusHolder(StrEnum):
    """Who has a bonus: a side, or `nobody`."""

    ATTACK = "attack"
    DEFENCE = "defence"
    NOBODY = "nobody"

    @property
    def side(self) -> Side | None:
        return None if self is BonusHolder.NOBODY else Side(self)


class Returned(Input, frozen=True):
    """The referee's finding: what the first fault beyond repair gained, which goes back to the other side."""

    points: Points
    """The card points to give back, those of any oudler included."""
    oudlers: Oudlers | None = None
    """How many oudlers are among them. None by default."""
    petit_au_bout: BonusHolder | None = None
    """Who has it once the fault is undone. Left out, it is as played, if the new count allows."""
    slam_by: BonusHolder | None = None
    """Who has won every trick once the fault is undone. Left out, it is as for `petit_au_bout`."""

    @property
    def pile(self) -> Pile:
        return Pile.counted(self.points, self.oudlers or 0)

    @property
    def is_nothing(self) -> bool:
        return self.pile == Pile() and self.petit_au_bout is None and self.slam_by is None


def winner_of(score: Score) -> Side:
    return ATTACK if score.made else DEFENCE


def rescored(score: Score, result: Result) -> Score:
    """The score with another result. What was odd in the count still is."""
    return replace(score_hand(score.stakes, result, score.rules, score.playing), warnings=score.warnings)


def after_return(score: Score, giver: Side, returned: Returned) -> Score:
    """The score once the fault is undone. Raises `Impossible` if no hand could end with that count."""
    result = _moved(score.result, giver, returned.pile)
    if not 0 <= result.half_points <= WHOLE_DECK.half_points:
        raise Impossible("contradiction.too_much_returned", ("returned", "points"), side=giver)
    if not 0 <= result.oudlers <= WHOLE_DECK.oudlers:
        raise Impossible("contradiction.too_much_returned", ("returned", "oudlers"), side=giver)
    attack = SideCount(result.half_points, result.oudlers, side=ATTACK)
    counts = {ATTACK: attack, DEFENCE: attack.of_other_side()}
    try:
        for count in counts.values():
            check_oudlers(count)
        slam_by = _slam_by(score, counts, returned)
        petit_au_bout = _petit_au_bout(score, counts, slam_by, returned)
    except Impossible as error:
        raise error.under("returned") from None
    return rescored(score, replace(result, petit_au_bout=petit_au_bout, slam_by=slam_by))


def tipping_point(as_played: Score, giver: Side, oudlers: int) -> int | None:
    """The fewest whole points that, given back with these oudlers, turn the giver's win into a loss."""
    if winner_of(as_played) is not giver:
        return None
    points = 0
    while (
        winner_of(rescored(as_played, _moved(as_played.result, giver, Pile.counted(points, oudlers))))
        is giver
    ):
        points += 1
    return points


def _moved(result: Result, giver: Side, pile: Pile) -> Result:
    attack = result + pile if giver is DEFENCE else result - pile
    return replace(result, half_points=attack.half_points, oudlers=attack.oudlers)


def _slam_by(score: Score, counts: dict[Side, SideCount], returned: Returned) -> Side | None:
    """The slam as stated, or else as the new count proves it, or else as played."""
    contract, table = score.stakes.contract, TABLES[len(score.playing)]
    stated_petit = returned.petit_au_bout.side if returned.petit_au_bout else None

    def check(side: Side) -> None:
        check_slammed(counts[OTHER_SIDE[side]], stated_petit, contract, table)

    shown = slam_shown(counts.values(), stated_petit, contract, table)
    if shown and returned.slam_by is BonusHolder.NOBODY:
        raise Impossible("contradiction.slam_by_the_count", ("slam_by",), side=OTHER_SIDE[shown])
    return _holder(returned.slam_by, shown or score.result.slam_by, check)


def _petit_au_bout(
    score: Score, counts: dict[Side, SideCount], slam_by: Side | None, returned: Returned
) -> Side | None:
    played = score.result.petit_au_bout
    presumed = played if slam_by in (None, played) else None
    return _holder(returned.petit_au_bout, presumed, lambda side: check_has_petit(counts[side]))


def _holder(stated: BonusHolder | None, presumed: Side | None, check: Callable[[Side], None]) -> Side | None:
    """Who has a bonus. One that the count rules out is an error if it was stated, and else is struck."""
    side = stated.side if stated else presumed
    try:
        if side:
            check(side)
    except Impossible:
        if stated:
            raise
        return None
    return side
