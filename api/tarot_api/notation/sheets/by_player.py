"""A club's layout, with a row for each player and a column for each series."""

from tarot_api.notation.mistakes import Doubt, Mistakes, Unreadable, mistake
from tarot_api.notation.rows import filled
from tarot_api.notation.sheets.columns import entries_of
from tarot_api.notation.sheets.figures import figure_in, number_in
from tarot_api.notation.sheets.table import Line, Table
from tarot_api.notation.sheets.vocabulary import Column, Entry, column_of, entry_of, names_a_series


def name_columns(table: Table) -> list[int]:
    """The columns that name a player on each row, such as `Nom` and `Prénom`; in other layouts, none."""
    headings = table.heading.cells
    kinds = [column_of(heading) for heading in headings]
    if Column.TAKER in kinds or Column.ENTRY in kinds:
        return []
    if Column.NAME in kinds:
        return [
            column for column, kind in enumerate(kinds) if kind is Column.NAME and _holds_names(table, column)
        ]
    if any(map(names_a_series, headings)):
        for column, heading in enumerate(headings):
            if kinds[column] is None and not names_a_series(heading) and _holds_names(table, column):
                return [column]
    return []


def _holds_names(table: Table, column: int) -> bool:
    cells = filled(row.cells[column] for row in table.rows)
    names = [cell for cell in cells if cell[0].isalpha() and not names_a_series(cell)]
    return len(names) >= 3 and 2 * len(names) > len(table.rows)


def turned(table: Table, named_by: list[int], doubts: list[Doubt]) -> Table:
    """The same figures with a column for each player. The first column keeps each series' heading."""
    columns = _series(table, named_by, doubts)
    players, mistakes = [], Mistakes()
    for row in table.rows:
        name = " ".join(filled(row.cells[column] for column in named_by))
        if not any(row.cells[column] for column in columns) or _is_of_totals(row, table, columns):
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
    return Table(heading, rows)


def _series(table: Table, named_by: list[int], doubts: list[Doubt]) -> list[int]:
    """The columns headed like a series, or else the unknown ones; then the penalties and the totals."""
    headings = table.heading.cells
    numeric = [
        column
        for column, heading in enumerate(headings)
        if heading and column not in named_by and any(number_in(row.cells[column]) for row in table.rows)
    ]
    sums = [column for column in numeric if entry_of(headings[column]) in (Entry.ADJUSTMENT, Entry.TOTAL)]
    unknown = [column for column in numeric if column not in sums and column_of(headings[column]) is None]
    scores = [column for column in numeric if column_of(headings[column]) in (Column.SCORE, Column.POINTS)]
    series = [column for column in unknown if names_a_series(headings[column])] or unknown or scores[:1]
    if not series:
        raise Unreadable((table.heading.number, mistake("sheet.no_series")))
    for column in sorted(set(unknown) - set(series)):
        doubts.append(Doubt(table.heading.number, "numbers_passed_over", {"text": headings[column]}))
    return sorted(series) + sums


def _is_of_totals(row: Line, table: Table, columns: list[int]) -> bool:
    """A row under the players that adds up each series, with or without a label."""
    if entries_of(row) & {Entry.TOTAL, Entry.UNUSED}:
        return True
    if row is not table.rows[-1] or any(cell[:1].isalpha() for cell in row.cells):
        return False
    sum_above = sum(number_in(above.cells[columns[0]]) or 0 for above in table.rows[:-1])
    return number_in(row.cells[columns[0]]) == sum_above
