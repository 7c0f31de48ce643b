"""What each column of a table gives. A column is a player's only if something shows that it is."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tarot_api.notation.mistakes import Doubt, mistake
from tarot_api.notation.rows import filled
from tarot_api.notation.sheets.figures import number_in
from tarot_api.notation.sheets.roster import Roster
from tarot_api.notation.sheets.table import Line, SheetTable
from tarot_api.notation.sheets.vocabulary import (
    SITS_OUT,
    Entry,
    Role,
    column_of,
    entry_of,
    labels_a_total,
    plain,
    says_nothing,
)

_PASSED_OVER = (Role.NUMBER, Role.NAME, Role.TOTAL, Role.UNUSED)
_MOST_STRAY_COLUMNS = 3  # on each side of the players'


class SheetLayout(NamedTuple):
    roster: Roster
    figures: list[int]  # each seat's column; none on a sheet of hands alone
    hand: dict[Role, int]  # the columns that describe the hand; none on a sheet of figures alone


def entries_of(row: Line) -> set[Entry]:
    """What the words in a row say that it is."""
    entries = {entry for cell in row.cells if cell[:1].isalpha() and (entry := entry_of(cell))}
    return entries | {Entry.TOTAL} if labels_a_total(row.label) else entries


def layout_of(table: SheetTable, roster: Roster | None, doubts: list[Doubt]) -> SheetLayout:
    """`roster` has the players, if they were given."""
    headings = table.heading.cells
    hand = _hand_columns(table, doubts)
    free = [column for column in range(len(headings)) if column not in hand.values()]
    if not any(headings):
        return _without_heading(table, roster)
    unknown = [column for column in free if headings[column] and column_of(headings[column]) is None]
    candidates = [column for column in free if not _numbers_the_rows(table, column)]
    numeric = [column for column in unknown if column in candidates and _is_mostly_figures(table, column)]
    if roster is not None:
        figures = _named(roster, headings, free, needed=not hand)
    else:
        figures = unknown if _is_our_own(table, hand) else _summing_to_zero(table, numeric, candidates)
        if hand and len(figures) < 3:
            raise mistake("sheet.no_players")
        if not all(headings[column] for column in figures):
            raise mistake("sheet.no_heading")
        roster = Roster.of_cells([headings[column] for column in figures])
    for column in sorted(set(unknown).intersection(candidates).difference(figures)):
        if column in numeric:
            doubts.append(Doubt(table.heading.number, "numbers_passed_over", {"text": headings[column]}))
        elif hand and not all(says_nothing(row.cells[column]) for row in table.rows):  # a bonus, perhaps
            doubts.append(Doubt(table.heading.number, "words_passed_over", {"text": headings[column]}))
    return SheetLayout(roster, figures, hand)


def _hand_columns(table: SheetTable, doubts: list[Doubt]) -> dict[Role, int]:
    headings = table.heading.cells
    kinds = [column_of(heading) for heading in headings]
    if Role.POINTS not in kinds:
        kinds = [
            Role.POINTS if kind is Role.SCORE and not _repeats_a_figure(table, column) else kind
            for column, kind in enumerate(kinds)
        ]
    hand = {kind: column for column, kind in enumerate(kinds) if kind and kind not in _PASSED_OVER}
    has_sides = Role.TAKER in hand and Role.CONTRACT in hand
    has_count = Role.CARDS in hand or (Role.POINTS in hand and Role.OUDLERS in hand)
    if not (has_sides and has_count) and not _is_our_own(table, hand):
        if Role.CONTRACT in hand or Role.OUDLERS in hand:
            unknown = [heading for heading in filled(headings) if column_of(heading) is None]
            if len(unknown) < 3:  # so there are no players' columns to fall back on
                raise mistake("sheet.hand_columns")
            doubts.append(Doubt(table.heading.number, "hands_passed_over", {}))
        return {}
    for kind, column in hand.items():
        if kinds.count(kind) > 1:
            raise mistake("sheet.two_columns", first=headings[kinds.index(kind)], second=headings[column])
    return hand


def _repeats_a_figure(table: SheetTable, column: int) -> bool:
    """`Score` may be what the hand is worth. It is then a player's figure on every row, but for its sign."""
    rows = [[abs(number_in(cell) or 0) for cell in row.cells] for row in table.rows]
    repeated = [row.count(row[column]) > 1 for row in rows if row[column]]
    return len(repeated) >= 2 and all(repeated)


def _is_our_own(table: SheetTable, hand: dict[Role, int]) -> bool:
    """A sheet that the arbiter wrote says what each row is, and has no column to spare."""
    return Role.ENTRY in hand and any(entry_of(row.cells[hand[Role.ENTRY]]) for row in table.rows)


def _without_heading(table: SheetTable, roster: Roster | None) -> SheetLayout:
    columns = [column for column in range(len(table.heading.cells)) if _is_mostly_figures(table, column)]
    if roster is None or roster.seats != len(columns):
        raise mistake("sheet.no_heading")
    return SheetLayout(roster, columns, {})


def _named(roster: Roster, headings: Sequence[str], free: Sequence[int], needed: bool) -> list[int]:
    """The column of each player given. Beside the hands, there may be none at all."""
    columns: dict[int, int] = {}
    for column in free:
        seat = roster.find(headings[column])
        if seat is not None and columns.setdefault(seat, column) != column:
            raise mistake("sheet.same_name", text=headings[column])
    for seat, name in enumerate(roster.names or ()):
        if seat not in columns and (columns or needed):
            raise mistake("sheet.no_figures", text=name)
    return [columns[seat] for seat in sorted(columns)]


def _numbers_the_rows(table: SheetTable, column: int) -> bool:
    """1, 2, 3 and so on, whatever its heading."""
    numbers = (number for row in table.rows if (number := number_in(row.cells[column])) is not None)
    in_place = [number == place for place, number in enumerate(numbers, 1)]
    return bool(in_place) and all(in_place)


def _is_mostly_figures(table: SheetTable, column: int) -> bool:
    """A column of zeros is no player's: it is the check that each row sums to zero."""
    cells = filled(row.cells[column] for row in table.rows)
    texts = [cell for cell in cells if number_in(cell) is None]
    stray = [text for text in texts if plain(text) not in SITS_OUT and not entry_of(text)]
    return len(cells) - len(texts) >= len(stray) and any(map(number_in, cells))


class _Change(NamedTuple):
    added: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


def _summing_to_zero(table: SheetTable, likely: list[int], free: Sequence[int]) -> list[int]:
    """The likely columns, unless there is one best change to them, after which more rows sum to zero."""
    numbers = [[number_in(cell) or 0 for cell in row.cells] for row in table.rows if not entries_of(row)]
    numbers = [row for row in numbers if any(row[column] for column in likely)]
    sums = [sum(row[column] for column in likely) for row in numbers]
    if not any(sums):
        return likely

    def rows_mended(change: _Change) -> int:
        """None is, if the change spoils a row that was right."""
        mended = []
        for row, total in zip(numbers, sums, strict=True):
            shift = sum(row[each] for each in change.added) - sum(row[each] for each in change.dropped)
            if shift and not total:
                return 0
            if total and not total + shift:
                mended.append(row)
        if len(mended) == 1 and any(_is_a_share(mended[0], column, likely) for column in change.dropped):
            return 0  # one wrong row may sum to zero by chance, without a true player
        return len(mended)

    spare = [column for column in free if column not in likely]  # a player may be called `N`, or `Petit`
    counts = {change: rows_mended(change) for change in _changes(likely, spare)}
    most = max(counts.values(), default=0)
    best = [change for change, count in counts.items() if count == most]
    if len(best) != 1 or not most or 2 * (most + sums.count(0)) <= len(sums):
        return likely
    return sorted({*likely, *best[0].added} - {*best[0].dropped})


def _is_a_share(row: Sequence[float], column: int, players: Sequence[int]) -> bool:
    """A player's figure is one to four times another's, but perhaps for its sign."""
    others = [row[other] for other in players if other != column and row[other]]
    return any(abs(row[column] / other) in (1, 2, 3, 4) for other in others)


def _changes(likely: list[int], spare: Sequence[int]) -> set[_Change]:
    """One column more; or one less, or a few less at either end, as long as three players are left."""
    dropped: set[tuple[int, ...]] = {(column,) for column in likely}
    for left, right in product(range(_MOST_STRAY_COLUMNS + 1), repeat=2):
        dropped.add((*likely[:left], *likely[len(likely) - right :]))
    fewer = {_Change(dropped=columns) for columns in dropped if len(likely) - len(columns) >= 3}
    return fewer | {_Change(added=(column,)) for column in spare}
