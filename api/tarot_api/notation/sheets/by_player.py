"""A club's layout, with a row for each player and a column for each series."""

from tarot_api.notation.mistakes import Doubt, Mistakes, mistake, unreadable
from tarot_api.notation.rows import filled
from tarot_api.notation.sheets.columns import entries_of
from tarot_api.notation.sheets.figures import figure_in, number_in
from tarot_api.notation.sheets.table import Line, SheetTable
from tarot_api.notation.sheets.vocabulary import Entry, Role, column_of, entry_of, names_a_series, plain


def name_columns(table: SheetTable) -> list[int]:
    """The columns that name a player on each row, such as `Nom` and `Prénom`; in other layouts, none."""
    headings = table.heading.cells
    kinds = [column_of(heading) for heading in headings]
    if Role.TAKER in kinds or Role.ENTRY in kinds or _has_rows_of_hands(table, kinds):
        return []
    if Role.NAME in kinds:
        return [
            column for column, kind in enumerate(kinds) if kind is Role.NAME and _holds_names(table, column)
        ]
    if any(map(names_a_series, headings)):
        for column, heading in enumerate(headings):
            if kinds[column] is None and not names_a_series(heading) and _holds_names(table, column):
                return [column]
    return []


def _has_rows_of_hands(table: SheetTable, kinds: list[Role | None]) -> bool:
    """`Players` may also stand in the corner of a column for each player. Most rows then sum to zero."""
    columns = [column for column, kind in enumerate(kinds) if kind is None]
    rows = [[number_in(row.cells[column]) or 0 for column in columns] for row in table.rows]
    sums = [sum(row) for row in rows if any(row)]
    return len(columns) >= 3 and 2 * sums.count(0) > len(sums)


def _holds_names(table: SheetTable, column: int) -> bool:
    cells = filled(row.cells[column] for row in table.rows)
    names = [cell for cell in cells if cell[0].isalpha() and not names_a_series(cell)]
    return len(names) >= 3 and 2 * len(names) > len(table.rows)


def transposed(table: SheetTable, named_by: list[int], doubts: list[Doubt]) -> SheetTable:
    """The same figures with a column for each player. The first column keeps each series' heading."""
    columns = _series(table, named_by, doubts)
    players, mistakes = [], Mistakes()
    for row in table.rows:
        name = " ".join(filled(row.cells[column] for column in named_by))
        is_a_check = column_of(name) is Role.UNUSED and not any(number_in(row.cells[c]) for c in columns)
        if is_a_check or not any(row.cells[c] for c in columns) or _is_of_totals(row, table, columns):
            continue
        with mistakes.on(row.number):
            for column in columns:
                figure_in(row.cells[column])  # here, a mistake still has its own line
            if not name:
                raise mistake("sheet.no_name")
            players.append([name, *(row.cells[column] for column in columns)])
    mistakes.stop_if_any()
    headings = ["", *(table.heading.cells[column] for column in columns)]
    heading, *rows = (
        Line(table.heading.number, list(cells)) for cells in zip(headings, *players, strict=True)
    )
    return SheetTable(heading, rows)


def _series(table: SheetTable, named_by: list[int], doubts: list[Doubt]) -> list[int]:
    """The columns that look like a series, or else the unknown ones; then the penalties and the totals."""
    headings = table.heading.cells
    numeric = [
        column
        for column, heading in enumerate(headings)
        if heading and column not in named_by and any(number_in(row.cells[column]) for row in table.rows)
    ]
    sums = [column for column in numeric if entry_of(headings[column]) in (Entry.ADJUSTMENT, Entry.TOTAL)]
    unknown = [column for column in numeric if column not in sums and column_of(headings[column]) is None]
    scores = [column for column in numeric if column_of(headings[column]) in (Role.SCORE, Role.POINTS)]
    series = _likeliest_series(table, unknown) or [c for c in scores if headings[c] == headings[scores[0]]]
    if not series:
        raise unreadable(table.heading.number, mistake("sheet.no_series"))
    for column in sorted(set(unknown) - set(series)):
        doubts.append(Doubt(table.heading.number, "numbers_passed_over", {"text": headings[column]}))
    totals = [column for column in sums if entry_of(headings[column]) is Entry.TOTAL and column > max(series)]
    if totals == sums:  # the evening's total, and perhaps the season's
        for column in sorted(totals, key=lambda column: plain(headings[column]) == "cumul")[1:]:
            doubts.append(Doubt(table.heading.number, "numbers_passed_over", {"text": headings[column]}))
            sums.remove(column)
    return sorted(series) + sums


def _likeliest_series(table: SheetTable, unknown: list[int]) -> list[int]:
    """A series is headed like one, or sums to zero. `T1` over small numbers gives each player's table."""
    figures = {column: [number_in(row.cells[column]) or 0 for row in table.rows] for column in unknown}
    tables = range(len(table.rows))
    scores = [column for column in unknown if not all(each in tables for each in figures[column])] or unknown
    headed = [column for column in scores if names_a_series(table.heading.cells[column])]
    return [column for column in scores if not headed or column in headed or not sum(figures[column])]


def _is_of_totals(row: Line, table: SheetTable, columns: list[int]) -> bool:
    """A row under the players that adds up each series, with or without a label."""
    if entries_of(row) & {Entry.TOTAL, Entry.UNUSED}:
        return True
    if row is not table.rows[-1] or any(cell[:1].isalpha() for cell in row.cells):
        return False
    sum_above = sum(number_in(above.cells[columns[0]]) or 0 for above in table.rows[:-1])
    return number_in(row.cells[columns[0]]) == sum_above
