"""Cards and bids in a text record: the API's spellings, a bare number for a trump, and lists of them."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from tarot_api.common.decoding import bid_error, card_error
from tarot_api.common.language import spelling
from tarot_api.common.language.words import SUIT_SYMBOLS, Translator
from tarot_api.files.mistakes import mistake
from tarot_api.files.rows import SEPARATORS
from tarot_rules.book.auction import Bid
from tarot_rules.core.cards import DECK, JACK, Card, Suit
from tarot_rules.core.faults import Impossible

T = TypeVar("T")

_TRUMPS = {card.rank: card for card in DECK if card.suit is Suit.TRUMPS}
_MOST_WORDS = 4  # "the king of hearts", "garde sans le chien"
# Windows-1252 has no suit symbols, and writes "?"; UTF-8 that was opened as Windows-1252 shows "â™".
_LOST_SYMBOL = re.compile(r"(?:\d{1,2}|[a-z]) ?[?\ufffd]|.*â™.*", re.IGNORECASE)


class WrittenCard(NamedTuple):
    text: str
    card: Card


def whole_number(text: str) -> int | None:
    """A spreadsheet may have made 16 into 16.0."""
    match = re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?", text)
    return int(match[1]) if match else None


def read_card(text: str) -> Card | None:
    number = whole_number(text)
    return spelling.read_card(text) if number is None else _TRUMPS.get(number)


def looks_like_a_card(text: str) -> bool:
    """A card, or an attempt at one."""
    return bool(read_card(text) or spelling.possible_cards(text) or _LOST_SYMBOL.fullmatch(text))


def not_a_card(text: str) -> Impossible:
    if _LOST_SYMBOL.fullmatch(text):
        return mistake("lost_symbol", text=text)
    if whole_number(text) is not None:
        return mistake("no_such_trump", text=text)
    return card_error(text, ("text",))


def card_in(text: str) -> Card:
    if (card := read_card(text)) is None:
        raise not_a_card(text)
    return card


def cards_in(cells: Iterable[str]) -> tuple[Card, ...]:
    return tuple(item.card for item in written_cards(cells))


def written_cards(cells: Iterable[str]) -> tuple[WrittenCard, ...]:
    def read(text: str) -> WrittenCard | None:
        card = read_card(text)
        return None if card is None else WrittenCard(text, card)

    cards = _items_in(cells, read, not_a_card)
    if len(cards) > len(DECK):
        raise mistake("too_many", count=len(cards), most=len(DECK))
    return cards


def bids_in(cells: Iterable[str]) -> tuple[Bid, ...]:
    return _items_in(cells, spelling.read_bid, lambda text: bid_error(text, ("text",), Bid))


def _items_in(
    cells: Iterable[str], read: Callable[[str], T | None], refuse: Callable[[str], Impossible]
) -> tuple[T, ...]:
    parts = [part for cell in cells for part in re.split(f"[{SEPARATORS}]", cell)]
    return tuple(item for part in parts for item in spaced_items(part, read, refuse))


def spaced_items(
    text: str, read: Callable[[str], T | None], refuse: Callable[[str], Impossible]
) -> tuple[T, ...]:
    """Items with only spaces between them, though one may have spaces inside, like `roi de cœur`.

    They are taken if there is just one way to group the words: `5 ♦ 10` has two.
    """
    words = text.split()
    if len(words) > _MOST_WORDS * len(DECK):
        raise mistake("too_many", count=len(words), most=len(DECK))
    readings: dict[int, list[tuple[T, ...]]] = {0: [()]}  # by the number of words used; two are enough
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - _MOST_WORDS), end):
            if start in readings and (item := read(" ".join(words[start:end]))) is not None:
                longer = [(*reading, item) for reading in readings[start]]
                readings[end] = [*readings.get(end, ()), *longer][:2]
    if len(words) not in readings:
        left = words[max(readings) :]
        # "roi de couer" is one mistake, to be quoted whole.
        one_item = len(left) <= _MOST_WORDS and not any(read(word) for word in left)
        raise refuse(
            " ".join(left) if one_item and spelling.fold("".join(left[1:2])) in ("de", "of") else left[0]
        )
    if len(readings[len(words)]) > 1:
        raise mistake("grouping", text=text.strip())
    return readings[len(words)][0]


def short_card(card: Card, words: Translator) -> str:
    """A card as the magazines print it: `R♦` or `K♦`, `16`, `Exc`."""
    if card.suit is None:
        return words.phrase("record.excuse")
    if card.suit is Suit.TRUMPS:
        return str(card.rank)
    rank = words.phrase(f"record.court.{card[1]}") if card.rank >= JACK else card.rank
    return f"{rank}{SUIT_SYMBOLS[card.suit]}"
