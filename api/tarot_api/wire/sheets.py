"""A score sheet as it is sent, and as it comes back."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tarot_api.wire.faults import Fault
from tarot_api.wire.limits import BODY_BYTES
from tarot_api.wire.scores import Score
from tarot_rules.core.bounds import MOST_ROWS, Amounts, Input, SheetNames, SheetSeats
from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import HouseRules
from tarot_rules.scoring.sheet import SheetRow, check_by_seat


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


class SheetLayout(StrEnum):
    """`row_per_hand`: a column for each player. `row_per_player`: a column for each series."""

    ROW_PER_HAND = "row_per_hand"
    ROW_PER_PLAYER = "row_per_player"


class ParseSheetRequest(Input, frozen=True):
    """A score sheet in writing. What is stated here is obeyed, whatever the text shows."""

    text: Annotated[str, Meta(max_length=BODY_BYTES)]
    """A table with a row for each hand, or a row for each player."""
    names: SheetNames | None = None
    """The players by seat. Needed if the sheet has neither a column for each nor a `Players` line."""
    rules: HouseRules | None = None
    """The house rules, on top of any that the text gives. Needed for a pousse or a misère."""
    layout: SheetLayout | None = None
    """What each row is. By default the headings tell."""
    running_totals: bool | None = None
    """Whether each figure is the player's total so far. By default it is not, unless the sheet proves it."""
    tab: Annotated[str, Meta(max_length=100)] | None = None
    """The tab of a workbook to read. By default it is the one left open, or the first that holds a sheet."""


class ColumnRead(Struct):
    """How one column was read."""

    heading: str
    """Its heading; empty if it has none."""
    role: str
    """`player`, `name`, `series`, `adjustment`, `total`, `passed_over`, or a part of the hand such as
    `contract`. More may come."""


class SheetReading(Struct):
    """How a sheet was read."""

    layout: str
    """`row_per_hand` or `row_per_player`."""
    running_totals: bool
    """Whether the figures were read as running totals."""
    tab: str | None
    """The tab that was read; null for a text."""
    other_tabs: list[str]
    """The workbook's other tabs, which were not read. Empty and hidden ones are left out."""
    columns: list[ColumnRead]
    """The columns, from left to right. A player's + and - columns count as one."""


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


class Standing(Struct):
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
