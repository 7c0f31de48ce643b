"""A score sheet from its text: the table, and the players and house rules given above it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import convert, to_builtins
from msgspec.structs import replace

from tarot_api.notation.house_rules import RuleOptions
from tarot_api.notation.mistakes import Doubt, Lines, Mistakes, mistake, on_line, on_their_lines
from tarot_api.notation.rows import filled, lines_of, rows_of
from tarot_api.notation.seats import printable
from tarot_api.notation.sheets.by_player import name_columns, transposed
from tarot_api.notation.sheets.columns import SheetLayout, layout_of
from tarot_api.notation.sheets.entries import Body, body_of, sheet_row
from tarot_api.notation.sheets.roster import Roster
from tarot_api.notation.sheets.table import table_in, too_large
from tarot_api.notation.sheets.vocabulary import Entry, plain
from tarot_api.notation.vocabulary import DEFAULT, Key, split_key
from tarot_api.wire.sheets import SheetRequest
from tarot_rules.core.bounds import LARGEST_AMOUNT, MOST_CAUSES, MOST_ROWS
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.scoring.sheet import check_totals, score_rows, sums_as_written


class ReadSheet(NamedTuple):
    """`places` says where each row was found: its line, or the heading of its column."""

    sheet: SheetRequest
    places: Sequence[int | str]
    doubts: Sequence[Doubt]


class _Above(NamedTuple):
    roster: Roster | None
    rules: HouseRules | None


def read_sheet(text: str, names: Sequence[str] | None, house_rules: HouseRules | None) -> ReadSheet:
    """The names and the rules given here prevail over those in the text."""
    lines, doubts = lines_of(text), list[Doubt]()
    table = table_in(lines)
    above = _above(lines[: table.heading.number - 1])
    house_rules = overridden(above.rules, house_rules)
    rules = rule_set(house_rules)

    named_by = name_columns(table)
    if named_by:
        table = transposed(table, named_by, doubts)
    with on_line(table.heading.number):
        roster = Roster(len(names), names) if names else above.roster
        if named_by and roster is None:
            roster = Roster.of_cells(table.heading.cells[1:])
        layout = layout_of(table, roster, doubts)
    body = body_of(table, layout, rules, doubts)
    if _nobody_ever_loses(body):
        with on_line(table.heading.number):
            raise mistake("sheet.no_losses")
    if len(body.rows) > MOST_ROWS:
        raise too_large()
    sheet = replace(_sheet(body, layout, rules), rules=house_rules)
    places = [row.label if named_by else row.line for row in body.rows]
    doubts.sort(key=lambda doubt: doubt.line)
    return ReadSheet(sheet, places, doubts[:MOST_CAUSES])


def _nobody_ever_loses(body: Body) -> bool:
    """Losses are then shown in some other way, such as columns of their own. Every row would look wrong."""
    alone = [
        row.amounts for row in body.rows if row.entry is Entry.WRITTEN and not row.cells and any(row.amounts)
    ]
    return len(alone) > 1 and min(map(min, alone)) >= 0


def _above(lines: Sequence[str]) -> _Above:
    """`Players`, `Rules` and `Rule` are written as in a hand's record. Any other line is a title."""
    roster, options, has_rules = None, RuleOptions(), False
    mistakes = Mistakes()
    for row in rows_of("\n".join(lines)):
        (key, option), cells = split_key(row.label), filled(row.cells)
        with mistakes.on(row.line):
            if key in (Key.PLAYERS, Key.NAMES) and not option and len(cells) >= 3:
                roster = Roster.of_cells(cells)
            elif cells and (key is Key.RULE or (key is Key.RULES and not option)):
                has_rules = True
                if option or plain(cells[0]) not in DEFAULT:
                    options.set(option or "preset", " ".join(cells))
                if not option:
                    rule_set(options.rules())  # an unknown preset is a mistake on this line
    mistakes.stop_if_any()
    return _Above(roster, options.rules() if has_rules else None)


def overridden(rules: HouseRules | None, overrides: HouseRules | None) -> HouseRules | None:
    if rules is None or overrides is None:
        return rules or overrides
    return convert(_merged(to_builtins(rules), to_builtins(overrides)), HouseRules)


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return {name: _merged(value, second[name]) for name, value in first.items()}
    return first if second is None else second


def _sheet(body: Body, layout: SheetLayout, rules: RuleSet) -> SheetRequest:
    """A sheet that can be scored. Figures that the arbiter computed are no claim, until they change."""
    seats, names = layout.roster.seats, layout.roster.names
    rows, mistakes = [], Mistakes()
    for written in body.rows:
        with mistakes.on(written.line):
            rows.append(sheet_row(written, layout, rules))
    mistakes.stop_if_any()
    try:
        scored = score_rows(seats, rows, rules)
    except Impossible as error:
        lines: Lines = {("rows", index): written.line for index, written in enumerate(body.rows)}
        raise on_their_lines(error, lines, names and [printable(name) for name in names]) from None
    for index, (written, right) in enumerate(zip(body.rows, scored, strict=True)):
        has_a_hand = rows[index].summary or rows[index].record
        if written.computed and has_a_hand and not right.faults:
            rows[index] = replace(rows[index], claimed_scores=None)
    totals = None
    if body.totals and (not body.totals.computed or check_totals(body.totals.amounts, rows, scored)):
        sums = sums_as_written(seats, rows, scored)
        written_totals = zip(body.totals.figures or (), sums, strict=True)
        totals = tuple(
            due if total is None else total for total, due in written_totals
        )  # a blank is no fault
        if max(map(abs, totals)) > LARGEST_AMOUNT:
            totals = body.totals.amounts
    return SheetRequest(seats=seats, names=names, rows=tuple(rows), claimed_totals=totals)
