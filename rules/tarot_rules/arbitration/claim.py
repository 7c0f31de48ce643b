"""A claim, "the rest is mine": does it hold, and what is the worst that could happen (F2 40)?"""

from enum import StrEnum

from msgspec import Struct

from tarot_rules.arbitration.won_so_far import whoever_won_the_missing_tricks
from tarot_rules.core.table import side_of
from tarot_rules.solver.budget import Budget, BudgetSpent
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.verdict import takes_all
from tarot_rules.solver.worst import Worst, worst_line


class ClaimVerdict(StrEnum):
    """`holds` under every legal play; `holds_if_played_right`: the claimant can force it, whatever all the
    others play; `fails`; `undecided`: the search's budget ran out.
    """

    HOLDS = "holds"
    HOLDS_IF_PLAYED_RIGHT = "holds_if_played_right"
    FAILS = "fails"
    UNDECIDED = "undecided"


class Claim(Struct, frozen=True):
    verdict: ClaimVerdict
    worst: Worst
    positions: int


def decide(ending: Ending, seat: int, positions: int | None = None) -> Claim:
    """The verdict on a seat's claim, and the worst line for his side."""

    def finding(claim: Claim) -> object:
        score = claim.worst.end.score
        return claim.verdict, score and score.unit

    return whoever_won_the_missing_tricks(ending, lambda reading: _decide(reading, seat, positions), finding)


def _decide(ending: Ending, seat: int, positions: int | None) -> Claim:
    """The verdict has the first call on the budget, but leaves a quarter of it for the worst line."""
    whole = Budget(positions)
    first = Budget(whole.positions * 3 // 4)
    verdict = _verdict(ending, seat, first)
    rest = Budget(whole.positions - first.spent)
    worst = worst_line(ending, side_of(seat, ending.attack), rest, takes_all=verdict is ClaimVerdict.HOLDS)
    return Claim(verdict, worst, first.spent + rest.spent)


def _verdict(ending: Ending, seat: int, budget: Budget) -> ClaimVerdict:
    try:
        if takes_all(ending, seat, budget, skilled=False):
            return ClaimVerdict.HOLDS
        if takes_all(ending, seat, budget, skilled=True):
            return ClaimVerdict.HOLDS_IF_PLAYED_RIGHT
    except BudgetSpent:
        return ClaimVerdict.UNDECIDED
    return ClaimVerdict.FAILS
