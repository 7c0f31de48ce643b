"""A score that the table wrote down differently, and the slips that would explain it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec.structs import replace

from tarot_rules.book.declarations import HandfulSize
from tarot_rules.book.score import TARGETS, LineCode, Result, Score, Stakes, rounded, score_hand, shares
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import Contract


class Slip(StrEnum):
    """From the likeliest to the least likely."""

    NOT_ZERO_SUM = "not_zero_sum"
    SIGNS_REVERSED = "signs_reversed"
    MISERE_FORGOTTEN = "misere_forgotten"
    HANDFUL_WRONG_SIDE = "handful_wrong_side"
    PETIT_AU_BOUT_NOT_MULTIPLIED = "petit_au_bout_not_multiplied"
    PETIT_AU_BOUT_WRONG_SIDE = "petit_au_bout_wrong_side"
    HANDFUL_MULTIPLIED = "handful_multiplied"
    HANDFUL_FORGOTTEN = "handful_forgotten"
    PETIT_AU_BOUT_FORGOTTEN = "petit_au_bout_forgotten"
    SLAM_FORGOTTEN = "slam_forgotten"
    SLAM_MULTIPLIED = "slam_multiplied"
    CONTRACT_NOT_MULTIPLIED = "contract_not_multiplied"
    MARGIN_NOT_MULTIPLIED = "margin_not_multiplied"
    ROUNDING_FORGOTTEN = "rounding_forgotten"
    HALF_POINT = "half_point"
    WRONG_TARGET = "wrong_target"
    WRONG_MULTIPLIER = "wrong_multiplier"
    HANDFUL_WRONG_TIER = "handful_wrong_tier"
    SLAM_ANNOUNCEMENT = "slam_announcement"
    WRONG_SEATS = "wrong_seats"


_MOST_SLIPS = 3


def check_claimed_scores(claimed: Sequence[int], score: Score | None) -> list[Fault]:
    """Without the right score, only a row that does not sum to zero is known to be wrong."""
    claimed = tuple(claimed)
    slips = [Slip.NOT_ZERO_SUM] if sum(claimed) else []
    if score is None:
        facts = {"claimed": claimed, "slips": tuple(slips)}
        return [Fault(FaultCode.SCORE_MISMATCH, "/claimed_scores", case="unscored", facts=facts)] * len(slips)
    if claimed == score.scores:
        return []
    slips += [slip for slip, scores in _slipped_scores(score) if scores == claimed]
    if not slips and sorted(claimed) == sorted(score.scores):
        slips.append(Slip.WRONG_SEATS)
    likeliest = tuple(slip for slip in Slip if slip in slips)[:_MOST_SLIPS]
    facts = {"claimed": claimed, "scores": score.scores, "slips": likeliest}
    return [Fault(FaultCode.SCORE_MISMATCH, "/claimed_scores", facts=facts)]


def _slipped_scores(score: Score) -> Iterator[tuple[Slip, tuple[int, ...]]]:
    playing = [True] * len(score.scores)
    yield Slip.SIGNS_REVERSED, tuple(-amount for amount in score.scores)
    yield Slip.MISERE_FORGOTTEN, shares(score.unit, score.stakes, score.rules, playing)
    for slip, unit in _slipped_units(score):
        rows = (shares(unit, score.stakes, score.rules, playing), *score.transfers)
        yield slip, tuple(map(sum, zip(*rows, strict=True)))
    for slip, stakes, result in _slipped_facts(score):
        yield slip, score_hand(stakes, result, score.rules, playing).scores


def _slipped_units(score: Score) -> Iterator[tuple[Slip, int]]:
    """The unit with one line written wrongly."""
    times = score.multiplier
    exact = sum(line.amount for line in score.lines if line.code is not LineCode.ROUNDING)
    yield Slip.ROUNDING_FORGOTTEN, exact
    for line in score.lines:
        amount = line.amount
        written = {
            LineCode.CONTRACT: {Slip.CONTRACT_NOT_MULTIPLIED: amount // times},
            LineCode.MARGIN: {Slip.MARGIN_NOT_MULTIPLIED: amount // times},
            LineCode.HANDFUL: {
                Slip.HANDFUL_WRONG_SIDE: -amount,
                Slip.HANDFUL_MULTIPLIED: amount * times,
                Slip.HANDFUL_FORGOTTEN: 0,
            },
            LineCode.PETIT_AU_BOUT: {
                Slip.PETIT_AU_BOUT_NOT_MULTIPLIED: amount // times,
                Slip.PETIT_AU_BOUT_WRONG_SIDE: -amount,
                Slip.PETIT_AU_BOUT_FORGOTTEN: 0,
            },
            LineCode.SLAM: {Slip.SLAM_FORGOTTEN: 0, Slip.SLAM_MULTIPLIED: amount * times},
        }
        for slip, wrong in written.get(line.code, {}).items():
            yield slip, rounded(exact - amount + wrong, score.rules)


def _slipped_facts(score: Score) -> Iterator[tuple[Slip, Stakes, Result]]:
    """The hand with one fact taken wrongly."""
    stakes, result = score.stakes, score.result
    # An odd count rounded the wrong way, or the exchange forgotten or made backwards.
    for error in (-2, -1, 1, 2):
        yield Slip.HALF_POINT, stakes, replace(result, half_points=result.half_points + error)
    for oudlers in range(len(TARGETS)):
        yield Slip.WRONG_TARGET, stakes, replace(result, oudlers=oudlers)
    for contract in filter(score.rules.multiplier, Contract):
        yield Slip.WRONG_MULTIPLIER, replace(stakes, contract=contract), result
    for index in range(len(stakes.handfuls)):
        for size in HandfulSize:
            handfuls = (*stakes.handfuls[:index], size, *stakes.handfuls[index + 1 :])
            yield Slip.HANDFUL_WRONG_TIER, replace(stakes, handfuls=handfuls), result
    if stakes.slam_announced or result.slam_by:
        yield Slip.SLAM_ANNOUNCEMENT, replace(stakes, slam_announced=not stakes.slam_announced), result
