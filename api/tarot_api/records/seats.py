"""The players' names in a text, and the seat that a name stands for."""

import re
from collections.abc import Iterable, Sequence

from tarot_api.common.language.spelling import fold, nearest
from tarot_api.common.language.words import Translator
from tarot_api.files.mistakes import Warn, mistake
from tarot_api.files.rows import cells_of, filled
from tarot_api.records import vocabulary
from tarot_api.records.cards import whole_number
from tarot_rules.core.bounds import LONGEST_NAME
from tarot_rules.core.table import TABLES

_AND = re.compile(r" (?:et|and) | ?[&+/] ?", re.IGNORECASE)
_OPPOSITES = ({"north", "south"}, {"nord", "sud"}, {"n", "s"})
_SEAT_LABEL = re.compile(rf"(?:{'|'.join(vocabulary.SEAT)}) ?(0|[1-9][0-9]{{0,2}})")
_ESCAPE = re.compile(
    r"\\u\{(?!d[89a-f][0-9a-f]{2}\})([1-9a-f][0-9a-f]{0,4}|10[0-9a-f]{4}|0)\}", re.IGNORECASE
)
# A backslash, a space at either end, and what would start a formula if a spreadsheet split the name.
_UNSAFE = re.compile(r'\\|^ | $|(?<=[,;|])[ "]*[-=+@]')
_PLAIN_NAME = re.compile(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+)*")


def labelled_seat(text: str) -> int | None:
    """The number in `Seat 2`."""
    match = _SEAT_LABEL.fullmatch(fold(text))
    return int(match[1]) if match else None


def escaped(text: str) -> str:
    return "".join(f"\\u{{{ord(char):x}}}" for char in text)


def printable(text: str) -> str:
    """Without the characters that would drive a terminal, break a line or reverse the text."""
    return text if text.isprintable() else "".join(c if c.isprintable() else escaped(c) for c in text)


def written_name(name: str) -> str:
    """A name that nothing takes for a formula, a number or a seat. Spreadsheets use this apostrophe."""
    text = printable(_UNSAFE.sub(lambda match: escaped(match[0]), name))
    return text if text[0].isalpha() and labelled_seat(text) is None else f"'{text}"


def read_name(written: str) -> str:
    name = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), written.removeprefix("'"))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise mistake("name_length", text=written, most=LONGEST_NAME)
    return name


def seat_labels(names: Sequence[str] | None, players: int, words: Translator) -> list[str]:
    """What a text calls each seat: its name if that is plain and nobody else's, or else `Seat 2`."""
    labels = [f"{words.phrase('record.seat')} {seat}" for seat in range(players)]
    folded = [fold(name) for name in names or ()]
    for seat, name in enumerate(names or ()):
        if _PLAIN_NAME.fullmatch(name) and written_name(name) == name and folded.count(folded[seat]) == 1:
            labels[seat] = name
    return labels


class Seats:
    """Who sits where, at a table or on a sheet. `names` is None for `Seat 0`, `Seat 1` and so on."""

    def __init__(self, players: int, written: Sequence[str] = ()) -> None:
        self.players = players
        anonymous = all(labelled_seat(cell) == seat for seat, cell in enumerate(written))
        self.written = () if anonymous else written
        self.names = tuple(map(read_name, self.written)) or None
        self._exactly, self._folded = _by_text(self.written), _by_text(map(fold, self.written))
        self._as_read = _by_text(map(fold, self.names or ()))

    def find(self, text: str) -> int | None:
        """The seat of a name as it was written, or else of `Seat 2`, or else of a name as it reads."""
        folded = fold(text)
        if not folded:
            return None  # an empty cell names nobody, though a name may be all spaces
        found = self._exactly.get(text) or self._folded.get(folded)
        if not found and (seat := labelled_seat(text)) is not None and seat < self.players:
            return seat
        found = found or self._as_read.get(folded) or self._as_read.get(folded.removeprefix("'"), [])
        if len(found) > 1:
            raise mistake("shared_name", text=text, first=found[0], second=found[1])
        return found[0] if found else None

    def find_in_label(self, text: str) -> int | None:
        """As in `Main de Sud` and `Hand (South)`."""
        seat = self.find(text)
        return self.find(re.sub(r"(?i)^(?:de |d['’]|of )", "", text).strip('()" ')) if seat is None else seat

    def of(self, text: str) -> int:
        if (seat := self.find_in_label(text)) is not None:
            return seat
        if self.names is None:
            raise mistake("no_names", text=text, last=self.players - 1)
        by_key = {fold(name): printable(name) for name in self.names}
        near = by_key.get(nearest(fold(text), by_key) or "")
        case = "no_such_player" if self.players in TABLES else "sheet.no_such_player"
        raise mistake(case, text=text, choices=list(by_key.values()), near=near)


def _by_text(texts: Iterable[str]) -> dict[str, list[int]]:
    seats: dict[str, list[int]] = {}
    for seat, text in enumerate(texts):
        seats.setdefault(text, []).append(seat)
    return seats


def table_of(players: int, written: Sequence[str] = ()) -> Seats:
    if players not in TABLES:
        raise mistake("table_size", count=players)
    return Seats(players, written)


def stated_seats(cells: list[str]) -> Seats:
    """From the number of players, or from their names, in a cell each or all in one."""
    if len(cells) == 1:
        if (count := whole_number(cells[0])) is not None:
            return table_of(count)
        cells = filled(cells_of(cells[0]))
    if len(cells) == 1:  # "Jean Paul Marie Luc" may be three players or four
        raise mistake("names_unseparated")
    if len(cells) == 2:  # "Anne, Luc et Zoé" can only be three
        cells = [cells[0], *_AND.split(cells[1])]
    return table_of(len(cells), cells)


def out_of_compass_order(names: Sequence[str]) -> bool:
    """Whether North and South, who face each other at four, are listed side by side."""
    folded = [fold(name) for name in names]
    return len(names) == 4 and any({folded[seat - 1], folded[seat]} in _OPPOSITES for seat in range(4))


def check_names(written: Sequence[str], warn: Warn) -> None:
    if out_of_compass_order(written):
        raise mistake("compass_order")
    for name in written if len(written) < max(TABLES) else ():
        if len(filled(_AND.split(name))) > 1 and not name.startswith("'"):
            warn("two_names", text=name)
