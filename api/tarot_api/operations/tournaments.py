"""A tournament's seating and standings, and the notes of one board."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.language.words import Translator
from tarot_api.operations.operation import Topic
from tarot_api.wire.tournaments import TournamentPlan, TournamentScore, describe_plan, describe_scoreboard
from tarot_rules.core.bounds import Amount, Input
from tarot_rules.tournament import plan, score
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.marks import TOP, shown, takers_notes

GROUP = Topic(
    "Tournaments", "Seat a room, check each table's results and rank it, in free deals or duplicate."
)

_EXAMPLE = {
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


@GROUP.operation("/v1/tournaments/plan", _EXAMPLE, slow=True)
def plan_tournament(request: TournamentRequest, words: Translator) -> TournamentPlan:
    """Seat a tournament

    It writes the rounds that `schedule` lacks, and never changes one that is there. The same request always
    gives the same plan. `by_rank` writes one round at a time, once the earlier results are in. A field that
    has no movement is a 422, which names the nearest counts that do.
    """
    return describe_plan(plan.plan_tournament(request.tournament), words)


@GROUP.operation("/v1/tournaments/score", _EXAMPLE, slow=True)
def score_tournament(request: TournamentRequest, words: Translator) -> TournamentScore:
    """Check a tournament's results, and rank it

    It reads `schedule` and never `movement`, so any seating can be scored, after any round. A wrong result is
    a fault beside the standings. A document that cannot be true is a 422, with up to 20 errors.
    """
    return describe_scoreboard(score.score_tournament(request.tournament), request.tournament, words)


class BoardRequest(Input, frozen=True):
    """The results of one deal, wherever it was played."""

    scores: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=10_000)]
    """Each taker's score."""


class Notes(Struct, frozen=True):
    """What one result is worth, in per cent and to three decimals."""

    attack: float
    """The share of the other results that the taker beats, a tie counting half. A lone result gets 50."""
    defence: float
    """100 less the taker's note."""


class BoardNotes(Struct):
    """One travelling sheet, or an app's deal of the day."""

    notes: list[Notes]
    """For each score, in their order."""


@GROUP.operation("/v1/boards/score", {"scores": [56, 62, -56, -52, 56]})
def score_board(request: BoardRequest, words: Translator) -> BoardNotes:
    """Compare the scores of one deal

    Each gets its note, as in a duplicate individual (FFT Fascicule 3, p. 7).
    """
    notes = {
        unit: Notes(shown(note), shown(TOP - note)) for unit, note in takers_notes(request.scores).items()
    }
    return BoardNotes([notes[unit] for unit in request.scores])
