"""The heading of a table of tricks: which column is whose."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from tarot_api.language.spelling import fold
from tarot_api.notation.mistakes import mistake
from tarot_api.notation.seats import Seats
from tarot_api.notation.vocabulary import KEYS, Key

_CARD = re.compile(r"(?:cards?|cartes?)[ _]?[1-5]?|[1-5](?:st|nd|rd|th|er|re|e|ere|eme)(?: card| carte)?")
_ASIDES = ("winner", "won by", "gagnant", "gagne par", "vainqueur", "points", "pts", "total")
_OPPOSITES = ({"north", "south"}, {"nord", "sud"}, {"n", "s"})


class Column(Enum):
    """A column that is not a seat's."""

    EMPTY = auto()
    LEADER = auto()
    CARD = auto()  # the cards are then in the order played
    ASIDE = auto()  # worked out or noted by the scorer, and passed over


def _other_column(cell: str) -> Column | None:
    folded = fold(cell)
    if not folded:
        return Column.EMPTY
    if KEYS.get(folded) is Key.LEAD:
        return Column.LEADER
    if folded in _ASIDES or KEYS.get(folded) is Key.NOTE:
        return Column.ASIDE
    return Column.CARD if _CARD.fullmatch(folded) else None


def seats_in_heading(cells: Sequence[str]) -> list[str]:
    """The names over the columns, when no header gives the playing order."""
    names = [cell for cell in cells if _other_column(cell) is None]
    folded = [fold(name) for name in names]
    if names and all(name.isdigit() for name in names):
        raise mistake("numbered_columns")
    if len(names) == 4 and any({folded[seat - 1], folded[seat]} in _OPPOSITES for seat in range(4)):
        raise mistake("compass")
    return names


def columns_of(cells: Sequence[str], seats: Seats, gave_the_seats: bool) -> list[int | Column]:
    """A seat or another use for each column. Once a header has named the seats, they come in any order."""
    in_turn = iter(range(seats.players))
    columns: list[int | Column] = []
    for cell in cells:
        other = _other_column(cell)
        if gave_the_seats:
            columns.append(other or next(in_turn))
        else:
            columns.append(other if other and seats.find(cell) is None else seats.of(cell))
    seated = sorted(column for column in columns if isinstance(column, int))
    if seated != ([] if Column.CARD in columns else list(range(seats.players))):
        raise mistake("columns", players=seats.players)
    return columns
