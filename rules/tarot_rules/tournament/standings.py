"""From each entrant's marks to his session, his total and his rank."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.tournament.document import Ranking, TieBreaks, Tournament
from tarot_rules.tournament.marks import shown
from tarot_rules.tournament.offences import Exact, exact
from tarot_rules.tournament.room import has_left, lines_kept, present_in, rounds_of, teams_of
from tarot_rules.tournament.ties import Mark, Placed, Session, figures_of, grouped, ranked

_IN_NOTES = (Format.INDIVIDUAL, Format.TRIPLETTES)


class BoardPlayed(Struct, frozen=True):
    """One line of an entrant's own sheet."""

    board: int
    """The board's number."""
    round: int
    """The round in which he plays it."""
    table: int
    """His table."""
    side: Side
    """Whether he attacks or defends."""
    score: int | None
    """The taker's score; null if it is not in."""
    mark: float | None
    """His note; or his match points, which come with the return. Null if he has none."""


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
    """How many of his notes are 100, over all sessions; null in a format without notes."""
    decided_by: str | None
    """The step that broke a tie on his total: `best_round`, `contracts_made`, `higher_contracts`, `tops`,
    `head_to_head` or `best_session`. Null if there was no tie, or if it remains."""
    tie_breaks: TieBreaks
    """His figures for those steps, over all sessions."""
    warned_for: list[str]
    """The kind of each ruling that drew a warning. A repeat of any of them is penalised."""
    boards: list[BoardPlayed]
    """His boards in playing order, in duplicate."""
    national_points: int | None
    """His PCN, or 0. Null until the standings are final, and for a field that earns none."""


class TeamStanding(Struct, frozen=True):
    """One team's place."""

    team: str
    """Its name."""
    rank: int
    """Counted from 1. Equal totals share a rank."""
    total: float
    """The sum of its members' totals. A dummy's is left out."""


def _mean(values: Sequence[Exact]) -> Fraction:
    return Fraction(sum(values), len(values) or 1)


def _combined(marks: Sequence[Mark], format: Format) -> Exact:
    """Notes are averaged. Balances and match points are added."""
    values = [mark.value for mark in marks]
    return _mean(values) if format in _IN_NOTES else sum(values)


def _means_by_side(marks: Sequence[Mark]) -> dict[Side, Fraction]:
    notes = {side: [mark.value for mark in marks if mark.side is side] for side in Side}
    return {side: _mean(values) for side, values in notes.items() if values}


def session_of(number: int, marks: Sequence[Mark], penalty: Exact, tournament: Tournament) -> Session:
    entrant, format = tournament.entrants[number], tournament.format
    earned = _combined(marks, format)
    if format is Format.TRIPLETTES:  # attack and defence weigh the same (F4 5)
        earned = _mean(list(_means_by_side(marks).values()))
    weight = exact(1 if tournament.weight is None else tournament.weight)
    total = exact(entrant.carried or 0) + weight * (earned - penalty)
    if tournament.earlier_tables:
        # What was carried has three decimals. So has this, or the order of two sessions would break a tie.
        total = round(Fraction(total), 3)
    return Session(number, marks, penalty, total, figures_of(entrant, marks, earned - penalty, format))


def ranks_carried(tournament: Tournament) -> dict[int, int]:
    """The general rank of each who starts this session, before any of it is played."""
    starting = [each for each in present_in(1, tournament) if tournament.entrants[each].ranked is not False]
    sessions = [session_of(number, [], 0, tournament) for number in starting]
    return {each.session.entrant: each.rank for each in ranked([sessions], tournament.format)}


def is_a_later_session(tournament: Tournament) -> bool:
    return bool(tournament.earlier_tables) or any(entrant.carried for entrant in tournament.entrants)


def ranking_of(tournament: Tournament) -> Ranking:
    """The alternated ranking is the rule for a single session in lines (F3 8; F4 5)."""
    in_lines = (
        tournament.format in _IN_NOTES and not is_a_later_session(tournament) and lines_kept(tournament)
    )
    return tournament.ranking or (Ranking.ALTERNATED if in_lines else Ranking.GENERAL)


def places_of(tournament: Tournament, sessions: Sequence[Session], ranking: Ranking) -> list[Placed]:
    """Those who stayed, then those who left (F2 36; F4 30; F5 20), then those who had been cut."""
    format, rounds = tournament.format, rounds_of(tournament)
    stayed: list[Session] = []
    left: list[Session] = []
    cut = []
    for session in sessions:
        entrant = tournament.entrants[session.entrant]
        if entrant.eliminated:
            cut.append(Placed(session, entrant.eliminated, None))
        else:
            (left if has_left(entrant, rounds) else stayed).append(session)
    tiers = [stayed]
    in_his_line: dict[int, str | None] = {}  # the step that broke a tie there
    if ranking is Ranking.ALTERNATED:
        lines = lines_kept(tournament) or {}
        by_line = grouped(stayed, lambda session: lines[session.entrant])
        in_lines = [each for line in by_line for each in ranked([line], format)]
        in_his_line = {each.session.entrant: each.decided_by for each in in_lines}
        tiers = [[each.session for each in tier] for tier in grouped(in_lines, lambda each: -each.rank)]
    places = [
        Placed(session, rank, decided_by or in_his_line.get(session.entrant))
        for session, rank, decided_by in ranked([*tiers, left], format)
    ]
    return places + sorted(cut, key=lambda each: each.rank)


def standings_of(
    tournament: Tournament,
    places: Sequence[Placed],
    warned_for: Mapping[int, list[str]],
    boards: Mapping[int, list[BoardPlayed]],
    national_points: Mapping[int, int],
) -> list[EntrantStanding]:
    standings, rounds = [], range(1, rounds_of(tournament) + 1)
    for session, rank, decided_by in places:
        means = {side: shown(mean) for side, mean in _means_by_side(session.marks).items()}
        by_round: dict[int, float] = {}
        for marks in grouped(session.marks, lambda mark: mark.round):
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
            tops=session.figures.tops,
            decided_by=decided_by,
            tie_breaks=session.figures,
            warned_for=warned_for.get(session.entrant, []),
            boards=boards.get(session.entrant, []),
            national_points=national_points.get(session.entrant),
        )
        standings.append(standing)
    return standings


def team_standings(tournament: Tournament, sessions: Sequence[Session]) -> list[TeamStanding]:
    """A team whose members were all cut comes below those that went on."""
    totals = {session.entrant: session.total for session in sessions}
    merits: dict[str, tuple[int, Exact]] = {}
    for team, everybody in teams_of(tournament).items():
        if members := [each for each in everybody if each in totals]:
            cut_at = min(tournament.entrants[each].eliminated or 0 for each in members)
            merits[team] = (-cut_at, sum(totals[each] for each in members))
    standings: list[TeamStanding] = []
    for equals in grouped(merits, lambda team: merits[team]):
        rank = len(standings) + 1
        standings += [TeamStanding(team, rank, shown(merits[team][1])) for team in equals]
    return standings
