"""Rounds of free deals after people have come or gone, with everybody else left where he was."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tarot_rules.tournament import draw
from tarot_rules.tournament.document import Sitting, Tournament
from tarot_rules.tournament.room import (
    by_round,
    prefers_fives,
    present_in,
    seated_at,
    seated_in,
    sittings_of,
    without_leavers,
)

_MOST_LATECOMERS = 12  # more than this are another field, which a draw seats better

Seats = list[int | None]


def mended(sittings: Sequence[Sitting], tournament: Tournament) -> Iterator[Sitting]:
    """Those rounds, with the latecomers in the empty seats, but for any in which a table could not play."""
    fives = prefers_fives(tournament)
    met: Counter[tuple[int, int]] = Counter()
    last_places: dict[int, tuple[int, int]] = {}
    for round, written in by_round(sittings).items():
        present, seated = present_in(round, tournament), seated_in(written)
        fewest = 4 if fives and 3 not in draw.table_sizes(len(present), fives) else 3
        latecomers = [entrant for entrant in present if entrant not in seated]
        if seated == set(present) and all(len(seated_at(each)) >= fewest for each in written):
            yield from written
            continue
        if len(latecomers) > _MOST_LATECOMERS:
            continue
        if latecomers and not met:
            met = draw.meetings([*sittings_of(tournament), *sittings]) + draw.teammates(tournament)
        tables = {each.table: _closed_up(without_leavers(each, tournament.entrants)) for each in written}
        for latecomer in latecomers:
            if place := _best_place(latecomer, tables, met, last_places.get(latecomer), fives):
                table, seat = last_places[latecomer] = place
                met.update(_pairs(latecomer, tables[table]))
                tables[table][seat : seat + 1] = [latecomer]
        sizes = [len(_players(seats)) for seats in tables.values() if _players(seats)]
        if sum(sizes) == len(present) and min(sizes, default=0) >= fewest:
            yield from (
                Sitting(round, table, tuple(seats)) for table, seats in tables.items() if _players(seats)
            )


def _players(seats: Seats) -> list[int]:
    return [entrant for entrant in seats if entrant is not None]


def _pairs(latecomer: int, seats: Seats) -> list[tuple[int, int]]:
    return [(min(latecomer, other), max(latecomer, other)) for other in _players(seats)]


def _closed_up(sitting: Sitting) -> Seats:
    """Four seats at least. A fifth player takes a seat that has come free at his table."""
    seats = [*sitting.seats, None][: max(4, len(sitting.seats))]
    if len(seats) == 5 and None in seats:
        seats[seats.index(None)] = seats[4]
        del seats[4]
    return seats


def _best_place(
    latecomer: int,
    tables: Mapping[int, Seats],
    met: Counter[tuple[int, int]],
    last_place: tuple[int, int] | None,
    fives: bool,
) -> tuple[int, int] | None:
    """The table and the seat where he is most needed, then where he knows fewest, then in his own line."""
    places = [(table, seat) for table, seats in tables.items() for seat in range(4) if seats[seat] is None]
    places += [(table, 4) for table, seats in tables.items() if fives and len(_players(seats)) == 4]
    last_table, last_seat = last_place or (None, None)

    def drawbacks(place: tuple[int, int]) -> tuple[int, ...]:
        table, seat = place
        already_met = sum(met[pair] for pair in _pairs(latecomer, tables[table]))
        return len(_players(tables[table])), already_met, seat != last_seat, table != last_table

    return min((place for place in places if _players(tables[place[0]])), key=drawbacks, default=None)
