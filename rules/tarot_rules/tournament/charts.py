"""The figures of the federation's movements. `movements` turns them into rounds.

A step is a move by so many tables: +1 is to the next higher one, wrapping round. An exception for a round
is the move into it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tarot_rules.tournament.room import EAST, NORTH, SOUTH, WEST

BOARDS = 4  # they move as a fifth seat would
Steps = Mapping[int, int]


class Rotation(NamedTuple):
    """Everybody keeps his seat, and changes table by the usual step unless the round has an exception."""

    usual: Steps
    exceptions: Mapping[int, Steps] = {}
    most_rounds: int = 7


USUAL = {NORTH: 0, SOUTH: +1, EAST: +2, WEST: -2, BOARDS: -1}
_WEST_DOWN_ONE = USUAL | {WEST: -1}

# Free deals, by the number of tables. Any other number from five takes the usual steps (F2 25-26).
FREE_ROTATIONS = {
    6: Rotation(_WEST_DOWN_ONE, {3: {EAST: +3}, 4: {WEST: -2}}, most_rounds=5),
    8: Rotation(_WEST_DOWN_ONE, {5: {SOUTH: +2, EAST: +3}, 6: {EAST: +4}}, most_rounds=6),
    9: Rotation(USUAL, {4: {EAST: +3, WEST: -3}, 5: {EAST: +3, WEST: -3}}),
    10: Rotation(_WEST_DOWN_ONE, {6: {EAST: +3, WEST: -2}}),
    12: Rotation(USUAL, {4: {WEST: -3}, 7: {EAST: +3}}),
    14: Rotation(USUAL, {5: {WEST: -3}}),
    15: Rotation(USUAL, {5: {WEST: -3}}),
    16: Rotation(USUAL, {5: {WEST: -3}, 6: {WEST: -3}}),
    18: Rotation(USUAL, {6: {WEST: -3}}),
    20: Rotation(USUAL, {6: {WEST: -3}}),
}

# The individual (F3 17, 21).
INDIVIDUAL_ROTATIONS = {
    5: Rotation(USUAL, most_rounds=5),
    6: Rotation(
        _WEST_DOWN_ONE | {BOARDS: -3}, {3: {EAST: +3, BOARDS: -2}, 4: {WEST: -2}, 5: {BOARDS: -2}}, 5
    ),
    7: Rotation(USUAL, most_rounds=7),
    11: Rotation(USUAL, most_rounds=11),
}

# A row is a round. Each of its tables gives the numbers of North, South, East and West (F2 24-25; F3 18).
_FOUR_TABLES = (
    ((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12), (13, 14, 15, 16)),
    ((1, 8, 10, 15), (16, 9, 7, 2), (6, 3, 13, 12), (11, 14, 4, 5)),
    ((1, 7, 12, 14), (15, 9, 6, 4), (8, 2, 13, 11), (10, 16, 3, 5)),
    ((1, 6, 11, 16), (14, 9, 8, 3), (7, 4, 13, 10), (12, 15, 2, 5)),
    ((1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15), (4, 8, 12, 16)),
)
FREE_CHARTS = {
    3: (
        ((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)),
        ((1, 2, 7, 12), (5, 6, 11, 3), (9, 10, 4, 8)),
        ((1, 8, 7, 10), (5, 2, 11, 12), (9, 3, 4, 6)),
        ((1, 8, 6, 11), (5, 2, 4, 10), (9, 3, 12, 7)),
        ((1, 9, 5, 3), (7, 11, 4, 10), (2, 6, 12, 8)),
        ((1, 9, 7, 2), (5, 11, 4, 12), (10, 6, 3, 8)),
    ),
    4: _FOUR_TABLES,
}
INDIVIDUAL_CHARTS = {
    3: (
        ((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)),
        ((2, 9, 8, 5), (4, 10, 7, 12), (1, 6, 11, 3)),
        ((9, 4, 2, 6), (7, 5, 12, 1), (8, 10, 11, 3)),
        ((3, 5, 12, 4), (1, 10, 8, 9), (2, 7, 6, 11)),
        ((1, 8, 6, 12), (11, 5, 4, 9), (10, 2, 7, 3)),
        ((5, 10, 2, 1), (11, 8, 4, 7), (6, 3, 9, 12)),
        ((2, 11, 12, 8), (6, 4, 10, 5), (7, 3, 9, 1)),
    ),
    4: _FOUR_TABLES,
}


class Howell(NamedTuple):
    """The first round, by table: the North-South team, the East-West team, and the series of boards."""

    deals: int
    first_round: tuple[tuple[int, int, int], ...]
    sides_exchanged: Mapping[int, range] = {}  # by table, the rounds in which they are


# Triplettes, by the number of tables (F4 10-20).
HOWELLS = {
    3: Howell(4, ((6, 1, 1), (5, 2, 1), (4, 3, 1))),
    4: Howell(4, ((8, 1, 1), (6, 2, 4), (5, 7, 6), (3, 4, 7)), {2: range(2, 8), 4: range(3, 5)}),
    5: Howell(2, ((10, 1, 1), (5, 7, 3), (4, 8, 5), (2, 3, 6), (6, 9, 8))),
    6: Howell(2, ((12, 1, 1), (6, 11, 3), (5, 9, 7), (2, 3, 8), (10, 8, 9), (4, 7, 11))),
    7: Howell(2, ((14, 1, 1), (6, 9, 3), (5, 11, 4), (4, 13, 5), (7, 12, 10), (2, 3, 11), (8, 10, 12))),
}

# The boards of a round, by the number of tables: for triplettes in line (F4 6), and for quadrettes (F5 8).
LINE_DEALS = {8: 4, 9: 4, 10: 2, 11: 2, 12: 2, 13: 2}
QUADRETTE_DEALS = {5: 5, 7: 4, 9: 3, 11: 2, 13: 2, 15: 2, 17: 2, 19: 1, 21: 1}
DEALS_WITH_A_RELAY = {9: 3, 19: 3}  # by the number of triplettes, where two boards would be too few (F4 28)
