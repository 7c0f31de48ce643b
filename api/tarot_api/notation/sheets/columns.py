"""What each column of a table gives. A column is a player's only if something shows that it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarot_api.notation.mistakes import Doubt, mistake
from tarot_api.notation.rows import filled
from tarot_api.notation.sheets.figures import number_in
from tarot_api.notation.sheets.roster import Roster
from tarot_api.notation.sheets.table import Line, Table
from tarot_api.notation.sheets.vocabulary import SITS_OUT, Column, Entry, column_of, entry_of, plain

_PASSED_OVER = (Column.NUMBER, Column.NAME, Column.TOTAL, Column.UNUSED)
_MOST_STRAY_COLUMNS = 3  # on each side of the players'


class Layout(NamedTuple):
    roster: Roster
    figures: list[int]  # each seat's column; none on a sheet of hands alone
    hand: dict[Column, int]  # the columns that describe the hand; none on a sheet of figures alone


def entries_of(row: Line) -> set[Entry]:
    """What the words in a row say that it is."""
    return {entry for cell in row.cells if cell[:1].isalpha() and (entry := entry_of(cell))}


def layout_of(table: Table, roster: Roster | None, doubts: list[Doubt]) -> Layout:
    """`roster` has the players, if they were given."""
    headings = table.heading.cells
    hand = _hand_columns(table, doubts)
    free = [column for column in range(len(headings)) if column not in hand.values()]
    if not any(headings):
        return _without_heading(table, roster)
    unknown = [column for column in free if headings[column] and column_of(headings[column]) is None]
    numeric = [column for column in unknown if _is_mostly_figures(table, column)]
    if roster is not None:
        figures = _named(roster, headings, free, needed=not hand)
    else:
        figures = unknown if _is_our_own(table, hand) else _summing_to_zero(table, numeric, free)
        if hand and len(figures) < 3:
            raise mistake("sheet.no_players")
        if not all(headings[column] for column in figures):
            raise mistake("sheet.no_heading")
        roster = Roster.of_cells([headings[column] for column in figures])
    for column in numeric:
        if column not in figures:
            doubts.append(Doubt(table.heading.number, "numbers_passed_over", {"text": headings[column]}))
    return Layout(roster, figures, hand)


def _hand_columns(table: Table, doubts: list[Doubt]) -> dict[Column, int]:
    headings = table.heading.cells
    kinds = [column_of(heading) for heading in headings]
    if Column.POINTS not in kinds:
        kinds = [Column.POINTS if kind is Column.SCORE else kind for kind in kinds]
    hand = {kind: column for column, kind in enumerate(kinds) if kind and kind not in _PASSED_OVER}
    has_sides = Column.TAKER in hand and Column.CONTRACT in hand
    has_count = Column.CARDS in hand or (Column.POINTS in hand and Column.OUDLERS in hand)
    if not (has_sides and has_count) and not _is_our_own(table, hand):
        if Column.CONTRACT in hand or Column.OUDLERS in hand:
            if (
                len([heading for heading, kind in zip(headings, kinds, strict=True) if heading and not kind])
                < 3
            ):
                raise mistake("sheet.hand_columns")
            doubts.append(Doubt(table.heading.number, "hands_passed_over", {}))
        return {}
    for kind, column in hand.items():
        if kinds.count(kind) > 1:
            raise mistake("sheet.two_columns", first=headings[kinds.index(kind)], second=headings[column])
    return hand


def _is_our_own(table: Table, hand: dict[Column, int]) -> bool:
    """A sheet that the arbiter wrote says what each row is, and has no column to spare."""
    return Column.ENTRY in hand and any(entry_of(row.cells[hand[Column.ENTRY]]) for row in table.rows)


def _without_heading(table: Table, roster: Roster | None) -> Layout:
    columns = [column for column in range(len(table.heading.cells)) if _is_mostly_figures(table, column)]
    if roster is None or roster.seats != len(columns):
        raise mistake("sheet.no_heading")
    return Layout(roster, columns, {})


def _named(roster: Roster, headings: Sequence[str], free: Sequence[int], needed: bool) -> list[int]:
    """The column of each player given. Beside the hands, there may be none at all."""
    columns: dict[int, int] = {}
    for column in free:
        seat = roster.find(headings[column])
        if seat is not None and columns.setdefault(seat, column) != column:
            raise mistake("sheet.same_name", text=headings[column])
    for seat, name in enumerate(roster.names or ()):
        if seat not in columns and (columns or needed):
            raise mistake("sheet.no_figures", text=name)
    return [columns[seat] for seat in sorted(columns)]


def _is_mostly_figures(table: Table, column: int) -> bool:
    cells = filled(row.cells[column] for row in table.rows)
    texts = [cell for cell in cells if number_in(cell) is None]
    others = [text for text in texts if plain(text) not in SITS_OUT and not entry_of(text)]
    return len(cells) - len(texts) >= max(len(others), 1)


def _summing_to_zero(table: Table, likely: list[int], free: Sequence[int]) -> list[int]:
    """The likely columns, unless most rows only sum to zero with one more, or without a few of them."""
    played = [row for row in table.rows if not entries_of(row)]
    numbers = [[number_in(cell) or 0 for cell in row.cells] for row in played]
    numbers = [row for row in numbers if any(row[column] for column in likely)]
    sums = [sum(row[column] for column in likely) for row in numbers]
    best, most_at_zero = likely, len(numbers) / 2
    if sums.count(0) >= most_at_zero:
        return likely
    headings = table.heading.cells
    spare = [
        column for column in free if column not in likely and column_of(headings[column]) not in _PASSED_OVER
    ]
    for added, dropped in _changes(likely, spare):
        changes = [sum(row[c] for c in dropped) - sum(row[c] for c in added) for row in numbers]
        at_zero = len([change for change, total in zip(changes, sums, strict=True) if change == total])
        if at_zero > most_at_zero and len(likely) + len(added) - len(dropped) >= 3:
            best, most_at_zero = sorted({*likely, *added} - {*dropped}), at_zero
    return best


class _Change(NamedTuple):
    added: Sequence[int] = ()
    dropped: Sequence[int] = ()


def _changes(likely: list[int], spare: Sequence[int]) -> Iterator[_Change]:
    yield from (_Change(added=[column]) for column in spare)
    yield from (_Change(dropped=[column]) for column in likely)
    for left in range(_MOST_STRAY_COLUMNS + 1):
        for right in range(_MOST_STRAY_COLUMNS + 1):
            yield _Change(dropped=likely[:left] + likely[max(len(likely) - right, left) :])
