"""Cards, contracts, handfuls and sides as people write them.

A spelling is taken only if it can mean nothing else, and a hint is given only if it is as sure.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from tarot_rules.book.auction import Bid
from tarot_rules.book.declarations import HandfulSize
from tarot_rules.core.cards import DECK, JACK, KING, KNIGHT, QUEEN, Card, Suit
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import Side

T = TypeVar("T")

LONGEST_SPELLING = 40
_SHORTEST_HINTED = 4  # one letter away from anything shorter lies another card or contract

_SUIT_WORDS = {
    Suit.SPADES: ("♠", "♤", "spade", "spades", "pique", "piques"),
    Suit.HEARTS: ("♥", "♡", "❤", "heart", "hearts", "coeur", "coeurs"),
    Suit.DIAMONDS: ("♦", "♢", "diamond", "diamonds", "carreau", "carreaux"),
    Suit.CLUBS: ("♣", "♧", "club", "clubs", "trefle", "trefles"),
    Suit.TRUMPS: ("trump", "trumps", "atout", "atouts"),
}
# Pique, cœur, carreau, trèfle. Only P is taken: C is also clubs, and T trumps.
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
    Bid.PETITE: ("petite", "prise", "small", "take"),
    Bid.POUSSE: ("pousse", "push"),
    Bid.GARDE: ("garde", "guard", "g"),
    Bid.GARDE_SANS: (
        *("garde sans", "garde sans le chien", "garde sans chien", "g sans", "gs"),
        *("guard without", "guard without the dog"),
    ),
    Bid.GARDE_CONTRE: (
        *("garde contre", "garde contre le chien", "garde contre chien", "g contre", "gc"),
        *("guard against", "guard against the dog"),
    ),
}
# These need their space, since "gardes" is only a plural.
_BIDS_WITH_AN_INITIAL = {"garde s": Bid.GARDE_SANS, "garde c": Bid.GARDE_CONTRE}
_HANDFUL_SIZES = {size.value: size for size in HandfulSize} | {"single": HandfulSize.SIMPLE}
_SIDES = {"attack": Side.ATTACK, "attaque": Side.ATTACK, "defence": Side.DEFENCE, "defense": Side.DEFENCE}


def fold(text: str) -> str:
    """Lower case, without accents, emoji selectors or spare spaces."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFD", text).replace("œ", "oe").replace("’", "'")
        text = "".join(char for char in text if unicodedata.category(char) != "Mn")
    return " ".join(text.split())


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
        yield from ((rank + letter, True), (letter + rank, False))
        yield rank + _FRENCH_SUIT_LETTERS[suit], suit is Suit.SPADES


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
# The French "onze" is one letter from "one", and is no ace.
_CARD_HINTS = {spelling: card for spelling, card in _CARDS.items() if "one" not in spelling}
_BID_HINTS = _BID_OF | {spelling.replace(" ", ""): bid for spelling, bid in _BIDS_WITH_AN_INITIAL.items()}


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
    return _one_slip_from(key, _CARD_HINTS)


def names_a_suit(text: str) -> bool:
    return any(fold(text) in words for words in _SUIT_WORDS.values())


def _words(text: str) -> str:
    """Folded, with a space for each hyphen, underscore or full stop."""
    return fold(re.sub(r"[_.-]", " ", text)) if len(text) <= LONGEST_SPELLING else ""


def read_bid(text: str) -> Bid | None:
    words = _words(text)
    return _BIDS_WITH_AN_INITIAL.get(words) or _BID_OF.get(words.replace(" ", ""))


def read_contract(text: str, *, p_is_petite: bool = False) -> Contract | None:
    """`p_is_petite` is for a score sheet whose rules have no pousse."""
    if p_is_petite and possible_bids(text):
        return Contract.PETITE
    bid = read_bid(text)
    return None if bid is None or bid is Bid.PASS else Contract(bid)


def possible_bids(text: str) -> tuple[Bid, ...]:
    """What the initial P might mean."""
    return (Bid.PASS, Bid.PETITE, Bid.POUSSE) if _words(text) == "p" else ()


def nearest_bid(text: str) -> Bid | None:
    return _one_slip_from(_words(text).replace(" ", ""), _BID_HINTS)


def read_handful_size(text: str) -> HandfulSize | None:
    """`Simple`, `Poignée double`, `triple handful`."""
    words = [word for word in _words(text).split() if word not in ("poignee", "handful")]
    return _HANDFUL_SIZES.get(" ".join(words))


def read_side(text: str) -> Side | None:
    return _SIDES.get(re.sub(r"^(?:the |la |l')", "", _words(text)))


def one_slip_away(text: str, spellings: Iterable[str]) -> list[str]:
    """The spellings that differ by at most one letter added, dropped, changed or swapped with the next."""
    matches = process.extract(text, list(spellings), scorer=OSA.distance, score_cutoff=1, limit=None)
    return [spelling for spelling, _distance, _index in matches]


def _one_slip_from(text: str, meanings: Mapping[str, T]) -> T | None:
    """What a mistyped word means, if every spelling near it means the same and none has another number."""
    near = one_slip_away(text, meanings) if len(text) >= _SHORTEST_HINTED else []
    meant = {meanings[spelling] for spelling in near}
    same_number = all(re.findall("[0-9]+", spelling) == re.findall("[0-9]+", text) for spelling in near)
    return meant.pop() if len(meant) == 1 and same_number else None


def nearest(text: str, choices: Iterable[str]) -> str | None:
    """The likeliest of some names or fields. It is too loose for a card or a contract."""
    typed = text[:LONGEST_SPELLING].lower()
    match = process.extractOne(typed, list(choices), scorer=fuzz.ratio, score_cutoff=65)
    return match[0] if match else None
