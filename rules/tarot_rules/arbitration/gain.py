"""What a card gained against the best legal one, and the return that undoes it (F2 39)."""

from msgspec import Struct

from tarot_rules.arbitration.returned import BonusHolder, Returned
from tarot_rules.book.score import Result, Score
from tarot_rules.core.cards import as_points
from tarot_rules.core.pile import Pile
from tarot_rules.core.table import ATTACK, Side


class Gain(Struct, frozen=True):
    """What the card's side has more than after the best card. Any figure is below zero where it has less."""

    side: Side
    unit: int
    pile: Pile
    as_played: Result
    at_best: Result

    def as_returned(self) -> Returned | None:
        """None if nothing was gained, or if points or oudlers would have to go to the side at fault."""
        if self.unit <= 0 or self.pile.half_points < 0 or self.pile.oudlers < 0:
            return None
        played, best = self.as_played, self.at_best
        return Returned(
            points=as_points(self.pile.half_points),
            oudlers=self.pile.oudlers,
            petit_au_bout=_if_changed(played.petit_au_bout, best.petit_au_bout),
            slam_by=_if_changed(played.slam_by, best.slam_by),
        )


def _if_changed(as_played: Side | None, at_best: Side | None) -> BonusHolder | None:
    """Who has a bonus after the best card, if the card played changed that."""
    return None if at_best is as_played else BonusHolder(at_best or BonusHolder.NOBODY)


def gain_of(side: Side, as_played: Score, at_best: Score) -> Gain:
    higher, lower = (as_played, at_best) if side is ATTACK else (at_best, as_played)
    return Gain(
        side, higher.unit - lower.unit, higher.result - lower.result, as_played.result, at_best.result
    )
