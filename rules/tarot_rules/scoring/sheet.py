"""A score sheet: its rows, their running totals and the standings (F2 10-13)."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from tarot_rules.book.score import Score, sum_rows
from tarot_rules.core.bounds import MOST_CAUSES, MOST_SEATS, Amount, Amounts, Input, Seats
from tarot_rules.core.faults import Cause, Fault, FaultCode, FieldPath, Impossible
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES, no_such_seat
from tarot_rules.record.record import Record
from tarot_rules.scoring.figures import check_figures_alone
from tarot_rules.scoring.recorded import score_record
from tarot_rules.scoring.slips import check_annulled, check_claimed_scores
from tarot_rules.scoring.summary import Summary, score_summary


class SheetRow(Input, frozen=True):
    """One row of a sheet: a hand's `summary` or `record`, an `adjustment`, a deal that was `passed`, or
    `claimed_scores` alone. Seats are the sheet's, except inside a record.
    """

    one_of: ClassVar = (
        ("summary",),
        ("summary", "claimed_scores"),
        ("record",),
        ("record", "claimed_scores"),
        ("adjustment",),
        ("passed",),
        ("claimed_scores",),
    )
    flags: ClassVar = ("passed",)

    summary: Summary | None = None
    """The hand to score."""
    record: Record | None = None
    """A finished or annulled hand, under its own rules. Its seats are those who play, in order."""
    sitting_out: Seats | None = None
    """The seats that did not play this row. For a hand, three, four or five must be left."""
    adjustment: Amounts | None = None
    """Points to add, by seat, such as a penalty. They need not sum to zero."""
    passed: bool | None = None
    """True for a deal that nobody took."""
    claimed_scores: Amounts | None = None
    """The figures as written, by seat. They are checked against the hand; without one, they count as they
    are, and must sum to zero."""
    subtotals: Annotated[tuple[Amount | None, ...], Meta(max_length=MOST_SEATS)] | None = None
    """The totals written after this row, by seat, with null for a blank. They are checked against the rows
    so far, or against those since the last subtotals if they agree better with that."""


class ScoredRow(Struct, frozen=True, gc=False):
    """A row's right amounts, and the running totals after it. `hand` is None where no hand was scored."""

    hand: Score | None
    amounts: tuple[int, ...]
    faults: tuple[Fault, ...]
    totals: tuple[int, ...]


class Standing(Struct, frozen=True):
    """One player's place."""

    seat: int
    """His seat on the sheet."""
    name: str | None
    """His name; null if the sheet has none."""
    rank: int
    """Counted from 1. Equal totals share a rank."""
    total: int
    """His final total."""
    taken: int
    """How many contracts he took, in the rows that give their hand."""
    made: int
    """How many of those he made."""


def score_rows(seats: int, rows: Sequence[SheetRow], rules: RuleSet) -> list[ScoredRow]:
    """Each row, scored. Raises `Impossible`, with a cause for each row that cannot be true."""
    scored: list[ScoredRow] = []
    causes: list[Cause] = []
    for index, row in enumerate(rows):
        try:
            scored.append(_score_row(row, index, scored[-1].totals if scored else (0,) * seats, rules))
        except Impossible as error:
            causes += error.under("rows", index).causes
            if len(causes) >= MOST_CAUSES:
                break
    if causes:
        raise Impossible.of(causes)
    return _with_subtotals_checked(seats, rows, scored) if any(row.subtotals for row in rows) else scored


def _with_subtotals_checked(
    seats: int, rows: Sequence[SheetRow], scored: Sequence[ScoredRow]
) -> list[ScoredRow]:
    checked = []
    so_far = since_the_last = (0,) * seats
    for index, (row, right) in enumerate(zip(rows, scored, strict=True)):
        written = row.claimed_scores or right.amounts
        so_far, since_the_last = sum_rows(so_far, written), sum_rows(since_the_last, written)
        if row.subtotals:
            path = ("rows", index, "subtotals")
            readings = [
                _wrong_totals(row.subtotals, sums, path, "subtotal") for sums in (so_far, since_the_last)
            ]
            right = replace(right, faults=(*right.faults, *min(readings, key=len)))
            since_the_last = (0,) * seats
        checked.append(right)
    return checked


def _score_row(row: SheetRow, index: int, totals: tuple[int, ...], rules: RuleSet) -> ScoredRow:
    seats, claimed = len(totals), row.claimed_scores
    _check_form(row, seats)
    hand = _hand_of(row, _who_plays(row.sitting_out or (), seats), rules)
    faults: list[Fault] = []
    if hand is not None:
        amounts = hand.scores
        if claimed is not None:
            faults = check_claimed_scores(claimed, hand)
    elif row.record is not None:
        amounts, faults = (0,) * seats, check_annulled(claimed or ())
    elif claimed is not None:
        amounts, faults = claimed, check_figures_alone(claimed, rules)
    else:
        amounts = row.adjustment or (0,) * seats
    faults = [fault.at(("rows", index)) for fault in faults]
    return ScoredRow(hand, amounts, tuple(faults), sum_rows(totals, amounts))


def _check_form(row: SheetRow, seats: int) -> None:
    row.form("one_of.row", ())
    if row.adjustment is not None and row.sitting_out:
        raise Impossible("contradiction.adjustment", ("sitting_out",))
    check_by_seat(row.adjustment, seats, ("adjustment",))
    check_by_seat(row.claimed_scores, seats, ("claimed_scores",))
    check_by_seat(row.subtotals, seats, ("subtotals",))


def check_by_seat(items: Sequence[object] | None, seats: int, path: FieldPath) -> None:
    if items is not None and len(items) != seats:
        raise Impossible("wrong_length.by_seat", path, count=len(items), expected=seats)


def _who_plays(sitting_out: Sequence[int], seats: int) -> list[bool]:
    playing = [True] * seats
    for index, seat in enumerate(sitting_out):
        if seat >= seats:
            raise no_such_seat(seat, seats, ("sitting_out", index))
        if not playing[seat]:
            raise Impossible("listed_twice.seat", ("sitting_out", index), seat=seat)
        playing[seat] = False
    return playing


def _hand_of(row: SheetRow, playing: Sequence[bool], rules: RuleSet) -> Score | None:
    if row.record is not None:
        return score_record(row.record, playing)
    if row.summary is None:
        _check_nothing_for_those_out(row)
        return None
    if playing.count(True) not in TABLES:
        raise Impossible("wrong_length.sitting_out", ("sitting_out",), count=playing.count(True))
    try:
        return score_summary(row.summary, rules, playing)
    except Impossible as error:
        raise error.under("summary") from None


def _check_nothing_for_those_out(row: SheetRow) -> None:
    for seat in row.sitting_out or ():
        if row.claimed_scores and row.claimed_scores[seat]:
            raise Impossible("contradiction.sitting_out", ("claimed_scores", seat), seat=seat)


def sums_as_written(seats: int, rows: Sequence[SheetRow], scored: Sequence[ScoredRow]) -> tuple[int, ...]:
    written = [row.claimed_scores or right.amounts for row, right in zip(rows, scored, strict=True)]
    return sum_rows((0,) * seats, *written)


def check_totals(
    claimed: Sequence[int], rows: Sequence[SheetRow], scored: Sequence[ScoredRow]
) -> list[Fault]:
    """A total is the sum of the figures as written, so that a wrong row is not blamed a second time."""
    return _wrong_totals(claimed, sums_as_written(len(claimed), rows, scored), ("claimed_totals",))


def _wrong_totals(
    claimed: Sequence[int | None], sums: Sequence[int], path: FieldPath, case: str = ""
) -> list[Fault]:
    return [
        Fault(FaultCode.TOTAL_MISMATCH, (*path, seat), seat, case=case, facts={"claimed": total, "sum": due})
        for seat, (total, due) in enumerate(zip(claimed, sums, strict=True))
        if total not in (None, due)
    ]


def standings(
    totals: Sequence[int], rows: Sequence[ScoredRow], names: Sequence[str] | None
) -> list[Standing]:
    """The players, best first. Equal totals share a rank, and the next rank is skipped."""
    scores = [row.hand for row in rows if row.hand]
    taken = Counter(score.stakes.taker for score in scores)
    made = Counter(score.stakes.taker for score in scores if score.made)
    rising = sorted(totals)
    found = []
    for seat, total in enumerate(totals):
        ahead, name = len(rising) - bisect_right(rising, total), names[seat] if names else None
        found.append(Standing(seat, name, rank=ahead + 1, total=total, taken=taken[seat], made=made[seat]))
    return sorted(found, key=lambda standing: standing.rank)
