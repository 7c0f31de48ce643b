"""`/v1/tournaments/format`: the standings as CSV, and as a table to show."""

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.tournaments.request import FINISHED_EXAMPLE
from tarot_api.tournaments.tables import headings_of, standings_csv, standings_grid, standings_title
from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import RoundNumber, Tournament
from tarot_rules.tournament.earlier import after_round
from tarot_rules.tournament.score import score_tournament
from tarot_rules.tournament.standings import TeamStanding


class FormatTournamentRequest(Input, frozen=True):
    """A tournament whose standings are to be written out."""

    tournament: Tournament
    """Its document."""
    after_round: RoundNumber | None = None
    """The standings as they were after this round. By default, everything counts."""


class StandingsColumn(Struct):
    """One column of the standings."""

    name: str
    """What it holds, such as `rank`, `number`, `name`, `total` or `in_round`. More may come."""
    heading: str
    """Its heading, in the request's language."""


class StandingsText(Struct):
    """The standings in writing."""

    text: str
    """A CSV in the request's language, with commas in English and semicolons in French. Save it with the
    mark of UTF-8, without which a spreadsheet misreads accents."""
    title: str
    """Whether they are final, and by which ranking."""
    columns: list[StandingsColumn]
    """The columns of `rows`. One that would be empty is left out."""
    rows: list[list[str]]
    """The same standings, to show or to print. Names are as written, so only `text` suits a spreadsheet."""
    teams: list[TeamStanding]
    """Best first; empty if no entrant has a `team`."""


@operation("/v1/tournaments/format", FINISHED_EXAMPLE, slow=True)
def format_tournament(request: FormatTournamentRequest, words: Translator) -> StandingsText:
    """Write a tournament's standings as CSV, and as a table

    The CSV's last columns are the licence, the club and the national points, which are empty until the
    standings are final. None of its text can act as a formula in a spreadsheet. The layout is ours, and not
    that of the federation's software.
    """
    tournament = request.tournament
    if request.after_round:
        tournament = after_round(tournament, request.after_round)
    scored = score_tournament(tournament)
    grid = standings_grid(scored, tournament, str, words)
    headed = zip(grid.columns, headings_of(grid, words), strict=True)
    return StandingsText(
        text=standings_csv(scored, tournament, words),
        title=standings_title(scored, words),
        columns=[StandingsColumn(name, heading) for (name, _), heading in headed],
        rows=grid.rows,
        teams=scored.teams,
    )
