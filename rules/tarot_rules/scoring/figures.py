"""What a row of figures shows by itself, when the hand behind it is not known."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import median_low

from msgspec import Struct

from tarot_rules.book.score import Stakes, shares
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import TABLES


class SlipOfThePen(StrEnum):
    WRONG_SIGN = "wrong_sign"
    DIGIT_TOO_MANY = "digit_too_many"


class WrongFigure(Struct, frozen=True):
    seat: int
    written: int
    right: int


def slips_of_the_pen(wrong: Sequence[WrongFigure]) -> list[SlipOfThePen]:
    """The slip that each of these figures shows, if it is the same one."""
    if all(figure.written == -figure.right for figure in wrong):
        return [SlipOfThePen.WRONG_SIGN]
    if all(_has_a_digit_too_many(figure) for figure in wrong):
        return [SlipOfThePen.DIGIT_TOO_MANY]
    return []


def _has_a_digit_too_many(figure: WrongFigure) -> bool:
    if figure.written * figure.right <= 0:
        return False
    digits, right = str(abs(figure.written)), str(abs(figure.right))
    return any(digits[:place] + digits[place + 1 :] == right for place in range(len(digits)))


def is_shaped_like_a_hand(figures: Sequence[int], rules: RuleSet) -> bool:
    """Whether some unit, shared between an attack and its defenders, gives these figures. A 0 sits out."""
    written = sorted(figure for figure in figures if figure)
    if len(written) not in TABLES:
        return False
    unit = -median_low(written)  # the defenders are the majority
    partners = (None, 1) if TABLES[len(written)].has_call else (None,)
    playing = [True] * len(written)
    return any(
        sorted(shares(unit, Stakes(Contract.GARDE, taker=0, partner=partner), rules, playing)) == written
        for partner in partners
    )


def check_figures_alone(figures: Sequence[int], rules: RuleSet) -> list[Fault]:
    """They sum to zero. If not, a seat is named when only his figure can be mended to make a hand."""
    excess = sum(figures)
    if not excess:
        return []
    mends = _mends(figures, excess, rules)
    if len(mends) != 1:
        return [Fault(FaultCode.NOT_ZERO_SUM, ("claimed_scores",), facts={"sum": excess})]
    facts = {"sum": excess, "mend": mends, "slips": tuple(slips_of_the_pen(mends))}
    return [Fault(FaultCode.NOT_ZERO_SUM, ("claimed_scores",), mends[0].seat, facts=facts)]


def mended(figures: Sequence[int], rules: RuleSet) -> list[int]:
    """The figures with their slip put right, where only one change would make them a hand's."""
    right = list(figures)
    mends = _mends(figures, sum(figures), rules) if sum(figures) else []
    if len(mends) == 1:
        right[mends[0].seat] = mends[0].right
    return right


def is_one_slip_from_a_hand(figures: Sequence[int], rules: RuleSet) -> bool:
    """Whether a change to one of these figures makes them a hand in which they all play."""
    return any(mend.right for mend in _mends(figures, sum(figures), rules))


def _mends(figures: Sequence[int], excess: int, rules: RuleSet) -> list[WrongFigure]:
    """Each change of one figure that gives the row the shape of a hand."""
    written = {seat: figure for seat, figure in enumerate(figures) if figure}
    if len(written) > max(TABLES) + 1:
        return []
    return [
        WrongFigure(seat, figure, figure - excess)
        for seat, figure in enumerate(figures)
        if is_shaped_like_a_hand(list((written | {seat: figure - excess}).values()), rules)
    ]
