"""A claim, "the rest is mine": does it hold, and what is the worst that could happen (CA 7)?"""

from enum import StrEnum

from msgspec import Struct

from tarot_rules.auditing.audit import Audit, audit, is_impossible_card, tally_before, unplayed
from tarot_rules.auditing.progress import cards_played
from tarot_rules.book.call import barred_leads
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick
from tarot_rules.core.faults import FaultCode, Impossible
from tarot_rules.record.record import Record
from tarot_rules.solver.ending import Budget, BudgetSpent, Ending
from tarot_rules.solver.verdict import VerdictSearch
from tarot_rules.solver.worst import WorstSearch

# Changing this changes which claims are decided. It may grow; it must never shrink.
POSITIONS = 400_000
_MISCOUNTS = (FaultCode.WRONG_HAND_SIZE, FaultCode.WRONG_DOG_SIZE, FaultCode.WRONG_DISCARD_SIZE)


class ClaimVerdict(StrEnum):
    """`holds` under every legal play; `holds_if_played_right`: the claimant can force it, whatever all the
    others play; `fails`; `undecided`: the search's fixed budget ran out.
    """

    HOLDS = "holds"
    HOLDS_IF_PLAYED_RIGHT = "holds_if_played_right"
    FAILS = "fails"
    UNDECIDED = "undecided"


class Claim(Struct, frozen=True):
    verdict: ClaimVerdict
    continuation: list[Trick] | None
    score: Score | None
    positions: int


def ending_of(record: Record, seat: int) -> Ending:
    """The position of a claim. Earlier faults do not bar it, but the cards must add up."""
    found = audit(record)
    layout, table = found.layout, found.layout.table
    table.check_seat(seat, "/seat")
    uneven = set(layout.hand_sizes) != {table.hand_size}
    for fault in found.faults:
        if is_impossible_card(fault) or (uneven and fault.code in _MISCOUNTS):
            raise Impossible("record_has_fault.claim", fault.pointer, fault=fault)
    if found.stakes is None:
        field = "taker" if layout.taker is None else "contract" if layout.contract is None else "partner"
        raise Impossible("missing_field.sides", f"/record/{field}")
    played = cards_played(layout)
    if min(played) == table.hand_size:
        raise Impossible("contradiction.hand_finished", "/record/tricks")
    for holder, hand in enumerate(found.hands):
        _check_count(record, holder, hand.bit_count(), table.hand_size - played[holder], table.hand_size)
    trick = _open_trick(found)
    barred = barred_leads(record.called, layout.rules) if not any(played) and table.has_call else 0
    aside = None if layout.has_gap else unplayed(layout) & ~sum(found.hands)
    tally = tally_before(layout, found.stakes)
    return Ending(table, layout.rules, found.stakes, seat, tuple(found.hands), trick, barred, tally, aside)


def _check_count(record: Record, seat: int, known: int, expected: int, tricks: int) -> None:
    listed = record.remaining[seat] if record.remaining else None
    pointer = f"/record/remaining/{seat}" if record.remaining else "/record/remaining"
    if listed is None and known != expected:
        raise Impossible("missing_field.remaining", pointer, seat=seat)
    if listed is not None and not len(listed) == known == expected:
        count = len(listed) if len(listed) != expected else known
        raise Impossible(
            "wrong_length.remaining", pointer, seat=seat, count=count, expected=expected, last=tricks
        )


def _open_trick(found: Audit) -> Trick:
    layout = found.layout
    if layout.open_trick:
        return found.tricks[-1]
    if layout.next_leader is None:
        raise Impossible("missing_field.leader", "/record/dealer", number=1)
    return Trick(layout.tricks[-1].trick_number + 1 if layout.tricks else 1, layout.next_leader, (), None, ())


def decide(ending: Ending, positions: int = POSITIONS) -> Claim:
    """The verdict has the first call on the budget; the continuation gets what is left."""
    budget = Budget(positions)
    verdict, continuation, score = ClaimVerdict.UNDECIDED, None, None
    try:
        if VerdictSearch(ending, budget, skilled=False).takes_all():
            verdict = ClaimVerdict.HOLDS
        elif VerdictSearch(ending, budget, skilled=True).takes_all():
            verdict = ClaimVerdict.HOLDS_IF_PLAYED_RIGHT
        else:
            verdict = ClaimVerdict.FAILS
        continuation, score = WorstSearch(ending, budget, verdict is ClaimVerdict.HOLDS).run()
    except BudgetSpent:
        return Claim(verdict, None, None, positions)
    return Claim(verdict, continuation, score, positions - budget.left)
