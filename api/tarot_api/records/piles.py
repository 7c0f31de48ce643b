"""Lists of cards that a person may have meant otherwise: a count, or several ranks under one suit."""

import re
from collections.abc import Sequence
from itertools import takewhile

from tarot_api.common.language import spelling
from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import Warn, mistake
from tarot_api.records.cards import WrittenCard, whole_number, written_cards
from tarot_api.records.vocabulary import NONE, is_blank
from tarot_rules.book.declarations import HandfulSize, tier_reached
from tarot_rules.core.cards import JACK, Card, Suit
from tarot_rules.core.table import Table
from tarot_rules.record.record import RecordedHandful

# A number before a plural, with no "de" or "of". In English, "3 hearts" is also a way to name one card.
_COUNT = re.compile(r"\w+? ?(?:atouts|trumps|piques|coeurs|carreaux|trefles|spades|hearts|diamonds|clubs)")
_HANDFUL_COUNT = re.compile(
    r"\(?(?:de |of )?([0-9]{1,2}) ?(?:atouts|trumps|cartes|cards|atout$|trump$)\)?", re.IGNORECASE
)
_BETWEEN_PARTS = " ,:"


def pile_in(
    values: Sequence[str], warn: Warn, *, may_be_one_card: bool = False, due: int | None = None
) -> tuple[Card, ...] | None:
    """The cards after a header. None if they are unknown. `due` is how many there should be."""
    text = " ".join(values).strip()
    if is_blank(text):
        return None
    if fold(text) in NONE:
        return ()
    written = written_cards(values)
    counts = [item for item in written if _COUNT.fullmatch(fold(item.text)) and _is_a_number(item.card)]
    # A suit is not counted twice, and a list that has as many cards as are due is one of cards.
    if counts and len(written) != due and len({item.card.suit for item in counts}) == len(counts):
        raise mistake("count", text=counts[0].text)
    check_suit_runs(written, warn, in_a_trick=False)
    lone_trump = len(written) == 1 and written[0].card.suit is Suit.TRUMPS and text[0].isdigit()
    if lone_trump and not may_be_one_card:
        warn("count_or_card", text=text, card=written[0].card)
    return tuple(item.card for item in written)


def _is_a_number(card: Card) -> bool:
    return card.rank < JACK or card.suit is Suit.TRUMPS


def check_suit_runs(written: Sequence[WrittenCard], warn: Warn, *, in_a_trick: bool) -> None:
    """`2, 3, 7 de pique` and `♠ 7 3 2` name their suit once, yet a bare number is a trump."""
    for place, (text, card) in enumerate(written):
        if card.suit in (None, Suit.TRUMPS):
            continue
        suit_first = spelling.names_a_suit(text[0]) or spelling.names_a_suit(text.split()[0])
        beside = written[place + 1 :] if suit_first else written[:place][::-1]
        numbers = list(takewhile(lambda item: whole_number(item.text) is not None, beside))
        if not numbers or any(number.card.rank >= JACK for number in numbers):
            continue
        in_words = " " in text and card.rank < JACK
        if in_a_trick:  # a trump beside a plain card is usual here
            is_unclear = in_words and not suit_first and len(numbers) > 1
        else:
            is_unclear = in_words or suit_first
        if is_unclear:
            raise mistake("suit_run", number=numbers[0].text, text=text)
        if len(numbers) > 1 and not in_a_trick:  # `2 3 7♠` is how `format` writes two trumps and a spade
            warn("suit_run", number=numbers[0].text, text=text)


def handful_in(seat: int, values: Sequence[str], table: Table, warn: Warn) -> RecordedHandful:
    """A size, a number of trumps such as `10 atouts`, the cards shown, or several of these in that order."""
    size, text = _size_and_rest(", ".join(values).strip())
    if size is None and (whole_number(text) or 0) >= table.handful_sizes[0]:  # one card is no handful
        text = f"{whole_number(text)} trumps"
    count = _HANDFUL_COUNT.match(text)
    if count and not _HANDFUL_COUNT.search(text, count.end()):  # `21 trumps, 20 trumps` are cards
        size_after, text = _size_and_rest(text[count.end() :].lstrip(_BETWEEN_PARTS))
        counted = _size_of(int(count[1]), table, warn)
        if {size, size_after} - {None, counted}:
            raise mistake("handful_count", count=int(count[1]), choices=table.handful_sizes)
        size = counted
    return RecordedHandful(seat, pile_in([text], warn), size)


def _size_and_rest(text: str) -> tuple[HandfulSize | None, str]:
    first, _, rest = text.partition(" ")
    first = first.strip(f"(){_BETWEEN_PARTS}")
    size = spelling.read_handful_size(first)
    return (size, rest.lstrip(_BETWEEN_PARTS)) if size or first == "?" else (None, text)


def _size_of(count: int, table: Table, warn: Warn) -> HandfulSize:
    if (size := tier_reached(count, table)) is None:
        raise mistake("handful_count", count=count, choices=table.handful_sizes)
    if count not in table.handful_sizes:
        warn("handful_count", count=count, choices=table.handful_sizes, size=size.value)
    return size
