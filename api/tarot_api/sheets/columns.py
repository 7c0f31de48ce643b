"""The role of each column, in a table with a row for each hand."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tarot_api.files.mistakes import mistake
from tarot_api.records.seats import Seats
from tarot_api.sheets.figures import rough_number
from tarot_api.sheets.table import SheetColumn, SheetTable, scoring_rows
from tarot_api.sheets.vocabulary import SITS_OUT, Role, entry_of, plain, says_nothing
from tarot_rules.core.bounds import MOST_SEATS
from tarot_rules.scoring.figures import WrongFigure, slips_of_the_pen

_NOT_OF_A_HAND = (Role.NUMBER, Role.NAME, Role.SCORE, Role.TOTAL, Role.REMARK, Role.PASSED_OVER)
_MOST_STRAYS = 3  # columns of other numbers, on each side of the players'
_MOST_SHARES = 4  # those of a taker who is alone at five


class Columns(NamedTuple):
    seats: Seats
    players: list[SheetColumn]  # by seat; none on a sheet of hands alone
    hand: dict[Role, SheetColumn]  # none on a sheet of figures alone

    @property
    def roles(self) -> dict[SheetColumn, Role]:
        return {column: role for role, column in self.hand.items()} | dict.fromkeys(self.players, Role.PLAYER)


def seats_of_sheet(written: Sequence[str]) -> Seats:
    if not 3 <= len(written) <= MOST_SEATS:
        raise mistake("sheet.players", count=len(written), most=MOST_SEATS)
    seats = Seats(len(written), written)
    for seat, name in enumerate(names := seats.names or ()):
        if name in names[:seat]:
            raise mistake("sheet.same_name", text=name)
    return seats


def columns_of(table: SheetTable, seats: Seats | None) -> Columns:
    """The columns of the players and of the hand. `seats` are the players, if they were given."""
    # A sheet that the arbiter wrote says what each row is, and has no column to spare.
    is_our_own = any(entry_of(cell) for column in table.having(Role.ENTRY) for cell in column.cells)
    hand = _hand_columns(table, is_our_own)
    free = [column for column in table.columns if column not in hand.values()]
    unknown = [column for column in table.having(None) if not _numbers_the_rows(column)]
    if not table.has_headings:
        players = list(filter(_holds_figures, unknown))
        if seats is None or seats.players != len(players):
            raise mistake("sheet.no_headings")
    elif seats is None:
        players = [c for c in table.having(None) if c.heading] if is_our_own else _players(unknown, free)
        if hand and len(players) < 3:
            raise mistake("sheet.no_players")
        seats = seats_of_sheet([column.heading for column in players])
    else:
        players = _named(seats, free, needed=not hand)
    for column in (column for column in unknown if column not in players):
        if any(column.numbers):
            table.warn("numbers_passed_over", text=column.title)
        elif hand and column.heading and not all(map(says_nothing, column.cells)):  # a bonus, perhaps
            table.warn("words_passed_over", text=column.heading)
    return Columns(seats, players, hand)


def _hand_columns(table: SheetTable, is_our_own: bool) -> dict[Role, SheetColumn]:
    for column in [] if table.having(Role.POINTS) else table.having(Role.SCORE):
        if not _repeats_a_figure(column, table):
            column.role = Role.POINTS
    if not table.having(Role.TAKER, Role.CONTRACT, Role.ENTRY):
        for column in table.having(Role.NUMBER, Role.PETIT_AU_BOUT):  # a player may be called N or Petit
            column.role = None if min(column.numbers, default=0) < 0 else column.role
    hand = {c.role: c for c in table.columns if c.role and c.role not in _NOT_OF_A_HAND}
    has_count = Role.CARDS in hand or hand.keys() >= {Role.POINTS, Role.OUDLERS}
    if is_our_own or (has_count and hand.keys() >= {Role.TAKER, Role.CONTRACT}):
        for first, *others in map(table.having, hand):
            if others:
                raise mistake("sheet.two_columns", first=first.heading, second=others[0].heading)
        return hand
    if Role.CONTRACT in hand or Role.OUDLERS in hand:
        if len([column for column in table.having(None) if column.heading]) < 3:  # nor are there players
            raise mistake("sheet.hand_columns")
        table.warn("hands_passed_over")
    elif any(any(column.numbers) for role, column in hand.items() if role is not Role.POINTS):
        table.warn("hands_passed_over")
    return {}


def _repeats_a_figure(score: SheetColumn, table: SheetTable) -> bool:
    """Whether a `Score` is what the hand is worth: a player's figure on every row, but for its sign."""
    rows = [list(map(abs, row)) for row in scoring_rows(table.columns) if row[score.place]]
    return len(rows) >= 2 and all(row.count(row[score.place]) > 1 for row in rows)


def _named(seats: Seats, free: Sequence[SheetColumn], needed: bool) -> list[SheetColumn]:
    """The column of each player given. Beside the hands, there may be none at all."""
    columns: dict[int, SheetColumn] = {}
    for column in free:
        seat = seats.find(column.heading)
        if seat is not None and columns.setdefault(seat, column) != column:
            raise mistake("sheet.same_name", text=column.heading)
    for seat in range(seats.players):
        if seat not in columns and (columns or needed):
            raise mistake("sheet.no_figures", text=seats.names[seat] if seats.names else seat)
    return [columns[seat] for seat in sorted(columns)]


def _numbers_the_rows(column: SheetColumn) -> bool:
    return bool(column.numbers) and column.numbers == list(range(1, len(column.numbers) + 1))


def _holds_figures(column: SheetColumn) -> bool:
    """Whether it has as many numbers as words. A column of zeros only checks that each row sums to zero."""
    texts = [cell for cell in column.cells if rough_number(cell) is None]
    words = [text for text in texts if plain(text) not in SITS_OUT and not entry_of(text)]
    return any(column.numbers) and len(column.numbers) >= len(words)


def _players(unknown: list[SheetColumn], free: list[SheetColumn]) -> list[SheetColumn]:
    """The columns of figures under a heading that is no word of ours, unless the sums prove otherwise."""
    of_figures = list(filter(_holds_figures, unknown))
    headed = [column for column in of_figures if column.heading]
    players = _misjudged(headed, free).symmetric_difference(headed)
    only_shares = all(abs(score) <= _MOST_SHARES for column in players for score in column.scores)
    if unheaded := [c.title for c in of_figures if not c.heading and (only_shares or c in players)]:
        raise mistake("sheet.no_heading", text=", ".join(unheaded))
    return [column for column in free if column in players]


def _misjudged(players: list[SheetColumn], free: list[SheetColumn]) -> frozenset[SheetColumn]:
    """The columns that keep the rows from summing to zero, such as `Minutes`, or a player called `N`.

    That is one column, or a few on either side of the players'. There is none if two answers are as good.
    """
    sums = [sum(row) for row in zip(*(column.scores for column in players), strict=True)]
    if not any(sums):
        return frozenset()

    def rows_mended(columns: frozenset[SheetColumn]) -> int:
        shifts = [[-score for score in c.scores] if c in players else c.scores for c in columns]
        after = {
            row: sums[row] + sum(shift) for row, shift in enumerate(zip(*shifts, strict=True)) if any(shift)
        }
        mended = [row for row, total in after.items() if total == 0]
        spoils_a_row = any(sums[row] == 0 for row in after)
        by_chance = len(mended) == 1 and any(
            _is_a_share(c, mended[0], players) for c in columns if c in players
        )
        is_proved = 2 * len(mended) > len(after) and not spoils_a_row and not by_chance
        return len(mended) if is_proved and len(columns.symmetric_difference(players)) >= 3 else 0

    sides = product(range(_MOST_STRAYS + 1), repeat=2)
    suspects = [[column] for column in free] + [
        players[:left] + players[::-1][:right] for left, right in sides
    ]
    counts = {columns: rows_mended(columns) for columns in map(frozenset, suspects)}
    best, second = sorted(counts, key=counts.__getitem__, reverse=True)[:2]
    return best if counts[best] > counts[second] else frozenset()


def _is_a_share(column: SheetColumn, row: int, players: list[SheetColumn]) -> bool:
    """Whether its figure on that row is one to four times another's, but perhaps for its sign."""
    others = [other.scores[row] for other in players if other is not column and other.scores[row]]
    return any(abs(column.scores[row] / other) in range(1, _MOST_SHARES + 1) for other in others)


def check_balance(columns: Columns, is_stated: bool) -> None:
    """Refuse a table of other things than scores, in which every row would look wrong."""
    rows = [] if columns.hand else scoring_rows(columns.players)
    if len(rows) >= 2 and min(map(min, rows)) >= 0:
        raise mistake("sheet.no_losses")
    sums = set(map(sum, rows))  # running totals carry one slip down all their rows
    if len(sums) >= 2 and 0 not in sums and not all(map(is_nearly_balanced, rows)) and not is_stated:
        raise mistake("sheet.never_zero")


def is_nearly_balanced(figures: Sequence[float]) -> bool:
    """Whether they sum to zero, but for an amount that is small or that one slip of the pen explains."""
    excess = round(sum(figures))
    wrong = (WrongFigure(seat, round(figure), round(figure) - excess) for seat, figure in enumerate(figures))
    return 4 * abs(excess) <= sum(map(abs, figures)) or any(slips_of_the_pen([each]) for each in wrong)
