"""The line that heads the columns of a list of players, in French or English."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import mistake
from tarot_api.files.rows import SEPARATORS, split_at

_LONGEST_HEADING = 40


class Role(StrEnum):
    NAME = auto()
    FIRST_NAME = auto()
    LICENCE = auto()
    CLUB = auto()
    TEAM = auto()


# A heading is known by its words, in any order, without their plural and without these.
_SMALL_WORDS = {"n", "no", "nr", "num", "numero", "number", "d", "de", "du", "l", "la", "et", "and", "of"}
_A_PLAYER = {"joueur", "joueuse", "player", "participant", "inscrit", "entrant", "adherent", "member"}
_SPELLINGS = {
    Role.NAME: "nom, name, surname, last name, lastname, family name, nom famille, full name, nom complet, "
    "nom prenom, name surname",
    Role.FIRST_NAME: "prenom, first name, firstname, given name, forename",
    Role.LICENCE: "licence, license, lic, fft, licence fft, license fft",
    Role.CLUB: "club, nom club, club name",
    Role.TEAM: "equipe, team, nom equipe, team name, duo, triplette, quadrette",
}


def _words_of(heading: str) -> tuple[str, ...]:
    words = {word.removesuffix("s") for word in re.findall("[a-z]+", fold(heading))} - _SMALL_WORDS - {""}
    return tuple(sorted(words))


_ROLES = {_words_of(each): role for role, spellings in _SPELLINGS.items() for each in spellings.split(",")}


def role_of(heading: str) -> Role | None:
    """A figure makes it no heading: "Joueur 1" and "Équipe 2" are names."""
    words = () if re.search(r"\d", heading) else _words_of(heading)
    others = tuple(word for word in words if word not in _A_PLAYER)
    is_numbered = bool(re.match(r"(?:n|no|num|numero)\b|#", fold(heading)))  # as in "N° joueur"
    return _ROLES.get(others) if others or is_numbered or not words else Role.NAME


class Headings(NamedTuple):
    line: int
    separator: str
    cells: list[str]

    def columns(self) -> dict[Role, int]:
        """A list that names only teams is one of triplettes or quadrettes, each of which is an entrant."""
        columns: dict[Role, int] = {}
        for place, cell in enumerate(self.cells):
            if (role := role_of(cell)) and columns.setdefault(role, place) != place:
                raise mistake("list.two_columns", text=cell, first=self.cells[columns[role]])
        if Role.NAME not in columns and Role.FIRST_NAME not in columns:
            columns[Role.NAME] = columns.pop(Role.TEAM)
        return columns


def headings_in(lines: Iterable[tuple[int, str]]) -> Headings | None:
    """The first of the lines that head the most columns, if one of those is for a name."""
    best, most = None, 0
    for number, line in lines:
        for separator in SEPARATORS:
            cells = split_at(separator, line)
            roles = [role_of(cell) for cell in cells if cell and len(cell) <= _LONGEST_HEADING]
            count = len(roles) - roles.count(None)
            if count > most and {Role.NAME, Role.FIRST_NAME, Role.TEAM} & {*roles}:
                best, most = Headings(number, separator, cells), count
    return best
