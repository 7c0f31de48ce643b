"""The request that the operations on a tournament share."""

from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import RoundNumber, Tournament

EXAMPLE = {
    "tournament": {
        "format": "free",
        "rounds": 2,
        "entrants": [{"name": name} for name in ("Ana", "Ben", "Cléo", "Dan")],
        "schedule": [{"round": 1, "table": 1, "seats": [1, 2, 0, 3]}],
        "results": [{"round": 1, "table": 1, "balances": [1346, -390, -446, -510]}],
    }
}
FINISHED_EXAMPLE = {"tournament": EXAMPLE["tournament"] | {"rounds": 1}}


class TournamentRequest(Input, frozen=True):
    """A tournament, as it stands."""

    tournament: Tournament
    """Its document."""
    from_round: RoundNumber | None = None
    """For a plan: this round and the later ones are written again, for the entrants who are now there."""
