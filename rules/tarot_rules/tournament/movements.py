"""The federation's movements, as rounds of numbered places. Who holds each place is left to `seating`.

Places count from 0, in the order in which entrants start: North, South, East and West of table 1, then of
table 2. A triplette or a quadrette is one place.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament import charts
from tarot_rules.tournament.charts import BOARDS, Howell, Rotation
from tarot_rules.tournament.document import MOST_ENTRANTS, ROOT, Tournament
from tarot_rules.tournament.room import EAST, FREE_ROUNDS, NORTH, SEATS, SHEET_ORDER, SOUTH, WEST, teams_of

BOARDS_OF_A_SESSION = 20


class Spot(NamedTuple):
    """A table in a round: the place in each seat, and its series of boards, counted from 0."""

    places: tuple[int, ...]
    series: int


Rounds = list[list[Spot]]


class Chart(NamedTuple):
    rounds: Rounds
    empty: Collection[int]  # the places that nobody holds
    seeding: Sequence[int]  # the places of a later session, from the leader's down
    deals: int = 0  # the boards of a series


def chart_of(count: int, tournament: Tournament) -> Chart:
    """Raises `Impossible` if the field has no movement, or none of that many rounds."""
    build = _BUILDERS[tournament.format]
    if chart := build(count, tournament):
        return chart
    plain = Tournament(format=tournament.format, entrants=())
    nearest = []
    for counts in (range(count - 1, 1, -1), range(count + 1, MOST_ENTRANTS + 1)):
        if served := next((other for other in counts if build(other, plain)), None):
            nearest.append(served)
    raise Impossible(
        "no_movement", (*ROOT, "entrants"), count=count, choices=nearest, suggestions=tuple(nearest)
    )


def _rounds_wanted(tournament: Tournament, usual: int, allowed: Sequence[int]) -> int:
    wanted = tournament.rounds or max([usual, *(sitting.round for sitting in tournament.schedule or ())])
    if wanted not in allowed:
        raise Impossible(
            "no_movement.rounds",
            (*ROOT, "rounds"),
            count=wanted,
            choices=list(allowed),
            suggestions=tuple(allowed),
        )
    return wanted


def _up_to(most: int) -> range:
    return range(1, most + 1)


def _place(table: int, seat: int) -> int:
    """The place of the player who starts there. Tables count from 0."""
    return 4 * table + SHEET_ORDER.index(seat)


def _rotated(tables: int, rotation: Rotation, place: Callable[[int, int], int] = _place) -> Rounds:
    moved = dict.fromkeys(rotation.usual, 0)  # how many tables from the start
    rounds = []
    for round in _up_to(rotation.most_rounds):
        if round > 1:
            steps = {**rotation.usual, **rotation.exceptions.get(round, {})}
            moved = {mover: moved[mover] + steps[mover] for mover in moved}
        spots = []
        for table in range(tables):
            places = tuple(place((table - moved[seat]) % tables, seat) for seat in SEATS)
            spots.append(Spot(places, series=(table - moved[BOARDS]) % tables))
        rounds.append(spots)
    return rounds


def _written_out(chart: Sequence[Sequence[Sequence[int]]]) -> Rounds:
    """Every table plays the same series in a round."""
    return [
        [Spot((south - 1, east - 1, north - 1, west - 1), series) for north, south, east, west in tables]
        for series, tables in enumerate(chart)
    ]


def _free(count: int, tournament: Tournament) -> Chart | None:
    tables, lacking = ceil(count / 4), -count % 4
    in_teams = bool(teams_of(tournament))
    if tables >= 5:
        rounds = _rotated(tables, charts.FREE_ROTATIONS.get(tables, Rotation(charts.USUAL)))
    elif in_teams:
        raise Impossible("no_movement.few_teams", (*ROOT, "entrants"))
    elif tables in charts.FREE_CHARTS and lacking <= 1:  # two empty places would meet
        rounds = _written_out(charts.FREE_CHARTS[tables])
    else:
        return None
    if in_teams:
        del rounds[0]  # a team starts at one table, and moves before it plays (F2 27)
    rounds = rounds[: _rounds_wanted(tournament, min(FREE_ROUNDS, len(rounds)), _up_to(len(rounds)))]
    if in_teams:
        return Chart(
            rounds, [_place(tables - 1, seat) for seat in (NORTH, SOUTH)[:lacking]], range(4 * tables)
        )
    # The best sit North, the next South, and so on (F2 16).
    line_by_line = [_place(table, seat) for seat in SHEET_ORDER for table in range(tables)]
    return Chart(rounds, _empty_norths(rounds, lacking), line_by_line)


def _empty_norths(rounds: Rounds, lacking: int) -> Sequence[int]:
    """The highest table's North, and others such that the fewest players sit at three twice (F2 17)."""
    highest, *others = (spot.places[NORTH] for spot in reversed(rounds[0]))
    if lacking < 2:
        return [highest] * lacking
    visitors: dict[int, list[int]] = {north: [] for north in (*others, highest)}
    for spots in rounds:
        for spot in spots:
            visitors[spot.places[NORTH]] += [spot.places[seat] for seat in (SOUTH, EAST, WEST)]

    def at_three_twice(*norths: int) -> int:
        visits = Counter(place for north in (highest, *norths) for place in visitors[north])
        return sum(times > 1 for times in visits.values())

    # The likeliest come first, so that a large room finds a perfect choice at once.
    costs = {}
    for choice in combinations(sorted(others, key=at_three_twice), lacking - 1):
        costs[choice] = at_three_twice(*choice)
        if not costs[choice]:
            break
    return [highest, *min(costs, key=lambda choice: costs[choice])]


def _individual(count: int, tournament: Tournament) -> Chart | None:
    tables, lacking = ceil(count / 4), -count % 4
    if not 12 <= count <= 100:
        return None
    sizes = [tables]
    if tables not in charts.INDIVIDUAL_CHARTS and tables not in charts.INDIVIDUAL_ROTATIONS:
        sections = ceil(tables / 5)
        fives = tables - 4 * sections
        sizes = [5] * fives + [4] * (sections - fives)
    first_places = [4 * sum(sizes[:section]) for section in range(len(sizes))]

    # A section may lack its North 1. Only 26 players have two relays in one (F1 11).
    empty = [_place(0, NORTH), _place(1, SOUTH)] if count == 26 else first_places[:lacking]
    if len(empty) < lacking:
        return None
    sections_rounds = [_section(size, first) for size, first in zip(sizes, first_places, strict=True)]
    rounds = [[spot for spots in parts for spot in spots] for parts in zip(*sections_rounds, strict=True)]
    wanted = _rounds_wanted(tournament, len(rounds), _up_to(len(rounds)))
    seeding = _leaders_meet_last([section[wanted - 1] for section in sections_rounds])
    return Chart(rounds[:wanted], empty, seeding, deals=2 if tables == 11 else 4)


def _leaders_meet_last(last_rounds: Sequence[Sequence[Spot]]) -> list[int]:
    """The ranks snake through the sections, then through the tables of each one's last round (F3 22)."""
    turns = {}
    for section, spots in enumerate(last_rounds):
        places = []
        for table, spot in enumerate(spots):
            runs_from_west = table % 2 or (table == 0 and section % 2)
            places += [spot.places[seat] for seat in (SHEET_ORDER[::-1] if runs_from_west else SHEET_ORDER)]
        for turn, place in enumerate(places):
            turns[place] = (turn, -section if turn % 2 else section)
    return sorted(turns, key=lambda place: turns[place])


def _section(tables: int, first_place: int) -> Rounds:
    if tables in charts.INDIVIDUAL_CHARTS:
        rounds = _written_out(charts.INDIVIDUAL_CHARTS[tables])
    else:
        rounds = _rotated(tables, charts.INDIVIDUAL_ROTATIONS[tables])
    return [
        [Spot(tuple(first_place + place for place in spot.places), spot.series) for spot in spots]
        for spots in rounds
    ]


def _triplettes(count: int, tournament: Tournament) -> Chart | None:
    tables, empty = ceil(count / 2), [0] * (count % 2)
    if count >= 6 and (howell := charts.HOWELLS.get(tables)):
        rounds = _howell(howell)
        _rounds_wanted(tournament, len(rounds), [len(rounds)])  # a Howell is played to its end (F4 7)
        best_last = range(2 * tables - 1, -1, -1)  # the leader has the highest number (F4 7)
        return Chart(rounds, empty, best_last, charts.DEALS_WITH_A_RELAY.get(count, howell.deals))
    if tables not in charts.LINE_DEALS:
        return None
    deals = tournament.deals or charts.DEALS_WITH_A_RELAY.get(count, charts.LINE_DEALS[tables])
    new_opponents = tables if tables % 2 else tables - 1  # after the skip, a last round repeats the first
    wanted = _rounds_wanted(tournament, min(new_opponents, ceil(BOARDS_OF_A_SESSION / deals)), _up_to(tables))
    # At an even number of tables East-West skips one half-way, or it would meet its boards again (F4 9).
    skip = {} if tables % 2 else {tables // 2 + 1: {EAST: +2, WEST: +2}}
    rotation = Rotation({NORTH: 0, SOUTH: 0, EAST: +1, WEST: +1, BOARDS: -1}, skip, wanted)
    rounds = _rotated(tables, rotation, lambda table, seat: 2 * table + (seat in (EAST, WEST)))
    snake = [
        2 * table + line for table in range(tables) for line in ((1, 0) if table % 2 else (0, 1))
    ]  # F4 30
    return Chart(rounds, empty, snake, deals)


def _howell(howell: Howell) -> Rounds:
    """The highest team stays. Each round adds 1 to every other team's number, and to every series."""
    moving = 2 * len(howell.first_round) - 1
    rounds = []
    for step in range(moving):
        spots = []
        for table, (*teams, series) in enumerate(howell.first_round, 1):
            north_south, east_west = (
                moving if team > moving else (team - 1 + step) % moving for team in teams
            )
            if step + 1 in howell.sides_exchanged.get(table, ()):
                north_south, east_west = east_west, north_south
            spots.append(Spot((north_south, east_west) * 2, (series - 1 + step) % moving))
        rounds.append(spots)
    return rounds


def _duel(attacker: int, defence: int, series: int) -> Spot:
    return Spot((attacker, defence, defence, defence), series)


def _quadrettes(count: int, tournament: Tournament) -> Chart | None:
    """Defences stay. At each step the attackers go down two tables, and the boards one (F5 11)."""
    tables = count if count % 2 else count + 1
    if tables not in charts.QUADRETTE_DEALS:
        return None
    half = _rounds_wanted(tournament, tables - 1, range(2, tables, 2)) // 2
    outward, back = _up_to(half), range(tables - half, tables)  # the step `tables - j` is the return of `j`
    rounds = [
        [_duel((table + 2 * step) % tables, table, (table + step) % tables) for table in range(tables)]
        for step in (*outward, *back)
    ]
    return Chart(rounds, [0] * (tables - count), range(tables), charts.QUADRETTE_DEALS[tables])


def _match(count: int, tournament: Tournament) -> Chart | None:
    """Four quarters of six boards, in which each team attacks at one table (F6 3)."""
    if count != 2:
        return None
    quarters = range(_rounds_wanted(tournament, 4, _up_to(4)))
    return Chart([[_duel(0, 1, series), _duel(1, 0, series)] for series in quarters], (), range(2), deals=6)


_BUILDERS: dict[Format, Callable[[int, Tournament], Chart | None]] = {
    Format.FREE: _free,
    Format.INDIVIDUAL: _individual,
    Format.TRIPLETTES: _triplettes,
    Format.QUADRETTES: _quadrettes,
    Format.MATCH: _match,
}
