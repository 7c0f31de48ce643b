"""`/v1/tournaments/format`: the standings as CSV."""

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.tournaments.request import FINISHED_EXAMPLE
from tarot_api.tournaments.tables import standings_csv
from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.score import score_tournament


class FormatTournamentRequest(Input, frozen=True):
    """A tournament whose standings are to be written out."""

    tournament: Tournament
    """Its document."""


class StandingsText(Struct):
    """The standings in writing."""

    text: str
    """A CSV in the request's language, with commas in English and semicolons in French. Save it with the
    mark of UTF-8, without which a spreadsheet misreads accents."""


@operation("/v1/tournaments/format", FINISHED_EXAMPLE, slow=True)
def format_tournament(request: FormatTournamentRequest, words: Translator) -> StandingsText:
    """Write a tournament's standings as CSV

    The last columns are the licence, the club and the national points, which are empty until the standings
    are final. No text can act as a formula in a spreadsheet. The layout is ours, and not that of the
    federation's software.
    """
    return StandingsText(standings_csv(score_tournament(request.tournament), request.tournament, words))
