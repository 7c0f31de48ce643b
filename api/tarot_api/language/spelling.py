"""Cards and contracts as people write them. A spelling is taken only if it can mean nothing else."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from tarot_rules.book.auction import Bid
from tarot_rules.core.cards import DECK, JACK, KING, KNIGHT, QUEEN, Card, Suit

LONGEST_SPELLING = 40

_SUIT_WORDS = {
    Suit.SPADES: ("♠", "♤", "spade", "spades", "pique", "piques"),
    Suit.HEARTS: ("♥", "♡", "heart", "hearts", "coeur", "coeurs"),
    Suit.DIAMONDS: ("♦", "♢", "diamond", "diamonds", "carreau", "carreaux"),
    Suit.CLUBS: ("♣", "♧", "club", "clubs", "trefle", "trefles"),
    Suit.TRUMPS: ("trump", "trumps", "atout", "atouts"),
}
# Pique, cœur, carreau, trèfle: never taken, but they make a spelling ambiguous.
_FRENCH_SUIT_LETTERS = {Suit.SPADES: "p", Suit.HEARTS: "c", Suit.DIAMONDS: "c", Suit.CLUBS: "t"}
_ENGLISH_RANKS = {
    "a": 1,
    "j": JACK,
    "n": KNIGHT,
    "q": QUEEN,
    "k": KING,
    "ace": 1,
    "jack": JACK,
    "knight": KNIGHT,
    "queen": QUEEN,
    "king": KING,
}
_FRENCH_RANKS = {
    "a": 1,
    "v": JACK,
    "c": KNIGHT,
    "d": QUEEN,
    "r": KING,
    "as": 1,
    "valet": JACK,
    "cavalier": KNIGHT,
    "dame": QUEEN,
    "roi": KING,
}
_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten",
    "un deux trois quatre cinq six sept huit neuf dix",
)
_NAMES = {
    Card.T1: ("petit",),
    Card.EX: ("exc", "excuse", "fou", "fool"),
}
_BIDS = {
    Bid.PASS: ("pass", "passe", "je passe"),
    Bid.PETITE: ("petite", "prise"),
    Bid.POUSSE: ("pousse",),
    Bid.GARDE: ("garde",),
    Bid.GARDE_SANS: ("garde sans", "garde sans le chien", "garde sans chien", "gs"),
    Bid.GARDE_CONTRE: ("garde contre", "garde contre le chien", "garde contre chien", "gc"),
}


def fold(text: str) -> str:
    """Lower case, without accents, emoji selectors or spare spaces."""
    text = unicodedata.normalize("NFD", text.casefold()).replace("œ", "oe").replace("’", "'")
    return " ".join("".join(char for char in text if unicodedata.category(char) != "Mn").split())


def _key(text: str) -> str:
    """A card's spelling without its little words and spaces. Spaces between digits are kept."""
    text = re.sub(r"^(?:the|le|la) |^l'| (?:of|de) | d'", " ", fold(text))
    return re.sub(r"(?<!\d) | (?!\d)", "", text)


def _rank_names(card: Card, ranks: dict[str, int]) -> list[str]:
    is_court = card.suit is not Suit.TRUMPS and card.rank >= JACK
    names = [] if is_court else [str(card.rank)]
    if card.rank <= 10:
        names += [words.split()[card.rank - 1] for words in _NUMBER_WORDS]
    if is_court or card.rank == 1:
        names += [name for name, rank in ranks.items() if rank == card.rank]
    return names


def _spellings(card: Card, suit: Suit) -> Iterator[tuple[str, bool]]:
    """Each way to write a card, and whether it is taken when no other card is written so."""
    english, french = _rank_names(card, _ENGLISH_RANKS), _rank_names(card, _FRENCH_RANKS)
    for rank in english + french:
        for word in _SUIT_WORDS[suit]:
            yield from ((rank + word, True), (word + rank, True))
    letter = card[0].lower()
    if suit is Suit.TRUMPS:
        yield from ((f"{card.rank}a", True), (f"a{card.rank}", True), (f"{card.rank}t", True))
        return
    for rank in english:
        yield from ((rank + letter, True), (letter + rank, True))
    for rank in french:
        yield from ((rank + letter, True), (letter + rank, False), (rank + _FRENCH_SUIT_LETTERS[suit], False))


def _readings() -> tuple[dict[str, Card], dict[str, tuple[Card, ...]]]:
    """The spellings that are taken, and those that are refused with the cards that they might mean."""
    meanings: dict[str, dict[Card, bool]] = {}
    for card in DECK:
        for spelling, sure in _spellings(card, card.suit) if card.suit else ():
            known = meanings.setdefault(spelling, {})
            known[card] = sure or known.get(card, False)
    taken = {key: next(iter(cards)) for key, cards in meanings.items() if list(cards.values()) == [True]}
    taken |= {_key(name): card for card, names in _NAMES.items() for name in names}
    taken |= {card.lower(): card for card in DECK}
    return taken, {key: tuple(cards) for key, cards in meanings.items() if key not in taken}


_CARDS, _AMBIGUOUS = _readings()
_BID_OF = {spelling.replace(" ", ""): bid for bid, spellings in _BIDS.items() for spelling in spellings}


def read_card(text: str) -> Card | None:
    return _CARDS.get(_key(text)) if len(text) <= LONGEST_SPELLING else None


def possible_cards(text: str) -> tuple[Card, ...]:
    """What a refused spelling might mean, such as `RC`: a king of cœur, of carreau or of clubs."""
    return _AMBIGUOUS.get(_key(text[:LONGEST_SPELLING]), ())


def nearest_card(text: str) -> Card | None:
    key = _key(text[:LONGEST_SPELLING])
    # S11 to S14 are how many programs number the court cards.
    if numbered := re.fullmatch(r"([shdc])(1[1-4])", key):
        return Card(numbered[1].upper() + "JNQK"[int(numbered[2]) - JACK])
    near = nearest(key, (spelling for spelling in _CARDS if abs(len(spelling) - len(key)) <= 1))
    return None if near is None else _CARDS[near]


def read_bid(text: str) -> Bid | None:
    return _BID_OF.get(re.sub(r"[ _-]", "", fold(text))) if len(text) <= LONGEST_SPELLING else None


def nearest_bid(text: str) -> Bid | None:
    near = nearest(re.sub(r"[ _-]", "", fold(text[:LONGEST_SPELLING])), _BID_OF)
    return None if near is None else _BID_OF[near]


def nearest(text: str, choices: Iterable[str]) -> str | None:
    matches = get_close_matches(text[:LONGEST_SPELLING].lower(), choices, n=1, cutoff=0.65)
    return matches[0] if matches else None
