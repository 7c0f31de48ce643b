"""The rows that are sums: running totals, subtotals and the totals."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from operator import eq

from msgspec.structs import replace

from tarot_api.files.mistakes import mistake, question, unreadable
from tarot_api.records.seats import Seats
from tarot_api.sheets.entries import Written, sheet_row
from tarot_api.sheets.figures import most, number_in
from tarot_api.sheets.table import SheetTable
from tarot_api.sheets.vocabulary import Entry, Role, plain
from tarot_rules.book.score import sum_rows
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.scoring.figures import is_one_slip_from_a_hand, is_shaped_like_a_hand
from tarot_rules.scoring.sheet import score_rows

_ENOUGH_TO_COMPARE = 8  # figures
_ROUND_STAKE = 100  # players may start with some hundreds of points each
_OF_A_PART = re.compile(r"(?:sous|sub|s/).*|.* [0-9]{1,2}")  # `Sous-total`, `Total 2`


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
        return _steps(rows[::-1] if _is_newest_first(rows, rules) else rows, rules), True
    marked = _with_sums_marked(rows, rules, table)
    if running is None and marked == rows:
        raise unreadable(rows[1].line, question("sheet.running_totals", "running_totals", ("true", "false")))
    return marked, False


def _is_newest_first(rows: Sequence[Written], rules: RuleSet) -> bool:
    """The rows' numbers tell. Or else, the oldest running totals are one hand's figures."""
    numbers = [number_in(row.label) or 0 for row in rows if row.is_numbered]
    if len(set(numbers)) > 1 or not (scoring := _scoring(rows)):
        return most(above > below for above, below in pairwise(numbers))
    top, bottom = (is_shaped_like_a_hand(scoring[end].amounts, rules) for end in (0, -1))
    is_carried_over = scoring[0].label[:1].isalpha() and not scoring[0].has_a_hand
    has_a_slip = sum(scoring[0].amounts) != 0
    return bottom and not (top or is_carried_over or has_a_slip)


def _steps(rows: Sequence[Written], rules: RuleSet) -> list[Written]:
    """The differences of running totals, which may start again from zero with a new game."""
    starts, scoring = [0], _scoring(rows)
    if len(scoring) > 2 and (top := scoring[0]).amounts == scoring[-1].amounts and not top.is_numbered:
        rows = [replace(row, entry=Entry.TOTAL) if row is top else row for row in rows]  # the latest, on top
    for at, (row, step) in enumerate(zip(rows, _differences(rows, rules), strict=True)):
        if row.entry is not Entry.WRITTEN or not any(step.amounts):
            continue
        stake, rest = divmod(sum(step.amounts), len(step.amounts))
        if row.amounts == step.amounts and stake > 0 and not rest and not stake % _ROUND_STAKE:
            raise unreadable(row.line, mistake("sheet.stake", text=stake))
        is_a_hand, steps_by_one = (is_shaped_like_a_hand(each.amounts, rules) for each in (row, step))
        if is_a_hand and not steps_by_one and not sum(step.amounts):
            if not (row.is_numbered and scoring[0].is_numbered and re.findall("[0-9]+", row.label) == ["1"]):
                raise unreadable(row.line, mistake("sheet.starts_again"))
            starts.append(at)
    return [step for at, end in pairwise([*starts, len(rows)]) for step in _differences(rows[at:end], rules)]


def _are_running_totals(rows: Sequence[Written], seats: Seats, rules: RuleSet) -> bool | None:
    """What the totals prove, or else the hands, or else the figures' shape. None if both readings hold."""
    for part, total in _parts(rows):
        if len(part) >= 2 and total and total.amounts in (sum_rows(*part), part[-1]):
            return total.amounts != sum_rows(*part)
    # The first row is a hand on either reading.
    as_written, steps = _scoring(rows)[1:], _scoring(_differences(rows, rules))[1:]
    # A slip is no evidence against either reading.
    shaped_rows = sum(is_one_slip_from_a_hand(row.amounts, rules) for row in as_written)
    shaped_steps = sum(is_one_slip_from_a_hand(row.amounts, rules) for row in steps)
    if not steps or 2 * shaped_steps < len(steps):
        are_series = bool(steps) and 2 * shaped_rows < len(as_written)
        return None if are_series and _each_follows_the_last(as_written, steps) else False
    right_rows = sum(_is_its_score(row, seats, rules) for row in as_written)
    right_steps = sum(_is_its_score(row, seats, rules) for row in steps)
    if right_rows != right_steps:
        return right_steps > right_rows
    # One difference that has the shape of a hand for three proves nothing among four players.
    by_chance = len(steps) == 1 and seats.players == 4 and 0 in steps[0].amounts
    if shaped_steps > shaped_rows and not by_chance:
        return True
    row_slips, step_slips = (sum(sum(row.amounts) != 0 for row in each) for each in (as_written, steps))
    return None if shaped_steps == len(steps) and step_slips <= row_slips else False


def _each_follows_the_last(as_written: Sequence[Written], steps: Sequence[Written]) -> bool:
    """Whether the rows differ by much less than they hold. Those of separate series differ by more."""
    held, changed = ([each**2 for row in rows for each in row.amounts] for rows in (as_written, steps))
    return len(held) >= _ENOUGH_TO_COMPARE and 3 * sum(changed) < 2 * sum(held)


def _parts(rows: Sequence[Written]) -> Iterator[tuple[list[tuple[int, ...]], Written | None]]:
    """The figures of each run of rows that score something, with the row of totals that ends it."""
    part: list[tuple[int, ...]] = []
    for row in rows:
        if row.entry is Entry.TOTAL and part:
            yield part, row
            part = []
        elif row.entry is not Entry.TOTAL and any(row.amounts):
            part.append(row.amounts)
    if part:
        yield part, None


def _scoring(rows: Sequence[Written]) -> list[Written]:
    return [row for row in rows if row.entry is Entry.WRITTEN and any(row.amounts)]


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
    under = _sums_among(rows, rules)
    rows = [replace(row, entry=Entry.TOTAL) if at in under else row for at, row in enumerate(rows)]
    over = {len(rows) - 1 - at for at in _sums_among(rows[::-1], rules)}
    marked = []
    for at, row in enumerate(rows):
        if at in over and over != {0}:  # a part's total over its hands, which nothing checks
            table.warn("subtotals_passed_over", row.line)
            continue
        if at in under or at in over:
            table.warn("read_as_totals", row.line)
        marked.append(replace(row, entry=Entry.TOTAL) if at in over else row)
    return marked


def _sums_among(rows: Sequence[Written], rules: RuleSet) -> set[int]:
    """Where the sums are. One that could be a hand is a sum if that explains rows that could not."""
    sure, possible = set(_sums(rows, rules, eager=False)), set(_sums(rows, rules, eager=True))
    no_hands = {at for at in sure | possible if not is_shaped_like_a_hand(rows[at].amounts, rules)}
    if len(possible & no_hands) > len(sure & no_hands):
        return possible
    if len(rows) - 1 in possible - sure and rows[-1].amounts != rows[-2].amounts:  # a hand may come twice
        raise unreadable(rows[-1].line, mistake("sheet.hand_or_total"))
    return sure


def _sums(rows: Sequence[Written], rules: RuleSet, eager: bool) -> Iterator[int]:
    above = list[Written]()
    sums: list[tuple[int, ...]] = []  # from the start, and from the last totals
    for at, row in enumerate(rows):
        if is_a_sum := any(_gives_the_sums(row, each, above, rules, eager) for each in sums):
            yield at
        if is_a_sum or row.entry is Entry.TOTAL:
            sums = sums[:1]
        elif row.figures:
            sums = [*(sum_rows(each, row.amounts) for each in sums), row.amounts][:2]
            above.append(row)


def _gives_the_sums(
    row: Written, sums: Sequence[int], above: Sequence[Written], rules: RuleSet, eager: bool
) -> bool:
    """Whether it is the sum of the rows above. One that could not have been played may hold a slip."""
    if row.entry is not Entry.WRITTEN or not any(row.amounts) or row.has_a_hand or row.is_stated:
        return False
    agreeing = [figure == due for figure, due in zip(row.amounts, sums, strict=True) if figure or due]
    if 2 * agreeing.count(True) <= len(agreeing):
        return False
    if is_shaped_like_a_hand(row.amounts, rules):
        others_are_numbered = row.line == above[-1].line or above[-1].is_numbered  # or are columns
        stands_out = others_are_numbered and not re.search(r"\d", row.label)
        is_bare = not row.label or number_in(row.label) == row.amounts[0]
        return all(agreeing) and (stands_out or (eager and is_bare))
    return len(above) >= 2 and (all(agreeing) or not row.is_numbered)


def with_totals_apart(rows: Sequence[Written], table: SheetTable) -> tuple[list[Written], Written | None]:
    """The rows, each with the subtotals under it; and the totals, which are the last row or the first."""
    rows = _without_other_totals(rows, table)
    sums = [row for row in rows if row.entry is Entry.TOTAL]
    ends = [row for row in (*rows[-1:], *rows[:1]) if row.entry is Entry.TOTAL]
    totals = next((row for row in ends if len(sums) == 1 or not _OF_A_PART.fullmatch(plain(row.label))), None)
    if totals and totals is rows[-1] and not totals.hand.get(Role.ENTRY) and _ends_with_a_subtotal(rows):
        totals = None
    played: list[Written] = []
    for row in rows:
        if row.entry is not Entry.TOTAL:
            played.append(row)
        elif row is not totals and played and not played[-1].subtotals:
            played[-1] = replace(played[-1], subtotals=row.figures)
        elif row is not totals and not (played and played[-1].subtotals == row.figures):
            table.warn("subtotals_passed_over", row.line)
    return played, totals


def _without_other_totals(rows: Sequence[Written], table: SheetTable) -> Sequence[Written]:
    """Of several totals at the foot, some may be of other things: the gains, the season, the euros."""
    foot = list(takewhile(lambda row: row.entry is Entry.TOTAL, reversed(rows)))[::-1]
    sums = [sum_rows(*part) for part, _ in _parts(rows)]
    if len(foot) < 2 or not sums or Role.ENTRY in foot[0].hand:
        return rows
    due = (sum_rows(*sums), sums[-1])
    is_given = any(row.amounts == due[0] for row in foot)
    kept = list(rows[: -len(foot)])
    for row in foot:
        agrees = any(most(map(eq, row.amounts, each)) for each in due)
        if agrees or row.is_stated or (not is_given and min(row.amounts) < 0 < max(row.amounts)):
            kept.append(row)
        else:
            table.warn("row_passed_over", row.line)
    return kept


def _ends_with_a_subtotal(rows: Sequence[Written]) -> bool:
    """Whether the last row agrees better with the last of several parts than with the whole sheet."""
    sums = [sum_rows(*part) for part, _ in _parts(rows)]

    def agreeing(due: Sequence[int]) -> int:
        return sum(map(eq, rows[-1].amounts, due))

    return len(sums) > 1 and agreeing(sums[-1]) > agreeing(sum_rows(*sums))
