"""A score that the table wrote down differently, and the slips that would give exactly those figures."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from tarot_rules.book.declarations import HandfulSize
from tarot_rules.book.score import (
    TARGETS,
    LineCode,
    Result,
    Score,
    ScoreLine,
    Stakes,
    flat_value,
    rounded,
    score_hand,
    shares,
    sum_rows,
)
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.core.ruleset import FFT_2025, Contract, RuleSet
from tarot_rules.core.table import TABLES, attack_of
from tarot_rules.scoring.figures import WrongFigure, slips_of_the_pen


class Slip(StrEnum):
    """From the likeliest to the least likely."""

    SIGNS_REVERSED = "signs_reversed"
    MISERE_FORGOTTEN = "misere_forgotten"
    MISERE_BACKWARDS = "misere_backwards"
    MISERE_MULTIPLIED = "misere_multiplied"
    THREE_SHARES_AT_THREE = "three_shares_at_three"
    PARTNER_WITHOUT_BONUS = "partner_without_bonus"
    HANDFUL_WRONG_SIDE = "handful_wrong_side"
    PETIT_AU_BOUT_NOT_MULTIPLIED = "petit_au_bout_not_multiplied"
    PETIT_AU_BOUT_WRONG_SIDE = "petit_au_bout_wrong_side"
    HANDFUL_MULTIPLIED = "handful_multiplied"
    HANDFUL_FORGOTTEN = "handful_forgotten"
    PETIT_AU_BOUT_FORGOTTEN = "petit_au_bout_forgotten"
    SLAM_FORGOTTEN = "slam_forgotten"
    SLAM_MULTIPLIED = "slam_multiplied"
    SLAM_WRONG_SIGN = "slam_wrong_sign"
    BASE_FORGOTTEN = "base_forgotten"
    CONTRACT_NOT_MULTIPLIED = "contract_not_multiplied"
    MARGIN_NOT_MULTIPLIED = "margin_not_multiplied"
    ROUNDING_FORGOTTEN = "rounding_forgotten"
    ROUNDED_WRONG_WAY = "rounded_wrong_way"
    HOUSE_RULES_FORGOTTEN = "house_rules_forgotten"
    HALF_POINT = "half_point"
    WRONG_TARGET = "wrong_target"
    WRONG_MULTIPLIER = "wrong_multiplier"
    HANDFUL_WRONG_TIER = "handful_wrong_tier"
    SLAM_ANNOUNCEMENT = "slam_announcement"
    # These two are only named when no other slip is.
    WRONG_SEATS = "wrong_seats"
    NOT_ZERO_SUM = "not_zero_sum"


class _Slipped(NamedTuple):
    """The row that a scorer writes when he makes one slip."""

    slip: Slip
    scores: tuple[int, ...]


_MOST_SLIPS = 3
_MULTIPLIERS_IN_USE = range(1, 9)
_BONUSES = (LineCode.HANDFUL, LineCode.PETIT_AU_BOUT, LineCode.SLAM)


def check_claimed_scores(claimed: Sequence[int], score: Score | None) -> list[Fault]:
    """Without the right score, only a row that does not sum to zero is known to be wrong."""
    claimed = tuple(claimed)
    if score is None:
        if not sum(claimed):
            return []
        facts = {"claimed": claimed, "slips": (Slip.NOT_ZERO_SUM,)}
        return [Fault(FaultCode.SCORE_MISMATCH, ("claimed_scores",), case=Case.UNSCORED, facts=facts)]
    if claimed == score.scores:
        return []
    wrong = _wrong_figures(claimed, score.scores)
    flat = flat_value(score.stakes.contract, score.rules)
    about_the_hand = {
        "wrong": wrong,
        "slips": _likeliest_slips(claimed, wrong, score),
        "base": score.rules.base if flat is None else flat,
        "multiplier": score.multiplier,
    }
    return [Fault(FaultCode.SCORE_MISMATCH, ("claimed_scores",), facts=about_the_hand)]


def with_claimed_scores(score: Score, claimed: Sequence[int] | None) -> Score:
    """The score, with the fault of the figures that the table wrote, if it gave any."""
    if claimed is None:
        return score
    TABLES[len(score.playing)].check_by_seat(claimed, ("claimed_scores",))
    return replace(score, faults=tuple(check_claimed_scores(claimed, score)))


def check_annulled(claimed: Sequence[int]) -> list[Fault]:
    """A deal that was annulled scores nothing."""
    wrong = _wrong_figures(claimed, [0] * len(claimed))
    return [Fault(FaultCode.SCORE_MISMATCH, ("claimed_scores",), facts={"wrong": wrong})] if wrong else []


def _wrong_figures(claimed: Sequence[int], scores: Sequence[int]) -> list[WrongFigure]:
    pairs = enumerate(zip(claimed, scores, strict=True))
    return [WrongFigure(seat, written, right) for seat, (written, right) in pairs if written != right]


def _likeliest_slips(claimed: tuple[int, ...], wrong: Sequence[WrongFigure], score: Score) -> tuple[str, ...]:
    tried = (*_in_sharing(score), *_in_a_line(score), *_in_rounding(score), *_in_a_fact(score))
    fitting = {each.slip for each in tried if each.scores == claimed}
    if fitting:
        return tuple(slip for slip in Slip if slip in fitting)[:_MOST_SLIPS]
    if sorted(claimed) == sorted(score.scores):
        return (Slip.WRONG_SEATS,)
    if of_the_pen := slips_of_the_pen(wrong):
        return tuple(of_the_pen)
    return (Slip.NOT_ZERO_SUM,) if sum(claimed) else ()


def _shared(unit: int, score: Score) -> tuple[int, ...]:
    """The row of this hand, had its unit been another."""
    return sum_rows(shares(unit, score.stakes, score.rules, score.playing), *score.transfers)


def _times(factor: int, row: Sequence[int]) -> tuple[int, ...]:
    return tuple(factor * amount for amount in row)


def _given(row: Sequence[int], seat: int, amount: int) -> tuple[int, ...]:
    return (*row[:seat], row[seat] + amount, *row[seat + 1 :])


def _in_sharing(score: Score) -> Iterator[_Slipped]:
    """The right unit, wrongly shared out."""
    right, taker = score.scores, score.stakes.taker
    yield _Slipped(Slip.SIGNS_REVERSED, _times(-1, right))
    for misere in _each_and_all(score.transfers):
        yield _Slipped(Slip.MISERE_FORGOTTEN, sum_rows(right, _times(-1, misere)))
        yield _Slipped(Slip.MISERE_BACKWARDS, sum_rows(right, _times(-2, misere)))
        yield _Slipped(Slip.MISERE_MULTIPLIED, sum_rows(right, _times(score.multiplier - 1, misere)))
    if score.playing.count(True) == 3:
        yield _Slipped(Slip.THREE_SHARES_AT_THREE, _given(right, taker, score.unit))
    for partner in attack_of(taker, score.stakes.partner)[1:]:
        bonuses = [line.amount for line in score.lines if line.code in _BONUSES]
        for bonus in {*bonuses, sum(bonuses)}:
            his_part = right[partner] - _shared(score.unit - bonus, score)[partner]
            short = _given(right, partner, -his_part)
            yield _Slipped(Slip.PARTNER_WITHOUT_BONUS, short)
            yield _Slipped(Slip.PARTNER_WITHOUT_BONUS, _given(short, taker, his_part))


def _each_and_all(rows: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    return [*rows, sum_rows(*rows)] if rows else []


def _unrounded(score: Score) -> int:
    return sum(line.amount for line in score.lines if line.code is not LineCode.ROUNDING)


def _in_a_line(score: Score) -> Iterator[_Slipped]:
    """One line of the unit written wrongly, or every handful in the same way."""
    handfuls = sum(line.amount for line in score.lines if line.code is LineCode.HANDFUL)
    for line in {*score.lines, ScoreLine(LineCode.HANDFUL, handfuls)}:
        for slip, written in _miswritten(line, score).items():
            unit = rounded(_unrounded(score) - line.amount + written, score.rules)
            yield _Slipped(slip, _shared(unit, score))


def _miswritten(line: ScoreLine, score: Score) -> dict[Slip, int]:
    amount, times = line.amount, score.multiplier
    match line.code:
        case LineCode.CONTRACT if flat_value(score.stakes.contract, score.rules) is not None:
            return {Slip.BASE_FORGOTTEN: 0}
        case LineCode.CONTRACT:
            return {Slip.BASE_FORGOTTEN: 0, Slip.CONTRACT_NOT_MULTIPLIED: amount // times}
        case LineCode.MARGIN:
            return {Slip.MARGIN_NOT_MULTIPLIED: amount // times}
        case LineCode.HANDFUL:
            return {
                Slip.HANDFUL_WRONG_SIDE: -amount,
                Slip.HANDFUL_MULTIPLIED: amount * times,
                Slip.HANDFUL_FORGOTTEN: 0,
            }
        case LineCode.PETIT_AU_BOUT:
            return {
                Slip.PETIT_AU_BOUT_NOT_MULTIPLIED: amount // times,
                Slip.PETIT_AU_BOUT_WRONG_SIDE: -amount,
                Slip.PETIT_AU_BOUT_FORGOTTEN: 0,
            }
        case LineCode.SLAM:
            return {
                Slip.SLAM_FORGOTTEN: 0,
                Slip.SLAM_MULTIPLIED: amount * times,
                Slip.SLAM_WRONG_SIGN: abs(amount),
            }
    return {}


def _in_rounding(score: Score) -> Iterator[_Slipped]:
    """The unit, or the margin, taken to the multiple on its other side."""
    rules, exact = score.rules, _unrounded(score)
    if exact != score.unit:
        yield _Slipped(Slip.ROUNDING_FORGOTTEN, _shared(exact, score))
        other_way = score.unit + rules.rounding if exact > score.unit else score.unit - rules.rounding
        yield _Slipped(Slip.ROUNDED_WRONG_WAY, _shared(other_way, score))
    if score.margin % rules.margin_step:
        a_step = rules.margin_step * score.multiplier
        rounded_down = exact - a_step if score.made else exact + a_step
        yield _Slipped(Slip.ROUNDED_WRONG_WAY, _shared(rounded(rounded_down, rules), score))


def _in_a_fact(score: Score) -> Iterator[_Slipped]:
    """The hand scored rightly, but from one wrong fact or under other rules."""
    stakes, result, rules = score.stakes, score.result, score.rules

    def scored(
        slip: Slip, stakes: Stakes = stakes, result: Result = result, rules: RuleSet = rules
    ) -> _Slipped:
        return _Slipped(slip, score_hand(stakes, result, rules, score.playing).scores)

    # An odd count rounded the wrong way, or the Excuse's exchange forgotten or made backwards.
    for error in (-2, -1, 1, 2):
        yield scored(Slip.HALF_POINT, result=replace(result, half_points=result.half_points + error))
    for oudlers in range(len(TARGETS)):
        yield scored(Slip.WRONG_TARGET, result=replace(result, oudlers=oudlers))
    for multiplier in {*_MULTIPLIERS_IN_USE, *filter(None, map(rules.multiplier, Contract))}:
        multipliers = replace(rules.multipliers, **{stakes.contract: multiplier})
        yield scored(Slip.WRONG_MULTIPLIER, rules=replace(rules, multipliers=multipliers))
    for index in range(len(stakes.handfuls)):
        for size in HandfulSize:
            handfuls = (*stakes.handfuls[:index], size, *stakes.handfuls[index + 1 :])
            yield scored(Slip.HANDFUL_WRONG_TIER, stakes=replace(stakes, handfuls=handfuls))
    if stakes.slam_announced or result.slam_by:
        yield scored(Slip.SLAM_ANNOUNCEMENT, stakes=replace(stakes, slam_announced=not stakes.slam_announced))
    if FFT_2025.multiplier(stakes.contract):
        yield scored(Slip.HOUSE_RULES_FORGOTTEN, rules=FFT_2025)
