"""A tournament's seating and standings, set out for a person."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tarot_api.cli.report import prose, rendered, table
from tarot_api.common.language.words import Translator
from tarot_api.disputes.duplicate import decimal
from tarot_api.records.seats import printable
from tarot_api.tournaments.plan import TournamentPlan
from tarot_api.tournaments.score import TournamentScore
from tarot_api.tournaments.tables import Grid, headings_of, seating_grid, standings_grid, standings_title
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.score import Scoreboard

_WORDS = {
    "name",
    "team",
    "line",
    "seat",
    "decided_by",
    "boards",
    "licence",
    "club",
}  # the others hold figures
_MOST_MISSING = 20
_GAP = Text()


def _as_table(grid: Grid, words: Translator) -> Table:
    shown = table(*headings_of(grid, words))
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


def plan_report(plan: TournamentPlan, tournament: Tournament, words: Translator) -> str:
    grid, parts = seating_grid(tournament, printable, words), _title(tournament)
    if tournament.earlier_tables:
        session, weight = (
            len(tournament.earlier_tables) + 1,
            1 if tournament.weight is None else tournament.weight,
        )
        parts += [
            prose(words.say("tournament.session", session=session, weight=decimal(weight, words))),
            _GAP,
        ]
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
    if tournament.format is Format.FREE:
        sentences.append(words.say("tournament.order_of_balances"))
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


def score_report(
    score: TournamentScore, scored: Scoreboard, tournament: Tournament, words: Translator
) -> str:
    parts = [*_title(tournament), Text(standings_title(scored, words), "bold")]
    parts.append(_as_table(standings_grid(scored, tournament, printable, words), words))
    if score.teams:
        teams = [[str(each.rank), printable(each.team), decimal(each.total, words)] for each in score.teams]
        parts += [_GAP, _as_table(Grid([("rank", None), ("team", None), ("total", None)], teams), words)]
    remedies = [safe(f"{remedy.explanation} ({remedy.source})") for remedy in score.remedies]
    for sentences in filter(None, (remedies, score_notices(score, words))):
        parts += [_GAP, *map(prose, sentences)]
    return rendered(parts)
