"""`/v1/tournaments/plan`: who sits where."""

from typing import cast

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
from tarot_rules.tournament.room import SEATS, SHEET_ORDER, BoardSeats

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
    """The document, with its `rounds`, its `deals` and the rounds that its `schedule` lacked, and without
    its null fields. Store it."""
    moves: list[str]
    """What to announce at each change of round."""
    boards: list[BoardSeats]
    """The dealer and the taker of each board, in duplicate."""
    warnings: list[TournamentWarning]
    """Who has no seat, which results are awaited, and what the seating did not avoid."""
    source: str
    """The document and the pages of this format's movements."""


@operation("/v1/tournaments/plan", EXAMPLE, slow=True)
def plan_tournament(request: TournamentRequest, words: Translator) -> TournamentPlan:
    """Seat a tournament

    It writes the rounds that `schedule` lacks, and changes none that is there before `from_round`. From that
    round on, a latecomer takes an empty seat, and a round is drawn again only if a table could not play. It
    is a 422 if one of those rounds has a result.

    The same request always gives the same plan. `by_rank` writes one round at a time, once the earlier
    results are in and right. A field that has no movement is a 422, whose `suggestions` are the nearest
    counts that do.
    """
    return describe_plan(plan.plan_tournament(request.tournament, request.from_round), words)


def describe_plan(plan: Plan, words: Translator) -> TournamentPlan:
    format, names = plan.document.format, distinct_names(plan.document)
    moves = [_announcement(move, format, words) for move in plan.moves]
    if plan.awaited is not None:
        moves.append(words.say("tournament.move.awaited", round=plan.awaited + 1))
    warnings = [describe_remark(remark, names, words) for remark in plan.warnings]
    source = booklet_page(BOOKLET[format], _MOVEMENT_PAGES[format])
    document = cast(Tournament, plan.tournament)  # as data, it is sent without its null fields
    return TournamentPlan(document, moves, list(plan.boards), warnings, source)


def _announcement(move: Move, format: Format, words: Translator) -> str:
    steps = _describe_steps(move, format, words)
    return f"{steps} {words.say('tournament.move.half_way')}" if move.is_half_way else steps


def _describe_steps(move: Move, format: Format, words: Translator) -> str:
    if not move.steps.keys() >= set(SEATS):
        return words.say("tournament.move.posted", round=move.round)
    steps = []
    for seat in SHEET_ORDER:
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
