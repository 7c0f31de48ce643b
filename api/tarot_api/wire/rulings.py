"""A ruling as it is sent: what the code prescribes, apart from what is left to the referee."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Translator
from tarot_api.wire.scores import Score
from tarot_rules.arbitration import remedies
from tarot_rules.arbitration import ruling as rulings
from tarot_rules.arbitration.articles import ARTICLES, Finding, IncidentKind, Offence, Outcome
from tarot_rules.arbitration.remedies import Penalty, VoidIf
from tarot_rules.book.deal import Redeal
from tarot_rules.core.ruleset import RuleSet

# The articles that leave the referee something of their own.
_DISCRETION: dict[Offence, str] = {
    IncidentKind.SLOW_PLAY: "drop_deals",
    IncidentKind.SLOW_PLAY_AGAIN: "drop_deals",
    IncidentKind.MISCONDUCT: "sanction",
    Finding.UNNAMED: "general_test",
    Finding.DOG_SEEN_EARLY: "general_test",
}


class Remedy(Struct):
    """What the Code d'arbitrage prescribes for one fault."""

    fault: int
    """The fault's index in `faults`."""
    outcome: Outcome
    """What this fault does to the deal."""
    void_if: VoidIf | None
    """The result that voids the deal, where it depends on one."""
    source: str
    """The remedy's document and page."""
    explanation: str
    """What is prescribed, and what that means here."""
    warning: bool
    """Whether the offender gets a warning. One act draws only one, and a repeat costs 100 points."""
    penalty: Penalty | None
    """A penalty that is due, or that the referee may add. One act draws at most one."""
    discretion: str | None
    """What is left to the referee."""
    points_go_back: bool
    """Whether the fault is beyond repair, so that the referee may state what is `returned`."""


class Ruling(Struct):
    """What happens to the deal."""

    outcome: Outcome
    """The gravest outcome among the remedies; `stands` when there is no fault."""
    scores: tuple[int, ...] | None
    """What each seat scores before penalties; null unless the deal is void or stands. A void deal has
    zeros here, and takes no line on the sheet."""
    by_analogy: bool
    """True at three and five players, since the code is written for four."""
    remedies: list[Remedy]
    """One for each fault."""
    explanation: str
    """The ruling in a few sentences, with the figures to write."""
    score: Score | None
    """The itemised hand behind `scores`, after what was returned. Null unless the deal stands."""
    tipping_point: int | None
    """The fewest whole points that, returned with the oudlers of `returned`, turn the offending side's win
    into a loss. Null where it has lost as played, or nothing can go back."""
    penalties: tuple[int, ...]
    """The mandatory penalties, summed by seat, as positive amounts."""
    warnings: tuple[int, ...]
    """The warnings by seat, the earlier ones included: the next deal's `earlier_warnings`."""
    redeal: Redeal | None
    """Who deals again, where the texts say."""
    barred: tuple[int, ...]
    """The seats that may not bid on that deal."""


def describe_ruling(ruling: rulings.Ruling, score: Score | None, rules: RuleSet, words: Translator) -> Ruling:
    """`score` is the ruling's, already described."""
    return Ruling(
        outcome=ruling.outcome,
        scores=ruling.scores,
        by_analogy=ruling.by_analogy,
        remedies=[_remedy(index, remedy, rules, words) for index, remedy in enumerate(ruling.remedies)],
        explanation=" ".join(_ruling_sentences(ruling, words)),
        score=score,
        tipping_point=ruling.tipping_point,
        penalties=ruling.penalties,
        warnings=ruling.warnings,
        redeal=ruling.redeal,
        barred=ruling.barred,
    )


def _ruling_sentences(ruling: rulings.Ruling, words: Translator) -> Iterator[str]:
    yield words.say(f"outcome.{_headline(ruling)}")
    if ruling.score:
        yield words.say("outcome.scores", scores=ruling.score.scores)
    if not ruling.remedies:
        return
    if ruling.tipping_point is not None:
        yield _tipping_sentence(ruling, words)
    if ruling.redeal:
        yield words.say(f"outcome.{ruling.redeal}")
    for seat in ruling.barred:
        yield words.say("outcome.barred", seat=seat)
    for seat, amount in enumerate(ruling.penalties):
        if amount:
            yield words.say("outcome.penalty", seat=seat, amount=amount)
    for seat, count in enumerate(ruling.warnings):
        if count:
            yield words.say("outcome.warnings", seat=seat, count=count)
    if ruling.by_analogy:
        yield words.say("outcome.by_analogy")


def _headline(ruling: rulings.Ruling) -> str:
    if not ruling.remedies and not ruling.score:
        return "no_fault"
    waiting = [remedy for remedy in ruling.remedies if remedy.outcome is Outcome.PENDING]
    if ruling.outcome is Outcome.PENDING and any(remedy.side is None for remedy in waiting):
        return "pending.side"
    return ruling.outcome


def _tipping_sentence(ruling: rulings.Ruling, words: Translator) -> str:
    """It promises that the deal then counts only if no other fault stands in the way."""
    giver = rulings.giving_side(ruling.remedies)
    then_stands = all(
        remedy.side is giver if remedy.void_if else remedy.outcome is Outcome.STANDS
        for remedy in ruling.remedies
    )
    key = f"outcome.tipping.{giver}" + (".counts" if then_stands else "")
    sentence = words.say(key, count=ruling.tipping_point)
    if ruling.oudlers_returned:
        return f"{sentence} {words.say('outcome.tipping.with_oudlers', count=ruling.oudlers_returned)}"
    return sentence


def _remedy(index: int, remedy: remedies.Remedy, rules: RuleSet, words: Translator) -> Remedy:
    return Remedy(
        fault=index,
        outcome=remedy.outcome,
        void_if=remedy.void_if,
        source=sources.cited(ARTICLES[remedy.offence].page, rules, words),
        explanation=" ".join(_remedy_sentences(remedy, words)),
        warning=remedy.warning,
        penalty=remedy.penalty,
        discretion=_discretion(remedy, words),
        points_go_back=remedy.terms.points_go_back,
    )


def _remedy_sentences(remedy: remedies.Remedy, words: Translator) -> Iterator[str]:
    article, terms = ARTICLES[remedy.offence], remedy.terms
    has_own_terms = terms is article.for_attack or terms is article.for_taker
    yield words.say(f"remedy.{remedy.offence}" + (".attack" if has_own_terms else ""))
    if terms.points_go_back:
        yield words.say("here.beyond_repair" + (f".{remedy.side}" if remedy.side else ""))
    if remedy.void_if and remedy.outcome is not Outcome.PENDING:
        yield words.say(f"here.{remedy.outcome}.{remedy.void_if}")
    elif remedy.outcome is Outcome.STANDS and terms.outcome is not Outcome.STANDS:
        yield words.say("here.played_on")
    if remedy.warning:
        yield words.say("here.warning", seat=remedy.seat)
    if remedy.penalty and remedy.penalty.mandatory:
        key = "here.repeat" if remedy.warning else "here.penalty"
        yield words.say(key, seat=remedy.penalty.seat, amount=remedy.penalty.amount)


def _discretion(remedy: remedies.Remedy, words: Translator) -> str | None:
    may_add_penalty = remedy.penalty is not None and not remedy.penalty.mandatory
    if remedy.offence in _DISCRETION:
        key = _DISCRETION[remedy.offence]
    elif remedy.outcome is Outcome.REFEREE:
        key = "everything"
    elif remedy.terms.points_go_back:
        key = "points_and_penalty" if may_add_penalty else "points"
    elif may_add_penalty:
        key = "penalty"
    else:
        return None
    return words.say(f"discretion.{key}")
