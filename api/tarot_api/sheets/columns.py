"""The role of each column, in a table with a row for each hand."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tarot_api.files.mistakes import mistake, question
from tarot_api.records.seats import Seats
from tarot_api.sheets.figures import most, number_in
from tarot_api.sheets.layout import SheetLayout
from tarot_api.sheets.players import PLAYER_OR_NOT, candidates_among, proved_players, running_sums
from tarot_api.sheets.table import SheetColumn, SheetTable, ask_about, scoring_rows, too_large
from tarot_api.sheets.vocabulary import NEEDED, OF_A_HAND, OPTIONAL, Role, entry_of, plain, says_nothing
from tarot_rules.core.bounds import MOST_SEATS
from tarot_rules.core.ruleset import RuleSet

_MOST_SHARES = 4  # those of a taker who is alone at five
_LOW_COUNT = 26  # few takers make fewer card points, and few margins are wider
_A_BONUS = re.compile(r"\b(?:poignee|handful|au bout|chelem|slam|misere|double|x ?2\b)")
_SCORE_OF = re.compile(r"(?i)^(?:score|points|pts)[ _]+(?=\w)")
_DATE_OR_TIME = re.compile(r"[0-9]+[-/:h][0-9]+")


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
    for name, count in Counter(seats.names).items():
        if count > 1:
            raise mistake("sheet.same_name", text=name)
    return seats


def columns_of(table: SheetTable, seats: Seats | None, rules: RuleSet) -> Columns:
    """The columns of the players and of the hand. `seats` are the players, if they were given."""
    # A sheet that the arbiter wrote says what each row is, and has no column to spare before that one.
    entry = next((column for column in table.having(Role.ENTRY) if any(map(entry_of, column.cells))), None)
    for column in table.having(None):
        if column.numbers and column.numbers == list(range(1, len(column.numbers) + 1)) and not entry:
            column.role = Role.NUMBER
    if entry and seats is None:
        players = [c for c in table.having(None, Role.PLAYER) if c.heading and c.place < entry.place]
    else:
        players = _players(table, seats, rules)
    for column in players:
        column.role = Role.PLAYER
    hand = _hand_columns(table, has_figures=bool(players), is_our_own=bool(entry))
    if seats is None and hand and len(players) < 3:
        raise question("sheet.no_players", "names")
    for column in table.having(None):
        if any(column.numbers):
            table.warn("numbers_passed_over", text=column.key)
        elif hand and column.heading and not all(map(says_nothing, column.cells)):
            table.warn("words_passed_over", text=column.key)
    names = [column.heading or column.letter for column in players]
    if hand and not entry and all(map(_SCORE_OF.match, names)):  # `Score Ana` is the taker `Ana`
        names = [_SCORE_OF.sub("", name) for name in names]
    return Columns(seats or seats_of_sheet(names), players, hand)


def _players(table: SheetTable, seats: Seats | None, rules: RuleSet) -> list[SheetColumn]:
    numeric = [column for column in table.columns if any(column.numbers)]
    sums = running_sums([column for column in numeric if column.role is None])
    for column in sums:
        column.role = Role.TOTAL
    gives_hands = bool(table.having(Role.TAKER, Role.CONTRACT, Role.ENTRY))
    if seats and table.has_headings:
        return named_columns(seats, table, needed=not gives_hands)
    candidates = candidates_among([column for column in numeric if column not in sums])
    if not table.has_headings:
        players = table.having(Role.PLAYER) or candidates
        if seats and seats.players == len(players):
            return players
        may_name_the_rows = not seats and any(cell.isalpha() for cell in table.columns[0].cells)
        choices = [SheetLayout.ROW_PER_PLAYER] if may_name_the_rows else []
        raise question("sheet.no_headings", "layout" if choices else "names", choices)
    if len(candidates) > 2 * MOST_SEATS:  # no proof could make it a sheet
        raise too_large()
    if len(candidates) < 3:
        return table.having(Role.PLAYER) or ([] if gives_hands else candidates)
    if len(scoring_rows(candidates)) >= 2 and not any(column.has_a_loss for column in candidates):
        raise mistake("sheet.no_losses")
    proved = {*proved_players(candidates, rules), *table.having(Role.PLAYER)}
    players = [column for column in table.columns if column in proved]
    only_shares = all(abs(score) <= _MOST_SHARES for c in players if c.heading for score in c.scores)
    unheaded = [column for column in (candidates if only_shares else players) if not column.heading]
    ask_about("no_heading", unheaded, PLAYER_OR_NOT)
    return players


def named_columns(seats: Seats, table: SheetTable, needed: bool) -> list[SheetColumn]:
    """The column of each player given, even under a word of ours. Beside the hands, there may be none."""
    columns: dict[int, list[SheetColumn]] = {}
    for column in table.columns:
        if column.role is Role.PLAYER:
            columns.setdefault(seats.of(column.heading), []).append(column)
        elif column.role is None or (any(column.numbers) and column.role is not Role.TOTAL):
            seat = None if column.is_stated else seats.find(column.heading)
            if seat is not None:
                columns.setdefault(seat, []).append(column)
    for seat in range(seats.players if columns or needed else 0):
        if seat not in columns:
            raise mistake("sheet.no_figures", text=seats.names[seat] if seats.names else seat)
    return [_only_one(columns[seat], Role.PLAYER) for seat in sorted(columns)]


def _hand_columns(table: SheetTable, has_figures: bool, is_our_own: bool) -> dict[Role, SheetColumn]:
    for column in table.having(Role.POINTS, Role.SCORE):
        if has_figures and not (column.is_stated or is_our_own) and _is_the_worth(column, table):
            column.role = Role.PASSED_OVER
    for column in [] if table.having(Role.POINTS) else table.having(Role.SCORE):
        column.role = Role.POINTS
    found = {role: columns for role in OF_A_HAND if (columns := table.having(role))}
    lacking = [role for role in NEEDED[: 2 if Role.CARDS in found else 4] if role not in found]
    for column in [] if is_our_own or lacking else table.having(Role.POINTS):
        if len(column.numbers) >= 2 and most(number < _LOW_COUNT for number in column.numbers):
            ask_about("not_points", [column], (Role.POINTS, Role.PASSED_OVER))
    if is_our_own or not lacking:
        return {role: _only_one(columns, role) for role, columns in found.items()}
    if not has_figures and found:
        unknown = [column for column in table.having(None) if any(column.cells)]
        ask_about("lacking", unknown, (*lacking, Role.PASSED_OVER))
        raise mistake("sheet.hand_columns")
    if Role.CONTRACT in found or any(any(found[role][0].numbers) for role in found.keys() - {Role.POINTS}):
        table.warn("hands_passed_over")
    return {}


def _only_one(columns: list[SheetColumn], role: Role) -> SheetColumn:
    """The one that is stated, of those that have the same role."""
    first, *others = [column for column in columns if column.is_stated] or columns
    if others:
        raise question(
            "sheet.two_columns", "columns", (role, Role.PASSED_OVER), text=others[0].key, first=first.key
        )
    return first


def _is_the_worth(score: SheetColumn, table: SheetTable) -> bool:
    """Whether it is not card points: it has a sign, or repeats a player's figure on every row."""
    rows = [list(map(abs, row)) for row in scoring_rows([score, *table.having(Role.PLAYER)]) if row[0]]
    return score.has_a_loss or (len(rows) >= 2 and all(row.count(row[0]) > 1 for row in rows))


def ask_about_bonuses(table: SheetTable, columns: Columns, agrees: Mapping[int, bool]) -> None:
    """Ask about an unknown column that may change a score. `agrees` is whether a line's figures are right."""

    def says(column: SheetColumn, on_right_rows: bool) -> set[str]:
        cells = [row.cells[column.place] for row in table.rows if agrees.get(row.number) is on_right_rows]
        said = [cell for cell in cells if not says_nothing(cell) and not _DATE_OR_TIME.match(cell)]
        return set(map(plain, said))

    def stands_out(column: SheetColumn) -> bool:
        """A new number does not, among numbers that vary anyway. A coefficient is one on the right rows."""
        usual = says(column, True)
        varies = len(list(filter(number_in, usual))) > 1
        return any(not (varies and number_in(cell)) for cell in says(column, False) - usual)

    unclear = list(filter(stands_out, table.having(None)))
    unclear += [c for c in table.having(Role.REMARK) if any(map(_A_BONUS.search, says(c, False)))]
    ask_about("bonus", unclear, (*(role for role in OPTIONAL if role not in columns.hand), Role.PASSED_OVER))
