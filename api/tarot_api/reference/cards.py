"""`/v1/cards`: the 78 cards."""

from msgspec import Struct

from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.common.operation import operation
from tarot_rules.core.cards import DECK, OUDLERS, Card, Suit, as_points, holds


class CardFacts(Struct):
    """One card."""

    code: Card
    """Its code."""
    suit: Suit | None
    """Its suit; null for the Excuse."""
    rank: int | None
    """1 to 14 in a suit (11 is the jack, 14 the king), 1 to 21 in trumps; null for the Excuse."""
    points: float
    """Its value alone. The 78 cards make 91."""
    paired_points: int
    """Its value when it is counted with a low card, as players do."""
    oudler: bool
    """Whether it is the Petit, the 21 or the Excuse."""
    name_fr: str
    """Its French name."""
    name_en: str
    """Its English name."""


class Deck(Struct):
    """The 78 cards."""

    cards: list[CardFacts]
    """In the order in which sets of cards come back."""


@operation("/v1/cards")
def get_cards(words: Translator) -> Deck:
    """List the 78 cards"""
    french, english = (words_in(language).catalogue.card_names for language in (Language.FR, Language.EN))
    return Deck(
        [
            CardFacts(
                code=card,
                suit=card.suit,
                rank=card.rank or None,
                points=as_points(card.half_points),
                paired_points=(card.half_points + 1) // 2,
                oudler=holds(OUDLERS, card),
                name_fr=french[card],
                name_en=english[card],
            )
            for card in DECK
        ]
    )
