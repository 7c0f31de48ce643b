"""The table in a text: its separator, its heading and its rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, product, zip_longest
from string import ascii_uppercase

from tarot_api.common.language.spelling import fold
from tarot_api.common.problems import LONGEST_EXCERPT
from tarot_api.files.mistakes import Doubt, Mistakes, mistake, question, unreadable
from tarot_api.files.rows import BROKEN_CELL, SEPARATORS, filled, split_at
from tarot_api.sheets.figures import net_figure, number_in, rough_number
from tarot_api.sheets.layout import MOST_COLUMNS, StatedColumn
from tarot_api.sheets.vocabulary import BALANCE, Entry, Role, entry_of, names_a_series, plain, role_of
from tarot_rules.core.bounds import MOST_CAUSES, MOST_ROWS, MOST_SEATS
from tarot_rules.core.faults import Impossible

_SPACES = " "
_MOST_ABOVE = 60  # lines of titles and house rules
# A table is as long as the rows and as wide as the players, or the reverse, with room for totals and notes.
_LONGER_SIDE, _SHORTER_SIDE = MOST_COLUMNS, MOST_SEATS + 50
_MOST_LINES = 2 * _LONGER_SIDE  # with the comments
_OPEN_QUOTE = re.compile(rf'[{SEPARATORS}] *"[^"]*$')
_COMMENT = re.compile(r"# +[^\W\d]")  # `# 3` may number a hand


@dataclass
class Line:
    number: int
    cells: list[str]
    entry: Entry | None = None  # its kind, if that is not for its cells to say

    @property
    def label(self) -> str:
        """The first cell that is not empty."""
        return next((cell for cell in self.cells if cell), "")

    @cached_property
    def is_labelled(self) -> bool:
        """Whether it says that it is no hand, as `Total` and `Penalty` do."""
        return entry_of(self.label) is not None

    @property
    def numbers(self) -> list[float]:
        return [number for number in map(number_in, self.cells) if number is not None]

    @property
    def has_figures(self) -> bool:
        return len(self.numbers) >= 3 and min(self.numbers) < 0


@dataclass(eq=False)
class SheetColumn:
    place: int
    heading: str
    role: Role | None  # at first, what the heading says
    rows: Sequence[Line]
    letter: str
    key: str  # what names it alone: its heading, or else its letter
    is_stated: bool = False

    @cached_property
    def cells(self) -> list[str]:
        return [row.cells[self.place] for row in self.rows]

    @cached_property
    def numbers(self) -> list[float]:
        return [number for number in map(rough_number, self.cells) if number is not None]

    @cached_property
    def scores(self) -> list[int]:
        """A whole number for each row but the totals and the penalties, with 0 for a word or a blank."""
        return [round(rough_number(row.cells[self.place]) or 0) for row in self.rows if not row.is_labelled]

    @property
    def has_a_loss(self) -> bool:
        return min(self.scores, default=0) < 0


class SheetTable:
    """Every row is as wide as the heading, whose cells are all empty if the table has none."""

    def __init__(self, heading: Line, rows: list[Line], doubts: list[Doubt]) -> None:
        self.line, self.rows, self.doubts = heading.number, rows, doubts
        self.has_headings = any(heading.cells)
        self.columns: list[SheetColumn] = []
        counts = Counter(map(fold, heading.cells))
        letters = ("".join(each) for size in (1, 2, 3) for each in product(ascii_uppercase, repeat=size))
        for place, (cell, letter) in enumerate(zip(heading.cells, letters, strict=False)):
            is_telling = 0 < len(cell) <= LONGEST_EXCERPT and counts[fold(cell)] == 1
            key = cell if is_telling else f"${letter}" if fold(letter) in counts else letter
            self.columns.append(SheetColumn(place, cell, role_of(cell), rows, letter, key))

    def state(self, stated: Sequence[StatedColumn]) -> None:
        by_heading: dict[str, list[SheetColumn]] = {}
        for column in self.columns:
            by_heading.setdefault(fold(column.heading), []).append(column)
        known = {fold(mark + c.letter): [c] for c in self.columns for mark in ("", "$")} | by_heading
        for each in stated:
            if fold(each.column) not in known:
                raise question("sheet.no_such_column", "columns", text=each.column)
            for column in known[fold(each.column)]:
                if (column.role, each.role) != (Role.REMARK, Role.PASSED_OVER):  # a remark labels no row
                    column.role = each.role
                column.is_stated = True

    def having(self, *roles: Role | None) -> list[SheetColumn]:
        return [column for column in self.columns if column.role in roles]

    def warn(self, code: str, line: int | None = None, **facts: object) -> None:
        self.doubts.append(Doubt(line or self.line, code, facts))

    def refuse_broken(self, *roles: Role | None) -> None:
        """Refuse a column of a spreadsheet's errors, such as `#REF!`, which would pass for one of words."""
        for column in self.having(*roles):
            for row, cell in zip(self.rows, column.cells, strict=True):
                if column.heading and not column.numbers and re.fullmatch(BROKEN_CELL, cell):
                    raise unreadable(row.number, mistake("sheet.not_a_figure", text=cell))


def ask_about(case: str, columns: Sequence[SheetColumn], roles: Sequence[Role]) -> None:
    """Ask which of those roles each of those columns has, unless the caller has said."""
    unclear = [column for column in columns if not column.is_stated][:MOST_CAUSES]
    if unclear:
        raise Impossible.of(
            question(f"sheet.{case}", "columns", roles, text=c.key).causes[0] for c in unclear
        )


def row_sums(columns: Iterable[SheetColumn]) -> list[int]:
    return [sum(row) for row in zip(*(column.scores for column in columns), strict=True)]


def scoring_rows(columns: Iterable[SheetColumn]) -> list[tuple[int, ...]]:
    """The numbers in those columns, on each row that has some."""
    return [row for row in zip(*(column.scores for column in columns), strict=True) if any(row)]


def too_large() -> Impossible:
    return mistake("sheet.too_many", rows=MOST_ROWS, seats=MOST_SEATS)


def table_in(numbered: Iterable[tuple[int, str]]) -> SheetTable:
    """The table in those lines, cut at the first separator that shows one."""
    lines = dict(islice(numbered, _MOST_LINES))
    if len(lines) == _MOST_LINES:
        raise too_large()
    written = [(number, line) for number, line in lines.items() if not _COMMENT.match(line)]
    for separator in (*SEPARATORS, _SPACES):
        if heading := _heading_among(list(islice(_cut(written, separator), _MOST_ABOVE))):
            break
    else:
        raise mistake("sheet.no_table" if written else "empty")
    rows, doubts, order = [], [], list[int]()
    for row in _cut(lines.items(), separator):
        if row.number < heading.number or _COMMENT.match(lines[row.number]):
            if row.has_figures:
                doubts.append(Doubt(row.number, "row_passed_over", {}))
        elif lines[row.number].count('"') % 2 and _OPEN_QUOTE.search(lines[row.number]):
            raise unreadable(row.number, mistake("sheet.open_quote"))
        elif sorted(row.cells) == sorted(heading.cells) and separator != _SPACES and _all_differ(row.cells):
            order = list(map(row.cells.index, heading.cells))  # the players may have changed seats
        elif _repeats(heading, row):
            order = []
            heading.cells = [first or again or "" for first, again in zip_longest(heading.cells, row.cells)]
        elif any(Line(0, cell.split(separator)).has_figures for cell in row.cells if separator in cell):
            raise unreadable(row.number, mistake("sheet.row_in_a_cell"))  # between two ditto marks, say
        else:
            rows.append(_in_order(row, order))
    if separator == _SPACES:
        heading, rows = _aligned(heading, rows, lines)
    width = max(len(row.cells) for row in (heading, *rows))
    if max(width, len(rows)) > _LONGER_SIDE or min(width, len(rows)) > _SHORTER_SIDE:
        raise too_large()
    for row in (heading, *rows):
        row.cells.extend([""] * (width - len(row.cells)))
    return SheetTable(*_with_one_heading(heading, rows), doubts)


def _all_differ(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) > 0


def _in_order(row: Line, order: Sequence[int]) -> Line:
    cells = row.cells + [""] * (len(order) - len(row.cells))
    return Line(row.number, [*(cells[place] for place in order), *cells[len(order) :]])


def _repeats(heading: Line, row: Line) -> bool:
    """Whether it is the heading, which may come again on each page with another corner or more columns."""
    pairs = [
        (first, again) for first, again in zip(heading.cells, row.cells, strict=False) if first and again
    ]
    alike = [first == again for first, again in pairs if role_of(first) is not Role.NUMBER]
    return row.cells == heading.cells or (len(alike) >= 3 and all(alike) and not row.numbers)


def _cut(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Line]:
    for number, line in lines:
        if separator == _SPACES:  # wide gaps come first, since they let a cell hold two words
            at_wide_gaps = re.split(r"\s{2,}", line.strip())
            cells = at_wide_gaps if len(at_wide_gaps) >= 3 else line.split()
        else:
            cells = split_at(separator, line.rstrip(f" {separator}"))
        while cells and not cells[-1]:
            cells.pop()
        yield Line(number, cells)


def _heading_among(rows: Sequence[Line]) -> Line | None:
    """A row that its words show to be the heading, or else the last row of names above the figures."""
    for above, row in pairwise(rows):
        if _signed_pairs(row) or _summed_pairs(above, row):
            return above
    names = None
    for index, row in enumerate(rows):
        if _heads_hands(row.cells) or _heads_players(row, rows[index + 1 : index + 4]):
            return row
        if names and len(row.numbers) >= 2:
            return names
        if _may_be_names(row):
            names = row
    return next((Line(row.number, []) for row in rows if len(row.numbers) >= 3), None)


def _signed_pairs(row: Line) -> list[tuple[int, int]]:
    """The places of each player's + and - columns, if this row heads them as on the federation's sheet."""
    gains = [place for place, cell in enumerate(row.cells) if cell.lstrip("'") == "+"]
    losses = [place for place, cell in enumerate(row.cells) if cell.lstrip("'") in ("-", "−", "–")]
    pairs = list(zip(gains, losses, strict=False))
    return pairs if len(pairs) >= 3 and all(abs(gain - loss) == 1 for gain, loss in pairs) else []


def _summed_pairs(upper: Line, lower: Line) -> list[int]:
    """The first of each player's two columns, if his name is over a figure and its running sum."""
    cells = zip(upper.cells, pairwise(lower.cells), strict=False)
    pairs = {at: pair for at, (name, pair) in enumerate(cells) if name and role_of(pair[1]) is Role.TOTAL}
    return list(pairs) if len(pairs) >= 3 and len(set(pairs.values())) == 1 and not lower.numbers else []


def _heads_hands(cells: Sequence[str]) -> bool:
    roles = set(map(role_of, cells[:_SHORTER_SIDE]))
    return roles >= {Role.TAKER, Role.CONTRACT} or roles >= {Role.NUMBER, Role.ENTRY}


def _heads_players(row: Line, below: Sequence[Line]) -> bool:
    """Whether it heads a row for each player. Its series may be bare numbers, as in `Name, 1, 2, 3`."""
    has_names = Role.NAME in map(role_of, row.cells[:_SHORTER_SIDE])
    numbered = [number_in(cell) for cell in row.cells[:3]] == [None, 1, 2] and not row.cells[0]
    if not (has_names or numbered) or len(row.cells) < 2 or len(below) < 3:
        return False
    if not has_names and names_a_series(below[0].label):  # these are the seats' numbers, over hands
        return False
    return bool(below[0].numbers) and all(len(each.cells) <= len(row.cells) + 1 for each in below)


def _may_be_names(row: Line) -> bool:
    """Whether it has three names or two series. `Players: Ana, Ben, Cléo` heads no column."""
    texts = {cell for cell in filled(row.cells) if number_in(cell) is None}
    series = [text for text in texts if names_a_series(text)]
    return (len(texts) >= 3 or len(series) >= 2) and not re.search(r": ?\S", row.cells[0])


def _aligned(heading: Line, rows: Sequence[Line], lines: Mapping[int, str]) -> tuple[Line, list[Line]]:
    """The rows of a table of spaces, which cannot show an empty cell. A row may have a label before it."""
    width = len(heading.cells) or len(rows[0].cells)
    aligned, mistakes = [], Mistakes()
    for row in rows:
        cells = row.cells if len(row.cells) >= width else lines[row.number].split()
        with mistakes.on(row.number):
            if len(cells) not in (width, width + 1):
                raise mistake("spaced_row", count=len(cells), expected=width)
        aligned.append(Line(row.number, ["", *cells][-width - 1 :]))
    mistakes.stop_if_any()
    return Line(heading.number, ["", *heading.cells]), aligned


def _with_one_heading(upper: Line, rows: list[Line]) -> tuple[Line, list[Line]]:
    """The heading and the rows, where a heading may take two: names over + and -, or `Scores` over names."""
    if not rows or rows[0].numbers:
        return upper, rows
    lower, signed, summed = rows[0], _signed_pairs(rows[0]), _summed_pairs(upper, rows[0])
    pairs = list(zip(upper.cells, lower.cells, strict=True))
    under_nothing = [below for above, below in pairs if below and not above]
    if not signed and not summed and not (_heads_hands(upper.cells) and len(under_nothing) >= 2):
        return upper, rows
    headings = [below or above for above, below in pairs]
    for place in summed:
        headings[place : place + 2] = upper.cells[place], f"Total {upper.cells[place]}"
    rows = [row for row in rows if row.cells != lower.cells]
    for row in rows:  # a net figure may be merged over a player's two columns
        alike = [loss for gain, loss in signed if row.cells[gain] == row.cells[loss]]
        for loss in alike if len(alike) == len(signed) or plain(row.label) in BALANCE else ():
            row.cells[loss] = ""
    for gain, loss in signed:
        first, second = sorted((gain, loss))
        headings[first], headings[second] = upper.cells[gain] or upper.cells[loss], ""
        for row in rows:
            row.cells[first], row.cells[second] = net_figure(row.cells[gain], row.cells[loss]), ""
    return Line(upper.number, headings), rows
