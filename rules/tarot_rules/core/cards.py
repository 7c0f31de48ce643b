"""The 78 cards, their strength and their value (F2 4).

Points are counted in whole half points. A set of cards is a bit mask: `&` and `|` mean what they do for
Python's sets, and everything else has a name here, such as `holds`, `size` and `without`.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import Struct

CardSet: TypeAlias = int

JACK, KNIGHT, QUEEN, KING = 11, 12, 13, 14
TOTAL_HALF_POINTS = 182
NO_CARDS: CardSet = 0


class Suit(StrEnum):
    """A plain suit, or trumps."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    TRUMPS = "trumps"


_deck_is_made = False
_SUIT_OF_LETTER = {suit.name[0]: suit for suit in Suit}
_COURT_OF_LETTER = {"J": JACK, "N": KNIGHT, "Q": QUEEN, "K": KING}


class Card(StrEnum):
    """A card: suit then rank. S, H, D, C are spades, hearts, diamonds, clubs; J, N, Q, K are jack, knight,
    queen, king; T1 to T21 are the trumps; EX is the Excuse.
    """

    # Slots are read faster than an enum's attributes, and every rule reads these.
    __slots__ = ("alone", "beaten_by", "half_points", "higher_trumps", "plain_suit", "rank", "suit")

    suit: Suit | None
    rank: int
    half_points: int
    alone: CardSet  # the set of this card and no other
    beaten_by: CardSet
    plain_suit: CardSet  # what follows this card when it is led; empty for a trump
    higher_trumps: CardSet

    S1 = "S1"
    S2 = "S2"
    S3 = "S3"
    S4 = "S4"
    S5 = "S5"
    S6 = "S6"
    S7 = "S7"
    S8 = "S8"
    S9 = "S9"
    S10 = "S10"
    SJ = "SJ"
    SN = "SN"
    SQ = "SQ"
    SK = "SK"
    H1 = "H1"
    H2 = "H2"
    H3 = "H3"
    H4 = "H4"
    H5 = "H5"
    H6 = "H6"
    H7 = "H7"
    H8 = "H8"
    H9 = "H9"
    H10 = "H10"
    HJ = "HJ"
    HN = "HN"
    HQ = "HQ"
    HK = "HK"
    D1 = "D1"
    D2 = "D2"
    D3 = "D3"
    D4 = "D4"
    D5 = "D5"
    D6 = "D6"
    D7 = "D7"
    D8 = "D8"
    D9 = "D9"
    D10 = "D10"
    DJ = "DJ"
    DN = "DN"
    DQ = "DQ"
    DK = "DK"
    C1 = "C1"
    C2 = "C2"
    C3 = "C3"
    C4 = "C4"
    C5 = "C5"
    C6 = "C6"
    C7 = "C7"
    C8 = "C8"
    C9 = "C9"
    C10 = "C10"
    CJ = "CJ"
    CN = "CN"
    CQ = "CQ"
    CK = "CK"
    T1 = "T1"
    T2 = "T2"
    T3 = "T3"
    T4 = "T4"
    T5 = "T5"
    T6 = "T6"
    T7 = "T7"
    T8 = "T8"
    T9 = "T9"
    T10 = "T10"
    T11 = "T11"
    T12 = "T12"
    T13 = "T13"
    T14 = "T14"
    T15 = "T15"
    T16 = "T16"
    T17 = "T17"
    T18 = "T18"
    T19 = "T19"
    T20 = "T20"
    T21 = "T21"
    EX = "EX"

    @property
    def points(self) -> float:
        """From 4.5 for a king or an oudler down to 0.5."""
        return self.half_points / 2

    def sort_key(self) -> int:
        """The card's place in the order of the deck, which is the order in which cards compare."""
        return self.alone

    # As strings, the 9 of trumps would be above the 21.
    def __lt__(self, other: str) -> bool:
        return self.alone < Card(other).alone

    def __le__(self, other: str) -> bool:
        return self.alone <= Card(other).alone

    def __gt__(self, other: str) -> bool:
        return self.alone > Card(other).alone

    def __ge__(self, other: str) -> bool:
        return self.alone >= Card(other).alone

    def __setattr__(self, name: str, value: Any) -> None:
        """A card is shared by every game, so it cannot change once the deck is made."""
        if _deck_is_made:
            raise AttributeError(f"a card cannot change: {name}")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a card cannot change: {name}")


DECK = tuple(Card)

for _place, _card in enumerate(DECK):
    _card.alone = 1 << _place
    _card.suit = _SUIT_OF_LETTER.get(_card[0])
    _card.rank = (_COURT_OF_LETTER.get(_card[1]) or int(_card[1:])) if _card.suit else 0


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.alone
    return found


def holds(cards: CardSet, card: Card) -> bool:
    return cards & card.alone != 0


def holds_all(cards: CardSet, wanted: CardSet) -> bool:
    return cards & wanted == wanted


def without(cards: CardSet, removed: CardSet) -> CardSet:
    return cards & ~removed


def union(sets: Iterable[CardSet]) -> CardSet:
    found = NO_CARDS
    for cards in sets:
        found |= cards
    return found


size = int.bit_count


def beats(card: Card, best: Card) -> bool:
    """Whether a card takes the trick from the best card in it so far."""
    return card.alone & best.beaten_by != 0


def highest(cards: CardSet) -> Card:
    """The last card of a set, in the order of the deck."""
    return DECK[cards.bit_length() - 1]


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """The cards of a set, in the order of the deck."""
    found = []
    while cards:
        card = DECK[cards.bit_length() - 1]
        found.append(card)
        cards ^= card.alone
    found.reverse()
    return tuple(found)


def repeats(cards: Iterable[Card], seen: CardSet) -> list[tuple[int, Card]]:
    """Each card that came earlier in the list or is in `seen`, with its position."""
    found = []
    for position, card in enumerate(cards):
        if card.alone & seen:
            found.append((position, card))
        seen |= card.alone
    return found


ALL_CARDS = set_of(DECK)
SUITS = {suit: set_of(card for card in DECK if card.suit is suit) for suit in Suit}
TRUMPS = SUITS[Suit.TRUMPS]
EXCUSE = Card.EX
PETIT = Card.T1
OUDLERS = set_of([PETIT, Card.T21, EXCUSE])
TRUMPS_AND_EXCUSE = TRUMPS | EXCUSE.alone
PLAIN = ALL_CARDS & ~TRUMPS_AND_EXCUSE
JACKS, KNIGHTS, QUEENS, KINGS = (
    set_of(card for card in cards_in(PLAIN) if card.rank == rank) for rank in (JACK, KNIGHT, QUEEN, KING)
)
COURTS = JACKS | KNIGHTS | QUEENS | KINGS
_TOP_VALUE = KINGS | OUDLERS


def _beaten_by(card: Card) -> CardSet:
    """A higher card of its suit beats a card, any trump beats a plain card, and all beat the Excuse."""
    if card.suit is None:
        return PLAIN | TRUMPS
    higher = set_of(other for other in cards_in(SUITS[card.suit]) if other.rank > card.rank)
    return higher if card.suit is Suit.TRUMPS else higher | TRUMPS


for _card in DECK:
    _card.beaten_by = _beaten_by(_card)
    _card.plain_suit = SUITS[_card.suit] & PLAIN if _card.suit else 0
    _card.higher_trumps = _card.beaten_by & TRUMPS


def half_points(cards: CardSet) -> int:
    """Oudler and king 4.5, queen 3.5, knight 2.5, jack 1.5, any other card 0.5: doubled."""
    return (
        cards.bit_count()
        + 8 * (cards & _TOP_VALUE).bit_count()
        + 6 * (cards & QUEENS).bit_count()
        + 4 * (cards & KNIGHTS).bit_count()
        + 2 * (cards & JACKS).bit_count()
    )


for _card in DECK:
    _card.half_points = half_points(_card.alone)
_deck_is_made = True


def as_points(half_points: int) -> float:
    """Half points as they are written out: 41 or 40.5."""
    return half_points / 2 if half_points % 2 else half_points // 2


def face_value(cards: Iterable[Card]) -> int:
    """The half points of a few cards, as they lie."""
    total = 0
    for card in cards:
        total += card.half_points
    return total


def count_oudlers(cards: CardSet) -> int:
    return (cards & OUDLERS).bit_count()


class Holding(Struct, frozen=True, gc=False):
    """What a player is `sure` to hold, and what he may hold, the sure cards included.

    In a game the two are equal. `others` is how many cards he can have beyond the sure ones.
    """

    sure: CardSet
    possible: CardSet
    others: int = 0


def exactly(hand: CardSet) -> Holding:
    return Holding(hand, hand)
