"""From a finished session to the next: who goes on, with what, and at what weight."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.faults import Cause, Impossible
from tarot_rules.tournament.checks import refuse
from tarot_rules.tournament.document import ROOT, Entrant, Ranking, Tournament
from tarot_rules.tournament.national_points import first_field, tables_of
from tarot_rules.tournament.offences import exact
from tarot_rules.tournament.plan import Plan, plan_tournament
from tarot_rules.tournament.room import (
    Remark,
    Slot,
    lines_kept,
    never_seated,
    plays_in_teams,
    present_in,
    rounds_of,
    teams_of,
)
from tarot_rules.tournament.score import Scoreboard, score_tournament
from tarot_rules.tournament.standings import EntrantStanding

KEEP = ("keep",)
_NEAR = 8  # so many places hold two from each line, so a tie across the cut shows within them
_WEIGHT_FROM_PERCENT_CUT = {50: 1.3, 40: 1.25, 30: 1.2, 20: 1.15, 10: 1.1, 0: 1}  # in free deals (F2 28)
_LEAST_PERCENT_KEPT = {2: 50, 3: 25, 4: 12.5}  # of the first field, by session of duplicate (F1 11)


class _Contender(NamedTuple):
    """The lower his `tier` and then his `merit`, the sooner he goes on."""

    tier: int
    merit: tuple[float, ...]
    line: int
    entrant: int

    def is_level_with(self, other: "_Contender") -> bool:
        return self.merit == other.merit and (self.tier == other.tier or self.line == other.line)


def next_session(tournament: Tournament, keep: int | None = None) -> Plan:
    """The next session's plan. `keep` is how many go on: by default, all who finished this one."""
    scored = score_tournament(tournament)
    refuse(_why_not_final(scored, tournament))
    contenders = sorted(_contenders(scored, tournament))
    keep = keep or len(contenders)
    _check_the_cut(contenders, keep, tournament)

    entrants = _entrants_after(contenders, keep, scored, tournament)
    is_same_field = len(present_in(1, replace(tournament, entrants=entrants))) == len(
        present_in(1, tournament)
    )
    keeps_its_rounds = is_same_field or tournament.format is Format.FREE
    following = replace(
        tournament,
        entrants=entrants,
        earlier_tables=(*(tournament.earlier_tables or ()), tables_of(tournament)),
        weight=_weight(Fraction(100 * (len(contenders) - keep), len(contenders) or 1), tournament),
        rounds=tournament.rounds if keeps_its_rounds else None,
        deals=tournament.deals if keeps_its_rounds else None,
        ranking=None,
        schedule=None,
        results=None,
        rulings=None,
    )
    try:
        plan = plan_tournament(following, from_round=1)
    except Impossible as error:
        if error.reason != "no_movement":
            raise
        raise Impossible(error.reason, KEEP, **error.facts) from None
    return replace(plan, warnings=[*_about_the_cut(keep, len(contenders), tournament), *plan.warnings])


def _why_not_final(scored: Scoreboard, tournament: Tournament) -> Iterator[Cause]:
    for number in never_seated(tournament):
        yield Cause("not_final.not_seated", ("entrants", number), {"text": tournament.entrants[number].name})
    for fault in scored.faults:
        slot = fault.facts["slot"]
        assert isinstance(slot, Slot)
        yield Cause("not_final.wrong", fault.path[len(ROOT) :], slot._asdict())
    for round, table in dict.fromkeys((each.round, each.table) for each in scored.missing):
        if table is None:
            yield Cause("not_final.round", ("schedule",), {"round": round})
        else:
            yield Cause("not_final.missing", ("results",), {"round": round, "table": table})


def _contenders(scored: Scoreboard, tournament: Tournament) -> Iterator[_Contender]:
    """Those who finished the session. A team goes on or is cut as one, and is out if a member has left."""
    finished = set(present_in(rounds_of(tournament), tournament))
    standings = [each for each in scored.standings if each.entrant in finished]
    if plays_in_teams(tournament):
        teams = teams_of(tournament)
        for team in scored.teams:
            if finished.issuperset(teams[team.team]):
                yield from (_Contender(0, (team.rank,), 0, member) for member in teams[team.team])
    elif scored.ranking is Ranking.GENERAL:
        yield from (_Contender(0, (each.rank,), 0, each.entrant) for each in standings)
    else:
        yield from _from_the_foot_of_each_line(standings, lines_kept(tournament) or {})


def _from_the_foot_of_each_line(
    standings: Sequence[EntrantStanding], lines: dict[int, int]
) -> Iterator[_Contender]:
    """The last of each line go out first, then the last but one, since a relay shortens a line (F1 11-12)."""
    below = dict.fromkeys(lines.values(), 0)
    for each in reversed(standings):
        line = lines[each.entrant]
        yield _Contender(-below[line], (-each.total, -(each.tops or 0)), line, each.entrant)
        below[line] += 1


def _check_the_cut(contenders: Sequence[_Contender], keep: int, tournament: Tournament) -> None:
    if keep > len(contenders):
        raise Impossible("contradiction.keep", KEEP, count=len(contenders))

    def parted(count: int) -> list[int]:
        """Two who are level, and whom a cut at that count would part."""
        pairs = (
            (kept, cut)
            for kept in contenders[max(0, count - _NEAR) : count]
            for cut in contenders[count : count + _NEAR]
        )
        return next(([kept.entrant, cut.entrant] for kept, cut in pairs if kept.is_level_with(cut)), [])

    if level := parted(keep):
        first, other = (tournament.entrants[each].name for each in level)
        fewer, more = range(keep - 1, 1, -1), range(keep + 1, len(contenders) + 1)
        nearest = [next((count for count in counts if not parted(count)), None) for counts in (fewer, more)]
        choices = [count for count in nearest if count]
        raise Impossible(
            "tie_at_cut", KEEP, first=first, other=other, choices=choices, suggestions=tuple(choices)
        )


def _entrants_after(
    contenders: Sequence[_Contender], keep: int, scored: Scoreboard, tournament: Tournament
) -> tuple[Entrant, ...]:
    """Those who are cut take the ranks after `keep`, and then come those who did not finish."""
    entrants, played = tournament.entrants, first_field(tournament)
    contending = {each.entrant for each in contenders}
    others = [each for each in scored.standings if each.entrant not in contending]
    out = [((each.tier, each.merit), each.entrant) for each in contenders[keep:]]
    out += [((1, (each.rank,)), each.entrant) for each in others if not entrants[each.entrant].eliminated]
    first_ranks: dict[object, int] = {}
    ranks = {
        number: first_ranks.setdefault(level, rank) for rank, (level, number) in enumerate(out, keep + 1)
    }

    going_on = {each.entrant for each in contenders[:keep]}
    finished = set(present_in(rounds_of(tournament), tournament))
    standings = {each.entrant: each for each in scored.standings}

    def after(number: int, entrant: Entrant) -> Entrant:
        if entrant.eliminated:
            return entrant
        if entrant.ranked is False:  # a dummy stays with his team, or while the field is as it was
            stays = number in going_on or (number in finished and not out)
            return replace(entrant, left_after=None if stays else 0)
        return replace(
            entrant,
            carried=standings[number].total,
            earlier=standings[number].tie_breaks if number in played else None,
            eliminated=ranks.get(number),
            left_after=None if number in finished else 0,
        )

    return tuple(after(number, entrant) for number, entrant in enumerate(entrants))


def _weight(percent_cut: Fraction, tournament: Tournament) -> float:
    if tournament.format is Format.FREE:
        return next(weight for least, weight in _WEIGHT_FROM_PERCENT_CUT.items() if percent_cut >= least)
    rise = 0.15 if percent_cut >= 42 else 0.1 if percent_cut >= 20 else 0.05 if percent_cut else 0  # F1 12
    return float(exact(1 if tournament.weight is None else tournament.weight) + exact(rise))


def _about_the_cut(keep: int, finished: int, tournament: Tournament) -> Iterator[Remark]:
    if tournament.format is Format.FREE:
        return
    session, field = len(tournament.earlier_tables or ()) + 2, len(first_field(tournament))
    if keep < (fewest := ceil(field * _LEAST_PERCENT_KEPT.get(session, 0) / 100)):
        yield Remark("cut_too_deep", facts={"session": session, "fewest": fewest})
    elif 2 * keep < finished:  # F3 35; F4 40; F5 34
        yield Remark("cut_too_deep", case="new_stage")
