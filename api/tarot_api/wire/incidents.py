"""The incidents as they are sent: the kinds that a referee may state, and those that he did."""

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Translator
from tarot_api.wire.faults import Fault, describe_faults
from tarot_rules.arbitration.articles import ARTICLES, IncidentKind
from tarot_rules.arbitration.incidents import StatedFault, record_needs
from tarot_rules.core import faults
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
    """Those of `seat`, `due_seat` and `card` that must be given."""
    record_needs: tuple[str, ...]
    """The fields of the record that the remedy turns on. `taker` and `contract` must be given. `partner`
    counts at five, and `handfuls` once the hand is scored."""
    source: str
    """The remedy's document and page."""


def describe_kind(kind: IncidentKind, rules: RuleSet, words: Translator) -> IncidentRule:
    article = ARTICLES[kind]
    return IncidentRule(
        kind=kind,
        group=article.group,
        group_name=words.say(f"incident_group.{article.group}"),
        name=words.say(f"incident.{kind}"),
        description=words.say(f"fault.{kind}", seat=None),
        needs=article.needs,
        record_needs=record_needs(kind),
        source=sources.cited(article.page, rules, words),
    )


def describe_fault(fault: faults.Fault, rules: RuleSet, words: Translator) -> Fault:
    """An incident's sentence is followed by the details that the referee gave."""
    (described,) = describe_faults([fault], rules, words)
    if isinstance(fault, StatedFault):
        details = {"due_seat": fault.due_seat, "card": fault.card, "trick_number": fault.trick_number}
        for name, value in details.items():
            if value is not None:
                described.message += " " + words.say(f"incident_detail.{name}", **details)
    return described
