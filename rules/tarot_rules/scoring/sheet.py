"""A score sheet for an evening: three to eight people, some sitting out (RO 10, 12)."""

from collections.abc import Iterator, Sequence
from operator import add

from msgspec import Struct

from tarot_rules.core.bounds import Amounts, Input, Seats
from tarot_rules.core.faults import Impossible, Malformed
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES, no_such_seat
from tarot_rules.scoring.summary import ScoredSummary, Summary, score_summary


class SheetRow(Input, frozen=True):
    """One row of a sheet: a hand's `summary`, or an `adjustment`. Seats are the sheet's."""

    summary: Summary | None = None
    """The hand to score."""
    sitting_out: Seats | None = None
    """The seats that did not play this hand. Three, four or five must be left."""
    adjustment: Amounts | None = None
    """Points to add, by seat, such as a penalty. They need not sum to zero."""


class ScoredRow(Struct, frozen=True):
    """A row's amounts and the running totals, by seat. `hand` is None for an adjustment."""

    hand: ScoredSummary | None
    amounts: tuple[int, ...]
    totals: tuple[int, ...]


def score_rows(seats: int, rows: Sequence[SheetRow], rules: RuleSet) -> Iterator[ScoredRow]:
    totals = (0,) * seats
    for index, row in enumerate(rows):
        try:
            hand, amounts = _score_row(row, seats, rules)
        except Impossible as error:
            error.pointer = f"/rows/{index}{error.pointer}"
            raise
        totals = tuple(map(add, totals, amounts))
        yield ScoredRow(hand, amounts, totals)


def _score_row(row: SheetRow, seats: int, rules: RuleSet) -> tuple[ScoredSummary | None, tuple[int, ...]]:
    if row.summary is None and row.adjustment is not None:
        if row.sitting_out:
            raise Impossible("contradiction.adjustment", "/sitting_out")
        if len(row.adjustment) != seats:
            raise Impossible("wrong_length.by_seat", "/adjustment", count=len(row.adjustment), expected=seats)
        return None, row.adjustment
    if row.summary is None or row.adjustment is not None:
        raise Malformed("one_of.row", "")
    playing = _who_plays(row.sitting_out or (), seats)
    try:
        hand = score_summary(row.summary, rules, playing)
    except Impossible as error:
        error.pointer = f"/summary{error.pointer}"
        raise
    return hand, hand.score.scores


def _who_plays(sitting_out: Sequence[int], seats: int) -> list[bool]:
    playing = [True] * seats
    for index, seat in enumerate(sitting_out):
        if seat >= seats:
            raise no_such_seat(seat, seats, f"/sitting_out/{index}")
        if not playing[seat]:
            raise Impossible("listed_twice.seat", f"/sitting_out/{index}", number=seat)
        playing[seat] = False
    if sum(playing) not in TABLES:
        raise Impossible("wrong_length.sitting_out", "/sitting_out", count=sum(playing))
    return playing
