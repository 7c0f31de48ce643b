"""`/v1/entrants/parse`: a club's list of players, to a tournament's entrants."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.limits import BODY_BYTES
from tarot_api.common.operation import operation
from tarot_api.files.mistakes import TextWarning
from tarot_api.files.text import Tab, tabs_of
from tarot_api.tournaments.lists import read_list
from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import Entrant

_EXAMPLE = """\
Name,First name,Licence,Club
Martin,Jean,0700100,Chalon
Martin,Claire,0700125,Dijon
Roux,Guy,0700114,Mâcon
Mort 1
"""


class ParseEntrantsRequest(Input, frozen=True):
    """A list of players in writing."""

    text: Annotated[str, Meta(max_length=BODY_BYTES)]
    """One name a line; or columns, headed in French or English, for the name or both names, the licence,
    the club and the team."""


class _ListFile(ParseEntrantsRequest, frozen=True):
    tabs: tuple[Tab, ...] = ()


class ParsedEntrants(Struct):
    """The entrants that a list holds."""

    entrants: list[Entrant]
    """In the list's order, for a tournament's `entrants`. `Mort 1` is a dummy."""
    warnings: list[TextWarning]
    """What was passed over, up to 20: `not_an_entrant`, `not_a_licence`, `columns_not_read` or
    `tabs_not_read`."""


def _from_file(body: bytes, charset: str | None) -> ParseEntrantsRequest:
    return _ListFile("", tabs=tuple(tabs_of(body, charset)))


@operation("/v1/entrants/parse", {"text": _EXAMPLE}, from_file=_from_file, slow=True)
def parse_entrants(request: ParseEntrantsRequest, words: Translator) -> ParsedEntrants:
    """Read a list of players from text or a file

    The body is either this JSON or the file itself: CSV, text, or a workbook. Two players may share a name,
    but not a licence. A list that is unclear is a 422 with the `line` and the cause of each error.
    """
    entrants, doubts = read_list(
        request.tabs if isinstance(request, _ListFile) else [Tab(None, request.text)]
    )
    return ParsedEntrants(entrants, [doubt.worded(words) for doubt in doubts])
