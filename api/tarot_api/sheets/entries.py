"""The rows of a table as the rows of a sheet."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tarot_api.common.decoding import Reader
from tarot_api.files.mistakes import Mistakes, mistake, unreadable
from tarot_api.records.seats import Seats, printable
from tarot_api.sheets.columns import Columns
from tarot_api.sheets.figures import figure_in, number_in
from tarot_api.sheets.hands import HandCells, listed_in
from tarot_api.sheets.table import Line, SheetTable
from tarot_api.sheets.vocabulary import Entry, Role, entry_of, names_a_series, plain, says_nothing
from tarot_rules.core.bounds import LARGEST_AMOUNT
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES
from tarot_rules.record.record import Record
from tarot_rules.scoring.figures import is_one_slip_from_a_hand, is_shaped_like_a_hand, mended
from tarot_rules.scoring.sheet import SheetRow

_RECORD = Reader(Record)
_PENALTY = ("penal", "amende")
_VOID = re.compile(
    r"\b(?:annulee?|compte pas|non comptee?|cancell?ed|void)\b|^(?:maldonne|fausse donne|misdeal)$"
)
_OF_A_HAND = (Role.CONTRACT, Role.TAKER, Role.POINTS, Role.CARDS, Role.RECORD)


class Written(Struct, frozen=True):
    """A row of the table, once its kind is known."""

    line: int
    label: str  # its first cell
    entry: Entry
    hand: dict[Role, str]
    figures: Sequence[int | None] = ()  # by seat, with None for a blank; empty if all are blank
    subtotals: Sequence[int | None] = ()  # those that follow it
    is_stated: bool = False  # the caller gave its kind

    @property
    def amounts(self) -> tuple[int, ...]:
        return tuple(figure or 0 for figure in self.figures)

    @property
    def is_numbered(self) -> bool:
        return names_a_series(self.label) and (number_in(self.label),) != self.amounts[:1]

    @property
    def has_a_hand(self) -> bool:
        return any(_says_something(self.hand.get(role, "")) for role in _OF_A_HAND)

    @property
    def is_computed(self) -> bool:
        return entry_of(self.hand.get(Role.ENTRY, "")) is Entry.COMPUTED


def _says_something(cell: str) -> bool:
    return not says_nothing(cell) and not entry_of(cell)


def _is_worded(cell: str) -> bool:
    """Whether it says more than a blank form, whose rows are numbered and perhaps filled with zeros."""
    return number_in(cell) is None and _says_something(cell) and not names_a_series(cell)


def written_rows(table: SheetTable, columns: Columns, rules: RuleSet) -> list[Written]:
    """The rows that add something to the sheet, totals included."""
    read = columns.roles
    first = min(column.place for column in read)
    unread = [column for column in table.columns if column not in read]
    may_label = {column.place for column in unread if column.place < first and column.role is not Role.REMARK}
    remarks = {column.place for column in unread}
    # A column before those that are read may label a row, unless the row has its number, as a hand does.
    kinds = [
        row.entry or _kind(row, columns, remarks - (set() if row.label.isdigit() else may_label))
        for row in table.rows
    ]
    last_totals = max((index for index, kind in enumerate(kinds) if kind is Entry.TOTAL), default=0)
    rows, mistakes, in_a_ranking = [], Mistakes(), False
    for index, (row, kind) in enumerate(zip(table.rows, kinds, strict=True)):
        hand = {role: column.cells[index] for role, column in columns.hand.items()}
        written = Written(row.number, row.cells[0], kind, hand, is_stated=row.entry is not None)
        cells = [column.cells[index] for column in columns.players]
        is_a_footnote = 0 < last_totals < index and kind is Entry.WRITTEN and _is_worded(row.label)
        is_a_footnote |= in_a_ranking and any(
            columns.seats.find(cell) is not None for cell in row.cells if cell[:1].isalpha()
        )
        if kind is Entry.RANK:
            in_a_ranking = not row.numbers  # a caption, over a row for each player
            if _look_like_a_hand(cells, rules):
                table.warn("row_passed_over", row.number)
        elif is_a_footnote and not written.has_a_hand and not _look_like_a_hand(cells, rules):
            table.warn("under_the_totals", row.number)
        else:
            with mistakes.on(row.number):
                written = _with_figures(written, cells)
                void = [row.cells[at] for at in sorted(remarks) if _VOID.search(plain(row.cells[at]))]
                if void and kind is Entry.WRITTEN and any(written.amounts):
                    raise mistake("sheet.void", text=void[0])
            if written.figures or kind is Entry.PASSED or (kind is Entry.WRITTEN and written.has_a_hand):
                rows.append(written)
            elif kind is Entry.WRITTEN and any(map(_is_worded, row.cells)):
                table.warn("row_passed_over", row.number)
    mistakes.stop_if_any()
    return rows


def _with_figures(row: Written, cells: Sequence[str]) -> Written:
    figures = [None if row.entry is Entry.PASSED and entry_of(cell) else figure_in(cell) for cell in cells]
    if row.entry is Entry.PASSED and any(figures):  # one player passed, or running totals were carried down
        row = replace(row, entry=Entry.WRITTEN)
    return replace(row, figures=figures) if figures.count(None) < len(figures) else row


def _look_like_a_hand(cells: Sequence[str], rules: RuleSet) -> bool:
    """With one slip at most."""
    return is_shaped_like_a_hand(mended([round(number_in(cell) or 0) for cell in cells], rules), rules)


def _kind(row: Line, columns: Columns, remarks: set[int]) -> Entry:
    """What a row says that it is. A remark counts only on a row that has too few figures for a hand."""
    if Role.CONTRACT in columns.hand and _says_something(row.cells[columns.hand[Role.CONTRACT].place]):
        return Entry.WRITTEN
    words = {place: entry_of(cell) for place, cell in enumerate(row.cells) if cell[:1].isalpha()}
    said = {entry for place, entry in words.items() if place not in remarks}
    if len([column for column in columns.players if number_in(row.cells[column.place])]) < min(TABLES):
        said |= set(words.values()) - {Entry.RANK, Entry.TOTAL}
    kinds = (Entry.RANK, Entry.TOTAL, Entry.ADJUSTMENT, Entry.PASSED)
    return next((kind for kind in kinds if kind in said), Entry.WRITTEN)


def sheet_row(row: Written, seats: Seats, rules: RuleSet) -> SheetRow:
    amounts = row.amounts
    if max(map(abs, amounts), default=0) > LARGEST_AMOUNT:  # a difference of running totals
        raise mistake("sheet.too_large", text=max(amounts, key=abs), most=LARGEST_AMOUNT)
    read = SheetRow(subtotals=tuple(row.subtotals) or None)
    if row.entry is Entry.ADJUSTMENT:
        if min(amounts) >= 0 < max(amounts) and plain(row.label).startswith(_PENALTY) and not row.is_stated:
            raise mistake("sheet.unsigned_penalty", text=row.label)
        return replace(read, adjustment=amounts)
    meant = mended(amounts, rules)  # so that one slip changes neither the table nor the partner
    out = _sitting_out(row, meant, seats)
    if row.entry is Entry.PASSED:
        return replace(read, passed=True, sitting_out=out or None)
    read = replace(read, sitting_out=out or None, claimed_scores=amounts or None)
    if record := row.hand.get(Role.RECORD):
        return replace(read, record=_RECORD.from_json(record.encode(errors="replace")))
    if not row.has_a_hand:
        return read
    playing = sorted(set(range(seats.players)).difference(out))
    return replace(read, summary=HandCells(row.hand, seats, playing, rules).summary(meant))


def _sitting_out(row: Written, meant: Sequence[int], seats: Seats) -> tuple[int, ...]:
    """Those who are named as such, or else left blank. Beside a hand, a 0 may stand for a blank."""
    if named := row.hand.get(Role.SITTING_OUT):
        return tuple(map(seats.of, listed_in(named)))
    blank = tuple(seat for seat, figure in enumerate(row.figures) if figure is None)
    without_points = tuple(seat for seat, figure in enumerate(row.figures) if not figure)
    too_many_play = len(meant) - len(blank) > max(TABLES)
    others_make_a_hand = len(meant) - len(without_points) in TABLES and not sum(meant)
    is_proved = others_make_a_hand and not any(meant[seat] for seat in without_points)
    return without_points if row.has_a_hand and (too_many_play or is_proved) else blank


def without_asides(rows: list[Written], table: SheetTable, rules: RuleSet) -> list[Written]:
    """A row of stakes, ranks or winnings is passed over under the totals, and is a question elsewhere."""
    last_numbered = max((row.line for row in rows if row.is_numbered), default=rows[-1].line if rows else 0)
    kept, totals = list[Written](), [row for row in rows if row.entry is Entry.TOTAL]
    for row in rows:
        is_a_footer = row.line > last_numbered and _is_worded(row.label)
        may_be_a_slip = is_one_slip_from_a_hand(row.amounts, rules)
        all_gain = min(row.amounts, default=0) >= 0 and len(row.amounts) - row.amounts.count(0) >= 3
        is_aside = is_a_footer or (
            all_gain and not row.is_numbered and (_is_worded(row.label) or not may_be_a_slip)
        )
        is_a_hand = row.has_a_hand or is_shaped_like_a_hand(row.amounts, rules)
        is_under_totals = bool(kept) and kept[-1].entry is Entry.TOTAL
        # No later totals show whether it counts, and it has not both the label and the figures of a hand.
        is_stray = is_under_totals and kept[-1] is totals[-1] and not row.has_a_hand and any(row.amounts)
        is_stray &= is_a_footer or (row is rows[-1] and not (is_a_hand or may_be_a_slip or row.is_numbered))
        if row.entry is not Entry.WRITTEN or not (is_stray or (is_aside and not is_a_hand)):
            kept.append(row)
        elif is_under_totals and is_aside and not is_a_hand and (all_gain or not may_be_a_slip):
            table.warn("under_the_totals", row.line)
        else:
            raise unreadable(row.line, mistake("sheet.aside"))
    return kept


def check_blanks(rows: Sequence[Written], table: SheetTable, rules: RuleSet) -> None:
    """A blank is somebody who sat out only if the other figures make a hand. Beside a hand, so is a 0."""
    watched = [c for c in table.having(Role.PLAYER, None) if c.role or (c.heading and not any(c.cells))]
    cells_on, mistakes = {line.number: line.cells for line in table.rows}, Mistakes()
    for row in rows:
        figures, missing = [figure for figure in row.amounts if figure], -sum(row.amounts)
        if not missing or row.entry is not Entry.WRITTEN or row.hand.get(Role.SITTING_OUT):
            continue
        blanks = ("", "0") if row.has_a_hand else ("",)
        absent = [column.key for column in watched if cells_on[row.line][column.place] in blanks]
        lacks_one = len(figures) < min(TABLES) or is_shaped_like_a_hand([*figures, missing], rules)
        has_room = row.has_a_hand and len(figures) < max(TABLES)
        is_no_hand = has_room and not is_one_slip_from_a_hand(figures, rules)
        with mistakes.on(row.line):
            if absent and (lacks_one or is_no_hand):
                raise mistake("sheet.blank", text=absent[0], choices=list(map(printable, absent[:5])))
    mistakes.stop_if_any()
