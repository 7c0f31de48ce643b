"""What each line of a text is: a title, a header, the heading of the table, or a trick."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from tarot_api.common.language import spelling
from tarot_api.files.mistakes import Mistakes, mistake
from tarot_api.files.rows import Row, filled
from tarot_api.records.cards import read_card, whole_number
from tarot_api.records.titles import unknown_line
from tarot_api.records.vocabulary import DASHES, QUALIFIED, SEATING, Key, split_key

# "3", "3.", "3)", "#3", "Pli 3", "Trick no. 3:", "3e pli", and a spreadsheet's "3.0".
_TRICK = re.compile(
    r"(?:(?:trick|pli|lev(?:é|e\u0301?)e) *)?(?:(?:n[°ºo]\.?|#) *)?([0-9]{1,3})"
    r"(?:\.0+$|(?:er|re|e|ère|ème|st|nd|rd|th) (?:trick|pli|levée) *:?| *[.):]| +[-–—](?= )|(?= |$))(.*)",
    re.IGNORECASE,
)
_NUMBER_COLUMN = re.compile(
    r"(?:(?:trick|pli|levee|round|tour)s? ?)?(?:#|n[°ºo]\.?|number|numero)?(?: d[eu] pli)? ?:?"
)


class Header(NamedTuple):
    line: int
    key: Key
    label: str  # as written
    qualifier: str  # the seat or the option that the label names
    values: list[str]


class TrickRow(NamedTuple):
    line: int
    number: int
    typed: str  # what follows the number in its own cell
    cells: list[str]
    marked: bool  # as a trick, by more than a bare number: `3.`, `Pli 3`

    @property
    def columns(self) -> list[str]:
        """The cells under those of the heading."""
        return [self.typed, *self.cells] if self.typed else self.cells

    @property
    def is_unfilled(self) -> bool:
        return all(cell in DASHES for cell in filled(self.columns))


@dataclass
class Outline:
    titles: list[Row] = field(default_factory=list)
    headers: list[Header] = field(default_factory=list)
    heading: Row | None = None  # its cells stand over those of the tricks
    tricks: list[TrickRow] = field(default_factory=list)


def outline_of(rows: list[Row], mistakes: Mistakes) -> Outline:
    outline = Outline()
    rows = _with_numbers_first(rows, mistakes)
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        on_top = not (outline.headers or outline.heading or outline.tricks)
        with mistakes.on(row.line):
            if heading := _heading(row, below):
                repeats_the_first = outline.heading is not None and heading.cells == outline.heading.cells
                if (outline.heading or outline.tricks) and not repeats_the_first:
                    raise mistake("second_table")
                outline.heading = outline.heading or heading
            elif (trick := _trick(row)) and not (on_top and _is_prose(trick)):
                outline.tricks.append(trick)
            elif header := _header(row):
                if header.key is Key.SLAM_ANNOUNCED and not header.values and not row.label.endswith(":"):
                    raise mistake("slam")  # an unfilled header, or a statement
                if header.key is not Key.NOTE:
                    outline.headers.append(header)
            elif on_top or (not outline.tricks and _is_caption(row, below)):
                outline.titles.append(row)
            else:
                raise unknown_line(row)
    return outline


def _with_numbers_first(rows: list[Row], mistakes: Mistakes) -> list[Row]:
    """A table may have its trick numbers in any column. They are moved to the first."""
    for start, (heading, below) in enumerate(pairwise(rows)):
        if (place := _place_of_numbers(heading, below)) is not None:
            return [*rows[:start], *_moved(rows[start:], place, mistakes)]
    return rows


def _moved(rows: list[Row], place: int, mistakes: Mistakes) -> list[Row]:
    moved = []
    for row in rows:
        if not _is_in_table(row, place):
            moved.append(row)
            continue
        with mistakes.on(row.line):
            if not row.cell_at(place):
                raise mistake("no_number")
            others = [*row.columns[:place], *row.columns[place + 1 :]]
            moved.append(Row(row.line, row.cell_at(place), others, indent=0))
    return moved


def _place_of_numbers(row: Row, below: Row) -> int | None:
    """The column of the trick numbers, if this row is a heading that has others before it."""
    is_a_header = row.label.endswith(":") or split_key(row.label)[0] in SEATING
    if is_a_header or len(filled(row.columns)) < 4:
        return None
    places = [place for place, cell in enumerate(row.columns) if cell and is_number_column(cell)]
    if not places or places[0] == row.indent:
        return None
    place = places[0]
    return place if _is_in_table(below, place) and _TRICK.fullmatch(below.cell_at(place)) else None


def _is_in_table(row: Row, place: int) -> bool:
    """Headers may follow the table, and its heading may come again."""
    key, cell = split_key(row.label)[0], row.cell_at(place)
    if key is None or (cell and is_number_column(cell)):
        return True
    return key is Key.NOTE and _TRICK.fullmatch(cell) is not None  # a remark in the first column


def is_number_column(title: str) -> bool:
    return _NUMBER_COLUMN.fullmatch(spelling.fold(title)) is not None


def _trick(row: Row) -> TrickRow | None:
    match = _TRICK.fullmatch(row.label)
    if match is None:
        return None
    marked = whole_number(row.label[: match.start(2)].strip()) is None
    return TrickRow(row.line, int(match[1]), match[2].strip(), row.cells, marked=marked)


def _is_prose(trick: TrickRow) -> bool:
    """A title that starts with a number, such as a date."""
    words = " ".join([trick.typed, *trick.cells]).split()
    in_words = " ".join(words[:3])  # "roi de cœur"
    has_cards = any(map(spelling.read_card, (in_words, *words)))
    return not has_cards and any(len(word) > 3 for word in words)


def _is_caption(row: Row, below: Row | None) -> bool:
    """A title between the headers and the table."""
    over_a_heading = below is not None and is_number_column(below.label)
    return over_a_heading and not row.cells and not row.label.endswith(":")


def _header(row: Row) -> Header | None:
    key, rest = split_key(row.label)
    if key is None:
        return None
    values, label = filled(row.cells), row.label.removesuffix(":").strip()
    if key not in QUALIFIED:
        return Header(row.line, key, label, qualifier="", values=filled([rest, *values]))
    if rest and not values and not row.label.endswith(":"):  # "Hand 12" is a title
        return None
    return Header(row.line, key, label, qualifier=rest, values=values)


def _heading(row: Row, below: Row | None) -> Row | None:
    over_a_trick = below is not None and _trick(below) is not None
    if is_number_column(row.label):
        return row if len(filled(row.cells)) >= (2 if over_a_trick else 3) else None
    if below is None or not over_a_trick or _trick(row):
        return None
    key, rest = split_key(row.label)
    if key is Key.TRICKS and not row.cells:  # columns that are lined up with spaces
        wide = re.split(" {2,}", row.label)[1:]
        cells = wide if len(wide) >= 3 else rest.split()
        return row._replace(cells=cells) if len(cells) >= 3 else None
    if key is Key.NOTE and not row.label.endswith(":") and len(filled(row.cells)) >= 3:  # "Table 2;Sud;…"
        return row
    empty_corner = key is None and row.indent == below.indent + 1 and read_card(row.label) is None
    if empty_corner and len(filled(row.cells)) >= 2:
        return row._replace(cells=[row.label, *row.cells])
    return None
