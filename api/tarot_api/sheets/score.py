"""`/v1/sheets/score`: a sheet's totals, standings and wrong figures."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tarot_api.common import examples
from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.questions.scores import Score, describe_score
from tarot_rules.core.bounds import MOST_ROWS, Amounts, Input, SheetNames, SheetSeats
from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.scoring.sheet import (
    ScoredRow,
    SheetRow,
    Standing,
    check_by_seat,
    check_totals,
    score_rows,
    standings,
)


class SheetRequest(Input, frozen=True, kw_only=True):
    """A score sheet. Give `seats`, `names` or both."""

    one_of: ClassVar = (("seats",), ("names",), ("seats", "names"))

    seats: SheetSeats | None = None
    """How many people are on the sheet, from 3 to 200."""
    names: SheetNames | None = None
    """Their names by seat, all different. They are used in messages and in the standings."""
    rows: Annotated[tuple[SheetRow, ...], Meta(max_length=MOST_ROWS)]
    """The rows, in order."""
    claimed_totals: Amounts | None = None
    """The totals as written, by seat. They are compared with the sum of the rows as written."""
    rules: HouseRules | None = None
    """The preset and the house rules, for every row but a record."""


def seats_of(sheet: SheetRequest) -> int:
    """The number of seats, once the names and the totals are known to fit it."""
    sheet.form("invalid_request.seats")
    names = sheet.names or ()
    seats = sheet.seats or len(names)
    check_by_seat(sheet.names, seats, ("names",))
    check_by_seat(sheet.claimed_totals, seats, ("claimed_totals",))
    for seat, name in enumerate(names):
        if name in names[:seat]:
            raise Impossible("listed_twice.sheet_name", ("names", seat), text=name)
    for index, row in enumerate(sheet.rows):
        if names and row.record and row.record.names:
            _check_same_order(
                row.record.names, row.sitting_out or (), names, ("rows", index, "record", "names")
            )
    return seats


def _check_same_order(
    recorded: Sequence[str], out: Sequence[int], names: Sequence[str], path: FieldPath
) -> None:
    """A record may have names of its own, but a name that is the sheet's must get that player's score."""
    playing = [names[seat] for seat in sorted(set(range(len(names))).difference(out))]
    if len(playing) != len(recorded):
        return  # scoring the row says so
    for seat, (name, due) in enumerate(zip(recorded, playing, strict=True)):
        if name != due and name in names:
            raise Impossible("contradiction.sheet_names", (*path, seat), text=name, due=due)


class SheetLine(Struct, gc=False):
    """One row of a sheet, scored."""

    score: Score | None
    """The hand's score, by the sheet's seats; null where the row has no hand to score."""
    amounts: tuple[int, ...]
    """This row's figures, by seat. Where it has a hand they are the right ones, whatever was written."""
    totals: tuple[int, ...]
    """The running totals after it, by seat."""
    faults: tuple[Fault, ...]
    """A `score_mismatch` if the figures written are not the hand's; a `not_zero_sum` for figures alone;
    a `total_mismatch` for each wrong subtotal."""


class Sheet(Struct):
    """A score sheet with its totals."""

    rows: list[SheetLine]
    """Each row, scored."""
    totals: tuple[int, ...]
    """The final totals, by seat."""
    standings: list[Standing]
    """The players, best first."""
    faults: list[Fault]
    """A `total_mismatch` for each seat whose claimed total is wrong. A row's faults are in the row."""


@operation("/v1/sheets/score", examples.SHEET, names_at="names")
def score_sheet(request: SheetRequest, words: Translator) -> Sheet:
    """Keep or check a score sheet

    For 3 to 200 people, of whom three to five play each hand. Figures that are written wrongly are faults
    in the answer. Rows that cannot be true are a 422, with an error for each, up to 20.
    """
    seats, words = seats_of(request), words.naming(request.names)
    rules = rule_set(request.rules)
    rows = score_rows(seats, request.rows, rules)
    totals = rows[-1].totals if rows else (0,) * seats
    wrong_totals = check_totals(request.claimed_totals, request.rows, rows) if request.claimed_totals else []
    return Sheet(
        rows=[_describe_row(row, rules, words) for row in rows],
        totals=totals,
        standings=standings(totals, rows, request.names),
        faults=describe_faults(wrong_totals, rules, words),
    )


def _describe_row(row: ScoredRow, rules: RuleSet, words: Translator) -> SheetLine:
    score = describe_score(row.hand, words) if row.hand else None
    faults = describe_faults(row.faults, score.rules if score else rules, words)
    return SheetLine(score, row.amounts, row.totals, tuple(faults))
