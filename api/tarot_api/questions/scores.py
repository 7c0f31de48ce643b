"""`/v1/hands/score`: what is the hand worth, line by line?"""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.book import score as scoring
from tarot_rules.book.score import Inference, LineCode, flat_value, paid_margin
from tarot_rules.core.bounds import Amounts, Names, Players
from tarot_rules.core.cards import as_points
from tarot_rules.core.ruleset import HalfPointRule, HouseRules, RuleSet, rule_set
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, TABLES
from tarot_rules.scoring.slips import with_claimed_scores
from tarot_rules.scoring.summary import Summary, score_summary, summary_of


class ScoreRequest(Summary, frozen=True, kw_only=True):
    """A finished hand. Give `points` and `oudlers`, or `cards`."""

    players: Players
    """3, 4 or 5."""
    claimed_scores: Amounts | None = None
    """What the table wrote down, by seat, to check it."""
    rules: HouseRules | None = None
    """The preset and the house rules."""
    names: Names | None = None
    """The players' names by seat, used in messages."""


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
    """`half_point`, `odd_pile` or `too_few_points`. More may come."""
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
    """A `score_mismatch`, if the claimed scores differ. On a sheet it is in the row's `faults`."""
    warnings: tuple[ScoreWarning, ...]
    """What deserves a second look."""
    summary: Summary
    """The summary that gives this score under `rules`: store it, or put it on a sheet."""
    rules: RuleSet
    """The rules in force."""
    source: str
    """The rule's document and page."""


@operation("/v1/hands/score", {"players": 4, **examples.SUMMARY}, names_at="names")
def score_hand(request: ScoreRequest, words: Translator) -> Score:
    """Score a hand

    From the count or from the pile itself. A summary that no hand could give is a 422 that says why.
    Claimed scores that differ are a `score_mismatch`, with the likely slip.
    """
    table = TABLES[request.players]
    table.check_by_seat(request.names, ("names",))
    score = score_summary(request, rule_set(request.rules), table.everybody_plays)
    return describe_score(with_claimed_scores(score, request.claimed_scores), words.naming(request.names))


def _warnings(score: scoring.Score, words: Translator) -> tuple[ScoreWarning, ...]:
    return tuple(
        ScoreWarning(odd.code, words.say(f"warning.{odd.code}", **odd.facts)) for odd in score.warnings
    )


def describe_score(score: scoring.Score, words: Translator) -> Score:
    result, value = score.result, score.rules.misere_value
    transfers = []
    for index, misere in enumerate(score.stakes.miseres):
        explanation = words.say("line.misere", seat=misere.seat, kind=misere.kind, value=value)
        transfers.append(Transfer("misere", score.transfers[index], explanation))
    return Score(
        made=score.made,
        points=as_points(result.half_points),
        oudlers=result.oudlers,
        target=score.target,
        margin=score.margin,
        multiplier=score.multiplier,
        lines=_lines(score, words),
        unit=score.unit,
        transfers=tuple(transfers),
        scores=score.scores,
        faults=tuple(describe_faults(score.faults, score.rules, words)),
        warnings=_warnings(score, words),
        summary=summary_of(score),
        rules=score.rules,
        source=sources.cited(sources.SCORE, score.rules, words),
    )


def _lines(score: scoring.Score, words: Translator) -> list[ScoreLine]:
    stakes, result, rules = score.stakes, score.result, score.rules
    handfuls = iter(stakes.handfuls)
    lines = []
    for line in score.lines:
        match line.code:
            case LineCode.CONTRACT:
                why = _why_contract(score, words)
            case LineCode.MARGIN:
                why = _why_margin(score, words)
            case LineCode.HANDFUL:
                winners = ATTACK if score.made else DEFENCE
                why = words.say("line.handful", size=next(handfuls), value=abs(line.amount), side=winners)
            case LineCode.PETIT_AU_BOUT:
                value, side = rules.petit_au_bout_value, result.petit_au_bout
                why = words.say("line.petit_au_bout", value=value, times=score.multiplier, side=side)
                if Inference.PETIT_AU_BOUT in score.inferred:
                    why += " " + words.say("line.petit_au_bout.inferred")
            case LineCode.SLAM:
                why = words.say("line.slam." + _SLAMS[stakes.slam_announced, result.slam_by])
                if result.slam_by and Inference.SLAM in score.inferred:
                    why += " " + words.say("line.slam.inferred", side=OTHER_SIDE[result.slam_by])
            case LineCode.ROUNDING:
                why = words.say("line.rounding", step=rules.rounding)
        lines.append(ScoreLine(line.code, line.amount, why))
    return lines


def _why_contract(score: scoring.Score, words: Translator) -> str:
    contract, outcome = score.stakes.contract, "made" if score.made else "down"
    if (flat := flat_value(contract, score.rules)) is not None:
        return words.say(f"line.contract.flat.{outcome}", contract=contract, value=flat)
    return words.say(
        f"line.contract.{outcome}", contract=contract, base=score.rules.base, times=score.multiplier
    )


def _why_margin(score: scoring.Score, words: Translator) -> str:
    result, rules = score.result, score.rules
    margin, paid = abs(score.margin), paid_margin(score.margin, rules)
    why = words.say(
        "line.margin.made" if score.made else "line.margin.down",
        points=result.half_points,
        target=score.target,
        oudlers=result.oudlers,
        margin=margin if paid == margin else words.phrase("line.margin.step", margin=margin, paid=paid),
        times=score.multiplier,
    )
    if result.half_points % 2:
        dropped = rules.half_point is HalfPointRule.DROPPED
        why += " " + words.say("line.margin.half_dropped" if dropped else "line.margin.half")
    if Inference.EXCUSE_EXCHANGE in score.inferred:
        why += " " + words.say("line.margin.exchange")
    return why


_SLAMS = {
    (True, ATTACK): "announced",
    (False, ATTACK): "unannounced",
    (True, None): "missed",
    (False, DEFENCE): "defence",
    (True, DEFENCE): "missed_and_defence",
}
