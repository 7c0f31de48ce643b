"""`/v1/calls/check`: what may the taker call, at five?"""

from tarot_api.common import examples
from tarot_api.common.faults import describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.questions.check import Check
from tarot_rules import questions
from tarot_rules.book import call
from tarot_rules.core.bounds import Cards, Input
from tarot_rules.core.cards import KINGS, Card, cards_in, exactly
from tarot_rules.core.ruleset import CallableCards, HouseRules, rule_set


class CallRequest(Input, frozen=True):
    """The taker's hand at five, and the card that he calls."""

    hand: Cards
    """The taker's 15 cards as dealt."""
    card: Card | None = None
    """The card to check."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class CallCheck(Check):
    """What may be called, and whether this card may."""

    legal: tuple[Card, ...]
    """The cards that may be called."""


@operation("/v1/calls/check", examples.CALL)
def check_call(request: CallRequest, words: Translator) -> CallCheck:
    """Check the call of a partner

    At five the taker calls a king. Holding all four he may call a queen, and so on down to a jack.
    """
    table, rules = questions.AT_FIVE, rule_set(request.rules)
    hand = questions.full_hand(request.hand, table)
    legal = call.callable_cards(hand, table, rules)
    fault = request.card and call.check_call(request.card, exactly(hand), table, rules)
    if not legal:
        rule = "call.none"
    elif rules.callable is CallableCards.ANY_COURT:
        rule = "call.any_court"
    else:
        rule = "call.kings" if legal == KINGS else "call.lower"
    return CallCheck(
        valid=None if request.card is None else not fault,
        faults=describe_faults([fault.at(("card",))] if fault else [], rules, words),
        explanation=words.say(rule),
        source=sources.cited("callable" if rule == "call.any_court" else sources.CALL, rules, words),
        legal=cards_in(legal),
    )
