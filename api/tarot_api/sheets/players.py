"""Which columns are the players': those whose figures make the rows sum to zero."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from operator import gt, lt, sub

from tarot_api.common.language.spelling import fold
from tarot_api.sheets.figures import most
from tarot_api.sheets.table import SheetColumn, ask_about, row_sums, scoring_rows
from tarot_api.sheets.vocabulary import Role
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES
from tarot_rules.scoring.figures import is_one_slip_from_a_hand, is_shaped_like_a_hand

PLAYER_OR_NOT = (Role.PLAYER, Role.PASSED_OVER)
_Tally = Counter[SheetColumn]
_ENOUGH_ROWS = 25
_WORKED_OUT = re.compile(r"(?<![a-z])(?:cumul\w*|total|moy|moyenne|average|avg)\b")


def candidates_among(numeric: Sequence[SheetColumn]) -> list[SheetColumn]:
    """The columns of numbers that may be players'. A word of ours gives way where the rows need it."""
    unknown = [column for column in numeric if column.role in (None, Role.PLAYER)]
    plainly_headed = [c for c in unknown if c.is_stated or not _WORKED_OUT.search(fold(c.heading))]
    found = plainly_headed if len(plainly_headed) >= 3 else unknown
    for _ in range(2):  # one player called like a word may show another
        sums = row_sums(found)
        found = [c for c in numeric if (c in found or _is_needed(c, sums)) and not _checks_the_rows(c, sums)]
    return found


def _is_needed(column: SheetColumn, sums: Sequence[int]) -> bool:
    rows = [(figure, total) for figure, total in zip(column.scores, sums, strict=False) if figure]
    is_signed_too = column.role in (Role.TOTAL, Role.SCORE, Role.POINTS, None)
    completes_them = most(figure == -total for figure, total in rows)
    return not column.is_stated and (completes_them or (column.has_a_loss and not is_signed_too))


def _checks_the_rows(column: SheetColumn, sums: Sequence[int]) -> bool:
    """Whether it is the sum of the others on each row, and so shows only the slips."""
    times = 2 if column.role is None else 1  # an unknown column is itself in the sums
    return any(sums) and not all(sums) and sums == [times * score for score in column.scores]


def running_sums(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """A second block of columns, in which each adds up one of the first."""
    if len(scoring_rows(columns)) < 2:  # it may as well be another table
        return []
    for order, side in ((columns[::-1], gt), (columns, lt)):  # the sums come after the figures, or before
        so_far = {tuple(accumulate(column.scores)): column for column in order}
        source_of = {c: so_far[key] for c in columns if so_far.get(key := tuple(c.scores), c) is not c}
        is_on_one_side = all(side(column.place, source.place) for column, source in source_of.items())
        if is_on_one_side and len(source_of) >= 3 and most(not sum_ for sum_ in row_sums(source_of.values())):
            return list(source_of)
    return []


def proved_players(columns: Sequence[SheetColumn], rules: RuleSet) -> list[SheetColumn]:
    """Those that the rows bear out. Any that they neither bear out nor rule out is a question."""
    inside, outside = _rows_for_and_against(columns, rules)
    players = [c for c in columns if c.is_stated or (inside[c] and inside[c] >= 2 * outside[c])]
    others = [column for column in columns if column not in players]
    ask_about("unproved", [c for c in others if outside[c] <= 2 * inside[c]], PLAYER_OR_NOT)
    losing = [column for column in others if column.has_a_loss]
    ask_about("unproved", losing if len(losing) >= 3 else [], PLAYER_OR_NOT)  # a table with a slip, perhaps
    ask_about("second_block", _second_block(players, rules), PLAYER_OR_NOT)
    return players


def _rows_for_and_against(columns: Sequence[SheetColumn], rules: RuleSet) -> tuple[_Tally, _Tally]:
    """How many rows sum to zero with each column's figure, and how many without it."""
    inside, outside = _Tally(), _Tally()
    slips: dict[SheetColumn, list[int]] = {}  # where its figure is a row's excess, how many figures are
    for before, row in pairwise([(0,) * len(columns), *scoring_rows(columns)]):
        step = tuple(map(sub, row, before))
        if sum(row) and is_shaped_like_a_hand(step, rules):  # running totals carry a slip down their rows
            row = step
        figures = {column: figure for column, figure in zip(columns, row, strict=True) if figure}
        if (excess := sum(row)) and is_one_slip_from_a_hand(list(figures.values()), rules):
            for column, figure in figures.items():
                slips.setdefault(column, []).append(row.count(excess) if figure == excess else 0)
        elif len(balanced := _balanced_part(figures)) >= 3:
            inside.update(balanced)
            outside.update(figures.keys() - balanced)
    # A row with a slip decides only for a column that no other row does. One that is the excess on each
    # such row may be the hand's value, and is so if it is twice the only one.
    for column in slips.keys() - inside.keys() - outside.keys():
        if len(slips[column]) == 1 or 0 in slips[column]:
            inside[column] = 1
        elif slips[column].count(1) >= 2:
            outside[column] = 1
    return inside, outside


def _balanced_part(figures: dict[SheetColumn, int]) -> list[SheetColumn]:
    """The figures that sum to zero: all, all but one, or the longest run. None if it can be two ways."""
    columns, excess = list(figures), sum(figures.values())
    spare = [column for column in columns if figures[column] == excess]
    if not excess or len(spare) == 1:
        return [column for column in columns if column not in spare]
    first_at: dict[int, int] = {}
    sums = enumerate(accumulate(figures.values(), initial=0))
    runs = [range(first_at.setdefault(total, end), end) for end, total in sums]
    *_, second, longest = sorted(runs, key=len)
    return [columns[place] for place in longest] if len(longest) > len(second) else []


def _second_block(players: Sequence[SheetColumn], rules: RuleSet) -> list[SheetColumn]:
    """Columns that sum to zero apart from the rest: another table's, or the same players' bonuses or sums."""
    odd = [row for row in scoring_rows(players) if not is_shaped_like_a_hand(row, rules)]
    # Five figures may be one hand with a slip, but not if they sum to zero.
    crowded = [row for row in odd if len(row) - row.count(0) >= max(TABLES) + bool(sum(row))][:_ENOUGH_ROWS]
    cuts = [(slice(cut, None), slice(cut)) for cut in range(2, len(players) - 1)]
    for cut in [*cuts, (slice(1, None, 2), slice(0, None, 2))]:
        rows = [(row[cut[0]], row[cut[1]]) for row in crowded]
        if most(any(one) and any(other) and 0 in (sum(one), sum(other)) for one, other in rows):
            hands = [sum(is_shaped_like_a_hand(row[part], rules) for row in crowded) for part in cut]
            return list(players[cut[hands.index(min(hands))]])
    return []
