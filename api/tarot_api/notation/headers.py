"""The headers of a text: everything in a record but its tricks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from tarot_api.language.spelling import fold
from tarot_api.notation.house_rules import Options
from tarot_api.notation.mistakes import mistake
from tarot_api.notation.notation import bids_in, card_in, cards_in, whole_number
from tarot_api.notation.outline import Header
from tarot_api.notation.seats import Seats
from tarot_api.notation.vocabulary import ALL, DEFAULT, MISERE_KINDS, NONE, SIZES, SWITCHES, Key, is_blank
from tarot_api.wire.decoding import read_word
from tarot_rules.book.declarations import Misere
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import Contract
from tarot_rules.record.record import RecordedHandful

T = TypeVar("T")

_MOST = {Key.BIDS: 5, Key.HANDFULS: 5, Key.MISERES: 10}  # the bounds of `Record`


class Headers:
    """Reads one header at a time into `fields`, which are those of `Record`."""

    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._options = Options()
        self.fields: dict[str, Any] = {}
        self.lines: dict[str, int] = {}  # by JSON pointer
        self.lead: int | None = None
        self.numbered: Sequence[int] = ()

    def read(self, header: Header) -> None:
        match header.key:
            case Key.HANDS | Key.REMAINING:
                self._hand(header)
            case Key.HANDFULS:
                self._declaration(header, _handful)
            case Key.MISERES:
                self._declaration(header, _misere)
            case _ if not is_blank(text := " ".join(header.values)):
                if header.key in (Key.RULES, Key.RULE):
                    self._rule(header, text)
                else:
                    self._note(f"/record/{header.key}", header)
                    self._plain(header, text)

    def _note(self, pointer: str, header: Header) -> None:
        if pointer in self.lines:
            raise mistake("again", text=header.label, first=self.lines[pointer])
        self.lines[pointer] = header.line

    def _plain(self, header: Header, text: str) -> None:
        key, values = header.key, header.values
        match key:
            case Key.DEALER | Key.TAKER | Key.PARTNER:
                self.fields[key] = self._seats.of(", ".join(values))
            case Key.LEAD:
                self.lead = self._seats.of(", ".join(values))
            case Key.DOG | Key.DISCARD:
                self.fields[key] = _cards(values)
            case Key.BIDS:
                self.fields[key] = _bounded(key, () if fold(text) in NONE else bids_in(values))
            case Key.CONTRACT:
                self.fields[key] = read_word(text, Contract, "/text")
            case Key.CALLED:
                self.fields[key] = card_in(text)
            case Key.SLAM_ANNOUNCED:
                self.fields[key] = _slam(header.label, text)
            case Key.NUMBERED:
                self.numbered = range(1, 25) if fold(text) in ALL else _numbers(text)
            case Key.TRICKS if fold(text) in NONE:
                self.fields[key] = ()
            case Key.TRICKS:
                raise mistake("tricks_header")

    def _rule(self, header: Header, text: str) -> None:
        option = header.qualifier or "preset"
        self._note(f"/record/rules/{fold(option)}", header)
        if header.qualifier or fold(text) not in DEFAULT:
            self._options.set(option, text)
        self.fields["rules"] = self._options.rules()

    def _seat_and_values(self, header: Header) -> tuple[int, list[str]]:
        """The seat is in the label, `Hand South: …`, or first after it, `Hand;South;…`."""
        if header.qualifier:
            return self._seats.of(header.qualifier), header.values
        name, _, rest = header.values[0].partition(":")
        return self._seats.of(name.strip()), [rest, *header.values[1:]] if rest else header.values[1:]

    def _hand(self, header: Header) -> None:
        if header.values:
            seat, values = self._seat_and_values(header)
            self._note(f"/record/{header.key}/{seat}", header)
            hands = list(self.fields.get(header.key, [None] * self._seats.players))
            hands[seat] = _cards(values)
            self.fields[header.key] = tuple(hands)

    def _declaration(self, header: Header, read: Callable[[int, list[str]], object]) -> None:
        text = " ".join(header.values)
        if is_blank(text):
            return
        earlier = self.fields.setdefault(header.key, ())
        if fold(text) not in NONE:
            self._note(f"/record/{header.key}/{len(earlier)}", header)
            self.fields[header.key] = _bounded(header.key, (*earlier, read(*self._seat_and_values(header))))


def _bounded(key: Key, items: tuple[T, ...]) -> tuple[T, ...]:
    if len(items) > _MOST[key]:
        raise mistake("too_many", count=len(items), most=_MOST[key])
    return items


def _cards(values: list[str]) -> tuple[Card, ...] | None:
    text = " ".join(values).strip()
    return None if is_blank(text) else () if fold(text) in NONE else cards_in(values)


def _numbers(text: str) -> list[int]:
    numbers = [whole_number(word) for word in text.replace(",", " ").split()]
    if None in numbers:
        raise mistake("numbers", text=text)
    return [number for number in numbers if number is not None]


def _handful(seat: int, values: list[str]) -> RecordedHandful:
    first, _, rest = "".join(values[:1]).strip().partition(" ")
    size = SIZES.get(fold(first).rstrip(",:"))
    shown = _cards([rest, *values[1:]] if size or first == "?" else values)
    return RecordedHandful(seat, shown, size)


def _misere(seat: int, values: list[str]) -> Misere:
    return Misere(seat, one_of(" ".join(values), MISERE_KINDS))


def _slam(label: str, text: str) -> bool:
    announced = fold(text) in ("announced", "annonce") or one_of(text, SWITCHES)
    if announced and fold(label) in ("slam", "chelem") and fold(text) in SWITCHES:
        raise mistake("slam")
    return announced


def one_of(text: str, meanings: Mapping[str, T]) -> T:
    if fold(text) not in meanings:
        choices = [next(word for word in meanings if meanings[word] == each) for each in meanings.values()]
        raise Impossible("invalid_request.choice", "/text", text=text, choices=list(dict.fromkeys(choices)))
    return meanings[fold(text)]
