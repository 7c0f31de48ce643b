"""An entrant's session, the figures that break his ties, and the order that they give."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import Side
from tarot_rules.tournament.document import Entrant, HeadToHead, TieBreaks
from tarot_rules.tournament.marks import TOP, shown
from tarot_rules.tournament.offences import Exact, exact

T = TypeVar("T")


class Mark(NamedTuple):
    """A balance in free deals, or what one board gave him."""

    round: int
    value: Exact
    side: Side | None = None  # with a note
    opponent: int | None = None  # with match points
    made: Counter[Contract] | None = None  # with a balance, where its hands are known


class Session(Struct, frozen=True):
    entrant: int
    marks: Sequence[Mark]
    penalties: Exact
    total: Exact
    figures: TieBreaks


class Placed(NamedTuple):
    session: Session
    rank: int
    decided_by: str | None


def figures_of(entrant: Entrant, marks: Sequence[Mark], session: Exact, format: Format) -> TieBreaks:
    """His figures over all sessions. `session` is what he earned in this one, less his penalties."""
    earlier = entrant.earlier
    if earlier and not marks:
        return earlier
    if format is Format.FREE:
        return _in_free_deals(marks, earlier or TieBreaks(contracts_made=0))
    if format is Format.QUADRETTES:
        return _in_quadrettes(marks, session, entrant)
    if format is Format.MATCH:
        return TieBreaks()
    earlier_tops = (earlier and earlier.tops) or 0
    return TieBreaks(tops=earlier_tops + sum(mark.value == TOP for mark in marks))


def _in_free_deals(marks: Sequence[Mark], earlier: TieBreaks) -> TieBreaks:
    balances = [earlier.best_round, *(int(mark.value) for mark in marks)]
    best_round = max((balance for balance in balances if balance is not None), default=None)
    if earlier.contracts_made is None or any(mark.made is None for mark in marks):
        return TieBreaks(best_round)
    made = sum((mark.made for mark in marks if mark.made), Counter[Contract]())
    return TieBreaks(
        best_round,
        contracts_made=earlier.contracts_made + made.total(),
        gardes_sans=(earlier.gardes_sans or 0) + made[Contract.GARDE_SANS],
        gardes_contre=(earlier.gardes_contre or 0) + made[Contract.GARDE_CONTRE],
    )


def _in_quadrettes(marks: Sequence[Mark], session: Exact, entrant: Entrant) -> TieBreaks:
    earlier = entrant.earlier or TieBreaks()
    taken = {each.entrant: exact(each.match_points) for each in earlier.head_to_head or ()}
    for mark in marks:
        assert mark.opponent is not None
        taken[mark.opponent] = taken.get(mark.opponent, 0) + mark.value
    best_session: float | None = shown(session)
    if earlier.best_session is not None:
        best_session = max(shown(session), earlier.best_session)
    elif entrant.carried:
        best_session = None  # a total does not tell how its sessions went
    head_to_head = tuple(HeadToHead(opponent, shown(taken[opponent])) for opponent in sorted(taken))
    return TieBreaks(head_to_head=head_to_head, best_session=best_session)


# A step gives the figure of one of those who are tied, the higher the better; or None if it lacks its data.
Step = Callable[[TieBreaks, set[int]], Any]


def _higher_contracts(figures: TieBreaks, tied: set[int]) -> tuple[int, int]:
    sans, contre = figures.gardes_sans or 0, figures.gardes_contre or 0
    return sans + contre, contre


def _head_to_head(figures: TieBreaks, tied: set[int]) -> Exact:
    return sum(exact(each.match_points) for each in figures.head_to_head or () if each.entrant in tied)


_STEPS: dict[Format, dict[str, Step]] = {
    Format.FREE: {  # F2 36
        "best_round": lambda figures, _: figures.best_round,
        "contracts_made": lambda figures, _: figures.contracts_made,
        "higher_contracts": _higher_contracts,
    },
    Format.INDIVIDUAL: {"tops": lambda figures, _: figures.tops},  # F3 13
    Format.TRIPLETTES: {"tops": lambda figures, _: figures.tops},  # F4 31
    Format.QUADRETTES: {  # F5 21
        "head_to_head": _head_to_head,
        "best_session": lambda figures, _: figures.best_session,
    },
    Format.MATCH: {},
}


def grouped(items: Iterable[T], figure: Callable[[T], Any]) -> list[list[T]]:
    """Those with the same figure together, from the highest figure down."""
    return [list(equals) for _, equals in groupby(sorted(items, key=figure, reverse=True), figure)]


def ranked(tiers: Iterable[Sequence[Session]], format: Format) -> list[Placed]:
    """Each tier comes before the next, and is ranked by total."""
    placed: list[Placed] = []
    for tier in tiers:
        for tied in grouped(tier, lambda session: session.total):
            for equals, decided_by in _separated(tied, list(_STEPS[format].items())):
                rank = len(placed) + 1
                placed += [Placed(session, rank, decided_by) for session in equals]
    return placed


def _separated(
    tied: Sequence[Session], steps: Sequence[tuple[str, Step]]
) -> Iterator[tuple[Sequence[Session], str | None]]:
    """The tied, best first: each alone with the step that decided, or with those whom no step separates."""
    if len(tied) == 1 or not steps:
        yield sorted(tied, key=lambda session: session.entrant), None
        return
    (name, step), *later_steps = steps
    entrants = {session.entrant for session in tied}
    figures = {session.entrant: step(session.figures, entrants) for session in tied}
    if None in figures.values():
        yield from _separated(tied, [])
        return
    for equals in grouped(tied, lambda session: figures[session.entrant]):
        yield from [(equals, name)] if len(equals) == 1 else _separated(equals, later_steps)
