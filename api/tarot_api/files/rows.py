"""Text to rows of cells, for records and score sheets alike."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tarot_api.files.mistakes import mistake, on_line

SEPARATORS = ";\t|,"  # the likeliest first: a comma is the one that people also put inside a cell
MOST_ROWS = 300
LONGEST_ROW = 2000

_QUOTED = r'"(?:[^"]++|"")*"'
_QUOTED_CELL = rf"(?:(?<![^\n{SEPARATORS}])|(?<=[{SEPARATORS}] )){_QUOTED}(?= *(?![^\n{SEPARATORS}]))"
# A line break inside a quoted cell ends no line. A comment has no cells.
_LINE = re.compile(rf'# .*|(?:[^\n"]++|{_QUOTED_CELL}|")+')
# A letter, a digit, or the + and - that head a player's two columns.
_SAYS_SOMETHING = re.compile(rf'[^\W_]|\+[ "]*[{SEPARATORS}][ "\']*[-−–]')
_LABEL = re.compile(
    rf"([ {SEPARATORS}]*)({_QUOTED} *(?![^{SEPARATORS}])|[^:{SEPARATORS}]*(?:: *)?)(.*)", re.S
)
# `#` may also head the column of the trick numbers, `#3` is a trick, and `#REF!` a broken cell.
_HEADS_A_TABLE = rf'"? *+(?:[{SEPARATORS}][ "{SEPARATORS}]*+[^\n{SEPARATORS}]++){{3}}'
BROKEN_CELL = rf'#(?:N/A|[A-Z/0]++[!?])"? *+(?:[{SEPARATORS}]|$)'
_COMMENT = re.compile(rf'[ "{SEPARATORS}]*+(?!{BROKEN_CELL})#(?![0-9]|{_HEADS_A_TABLE})')
# What word processors and web pages slip in, and the end-of-file mark of DOS.
_UNSEEN = str.maketrans("\u00a0\u202f\u2009", "   ", "\ufeff\u200b\u200e\u200f\u2060\x1a")


class Row(NamedTuple):
    line: int
    label: str  # the first cell that is not empty, or the text up to and with a colon
    cells: list[str]  # those after it, empty ones included
    indent: int  # how many empty cells come before the label

    @property
    def columns(self) -> list[str]:
        """Every cell, from the first column on."""
        return [""] * self.indent + [self.label, *self.cells]

    def cell_at(self, place: int) -> str:
        """Empty past the end of the row."""
        return "".join(self.columns[place : place + 1])

    @property
    def text(self) -> str:
        return " ".join(filled([self.label, *self.cells]))


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell]


def quoted(cell: str) -> str:
    """A cell as it is written, so that no separator cuts it."""
    needs_quotes = any(char in cell for char in f'"{SEPARATORS}')
    return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is neither empty nor drawn with dashes, after its number."""
    text = re.sub(r"\r\r\n|\r\n?", "\n", text.translate(_UNSEEN))
    number, counted_to = 1, 0
    for found in _LINE.finditer(text):
        if _SAYS_SOMETHING.search(found[0]):
            number += text.count("\n", counted_to, found.start())
            counted_to = found.start()
            yield number, found[0].replace("\n", " ")


def split_at(separator: str, line: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        raise mistake("long_line", most=csv.field_size_limit()) from None


def rows_of(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """The lines but the comments. Each shows its own separator, so a table may sit under typed headers."""
    rows: list[Row] = []
    for number, whole in lines:
        if _COMMENT.match(whole):
            continue
        line = whole.rstrip(f" {SEPARATORS}")
        with on_line(number):
            if len(rows) == MOST_ROWS:
                raise mistake("too_many_lines", most=MOST_ROWS)
            if len(line) > LONGEST_ROW:
                raise mistake("long_line", most=LONGEST_ROW)
            if "\0" in line:
                raise mistake("not_text")
        rows.append(_row(number, line))
    return rows


def cells_of(text: str) -> list[str]:
    """A list as it is typed after a colon, with whichever separator it has."""
    unquoted = re.sub(_QUOTED, "", text).strip(f" {SEPARATORS}")
    return split_at(next((s for s in SEPARATORS if s in unquoted), ","), text.rstrip(f" {SEPARATORS}"))


def _row(number: int, line: str) -> Row:
    before, label, rest = _LABEL.split(line)[1:4]
    label = label.strip()
    if re.fullmatch(_QUOTED, label):
        label = label[1:-1].replace('""', '"').strip()
        if not rest:  # a whole line that a spreadsheet kept in one cell
            return _row(number, label.rstrip(f" {SEPARATORS}"))
    cells = split_at(rest[0], rest[1:]) if rest.startswith(tuple(SEPARATORS)) else cells_of(rest)
    return Row(number, label, cells, len(before.replace(" ", "")))
