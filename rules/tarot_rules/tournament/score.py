"""A tournament's standings so far, with what is missing and what is wrong. It never reads `movement`."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS
from tarot_rules.core.editions import Edition
from tarot_rules.core.faults import Fault
from tarot_rules.core.ruleset import RuleSet, rule_set
from tarot_rules.tournament.checks import check_document
from tarot_rules.tournament.document import Ranking, Sitting, Tournament
from tarot_rules.tournament.marks import Marking, shown
from tarot_rules.tournament.offences import Offence, offences_of, penalties_of
from tarot_rules.tournament.results import Results
from tarot_rules.tournament.room import BoardPlay, Remark, Slot, is_there, plays_of, rounds_of, sittings_of
from tarot_rules.tournament.standings import (
    EntrantStanding,
    Mark,
    TeamStanding,
    ranking_of,
    sessions_of,
    standings_of,
    team_standings,
)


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

    @property
    def final(self) -> bool:
        return not self.missing and not self.faults


def score_tournament(tournament: Tournament) -> Scoreboard:
    check_document(tournament)
    rules = replace(rule_set(tournament.rules), edition=Edition.OF_2025)
    sittings, rounds = sittings_of(tournament), rounds_of(tournament)
    plays = list(plays_of(sittings, tournament.format))
    offences = offences_of(tournament, plays)
    results = Results(tournament, sittings, rules)
    # One who gives up in either of the last two rounds leaves his boards as they are (F1 14).
    forfeited = {number for number, each in enumerate(tournament.entrants) if not is_there(each, rounds - 2)}
    marking = Marking(tournament.format, plays, results.scores, offences, forfeited)

    marks: list[list[Mark]] = [[] for _ in tournament.entrants]
    for entrant, mark in (*_balances(sittings, results), *_board_marks(marking, tournament)):
        marks[entrant].append(mark)
    sessions, ranking = sessions_of(tournament, marks, penalties_of(offences)), ranking_of(tournament)

    settled = {*results.sheets, *results.scores, *marking.set_aside}
    unplanned = set(range(1, rounds + 1)) - {sitting.round for sitting in sittings}
    missing = [MissingResult(*slot) for slot in results.due if slot not in settled]
    missing += [MissingResult(round, None, None) for round in unplanned]
    return Scoreboard(
        missing=sorted(missing, key=lambda each: each.round),
        faults=results.faults,
        warnings=[*results.warnings, *(() if unplanned else _without_return(marking, tournament))],
        ranking=ranking,
        standings=standings_of(tournament, sessions, ranking),
        teams=team_standings(tournament, sessions),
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
