"""National points, or PCN (F2 42-45; F3 32-35; F4 38-41; F5 32-34).

The fixed scales of the national finals, those of a match, and the performance points are left out.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import count, groupby, islice
from math import ceil, floor

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.movements import BOARDS_OF_A_SESSION
from tarot_rules.tournament.offences import exact
from tarot_rules.tournament.room import (
    Remark,
    by_round,
    has_left,
    lines_kept,
    rounds_of,
    seated_in,
    teams_of,
    usual_team_size,
)
from tarot_rules.tournament.standings import TeamStanding, is_a_later_session
from tarot_rules.tournament.ties import Placed

_LEAST = 50
_CHAMPIONSHIP_INDEX = 1.5  # that of a regional semi-final
_MOST_IN_FREE_DEALS, _MOST_IN_DUPLICATE = (1500, 3000), (2000, 5000)  # in a tournament, and in a championship
_FEWEST_IN_FREE_DEALS = {1: 11, 2: 6, 4: 5}  # players, duos and teams of four
_FEWEST_IN_DUPLICATE = {Format.INDIVIDUAL: 12, Format.TRIPLETTES: 6, Format.QUADRETTES: 5}

# Duplicate in several sessions: what each place earns for a table, before the format's coefficient (F3 35).
_FOR_A_TABLE = (
    *(50, 47, 44, 41, 38, 35, 32, 29, 27, 25, 23, 21, 19, 17, 15, 14, 13, 12, 11, 10),
    *(9, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4, 3.75, 3.5, 3.25, 3, 2.8, 2.6, 2.4, 2.2, 2, 2),
)
_COEFFICIENT = {Format.INDIVIDUAL: 2, Format.TRIPLETTES: 1.5, Format.QUADRETTES: 1.5}


# Those who are ranked together, best first: a room, or one line. Each place has its rank and its entrants.
Contest = list[tuple[int, list[int]]]


def _to_nearest(points: Fraction) -> int:
    return floor(points + Fraction(1, 2))


def _falling(first: int, ratio: Fraction, rounded: Callable[[Fraction], int]) -> Iterator[int]:
    points = Fraction(first)
    while True:
        yield rounded(points)
        if points >= 1:  # below that only the floor counts, and the fraction need not grow
            points *= ratio


def _percent(share: int) -> Fraction:
    return Fraction(share, 100)


def free_scale(tables: int, team_size: int) -> Iterator[int]:
    ratio = _percent(min(95, 66 + tables)) ** team_size
    return _falling(40 * tables, max(ratio, _percent(50)), floor)


def line_scale(format: Format, tables: int) -> Iterator[int]:
    """Quadrettes take that of triplettes in line."""
    for_a_table = 80 if format is Format.INDIVIDUAL else 60
    return _falling(for_a_table * tables, _percent(min(90, 65 + tables)), floor)


def howell_scale(format: Format, tables: int) -> Iterator[int]:
    """For triplettes, `tables` is their own number."""
    if format is Format.INDIVIDUAL:
        return _falling(80 * tables, _percent(85), _to_nearest)
    return _falling(60 * tables, _percent(min(90, 66 + tables)), _to_nearest)


def sessions_scale(format: Format, tables: int) -> Iterator[int]:
    for place in count():
        for_a_table = _FOR_A_TABLE[min(place, len(_FOR_A_TABLE) - 1)]
        yield floor(exact(for_a_table) * tables * exact(_COEFFICIENT[format]))


def awarded(scale: Iterator[int], places: int, format: Format, index: float) -> list[int]:
    """The first places' points, times the index, and within the floor and the ceiling."""
    in_a_tournament, in_a_championship = _MOST_IN_FREE_DEALS if format is Format.FREE else _MOST_IN_DUPLICATE
    most = in_a_championship if index >= _CHAMPIONSHIP_INDEX else in_a_tournament
    times = exact(index)
    return [min(most, max(_LEAST, floor(points * times))) for points in islice(scale, places)]


def tables_of(tournament: Tournament) -> int:
    """The tables of this session. A Howell counts one for each triplette (F4 40)."""
    schedule = tournament.schedule or ()
    if tournament.format is Format.TRIPLETTES and lines_kept(tournament) is None:
        return len(seated_in(schedule))
    return max(map(len, by_round(schedule).values()), default=0)


def first_field(tournament: Tournament) -> set[int]:
    """Those who have played in any session, but the dummies."""
    seated = seated_in(tournament.schedule or ())
    field = set()
    for number, entrant in enumerate(tournament.entrants):
        was_cut = entrant.eliminated and entrant.left_after is None
        played_here = number in seated and not has_left(entrant, 1)
        if entrant.ranked is not False and (played_here or was_cut or entrant.earlier):
            field.add(number)
    return field


def national_points(
    tournament: Tournament, places: Sequence[Placed], teams: Sequence[TeamStanding]
) -> dict[int, int]:
    """By entrant, from final standings; empty for a field that earns none. Whoever left gets 0."""
    format, team_size = tournament.format, _team_size(tournament)
    lines = lines_kept(tournament) if _may_be_in_lines(tournament) else None
    contests = _contests(tournament, places, teams if team_size > 1 else (), lines)
    fewest = _FEWEST_IN_FREE_DEALS[team_size] if format is Format.FREE else _FEWEST_IN_DUPLICATE.get(format)
    if fewest is None or sum(map(len, contests)) < fewest:
        return {}

    points = {each.session.entrant: 0 for each in places}
    rounds = rounds_of(tournament)
    for contest in contests:
        scale = _scale(tournament, team_size, in_lines=lines is not None)
        by_place = iter(awarded(scale, ceil(len(contest) / 2), format, tournament.index or 1))
        for _, group in groupby(contest, lambda place: place[0]):
            equals = [members for _, members in group]
            share = ceil(Fraction(sum(islice(by_place, len(equals))), len(equals)))
            earners = [member for members in equals for member in members]
            points |= {each: share for each in earners if not has_left(tournament.entrants[each], rounds)}
    return points


def about_national_points(tournament: Tournament) -> Iterator[Remark]:
    if is_a_later_session(tournament) and not tournament.earlier_tables:
        yield Remark("points_of_one_session")
    first_tables = [sittings[0] for sittings in by_round(tournament.schedule or ()).values()]
    boards = sum(len(sitting.boards or ()) for sitting in first_tables)
    has_a_minimum = tournament.format in (Format.TRIPLETTES, Format.QUADRETTES)  # F4 38; F5 32
    if has_a_minimum and boards < BOARDS_OF_A_SESSION and not tournament.earlier_tables:
        yield Remark("too_few_boards", facts={"count": boards, "fewest": BOARDS_OF_A_SESSION})


def _team_size(tournament: Tournament) -> int:
    """Teams of any other size have no scale, so their members are ranked alone."""
    size = usual_team_size(tournament)
    return size if size in _FEWEST_IN_FREE_DEALS else 1


def _may_be_in_lines(tournament: Tournament) -> bool:
    return tournament.format in (Format.INDIVIDUAL, Format.TRIPLETTES) and not tournament.earlier_tables


def _scale(tournament: Tournament, team_size: int, *, in_lines: bool) -> Iterator[int]:
    format, tables = tournament.format, sum(tournament.earlier_tables or ()) + tables_of(tournament)
    if format is Format.FREE:
        return free_scale(tables, team_size)
    if tournament.earlier_tables:
        return sessions_scale(format, tables)
    return (
        line_scale(format, tables)
        if in_lines or format is Format.QUADRETTES
        else howell_scale(format, tables)
    )


def _contests(
    tournament: Tournament,
    places: Sequence[Placed],
    teams: Sequence[TeamStanding],
    lines: dict[int, int] | None,
) -> list[Contest]:
    field = first_field(tournament)
    if teams:
        members = {team: [*field.intersection(its)] for team, its in teams_of(tournament).items()}
        return [[(each.rank, members[each.team]) for each in teams if members[each.team]]]
    by_line: dict[int, Contest] = {}
    for session, rank, _ in places:
        if session.entrant in field:
            by_line.setdefault((lines or {}).get(session.entrant, 0), []).append((rank, [session.entrant]))
    return list(by_line.values())
