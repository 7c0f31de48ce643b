"""Seating a round of free deals without the federation's movement: in a given order, or by a draw.

A seed must give the same draw in every release, and of `Random` Python promises that only for `random()`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice
from random import Random
from typing import TypeVar

from tarot_rules.tournament.document import Sitting
from tarot_rules.tournament.room import seated_at

T = TypeVar("T")
_MOST_DRAWS, _MOST_SWAPS = 6, 2000  # the search's budget: so many draws, of so many swaps a round
_NEAR_MISS = 10  # with more repeated meetings than this, another draw would not bring them to none


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def meetings(sittings: Iterable[Sitting]) -> Counter[tuple[int, int]]:
    """How often each pair has shared a table. The lower number comes first."""
    return Counter(pair for sitting in sittings for pair in combinations(sorted(seated_at(sitting)), 2))


def times_at_three(sittings: Iterable[Sitting]) -> Counter[int]:
    tables = map(seated_at, sittings)
    return Counter(player for players in tables if len(players) == 3 for player in players)


def in_order(players: Sequence[int], round: int) -> list[Sitting]:
    """The first four at table 1, and so on. The tables of three come last, and have no North."""
    return _as_sittings(_tables(players), round)


def drawn(
    players_by_round: Mapping[int, Sequence[int]], written: Sequence[Sitting], seed: str
) -> list[Sitting]:
    """The best of a few draws. One round can leave the next with no way to avoid a repeated meeting."""
    chance = Random(seed)
    draws: list[tuple[int, list[Sitting]]] = []
    for _ in range(_MOST_DRAWS):
        met, at_three = meetings(written), times_at_three(written)
        repeats, sittings = 0, []
        for round, players in players_by_round.items():
            new = _as_sittings(_drawn_tables(players, met, at_three, chance), round)
            repeats += sum(met[pair] for pair in meetings(new))
            met.update(meetings(new))
            at_three.update(times_at_three(new))
            sittings += new
        draws.append((repeats, sittings))
        if not 0 < repeats <= _NEAR_MISS:
            break
    return min(draws, key=lambda draw: draw[0])[1]


def _drawn_tables(
    players: Sequence[int], met: Counter[tuple[int, int]], at_three: Counter[int], chance: Random
) -> list[list[int]]:
    """Those who have sat least at three do so now. Then swaps undo as many repeated meetings as they can."""
    tables = _tables(sorted(shuffled(players, chance), key=lambda player: -at_three[player]))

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
        is_unfair = len(here) != len(there) and at_three[here[one]] != at_three[there[other]]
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


def _tables(players: Sequence[int]) -> list[list[int]]:
    """Five players sit at one table, where the dealer sits out (F2 12)."""
    threes = -len(players) % 4
    sizes = [5] if len(players) == 5 else [4] * ((len(players) - 3 * threes) // 4) + [3] * threes
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in sizes]


def _as_sittings(tables: Iterable[Sequence[int]], round: int) -> list[Sitting]:
    sittings = []
    for number, players in enumerate(tables, 1):
        north, south, east, west, *fifth = (None, *players) if len(players) == 3 else players
        sittings.append(Sitting(round, number, (south, east, north, west, *fifth)))
    return sittings
