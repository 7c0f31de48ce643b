"""Each format's kinds of ruling, as `/v1/rules` lists them."""

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.disputes.duplicate import cited_clause, name_of_kind
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.tournament.code import CODE, needs_of, turns_on_side


class RulingKind(Struct):
    """A kind of ruling that a tournament takes."""

    kind: str
    """Its `kind` in `rulings`. More may come."""
    name: str
    """What a referee calls it."""
    needs: tuple[str, ...]
    """Those of `board`, `minutes` and `amount` that must be given, beside `entrants`."""
    turns_on_side: bool
    """Whether to ask for `side`. Left out, the offender is taken to have defended."""
    source: str
    """The rule's document and page."""


class FormatRules(Struct):
    """A tournament's format, with its code."""

    format: str
    """Its `format`. More may come."""
    kinds: list[RulingKind]
    """Each kind of ruling that its code names."""


def describe_formats(words: Translator) -> list[FormatRules]:
    def described(kind: str, format: Format) -> RulingKind:
        clause, name, source = (
            CODE[format][kind],
            name_of_kind(kind, words),
            cited_clause(kind, format, words),
        )
        return RulingKind(kind, name, needs_of(clause, format), turns_on_side(clause, format), source)

    return [FormatRules(format, [described(kind, format) for kind in CODE[format]]) for format in Format]
