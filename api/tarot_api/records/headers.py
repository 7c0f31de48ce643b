"""The headers of a text: everything in a record but its tricks."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from msgspec import inspect

from tarot_api.common.decoding import read_word
from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import Lines, Warn, mistake
from tarot_api.records.cards import bids_in, card_in, whole_number
from tarot_api.records.house_rules import RuleOptions
from tarot_api.records.outline import Header
from tarot_api.records.piles import handful_in, pile_in
from tarot_api.records.seats import Seats
from tarot_api.records.vocabulary import ALL, MISERE_KINDS, NONE, SWITCHES, Key, is_blank
from tarot_rules.book.declarations import Misere, MisereKind
from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import TABLES
from tarot_rules.record.record import Record

_BY_SEAT = (Key.HANDS, Key.REMAINING, Key.REVEALED)
_LONGEST: dict[str, int] = {
    field.name: field.type.types[0].max_length
    for field in cast(Any, inspect.type_info(Record)).fields
    if field.name in (Key.BIDS, Key.HANDFULS, Key.MISERES, Key.TRICKS)
}


class Headers:
    """Reads one header at a time into `fields`, which are those of `Record`."""

    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._options = RuleOptions()
        self.fields: dict[str, Any] = {}
        self.lines: Lines = {}
        self.lead: int | None = None
        self.numbered: Sequence[int] = ()

    def read(self, header: Header, warn: Warn) -> None:
        text = " ".join(header.values)
        if header.key in _BY_SEAT and header.values:
            self._hand(header, warn)
        elif is_blank(text):
            self._unfilled(header)
        elif header.key is Key.HANDFULS:
            table = TABLES[self._seats.players]
            self._declaration(header, lambda seat, values: handful_in(seat, values, table, warn))
        elif header.key is Key.MISERES:
            self._declaration(header, lambda seat, values: Misere(seat, misere_kind_in(" ".join(values))))
        elif header.key in (Key.RULES, Key.RULE):
            self._rule(header, text)
        else:
            self._note(("record", header.key), header)
            self._plain(header, text, warn)

    def _unfilled(self, header: Header) -> None:
        """`Handful East:` is an empty line of a form, but `Handful simple East:` says something."""
        if header.key is Key.RULE:
            label_says_more = len(header.qualifier.split()) > 1
        else:
            label_says_more = bool(header.qualifier) and self._seats.find_in_label(header.qualifier) is None
        if label_says_more:
            raise mistake("header_or_title", text=header.label)

    def _note(self, path: FieldPath, header: Header) -> None:
        if path in self.lines:
            raise mistake("again", text=header.label, first=self.lines[path])
        self.lines[path] = header.line

    def _plain(self, header: Header, text: str, warn: Warn) -> None:
        key, values = header.key, header.values
        match key:
            case Key.DEALER | Key.TAKER | Key.PARTNER:
                self.fields[key] = self._seats.of(", ".join(values))
            case Key.LEAD:
                self.lead = self._seats.of(", ".join(values))
            case Key.DOG | Key.DISCARD:
                self.fields[key] = pile_in(values, warn, due=TABLES[self._seats.players].dog_size)
            case Key.BIDS:
                self.fields[key] = _bounded(key, () if fold(text) in NONE else bids_in(values))
            case Key.CONTRACT:
                self.fields[key] = read_word(text, Contract, ("text",))
            case Key.CALLED:
                self.fields[key] = card_in(text)
            case Key.SLAM_ANNOUNCED:
                self.fields[key] = _slam(header.label, text)
            case Key.NUMBERED:
                self.numbered = range(1, _LONGEST[Key.TRICKS] + 1) if fold(text) in ALL else _numbers(text)
            case Key.TRICKS if fold(text) in NONE:
                self.fields[key] = ()
            case Key.TRICKS:
                raise mistake("tricks_header")

    def _rule(self, header: Header, text: str) -> None:
        self._note(("record", "rules", fold(header.qualifier or "preset")), header)
        self._options.set(header.qualifier, text)
        self.fields["rules"] = self._options.rules()

    def _seat_and_values(self, header: Header) -> tuple[int, list[str]]:
        """The seat is in the label, `Hand South: …`, or first after it, `Hand;South;…`."""
        if header.qualifier:
            return self._seats.of(header.qualifier), header.values
        name, _, rest = header.values[0].partition(":")
        return self._seats.of(name.strip()), [rest, *header.values[1:]] if rest else header.values[1:]

    def _hand(self, header: Header, warn: Warn) -> None:
        seat, values = self._seat_and_values(header)
        self._note(("record", header.key, seat), header)
        hands = list(self.fields.get(header.key, [None] * self._seats.players))
        hands[seat] = pile_in(values, warn, may_be_one_card=header.key is not Key.HANDS)
        self.fields[header.key] = tuple(hands)

    def _declaration(self, header: Header, read: Callable[[int, list[str]], object]) -> None:
        earlier = self.fields.setdefault(header.key, ())
        if fold(" ".join(header.values)) not in NONE:
            self._note(("record", header.key, len(earlier)), header)
            self.fields[header.key] = _bounded(header.key, (*earlier, read(*self._seat_and_values(header))))


def _bounded(key: Key, items: tuple[object, ...]) -> tuple[object, ...]:
    if len(items) > _LONGEST[key]:
        raise mistake("too_many", count=len(items), most=_LONGEST[key])
    return items


def _numbers(text: str) -> list[int]:
    numbers = [whole_number(word) for word in text.replace(",", " ").split()]
    if None in numbers:
        raise mistake("numbers", text=text)
    return [number for number in numbers if number is not None]


def misere_kind_in(text: str) -> MisereKind:
    if fold(text) not in MISERE_KINDS:
        raise Impossible("invalid_request.misere_kind", ("text",), text=text)
    return MISERE_KINDS[fold(text)]


def _slam(label: str, text: str) -> bool:
    if fold(text) in ("announced", "annonce"):
        return True
    announced = SWITCHES.get(fold(text))
    if announced is None or (announced and fold(label) in ("slam", "chelem")):
        raise mistake("slam")
    return announced
