"""`/v1/tournaments/next`: the session that follows a finished one."""

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.tournaments.plan import describe_plan
from tarot_api.tournaments.remarks import TournamentWarning
from tarot_api.tournaments.request import FINISHED_EXAMPLE
from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import Keep, Tournament
from tarot_rules.tournament.next_session import next_session


class NextSessionRequest(Input, frozen=True):
    """A finished session, and its cut."""

    tournament: Tournament
    """Its document."""
    keep: Keep | None = None
    """How many entrants go on. By default, all who finished it."""


class NextSession(Struct):
    """The session to play next."""

    tournament: Tournament
    """Its document, with the same entrants in the same order. Store it apart from the last session's."""
    warnings: list[TournamentWarning]
    """A cut that the booklets forbid, and the plan's own warnings."""


@operation("/v1/tournaments/next", FINISHED_EXAMPLE, slow=True)
def plan_next_session(request: NextSessionRequest, words: Translator) -> NextSession:
    """Cut the field, and seat the next session

    It writes each entrant's `carried`, `earlier` and `eliminated`, the booklet's `weight`, and a schedule
    whose first round is seeded. It is a 422 unless the standings are final. So is a `keep` that parts two
    who are level, or that has no movement; `suggestions` then gives the nearest that do not.
    """
    plan = describe_plan(next_session(request.tournament, request.keep), words)
    return NextSession(plan.tournament, plan.warnings)
