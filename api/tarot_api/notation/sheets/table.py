"""The table in a text: its separator, its heading and its rows."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tarot_api.notation.mistakes import Mistakes, mistake, unreadable
from tarot_api.notation.rows import SEPARATORS, filled
from tarot_api.notation.sheets.figures import number_in
from tarot_api.notation.sheets.vocabulary import Role, column_of, names_a_series
from tarot_rules.core.bounds import MOST_ROWS, MOST_SEATS
from tarot_rules.core.faults import Impossible

_SPACES = " "
_MOST_ABOVE = 60  # lines of titles and house rules
# A table is as long as the rows and as wide as the players, or the reverse, with room for totals and notes.
_LONGER_SIDE, _SHORTER_SIDE = 2 * MOST_ROWS + 50, MOST_SEATS + 50
_MOST_LINES = 2 * _LONGER_SIDE  # a cell may take several
# Neither empty, nor drawn with dashes, nor a comment such as `# Dan dealt`.
_WORTH_READING = re.compile(r'(?!# +[^\W\d]).*?(?:[^\W_]|")')


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def label(self) -> str:
        """The first cell that is not empty."""
        return next((cell for cell in self.cells if cell), "")


class SheetTable(NamedTuple):
    """Every row is as wide as the heading. A table without one has an empty heading, on its first line."""

    heading: Line
    rows: list[Line]


def table_in(lines: Sequence[str]) -> SheetTable:
    """The first separator that shows a table is the separator of all its rows."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if _WORTH_READING.match(line))
    written = dict(islice(numbered, _MOST_LINES))
    if len(written) == _MOST_LINES:
        raise too_large()
    for separator in (*SEPARATORS, _SPACES):
        heading = _heading_among(_top_rows(written, separator))
        if heading is None:
            continue
        below = [row for row in _cut(written, separator) if row.number >= heading.number]
        table = SheetTable(
            heading, [row for row in below if row.cells != heading.cells]
        )  # it may head each page
        _check_size(table)
        return _with_one_heading(_squared(_aligned(table, written) if separator == _SPACES else table))
    raise mistake("sheet.no_table" if written else "empty")


def _top_rows(lines: Mapping[int, str], separator: str) -> list[Line]:
    rows = []
    with suppress(Impossible):  # the wrong separator may well leave a quote open
        for row in islice(_cut(lines, separator), _MOST_ABOVE):
            rows.append(row)
    return rows


def _cut(lines: Mapping[int, str], separator: str) -> Iterator[Line]:
    for row in _at_spaces(lines) if separator == _SPACES else _at_separator(lines, separator):
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if row.cells:
            yield row


def _at_separator(lines: Mapping[int, str], separator: str) -> Iterator[Line]:
    """A quoted cell may run over several lines, so one more line shows a quote that never closes."""
    numbers = list(lines)
    reader = csv.reader(
        (f"{line} " for line in (*lines.values(), "")), delimiter=separator, skipinitialspace=True
    )
    while reader.line_num < len(numbers):
        number = numbers[reader.line_num]
        try:
            cells = next(reader)
        except csv.Error:
            raise unreadable(number, mistake("long_line", most=csv.field_size_limit())) from None
        if reader.line_num > len(numbers):
            raise unreadable(number, mistake("sheet.open_quote"))
        yield Line(number, [cell.strip() for cell in cells])


def _at_spaces(lines: Mapping[int, str]) -> Iterator[Line]:
    """Wide gaps come first, since they let a cell hold two words."""
    for number, line in lines.items():
        at_wide_gaps = re.split(r"\s{2,}", line.strip())
        yield Line(number, at_wide_gaps if len(at_wide_gaps) >= 3 else line.split())


def _heading_among(rows: Sequence[Line]) -> Line | None:
    """A row that its words show to be the heading, or else the last row of names above the figures."""
    names = None
    for index, row in enumerate(rows):
        if _heads_hands(row) or _heads_players(row, rows[index + 1 : index + 4]):
            return row
        if names and _count_numbers(row) >= 2:
            return names
        if _may_be_names(row):
            names = row
    return next((Line(row.number, []) for row in rows if _count_numbers(row) >= 3), None)


def _count_numbers(row: Line) -> int:
    return len([cell for cell in row.cells if number_in(cell) is not None])


def _heads_hands(row: Line) -> bool:
    columns = set(map(column_of, row.cells[:_SHORTER_SIDE]))
    return columns >= {Role.TAKER, Role.CONTRACT} or columns >= {Role.NUMBER, Role.ENTRY}


def _heads_players(row: Line, below: Sequence[Line]) -> bool:
    """Whether it heads a row for each player. Its series may be bare numbers, as in `Name, 1, 2, 3`."""
    has_names = Role.NAME in map(column_of, row.cells[:_SHORTER_SIDE])
    numbered = [number_in(cell) for cell in row.cells[:3]] == [None, 1, 2] and not row.cells[0]
    if not (has_names or numbered) or len(row.cells) < 2 or len(below) < 3:
        return False
    return _count_numbers(below[0]) > 0 and all(len(each.cells) <= len(row.cells) + 1 for each in below)


def _may_be_names(row: Line) -> bool:
    """`Players: Ana, Ben, Cléo` is a header, and heads no column."""
    texts = {cell for cell in filled(row.cells) if number_in(cell) is None}
    series = [text for text in texts if names_a_series(text)]
    return (len(texts) >= 3 or len(series) >= 2) and not re.search(r": ?\S", row.cells[0])


def _check_size(table: SheetTable) -> None:
    shorter, longer = sorted((_width(table), len(table.rows)))
    if longer > _LONGER_SIDE or shorter > _SHORTER_SIDE:
        raise too_large()


def too_large() -> Impossible:
    return mistake("sheet.too_many", rows=MOST_ROWS, seats=MOST_SEATS)


def _aligned(table: SheetTable, lines: Mapping[int, str]) -> SheetTable:
    """Spaces cannot show an empty cell, so a row fills every column. It may have a label before them."""
    width = len(table.heading.cells) or len(table.rows[0].cells)
    rows, mistakes = [], Mistakes()
    for row in table.rows:
        cells = row.cells if len(row.cells) >= width else lines[row.number].split()
        with mistakes.on(row.number):
            if len(cells) not in (width, width + 1):
                raise mistake("spaced_row", count=len(cells), expected=width)
        rows.append(Line(row.number, ["", *cells][-width - 1 :]))
    mistakes.stop_if_any()
    return SheetTable(Line(table.heading.number, ["", *table.heading.cells]), rows)


def _with_one_heading(table: SheetTable) -> SheetTable:
    """A heading of hands may take two rows, as when `Scores` is merged over the players' names."""
    if not table.rows or not _heads_hands(table.heading) or _count_numbers(table.rows[0]):
        return table
    upper, lower = table.heading.cells, table.rows[0].cells
    under_nothing = [below for above, below in zip(upper, lower, strict=True) if below and not above]
    if len(under_nothing) < 2:
        return table
    cells = [below or above for above, below in zip(upper, lower, strict=True)]
    return SheetTable(Line(table.heading.number, cells), table.rows[1:])


def _width(table: SheetTable) -> int:
    return max(len(row.cells) for row in (table.heading, *table.rows))


def _squared(table: SheetTable) -> SheetTable:
    width = _width(table)
    for row in (table.heading, *table.rows):
        row.cells.extend([""] * (width - len(row.cells)))
    return table
