"""A tournament's plan: its document with a schedule, the moves to announce, and the warnings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.faults import Cause, Impossible
from tarot_rules.tournament.charts import BOARDS
from tarot_rules.tournament.checks import check_document, refuse
from tarot_rules.tournament.document import LARGEST_DOCUMENT, ROOT, Sitting, Tournament, as_data
from tarot_rules.tournament.offences import offences_of
from tarot_rules.tournament.remarks import about_absences, about_the_seating
from tarot_rules.tournament.room import (
    FREE_DEALS,
    SEATS,
    BoardSeats,
    Remark,
    board_seats,
    by_round,
    half_way_round,
    plays_of,
    rounds_lacking,
    rounds_of,
    seated_in,
    sittings_of,
)
from tarot_rules.tournament.seating import seated


class Move(Struct, frozen=True):
    """The change into a round. `steps` has, for each seat that moves as one, by how many tables it does."""

    round: int
    steps: Mapping[int, int]  # by seat, and under `BOARDS` for the boards
    is_half_way: bool  # a quadrette's attacker would bring the boards to his own defence (F5 11)


class Plan(Struct, frozen=True):
    """A document with its schedule. `tournament` is the same as JSON data, to store or to add results to.

    `awaited` is the round whose results `by_rank` needs to go on.
    """

    document: Tournament
    tournament: dict[str, Any]
    moves: Sequence[Move]
    boards: Sequence[BoardSeats]
    warnings: Sequence[Remark]
    awaited: int | None


def plan_tournament(tournament: Tournament, from_round: int | None = None) -> Plan:
    """A round that is written is never changed, unless it is `from_round` or a later one."""
    check_document(tournament)
    if from_round:
        refuse(_results_from(from_round, tournament))
    planned, remarks = seated(tournament, from_round)
    planned = replace(planned, rounds=rounds_of(planned), deals=_deals_of(planned))
    if from_round and from_round > rounds_of(planned):
        raise Impossible("contradiction.rounds", ("from_round",), rounds=planned.rounds)
    data = as_data(planned)
    _check_that_it_opens(planned, data)
    numbers = sorted({board for sitting in planned.schedule or () for board in sitting.boards or ()})
    lacking = rounds_lacking(planned)
    return Plan(
        document=planned,
        tournament=data,
        moves=list(_moves(planned)),
        boards=[board_seats(number, tournament.format) for number in numbers],
        warnings=[*remarks, *about_absences(planned), *about_the_seating(planned)],
        awaited=lacking[0] - 1 if lacking else None,
    )


def _results_from(round: int, tournament: Tournament) -> Iterator[Cause]:
    for index, result in enumerate(tournament.results or ()):
        if result.round >= round:
            facts = {"round": result.round, "table": result.table}
            yield Cause("contradiction.round_played", ("results", index), facts)


def _deals_of(tournament: Tournament) -> int | None:
    """In duplicate the schedule shows them, unless its tables differ."""
    if tournament.deals or tournament.format is Format.FREE:
        return tournament.deals or FREE_DEALS
    counts = {len(sitting.boards or ()) for sitting in tournament.schedule or ()}
    return counts.pop() if len(counts) == 1 else None


def _check_that_it_opens(planned: Tournament, data: Mapping[str, Any]) -> None:
    """A plan is stored in place of the document, so it must be one that can be planned and scored."""
    encoded = msgspec.json.encode(data)
    if len(encoded) > LARGEST_DOCUMENT:
        raise Impossible("beyond_limits", ROOT, most=LARGEST_DOCUMENT)
    try:
        msgspec.json.decode(encoded, type=Tournament)
    except msgspec.ValidationError as error:
        raise Impossible("beyond_limits.field", ROOT, detail=str(error)) from None
    if planned.results or planned.ranking:  # these may not fit the new rounds
        check_document(planned)
    if planned.rulings:
        offences_of(planned, list(plays_of(sittings_of(planned), planned.format)))


def _moves(tournament: Tournament) -> Iterator[Move]:
    """They are read from the schedule, so that what is announced is what is posted."""
    half_way = half_way_round(tournament) if tournament.format is Format.QUADRETTES else None
    for before, after in pairwise(by_round(tournament.schedule or ()).values()):
        round, steps = after[0].round, {mover: _step(mover, before, after) for mover in (*SEATS, BOARDS)}
        yield Move(
            round, {mover: step for mover, step in steps.items() if step is not None}, round == half_way
        )


def _step(mover: int, before: Sequence[Sitting], after: Sequence[Sitting]) -> int | None:
    """By how many tables everybody in that seat moves, the shorter way round; None if they differ."""

    def tables(sittings: Sequence[Sitting]) -> dict[object, int]:
        held = [
            each.boards if mover == BOARDS else dict(enumerate(each.seats)).get(mover) for each in sittings
        ]
        return {holder: each.table for holder, each in zip(held, sittings, strict=True) if holder is not None}

    left, reached, count = tables(before), tables(after), len(after)
    if mover != BOARDS:  # a latecomer comes from no table
        already_there = seated_in(before)
        reached = {holder: table for holder, table in reached.items() if holder in already_there}
    is_numbered_in_order = [each.table for each in before] == [each.table for each in after]
    if not is_numbered_in_order or after[-1].table != count or not reached.keys() <= left.keys():
        return None
    steps = {(table - left[holder]) % count for holder, table in reached.items()}
    if len(steps) != 1:
        return None
    (step,) = steps
    return step if step <= count / 2 else step - count
