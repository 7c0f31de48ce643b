"""A score sheet from a file: its tab, its table, the role of each column, and then its rows."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec import convert, to_builtins
from msgspec.structs import replace

from tarot_api.notation.house_rules import RuleOptions
from tarot_api.notation.mistakes import Doubt, Lines, Mistakes, mistake, on_line, on_their_lines
from tarot_api.notation.rows import filled, lines_of, rows_of
from tarot_api.notation.seats import Seats, printable, written_name
from tarot_api.notation.sheets.by_player import has_a_row_per_player, transposed
from tarot_api.notation.sheets.columns import Columns, check_balance, columns_of, seats_of_sheet
from tarot_api.notation.sheets.entries import Written, sheet_row, written_rows
from tarot_api.notation.sheets.table import SheetTable, table_in, too_large
from tarot_api.notation.sheets.totals import (
    are_running_totals,
    differences,
    with_sums_marked,
    with_totals_apart,
)
from tarot_api.notation.sheets.vocabulary import Role, plain
from tarot_api.notation.vocabulary import DEFAULT, Key, split_key
from tarot_api.notation.workbook import Tab
from tarot_api.wire.sheets import ColumnRead, ParseSheetRequest, SheetLayout, SheetReading, SheetRequest
from tarot_rules.core.bounds import LARGEST_AMOUNT, MOST_CAUSES, MOST_ROWS
from tarot_rules.core.faults import Cause, Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.scoring.sheet import check_totals, score_rows, sums_as_written

_MOST_LINES = 5 * MOST_ROWS  # with the comments


class ReadSheet(NamedTuple):
    sheet: SheetRequest
    reading: SheetReading
    places: Sequence[int | str]  # where each row was found: its line, or the heading of its column
    doubts: Sequence[Doubt]


class _Found(NamedTuple):
    """A table whose columns are known. It has a column for each player, whatever the file's layout."""

    table: SheetTable
    columns: Columns
    rules: HouseRules | None
    reading: SheetReading
    doubts: list[Doubt]


def read_sheet(tabs: Sequence[Tab], stated: ParseSheetRequest) -> ReadSheet:
    """The sheet on the first tab that holds one. What is stated prevails over what the file shows."""
    names = filled(tab.name or "" for tab in tabs)
    if stated.tab is not None and stated.tab not in names:
        raise mistake("sheet.no_such_tab" if names else "sheet.no_tabs", text=stated.tab, choices=names)
    refusals = []
    for tab in (tab for tab in tabs if stated.tab in (None, tab.name)):
        found = None
        try:
            found = _found_in(tab, stated)
            others = [name for name in names if name != tab.name]
            found.reading.tab, found.reading.other_tabs = tab.name, others
            if others and stated.tab is None:
                found.doubts.insert(
                    0, Doubt(1, "other_tabs", {"text": tab.name, "choices": list(map(printable, others))})
                )
            return _read(found, stated.running_totals)
        except Impossible as error:
            refusals.append(_on_tab(error, tab) if len(tabs) > 1 else error)
            if found or tab.uncalculated:
                raise refusals[-1] from None
    raise refusals[0]


def _on_tab(error: Impossible, tab: Tab) -> Impossible:
    reason, facts = "unreadable_record.sheet.on_tab", {"text": tab.name}
    error.causes = [Cause(reason, ("text",), facts, cause.line, because=cause) for cause in error.causes]
    return error


def _found_in(tab: Tab, stated: ParseSheetRequest) -> _Found:
    lines, doubts = dict(islice(lines_of(tab.calculated_text()), _MOST_LINES)), list[Doubt]()
    if len(lines) == _MOST_LINES:
        raise too_large()
    table = table_in(lines, doubts)
    seats, rules = _above(lines, table.line)
    headings, is_stated = table.headings, bool(stated.layout or stated.names)
    with on_line(table.line):
        if stated.names:
            seats = seats_of_sheet([written_name(name) for name in stated.names])
        layout = stated.layout or (
            SheetLayout.ROW_PER_PLAYER if has_a_row_per_player(table) else SheetLayout.ROW_PER_HAND
        )
        if layout is SheetLayout.ROW_PER_PLAYER:
            table, roles = transposed(table, is_stated, doubts)
            columns = columns_of(table, seats or seats_of_sheet(table.headings[1:]), doubts)
        else:
            columns = columns_of(table, seats, doubts)
            roles = columns.roles(len(headings))
        check_balance(table, columns, is_stated)
    read = [ColumnRead(*each) for each in zip(headings, roles, strict=True)]
    reading = SheetReading(layout, running_totals=False, tab=None, other_tabs=[], columns=read)
    return _Found(table, columns, overridden(rules, stated.rules), reading, doubts)


def _above(lines: Mapping[int, str], heading: int) -> tuple[Seats | None, HouseRules | None]:
    """The players and the rules, written above the table as in a record. Any other line is a title."""
    seats, options, has_rules = None, RuleOptions(), False
    mistakes = Mistakes()
    for row in rows_of((number, line) for number, line in lines.items() if number < heading):
        (key, option), cells = split_key(row.label), filled(row.cells)
        with mistakes.on(row.line):
            if key in (Key.PLAYERS, Key.NAMES) and not option and len(cells) >= 3:
                seats = seats_of_sheet(cells)
            elif cells and (key is Key.RULE or (key is Key.RULES and not option)):
                has_rules = True
                if option or plain(cells[0]) not in DEFAULT:
                    options.set(option or "preset", " ".join(cells))
                rule_set(options.rules())  # an unknown preset or edition is a mistake on this line
    mistakes.stop_if_any()
    return seats, options.rules() if has_rules else None


def overridden(rules: HouseRules | None, overrides: HouseRules | None) -> HouseRules | None:
    if rules is None or overrides is None:
        return rules or overrides
    return convert(_merged(to_builtins(rules), to_builtins(overrides)), HouseRules)


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return {name: _merged(value, second[name]) for name, value in first.items()}
    return first if second is None else second


def _read(found: _Found, running_totals: bool | None) -> ReadSheet:
    table, columns, house_rules, reading, doubts = found
    rules = rule_set(house_rules)
    rows = written_rows(table, columns, rules, doubts)
    rows_say_what_they_are = Role.ENTRY in columns.hand
    if running_totals is None:
        running_totals = not rows_say_what_they_are and are_running_totals(rows, columns.seats, rules)
        if running_totals:
            doubts.append(Doubt(rows[1].line, "running_totals", {}))
    if running_totals:
        rows, reading.running_totals = differences(rows, rules), True
    elif not rows_say_what_they_are:
        marked = with_sums_marked(rows, rules, doubts)
        if running_totals is None and marked == rows:
            doubts.append(Doubt(rows[1].line, "maybe_running_totals", {}))
        rows = marked
    rows, totals = with_totals_apart(rows, doubts)
    if len(rows) > MOST_ROWS:
        raise too_large()
    sheet = replace(_sheet(rows, totals, columns.seats, rules), rules=house_rules)
    for written, row in zip(rows, sheet.rows, strict=True):
        zeros = {seat for seat, figure in enumerate(written.figures) if figure == 0}
        if (
            row.summary
            and sum(written.amounts)
            and Role.ENTRY not in columns.hand
            and zeros - {*(row.sitting_out or ())}
        ):
            doubts.append(Doubt(written.line, "zero_is_a_figure", {}))
    places = [row.label if reading.layout == SheetLayout.ROW_PER_PLAYER else row.line for row in rows]
    return ReadSheet(sheet, reading, places, sorted(doubts, key=lambda doubt: doubt.line)[:MOST_CAUSES])


def _sheet(written: Sequence[Written], totals: Written | None, seats: Seats, rules: RuleSet) -> SheetRequest:
    """A sheet that can be scored. Figures that the arbiter computed are no claim, until they change."""
    rows, mistakes = [], Mistakes()
    for row in written:
        with mistakes.on(row.line):
            rows.append(sheet_row(row, seats, rules))
    mistakes.stop_if_any()
    try:
        scored = score_rows(seats.players, rows, rules)
    except Impossible as error:
        lines: Lines = {("rows", index): row.line for index, row in enumerate(written)}
        raise on_their_lines(error, lines, seats.names and list(map(printable, seats.names))) from None
    for index, (row, right) in enumerate(zip(written, scored, strict=True)):
        if row.is_computed and row.has_a_hand and row.amounts == right.amounts:
            rows[index] = replace(rows[index], claimed_scores=None)
    claimed = None
    if totals and (not totals.is_computed or check_totals(totals.amounts, rows, scored)):
        sums = zip(totals.figures, sums_as_written(seats.players, rows, scored), strict=True)
        claimed = tuple(due if total is None else total for total, due in sums)  # a blank is no fault
        if max(map(abs, claimed)) > LARGEST_AMOUNT:
            claimed = totals.amounts
    return SheetRequest(seats=seats.players, names=seats.names, rows=tuple(rows), claimed_totals=claimed)
