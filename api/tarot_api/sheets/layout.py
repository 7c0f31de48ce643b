"""What a caller may state of a sheet's layout, and how it was read."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common.limits import BODY_BYTES
from tarot_api.sheets.vocabulary import Role
from tarot_rules.core.bounds import Input, SheetNames
from tarot_rules.core.ruleset import HouseRules

MOST_COLUMNS = 2050


class SheetLayout(StrEnum):
    """`row_per_hand`: a column for each player. `row_per_player`: a column for each series."""

    ROW_PER_HAND = "row_per_hand"
    ROW_PER_PLAYER = "row_per_player"


class StatedColumn(Input, frozen=True):
    """What one column is."""

    column: Annotated[str, Meta(min_length=1, max_length=200)]
    """Its heading, or else its letter in a spreadsheet. `$C` is the letter, even if a heading is C."""
    role: Role
    """What it gives."""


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
    """Whether each figure is the player's total so far. Needed if the sheet reads both ways."""
    tab: Annotated[str, Meta(max_length=100)] | None = None
    """The tab of a workbook to read. By default it is the one left open, or the first that holds a sheet."""
    columns: Annotated[tuple[StatedColumn, ...], Meta(max_length=MOST_COLUMNS)] | None = None
    """The role of any column. The others have the role that their heading and their figures show."""


def stated_columns(pairs: Sequence[str], separator: str) -> list[dict[str, str]]:
    """`Pour:counted` as JSON would give it."""
    return [{"column": column, "role": role} for column, _, role in (p.rpartition(separator) for p in pairs)]


class ColumnRead(Struct):
    """How one column was read."""

    heading: str
    """Its heading; empty if it has none."""
    role: str
    """`player`, `name`, `series`, `adjustment`, `total`, `passed_over`, or a part of the hand such as
    `contract`. More may come."""
    letter: str
    """Its letter in a spreadsheet."""
    column: str
    """What names it alone in `columns`: its heading or, if that is empty or repeated, its letter."""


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
    """The columns, from left to right. A player's + and - columns count as one. Empty ones are left out."""
