"""`/v1/deals/validate`: is the deal regular?"""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common import examples
from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules import questions
from tarot_rules.book.deal import Deal, Redeal, redeal
from tarot_rules.core.bounds import Cards, Input, Players, Seat
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.core.table import TABLES


class DealRequest(Input, frozen=True):
    """The cards as they were dealt."""

    hands: Annotated[tuple[Cards, ...], Meta(min_length=3, max_length=5)]
    """The hands, by seat."""
    dog: Cards
    """The dog."""
    players: Players | None = None
    """3, 4 or 5. By default, the number of hands."""
    pack: Cards | None = None
    """The 78 cards in the order dealt, to check the dealing too. Needs `dealer`."""
    dealer: Seat | None = None
    """The dealer's seat."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class DealCheck(Struct):
    """Whether a deal is regular."""

    valid: bool
    """Whether the deal may be played."""
    faults: list[Fault]
    """Everything that is wrong with it."""
    redeal: Redeal | None
    """Who deals again, if it may not."""
    explanation: str
    """What happens next, in a sentence."""


@operation("/v1/deals/validate", examples.DEAL)
def validate_deal(request: DealRequest, words: Translator) -> DealCheck:
    """Validate a deal

    Finds cards dealt twice or not at all, wrong counts and petit sec. With `pack`, it also checks the
    packets and how the dog was made.
    """
    table = TABLES[request.players or len(request.hands)]
    deal, rules = Deal.of(request.hands, request.dog), rule_set(request.rules)
    faults = questions.judge_deal(deal, table, rules, pack=request.pack, dealer=request.dealer)
    again = redeal(faults)
    return DealCheck(
        not faults, describe_faults(faults, rules, words), again, words.say(f"deal.{again or 'valid'}")
    )
