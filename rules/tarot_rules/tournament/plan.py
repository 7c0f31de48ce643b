"""Writing the rounds that a schedule lacks. A round that is there is never changed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, Format
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament import draw
from tarot_rules.tournament.charts import BOARDS
from tarot_rules.tournament.checks import check_document
from tarot_rules.tournament.document import ROOT, Movement, Sitting, Tournament
from tarot_rules.tournament.movements import Chart, chart_of
from tarot_rules.tournament.room import (
    SEATS,
    BoardSeats,
    Remark,
    Slot,
    board_seats,
    can_play,
    is_there,
    rounds_of,
    seated_at,
    sittings_of,
    teams_of,
    without_leavers,
)
from tarot_rules.tournament.score import score_tournament


class Move(Struct, frozen=True):
    """The change into a round. `steps` has, for each seat that moves as one, by how many tables it does."""

    round: int
    steps: Mapping[int, int]  # by seat, and under `BOARDS` for the boards


class Plan(Struct, frozen=True):
    """A document with its schedule. `awaited` is the round whose results `by_rank` needs to go on."""

    document: Tournament
    moves: Sequence[Move]
    boards: Sequence[BoardSeats]
    warnings: Sequence[Remark]
    awaited: int | None

    @property
    def tournament(self) -> dict[str, Any]:
        """The document as JSON data, to store or to add results to."""
        return msgspec.json.decode(msgspec.json.encode(self.document), type=dict[str, Any])


def plan_tournament(tournament: Tournament) -> Plan:
    check_document(tournament)
    schedule = [*(tournament.schedule or ()), *_new_sittings(tournament)]
    schedule.sort(key=lambda sitting: (sitting.round, sitting.table))
    planned = replace(tournament, schedule=tuple(schedule))
    numbers = sorted({board for sitting in schedule for board in sitting.boards or ()})
    lacking = _rounds_lacking(planned)
    return Plan(
        document=planned,
        moves=list(_moves(schedule)),
        boards=[board_seats(number, tournament.format) for number in numbers],
        warnings=list(_warnings(planned)),
        awaited=lacking[0] - 1 if lacking else None,
    )


def _rounds_lacking(tournament: Tournament) -> list[int]:
    written = {sitting.round for sitting in tournament.schedule or ()}
    return [round for round in range(1, rounds_of(tournament) + 1) if round not in written]


def _new_sittings(tournament: Tournament) -> list[Sitting]:
    is_free = tournament.format is Format.FREE
    only_fft = not is_free or bool(teams_of(tournament))
    if only_fft and tournament.movement not in (None, Movement.FFT):
        raise Impossible("no_movement.only_fft", (*ROOT, "movement"))
    if (is_free or tournament.rounds) and not _rounds_lacking(tournament):
        return []
    if tournament.movement is Movement.BY_RANK:
        return _by_rank(tournament)
    if tournament.movement is not Movement.RANDOM:
        try:
            return _by_chart(tournament)
        except Impossible:
            if only_fft or tournament.movement is Movement.FFT:
                raise
    return _by_draw(tournament)


def _starting_order(tournament: Tournament) -> list[int]:
    """The entrants in their order, or in the seed's. In free deals a team stays together."""
    groups = [[number] for number in range(len(tournament.entrants))]
    if tournament.format is Format.FREE and (teams := teams_of(tournament)):
        size = len(tournament.entrants) / len(teams)
        if size not in (2, 4) or any(len(team) != size for team in teams.values()):
            raise Impossible("no_movement.team_sizes", (*ROOT, "entrants"))
        groups = list(teams.values())
    if tournament.seed is not None:
        groups = draw.shuffled(groups, Random(tournament.seed))
    return [number for group in groups for number in group]


def _by_chart(tournament: Tournament) -> list[Sitting]:
    order, chart = _starting_order(tournament), chart_of(tournament)
    deals = tournament.deals or chart.deals
    charted = []  # with places in the seats
    for round, spots in enumerate(chart.rounds, 1):
        for table, (places, series) in enumerate(spots, 1):
            boards = tuple(range(series * deals + 1, (series + 1) * deals + 1)) if chart.deals else None
            charted.append(Sitting(round, table, places, boards))

    holders = _holders_so_far(tournament, charted)
    placed = set(holders.values())
    newcomers = [entrant for entrant in order if entrant not in placed]
    holders.update(zip(_open_places(chart, holders), newcomers, strict=False))
    written = {sitting.round for sitting in tournament.schedule or ()}
    seated = [replace(each, seats=tuple(map(holders.get, each.seats))) for each in charted]
    return [without_leavers(each, tournament.entrants) for each in seated if each.round not in written]


def _open_places(chart: Chart, holders: Mapping[int | None, int]) -> list[int]:
    """In their order, but for those that the chart leaves empty, which come last."""
    places = {place for spot in chart.rounds[0] for place in spot.places if place not in holders}
    return sorted(places, key=lambda place: (place in chart.empty, place))


def _holders_so_far(tournament: Tournament, charted: Sequence[Sitting]) -> dict[int | None, int]:
    """Who holds each place in the rounds that are written, which must be those of the movement (F2 24)."""
    due = {(each.round, each.table): each for each in charted}
    holders: dict[int | None, int] = {}
    place_of: dict[int, int | None] = {}
    for index, sitting in enumerate(tournament.schedule or ()):
        model = due.get((sitting.round, sitting.table))
        cannot_resume = Impossible("no_movement.resumed", (*ROOT, "schedule", index))
        if model is None or model.boards != sitting.boards or len(sitting.seats) != len(SEATS):
            raise cannot_resume
        for place, entrant in zip(model.seats, sitting.seats, strict=True):
            if entrant is None:
                continue
            if holders.setdefault(place, entrant) != entrant or place_of.setdefault(entrant, place) != place:
                raise cannot_resume
    return holders


def _present(tournament: Tournament, order: Sequence[int], round: int) -> list[int]:
    players = [number for number in order if is_there(tournament.entrants[number], round)]
    if len(players) < 3:
        raise Impossible("no_movement", (*ROOT, "entrants"), count=len(players), choices=[3])
    return players


def _by_draw(tournament: Tournament) -> list[Sitting]:
    everybody = list(range(len(tournament.entrants)))
    players = {round: _present(tournament, everybody, round) for round in _rounds_lacking(tournament)}
    return draw.drawn(players, sittings_of(tournament), tournament.seed or "")


def _by_rank(tournament: Tournament) -> list[Sitting]:
    """The next round, once every earlier result is in. Equals keep their starting order."""
    round = _rounds_lacking(tournament)[0]
    scored = score_tournament(tournament)
    if any(missing.round < round for missing in scored.missing):
        return []
    ranks = {standing.entrant: standing.rank for standing in scored.standings}
    dummies_rank = len(tournament.entrants) + 1
    order = sorted(_starting_order(tournament), key=lambda entrant: ranks.get(entrant, dummies_rank))
    return draw.in_order(_present(tournament, order, round), round)


def _moves(schedule: Sequence[Sitting]) -> Iterator[Move]:
    """They are read from the schedule, so that what is announced is what is posted."""
    rounds = [list(sittings) for _, sittings in groupby(schedule, lambda sitting: sitting.round)]
    for before, after in pairwise(rounds):
        steps = {mover: _step(mover, before, after) for mover in (*SEATS, BOARDS)}
        yield Move(after[0].round, {mover: step for mover, step in steps.items() if step is not None})


def _step(mover: int, before: Sequence[Sitting], after: Sequence[Sitting]) -> int | None:
    """By how many tables everybody in that seat moves, the shorter way round; None if they differ."""

    def tables(sittings: Sequence[Sitting]) -> dict[object, int]:
        held = [
            each.boards if mover == BOARDS else dict(enumerate(each.seats)).get(mover) for each in sittings
        ]
        return {holder: each.table for holder, each in zip(held, sittings, strict=True) if holder is not None}

    left, reached, count = tables(before), tables(after), len(after)
    is_numbered_in_order = [each.table for each in before] == [each.table for each in after]
    if not is_numbered_in_order or after[-1].table != count or not reached.keys() <= left.keys():
        return None
    steps = {(table - left[holder]) % count for holder, table in reached.items()}
    if len(steps) != 1:
        return None
    (step,) = steps
    return step if step <= count / 2 else step - count


def _warnings(tournament: Tournament) -> Iterator[Remark]:
    format, sittings = tournament.format, sittings_of(tournament)
    playing = [sitting for sitting in sittings if can_play(sitting, format)]
    met = draw.meetings(playing)
    # Quadrettes are meant to meet twice, and the teams of a match in every round.
    if format not in IN_MATCH_POINTS and (again := sorted(pair for pair in met if met[pair] > 1)):
        yield Remark("meet_again", again)
    if format is not Format.FREE:
        return
    if twice := sorted((player,) for player, times in draw.times_at_three(playing).items() if times > 1):
        yield Remark("short_table_twice", twice)
    team = [entrant.team for entrant in tournament.entrants]
    if teammates := sorted((one, other) for one, other in met if team[one] and team[one] == team[other]):
        yield Remark("teammates_meet", teammates)
    for sitting in sittings:
        if not can_play(sitting, format) and (stranded := [(each,) for each in seated_at(sitting)]):
            yield Remark("table_cannot_play", stranded, Slot(sitting.round, sitting.table))
