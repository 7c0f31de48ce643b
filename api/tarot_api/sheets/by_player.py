"""A club's layout, with a row for each player and a column for each series."""

from tarot_api.files.mistakes import Mistakes, mistake
from tarot_api.files.rows import filled
from tarot_api.sheets.columns import is_nearly_balanced
from tarot_api.sheets.figures import figure_in, number_in
from tarot_api.sheets.table import Line, SheetColumn, SheetTable, scoring_rows
from tarot_api.sheets.vocabulary import BALANCE, Entry, Role, entry_of, names_a_series, plain, role_of


def has_a_row_per_player(table: SheetTable) -> bool:
    """Whether a column names a player on each row, under `Name` or beside series."""
    if not table.having(Role.NAME) and not any(names_a_series(column.heading) for column in table.columns):
        return False
    # `Players` may also stand in the corner of a column for each player. Most rows then sum to zero.
    sums = list(map(sum, scoring_rows(table.having(None))))
    if len(table.having(None)) >= 3 and 2 * sums.count(0) > len(sums):
        return False
    named_by = _name_columns(table)
    names = filled(_name(row, named_by) for row in table.rows if row.numbers)
    if table.having(Role.NAME) and names and 2 * len(names) >= 3 * len(set(names)):
        raise mistake("sheet.names_repeat")
    return bool(named_by) and not table.having(Role.TAKER, Role.ENTRY)


def _name_columns(table: SheetTable) -> list[SheetColumn]:
    """Those headed `Nom`, `Prénom` or the like; without any, the first unknown one that holds names."""
    scoring = [row for row in table.rows if row.numbers]

    def holds_names(column: SheetColumn) -> bool:
        cells = [row.cells[column.place] for row in scoring]
        names = [cell for cell in cells if cell[:1].isalpha() and not names_a_series(cell)]
        return len(names) >= 3 and 2 * len(names) > len(cells)

    if headed := table.having(Role.NAME):
        return list(filter(holds_names, headed))
    return [c for c in table.having(None) if not names_a_series(c.heading) and holds_names(c)][:1]


def _name(row: Line, named_by: list[SheetColumn]) -> str:
    return " ".join(filled(row.cells[column.place] for column in named_by))


def transposed(table: SheetTable, is_stated: bool) -> tuple[SheetTable, dict[SheetColumn, Role]]:
    """The figures with a column for each player and a row for each series, and the columns that were read."""
    table.refuse_broken(Role.TOTAL)
    named_by = _name_columns(table) or table.columns[:1]
    roles = _roles(table, [c for c in table.columns if c not in named_by and any(c.numbers)], is_stated)
    first_series, players, mistakes = next(iter(roles)), [], Mistakes()
    for row in table.rows:
        name, cells = _name(row, named_by), [row.cells[column.place] for column in roles]
        adds_up_the_rest = row is table.rows[-1] and number_in(cells[0]) == sum(first_series.numbers[:-1])
        is_a_check = not any(map(number_in, cells)) and (not name or role_of(name) is Role.PASSED_OVER)
        is_labelled = entry_of(name or row.label) in (Entry.TOTAL, Entry.RANK)
        if not any(cells) or is_a_check or is_labelled or (adds_up_the_rest and not name):
            continue
        with mistakes.on(row.number):
            for cell in cells:
                figure_in(cell)  # here, a mistake still has its own line
            if not name:
                raise mistake("sheet.no_name")
            players.append([name, *cells])
    mistakes.stop_if_any()
    labels = ["", *(column.heading for column in roles)]
    heading, *rows = (Line(table.line, list(cells)) for cells in zip(labels, *players, strict=True))
    return SheetTable(heading, rows, table.doubts), roles | dict.fromkeys(named_by, Role.NAME)


def _roles(table: SheetTable, numeric: list[SheetColumn], is_stated: bool) -> dict[SheetColumn, Role]:
    """The columns of figures, in the order in which they count: series, penalties and totals."""
    unknown = [column for column in numeric if column.role is None and entry_of(column.heading) is None]
    series = _series(table, numeric, unknown, is_stated)
    penalties = [column for column in numeric if entry_of(column.heading) is Entry.ADJUSTMENT]
    totals = [c for c in numeric if entry_of(c.heading) is Entry.TOTAL and c not in series]
    # Of several totals after the series, the first is the evening's, unless it is the season's `Cumul`.
    last = [column for column in totals if column.place > series[-1].place and not penalties]
    season = sorted(last, key=lambda column: plain(column.heading) == "cumul")[1:]
    for column in numeric:
        if column in season or (column in unknown and column not in series):
            table.warn("numbers_passed_over", text=column.title)
    roles = dict.fromkeys(series, Role.SERIES) | dict.fromkeys(penalties, Role.ADJUSTMENT)
    roles |= {column: Role.TOTAL for column in totals if column not in season}
    from_the_series_on = sorted(roles, key=lambda column: (column.place < series[0].place, column.place))
    return {column: roles[column] for column in from_the_series_on}


def _series(
    table: SheetTable, numeric: list[SheetColumn], unknown: list[SheetColumn], is_stated: bool
) -> list[SheetColumn]:
    """Those headed like a series, with any that sum to zero; or else those that hold a loss."""
    headed = [column for column in unknown if column.heading or not table.has_headings]
    # `T1` over small numbers gives each player's table.
    large = [c for c in headed if not all(0 <= number <= len(table.rows) for number in c.numbers)]
    if any(names_a_series(column.heading) for column in large):
        return [column for column in large if names_a_series(column.heading) or not sum(column.scores)]
    losing = [column for column in numeric if min(column.numbers) < 0]
    overall = [c for c in losing if c.role in (Role.SCORE, Role.POINTS) or plain(c.heading) in BALANCE]
    series = [c for c in losing if c in headed] or [c for c in overall if c.heading == overall[0].heading]
    # Beside other counts, such as the games played, only an exact zero shows an evening's figures.
    counts_more = any(column not in series for column in unknown)
    is_a_ranking = not any(not sum(c.scores) if counts_more else is_nearly_balanced(c.scores) for c in series)
    if not series or (is_a_ranking and not is_stated):
        raise mistake("sheet.no_series")
    return series
