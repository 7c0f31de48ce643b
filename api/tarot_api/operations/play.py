"""Legal cards, and tricks."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.language import sources
from tarot_api.language.words import Translator
from tarot_api.operations.operation import Topic
from tarot_api.wire.faults import Fault, describe_faults
from tarot_rules.book.play import Duty, check_card, duty, legal_cards
from tarot_rules.book.trick import Fate, led_and_best, on_the_table
from tarot_rules.core.bounds import Input, Players, Seat, TrickCards
from tarot_rules.core.cards import EXCUSE, TRUMPS, Card, Suit, as_points, cards_in, exactly, holds
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.questions import Resolution, Turn, resolve, turn_to_play

GROUP = Topic("Play", "Which cards may be played, and who wins the trick.")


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


@GROUP.operation("/v1/moves/legal", {"hand": ["S2", "T5", "T12", "EX"], "trick": ["H9", "T10", "T3"]})
def list_legal_moves(request: MovesRequest, words: Translator) -> LegalMoves:
    """List the cards that may be played

    Follow suit; failing that, play a trump, above the highest in the trick if possible; failing that, any
    card. The Excuse may always be played.
    """
    rules = rule_set(request.rules)
    return _moves(request, _turn(request, rules), rules, words)


@GROUP.operation(
    "/v1/moves/check", {"hand": ["S2", "T5", "T12"], "trick": ["H9", "T10"], "card": "T5", "seat": 2}
)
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


class TrickRequest(Input, frozen=True):
    """A trick, complete or not."""

    players: Players
    """3, 4 or 5."""
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=5)]
    """The cards in the order played."""
    leader: Seat | None = None
    """Who played the first card. Seat 0 by default."""
    attack: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=5)] | None = None
    """The seats of the taker and of his partner. Needed for `credit`."""
    last: bool | None = None
    """Whether this is the last trick of the hand."""
    leader_side_won_all: bool | None = None
    """Whether the leader's side has won every earlier trick. Needs `last` and `attack`."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class Credit(Struct):
    """Each side's card points from a trick, once the Excuse is settled."""

    attack: float
    """The attack's points."""
    defence: float
    """The defence's points."""


class ExcusePlay(Struct):
    """The Excuse in a trick."""

    seat: int
    """Who played it."""
    fate: Fate
    """What becomes of it."""


class TrickResult(Struct):
    """Who wins a trick, and what it is worth."""

    winner: int | None
    """The winning seat: so far, if the trick is not complete. Null for a lone Excuse that does not win."""
    winning_card: Card | None
    """The winning card."""
    complete: bool
    """Whether everybody has played."""
    led_suit: Suit | None
    """The suit led; null for a lone Excuse."""
    points: float
    """The face value of the cards."""
    credit: Credit | None
    """What each side gets. Null without `attack` or a complete trick."""
    excuse: ExcusePlay | None
    """The Excuse, if it is in the trick."""
    petit_au_bout: bool
    """Whether the Petit is in this trick and it is the last."""
    explanation: str
    """Why, in a sentence or two."""
    source: str
    """The rule's document and page."""


@GROUP.operation(
    "/v1/tricks/resolve", {"players": 4, "cards": ["EX", "S2", "SK", "S3"], "leader": 0, "attack": [0]}
)
def resolve_trick(request: TrickRequest, words: Translator) -> TrickResult:
    """Resolve a trick

    The highest trump wins, or else the highest card of the suit led. With `attack`, the answer also settles
    the Excuse. This does not judge whether the cards were legal, which takes the hands.
    """
    cards, table, last = request.cards, TABLES[request.players], bool(request.last)
    rules = rule_set(request.rules)
    found = resolve(
        cards,
        table,
        rules,
        leader=request.leader or 0,
        attack=request.attack,
        last=last,
        leader_side_won_all=bool(request.leader_side_won_all),
    )
    complete = len(cards) == table.players
    explanation = _explain_winner(found, complete, words)
    if found.fate and found.winning_card is not EXCUSE:
        explanation += " " + words.say("fate." + found.fate)
    if found.petit_au_bout:
        explanation += " " + words.say("trick.petit_au_bout")
    led, _ = led_and_best(cards)
    credit, excuse = found.credit, None
    if found.fate and found.excuse_seat is not None:
        excuse = ExcusePlay(found.excuse_seat, found.fate)
    return TrickResult(
        winner=found.winner,
        winning_card=found.winning_card,
        complete=complete,
        led_suit=led.suit,
        points=as_points(found.half_points),
        credit=None if credit is None else Credit(as_points(credit.attack), as_points(credit.defence)),
        excuse=excuse,
        petit_au_bout=found.petit_au_bout,
        explanation=explanation,
        source=sources.cited(sources.EXCUSE if found.fate else sources.PLAY, rules, words),
    )


def _explain_winner(found: Resolution, complete: bool, words: Translator) -> str:
    card = found.winning_card
    if card is None:
        return words.say("trick.no_winner")
    if card is EXCUSE:
        return words.say("trick.wins", seat=found.winner)
    key = "trick.trump" if holds(TRUMPS, card) else "trick.suit"
    return words.say(key if complete else f"{key}.so_far", seat=found.winner, card=card)
