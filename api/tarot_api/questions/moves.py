"""`/v1/moves/legal` and `/v1/moves/check`: which cards may be played?"""

from msgspec import Struct

from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.book.play import Duty, check_card, duty
from tarot_rules.core.bounds import Seat
from tarot_rules.core.cards import EXCUSE, Card, Suit, cards_in, exactly, holds
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import RuleSet, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.questions import CardsToPlay, Turn, cards_to_play


class MovesRequest(Turn, frozen=True, kw_only=True):
    """A player's turn."""


class MoveRequest(MovesRequest, frozen=True, kw_only=True):
    """A player's turn, and the card to check."""

    card: Card | None = None
    """The card to check. Left out, `valid` is null."""
    seat: Seat | None = None
    """The player's seat, to name him in the fault."""


class LegalMoves(Struct):
    """What may be played, and why."""

    legal: tuple[Card, ...]
    """The cards that may be played."""
    duty: Duty
    """What the rules ask of the player."""
    led_suit: Suit | None
    """The suit to follow; null until a card other than the Excuse is played."""
    explanation: str
    """The duty in a sentence."""
    source: str
    """The rule's document and page."""


class MoveCheck(LegalMoves):
    """Whether a card may be played, with what could have been."""

    valid: bool | None
    """Whether the card is legal; null if none was given."""
    faults: list[Fault]
    """Why it is not."""


def _moves(request: MovesRequest, choice: CardsToPlay, rules: RuleSet, words: Translator) -> LegalMoves:
    hand, legal, led, best = choice.hand, choice.legal, choice.trick.led, choice.trick.best
    owed = duty(hand, led, best)
    if legal != hand and not request.trick:
        explanation = words.say("duty.lead.called", card=request.called)
        return LegalMoves(cards_in(legal), owed, None, explanation, sources.cited(sources.CALL, rules, words))
    explanation = words.say("duty." + owed, suit=led.suit, best=best)
    if holds(hand, EXCUSE) and legal != hand:
        explanation += " " + words.say("duty.excuse")
    return LegalMoves(cards_in(legal), owed, led.suit, explanation, sources.cited(sources.PLAY, rules, words))


@operation("/v1/moves/legal", {"hand": ["S2", "T5", "T12", "EX"], "trick": ["H9", "T10", "T3"]})
def list_legal_moves(request: MovesRequest, words: Translator) -> LegalMoves:
    """List the cards that may be played

    Follow suit; failing that, play a trump, above the highest in the trick if possible; failing that, any
    card. The Excuse may always be played.
    """
    rules = rule_set(request.rules)
    return _moves(request, cards_to_play(request, rules), rules, words)


@operation("/v1/moves/check", {"hand": ["S2", "T5", "T12"], "trick": ["H9", "T10"], "card": "T5", "seat": 2})
def check_move(request: MoveRequest, words: Translator) -> MoveCheck:
    """Check one card

    An illegal card is an answer, not an error: the status is 200, and `faults` says why.
    """
    rules = rule_set(request.rules)
    choice = cards_to_play(request, rules)
    TABLES[request.players or 5].check_seat(request.seat, ("seat",))
    moves = _moves(request, choice, rules, words)
    valid, faults = None, []
    if request.card is not None:
        fault = check_card(request.card, exactly(choice.hand), choice.trick, choice.barred)
        valid = fault is None
        if fault:
            trick_number = 1 if fault.code is FaultCode.CALLED_SUIT_LED else None
            faults = describe_faults([fault.at(("card",), request.seat, trick_number)], rules, words)
    return MoveCheck(
        legal=moves.legal,
        duty=moves.duty,
        led_suit=moves.led_suit,
        explanation=moves.explanation,
        source=moves.source,
        valid=valid,
        faults=faults,
    )
