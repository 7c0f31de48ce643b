"""The warnings about who sits where. One that no seating could have avoided is not given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, Format
from tarot_rules.tournament import draw
from tarot_rules.tournament.document import OddTables, Sitting, Tournament
from tarot_rules.tournament.room import (
    Remark,
    Slot,
    can_play,
    forfeits_his_boards,
    has_left,
    has_uneven_teams,
    never_seated,
    prefers_fives,
    rounds_of,
    seated_at,
    seated_in,
    sittings_of,
)


def about_absences(tournament: Tournament) -> Iterator[Remark]:
    """Who has no seat, which teams or tables are left short, and what a departure does in duplicate."""
    schedule, rounds, is_free = (
        tournament.schedule or (),
        rounds_of(tournament),
        tournament.format is Format.FREE,
    )
    first_unplayed = 1 + max((result.round for result in tournament.results or ()), default=0)
    if waiting := [(number,) for number in never_seated(tournament)]:
        # Once duplicate has begun, the only seat to take is one that was empty from the start.
        has_a_relay = any(None in sitting.seats for sitting in schedule if sitting.round == 1)
        if first_unplayed <= rounds and (is_free or has_a_relay or first_unplayed == 1):
            yield Remark("not_seated", waiting, from_round=first_unplayed)
        else:
            yield Remark("not_seated", waiting, case="too_late" if is_free else "duplicate")
    if has_uneven_teams(tournament):  # after a latecomer, or a slip in a team's name
        yield Remark("uneven_teams")
    if is_free:
        for sitting in sittings_of(tournament):
            if not can_play(sitting, Format.FREE) and (stranded := [(each,) for each in seated_at(sitting)]):
                mends = sitting.round if sitting.round >= first_unplayed else None
                slot, case = Slot(sitting.round, sitting.table), None if mends else "too_late"
                yield Remark("table_cannot_play", stranded, slot, case=case, from_round=mends)
        return
    for number in sorted(seated_in(schedule)):
        if has_left(entrant := tournament.entrants[number], rounds):
            case = None if forfeits_his_boards(entrant, rounds) else "boards_stand"
            yield Remark("left_in_duplicate", [(number,)], case=case)


def about_the_seating(tournament: Tournament) -> Iterator[Remark]:
    format = tournament.format
    if tournament.odd_tables is OddTables.FIVE and not prefers_fives(tournament):
        yield Remark("no_tables_of_five")
    if format in IN_MATCH_POINTS:  # quadrettes are meant to meet twice, and a match's teams in every round
        return
    playing = [sitting for sitting in sittings_of(tournament) if can_play(sitting, format)]
    met = draw.meetings(playing)
    has_enough_opponents = met.total() <= comb(len(seated_in(playing)), 2)
    if has_enough_opponents and (again := sorted(pair for pair in met if met[pair] > 1)):
        yield Remark("meet_again", again)
    if format is not Format.FREE:
        return
    if twice := _more_than_their_share_at_three(playing):
        yield Remark("short_table_twice", twice)
    team = [entrant.team for entrant in tournament.entrants]
    if teammates := sorted((one, other) for one, other in met if team[one] and team[one] == team[other]):
        yield Remark("teammates_meet", teammates)


def _more_than_their_share_at_three(playing: Sequence[Sitting]) -> list[tuple[int]]:
    """Those who sit at three more than once, unless the tables of three are shared out evenly."""
    at_three = draw.times_at(3, playing)
    rounds_played = Counter(player for sitting in playing for player in seated_at(sitting))
    most_rounds = max(rounds_played.values(), default=0)
    fewest = min(
        (at_three[player] for player in rounds_played if rounds_played[player] == most_rounds), default=0
    )
    if max(at_three.values(), default=0) <= fewest + 1:
        return []
    return sorted((player,) for player, times in at_three.items() if times > 1)
