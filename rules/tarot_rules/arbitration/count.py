"""The table's count of a finished hand, which stands for the tricks that nobody wrote down."""

from typing import ClassVar

from msgspec.structs import asdict

from tarot_rules.auditing.audit import Audit
from tarot_rules.book.score import Result, Stakes
from tarot_rules.core.bounds import Cards, Input, Oudlers, Points
from tarot_rules.core.cards import EXCUSE, only, set_of, union, without
from tarot_rules.core.faults import Fault, FaultCode, Impossible
from tarot_rules.core.pile import WHOLE_DECK, Pile
from tarot_rules.core.table import DEFENCE, OTHER_SIDE, Side
from tarot_rules.scoring.summary import ScoredSummary, Summary, score_summary


class Count(Input, frozen=True):
    """A finished hand as the table counted it. Give `points` and `oudlers`, or `cards`."""

    one_of: ClassVar = (("points", "oudlers"), ("cards",))

    points: Points | None = None
    """The card points of the counted side, with its discard or dog."""
    oudlers: Oudlers | None = None
    """How many oudlers the counted side has."""
    cards: Cards | None = None
    """The counted side's pile, with its discard or dog, in place of `points` and `oudlers`."""
    counted: Side | None = None
    """Whose count or pile this is. The attack's by default."""
    petit_au_bout: Side | None = None
    """The side that won the Petit in the last trick."""
    slam_by: Side | None = None
    """The side that won every trick. It is never inferred from the points."""


def score_count(count: Count, found: Audit) -> ScoredSummary:
    """The score of a counted hand.

    The record gives the contract, the sides and the declarations, and the count gives the rest.
    """
    stakes = _stakes(found)
    summary = Summary(
        contract=stakes.contract,
        taker=stakes.taker,
        partner=stakes.partner,
        handfuls=stakes.handfuls,
        slam_announced=stakes.slam_announced,
        miseres=stakes.miseres,
        **asdict(count),
    )
    try:
        return score_summary(summary, found.layout.rules, found.layout.table.everybody_plays)
    except Impossible as error:
        raise error.under("count" if error.path[0] in Count.__struct_fields__ else "record") from None


def check_count(counted: Result, played: Result) -> list[Fault]:
    """The fault of a count that differs from the tricks.

    Where every trick is listed, the tricks prevail. A bonus that the count leaves out is not compared.
    """
    facts: dict[str, object]
    if (counted.half_points, counted.oudlers) != (played.half_points, played.oudlers):
        case = ""
        facts = {
            "counted_points": counted.half_points,
            "counted_oudlers": counted.oudlers,
            "points": played.half_points,
            "oudlers": played.oudlers,
        }
    elif counted.petit_au_bout not in (None, played.petit_au_bout):
        case, facts = "petit_au_bout", {"side": counted.petit_au_bout}
    elif counted.slam_by not in (None, played.slam_by):
        case, facts = "slam_by", {"side": counted.slam_by}
    else:
        return []
    return [Fault(FaultCode.WRONG_COUNT, ("count",), case=case, facts=facts)]


def undercounted_side(counted: Result, found: Audit) -> Side | None:
    """The side, if any, that has won more in the tricks listed than the count gives it for the whole hand."""
    complete = [trick for trick in found.tricks if len(trick.cards) == found.layout.table.players]
    for side in Side:
        won = [trick for trick in complete if (trick.winner in found.defenders) == (side is DEFENCE)]
        # The Excuse does not stay with the trick, and may have cost its side a half point.
        listed = Pile.of(without(union(set_of(trick.cards) for trick in won), only(EXCUSE)))
        pile = WHOLE_DECK - counted if side is DEFENCE else counted
        slammed = counted.slam_by is OTHER_SIDE[side]
        if pile.half_points < listed.half_points - 1 or pile.oudlers < listed.oudlers or (won and slammed):
            return side
    return None


def _stakes(found: Audit) -> Stakes:
    if found.stakes:
        return found.stakes
    if found.layout.contract is None:
        raise Impossible("missing_field.count_contract", ("record", "contract"))
    if found.layout.taker is None:
        raise Impossible("missing_field.count_taker", ("record", "taker"))
    raise Impossible("missing_field.partner", ("record", "partner"))
