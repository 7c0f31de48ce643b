"""`/v1/deals/validate`: is the deal regular?"""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.book.deal import Redeal, redeal
from tarot_rules.core.ruleset import rule_set
from tarot_rules.questions import DealAsDealt, judge_deal


class DealRequest(DealAsDealt, frozen=True):
    """The cards as they were dealt."""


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
    rules = rule_set(request.rules)
    faults = judge_deal(request, rules)
    again = redeal(faults)
    return DealCheck(
        not faults, describe_faults(faults, rules, words), again, words.say(f"deal.{again or 'valid'}")
    )
