"""The incidents as they are sent: the kinds that a referee may state, and those that he did."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator, after_colon
from tarot_api.disputes.remedies import bars_the_dealer, prescribed
from tarot_rules.arbitration.articles import article_of
from tarot_rules.arbitration.codes import ARTICLES
from tarot_rules.arbitration.incidents import MAY_BE_THE_DEALERS, StatedFault, record_needs
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.arbitration.remedies import Proviso
from tarot_rules.arbitration.terms import Article
from tarot_rules.core import faults
from tarot_rules.core.editions import Edition
from tarot_rules.core.ruleset import RuleSet


class IncidentRule(Struct):
    """A kind of incident that the audit takes."""

    kind: str
    """Its `kind` in `incidents`, and its `code` among the faults. More may come."""
    group: str
    """`deal`, `auction`, `discard`, `play`, `handful`, `sheet` or `conduct`. More may come."""
    group_name: str
    """The group's heading in a form."""
    name: str
    """What a referee calls it."""
    description: str
    """What happened."""
    needs: tuple[str, ...]
    """Those of `seat`, `due_seat`, `card` and `wrong_hands` that must be given."""
    record_needs: tuple[str, ...]
    """The fields of the record that the remedy turns on. `taker` and `contract` must be given. `partner`
    counts at five, `handfuls` once the hand is scored, and `dealer` is asked for by the ruling."""
    source: str
    """The remedy's document and page."""
    remedy: str
    """What the edition prescribes for it."""
    may_be_the_dealers: bool
    """Whether the offender may be a dealer who sits out. Then send `dealer_sits_out`, and no `seat`."""


def describe_kind(kind: IncidentKind, rules: RuleSet, words: Translator) -> IncidentRule:
    code = ARTICLES[rules.edition]
    _, article = article_of(kind, code)
    return IncidentRule(
        kind=kind,
        group=article.group,
        group_name=words.say(f"incident_group.{article.group}"),
        name=words.say(f"incident.{kind}"),
        description=words.say(f"fault.{kind}", seat=None),
        needs=article.needs,
        record_needs=record_needs(kind, code),
        source=sources.cited(article.page, rules, words),
        remedy=" ".join(_in_general(kind, article, words)),
        may_be_the_dealers=kind in MAY_BE_THE_DEALERS,
    )


def _in_general(kind: IncidentKind, article: Article, words: Translator) -> Iterator[str]:
    terms = article.terms
    yield prescribed(kind, article, None, words)
    if terms.points_go_back and article.edition == Edition.OF_2012:
        yield words.say("here.beyond_repair")
    if bars_the_dealer(article, terms):
        yield words.say("in_general.may_not_bid")
    if terms.warning and not terms.if_repeated:
        yield words.say("in_general.warning")
    if terms.penalty:
        yield words.say("in_general.penalty", amount=terms.penalty)
    if terms.may_add_penalty:
        yield words.say("in_general.may_add_penalty")
    if article.for_attack or article.for_taker:
        case = "taker" if article.for_taker else "attack"
        yield words.say(
            f"in_general.{case}", text=after_colon(prescribed(kind, article, Proviso.ATTACK, words))
        )


def describe_fault(fault: faults.Fault, rules: RuleSet, words: Translator) -> Fault:
    """An incident's sentence is followed by the details that the referee gave."""
    (described,) = describe_faults([fault], rules, words)
    if isinstance(fault, StatedFault):
        wrong_hands = fault.wrong_hands and words.listed([words.seat(seat) for seat in fault.wrong_hands])
        details = {
            "due_seat": fault.due_seat,
            "card": fault.card,
            "trick_number": fault.trick_number,
            "wrong_hands": wrong_hands,
        }
        for name, value in details.items():
            if value is not None:
                described.message += " " + words.say(f"incident_detail.{name}", **details)
        if fault.repeat is not None:
            described.message += " " + words.say(
                "incident_detail." + ("repeat" if fault.repeat else "no_repeat")
            )
    return described
