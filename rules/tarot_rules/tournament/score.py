"""A tournament's standings so far, with what is missing and what is wrong. It never reads `movement`."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, Format
from tarot_rules.core.editions import Edition
from tarot_rules.core.faults import Fault
from tarot_rules.core.ruleset import RuleSet, rule_set
from tarot_rules.tournament.checks import check_document
from tarot_rules.tournament.code import MINUTES_BEFORE_FORFEIT
from tarot_rules.tournament.document import Ranking, Sitting, Tournament
from tarot_rules.tournament.marks import Marking, shown
from tarot_rules.tournament.national_points import about_national_points, national_points
from tarot_rules.tournament.offences import Offence, offences_of, penalties_of
from tarot_rules.tournament.remarks import about_absences
from tarot_rules.tournament.results import Results
from tarot_rules.tournament.room import (
    BoardPlay,
    Remark,
    Slot,
    forfeits_his_boards,
    never_seated,
    plays_of,
    rounds_lacking,
    rounds_of,
    sittings_of,
)
from tarot_rules.tournament.standings import (
    BoardPlayed,
    EntrantStanding,
    TeamStanding,
    places_of,
    ranking_of,
    session_of,
    standings_of,
    team_standings,
)
from tarot_rules.tournament.ties import Mark


class MissingResult(Struct, frozen=True):
    """A result that is not in yet."""

    round: int
    """Its round."""
    table: int | None
    """Its table; null for a whole round that the schedule lacks."""
    board: int | None
    """Its board, in duplicate."""


class BoardResult(Struct, frozen=True):
    """One line of a travelling sheet, after the rulings and before the penalties."""

    round: int
    """The round in which it is played."""
    table: int
    """The table at which it is played."""
    score: int | None
    """The taker's score; null if it is not in."""
    attack: float | None
    """The taker's note, or his team's match points; null if there is none."""
    defence: float | None
    """The same for the defence. Where only one defender is given a note, it is his."""


class TravellingSheet(Struct, frozen=True):
    """One board, at each table that plays it."""

    number: int
    """The board's number."""
    results: list[BoardResult]
    """By round, then by table."""


class Scoreboard(Struct, frozen=True):
    """Where a tournament stands. `marks` has, for each board that was ruled on, what each entrant got."""

    final: bool
    missing: list[MissingResult]
    faults: list[Fault]
    warnings: list[Remark]
    ranking: Ranking
    standings: list[EntrantStanding]
    teams: list[TeamStanding]
    boards: list[TravellingSheet]
    offences: list[Offence]
    marks: dict[BoardPlay, dict[int, float]]
    rules: RuleSet


def score_tournament(tournament: Tournament) -> Scoreboard:
    check_document(tournament)
    rules = replace(rule_set(tournament.rules), edition=Edition.OF_2025)
    sittings, rounds = sittings_of(tournament), rounds_of(tournament)
    plays = list(plays_of(sittings, tournament.format))
    offences = offences_of(tournament, plays)
    results = Results(tournament, sittings, rules)
    forfeited = {
        number for number, each in enumerate(tournament.entrants) if forfeits_his_boards(each, rounds)
    }
    marking = Marking(tournament.format, plays, results.scores, offences, forfeited)

    marks: list[list[Mark]] = [[] for _ in tournament.entrants]
    for entrant, mark in (*_balances(sittings, results), *_board_marks(marking, tournament)):
        marks[entrant].append(mark)
    unseated, penalties = set(never_seated(tournament)), penalties_of(offences)
    sessions = [
        session_of(number, marks[number], penalties.get(number, 0), tournament)
        for number, entrant in enumerate(tournament.entrants)
        if entrant.ranked is not False and number not in unseated
    ]
    ranking = ranking_of(tournament)
    places, teams = places_of(tournament, sessions, ranking), team_standings(tournament, sessions)

    settled, unplanned = {*results.sheets, *results.scores, *marking.set_aside}, rounds_lacking(tournament)
    missing = [MissingResult(*slot) for slot in results.due if slot not in settled]
    missing += [MissingResult(round, None, None) for round in unplanned]
    final = not (missing or results.faults or unseated)
    points = national_points(tournament, places, teams) if final else {}
    warnings = [*about_absences(tournament), *results.warnings, *_very_late(tournament)]
    warnings += () if unplanned else _without_return(marking, tournament)
    warnings += about_national_points(tournament) if points else ()
    own_sheets = _own_sheets(plays, results, marking)
    return Scoreboard(
        final=final,
        missing=sorted(missing, key=lambda each: each.round),
        faults=results.faults,
        warnings=warnings,
        ranking=ranking,
        standings=standings_of(tournament, places, _warned_for(offences), own_sheets, points),
        teams=teams,
        boards=_travelling_sheets(plays, results, marking),
        offences=offences,
        marks={
            play: {entrant: shown(mark) for entrant, mark in marking.of(play).items()}
            for play in {offence.play for offence in offences if offence.play}
        },
        rules=rules,
    )


def _balances(sittings: Sequence[Sitting], results: Results) -> Iterator[tuple[int, Mark]]:
    for sitting in sittings:
        sheet = results.sheets.get(Slot(sitting.round, sitting.table))
        for seat, entrant in enumerate(sitting.seats):
            if sheet and entrant is not None:
                made = None if sheet.made is None else sheet.made[seat]
                yield entrant, Mark(sitting.round, sheet.balances[seat], made=made)


def _board_marks(marking: Marking, tournament: Tournament) -> Iterator[tuple[int, Mark]]:
    for *_, play in marking.contests.values():
        for entrant, value in marking.of(play).items():
            if tournament.format in IN_MATCH_POINTS:
                (opponent,) = play.sides.keys() - {entrant}
                yield entrant, Mark(play.round, value, opponent=opponent)
            else:
                yield entrant, Mark(play.round, value, side=play.sides[entrant])


def _without_return(marking: Marking, tournament: Tournament) -> Iterator[Remark]:
    for play, *returns in marking.contests.values() if tournament.format in IN_MATCH_POINTS else ():
        if not returns and play.slot not in marking.set_aside:
            yield Remark("no_return", [tuple(play.sides)], play.slot)


def _very_late(tournament: Tournament) -> Iterator[Remark]:
    """A match's own scale goes on after the first quarter of an hour (F6 15)."""
    for ruling in tournament.rulings or ():
        if (ruling.minutes or 0) > MINUTES_BEFORE_FORFEIT and tournament.format is not Format.MATCH:
            facts = {"minutes": ruling.minutes, "most": MINUTES_BEFORE_FORFEIT}
            yield Remark("may_forfeit", [(each,) for each in ruling.entrants], facts=facts)


def _warned_for(offences: Sequence[Offence]) -> dict[int, list[str]]:
    kinds: dict[int, list[str]] = {}
    for offence in offences:
        if offence.is_warning:
            kinds.setdefault(offence.entrant, []).append(offence.kind)
    return kinds


def _own_sheets(
    plays: Sequence[BoardPlay], results: Results, marking: Marking
) -> dict[int, list[BoardPlayed]]:
    deciding = {its_plays[-1] for its_plays in marking.contests.values()}
    sheets: dict[int, list[BoardPlayed]] = {}
    for play in plays:
        marks, score = marking.of(play) if play in deciding else {}, results.scores.get(play.slot)
        for entrant, side in play.sides.items():
            mark = shown(marks[entrant]) if entrant in marks else None
            sheets.setdefault(entrant, []).append(
                BoardPlayed(play.board, play.round, play.table, side, score, mark)
            )
    return sheets


def _travelling_sheets(
    plays: Sequence[BoardPlay], results: Results, marking: Marking
) -> list[TravellingSheet]:
    lines: dict[int, list[BoardResult]] = {}
    for play in plays:
        marks = {entrant: shown(mark) for entrant, mark in marking.of(play).items()}
        defence = min((marks[each] for each in play.defenders if each in marks), default=None)
        line = BoardResult(
            play.round, play.table, results.scores.get(play.slot), marks.get(play.taker), defence
        )
        lines.setdefault(play.board, []).append(line)
    return [TravellingSheet(number, lines[number]) for number in sorted(lines)]
