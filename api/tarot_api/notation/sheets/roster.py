"""The players of a sheet, and the seat that a name stands for."""

from collections.abc import Sequence

from tarot_api.language.spelling import fold, nearest
from tarot_api.notation.mistakes import mistake
from tarot_api.notation.seats import labelled_seat, printable, read_name
from tarot_rules.core.bounds import MOST_SEATS


class Roster:
    """`names` is None for a sheet whose columns are headed `Seat 0`, `Seat 1` and so on."""

    def __init__(self, seats: int, names: Sequence[str] | None) -> None:
        if not 3 <= seats <= MOST_SEATS:
            raise mistake("sheet.players", count=seats, most=MOST_SEATS)
        self.seats, self.names = seats, tuple(names) if names else None
        self._exactly: dict[str, int] = {}
        self._folded: dict[str, list[int]] = {}
        for seat, name in enumerate(names or ()):
            if self._exactly.setdefault(name, seat) != seat:
                raise mistake("sheet.same_name", text=name)
            self._folded.setdefault(fold(name), []).append(seat)

    @classmethod
    def of_cells(cls, cells: Sequence[str]) -> "Roster":
        anonymous = all(labelled_seat(cell) == seat for seat, cell in enumerate(cells))
        return cls(len(cells), None if anonymous else [read_name(cell) for cell in cells])

    def find(self, text: str) -> int | None:
        seat = labelled_seat(text)
        if seat is not None and seat < self.seats:
            return seat
        if text in self._exactly:
            return self._exactly[text]
        seats = self._folded.get(fold(text.removeprefix("'")), [])
        if len(seats) > 1:
            raise mistake("shared_name", text=text, first=seats[0], second=seats[1])
        return seats[0] if seats else None

    def seat_of(self, text: str) -> int:
        seat = self.find(text)
        if seat is None:
            near = nearest(fold(text), self._folded)
            meant = self.names[self._folded[near][0]] if near and self.names else None
            raise mistake("sheet.no_such_player", text=text, near=meant and printable(meant))
        return seat
