"""The rows that are sums: running totals, subtotals and the totals."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tarot_api.notation.seats import Seats
from tarot_api.notation.sheets.entries import Written, sheet_row
from tarot_api.notation.sheets.table import SheetTable
from tarot_api.notation.sheets.vocabulary import Entry, Role, names_a_series, plain
from tarot_rules.book.score import sum_rows
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.scoring.figures import is_shaped_like_a_hand
from tarot_rules.scoring.sheet import score_rows

_OF_A_PART = re.compile(r"(?:sous|sub).*|.* [0-9]{1,2}")  # `Sous-total`, `Total 2`


def one_by_one(
    rows: list[Written], running: bool | None, table: SheetTable, seats: Seats, rules: RuleSet
) -> tuple[list[Written], bool]:
    """The rows with each hand's own figures, and whether they were running totals, which may be stated."""
    is_our_own = any(Role.ENTRY in row.hand for row in rows)  # each row then says what it is
    if is_our_own and not running:
        return rows, False
    if running is None and (running := _are_running_totals(rows, seats, rules)):
        table.warn("running_totals", rows[1].line)
    if running:
        return _differences(rows, rules), True
    marked = _with_sums_marked(rows, rules, table)
    if running is None and marked == rows:
        table.warn("maybe_running_totals", rows[1].line)
    return marked, False


def _are_running_totals(rows: Sequence[Written], seats: Seats, rules: RuleSet) -> bool | None:
    """What the totals prove, or else the hands, or else the figures' shape. None if both readings hold."""
    scoring = [row.amounts for row in rows if row.entry is not Entry.TOTAL and any(row.amounts)]
    if len(scoring) < 2:
        return False
    if rows[-1].entry is Entry.TOTAL and rows[-1].amounts in (sum_rows(*scoring), scoring[-1]):
        return rows[-1].amounts != sum_rows(*scoring)
    as_written, steps = _later_rows(rows), _later_rows(_differences(rows, rules))
    shaped_rows = sum(is_shaped_like_a_hand(row.amounts, rules) for row in as_written)
    shaped_steps = sum(is_shaped_like_a_hand(row.amounts, rules) for row in steps)
    if not steps or 2 * shaped_steps < len(steps):
        return False
    right_rows = sum(_is_its_score(row, seats, rules) for row in as_written)
    right_steps = sum(_is_its_score(row, seats, rules) for row in steps)
    if right_rows != right_steps:
        return right_steps > right_rows
    # One difference that has the shape of a hand for three proves nothing among four players.
    by_chance = len(steps) == 1 and seats.players == 4 and 0 in steps[0].amounts
    if shaped_steps > shaped_rows and not by_chance:
        return True
    return None if shaped_steps == len(steps) else False


def _later_rows(rows: Sequence[Written]) -> list[Written]:
    """Those that score something, but the first, which is a hand on either reading."""
    return [row for row in rows if row.entry is Entry.WRITTEN and any(row.amounts)][1:]


def _is_its_score(row: Written, seats: Seats, rules: RuleSet) -> bool:
    try:
        hand = replace(sheet_row(row, seats, rules), claimed_scores=None)
        return score_rows(seats.players, [hand], rules)[0].amounts == row.amounts
    except Impossible:  # it has no hand, or one whose mistakes are told later
        return False


def _differences(rows: Sequence[Written], rules: RuleSet) -> list[Written]:
    """What each row of running totals adds. A blank adds nothing, and nor do a blank form's zeros."""
    before: dict[int, int] = {}
    found = []
    for row in rows:
        now = {seat: total for seat, total in enumerate(row.figures) if total is not None}
        steps = [now[seat] - before.get(seat, 0) if seat in now else None for seat in range(len(row.figures))]
        step = replace(row, figures=steps)
        is_filled = any(row.amounts) or is_shaped_like_a_hand(step.amounts, rules)
        if is_filled and row.entry not in (Entry.PASSED, Entry.TOTAL):
            before |= now
            row = step
        found.append(row)
    return found


def _with_sums_marked(rows: Sequence[Written], rules: RuleSet, table: SheetTable) -> list[Written]:
    """The rows with totals that have no label marked as such, since they would double every score."""
    marked, above = [], list[Written]()
    sums: tuple[int, ...] = ()
    for row in rows:
        if len(above) >= 2 and _gives_the_sums(row, sums, above[-1], rules):
            table.warn("read_as_totals", row.line)
            row = replace(row, entry=Entry.TOTAL)
        elif row.figures and row.entry is not Entry.TOTAL:
            sums = sum_rows(sums, row.amounts) if above else row.amounts
            above.append(row)
        marked.append(row)
    return marked


def _gives_the_sums(row: Written, sums: Sequence[int], previous: Written, rules: RuleSet) -> bool:
    """Whether it is the sum of the rows above. One that could not have been played may hold a slip."""
    if row.entry is not Entry.WRITTEN or not any(row.amounts) or row.has_a_hand:
        return False
    agreeing = [figure == due for figure, due in zip(row.amounts, sums, strict=True) if figure or due]
    if is_shaped_like_a_hand(row.amounts, rules):
        is_a_column = row.line == previous.line
        lacks_its_number = (is_a_column or names_a_series(previous.label)) and not re.search(r"\d", row.label)
        return all(agreeing) and lacks_its_number
    is_numbered = names_a_series(row.label) and row.label != str(row.amounts[0])
    return all(agreeing) if is_numbered else 2 * agreeing.count(True) > len(agreeing)


def with_totals_apart(rows: Sequence[Written], table: SheetTable) -> tuple[list[Written], Written | None]:
    """The rows, each with the subtotals under it; and the totals, which are the last row or the first."""
    sums = [row for row in rows if row.entry is Entry.TOTAL]
    ends = [row for row in (*rows[-1:], *rows[:1]) if row.entry is Entry.TOTAL]
    totals = next((row for row in ends if len(sums) == 1 or not _OF_A_PART.fullmatch(plain(row.label))), None)
    played: list[Written] = []
    for row in rows:
        if row.entry is not Entry.TOTAL:
            played.append(row)
        elif row is not totals and played and not played[-1].subtotals:
            played[-1] = replace(played[-1], subtotals=row.figures)
        elif row is not totals:
            table.warn("subtotals_passed_over", row.line)
    return played, totals
