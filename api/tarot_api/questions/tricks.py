"""`/v1/tricks/resolve`: who wins the trick?"""

from msgspec import Struct

from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.book.trick import Fate
from tarot_rules.core.cards import EXCUSE, TRUMPS, Card, Suit, as_points, holds
from tarot_rules.core.ruleset import rule_set
from tarot_rules.questions import Resolution, TrickAsPlayed, resolve


class TrickRequest(TrickAsPlayed, frozen=True):
    """A trick, complete or not."""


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


@operation(
    "/v1/tricks/resolve", {"players": 4, "cards": ["EX", "S2", "SK", "S3"], "leader": 0, "attack": [0]}
)
def resolve_trick(request: TrickRequest, words: Translator) -> TrickResult:
    """Resolve a trick

    The highest trump wins, or else the highest card of the suit led. With `attack`, the answer also settles
    the Excuse. This does not judge whether the cards were legal, which takes the hands.
    """
    rules = rule_set(request.rules)
    found, complete = resolve(request, rules), len(request.cards) == request.players
    explanation = _explain_winner(found, complete, words)
    if found.fate and found.winning_card is not EXCUSE:
        explanation += " " + words.say("fate." + found.fate)
    if found.petit_au_bout:
        explanation += " " + words.say("trick.petit_au_bout")
    credit, excuse = found.credit, None
    if found.fate and found.excuse_seat is not None:
        excuse = ExcusePlay(found.excuse_seat, found.fate)
    return TrickResult(
        winner=found.winner,
        winning_card=found.winning_card,
        complete=complete,
        led_suit=found.led_suit,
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
