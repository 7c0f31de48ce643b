"""The rows of a table as the rows of a sheet, and its totals."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tarot_api.notation.mistakes import Doubt, Mistakes, mistake
from tarot_api.notation.sheets.columns import SheetLayout, entries_of
from tarot_api.notation.sheets.figures import figure_in, number_in
from tarot_api.notation.sheets.hands import Figures, HandCells, listed_in
from tarot_api.notation.sheets.table import Line, SheetTable
from tarot_api.notation.sheets.vocabulary import Entry, Role, entry_of, names_a_series, says_nothing
from tarot_api.wire.decoding import Reader
from tarot_rules.book.score import sum_rows
from tarot_rules.core.bounds import LARGEST_AMOUNT
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES
from tarot_rules.record.record import Record
from tarot_rules.scoring.figures import is_shaped_like_a_hand
from tarot_rules.scoring.sheet import SheetRow

_RECORD = Reader(Record)
_OF_A_HAND = (Role.CONTRACT, Role.TAKER, Role.POINTS, Role.CARDS, Role.RECORD)


class Written(Struct, frozen=True):
    """A row of the table, once its kind and its figures are read. `figures` is None if it has none."""

    line: int
    label: str  # its first cell
    entry: Entry
    figures: Figures | None
    cells: dict[Role, str]
    computed: bool = False

    @property
    def amounts(self) -> tuple[int, ...]:
        return tuple(figure or 0 for figure in self.figures or ())


class Body(NamedTuple):
    rows: list[Written]
    totals: Written | None


def body_of(table: SheetTable, layout: SheetLayout, rules: RuleSet, doubts: list[Doubt]) -> Body:
    rows, mistakes = [], Mistakes()
    footnotes = _footnotes(table, layout, rules)
    for row in table.rows:
        with mistakes.on(row.number):
            if row in footnotes:
                doubts.append(Doubt(row.number, "under_the_totals", {}))
            elif written := _written(row, layout):
                rows.append(written)
            elif any(map(_is_a_remark, row.cells)) and not entries_of(row):
                doubts.append(Doubt(row.number, "row_passed_over", {}))
    mistakes.stop_if_any()
    if Role.ENTRY not in layout.hand:
        rows = _from_running_totals(rows, rules, doubts) or _with_sums_marked(rows, rules, doubts)
    return _with_totals_apart(rows, doubts)


def _footnotes(table: SheetTable, layout: SheetLayout, rules: RuleSet) -> list[Line]:
    """The rows such as `Place` or `Winnings` that end a sheet, under its totals."""
    found: list[Line] = []
    for row in reversed(table.rows[1:]):
        entries = entries_of(row)
        if Entry.TOTAL in entries:
            return found
        if Entry.UNUSED in entries:
            continue
        figures = [round(number_in(row.cells[column]) or 0) for column in layout.figures]
        cells = {kind: row.cells[column] for kind, column in layout.hand.items()}
        if (
            entries
            or not _is_a_remark(row.label)
            or _has_a_hand(cells)
            or is_shaped_like_a_hand(figures, rules)
        ):
            break
        found.append(row)
    return []


def _is_a_remark(cell: str) -> bool:
    """A blank form has its rows numbered, and perhaps filled with zeros."""
    return number_in(cell) is None and not says_nothing(cell) and not names_a_series(cell)


def _has_a_hand(cells: dict[Role, str]) -> bool:
    return not all(says_nothing(cells.get(column, "")) or entry_of(cells[column]) for column in _OF_A_HAND)


def _kind(entries: set[Entry], cells: dict[Role, str]) -> Entry:
    """A row that has a contract is a hand, whatever its remarks say."""
    contract = cells.get(Role.CONTRACT, "")
    if says_nothing(contract) or entry_of(contract):
        for entry in (Entry.UNUSED, Entry.TOTAL):
            if entry in entries:
                return entry
    if not _has_a_hand(cells):
        for entry in (Entry.ADJUSTMENT, Entry.PASSED):
            if entry in entries:
                return entry
    return Entry.WRITTEN


def _written(row: Line, layout: SheetLayout) -> Written | None:
    """None for a row that adds nothing to the sheet."""
    entries = entries_of(row)
    cells = {kind: row.cells[column] for kind, column in layout.hand.items()}
    entry = _kind(entries, cells)
    if entry is Entry.UNUSED:
        return None
    written = [row.cells[column] for column in layout.figures]
    figures = [None if entries and entry_of(cell) is Entry.PASSED else figure_in(cell) for cell in written]
    if entry is Entry.PASSED and any(figures):  # one player passed, or the running totals were carried down
        entry = Entry.WRITTEN
    has_figures = figures.count(None) < len(figures)
    is_a_deal = entry is Entry.PASSED or (entry is Entry.WRITTEN and _has_a_hand(cells))
    if not has_figures and not is_a_deal:
        return None
    return Written(
        line=row.number,
        label=row.cells[0],
        entry=entry,
        figures=figures if has_figures else None,
        cells=cells,
        computed=Entry.COMPUTED in entries,
    )


def _with_totals_apart(rows: list[Written], doubts: list[Doubt]) -> Body:
    """The totals are under the last row, or above the first. Any between them are subtotals."""
    totals = next((row for row in rows[-1:] + rows[:1] if row.entry is Entry.TOTAL), None)
    subtotals = [row for row in rows if row.entry is Entry.TOTAL and row is not totals]
    if subtotals:
        doubts.append(Doubt(subtotals[0].line, "subtotals_passed_over", {}))
    return Body([row for row in rows if row.entry is not Entry.TOTAL], totals)


def _with_sums_marked(rows: list[Written], rules: RuleSet, doubts: list[Doubt]) -> list[Written]:
    """Totals without a label sum to zero like any row, and would double every score."""
    marked: list[Written] = []
    above: list[Written] = []
    sums: tuple[int, ...] = ()
    for row in rows:
        if len(above) >= 2 and _gives_the_sums(row, sums, above[-1], rules):
            doubts.append(Doubt(row.line, "read_as_totals", {}))
            marked.append(replace(row, entry=Entry.TOTAL))
            continue
        marked.append(row)
        if row.figures and row.entry is not Entry.TOTAL:
            sums = sum_rows(sums, row.amounts) if above else row.amounts
            above.append(row)
    return marked


def _gives_the_sums(row: Written, sums: Sequence[int], previous: Written, rules: RuleSet) -> bool:
    """Totals may hold a wrong figure, so most will do where nothing suggests that the row was played."""
    if row.entry is not Entry.WRITTEN or not any(row.amounts) or _has_a_hand(row.cells):
        return False
    agreeing = [figure == due for figure, due in zip(row.amounts, sums, strict=True) if figure or due]
    if is_shaped_like_a_hand(row.amounts, rules):
        lacks_its_number = names_a_series(previous.label) and not any(map(str.isdigit, row.label))
        return all(agreeing) and lacks_its_number
    is_numbered = names_a_series(row.label) and row.label != str(row.amounts[0])
    return all(agreeing) if is_numbered else 2 * agreeing.count(True) > len(agreeing)


def _from_running_totals(rows: list[Written], rules: RuleSet, doubts: list[Doubt]) -> list[Written] | None:
    """The differences between the rows, if they have the shape of hands and the rows themselves do not."""
    later = _later_rows(rows)
    shaped_rows = 0 if _totals_repeat_the_last_row(rows) else _count_hands(later, rules)
    if shaped_rows == len(later):
        return None
    differences = _differences(rows, rules)
    steps = _later_rows(differences)
    shaped_steps = _count_hands(steps, rules)
    if shaped_steps <= shaped_rows or 2 * shaped_steps < len(steps):
        return None
    doubts.append(Doubt(later[0].line, "running_totals", {}))
    return differences


def _totals_repeat_the_last_row(rows: Sequence[Written]) -> bool:
    """When one player takes every hand, running totals look like hands, and only this tells them apart."""
    scoring = [row.amounts for row in rows if row.entry is not Entry.TOTAL and any(row.amounts)]
    if not scoring or rows[-1].entry is not Entry.TOTAL:
        return False
    return rows[-1].amounts == scoring[-1] != sum_rows(*scoring)


def _later_rows(rows: Sequence[Written]) -> list[Written]:
    """Those that score something, but the first, which is a hand on either reading."""
    return [row for row in rows if row.entry is Entry.WRITTEN and any(row.amounts)][1:]


def _count_hands(rows: Sequence[Written], rules: RuleSet) -> int:
    return len([row for row in rows if is_shaped_like_a_hand(row.amounts, rules)])


def _differences(rows: Sequence[Written], rules: RuleSet) -> list[Written]:
    """A blank keeps the total above it. So does a row of zeros, unless a hand leads there."""
    before: dict[int, int] = {}
    differences = []
    for row in rows:
        if row.figures is None or row.entry in (Entry.PASSED, Entry.TOTAL):
            differences.append(row)
            continue
        now = {seat: total for seat, total in enumerate(row.figures) if total is not None}
        steps = [now[seat] - before.get(seat, 0) if seat in now else None for seat in range(len(row.figures))]
        difference = replace(row, figures=steps)
        if any(row.amounts) or is_shaped_like_a_hand(difference.amounts, rules):
            differences.append(difference)
            before |= now
        else:
            differences.append(row)
    return differences


def sheet_row(row: Written, layout: SheetLayout, rules: RuleSet) -> SheetRow:
    if max(map(abs, row.amounts), default=0) > LARGEST_AMOUNT:  # a difference of running totals
        raise mistake("sheet.too_large", text=max(row.amounts, key=abs), most=LARGEST_AMOUNT)
    if row.entry is Entry.ADJUSTMENT:
        return SheetRow(adjustment=row.amounts)
    out = _sitting_out(row, layout)
    if row.entry is Entry.PASSED:
        return SheetRow(passed=True, sitting_out=out or None)
    read = SheetRow(sitting_out=out or None, claimed_scores=row.amounts or None)
    if record := row.cells.get(Role.RECORD):
        return replace(read, record=_RECORD.from_json(record.encode(errors="replace")))
    if not _has_a_hand(row.cells):
        return read
    playing = sorted(set(range(layout.roster.seats)).difference(out))
    return replace(read, summary=HandCells(row.cells, layout.roster, playing, rules).summary(row.figures))


def _sitting_out(row: Written, layout: SheetLayout) -> tuple[int, ...]:
    """Those who are named as such, or else left blank. Beside a hand, a 0 may stand for a blank."""
    if named := row.cells.get(Role.SITTING_OUT):
        return tuple(map(layout.roster.seat_of, listed_in(named)))
    figures = row.figures or ()
    blank = tuple(seat for seat, figure in enumerate(figures) if figure is None)
    without_points = tuple(seat for seat, figure in enumerate(figures) if not figure)
    too_many_play = len(figures) - len(blank) > max(TABLES)
    others_make_a_hand = len(figures) - len(without_points) in TABLES and not sum(row.amounts)
    return without_points if _has_a_hand(row.cells) and (too_many_play or others_make_a_hand) else blank
