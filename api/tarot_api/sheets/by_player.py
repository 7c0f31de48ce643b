"""A club's layout, with a row for each player and a column for each series."""

from dataclasses import replace
from operator import add, eq, sub
from statistics import correlation

from tarot_api.files.mistakes import Mistakes, mistake, question
from tarot_api.files.rows import filled
from tarot_api.records.seats import Seats
from tarot_api.sheets.figures import figure_in, most, number_in
from tarot_api.sheets.layout import SheetLayout
from tarot_api.sheets.table import Line, SheetColumn, SheetTable, ask_about, row_sums, scoring_rows
from tarot_api.sheets.vocabulary import (
    BALANCE,
    Entry,
    Role,
    entry_of,
    names_a_series,
    plain,
    role_of,
)
from tarot_rules.scoring.figures import WrongFigure, slips_of_the_pen

_OF_SUMS = (Entry.TOTAL, Entry.RANK)
_MOST_WORKED_OUT = 3  # a total, an average and the winnings
_ENTRY_OF = {Role.SERIES: Entry.WRITTEN, Role.ADJUSTMENT: Entry.ADJUSTMENT, Role.TOTAL: Entry.TOTAL}


def has_a_row_per_player(table: SheetTable) -> bool:
    """Whether a column names a player on each row, under `Name` or beside series."""
    if any(column.is_stated for column in table.having(Role.PLAYER, Role.NAME, Role.SERIES)):
        return not table.having(Role.PLAYER)
    if not table.having(Role.NAME) and not any(names_a_series(column.heading) for column in table.columns):
        return False
    # `Players` may also stand in the corner of a column for each player. Most rows then sum to zero.
    sums = list(map(sum, scoring_rows(table.having(None))))
    if len(table.having(None)) >= 3 and most(not total for total in sums):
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
        return [column for column in headed if column.is_stated or holds_names(column)]
    return [c for c in table.having(None) if not names_a_series(c.heading) and holds_names(c)][:1]


def _name(row: Line, named_by: list[SheetColumn]) -> str:
    return " ".join(filled(row.cells[column.place] for column in named_by))


def transposed(table: SheetTable, seats: Seats | None, is_stated: bool) -> SheetTable:
    """The figures with a column for each player and a row for each series. Each column gets its role."""
    table.refuse_broken(Role.TOTAL)
    for column in _name_columns(table) or table.columns[:1]:
        column.role = Role.NAME
    _keep_the_players(table, seats)
    named_by = _name_columns(table) or table.having(Role.NAME)
    read, players, mistakes = _figures(table, named_by, is_stated), [], Mistakes()
    for row in table.rows:
        name, cells = _name(row, named_by), [row.cells[column.place] for column in read]
        adds_up_the_rest = row is table.rows[-1] and number_in(cells[0]) == sum(read[0].numbers[:-1])
        is_a_check = not any(map(number_in, cells)) and (not name or role_of(name) is Role.PASSED_OVER)
        if not any(cells) or is_a_check or (adds_up_the_rest and not name):
            continue
        with mistakes.on(row.number):
            for cell in cells:
                figure_in(cell)  # here, a mistake still has its own line
            if not name:
                raise mistake("sheet.no_name")
            players.append([name, *cells])
    mistakes.stop_if_any()
    labels = ["", *(column.key for column in read)]
    heading, *rows = (Line(table.line, list(cells)) for cells in zip(labels, *players, strict=True))
    for row, column in zip(rows, read, strict=True):
        entry = _ENTRY_OF[column.role or Role.SERIES]
        if column.is_stated or entry is not (entry_of(column.key) or Entry.WRITTEN):
            row.entry = entry
    for column in table.columns:
        column.role = column.role if column in read or column in named_by else None
    return SheetTable(heading, rows, table.doubts)


def _keep_the_players(table: SheetTable, seats: Seats | None) -> None:
    """`Rang` is a player if the series need him. Gains under series that already sum to zero are nobody's."""
    named_by = table.having(Role.NAME)
    places = [c.place for c in table.having(None, Role.SERIES, Role.SCORE, Role.POINTS) if c.has_a_loss]
    figures = {row.number: [number_in(row.cells[at]) or 0 for at in places] for row in table.rows}
    name_on = {row.number: _name(row, named_by) for row in table.rows}
    given = {line for line, name in name_on.items() if seats and seats.find(name) is not None}
    worded = {r.number for r in table.rows if entry_of(name_on[r.number] or r.label) in _OF_SUMS} - given
    lines = [line for line in figures if line not in worded]
    sums = [sum(each) for each in zip(*(figures[line] for line in lines), strict=True)]
    needed = [line for line in worded if sum(map(abs, map(add, sums, figures[line]))) < sum(map(abs, sums))]
    end = len(lines)
    for index in reversed(range(len(lines))):
        if needed or lines[index] in given or min(figures[lines[index]], default=-1) < 0:
            break
        sums = list(map(sub, sums, figures[lines[index]]))
        end = end if any(sums) else index
    for row in (row for row in table.rows if row.number in lines[end:] and row.numbers):
        if name_on[row.number] and not role_of(name_on[row.number]):
            table.warn("row_passed_over", row.number)
    kept = {*lines[:end], *needed}
    table.rows = [row for row in table.rows if row.number in kept]
    for row in table.rows:
        row.is_labelled = False
    table.columns = [replace(column, rows=table.rows) for column in table.columns]


def _figures(table: SheetTable, named_by: list[SheetColumn], is_stated: bool) -> list[SheetColumn]:
    """The columns of figures, in the order in which they count: series, penalties and totals."""
    numeric = [c for c in table.columns if c not in named_by and (any(c.numbers) or c.is_stated)]
    for column in numeric:
        if not column.is_stated and (entry := entry_of(column.heading)) in (Entry.ADJUSTMENT, Entry.TOTAL):
            column.role = Role(str(entry))
    for column in _series(table, numeric, is_stated):
        column.role = Role.SERIES
    series, totals = table.having(Role.SERIES), [c for c in numeric if c.role is Role.TOTAL]
    # Of several totals after the series, the first is the evening's, unless it is the season's `Cumul`.
    last = [column for column in totals if column.place > series[-1].place]
    last.sort(key=lambda column: (not column.is_stated, plain(column.heading) == "cumul"))
    for column in [] if table.having(Role.ADJUSTMENT) else last[1:]:
        column.role = Role.TOTAL if column.is_stated else None
    unknown = [column for column in numeric if column.role is None]
    _settle_by_the_total(table, [c for c in unknown if c not in last], last)
    for column in (column for column in unknown if column.role is None):
        table.warn("numbers_passed_over", text=column.key)
    read = [column for column in numeric if column.role in _ENTRY_OF]
    return sorted(read, key=lambda column: (column.place < series[0].place, column.place))


def _series(table: SheetTable, numeric: list[SheetColumn], is_stated: bool) -> list[SheetColumn]:
    """Those that are stated or headed like a series; or else those that sum to zero, before any total."""
    unknown = [c for c in numeric if c.role is None and (c.heading or not table.has_headings)]
    # `T1` over small numbers gives each player's table.
    large = [c for c in unknown if not all(0 <= number <= len(table.rows) for number in c.numbers)]
    if named := table.having(Role.SERIES) + [column for column in large if names_a_series(column.heading)]:
        series = named
    else:
        losing = [column for column in numeric if column.has_a_loss and not column.is_stated]
        overall = [c for c in losing if c.role in (Role.SCORE, Role.POINTS) or plain(c.heading) in BALANCE]
        end = max((column.place for column in table.having(Role.TOTAL)), default=len(table.columns))
        balanced = [c for c in losing if c in unknown and (is_stated or _is_nearly_balanced(c))]
        series = [c for c in balanced if c.place < end] or balanced
        for _ in range(_MOST_WORKED_OUT):
            if len(series) >= 3 and _follows(series[-1].scores, row_sums(series[:-1])):
                series.pop()
        series = series or [column for column in overall if column.heading == overall[0].heading]
    # Beside other counts, such as the games played, only an exact zero shows an evening's figures.
    counts_more = not named and any(not column.has_a_loss for column in unknown)
    is_a_ranking = not any(not sum(c.scores) if counts_more else _is_nearly_balanced(c) for c in series)
    if not series or (is_a_ranking and not is_stated):
        raise question("sheet.no_series", "layout", [SheetLayout.ROW_PER_PLAYER] if series else [])
    return series


def _settle_by_the_total(table: SheetTable, unknown: list[SheetColumn], totals: list[SheetColumn]) -> None:
    """Any other column counts if the total shows that it does. One that may count is a question."""
    sums = row_sums(table.having(Role.SERIES, Role.ADJUSTMENT))
    gaps = [total - due for total, due in zip(totals[0].scores, sums, strict=True)] if totals else []
    series, unclear, so_far = table.having(Role.SERIES), [], [0] * len(sums)
    for column in sorted([*series, *unknown], key=lambda column: column.place):
        if column.role is Role.SERIES:
            so_far = list(map(add, so_far, column.scores))
            continue
        rows = [(figure, gap) for figure, gap in zip(column.scores, gaps, strict=False) if figure]
        may_count = column.has_a_loss or (totals and series[0].place < column.place)
        if most(figure == gap for figure, gap in rows):
            column.role = Role.SERIES if _is_nearly_balanced(column) else Role.ADJUSTMENT
        elif not totals and any(so_far) and most(map(eq, column.scores, so_far)):
            column.role = Role.TOTAL
        elif may_count and not most(not gap for _, gap in rows):
            unclear.append(column)
    ask_about("may_count", unclear, (Role.SERIES, Role.ADJUSTMENT, Role.TOTAL, Role.PASSED_OVER))


def _follows(figures: list[int], sums: list[int]) -> bool:
    """Whether they are in proportion to the sums, as averages and winnings are."""
    return len(set(figures)) > 1 and len(set(sums)) > 1 and correlation(figures, sums) > 0.999


def _is_nearly_balanced(column: SheetColumn) -> bool:
    """Whether it sums to zero, but for an amount that is small or that one slip of the pen explains."""
    figures, excess = column.scores, sum(column.scores)
    wrong = (WrongFigure(seat, figure, figure - excess) for seat, figure in enumerate(figures))
    return 4 * abs(excess) <= sum(map(abs, figures)) or any(slips_of_the_pen([each]) for each in wrong)
