"""A tournament's seating and standings, set out for a person."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tarot_api.cli.report import prose, rendered, table
from tarot_api.common.language.words import Translator
from tarot_api.disputes.duplicate import decimal
from tarot_api.records.seats import printable
from tarot_api.tournaments.plan import TournamentPlan
from tarot_api.tournaments.remarks import distinct_names
from tarot_api.tournaments.score import TournamentScore
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.tournament.document import Ranking, Tournament
from tarot_rules.tournament.room import LINES, can_play, lines_kept, sittings_of

_WORDS = {"name", "team", "line", "seat", "decided_by", "boards"}  # any other column holds figures
_MOST_MISSING = 20
_GAP = Text()

Spell = Callable[[str], str]  # makes a name safe for a terminal, or for a spreadsheet


class Grid(NamedTuple):
    columns: list[tuple[str, object]]  # the key of each heading, and the number or the word in it
    rows: list[list[str]]


def seating_grid(tournament: Tournament, spell: Spell, words: Translator) -> Grid:
    """The seats come in playing order, as a result's balances do."""
    names, sittings = [spell(name) for name in distinct_names(tournament)], sittings_of(tournament)
    seats = range(max((len(sitting.seats) for sitting in sittings), default=0))
    has_boards = tournament.format is not Format.FREE
    columns: list[tuple[str, object]] = [("round", None), ("table", None)]
    columns += [("seat", words.say(f"term.compass.{seat}")) for seat in seats]
    rows = []
    for sitting in sittings:
        seated = ["" if entrant is None else names[entrant] for entrant in sitting.seats]
        row = [str(sitting.round), str(sitting.table), *seated, *[""] * (len(seats) - len(seated))]
        if has_boards:
            boards = " ".join(map(str, sitting.boards or ()))
            row.append(boards if can_play(sitting, tournament.format) else words.phrase("tournament.relay"))
        rows.append(row)
    return Grid(columns + [("boards", None)] * has_boards, rows)


def standings_grid(score: TournamentScore, tournament: Tournament, spell: Spell, words: Translator) -> Grid:
    """A column that would be empty is left out."""

    def figure(value: float | None) -> str:
        return "" if value is None else decimal(value, words, padded=tournament.format is not Format.FREE)

    lines = (lines_kept(tournament) if score.ranking == Ranking.ALTERNATED else None) or {}
    seats_of_line = {seats[0]: seats for seats in LINES[tournament.format]}

    rows: list[dict[tuple[str, object], str]] = []
    for place in score.standings:
        entrant = tournament.entrants[place.entrant]
        step = words.phrase(f"tournament.step.{place.decided_by}") if place.decided_by else ""
        left = "" if entrant.left_after is None else words.phrase("tournament.left", round=entrant.left_after)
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
            ("decided_by", None): left or step,
        }
        rows.append(cells)
    columns = [column for column in (rows[0] if rows else ()) if any(row[column] for row in rows)]
    return Grid(columns, [[row[column] for column in columns] for row in rows])


def _as_table(grid: Grid, words: Translator) -> Table:
    shown = table(*(words.phrase(f"tournament.column.{name}", n=n) for name, n in grid.columns))
    for (name, _), column in zip(grid.columns, shown.columns, strict=True):
        column.justify = "left" if name in _WORDS else "right"
    for row in grid.rows:
        shown.add_row(*map(Text, row))
    return shown


def safe(sentence: str) -> str:
    """A sentence may hold a name. The no-break spaces of French are kept."""
    return "\u00a0".join(map(printable, sentence.split("\u00a0")))


def _title(tournament: Tournament) -> list[RenderableType]:
    return [Text(printable(tournament.title), "bold"), _GAP] if tournament.title else []


def plan_report(plan: TournamentPlan, words: Translator) -> str:
    grid, parts = seating_grid(plan.tournament, printable, words), _title(plan.tournament)
    for round, rows in groupby(grid.rows, lambda row: row[0]):
        of_round = Grid(grid.columns[1:], [row[1:] for row in rows])
        parts += [Text(words.say("tournament.round", round=round), "bold"), _as_table(of_round, words), _GAP]
    if plan.boards:
        columns: list[tuple[str, object]] = [("board", None)]
        columns += [("seat", words.say(f"tournament.{role}")) for role in ("dealer", "taker")]
        boards = [
            [str(board.number), *(words.say(f"term.compass.{seat}") for seat in (board.dealer, board.taker))]
            for board in plan.boards
        ]
        parts += [_as_table(Grid(columns, boards), words), _GAP]
    sentences = [*plan.moves, *(warning.message for warning in plan.warnings)]
    return rendered([*parts, *(prose(safe(sentence)) for sentence in sentences)])


def score_notices(score: TournamentScore, words: Translator) -> list[str]:
    """What is wrong, doubtful or missing."""
    sentences = [each.message for each in score.faults] + [each.message for each in score.warnings]
    return [*map(safe, sentences), *_missing(score, words)]


def _missing(score: TournamentScore, words: Translator) -> Iterator[str]:
    for round, of_round in groupby(score.missing, lambda missing: missing.round):
        boards: dict[int | None, list[str]] = {}
        for missing in of_round:
            boards.setdefault(missing.table, []).extend([str(missing.board)] if missing.board else [])
        if None in boards:
            yield words.say("tournament.missing.round", round=round)
            continue
        tables = [
            words.phrase("tournament.missing.boards", table=number, count=len(its), boards=", ".join(its))
            if its
            else str(number)
            for number, its in list(boards.items())[:_MOST_MISSING]
        ]
        if others := len(boards) - len(tables):
            tables.append(words.phrase("tournament.more", count=others))
        key = "tournament.missing." + ("table" if len(boards) == 1 else "tables")
        yield words.say(key, round=round, tables=words.listed(tables))


def score_report(score: TournamentScore, tournament: Tournament, words: Translator) -> str:
    state = "final" if score.final else "provisional"
    parts = [*_title(tournament), Text(words.say(f"tournament.standings.{state}.{score.ranking}"), "bold")]
    parts.append(_as_table(standings_grid(score, tournament, printable, words), words))
    if score.teams:
        teams = [[str(each.rank), printable(each.team), decimal(each.total, words)] for each in score.teams]
        parts += [_GAP, _as_table(Grid([("rank", None), ("team", None), ("total", None)], teams), words)]
    remedies = [safe(f"{remedy.explanation} ({remedy.source})") for remedy in score.remedies]
    for sentences in filter(None, (remedies, score_notices(score, words))):
        parts += [_GAP, *map(prose, sentences)]
    return rendered(parts)
