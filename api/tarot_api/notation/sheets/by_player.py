"""A club's layout, with a row for each player and a column for each series."""

from tarot_api.notation.mistakes import Doubt, Mistakes, mistake
from tarot_api.notation.rows import filled
from tarot_api.notation.sheets.columns import rows_of_numbers
from tarot_api.notation.sheets.figures import figure_in, number_in
from tarot_api.notation.sheets.table import Line, SheetTable
from tarot_api.notation.sheets.vocabulary import (
    BALANCE,
    Entry,
    Role,
    entry_of,
    names_a_series,
    plain,
    role_of,
)


def has_a_row_per_player(table: SheetTable) -> bool:
    """Whether a column names a player on each row, under `Name` or beside series."""
    roles = [role_of(heading) for heading in table.headings]
    if Role.NAME not in roles and not any(map(names_a_series, table.headings)):
        return False
    # `Players` may also stand in the corner of a column for each player. Most rows then sum to zero.
    unknown = [column for column, role in enumerate(roles) if role is None]
    sums = [sum(row[column] for column in unknown) for row in rows_of_numbers(table, unknown)]
    if len(unknown) >= 3 and 2 * sums.count(0) > len(sums):
        return False
    named_by = _name_columns(table)
    names = filled(_name(row, named_by) for row in table.rows if row.numbers)
    if Role.NAME in roles and names and len(names) >= 2 * len(set(names)):
        raise mistake("sheet.names_repeat")
    return bool(named_by) and Role.TAKER not in roles and Role.ENTRY not in roles


def _name_columns(table: SheetTable) -> list[int]:
    """Those headed `Nom`, `Prénom` or the like; without any, the first unknown one that holds names."""
    headed = [column for column, heading in enumerate(table.headings) if role_of(heading) is Role.NAME]
    unknown = [
        c for c, heading in enumerate(table.headings) if not (role_of(heading) or names_a_series(heading))
    ]
    scoring = [row for row in table.rows if row.numbers]
    columns = []
    for column in headed or unknown:
        cells = [row.cells[column] for row in scoring]
        names = [cell for cell in cells if cell[:1].isalpha() and not names_a_series(cell)]
        if len(names) >= 3 and 2 * len(names) > len(cells):
            columns.append(column)
    return columns if headed else columns[:1]


def _name(row: Line, named_by: list[int]) -> str:
    return " ".join(filled(row.cells[column] for column in named_by))


def transposed(table: SheetTable, is_stated: bool, doubts: list[Doubt]) -> tuple[SheetTable, list[Role]]:
    """The figures with a column for each player and a row for each series, and the role of each column."""
    named_by = _name_columns(table) or [0]
    table = table._replace(rows=[row for row in table.rows if not _is_of_totals(row, table, named_by)])
    roles = _roles(table, named_by, is_stated, doubts)
    columns = [column for column, role in roles.items() if role is not Role.NAME]
    players, mistakes = [], Mistakes()
    for row in table.rows:
        with mistakes.on(row.number):
            cells = [row.cells[column] for column in columns]
            figures = [figure_in(cell) for cell in cells]  # here, a mistake still has its own line
            if any(cells) and _name(row, named_by):
                players.append([_name(row, named_by), *cells])
            elif any(figures):
                raise mistake("sheet.no_name")
    mistakes.stop_if_any()
    labels = ["", *(table.headings[column] for column in columns)]
    headings, *rows = map(list, zip(labels, *players, strict=True))
    by_column = [roles.get(column, Role.PASSED_OVER) for column in range(len(table.headings))]
    return SheetTable(table.line, headings, [Line(table.line, cells) for cells in rows]), by_column


def _is_of_totals(row: Line, table: SheetTable, named_by: list[int]) -> bool:
    """Whether it adds up or checks each series, with a label or else as the last row."""
    name = _name(row, named_by)
    if entry_of(name or row.label) in (Entry.TOTAL, Entry.RANK):
        return True
    if role_of(name) is Role.PASSED_OVER and not any(row.numbers):
        return True
    if name or row is not table.rows[-1]:
        return False
    sums = {
        c: sum(table.numbers_in(c)[:-1]) for c, cell in enumerate(row.cells) if number_in(cell) is not None
    }
    return any(number_in(row.cells[column]) == total for column, total in sums.items())


def _roles(table: SheetTable, named_by: list[int], is_stated: bool, doubts: list[Doubt]) -> dict[int, Role]:
    """The columns that are read: the series, then the penalties and the totals."""
    headings = table.headings
    numeric = [c for c in range(len(headings)) if c not in named_by and any(table.numbers_in(c))]
    unknown = [c for c in numeric if role_of(headings[c]) is None and entry_of(headings[c]) is None]
    series = _series(table, numeric, unknown, is_stated)
    sums = [
        c for c in numeric if c not in series and entry_of(headings[c]) in (Entry.ADJUSTMENT, Entry.TOTAL)
    ]
    totals = [c for c in sums if entry_of(headings[c]) is Entry.TOTAL]
    last = [column for column in totals if column > max(series)]
    season = sorted(last, key=lambda column: plain(headings[column]) == "cumul")[1:] if last == sums else []
    for column in sorted({*unknown, *season} - set(series)):
        doubts.append(Doubt(table.line, "numbers_passed_over", {"text": table.title(column)}))
    subtotals = [column for column in totals if min(series) < column < max(series)]
    in_order = sorted(series + subtotals) + [c for c in sums if c not in subtotals + season]
    roles = {
        c: Role.SERIES if c in series else Role.TOTAL if c in totals else Role.ADJUSTMENT for c in in_order
    }
    return roles | dict.fromkeys(named_by, Role.NAME)


def _series(table: SheetTable, numeric: list[int], unknown: list[int], is_stated: bool) -> list[int]:
    """Those headed like a series, with any that sum to zero; or else those that hold a loss."""
    headings, numbers = table.headings, {column: table.numbers_in(column) for column in numeric}
    unknown = [column for column in unknown if headings[column] or not any(headings)]
    # `T1` over small numbers gives each player's table.
    scores = [c for c in unknown if not all(0 <= number <= len(table.rows) for number in numbers[c])]
    if any(names_a_series(headings[column]) for column in scores):
        return [c for c in scores if names_a_series(headings[c]) or not sum(numbers[c])]
    losing = [column for column in numeric if min(numbers[column]) < 0]
    overall = [
        c
        for c in losing
        if role_of(headings[c]) in (Role.SCORE, Role.POINTS) or plain(headings[c]) in BALANCE
    ]
    series = [c for c in losing if c in unknown] or [
        c for c in overall if headings[c] == headings[overall[0]]
    ]
    is_a_ranking = len(numeric) > len(series) and all(sum(numbers[column]) for column in series)
    if not series or (is_a_ranking and not is_stated):
        raise mistake("sheet.no_series")
    return series
