"""The room as the schedule leaves it: who sits where, and who attacks each board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import mode
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, Format
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.tournament.document import Entrant, Movement, OddTables, Sitting, Tournament

SEATS = SOUTH, EAST, NORTH, WEST = 0, 1, 2, 3
SHEET_ORDER = (NORTH, SOUTH, EAST, WEST)  # as the federation prints them (F2 10)
FREE_ROUNDS = FREE_DEALS = 5

# The seats that one entrant holds together.
LINES: dict[Format, tuple[tuple[int, ...], ...]] = {
    Format.FREE: ((SOUTH,), (EAST,), (NORTH,), (WEST,), (4,)),
    Format.INDIVIDUAL: ((SOUTH,), (EAST,), (NORTH,), (WEST,)),
    Format.TRIPLETTES: ((SOUTH, NORTH), (EAST, WEST)),
    Format.QUADRETTES: ((SOUTH,), (EAST, NORTH, WEST)),
    Format.MATCH: ((SOUTH,), (EAST, NORTH, WEST)),
}

# From board 1, and then round again (F3 14).
_DEALERS = "NESW"
_TAKERS = "NWES ENSW ESNW SEWN WSNE WNES".replace(" ", "")
_SEAT_OF = {"S": SOUTH, "E": EAST, "N": NORTH, "W": WEST}


class BoardSeats(Struct, frozen=True):
    """What is printed on a board."""

    number: int
    """Counted from 1."""
    dealer: int
    """The dealer's seat. The next seat leads."""
    taker: int
    """The taker's seat."""


class Slot(NamedTuple):
    """Where a result belongs: a table in a round, and in duplicate one of its boards."""

    round: int
    table: int
    board: int | None = None


class BoardPlay(Struct, frozen=True):
    """One board at one table, with the entrants of each side."""

    round: int
    table: int
    board: int
    taker: int
    defenders: tuple[int, ...]

    @property
    def slot(self) -> Slot:
        return Slot(self.round, self.table, self.board)

    @property
    def sides(self) -> dict[int, Side]:
        return {self.taker: ATTACK} | dict.fromkeys(self.defenders, DEFENCE)


class Remark(Struct, frozen=True):
    """A warning, with the pairs or the single entrants that it is about, and the facts of its sentence."""

    code: str
    entrants: Sequence[tuple[int, ...]] = ()
    slot: Slot | None = None
    facts: Mapping[str, object] = {}
    case: str | None = None  # where a code has several sentences
    from_round: int | None = None  # the round from which a new plan would mend it


def board_seats(number: int, format: Format) -> BoardSeats:
    """In quadrettes and matches South attacks, whatever the board says (F5 4)."""
    dealer = _SEAT_OF[_DEALERS[(number - 1) % len(_DEALERS)]]
    taker = _SEAT_OF[_TAKERS[(number - 1) % len(_TAKERS)]]
    return BoardSeats(number, dealer, SOUTH if format in IN_MATCH_POINTS else taker)


def rounds_of(tournament: Tournament) -> int:
    """The rounds to play. Where the document does not say, all those of its schedule count."""
    usual = FREE_ROUNDS if tournament.format is Format.FREE else 1
    return tournament.rounds or max([usual, *(sitting.round for sitting in tournament.schedule or ())])


def half_way_round(tournament: Tournament) -> int:
    """The first round in which quadrettes play the returns (F5 11)."""
    return rounds_of(tournament) // 2 + 1


def has_left(entrant: Entrant, round: int) -> bool:
    return entrant.left_after is not None and entrant.left_after < round


def is_there(entrant: Entrant, round: int) -> bool:
    return entrant.eliminated is None and not has_left(entrant, round)


def present_in(round: int, tournament: Tournament) -> list[int]:
    return [number for number, entrant in enumerate(tournament.entrants) if is_there(entrant, round)]


def forfeits_his_boards(entrant: Entrant, rounds: int) -> bool:
    """One who gives up in either of the last two rounds leaves his boards as they are (F1 14)."""
    return has_left(entrant, rounds - 2)


def seated_in(sittings: Iterable[Sitting]) -> set[int]:
    return {entrant for sitting in sittings for entrant in sitting.seats if entrant is not None}


def never_seated(tournament: Tournament) -> list[int]:
    """Those who are in no round, and have neither left nor been cut. A dummy needs no seat."""
    seated = seated_in(tournament.schedule or ())
    return [
        number
        for number in present_in(rounds_of(tournament), tournament)
        if number not in seated and tournament.entrants[number].ranked is not False
    ]


def by_round(sittings: Iterable[Sitting]) -> dict[int, list[Sitting]]:
    rounds: dict[int, list[Sitting]] = {}
    for sitting in sorted(sittings, key=lambda sitting: (sitting.round, sitting.table)):
        rounds.setdefault(sitting.round, []).append(sitting)
    return rounds


def rounds_lacking(tournament: Tournament) -> list[int]:
    written = {sitting.round for sitting in tournament.schedule or ()}
    return [round for round in range(1, rounds_of(tournament) + 1) if round not in written]


def without_leavers(sitting: Sitting, entrants: Sequence[Entrant]) -> Sitting:
    gone = [each for each in sitting.seats if each is not None and has_left(entrants[each], sitting.round)]
    if not gone:
        return sitting
    return replace(sitting, seats=tuple(None if each in gone else each for each in sitting.seats))


def sittings_of(tournament: Tournament) -> list[Sitting]:
    """The schedule in order, with the later seats of those who left emptied."""
    ordered = sorted(tournament.schedule or (), key=lambda sitting: (sitting.round, sitting.table))
    return [without_leavers(sitting, tournament.entrants) for sitting in ordered]


def seated_at(sitting: Sitting) -> list[int]:
    """The entrants of a table, once each."""
    return [each for each in dict.fromkeys(sitting.seats) if each is not None]


def can_play(sitting: Sitting, format: Format) -> bool:
    """Free deals take three players. A duplicate table with an empty seat is a relay."""
    return len(seated_at(sitting)) >= 3 if format is Format.FREE else None not in sitting.seats


def plays_of(sittings: Iterable[Sitting], format: Format) -> Iterator[BoardPlay]:
    for sitting in sittings:
        if not can_play(sitting, format):
            continue
        for board in sitting.boards or ():
            defenders = seated_at(sitting)
            taker = sitting.seats[board_seats(board, format).taker]
            assert taker is not None
            defenders.remove(taker)
            yield BoardPlay(sitting.round, sitting.table, board, taker, tuple(defenders))


def lines_kept(tournament: Tournament) -> dict[int, int] | None:
    """The line of each entrant who is seated, by its first seat; None if somebody changes his."""
    lines: dict[int, int] = {}
    for sitting in tournament.schedule or ():
        for entrant in seated_at(sitting):
            line = sitting.seats.index(entrant)
            if lines.setdefault(entrant, line) != line:
                return None
    return lines


def teams_of(tournament: Tournament) -> dict[str, list[int]]:
    teams: dict[str, list[int]] = {}
    for number, entrant in enumerate(tournament.entrants):
        if entrant.team is not None:
            teams.setdefault(entrant.team, []).append(number)
    return teams


def plays_in_teams(tournament: Tournament) -> bool:
    """Whether it is a contest of duos or teams of four, whose members are kept apart (F2 27)."""
    return tournament.format is Format.FREE and any(entrant.team for entrant in tournament.entrants)


def usual_team_size(tournament: Tournament) -> int:
    """One team may have another size, after a replacement or a slip in its name."""
    return mode(map(len, teams_of(tournament).values())) if plays_in_teams(tournament) else 1


def has_uneven_teams(tournament: Tournament) -> bool:
    """Whether a contest of teams is anything but everybody in a duo, or everybody in a team of four."""
    if not plays_in_teams(tournament):
        return False
    teams = teams_of(tournament).values()
    size = len(tournament.entrants) / len(teams)
    return size not in (2, 4) or any(len(team) != size for team in teams)


def prefers_fives(tournament: Tournament) -> bool:
    """The federation's movement has no table of five."""
    may_be_drawn = tournament.format is Format.FREE and tournament.movement is not Movement.FFT
    return tournament.odd_tables is OddTables.FIVE and may_be_drawn and not plays_in_teams(tournament)
