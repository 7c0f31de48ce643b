"""The request that the operations on a tournament share."""

from tarot_rules.core.bounds import Input
from tarot_rules.tournament.document import Tournament

EXAMPLE = {
    "tournament": {
        "format": "free",
        "rounds": 2,
        "entrants": [{"name": name} for name in ("Ana", "Ben", "Cléo", "Dan")],
        "schedule": [{"round": 1, "table": 1, "seats": [1, 2, 0, 3]}],
        "results": [{"round": 1, "table": 1, "balances": [1346, -390, -446, -510]}],
    }
}


class TournamentRequest(Input, frozen=True):
    """A tournament, as it stands."""

    tournament: Tournament
    """Its document."""
