"""The referee's rulings, read against the code: who offended, on which board, and with what sanction."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil

from msgspec import Struct

from tarot_rules.arbitration.duplicate import (
    FAMILY,
    IN_MATCH_POINTS,
    NOTHING,
    REFEREE_DECIDES,
    Clause,
    Format,
    Sanction,
)
from tarot_rules.arbitration.repeats import kind_of
from tarot_rules.core.faults import Cause
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.tournament.checks import refuse
from tarot_rules.tournament.code import CODE
from tarot_rules.tournament.document import Decision, Tournament
from tarot_rules.tournament.room import BoardPlay, half_way_round

Exact = Fraction | int
_NO_CLAUSE = Clause("", REFEREE_DECIDES)


class Offence(Struct, kw_only=True):
    """One entrant's part in one ruling. An award is a negative penalty."""

    ruling: int
    kind: str
    clause: Clause
    entrant: int
    side: Side
    play: BoardPlay | None
    sanction: Sanction
    is_mutual: bool = False  # both sides committed it on this board
    is_waived: bool = False  # he already pays as much on this board, and these penalties do not add up
    is_warning: bool = False  # it is his first of a kind that is paid for only when it is repeated

    @property
    def family(self) -> str:
        return FAMILY.get(self.kind, self.kind)


def exact(amount: float) -> Exact:
    """The number as it was written: 0.1 is a tenth."""
    return int(amount) if amount == int(amount) else Fraction(str(amount))


def contest_of(play: BoardPlay, format: Format) -> Hashable:
    """What a sanction bears on: a board at one table or, between two teams, at both their tables."""
    return (play.board, frozenset(play.sides)) if format in IN_MATCH_POINTS else play


def camp_of(entrant: int, side: Side, format: Format) -> Hashable:
    """Those who gain or lose together in a contest: a side of the table, or a team."""
    return entrant if format in IN_MATCH_POINTS else side


def offences_of(tournament: Tournament, plays: Sequence[BoardPlay]) -> list[Offence]:
    rulings = tournament.rulings or ()
    boards = {ruling.board for ruling in rulings}
    played = {
        (entrant, play.board, side): play
        for play in plays
        if play.board in boards
        for entrant, side in play.sides.items()
    }
    offences: list[Offence] = []
    causes: list[Cause] = []
    for index, ruling in enumerate(rulings):
        for found in _offences_in(ruling, index, tournament, played):
            if isinstance(found, Cause):
                causes.append(found)
            else:
                offences.append(found)
    refuse(causes)
    _warn_first(offences)
    for on_one_board in by_contest(offences, tournament.format).values():
        _weigh_together(on_one_board, tournament.format)
    return offences


def _warn_first(offences: Sequence[Offence]) -> None:
    warned = set()
    for offence in offences:
        his_kind = (offence.entrant, kind_of(offence.kind))
        if offence.clause.warns_first and offence.sanction != NOTHING and his_kind not in warned:
            warned.add(his_kind)
            offence.sanction, offence.is_warning = NOTHING, True


def by_contest(offences: Sequence[Offence], format: Format) -> dict[Hashable, list[Offence]]:
    """The offences on a board that draw a sanction."""
    contests: dict[Hashable, list[Offence]] = {}
    for offence in offences:
        if offence.play and not offence.is_warning and offence.clause.against(offence.side) != NOTHING:
            contests.setdefault(contest_of(offence.play, format), []).append(offence)
    return contests


def penalties_of(offences: Sequence[Offence]) -> dict[int, Exact]:
    penalties: dict[int, Exact] = {}
    for offence in offences:
        if not offence.is_waived:
            penalties[offence.entrant] = penalties.get(offence.entrant, 0) + exact(offence.sanction.penalty)
    return penalties


def _offences_in(
    ruling: Decision, index: int, tournament: Tournament, played: Mapping[tuple[int, int, Side], BoardPlay]
) -> Iterator[Offence | Cause]:
    clause = CODE[tournament.format].get(ruling.kind, _NO_CLAUSE)
    if ruling.side and clause.side not in (None, ruling.side):
        yield Cause("contradiction.offenders_side", ("rulings", index, "side"), {"text": ruling.kind})
        return
    # A quadrette plays each board on both sides. Anybody else has one side, which the schedule shows.
    stated = ruling.side or clause.side
    sides = [stated] if stated else [DEFENCE] if tournament.format in IN_MATCH_POINTS else list(Side)
    # Two teams meet a board at two tables, and one ruling still falls on each of them once.
    offenders: dict[tuple[int, Hashable], tuple[Side, BoardPlay | None]] = {}
    for position, entrant in enumerate(ruling.entrants):
        if ruling.board is None:
            offenders[entrant, None] = (ruling.side or DEFENCE, None)
            continue
        plays = [played[key] for side in sides if (key := (entrant, ruling.board, side)) in played]
        if not plays:
            facts = {"text": tournament.entrants[entrant].name, "board": ruling.board, "side": sides[0]}
            reason = "contradiction.board_not_played" if len(sides) > 1 else "contradiction.side_not_played"
            yield Cause(reason, ("rulings", index, "entrants", position), facts)
        for play in plays:
            for each, side in play.sides.items():
                if each == entrant or clause.whole_table:
                    offenders.setdefault((each, contest_of(play, tournament.format)), (side, play))
    # The boards of the last outward round are those of the first return (F5 11).
    half_way = (half_way_round(tournament) - 1, half_way_round(tournament)) if clause.at_half_way else ()
    for (entrant, _), (side, where) in offenders.items():
        sanction = _sanction(ruling, clause, side)
        if where and where.round in half_way:
            sanction = clause.at_half_way or sanction
        yield Offence(
            ruling=index,
            kind=ruling.kind,
            clause=clause,
            entrant=entrant,
            side=side,
            play=where,
            sanction=sanction,
        )


def _sanction(ruling: Decision, clause: Clause, side: Side) -> Sanction:
    if ruling.amount is not None:
        return Sanction(penalty=-ruling.amount if ruling.kind == "award" else ruling.amount)
    if ruling.minutes is None:
        return clause.against(side)
    # Each five minutes begun are paid for. A match counts in quarters of an hour after the first.
    minutes, later_quarters = ruling.minutes, 0
    if clause.each_later_quarter_hour and minutes > 15:
        minutes, later_quarters = 15, ceil(minutes / 15) - 1
    first_minutes = clause.sanction.penalty * ceil(minutes / 5)
    return Sanction(penalty=first_minutes + later_quarters * clause.each_later_quarter_hour)


def _weigh_together(offences: Sequence[Offence], format: Format) -> None:
    """Applies the cases in which one fault on a board changes the sanction of another."""
    camps = {(each.family, camp_of(each.entrant, each.side, format)) for each in offences}
    camps_at_fault = Counter(family for family, _ in camps)
    for offence in offences:
        if offence.clause.if_both is not None and camps_at_fault[offence.family] > 1:
            offence.sanction, offence.is_mutual = offence.clause.if_both, True

    revokes = [each for each in offences if each.kind == "revoke_consumed" and not each.is_mutual]
    revoking_attackers = {each.entrant for each in revokes if each.side is ATTACK}
    for offence in offences:
        lighter = offence.clause.if_other_attacker_revokes
        if lighter and not offence.is_mutual and revoking_attackers - {offence.entrant}:
            offence.sanction = lighter

    paid = set()
    for offence in sorted(offences, key=lambda each: -each.sanction.penalty):
        if offence.clause.once_a_board or offence.is_mutual:
            offence.is_waived = (offence.entrant, offence.family) in paid
            paid.add((offence.entrant, offence.family))

    fined = set()
    for offence in sorted(offences, key=lambda each: each.clause.never_added):
        if offence.clause.never_added and offence.entrant in fined:
            offence.is_waived = True
        if offence.sanction.penalty and not offence.clause.figure:
            fined.add(offence.entrant)
