"""A remedy as it is sent: what the code prescribes, apart from what is left to the referee."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.disputes import duplicate
from tarot_rules.arbitration import remedies
from tarot_rules.arbitration.codes import AS_IN_FREE_DEALS
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.arbitration.kinds import Group, IncidentKind, Offence
from tarot_rules.arbitration.remedies import Penalty, Proviso, VoidIf
from tarot_rules.arbitration.situation import DEALER
from tarot_rules.arbitration.terms import Article, Outcome, Terms
from tarot_rules.core.editions import Edition
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import DEFENCE


class Remedy(Struct):
    """What the code prescribes for one fault."""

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


def describe_remedy(
    index: int,
    remedy: remedies.Remedy,
    of_the_deal: Outcome,
    rules: RuleSet,
    format: Format,
    words: Translator,
) -> Remedy:
    if format is Format.FREE or remedy.offence in AS_IN_FREE_DEALS:
        source = sources.cited(remedy.article.page, rules, words)
        sentences = [prescribed(remedy.offence, remedy.article, remedy.proviso, words), *_here(remedy, words)]
    else:
        source = duplicate.cited_clause(remedy.offence, format, words)
        sentences = [duplicate.prescribed(remedy.offence, format, remedy.side or DEFENCE, words)]
    if of_the_deal is Outcome.VOID and remedy.outcome is not Outcome.VOID:
        sentences.append(words.say("here.void_anyway"))
    return Remedy(
        fault=index,
        outcome=remedy.outcome,
        void_if=remedy.void_if,
        source=source,
        explanation=" ".join(sentences),
        warning=remedy.warning,
        penalty=remedy.penalty,
        discretion=_discretion(remedy, words),
        points_go_back=remedy.terms.points_go_back,
    )


def prescribed(offence: Offence, article: Article, proviso: Proviso | None, words: Translator) -> str:
    """What an article of free deals says."""
    key = f"remedy.{article.edition}.{offence}" if article.edition else f"remedy.{offence}"
    return words.say(f"{key}.{proviso}" if proviso in (Proviso.ATTACK, Proviso.TAKER_DEALT) else key)


def bars_the_dealer(article: Article, terms: Terms) -> bool:
    return article.group is Group.DEAL and (terms.if_refused or terms).may_not_bid


def _here(remedy: remedies.Remedy, words: Translator) -> Iterator[str]:
    """What the article means in this hand."""
    terms = remedy.terms
    if terms.points_go_back and remedy.article.edition == Edition.OF_2012:
        yield words.say("here.beyond_repair" + (f".{remedy.side}" if remedy.side else ""))
    if remedy.by_stand_in and remedy.offence is not IncidentKind.MISDEAL_BY_STAND_IN:
        yield words.say("here.stand_in")
    elif bars_the_dealer(remedy.article, terms):
        yield words.say("in_general.may_not_bid")
    if remedy.accepted is not None:
        yield words.say("here.accepted" if remedy.accepted else "here.refused")
    elif remedy.void_if and remedy.outcome is not Outcome.PENDING:
        yield words.say(f"here.{remedy.outcome}.{remedy.void_if}")
    elif remedy.outcome is Outcome.STANDS and terms.outcome is not Outcome.STANDS:
        yield words.say("here.played_on")
    if remedy.proviso is Proviso.SIDE_UNKNOWN:
        yield words.say("here.side_unknown", seat=remedy.seat)
    elif DEALER in remedy.awaits:
        yield words.say("here.dealer_decides" if remedy.article.if_taker_dealt else "here.dealer_unknown")
    if remedy.warning:
        yield words.say("here.warning", seat=remedy.seat)
    if remedy.repeat:
        yield words.say(f"here.repeat.{remedy.repeat}")
    if remedy.penalty and remedy.penalty.mandatory:
        yield words.say("here.penalty", seat=remedy.penalty.seat, amount=remedy.penalty.amount)


def _discretion(remedy: remedies.Remedy, words: Translator) -> str | None:
    may_add_penalty = remedy.penalty is not None and not remedy.penalty.mandatory
    if remedy.terms.discretion:
        return words.say(f"discretion.{remedy.terms.discretion}")
    if remedy.outcome is Outcome.REFEREE:
        return words.say("discretion.everything")
    if remedy.terms.points_go_back:
        return words.say("discretion.points_and_penalty" if may_add_penalty else "discretion.points")
    return words.say("discretion.penalty") if may_add_penalty else None
