"""`/v1/moves/legal` and `/v1/moves/check`: which cards may be played?"""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.book.play import Duty, check_card, duty, legal_cards
from tarot_rules.book.trick import led_and_best, on_the_table
from tarot_rules.core.bounds import Input, Players, Seat, TrickCards
from tarot_rules.core.cards import EXCUSE, Card, Suit, cards_in, exactly, holds
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.questions import Turn, turn_to_play


class MovesRequest(Input, frozen=True, kw_only=True):
    """A player's turn."""

    hand: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=78)]
    """What the player still holds."""
    trick: TrickCards | None = None
    """The cards on the table, in the order played."""
    players: Players | None = None
    """3, 4 or 5. If given, the hand and the trick are checked against it."""
    called: Card | None = None
    """The card called. It implies five players."""
    first_trick: bool | None = None
    """Whether this is the first trick. By default it is if the hand is full."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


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


def _turn(request: MovesRequest, rules: RuleSet) -> Turn:
    return turn_to_play(
        request.hand,
        request.trick or (),
        rules,
        players=request.players,
        called=request.called,
        first_trick=request.first_trick,
    )


def _moves(request: MovesRequest, turn: Turn, rules: RuleSet, words: Translator) -> LegalMoves:
    hand, trick = turn.hand, request.trick or ()
    legal = legal_cards(hand, trick, turn.barred)
    led, best = led_and_best(trick)
    owed = duty(hand, led, best)
    if legal != hand and not trick:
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
    return _moves(request, _turn(request, rules), rules, words)


@operation("/v1/moves/check", {"hand": ["S2", "T5", "T12"], "trick": ["H9", "T10"], "card": "T5", "seat": 2})
def check_move(request: MoveRequest, words: Translator) -> MoveCheck:
    """Check one card

    An illegal card is an answer, not an error: the status is 200, and `faults` says why.
    """
    rules = rule_set(request.rules)
    turn = _turn(request, rules)
    TABLES[request.players or 5].check_seat(request.seat, ("seat",))
    moves = _moves(request, turn, rules, words)
    valid, faults = None, []
    if request.card is not None:
        fault = check_card(request.card, exactly(turn.hand), on_the_table(request.trick or ()), turn.barred)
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
