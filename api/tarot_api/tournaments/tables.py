"""The seating and the standings as rows and columns, for a terminal or a spreadsheet."""

import csv
import io
from collections.abc import Callable, Collection
from typing import NamedTuple

from tarot_api.common.language.words import Language, Translator
from tarot_api.disputes.duplicate import decimal
from tarot_api.records.seats import written_name
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.tournament.document import Entrant, Ranking, Tournament
from tarot_rules.tournament.room import LINES, SHEET_ORDER, can_play, lines_kept, sittings_of
from tarot_rules.tournament.score import Scoreboard

_FIFTH = 4
_FOR_THE_FEDERATION = ("licence", "club", "national_points")

Spell = Callable[[str], str]  # makes a name safe for a terminal, or for a spreadsheet


class Grid(NamedTuple):
    columns: list[tuple[str, object]]  # the key of each heading, and the number or the word in it
    rows: list[list[str]]


def seating_grid(tournament: Tournament, spell: Spell, words: Translator) -> Grid:
    """Each entrant comes with his number, and the seats in the order of the federation's sheet."""
    names = [f"{spell(entrant.name)} ({number})" for number, entrant in enumerate(tournament.entrants)]
    sittings = sittings_of(tournament)
    has_a_fifth = any(len(sitting.seats) > _FIFTH for sitting in sittings)
    seats = (*SHEET_ORDER, _FIFTH) if has_a_fifth else SHEET_ORDER
    has_boards = tournament.format is not Format.FREE
    columns: list[tuple[str, object]] = [("round", None), ("table", None)]
    columns += [("seat", words.say(f"term.compass.{seat}")) for seat in seats]
    rows = []
    for sitting in sittings:
        seated = {seat: names[entrant] for seat, entrant in enumerate(sitting.seats) if entrant is not None}
        row = [str(sitting.round), str(sitting.table), *(seated.get(seat, "") for seat in seats)]
        if has_boards:
            boards = " ".join(map(str, sitting.boards or ()))
            row.append(boards if can_play(sitting, tournament.format) else words.phrase("tournament.relay"))
        rows.append(row)
    return Grid(columns + [("boards", None)] * has_boards, rows)


def standings_title(score: Scoreboard, words: Translator) -> str:
    return words.say(f"tournament.standings.{'final' if score.final else 'provisional'}.{score.ranking}")


def standings_grid(
    score: Scoreboard, tournament: Tournament, spell: Spell, words: Translator, always: Collection[str] = ()
) -> Grid:
    """A column that would be empty is left out, unless it is `always` there."""

    def figure(value: float | None) -> str:
        return "" if value is None else decimal(value, words, padded=tournament.format is not Format.FREE)

    lines = (lines_kept(tournament) if score.ranking == Ranking.ALTERNATED else None) or {}
    seats_of_line = {seats[0]: seats for seats in LINES[tournament.format]}

    rows: list[dict[tuple[str, object], str]] = []
    for place in score.standings:
        entrant = tournament.entrants[place.entrant]
        line = seats_of_line[lines[place.entrant]] if place.entrant in lines else ()
        cells: dict[tuple[str, object], str] = {
            ("rank", None): str(place.rank),
            ("number", None): str(place.entrant),
            ("name", None): spell(place.name),
            ("team", None): spell(entrant.team) if entrant.team else "",
            ("line", None): "-".join(words.say(f"term.compass.{seat}") for seat in line),
            ("total", None): figure(place.total),
            ("carried", None): figure(entrant.carried or None),
            **{("in_round", round): figure(value) for round, value in enumerate(place.by_round, 1)},
            ("attack", None): figure(place.attack),
            ("defence", None): figure(place.defence),
            ("tops", None): "" if place.tops is None else str(place.tops),
            ("penalties", None): figure(place.penalties or None),
            ("decided_by", None): _remark_on(entrant, place.decided_by, words),
            ("licence", None): spell(entrant.licence) if entrant.licence else "",
            ("club", None): spell(entrant.club) if entrant.club else "",
            ("national_points", None): "" if place.national_points is None else str(place.national_points),
        }
        rows.append(cells)
    offered = list(rows[0]) if rows else [(name, None) for name in always]
    columns = [column for column in offered if column[0] in always or any(row[column] for row in rows)]
    return Grid(columns, [[row[column] for column in columns] for row in rows])


def _remark_on(entrant: Entrant, decided_by: str | None, words: Translator) -> str:
    if entrant.left_after is not None:
        return words.phrase(
            "tournament.left" if entrant.left_after else "tournament.absent", round=entrant.left_after
        )
    if entrant.eliminated:
        return words.phrase("tournament.eliminated")
    return words.phrase(f"tournament.step.{decided_by}") if decided_by else ""


def headings_of(grid: Grid, words: Translator) -> list[str]:
    return [words.phrase(f"tournament.column.{name}", n=n) for name, n in grid.columns]


def as_csv(grid: Grid, words: Translator) -> str:
    """French has a decimal comma, so it takes semicolons."""
    text, separator = io.StringIO(), ";" if words.catalogue.language is Language.FR else ","
    csv.writer(text, delimiter=separator).writerows([headings_of(grid, words), *grid.rows])
    return text.getvalue()


def standings_csv(scored: Scoreboard, tournament: Tournament, words: Translator) -> str:
    return as_csv(standings_grid(scored, tournament, written_name, words, always=_FOR_THE_FEDERATION), words)
