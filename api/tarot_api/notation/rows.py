"""Text to rows of cells. Each line shows its own separator, so a table may sit under typed headers."""

import csv
import re
from collections.abc import Iterable
from typing import NamedTuple

from tarot_api.notation.mistakes import Unreadable, mistake, on_line

SEPARATORS = ";\t|,"  # the likeliest first: a comma is the one that people also put inside a cell
MOST_ROWS = 300
LONGEST_ROW = 2000

_QUOTED = r'"(?:[^"]|"")*"'
_LABEL = re.compile(
    rf"([ {SEPARATORS}]*)({_QUOTED} *(?![^{SEPARATORS}])|[^:{SEPARATORS}]*(?:: *)?)(.*)", re.S
)
_NOT_A_COMMENT = re.compile(r"#(?:[0-9]|N/A$|[A-Z/0]+[!?]$)")
# What word processors and web pages slip in, and the end-of-file mark of DOS.
_UNSEEN = str.maketrans("\u00a0\u202f\u2009", "   ", "\ufeff\u200b\u200e\u200f\u2060\x1a")


class Row(NamedTuple):
    line: int
    label: str  # the first cell that is not empty, or the text up to and with a colon
    cells: list[str]  # those after it, empty ones included
    indent: int  # how many empty cells come before the label

    @property
    def text(self) -> str:
        return " ".join(filled([self.label, *self.cells]))


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell]


def quoted(cell: str) -> str:
    """A cell as it is written, so that no separator cuts it."""
    needs_quotes = any(char in cell for char in f'"{SEPARATORS}')
    return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell


def rows_of(text: str) -> list[Row]:
    """The lines that say something: neither empty, nor drawn with dashes, nor a comment."""
    rows = []
    for number, line in enumerate(re.split(r"\r{0,2}\n|\r", text.translate(_UNSEEN)), 1):
        if any(map(str.isalnum, line)):
            with on_line(number):
                row = _row(number, line)
            if not _is_comment(row):
                rows.append(row)
        if len(rows) > MOST_ROWS:
            raise Unreadable((number, mistake("too_many_lines", most=MOST_ROWS)))
    return rows


def cells_of(text: str) -> list[str]:
    """A list as it is typed after a colon, with whichever separator it has."""
    unquoted = re.sub(_QUOTED, "", text).strip(f" {SEPARATORS}")
    return _split(text.rstrip(f" {SEPARATORS}"), next((s for s in SEPARATORS if s in unquoted), ","))


def _row(number: int, line: str) -> Row:
    line = line.rstrip(f" {SEPARATORS}")
    if len(line) > LONGEST_ROW or "\0" in line:
        raise mistake("not_text") if "\0" in line else mistake("long_line", most=LONGEST_ROW)
    before, label, rest = _LABEL.split(line)[1:4]
    label = label.strip()
    if re.fullmatch(_QUOTED, label):
        label = label[1:-1].replace('""', '"').strip()
        if not rest:  # a whole line that a spreadsheet kept in one cell
            return _row(number, label)
    cells = _split(rest[1:], rest[0]) if rest.startswith(tuple(SEPARATORS)) else cells_of(rest)
    return Row(number, label, cells, len(before.replace(" ", "")))


def _split(text: str, separator: str) -> list[str]:
    reader = csv.reader([text], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(reader)]


def _is_comment(row: Row) -> bool:
    """`#` may also head the column of the trick numbers, `#3` is a trick, and `#REF!` a broken cell."""
    heads_a_table = row.label == "#" and len(filled(row.cells)) >= 3
    return row.label.startswith("#") and not _NOT_A_COMMENT.match(row.label) and not heads_a_table
