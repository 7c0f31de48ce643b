"""Writing a schedule's rounds: by the federation's movement, by rank or by a draw."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament import draw
from tarot_rules.tournament.document import ROOT, Movement, Sitting, Tournament
from tarot_rules.tournament.mending import mended
from tarot_rules.tournament.movements import Chart, chart_of
from tarot_rules.tournament.room import (
    SEATS,
    Remark,
    Slot,
    has_uneven_teams,
    is_there,
    plays_in_teams,
    prefers_fives,
    present_in,
    rounds_lacking,
    seated_in,
    teams_of,
    without_leavers,
)
from tarot_rules.tournament.score import score_tournament
from tarot_rules.tournament.standings import ranks_carried

_PLACES_AT_A_TABLE = {Format.TRIPLETTES: 2, Format.QUADRETTES: 1, Format.MATCH: 1}

Seated = tuple[Tournament, list[Remark]]


def seated(tournament: Tournament, from_round: int | None) -> Seated:
    """The document with the rounds that it lacked, and with those from `from_round` written again."""
    is_free = tournament.format is Format.FREE
    if (not is_free or plays_in_teams(tournament)) and tournament.movement not in (None, Movement.FFT):
        raise Impossible("no_movement.only_fft", (*ROOT, "movement"))
    schedule = tournament.schedule or ()
    posted = [each for each in schedule if from_round and each.round >= from_round]
    earlier = [each for each in schedule if not from_round or each.round < from_round]
    kept = _with(replace(tournament, schedule=()), earlier)
    if not is_free:
        is_complete = tournament.rounds and not rounds_lacking(kept)
        return (kept if is_complete else _with(kept, _by_chart(kept))), []
    if tournament.movement is Movement.BY_RANK:
        return _by_rank(kept, [each for each in posted if each.round == from_round])
    return _by_chart_or_draw(kept, posted, may_leave_the_chart=from_round is not None)


def _with(tournament: Tournament, sittings: Sequence[Sitting]) -> Tournament:
    schedule = sorted([*(tournament.schedule or ()), *sittings], key=lambda each: (each.round, each.table))
    return replace(tournament, schedule=tuple(schedule))


def _by_chart_or_draw(kept: Tournament, posted: Sequence[Sitting], may_leave_the_chart: bool) -> Seated:
    """A round is drawn only where neither what was posted nor the movement lets every table play."""
    tournament = _with(kept, list(mended(posted, kept)))
    if not kept.schedule and {each.round for each in posted} & {*rounds_lacking(tournament)}:
        tournament, posted = kept, []  # nothing has been played, so the new field starts afresh
    needs_the_chart = tournament.movement is Movement.FFT or plays_in_teams(tournament)
    has_fives = prefers_fives(tournament) and 5 in draw.table_sizes(len(present_in(1, tournament)), True)
    charted = []
    if rounds_lacking(tournament) and tournament.movement is not Movement.RANDOM and not has_fives:
        try:
            charted = _by_chart(tournament)
        except Impossible:
            if needs_the_chart and not may_leave_the_chart:
                raise
    if charted and not tournament.rounds:  # six tables of teams have only four rounds
        last = max(each.round for each in (*(tournament.schedule or ()), *charted))
        tournament = replace(tournament, rounds=last)
    tournament = _with(tournament, list(mended(charted, tournament)))

    expected = {each.round for each in (*posted, *charted)}
    upset = [round for round in rounds_lacking(tournament) if needs_the_chart or round in expected]
    if tournament.earlier_tables and 1 in rounds_lacking(tournament) and not plays_in_teams(tournament):
        tournament = _with(tournament, _seeded_round(tournament))
    players = {round: _at_least_three(present_in(round, tournament)) for round in rounds_lacking(tournament)}
    if players:
        tournament = _with(tournament, draw.drawn(players, tournament))
    return tournament, [Remark("drawn_again", facts={"rounds": upset})] if upset else []


def _by_rank(tournament: Tournament, posted: Sequence[Sitting]) -> Seated:
    """The next round, once every earlier result is in and right. Equals keep their starting order."""
    if not (lacking := rounds_lacking(tournament)):
        return tournament, []
    round = lacking[0]
    field_has_changed = seated_in(posted) != set(present_in(round, tournament))
    if field_has_changed and (as_posted := list(mended(posted, tournament))):
        return _with(tournament, as_posted), []
    if round == 1 and tournament.earlier_tables:
        return _with(tournament, _seeded_round(tournament)), []

    scored = score_tournament(tournament)
    slots = {
        "missing": [Slot(each.round, each.table) for each in scored.missing if each.table],
        "wrong": [slot for fault in scored.faults if isinstance(slot := fault.facts["slot"], Slot)],
    }
    awaited = [
        Remark("results_awaited", facts={"round": round, "slots": earlier}, case=case)
        for case, found in slots.items()
        if (earlier := [slot for slot in dict.fromkeys(found) if slot.round < round])
    ]
    if awaited:
        return tournament, awaited
    ranks = {each.entrant: each.rank for each in scored.standings} if round > 1 else ranks_carried(tournament)
    last = len(tournament.entrants) + 1  # a dummy's place, and a latecomer's
    order = sorted(_starting_order(tournament), key=lambda entrant: ranks.get(entrant, last))
    players = _at_least_three([each for each in order if is_there(tournament.entrants[each], round)])
    return _with(tournament, draw.in_order(players, round, prefers_fives(tournament))), []


def _seeded_round(tournament: Tournament) -> list[Sitting]:
    return draw.line_by_line(_at_least_three(_starting_order(tournament)), prefers_fives(tournament))


def _at_least_three(players: list[int]) -> list[int]:
    if len(players) < 3:
        raise Impossible(
            "no_movement", (*ROOT, "entrants"), count=len(players), choices=[3], suggestions=(3,)
        )
    return players


def _starting_order(tournament: Tournament) -> list[int]:
    """Those who start, in their order or the seed's, or by rank in a later session. Teams stay together."""
    entrants = tournament.entrants
    groups = [[number] for number in range(len(entrants))]
    if plays_in_teams(tournament):
        groups = list(teams_of(tournament).values())
        if has_uneven_teams(tournament):
            raise Impossible("no_movement.team_sizes", (*ROOT, "entrants"))
    if tournament.earlier_tables and plays_in_teams(tournament):
        groups.sort(key=lambda team: -sum(entrants[member].carried or 0 for member in team))
    elif tournament.earlier_tables:
        ranks = ranks_carried(tournament)
        groups.sort(key=lambda alone: ranks.get(alone[0], len(entrants) + 1))
    elif tournament.seed is not None:
        groups = draw.shuffled(groups, Random(tournament.seed))
    starting = [group for group in groups if any(is_there(entrants[member], 1) for member in group)]
    return [number for group in starting for number in group]


def _by_chart(tournament: Tournament) -> list[Sitting]:
    """The rounds that the schedule lacks. Once it has begun, the room keeps its tables and its boards."""
    order, written = _starting_order(tournament), tournament.schedule or ()
    count = len({*order, *seated_in(written)})
    if written:
        count = min(
            count, _PLACES_AT_A_TABLE.get(tournament.format, 4) * max(sitting.table for sitting in written)
        )
        tournament = replace(tournament, deals=tournament.deals or len(written[0].boards or ()) or None)
    chart = chart_of(count, tournament)
    deals = tournament.deals or chart.deals
    charted = []  # with places in the seats
    for round, spots in enumerate(chart.rounds, 1):
        for table, (places, series) in enumerate(spots, 1):
            boards = tuple(range(series * deals + 1, (series + 1) * deals + 1)) if chart.deals else None
            charted.append(Sitting(round, table, places, boards))

    holders = _holders_so_far(tournament, charted)
    placed = set(holders.values())
    newcomers = [entrant for entrant in order if entrant not in placed]
    holders.update(zip(_open_places(chart, holders, tournament), newcomers, strict=False))
    rounds_written = {sitting.round for sitting in written}
    new = [replace(each, seats=tuple(map(holders.get, each.seats))) for each in charted]
    return [without_leavers(each, tournament.entrants) for each in new if each.round not in rounds_written]


def _open_places(chart: Chart, holders: Mapping[int | None, int], tournament: Tournament) -> list[int]:
    """In their order or the seeding's, but for those that the chart leaves empty, which come last."""
    places = chart.seeding if tournament.earlier_tables else sorted(chart.seeding)
    return sorted((place for place in places if place not in holders), key=lambda place: place in chart.empty)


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
