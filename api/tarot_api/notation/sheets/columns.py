"""The role of each column, in a table with a row for each hand."""

from collections.abc import Sequence
from typing import NamedTuple

from tarot_api.notation.mistakes import Doubt, mistake
from tarot_api.notation.rows import filled
from tarot_api.notation.seats import Seats
from tarot_api.notation.sheets.figures import number_in
from tarot_api.notation.sheets.table import SheetTable
from tarot_api.notation.sheets.vocabulary import SITS_OUT, Role, entry_of, plain, role_of, says_nothing
from tarot_rules.core.bounds import MOST_SEATS

_NOT_OF_A_HAND = (Role.NUMBER, Role.NAME, Role.SCORE, Role.TOTAL, Role.REMARK, Role.PASSED_OVER)
_MOST_SHARES = 4  # those of a taker who is alone at five


class Columns(NamedTuple):
    seats: Seats
    figures: list[int]  # each seat's column; none on a sheet of hands alone
    hand: dict[Role, int]  # the columns that describe the hand; none on a sheet of figures alone

    def roles(self, width: int) -> list[Role]:
        roles = {column: role for role, column in self.hand.items()} | dict.fromkeys(
            self.figures, Role.PLAYER
        )
        return [roles.get(column, Role.PASSED_OVER) for column in range(width)]


def seats_of_sheet(written: Sequence[str]) -> Seats:
    if not 3 <= len(written) <= MOST_SEATS:
        raise mistake("sheet.players", count=len(written), most=MOST_SEATS)
    seats = Seats(len(written), written)
    for seat, name in enumerate(names := seats.names or ()):
        if name in names[:seat]:
            raise mistake("sheet.same_name", text=name)
    return seats


def rows_of_numbers(table: SheetTable, columns: Sequence[int]) -> list[list[float]]:
    """The rows that score something in those columns, but for totals and penalties. A word counts as 0."""
    rows = [[number_in(cell) or 0 for cell in row.cells] for row in table.rows if not entry_of(row.label)]
    return [row for row in rows if any(row[column] for column in columns)]


def columns_of(table: SheetTable, seats: Seats | None, doubts: list[Doubt]) -> Columns:
    """The columns of the players and of the hand. `seats` are the players, if they were given."""
    hand = _hand_columns(table, doubts)
    free = [column for column in range(len(table.headings)) if column not in hand.values()]
    unknown = [c for c in free if role_of(table.headings[c]) is None and not _numbers_the_rows(table, c)]
    if not any(table.headings):
        figures = [column for column in unknown if _holds_figures(table, column)]
        if seats is None or seats.players != len(figures):
            raise mistake("sheet.no_headings")
    elif seats is None:
        figures = _players(table, hand, unknown, free)
        seats = seats_of_sheet([table.headings[column] for column in figures])
    else:
        figures = _named(seats, table.headings, free, needed=not hand)
    for column in sorted(set(unknown) - set(figures)):
        if any(table.numbers_in(column)):
            doubts.append(Doubt(table.line, "numbers_passed_over", {"text": table.title(column)}))
        elif hand and table.headings[column] and not all(says_nothing(r.cells[column]) for r in table.rows):
            doubts.append(Doubt(table.line, "words_passed_over", {"text": table.headings[column]}))
    return Columns(seats, figures, hand)


def _hand_columns(table: SheetTable, doubts: list[Doubt]) -> dict[Role, int]:
    roles = [role_of(heading) for heading in table.headings]
    if Role.POINTS not in roles:
        roles = [
            Role.POINTS if role is Role.SCORE and not _repeats_a_figure(table, column) else role
            for column, role in enumerate(roles)
        ]
    hand = {role: column for column, role in enumerate(roles) if role and role not in _NOT_OF_A_HAND}
    has_sides = Role.TAKER in hand and Role.CONTRACT in hand
    has_count = Role.CARDS in hand or (Role.POINTS in hand and Role.OUDLERS in hand)
    if not (has_sides and has_count) and not _is_our_own(table, hand):
        if Role.CONTRACT in hand or Role.OUDLERS in hand:
            if [role_of(heading) for heading in filled(table.headings)].count(None) < 3:  # nor any players
                raise mistake("sheet.hand_columns")
            doubts.append(Doubt(table.line, "hands_passed_over", {}))
        return {}
    for role, column in hand.items():
        if (first := roles.index(role)) != column:
            raise mistake("sheet.two_columns", first=table.headings[first], second=table.headings[column])
    return hand


def _repeats_a_figure(table: SheetTable, column: int) -> bool:
    """Whether a `Score` is what the hand is worth: a player's figure on every row, but for its sign."""
    rows = [[abs(number) for number in row] for row in rows_of_numbers(table, [column])]
    return len(rows) >= 2 and all(row.count(row[column]) > 1 for row in rows)


def _is_our_own(table: SheetTable, hand: dict[Role, int]) -> bool:
    """Whether the arbiter wrote the sheet. It then says what each row is, and has no column to spare."""
    return Role.ENTRY in hand and any(entry_of(row.cells[hand[Role.ENTRY]]) for row in table.rows)


def _named(seats: Seats, headings: Sequence[str], free: Sequence[int], needed: bool) -> list[int]:
    """The column of each player given. Beside the hands, there may be none at all."""
    columns: dict[int, int] = {}
    for column in free:
        seat = seats.find(headings[column])
        if seat is not None and columns.setdefault(seat, column) != column:
            raise mistake("sheet.same_name", text=headings[column])
    for seat in range(seats.players):
        if seat not in columns and (columns or needed):
            raise mistake("sheet.no_figures", text=seats.names[seat] if seats.names else seat)
    return [columns[seat] for seat in sorted(columns)]


def _numbers_the_rows(table: SheetTable, column: int) -> bool:
    """Whether it holds 1, 2, 3 and so on, whatever its heading."""
    numbers = table.numbers_in(column)
    return bool(numbers) and numbers == list(range(1, len(numbers) + 1))


def _holds_figures(table: SheetTable, column: int) -> bool:
    """Whether it has as many numbers as words. A column of zeros only checks that each row sums to zero."""
    numbers = table.numbers_in(column)
    texts = [row.cells[column] for row in table.rows if number_in(row.cells[column]) is None]
    words = [text for text in texts if plain(text) not in SITS_OUT and not entry_of(text)]
    return any(numbers) and len(numbers) >= len(words)


def _players(table: SheetTable, hand: dict[Role, int], unknown: list[int], free: list[int]) -> list[int]:
    """The columns of figures under a heading that is no word of ours, unless the sums prove otherwise."""
    if _is_our_own(table, hand):
        return [c for c in free if table.headings[c] and role_of(table.headings[c]) is None]
    of_figures = [column for column in unknown if _holds_figures(table, column)]
    headed = [column for column in of_figures if table.headings[column]]
    rows = rows_of_numbers(table, headed)
    players = sorted(set(headed) ^ _misjudged(rows, headed, free))
    only_shares = all(abs(row[column]) <= _MOST_SHARES for row in rows for column in players)
    unheaded = [c for c in of_figures if not table.headings[c] and (only_shares or c in players)]
    if unheaded:
        raise mistake("sheet.no_heading", text=", ".join(map(table.title, unheaded)))
    if hand and len(players) < 3:
        raise mistake("sheet.no_players")
    return players


def _misjudged(rows: Sequence[Sequence[float]], players: list[int], free: list[int]) -> set[int]:
    """The columns that keep the rows from summing to zero, such as `Minutes`, or a player called `N`.

    That is one column, or else all those whose figures are not shares of a hand.
    """
    sums = [sum(row[column] for column in players) for row in rows]
    if not any(sums):
        return set()
    signs = {column: -1 if column in players else 1 for column in free}
    not_shares = {column for column in players if not _starts_with_a_share(rows, column, players)}

    def is_proved(columns: set[int]) -> bool:
        shifts = [sum(signs[column] * row[column] for column in columns) for row in rows]
        changed = [(total, total + shift) for total, shift in zip(sums, shifts, strict=True) if shift]
        spoils_a_row = any(before == 0 for before, _ in changed)
        mended = [after for _, after in changed].count(0)
        by_chance = mended == 1 and not columns.intersection(players) <= not_shares
        leaves_a_table = len(columns.symmetric_difference(players)) >= 3
        return 2 * mended > len(changed) and leaves_a_table and not spoils_a_row and not by_chance

    proved = [{column} for column in free if is_proved({column})]
    if len(proved) == 1:
        return proved[0]
    return not_shares if is_proved(not_shares) else set()


def _starts_with_a_share(rows: Sequence[Sequence[float]], column: int, players: Sequence[int]) -> bool:
    """Whether its first figure is one to four times the lowest of the others, or the reverse."""
    row = next((row for row in rows if row[column]), rows[0])
    lowest = min((row[other] for other in players if other != column and row[other]), default=0)
    smaller, larger = sorted((abs(row[column]), abs(lowest)))
    return any(smaller * shares == larger for shares in range(1, _MOST_SHARES + 1))


def check_balance(table: SheetTable, columns: Columns, is_stated: bool) -> None:
    """Refuse a table of other things than scores, in which every row would look wrong."""
    rows = [[row[column] for column in columns.figures] for row in rows_of_numbers(table, columns.figures)]
    if columns.hand or len(rows) < 2:
        return
    if min(map(min, rows)) >= 0:
        raise mistake("sheet.no_losses")
    sums = set(map(sum, rows))  # running totals carry one slip down all their rows
    if len(sums) >= 3 and 0 not in sums and not is_stated:
        raise mistake("sheet.never_zero")
