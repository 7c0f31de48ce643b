"""A dispute from end to end: what the cards show, what the referee adds, and the ruling on it all."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import IncidentKind
from tarot_rules.arbitration.as_played import score_as_played
from tarot_rules.arbitration.count import Count, check_count, score_count
from tarot_rules.arbitration.incidents import Incident, as_fault, check_handful_is_listed
from tarot_rules.arbitration.ruling import Returned, Ruling, rule_on
from tarot_rules.arbitration.situation import Situation
from tarot_rules.auditing.audit import Audit, AuditVerdict, audit
from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Amounts, Input
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.record.record import Record
from tarot_rules.record.steps import ShowHandful, declarations
from tarot_rules.scoring.slips import check_claimed_scores
from tarot_rules.scoring.summary import ScoredSummary

Warnings = Annotated[tuple[Annotated[int, Meta(ge=0, le=1000)], ...], Meta(max_length=5)]

# After one of these, the cards need not fit as they would in a legal hand.
_EXPLAINS_A_MISFIT = (
    IncidentKind.REVOKE_IN_TIME,
    IncidentKind.REVOKE_CONSUMED,
    IncidentKind.WRONG_CARD_COUNT,
    IncidentKind.HANDFUL_SHORT,
    IncidentKind.HANDFUL_HIDES_TRUMP,
)


class Dispute(Input, frozen=True):
    """What the table can show, and what the referee adds."""

    record: Record
    """Anything from a whole record to a few tricks, or only the number of players."""
    claimed_scores: Amounts | None = None
    """What the table wrote down, by seat, to check it. Those of `score` or of the ruling are no fault."""
    returned: Returned | None = None
    """What the referee gives back after a fault beyond repair. It changes the ruling, never `score`."""
    count: Count | None = None
    """The finished hand as the table counted it, in place of the missing tricks. It needs the contract and
    the sides."""
    incidents: Annotated[tuple[Incident, ...], Meta(max_length=20)] | None = None
    """What the referee saw or a player admits, in the order in which it happened."""
    earlier_warnings: Warnings | None = None
    """How many warnings each seat had before this deal: the `warnings` of the last ruling."""


class Settlement(Struct, frozen=True, kw_only=True):
    """Every fault, the score of the hand as it was played, and the ruling."""

    verdict: AuditVerdict
    faults: Sequence[Fault]
    score: Score | None
    ruling: Ruling
    audit: Audit  # what the record alone shows
    from_count: ScoredSummary | None  # where it is the table's count that gives `score`


def settle(dispute: Dispute) -> Settlement:
    found = _audit(dispute)
    found.layout.table.check_by_seat(dispute.claimed_scores, ("claimed_scores",))
    found.layout.table.check_by_seat(dispute.earlier_warnings, ("earlier_warnings",))
    counted = score_count(dispute.count, found) if dispute.count else None
    played = score_as_played(found)
    score = played or (counted.score if counted else None)
    situation = _situation(found, is_counted=counted is not None)

    faults = list(found.faults)
    if any(incident.kind in _EXPLAINS_A_MISFIT for incident in dispute.incidents or ()):
        faults = [fault for fault in faults if fault.code is not FaultCode.CARDS_CANNOT_FIT]
    for index, incident in enumerate(dispute.incidents or ()):
        faults.append(as_fault(incident, ("incidents", index), situation))
        if score:
            check_handful_is_listed(incident, situation)
    if counted and played:
        faults += check_count(counted.score.result, played.result)

    returned, warned, claimed = dispute.returned, dispute.earlier_warnings, dispute.claimed_scores
    ruling = rule_on(faults, situation, score, returned=returned, earlier_warnings=warned)
    # The figures written are checked last, since those of the ruling are as right as those played.
    right = (ruling.scores, score.scores if score else None)
    if claimed is not None and claimed not in right:
        faults += check_claimed_scores(claimed, ruling.score or score)
        ruling = rule_on(faults, situation, score, returned=returned, earlier_warnings=warned)
    return Settlement(
        verdict=AuditVerdict.FAULTY if faults else found.verdict,
        faults=faults,
        score=score,
        ruling=ruling,
        audit=found,
        from_count=None if played else counted,
    )


def _audit(dispute: Dispute) -> Audit:
    """A handful that is stated to be short, and is known by its size alone, is no proof of any trump."""
    record = dispute.record
    short = [each.seat for each in dispute.incidents or () if each.kind is IncidentKind.HANDFUL_SHORT]
    if not short:
        return audit(record)
    handfuls, emptied = list(record.handfuls or ()), []
    for index, handful in enumerate(handfuls):
        if handful.seat in short and handful.size and handful.cards is None:
            handfuls[index] = replace(handful, cards=())
            emptied.append(("record", "handfuls", index))
    found = audit(replace(record, handfuls=tuple(handfuls)))
    # The incident already says that the handful is short.
    restated = [(FaultCode.WRONG_HANDFUL_SIZE, path) for path in emptied]
    return replace(found, faults=[each for each in found.faults if (each.code, each.path) not in restated])


def _situation(found: Audit, *, is_counted: bool) -> Situation:
    """A hand that was counted was played to its end."""
    layout, table = found.layout, found.layout.table
    bid_listed = layout.auction is not None and layout.auction.taker is not None
    contract_stated = layout.taker is not None or layout.contract is not None
    playing = found.reached > 0
    declared = declarations(layout.record, table, layout.rules)
    return Situation(
        table=table,
        dealer=layout.dealer,
        taker=layout.taker,
        contract=layout.contract,
        partner=found.partner,
        defenders=found.defenders,
        somebody_bid=bid_listed or contract_stated or playing,
        all_passed=layout.all_passed and not playing,
        handfuls={step.seat: step.tier for step in declared if isinstance(step, ShowHandful)},
        short_handfuls=found.short_handfuls,
        progress=(table.hand_size,) * table.players if is_counted else found.progress,
        finished=is_counted or layout.complete,
    )
