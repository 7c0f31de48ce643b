"""A `Record` as text, which `reading` turns back into the same record."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from tarot_api.common.language.words import Language, Translator
from tarot_api.files.rows import quoted
from tarot_api.records.cards import short_card
from tarot_api.records.checks import check_possible
from tarot_api.records.house_rules import options_of
from tarot_api.records.seats import out_of_compass_order, seat_labels, written_name
from tarot_api.records.tricks import LEAD_MARK
from tarot_api.records.vocabulary import Key
from tarot_rules.book.auction import Bid
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Impossible
from tarot_rules.record.layout import lay_out
from tarot_rules.record.record import Record, setting_of


class HeaderToWrite(NamedTuple):
    key: Key
    values: list[str]
    qualifier: str = ""  # the seat or the option that the label names


class TextLayout(StrEnum):
    """`in_order`: each trick's cards in the order played. `by_seat`: a CSV table, a column for each seat."""

    IN_ORDER = "in_order"
    BY_SEAT = "by_seat"


def write_text(record: Record, layout: TextLayout, words: Translator) -> str:
    check_possible(record)
    return _RecordWriter(record, layout, words).text()


class _RecordWriter:
    def __init__(self, record: Record, layout: TextLayout, words: Translator) -> None:
        self._record, self._words = record, words
        self._by_seat = layout is TextLayout.BY_SEAT
        self._players = setting_of(record)[0].players
        self._seats = seat_labels(record.names, self._players, words)
        self._numbers: list[int] = []
        for trick in record.tricks or ():
            self._numbers.append(trick.trick_number or (self._numbers[-1] if self._numbers else 0) + 1)

    def text(self) -> str:
        headers = (*self._deal(), *self._declarations(), *self._about_tricks())
        lines = [self._header(header) for header in headers]
        if self._record.tricks:
            lines += ["", *(self._table() if self._by_seat else self._in_order())]
        if still_held := list(self._still_held()):
            lines += ["", *map(self._header, still_held)]
        return "\n".join(lines) + "\n"

    def _word(self, name: str) -> str:
        return self._words.phrase(f"record.{name}")

    def _header(self, header: HeaderToWrite) -> str:
        key, values, qualifier = header
        label = f"{self._word(f'key.{key}')} {qualifier}".rstrip()
        if self._by_seat:
            return self._csv([label, *values])
        return f"{label}{self._word('colon')} {', '.join(map(quoted, values))}"

    def _csv(self, cells: list[str]) -> str:
        return self._word("separator").join(map(quoted, cells))

    def _card(self, card: Card) -> str:
        # The codes are made of English initials, and a French reader would take D10 or T4 for other cards.
        as_code = self._words.catalogue.language is Language.EN and not self._by_seat
        return card if as_code else short_card(card, self._words)

    def _cards(self, cards: Sequence[Card] | None) -> str:
        return "?" if cards is None else " ".join(map(self._card, cards)) or self._word("none")

    def _hands(self, key: Key, hands: Sequence[Sequence[Card] | None] | None) -> Iterator[HeaderToWrite]:
        for seat, hand in enumerate(hands or ()):
            yield HeaderToWrite(key, [self._cards(hand)], self._seats[seat])

    def _seat(self, key: Key, seat: int | None) -> Iterator[HeaderToWrite]:
        if seat is not None:
            yield HeaderToWrite(key, [self._seats[seat]])

    def _pile(self, key: Key, cards: Sequence[Card] | None) -> Iterator[HeaderToWrite]:
        if cards is not None:
            yield HeaderToWrite(key, [self._cards(cards)])

    def _bid(self, bid: str) -> str:
        return self._word("pass") if bid == Bid.PASS else self._words.phrase(f"term.contract.{bid}")

    def _deal(self) -> Iterator[HeaderToWrite]:
        record = self._record
        seats = [written_name(name) for name in record.names] if record.names else [str(self._players)]
        seats = [f"'{name}" for name in seats] if out_of_compass_order(seats) else seats
        yield HeaderToWrite(Key.PLAYERS if record.players else Key.NAMES, seats)
        if record.rules is not None:
            options = list(options_of(replace(record.rules, preset=None), self._words))
            if record.rules.preset or not options:
                yield HeaderToWrite(Key.RULES, [record.rules.preset or self._word("default")])
            yield from (HeaderToWrite(Key.RULE, [value], option) for option, value in options)
        yield from self._seat(Key.DEALER, record.dealer)
        yield from self._hands(Key.HANDS, record.hands)
        yield from self._pile(Key.DOG, record.dog)
        if record.bids is not None:
            yield HeaderToWrite(Key.BIDS, [self._bid(bid) for bid in record.bids] or [self._word("none")])
        yield from self._seat(Key.TAKER, record.taker)
        if record.contract is not None:
            yield HeaderToWrite(Key.CONTRACT, [self._bid(record.contract)])
        yield from self._pile(Key.CALLED, None if record.called is None else [record.called])
        yield from self._seat(Key.PARTNER, record.partner)
        yield from self._pile(Key.DISCARD, record.discard)

    def _declarations(self) -> Iterator[HeaderToWrite]:
        record = self._record
        if record.slam_announced is not None:
            yield HeaderToWrite(
                Key.SLAM_ANNOUNCED, [self._word(f"switch.{str(record.slam_announced).lower()}")]
            )
        for handful in record.handfuls or ():
            size = [] if handful.size is None else [self._word(f"size.{handful.size}")]
            shown = [] if handful.cards is None else [self._cards(handful.cards)]
            if handful.cards and len(handful.cards) == 1:
                shown = [handful.cards[0]]  # a bare number would be a count
            if not size and handful.cards == ():
                size = ["?"]  # a bare "none" would say that he showed no handful at all
            yield HeaderToWrite(Key.HANDFULS, size + shown, self._seats[handful.seat])
        if record.handfuls == ():
            yield HeaderToWrite(Key.HANDFULS, [self._word("none")])
        for misere in record.miseres or ():
            yield HeaderToWrite(Key.MISERES, [self._word(f"misere.{misere.kind}")], self._seats[misere.seat])
        if record.miseres == ():
            yield HeaderToWrite(Key.MISERES, [self._word("none")])

    def _about_tricks(self) -> Iterator[HeaderToWrite]:
        tricks = self._record.tricks
        if not tricks:
            yield from self._pile(Key.TRICKS, None if tricks is None else ())
            return
        if self._numbers[0] == 1:
            yield from self._seat(Key.LEAD, tricks[0].leader)
        # Every row has a number, so the text must say where the record states one that it could leave out.
        stated = [trick.trick_number for trick in tricks if trick.trick_number is not None]
        needless = [str(number) for number in stated if number == 1 or number - 1 in self._numbers]
        if needless:
            yield HeaderToWrite(
                Key.NUMBERED, [self._word("all") if len(stated) == len(tricks) else " ".join(needless)]
            )

    def _still_held(self) -> Iterator[HeaderToWrite]:
        yield from self._hands(Key.REMAINING, self._record.remaining)
        yield from self._hands(Key.REVEALED, self._record.revealed)

    def _in_order(self) -> Iterator[str]:
        for number, trick in zip(self._numbers, self._record.tricks or (), strict=True):
            if trick.leader is None or number == 1:
                yield f"{number}. {self._cards(trick.cards)}"
            else:
                cards = self._cards(trick.cards) if trick.cards else ""
                yield f"{number}. {self._seats[trick.leader]}{self._word('colon')} {cards}".rstrip()

    def _table(self) -> Iterator[str]:
        try:
            turns = [trick.seats for trick in lay_out(self._record).tricks]
        except Impossible as error:  # `check_possible` has left only a missing leader or dealer
            raise Impossible(f"{error.reason}_by_seat", error.path, **error.facts) from None
        yield self._csv([self._word("trick"), *self._seats])
        for number, trick, seats in zip(self._numbers, self._record.tricks or (), turns, strict=True):
            cells = [""] * self._players
            for seat, card in zip(seats, trick.cards, strict=False):
                cells[seat] = self._card(card)
            if trick.leader is not None and number > 1:
                cells[trick.leader] += LEAD_MARK
            if not any(cells):
                cells[0] = self._word("none")
            yield self._csv([str(number), *cells])
