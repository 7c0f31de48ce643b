"""`/v1/discards/check`: what may the taker discard?"""

from tarot_api.common import examples
from tarot_api.common.faults import describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.questions.check import Check
from tarot_rules import questions
from tarot_rules.book import discard
from tarot_rules.book.discard import DiscardOptions
from tarot_rules.core.bounds import Cards, Input, Players
from tarot_rules.core.cards import Card, cards_in, exactly, holds, set_of
from tarot_rules.core.ruleset import HouseRules, rule_set


class DiscardRequest(Input, frozen=True):
    """The taker's hand, the dog, and his discard."""

    hand: Cards
    """The taker's whole hand as dealt, without the dog."""
    dog: Cards
    """The dog."""
    discard: Cards | None = None
    """The discard to check."""
    players: Players | None = None
    """3, 4 or 5. By default, what the size of the hand shows."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class DiscardCheck(Check):
    """How the taker may discard, and whether this discard is allowed."""

    options: DiscardOptions
    """Every discard that is allowed."""
    shown: tuple[Card, ...]
    """The trumps in the discard, which everybody must see."""


@operation("/v1/discards/check", examples.DISCARD)
def check_discard(request: DiscardRequest, words: Translator) -> DiscardCheck:
    """Check a discard

    Never a king or an oudler, and a trump only when every other suit card has gone.
    """
    rules = rule_set(request.rules)
    held, count = questions.hand_and_dog(request.hand, request.dog, request.players), len(request.dog)
    options = discard.discard_options(held, count)
    cards = request.discard
    found = [] if cards is None else discard.check_discard(cards, exactly(held), count)
    trumps_are_forced = holds(discard.DISCARDED_IF_FORCED, options.choose_from[0])
    return DiscardCheck(
        valid=None if cards is None else not found,
        faults=describe_faults([fault.at(("discard",)) for fault in found], rules, words),
        explanation=words.say("discard.forced" if trumps_are_forced else "discard.free", count=count),
        source=sources.cited(sources.DISCARD, rules, words),
        options=options,
        shown=cards_in(discard.shown_trumps(set_of(cards or ()) & held)),
    )
