"""A score sheet from a file: its tab, its table, the role of each column, and then its rows."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from tarot_api.files.mistakes import Doubt, Lines, Mistakes, on_line, on_their_lines, question
from tarot_api.files.rows import filled, lines_of, rows_of
from tarot_api.files.text import UNCALCULATED, Tab
from tarot_api.records.house_rules import RuleOptions, overridden
from tarot_api.records.seats import Seats, printable, written_name
from tarot_api.records.vocabulary import Key, split_key
from tarot_api.sheets.by_player import has_a_row_per_player, transposed
from tarot_api.sheets.columns import (
    Columns,
    ask_about_bonuses,
    columns_of,
    named_columns,
    seats_of_sheet,
)
from tarot_api.sheets.entries import Written, check_blanks, sheet_row, without_asides, written_rows
from tarot_api.sheets.layout import ColumnRead, ParseSheetRequest, SheetLayout, SheetReading
from tarot_api.sheets.score import SheetRequest
from tarot_api.sheets.table import SheetTable, ask_about, table_in, too_large
from tarot_api.sheets.totals import one_by_one, with_totals_apart
from tarot_api.sheets.vocabulary import OF_A_HAND, OF_A_SERIES, Entry, Role
from tarot_rules.book.declarations import HandfulSize
from tarot_rules.core.bounds import LARGEST_AMOUNT, MOST_CAUSES, MOST_ROWS
from tarot_rules.core.faults import Cause, Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.core.table import Side
from tarot_rules.scoring.sheet import ScoredRow, SheetRow, check_totals, score_rows, sums_as_written

_BY_PLAYER = SheetLayout.ROW_PER_PLAYER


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


def read_sheet(tabs: Sequence[Tab], stated: ParseSheetRequest) -> ReadSheet:
    """The sheet on the first tab that holds one. What is stated prevails over what the file shows."""
    names = [tab.name for tab in tabs if tab.name]
    if stated.tab is not None and stated.tab not in names:
        case = "sheet.no_such_tab" if names else "sheet.no_tabs"
        raise question(case, "tab", names, text=stated.tab, choices=names)
    refusals = []
    for tab in (tab for tab in tabs if stated.tab in (None, tab.name)):
        table = found = None
        try:
            table = table_in(lines_of(tab.text))
            found = _found_in(table, tab, names, stated)
            return _read(found, stated.running_totals)
        except Impossible as error:
            if tab.uncalculated:  # a formula with no result matters only where it is read
                error.causes = tab.never_calculated().causes
            reason, facts = "unreadable_record.sheet.on_tab", {"text": tab.name}
            if len(tabs) > 1:
                error.causes = [Cause(reason, each.path, facts, each.line, each) for each in error.causes]
            is_about_a_row = table is not None and error.causes[0].line != table.line
            holds_a_sheet = found or is_about_a_row or error.path == ("columns",)
            if holds_a_sheet or tab.uncalculated:
                raise
            refusals.append(error)
    raise refusals[0]


def _found_in(table: SheetTable, tab: Tab, tabs: Sequence[str], stated: ParseSheetRequest) -> _Found:
    seats, rules = _above(tab.text, table.line)
    as_written, rules = table, overridden(rules, stated.rules)
    with on_line(table.line):
        table.state(stated.columns or ())
        table.refuse_broken(None)
        if stated.names:
            seats = seats_of_sheet([written_name(name) for name in stated.names])
        by_player = stated.layout is _BY_PLAYER if stated.layout else has_a_row_per_player(table)
        layout = _BY_PLAYER if by_player else SheetLayout.ROW_PER_HAND
        for column in table.having(*((Role.PLAYER, *OF_A_HAND) if by_player else OF_A_SERIES)):
            if column.is_stated:
                raise question(f"sheet.not_in_{layout}", "columns", [Role.PASSED_OVER], text=column.key)
        if by_player:
            table = transposed(table, seats, bool(stated.layout or stated.names or table.having(Role.SERIES)))
            for column in table.columns[1:]:
                column.role = None
            seats = seats or seats_of_sheet([column.heading for column in table.columns[1:]])
            columns = Columns(seats, named_columns(seats, table, needed=True), {})
        else:
            columns = columns_of(table, seats, rule_set(rules))
    if tab.uncalculated and any(UNCALCULATED in name for name in columns.seats.names or ()):
        raise tab.never_calculated()
    others = [name for name in tabs if name != tab.name]
    if others and stated.tab is None:
        table.warn("other_tabs", 1, text=tab.name, choices=list(map(printable, others)))
    roles = {column: column.role for column in as_written.columns} if by_player else columns.roles
    shown = [column for column in as_written.columns if column.heading or any(column.cells)]
    read = [ColumnRead(c.heading, roles.get(c) or Role.PASSED_OVER, c.letter, c.key) for c in shown]
    reading = SheetReading(layout, running_totals=False, tab=tab.name, other_tabs=others, columns=read)
    return _Found(table, columns, rules, reading)


def _above(text: str, heading: int) -> tuple[Seats | None, HouseRules | None]:
    """The players and the rules, written above the table as in a record. Any other line is a title."""
    seats, rules, options, mistakes = None, None, RuleOptions(), Mistakes()
    for row in rows_of(takewhile(lambda line: line[0] < heading, lines_of(text))):
        (key, option), cells = split_key(row.label), filled(row.cells)
        with mistakes.on(row.line):
            if key in (Key.PLAYERS, Key.NAMES) and not option and len(cells) >= 3:
                seats = seats_of_sheet(cells)
            elif cells and (key is Key.RULE or (key is Key.RULES and not option)):
                options.set(option, " ".join(cells))
                rule_set(rules := options.rules())  # an unknown preset or edition is a mistake on this line
    mistakes.stop_if_any()
    return seats, rules


def _read(found: _Found, running_totals: bool | None) -> ReadSheet:
    table, columns, house_rules, reading = found
    rules = rule_set(house_rules)
    rows = written_rows(table, columns, rules)
    rows, reading.running_totals = one_by_one(rows, running_totals, table, columns.seats, rules)
    by_player = reading.layout == _BY_PLAYER
    if by_player:
        sums = {row.label for row in rows if row.entry is Entry.TOTAL}
        reading.columns = [replace(c, role=Role.TOTAL) if c.column in sums else c for c in reading.columns]
    elif Role.ENTRY not in columns.hand:
        rows = without_asides(rows, table, rules)
        check_blanks(rows, table, rules)
    rows, totals = with_totals_apart(rows, table)
    if len(rows) > MOST_ROWS:
        raise too_large()
    sheet, scored = _sheet(rows, totals, columns.seats, rules)
    if Role.ENTRY not in columns.hand:
        with on_line(table.line):
            _check_hands(rows, sheet, scored, found)
    places = [row.label if by_player else row.line for row in rows]
    doubts = sorted(table.doubts, key=lambda doubt: doubt.line)[:MOST_CAUSES]
    return ReadSheet(replace(sheet, rules=house_rules), reading, places, doubts)


def _check_hands(
    rows: Sequence[Written], sheet: SheetRequest, scored: Sequence[ScoredRow], found: _Found
) -> None:
    """A hand's score replaces the figures written, so no column may leave it in doubt."""
    table, columns, rules = found.table, found.columns, rule_set(found.rules)
    hands = [(row, right.amounts) for row, right in zip(rows, scored, strict=True) if right.hand]
    ask_about_bonuses(table, columns, {row.line: row.amounts == right for row, right in hands})
    points, choices = table.having(Role.POINTS), (Role.POINTS, Role.PASSED_OVER)
    checked = [row.amounts == right for row, right in hands if row.figures]
    if checked.count(False) >= 3 and checked.count(False) > checked.count(True):
        ask_about("not_points", points, choices)
    for row, read, right in zip(rows, sheet.rows, scored, strict=True):
        if row.figures and row.amounts != right.amounts and _lacks_a_bonus(read, columns, rules):
            with on_line(row.line):
                ask_about("unwritten_bonus", points, choices)
            return


def _lacks_a_bonus(row: SheetRow, columns: Columns, rules: RuleSet) -> bool:
    """Whether the figures are the hand's, with bonuses for which the sheet has no column."""
    sides = [] if Role.PETIT_AU_BOUT in columns.hand else list(Side)
    sizes = [] if Role.HANDFULS in columns.hand else [(size,) for size in HandfulSize]
    if hand := row.summary:
        for side, size in product([hand.petit_au_bout, *sides], [hand.handfuls, *sizes]):
            other = replace(row, summary=replace(hand, petit_au_bout=side, handfuls=size), subtotals=None)
            with suppress(Impossible):  # the petit au bout needs the Petit
                if score_rows(columns.seats.players, [other], rules)[0].amounts == row.claimed_scores:
                    return True
    return False


def _sheet(
    written: Sequence[Written], totals: Written | None, seats: Seats, rules: RuleSet
) -> tuple[SheetRequest, list[ScoredRow]]:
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
    sheet = SheetRequest(seats=seats.players, names=seats.names, rows=tuple(rows), claimed_totals=claimed)
    return sheet, scored
