"""`/v1/handfuls/check`: which handfuls may a player show?"""

from tarot_api.common import examples
from tarot_api.common.faults import describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.questions.check import Check
from tarot_rules import questions
from tarot_rules.book import declarations
from tarot_rules.book.declarations import HandfulOption, HandfulSize
from tarot_rules.core.bounds import Cards, Input, Players
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.core.table import TABLES


class HandfulRequest(Input, frozen=True):
    """A player's hand before his first card, and the handful that he shows."""

    players: Players
    """3, 4 or 5."""
    hand: Cards
    """The whole hand that he plays with: for the taker, after the discard."""
    shown: Cards | None = None
    """The handful to check."""
    discarded_trumps: Cards | None = None
    """The trumps that the taker was forced to discard, which he may show again."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class HandfulCheck(Check):
    """Which handfuls may be shown, and whether this one is allowed."""

    available: tuple[HandfulOption, ...]
    """Each tier within reach, with one valid way to show it."""
    size: HandfulSize | None
    """The tier of the handful shown, if it is valid."""


@operation("/v1/handfuls/check", examples.HANDFUL)
def check_handful(request: HandfulRequest, words: Translator) -> HandfulCheck:
    """Check a handful

    A handful has exactly a tier's number of trumps. The Excuse may be one of them only if no trump stays
    hidden.
    """
    table, rules = TABLES[request.players], rule_set(request.rules)
    hand = questions.full_hand(request.hand, table)
    discarded = questions.forced_discard(request.discarded_trumps or (), hand, table)
    holding, shown = declarations.showable(hand, discarded), request.shown
    tier = declarations.tier_of(shown, None, table, rules)
    found = (
        [] if shown is None else declarations.check_handful(shown, tier, holding, table=table, rules=rules)
    )
    valid = None if shown is None else not found
    tiers = dict(zip(HandfulSize, table.handful_sizes, strict=True))
    return HandfulCheck(
        valid=valid,
        faults=describe_faults([fault.at(("shown",)) for fault in found], rules, words),
        explanation=words.say(
            "handful.tiers", players=table.players, count=declarations.most_to_show(holding), **tiers
        ),
        source=sources.cited(sources.DECLARATIONS, rules, words),
        available=declarations.available_handfuls(hand, discarded, table),
        size=tier if valid else None,
    )
