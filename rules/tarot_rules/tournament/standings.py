"""From each entrant's marks to his session, his total and his rank."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.tournament.document import Ranking, Tournament
from tarot_rules.tournament.marks import TOP, shown
from tarot_rules.tournament.offences import Exact, exact
from tarot_rules.tournament.room import is_there, lines_kept, rounds_of, teams_of

T = TypeVar("T")
_IN_NOTES = (Format.INDIVIDUAL, Format.TRIPLETTES)


class Mark(NamedTuple):
    """A balance in free deals, or what one board gave him."""

    round: int
    value: Exact
    side: Side | None = None  # with a note
    opponent: int | None = None  # with match points
    made: Counter[Contract] | None = None  # with a balance, where its hands are known


class EntrantStanding(Struct, frozen=True):
    """One entrant's place. Figures are in the format's unit, and are shown to three decimals."""

    entrant: int
    """His index in `entrants`."""
    name: str
    """His name."""
    rank: int
    """Counted from 1. Those whom nothing separates share a rank."""
    total: float
    """`carried`, plus `weight` times his session less his penalties."""
    penalties: float
    """His penalties, less his awards."""
    by_round: list[float | None]
    """For each round, his balance, his mean note or his match points; null where he has none. A board's
    match points fall in the round of its return."""
    attack: float | None
    """His mean note in attack, where he has one."""
    defence: float | None
    """His mean note in defence, where he has one."""
    tops: int | None
    """How many of his notes are 100; null in a format without notes."""
    decided_by: str | None
    """The step that broke a tie on his total: `best_round`, `contracts_made`, `higher_contracts`, `tops` or
    `head_to_head`. Null if there was no tie, or if it remains."""


class TeamStanding(Struct, frozen=True):
    """One team's place."""

    team: str
    """Its name."""
    rank: int
    """Counted from 1. Equal totals share a rank."""
    total: float
    """The sum of its members' totals. A dummy's is left out."""


class Session(Struct, frozen=True):
    entrant: int
    marks: Sequence[Mark]
    penalties: Exact
    total: Exact
    has_left: bool


class _Placed(NamedTuple):
    session: Session
    rank: int
    decided_by: str | None


# A step gives the figure of one of those who are tied, the higher the better; or None if it lacks its data.
TieBreak = Callable[[Session, set[int]], Any]


def _best_round(session: Session, tied: set[int]) -> Exact | None:
    return max((mark.value for mark in session.marks), default=None)


def _contracts_made(session: Session, tied: set[int]) -> int | None:
    known = [mark.made.total() for mark in session.marks if mark.made is not None]
    return sum(known) if len(known) == len(session.marks) else None


def _higher_contracts(session: Session, tied: set[int]) -> tuple[int, int]:
    made = sum((mark.made for mark in session.marks if mark.made), Counter[Contract]())
    return made[Contract.GARDE_SANS] + made[Contract.GARDE_CONTRE], made[Contract.GARDE_CONTRE]


def _tops(session: Session, tied: object = None) -> int:
    return sum(mark.value == TOP for mark in session.marks)


def _head_to_head(session: Session, tied: set[int]) -> Exact:
    return sum(mark.value for mark in session.marks if mark.opponent in tied)


_TIE_BREAKS: dict[Format, list[tuple[str, TieBreak]]] = {
    Format.FREE: [  # F2 36
        ("best_round", _best_round),
        ("contracts_made", _contracts_made),
        ("higher_contracts", _higher_contracts),
    ],
    Format.INDIVIDUAL: [("tops", _tops)],  # F3 13
    Format.TRIPLETTES: [("tops", _tops)],  # F4 31
    Format.QUADRETTES: [("head_to_head", _head_to_head)],  # F5 21
    Format.MATCH: [],
}


def _mean(values: Sequence[Exact]) -> Fraction:
    return Fraction(sum(values), len(values) or 1)


def _combined(marks: Sequence[Mark], format: Format) -> Exact:
    """Notes are averaged. Balances and match points are added."""
    values = [mark.value for mark in marks]
    return _mean(values) if format in _IN_NOTES else sum(values)


def _means_by_side(marks: Sequence[Mark]) -> dict[Side, Fraction]:
    notes = {side: [mark.value for mark in marks if mark.side is side] for side in Side}
    return {side: _mean(values) for side, values in notes.items() if values}


def sessions_of(
    tournament: Tournament, marks: Sequence[Sequence[Mark]], penalties: Mapping[int, Exact]
) -> list[Session]:
    """A session for each entrant but the dummies. `marks` are by entrant."""
    weight, rounds = exact(1 if tournament.weight is None else tournament.weight), rounds_of(tournament)
    sessions = []
    for number, (entrant, his_marks) in enumerate(zip(tournament.entrants, marks, strict=True)):
        if entrant.ranked is False:
            continue
        earned = _combined(his_marks, tournament.format)
        if tournament.format is Format.TRIPLETTES:  # attack and defence weigh the same (F4 5)
            earned = _mean(list(_means_by_side(his_marks).values()))
        penalty = penalties.get(number, 0)
        total = exact(entrant.carried or 0) + weight * (earned - penalty)
        sessions.append(Session(number, his_marks, penalty, total, has_left=not is_there(entrant, rounds)))
    return sessions


def ranking_of(tournament: Tournament) -> Ranking:
    """The alternated ranking is the rule for a single session in lines (F3 8; F4 5)."""
    is_one_session = not any(entrant.carried for entrant in tournament.entrants)
    in_lines = tournament.format in _IN_NOTES and is_one_session and lines_kept(tournament)
    return tournament.ranking or (Ranking.ALTERNATED if in_lines else Ranking.GENERAL)


def standings_of(
    tournament: Tournament, sessions: Sequence[Session], ranking: Ranking
) -> list[EntrantStanding]:
    steps = _TIE_BREAKS[tournament.format]
    stayed = [session for session in sessions if not session.has_left]
    tiers: list[list[Session]] = [stayed]
    in_his_line: dict[int, str | None] = {}  # the step that broke a tie there
    if ranking is Ranking.ALTERNATED:
        lines = lines_kept(tournament) or {}
        seated = [session for session in stayed if session.entrant in lines]
        by_line = _grouped(seated, lambda session: lines[session.entrant])
        placed = [each for line in by_line for each in _ranked([line], steps)]
        in_his_line = {each.session.entrant: each.decided_by for each in placed}
        tiers = [[each.session for each in tier] for tier in _grouped(placed, lambda each: -each.rank)]
        tiers.append([session for session in stayed if session.entrant not in lines])
    tiers.append([session for session in sessions if session.has_left])  # F2 36; F4 30; F5 20

    standings, rounds = [], range(1, rounds_of(tournament) + 1)
    for session, rank, decided_by in _ranked(tiers, steps):
        means = {side: shown(mean) for side, mean in _means_by_side(session.marks).items()}
        by_round: dict[int, float] = {}
        for marks in _grouped(session.marks, lambda mark: mark.round):
            by_round[marks[0].round] = shown(_combined(marks, tournament.format))
        standing = EntrantStanding(
            entrant=session.entrant,
            name=tournament.entrants[session.entrant].name,
            rank=rank,
            total=shown(session.total),
            penalties=shown(session.penalties),
            by_round=[by_round.get(round) for round in rounds],
            attack=means.get(ATTACK),
            defence=means.get(DEFENCE),
            tops=_tops(session) if tournament.format in _IN_NOTES else None,
            decided_by=decided_by or in_his_line.get(session.entrant),
        )
        standings.append(standing)
    return standings


def team_standings(tournament: Tournament, sessions: Sequence[Session]) -> list[TeamStanding]:
    of_entrant = {session.entrant: session.total for session in sessions}
    totals = {
        team: sum(of_entrant[each] for each in members if each in of_entrant)
        for team, members in teams_of(tournament).items()
        if any(each in of_entrant for each in members)
    }
    standings: list[TeamStanding] = []
    for equals in _grouped(totals, lambda team: totals[team]):
        rank = len(standings) + 1
        standings += [TeamStanding(team, rank, shown(totals[team])) for team in equals]
    return standings


def _grouped(items: Iterable[T], figure: Callable[[T], Any]) -> list[list[T]]:
    """Those with the same figure together, from the highest figure down."""
    return [list(equals) for _, equals in groupby(sorted(items, key=figure, reverse=True), figure)]


def _ranked(tiers: Sequence[Sequence[Session]], steps: Sequence[tuple[str, TieBreak]]) -> list[_Placed]:
    """Each tier comes before the next, and is ranked by total."""
    placed: list[_Placed] = []
    for tier in tiers:
        for tied in _grouped(tier, lambda session: session.total):
            for equals, decided_by in _separated(tied, steps):
                rank = len(placed) + 1
                placed += [_Placed(session, rank, decided_by) for session in equals]
    return placed


def _separated(
    tied: Sequence[Session], steps: Sequence[tuple[str, TieBreak]]
) -> Iterator[tuple[Sequence[Session], str | None]]:
    """The tied, best first: each alone with the step that decided, or with those whom no step separates."""
    if len(tied) == 1 or not steps:
        yield sorted(tied, key=lambda session: session.entrant), None
        return
    (name, step), *later_steps = steps
    entrants = {session.entrant for session in tied}
    figures = {session.entrant: step(session, entrants) for session in tied}
    if None in figures.values():
        yield from _separated(tied, [])
        return
    for equals in _grouped(tied, lambda session: figures[session.entrant]):
        yield from [(equals, name)] if len(equals) == 1 else _separated(equals, later_steps)
