"""Seating a round of free deals without the federation's movement: in a given order, or by a draw.

A seed must give the same draw in every release, and of `Random` Python promises that only for `random()`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice
from random import Random
from typing import TypeVar

from tarot_rules.tournament.document import MOST_ROUNDS, Sitting, Tournament
from tarot_rules.tournament.room import prefers_fives, seated_at, sittings_of, teams_of

T = TypeVar("T")
_MOST_DRAWS, _MOST_SWAPS = 6, 2000  # the search's budget: so many draws, of so many swaps a round
_NEAR_MISS = 10  # with more repeated meetings than this, another draw would not bring them to none


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def meetings(sittings: Iterable[Sitting]) -> Counter[tuple[int, int]]:
    """How often each pair has shared a table. The lower number comes first."""
    return Counter(pair for sitting in sittings for pair in combinations(sorted(seated_at(sitting)), 2))


def teammates(tournament: Tournament) -> Counter[tuple[int, int]]:
    """Meetings to count in advance, so that teammates are the last to share a table."""
    teams = [team for team in teams_of(tournament).values() if len(team) <= 4]
    return Counter({pair: MOST_ROUNDS for team in teams for pair in combinations(team, 2)})


def times_at(size: int, sittings: Iterable[Sitting]) -> Counter[int]:
    """How often each player has sat at a table of that size."""
    tables = map(seated_at, sittings)
    return Counter(player for players in tables if len(players) == size for player in players)


def table_sizes(count: int, fives: bool) -> list[int]:
    """Tables of five come first, and tables of three last. At five the dealer sits out (F2 12)."""
    spare, lacking = count % 4, -count % 4
    if count == 5 or (fives and count >= 5 * spare):
        return [5] * spare + [4] * (count // 4 - spare)
    return [4] * ((count - 3 * lacking) // 4) + [3] * lacking


def in_order(players: Sequence[int], round: int, fives: bool) -> list[Sitting]:
    """The first four at table 1, and so on."""
    return _as_sittings(_tables(players, table_sizes(len(players), fives)), round)


def line_by_line(players: Sequence[int], fives: bool) -> list[Sitting]:
    """The first round of a later session: the best sit North, the next South, and so on (F2 16)."""
    sizes, waiting = table_sizes(len(players), fives), iter(players)
    tables: list[list[int]] = [[] for _ in sizes]
    for line in range(5):
        for table, size in zip(tables, sizes, strict=True):
            lacks_north = line == 0 and size == 3
            if len(table) < size and not lacks_north:
                table.append(next(waiting))
    return _as_sittings(tables, 1)


def drawn(players_by_round: Mapping[int, Sequence[int]], tournament: Tournament) -> list[Sitting]:
    """The best of a few draws. One round can leave the next with no way to avoid a repeated meeting."""
    chance, written, fives = Random(tournament.seed or ""), sittings_of(tournament), prefers_fives(tournament)
    draws: list[tuple[int, list[Sitting]]] = []
    for _ in range(_MOST_DRAWS):
        met = meetings(written) + teammates(tournament)
        at_three, at_five = times_at(3, written), times_at(5, written)
        repeats, sittings = 0, []
        for round, players in players_by_round.items():
            sizes, waiting = table_sizes(len(players), fives), shuffled(players, chance)
            # Those who have sat least at an odd table do so now.
            if fives and 5 in sizes:
                at_odd, waiting = at_five, sorted(waiting, key=at_five.__getitem__)
            else:
                at_odd, waiting = at_three, sorted(waiting, key=at_three.__getitem__, reverse=True)
            new = _as_sittings(_with_fewer_repeats(_tables(waiting, sizes), met, at_odd, chance), round)
            repeats += sum(met[pair] for pair in meetings(new))
            met.update(meetings(new))
            at_three.update(times_at(3, new))
            at_five.update(times_at(5, new))
            sittings += new
        draws.append((repeats, sittings))
        if not 0 < repeats <= _NEAR_MISS:
            break
    return min(draws, key=lambda draw: draw[0])[1]


def _with_fewer_repeats(
    tables: list[list[int]], met: Counter[tuple[int, int]], at_odd: Counter[int], chance: Random
) -> list[list[int]]:
    """Swaps undo as many repeated meetings as they can, and leave the odd tables shared out as they were."""

    def repeats(table: Sequence[int]) -> int:
        return sum(met.get(pair, 0) for pair in combinations(sorted(table), 2))

    def any_index(items: Sequence[object]) -> int:
        return int(chance.random() * len(items))

    troubled = [table for table in tables if repeats(table)]
    for _ in range(_MOST_SWAPS if len(tables) > 1 else 0):
        if not troubled:
            break
        here, there = troubled[any_index(troubled)], tables[any_index(tables)]
        one, other = any_index(here), any_index(there)
        is_unfair = len(here) != len(there) and at_odd[here[one]] != at_odd[there[other]]
        if here is there or is_unfair:
            continue
        before = repeats(here) + repeats(there)
        here[one], there[other] = there[other], here[one]
        if repeats(here) + repeats(there) > before:
            here[one], there[other] = there[other], here[one]
        else:
            troubled = [table for table in troubled if table is not here and table is not there]
            troubled += [table for table in (here, there) if repeats(table)]
    return tables


def _tables(players: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in sizes]


def _as_sittings(tables: Iterable[Sequence[int]], round: int) -> list[Sitting]:
    sittings = []
    for number, players in enumerate(tables, 1):
        north, south, east, west, *fifth = (None, *players) if len(players) == 3 else players
        sittings.append(Sitting(round, number, (south, east, north, west, *fifth)))
    return sittings
