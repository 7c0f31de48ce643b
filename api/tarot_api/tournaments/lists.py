"""A list of players as a club keeps it: one name a line, or a table under its headings."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import Doubt, Mistakes, Warn, mistake, on_line
from tarot_api.files.rows import BROKEN_CELL, SEPARATORS, filled, lines_of, split_at
from tarot_api.files.text import Tab
from tarot_api.records.seats import read_name
from tarot_api.tournaments.headings import Headings, Role, headings_in, role_of
from tarot_rules.tournament.checks import licence_key
from tarot_rules.tournament.document import LONGEST_LABEL, MOST_ENTRANTS, Entrant

_LINES_TO_THE_HEADINGS, _LONGEST_TITLE = 20, 3
_DUMMY = re.compile(r"(?:(?:le )?morte?|dummy|(?:joueur )?fictif) ?(?:n°)? ?[0-9]*")
_NUMBER_OR_BULLET = re.compile(r"^(?:[0-9]{1,3}[.):-]?|[-*•–]) +(?=\D)")
_AS_TEXT = re.compile(r"""^'|^="(.*)"$""")  # the two ways in which a CSV keeps a leading zero
# Both are passed over with a warning. A title is looked for only at the top, since a team may have any name.
_TITLE = re.compile(
    r"\b(?:tournoi|concours|championnat|liste|inscrits|inscriptions?|joueurs|participants|"
    r"tournament|championship|list|players|entrants|(?:19|20)[0-9]{2})\b|^sep="
)
_TOTAL_OR_NOTE = re.compile(
    r"^total\b|^[0-9]+(?: joueurs| inscrits| players| entrants)?$|[0-9][/-][0-9]+[/-][0-9]|:$|^#"
)

Cells = Mapping[Role, str]


def read_list(tabs: Sequence[Tab]) -> tuple[list[Entrant], list[Doubt]]:
    """The entrants of the first tab that has headings, or else of the first tab."""
    headed = ((tab, headings_in(islice(lines_of(tab.text), _LINES_TO_THE_HEADINGS))) for tab in tabs)
    tab, headings = next((found for found in headed if found[1]), (tabs[0], None))
    mistakes = Mistakes()
    if len(tabs) > 1:
        mistakes.warning_on(1)("tabs_not_read", text=tab.name)
    table = _Table(headings, mistakes) if headings else None

    entrants: list[Entrant] = []
    holders: dict[str, tuple[int, str]] = {}  # by licence, the line and the name
    for position, (number, line) in enumerate(lines_of(tab.text)):
        with mistakes.on(number) as warn:
            if not table and not entrants and _TITLE.search(fold(line)):
                warn("not_an_entrant", text=line.strip(f" {SEPARATORS}"))
                continue
            cells = table.row(position, number, line, warn) if table else _name_alone(line)
            if not (entrant := _entrant(cells, warn)):
                continue
            entrants.append(entrant)
            if entrant.licence:
                first_line, holder = holders.setdefault(licence_key(entrant.licence), (number, entrant.name))
                if first_line != number:
                    raise mistake("list.licence_twice", text=entrant.licence, first=holder, at=first_line)
        if len(entrants) > MOST_ENTRANTS:
            raise mistake("list.too_many", most=MOST_ENTRANTS)
    mistakes.stop_if_any()
    if not entrants:
        raise mistake("list.empty")
    return entrants, mistakes.doubts


class _Table:
    def __init__(self, headings: Headings, mistakes: Mistakes) -> None:
        self._headings, self._heading_cells = headings, [fold(cell) for cell in filled(headings.cells)]
        with on_line(headings.line):
            self._columns = headings.columns()
        if unread := [cell for cell in filled(headings.cells) if not role_of(cell)]:
            mistakes.warning_on(headings.line)("columns_not_read", text=", ".join(unread))

    def row(self, position: int, number: int, line: str, warn: Warn) -> Cells:
        """Nothing for the title or the headings, which may come again on each page."""
        cells = split_at(self._headings.separator, line)
        if [fold(cell) for cell in filled(cells)] == self._heading_cells:
            return {}
        if number < self._headings.line:
            is_as_wide = len(filled(cells)) >= len(self._heading_cells) > 1
            if is_as_wide or position >= _LONGEST_TITLE:
                warn("not_an_entrant", text=" ".join(filled(cells)))
            return {}
        if len(self._heading_cells) == 1:
            return _name_alone(line)
        headed = {place for place, heading in enumerate(self._headings.cells) if heading}
        # A column with no heading is harmless only if it numbers the rows.
        for place, cell in enumerate(cells):
            if cell and place not in headed and not (place < min(headed) and cell.isdigit()):
                raise mistake("list.no_heading", text=cell)
        return {role: cells[place] for role, place in self._columns.items() if place < len(cells)}


def _name_alone(line: str) -> Cells:
    """It may follow its number. Two words with a comma between them are one name, as in "Martin, Jean"."""
    separator = next((each for each in SEPARATORS if each in re.sub('"[^"]*"', "", line)), ",")
    cells = filled(split_at(separator, line))
    if len(cells) > 1 and cells[0].isdigit():
        del cells[0]
    if _TOTAL_OR_NOTE.search(fold(whole := ", ".join(cells))):
        return {Role.NAME: whole}
    name = _NUMBER_OR_BULLET.sub("", whole)
    is_one_name = len(cells) == 1 or (separator == "," and len(cells) == 2 and not re.search(r"\d", name))
    if cells and not is_one_name:
        raise mistake("list.no_headings", text=line)
    return {Role.NAME: name}


def _entrant(cells: Cells, warn: Warn) -> Entrant | None:
    written = {role: _as_text(cell) for role, cell in cells.items() if re.search(r"[^\W_]", cell)}
    name = " ".join(written[role] for role in (Role.NAME, Role.FIRST_NAME) if role in written)
    if not written:
        return None
    if not name:
        raise mistake("list.no_name", text=" ".join(written.values()))
    if _TOTAL_OR_NOTE.search(fold(name)):
        warn("not_an_entrant", text=name)
        return None
    licence = written.get(Role.LICENCE)
    if licence and not re.search("[1-9]", licence):
        warn("not_a_licence", text=licence)
        licence = None
    return Entrant(
        read_name(name),
        team=read_name(written[Role.TEAM]) if Role.TEAM in written else None,
        ranked=False if _DUMMY.fullmatch(fold(name)) and not licence else None,
        licence=licence,
        club=written.get(Role.CLUB),
    )


def _as_text(cell: str) -> str:
    if re.fullmatch(BROKEN_CELL, cell):
        raise mistake("list.broken_cell", text=cell)
    if len(text := " ".join(_AS_TEXT.sub(r"\1", cell).split())) > LONGEST_LABEL:
        raise mistake("list.long_cell", text=text, most=LONGEST_LABEL)
    return text
