"""A score as it is sent: every line with its reason."""

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Words, as_points
from tarot_api.wire.faults import Fault
from tarot_rules.book import score as scoring
from tarot_rules.book.score import LineCode
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE
from tarot_rules.scoring.summary import ScoredSummary


class ScoreLine(Struct, gc=False):
    """One part of the unit."""

    code: str
    """`contract`, `margin`, `handful`, `petit_au_bout`, `slam` or `rounding`. More may come."""
    amount: int
    """What it adds to the unit: positive for the attack."""
    explanation: str
    """Why, with its arithmetic."""


class Transfer(Struct):
    """Points that change hands outside the unit."""

    code: str
    """`misere`. More may come."""
    amounts: tuple[int, ...]
    """What each seat gets or pays."""
    explanation: str
    """Why."""


class ScoreWarning(Struct):
    """Something odd in a summary that could still be scored."""

    code: str
    """`half_point` or `odd_pile`. More may come."""
    message: str
    """What to check."""


class Score(Struct, gc=False):
    """A hand's score, line by line."""

    made: bool
    """Whether the contract is made."""
    points: float
    """The attack's card points."""
    oudlers: int
    """The attack's oudlers."""
    target: int
    """The points that the attack needed."""
    margin: int
    """By how much the contract is made or lost: signed, and whole."""
    multiplier: int
    """The contract's multiplier."""
    lines: list[ScoreLine]
    """The parts of the unit, which sum to it."""
    unit: int
    """What each defender pays. It is negative when he is paid."""
    transfers: tuple[Transfer, ...]
    """The misères."""
    scores: tuple[int, ...]
    """What to write on the sheet, by seat. They sum to zero."""
    faults: tuple[Fault, ...]
    """A `score_mismatch`, if the claimed scores differ."""
    warnings: tuple[ScoreWarning, ...]
    """What deserves a second look."""
    rules: RuleSet
    """The rules in force."""
    source: str
    """The rule's document and page."""


def describe_summary(scored: ScoredSummary, words: Words) -> Score:
    score = describe_score(scored.score, words)
    for oddity in scored.oddities:
        score.warnings += (ScoreWarning(oddity, words.say(f"warning.{oddity}")),)
    if scored.exchange_made:
        score.lines[1].explanation += " " + words.say("line.margin.exchange")
    return score


def describe_score(score: scoring.Score, words: Words) -> Score:
    result, value = score.result, score.rules.misere_value
    transfers = []
    for index, misere in enumerate(score.stakes.miseres):
        explanation = words.say("line.misere", seat=misere.seat, kind=misere.kind, value=value)
        transfers.append(Transfer("misere", score.transfers[index], explanation))
    return Score(
        score.made,
        as_points(result.half_points),
        result.oudlers,
        score.target,
        score.margin,
        score.multiplier,
        _lines(score, words),
        score.unit,
        tuple(transfers),
        score.scores,
        (),
        (),
        score.rules,
        sources.SCORE,
    )


def _lines(score: scoring.Score, words: Words) -> list[ScoreLine]:
    stakes, result, rules, times = score.stakes, score.result, score.rules, score.multiplier
    contract, margin, *bonuses = score.lines
    outcome = "made" if score.made else "down"
    why_contract = words.say(
        "line.contract." + outcome, contract=stakes.contract, base=rules.base, times=times
    )
    why_margin = words.say(
        "line.margin." + outcome,
        points=result.half_points,
        target=score.target,
        oudlers=result.oudlers,
        margin=abs(score.margin),
        times=times,
    )
    if result.half_points % 2:
        why_margin += " " + words.say("line.margin.half")
    lines = [
        ScoreLine(contract.code, contract.amount, why_contract),
        ScoreLine(margin.code, margin.amount, why_margin),
    ]
    for index, line in enumerate(bonuses):
        if index < len(stakes.handfuls):
            side = ATTACK if score.made else DEFENCE
            why = words.say("line.handful", size=stakes.handfuls[index], value=abs(line.amount), side=side)
        elif line.code is LineCode.PETIT_AU_BOUT:
            value = rules.petit_au_bout_value
            why = words.say("line.petit_au_bout", value=value, times=times, side=result.petit_au_bout)
        elif line.code is LineCode.SLAM:
            why = words.say("line.slam." + _SLAMS[stakes.slam_announced, result.slam_by])
        else:
            why = words.say("line.rounding", step=rules.rounding)
        lines.append(ScoreLine(line.code, line.amount, why))
    return lines


_SLAMS = {
    (True, ATTACK): "announced",
    (False, ATTACK): "unannounced",
    (True, None): "missed",
    (False, DEFENCE): "defence",
    (True, DEFENCE): "missed_and_defence",
}
