"""`/v1/rules`: the presets, the house rules, the fault codes and the incidents."""

from enum import Enum
from typing import Annotated, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict

from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.disputes.incidents import IncidentRule, describe_kind
from tarot_api.tournaments.kinds import FormatRules, describe_formats
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.core.bounds import Input
from tarot_rules.core.editions import Edition
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import FFT_2025, PRESETS, HouseRules, Rounding, RuleSet, rule_set
from tarot_rules.core.table import TABLES


class RuleOption(Struct):
    """A house rule."""

    name: str
    """Its field in `rules`. The presets show its default."""
    description: str
    """What it changes."""
    choices: list[str]
    """Its values, where there are only a few; empty for amounts."""


class FaultRule(Struct):
    """A fault code and the rule behind it."""

    code: str
    """The code."""
    rule: str
    """The rule, in a sentence."""
    source: str
    """The rule's document and page."""


class TableSize(Struct):
    """A number of players."""

    players: int
    """3, 4 or 5."""
    tricks: int
    """How many tricks a hand has, and so how many cards each player holds."""


class RuleBook(Struct):
    """The rules that the arbiter knows."""

    presets: list[RuleSet]
    """Each preset, whole. The first is the default."""
    options: list[RuleOption]
    """Each house rule."""
    faults: list[FaultRule]
    """Each fault code."""
    incidents: list[IncidentRule]
    """Each kind of incident that a referee may state, group by group."""
    tables: list[TableSize]
    """Each number of players."""
    formats: list[FormatRules]
    """Each format of tournament, with the kinds of ruling that it takes."""


def _choices(name: str, default: object) -> list[str]:
    if name == "edition":
        return [edition.value for edition in Edition]
    if isinstance(default, Enum):
        return [member.value for member in type(default)]
    if isinstance(default, bool):
        return ["true", "false"]
    return [str(step) for step in get_args(Rounding)] if name in ("rounding", "margin_step") else []


class RulesQuery(Input, frozen=True):
    edition: Annotated[str, Meta(max_length=40)] | None = None
    """The edition whose pages, remedies and needs are listed: `2025` by default, or `2012`."""


@operation("/v1/rules")
def get_rules(words: Translator, query: RulesQuery) -> RuleBook:
    """List the presets, the house rules, the fault codes and the incidents"""
    rules = rule_set(HouseRules(edition=query.edition), path=())
    options = [
        RuleOption(name, words.say(f"option.{name}"), _choices(name, default))
        for name, default in asdict(FFT_2025).items()
        if name != "preset"
    ]
    faults = [
        FaultRule(code, words.say(f"rule.{code}"), sources.cited(sources.OF_FAULT[code], rules, words))
        for code in FaultCode
    ]
    incidents = [describe_kind(kind, rules, words) for kind in IncidentKind]
    tables = [TableSize(table.players, table.hand_size) for table in TABLES.values()]
    return RuleBook(
        presets=list(PRESETS.values()),
        options=options,
        faults=faults,
        incidents=incidents,
        tables=tables,
        formats=describe_formats(words),
    )
