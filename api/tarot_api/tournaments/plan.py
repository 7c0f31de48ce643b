"""`/v1/tournaments/plan`: who sits where."""

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.disputes.duplicate import booklet_page
from tarot_api.tournaments.remarks import TournamentWarning, describe_remark, distinct_names
from tarot_api.tournaments.request import EXAMPLE, TournamentRequest
from tarot_rules.arbitration.duplicate import BOOKLET, Format
from tarot_rules.tournament import plan
from tarot_rules.tournament.charts import BOARDS
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.plan import Move, Plan
from tarot_rules.tournament.room import EAST, NORTH, SEATS, SOUTH, WEST, BoardSeats

_MOVEMENT_PAGES = {
    Format.FREE: "24-27",
    Format.INDIVIDUAL: "14-21",
    Format.TRIPLETTES: "6-20",
    Format.QUADRETTES: "7-17",
    Format.MATCH: "3",
}


class TournamentPlan(Struct):
    """Who sits where."""

    tournament: Tournament
    """The document, with the rounds that its `schedule` lacked. Store it."""
    moves: list[str]
    """What to announce at each change of round."""
    boards: list[BoardSeats]
    """The dealer and the taker of each board, in duplicate."""
    warnings: list[TournamentWarning]
    """What the seating could not avoid."""
    source: str
    """The document and the pages of this format's movements."""


@operation("/v1/tournaments/plan", EXAMPLE, slow=True)
def plan_tournament(request: TournamentRequest, words: Translator) -> TournamentPlan:
    """Seat a tournament

    It writes the rounds that `schedule` lacks, and never changes one that is there. The same request always
    gives the same plan. `by_rank` writes one round at a time, once the earlier results are in. A field that
    has no movement is a 422, which names the nearest counts that do.
    """
    return describe_plan(plan.plan_tournament(request.tournament), words)


def describe_plan(plan: Plan, words: Translator) -> TournamentPlan:
    format, names = plan.document.format, distinct_names(plan.document)
    moves = [_describe_move(move, format, words) for move in plan.moves]
    if plan.awaited is not None:
        moves.append(words.say("tournament.move.awaited", round=plan.awaited + 1))
    warnings = [describe_remark(remark, names, words) for remark in plan.warnings]
    source = booklet_page(BOOKLET[format], _MOVEMENT_PAGES[format])
    return TournamentPlan(plan.document, moves, list(plan.boards), warnings, source)


def _describe_move(move: Move, format: Format, words: Translator) -> str:
    if not move.steps.keys() >= set(SEATS):
        return words.say("tournament.move.posted", round=move.round)
    steps = []
    for seat in (NORTH, SOUTH, EAST, WEST):
        step = move.steps[seat]
        steps.append(
            words.phrase(
                "tournament.move." + ("step" if step else "stays"), compass=str(seat), step=f"{step:+}"
            )
        )
    if move.steps.get(BOARDS):
        steps.append(words.phrase("tournament.move.boards", step=f"{move.steps[BOARDS]:+}"))
    elif format is not Format.FREE:
        steps.append(words.phrase("tournament.move.boards_posted"))
    return words.say("tournament.move.steps", round=move.round, steps=", ".join(steps))
