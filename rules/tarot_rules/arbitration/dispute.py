"""A dispute from end to end: what the cards show, what the referee adds, and the ruling on it all."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import ARTICLES, Code
from tarot_rules.arbitration.as_played import score_as_played, with_the_discard_settled
from tarot_rules.arbitration.codes import code_of
from tarot_rules.arbitration.count import Count, check_count, score_count
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.arbitration.incidents import MISDEALS, Incident, as_fault, check_handful_is_listed
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.arbitration.returned import Returned
from tarot_rules.arbitration.ruling import Ruling, rule_on
from tarot_rules.arbitration.situation import Situation
from tarot_rules.auditing.audit import Audit, AuditVerdict, audit
from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Amounts, Input
from tarot_rules.core.editions import Edition
from tarot_rules.core.faults import Fault, FaultCode, Impossible
from tarot_rules.record.record import Record
from tarot_rules.record.steps import ShowHandful, declarations
from tarot_rules.scoring.slips import check_claimed_scores
from tarot_rules.scoring.summary import ScoredSummary

Warnings = Annotated[tuple[Annotated[int, Meta(ge=0, le=1000)], ...], Meta(max_length=5)]

# After one of these, a player may run out of cards before the last trick.
_LEAVES_SOMEBODY_SHORT = (
    *MISDEALS,
    IncidentKind.WRONG_CARD_COUNT,
    IncidentKind.FAULTY_DISCARD,
    IncidentKind.DISCARD_PICKED_UP,
)
# After one of these, the cards need not fit as they would in a legal hand.
_EXPLAINS_A_MISFIT = (
    IncidentKind.MISDEAL_IN_PLAY,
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
    taker_accepts: bool | None = None
    """The taker's answer, where he may refuse the deal after a misdeal or a defender's revoke."""
    format: Format | None = None
    """`free` by default. A format of duplicate is ruled by its own code, and gives `adjustments`."""


class Settlement(Struct, frozen=True, kw_only=True):
    """Every fault, the score of the hand as it was played, and the ruling."""

    verdict: AuditVerdict
    faults: Sequence[Fault]
    score: Score | None
    ruling: Ruling
    audit: Audit  # what the record alone shows
    from_count: ScoredSummary | None  # where it is the table's count that gives `score`
    current_ruling: Ruling | None  # that of 2025, where no edition was chosen and it differs


def settle(dispute: Dispute) -> Settlement:
    found = _audit(dispute)
    code = code_of(found.layout.rules.edition, dispute.format or Format.FREE)
    _check_table(dispute, found)
    counted = score_count(dispute.count, found) if dispute.count else None
    if counted:
        counted = replace(counted, score=with_the_discard_settled(counted.score, found))
    played = score_as_played(found)
    score = played or (counted.score if counted else None)
    situation = _situation(found, dispute)

    faults = _with_the_incidents(dispute, found, situation, code, is_scored=score is not None)
    if counted and played:
        faults += check_count(counted.score.result, played.result)

    def ruled() -> Ruling:
        return rule_on(
            faults,
            situation,
            score,
            code,
            returned=dispute.returned,
            taker_accepts=dispute.taker_accepts,
            earlier_warnings=dispute.earlier_warnings,
        )

    ruling = ruled()
    # The figures written are checked last, since those of the ruling are as right as those played.
    right = (ruling.scores, ruling.provisional and ruling.provisional.scores, score and score.scores)
    if dispute.claimed_scores is not None and dispute.claimed_scores not in right:
        faults += check_claimed_scores(dispute.claimed_scores, ruling.score or score)
        ruling = ruled()
    return Settlement(
        verdict=AuditVerdict.FAULTY if faults else found.verdict,
        faults=faults,
        score=score,
        ruling=ruling,
        audit=found,
        from_count=None if played else counted,
        current_ruling=_current_ruling(dispute, faults, situation, score, ruling),
    )


def _check_table(dispute: Dispute, found: Audit) -> None:
    table = found.layout.table
    table.check_by_seat(dispute.claimed_scores, ("claimed_scores",))
    table.check_by_seat(dispute.earlier_warnings, ("earlier_warnings",))
    if dispute.format not in (None, Format.FREE) and table.players != 4:
        raise Impossible("contradiction.duplicate_table", ("format",), players=table.players)


def _with_the_incidents(
    dispute: Dispute, found: Audit, situation: Situation, code: Code, *, is_scored: bool
) -> list[Fault]:
    faults, incidents = list(found.faults), dispute.incidents or ()
    if any(incident.kind in _EXPLAINS_A_MISFIT for incident in incidents):
        faults = [fault for fault in faults if fault.code is not FaultCode.CARDS_CANNOT_FIT]
    for index, incident in enumerate(incidents):
        faults.append(as_fault(incident, ("incidents", index), situation, code))
        if is_scored:
            check_handful_is_listed(incident, situation, code)
    return faults


def _current_ruling(
    dispute: Dispute, faults: Sequence[Fault], situation: Situation, score: Score | None, ruling: Ruling
) -> Ruling | None:
    """The ruling of 2025, for a caller who has chosen no code and would be told something else by it."""
    house = dispute.record.rules
    has_chosen = bool(house and (house.preset or house.edition)) or dispute.format not in (None, Format.FREE)
    if has_chosen or not faults:
        return None
    code, warned = ARTICLES[Edition.OF_2025], dispute.earlier_warnings
    try:
        current = rule_on(faults, situation, score, code, returned=dispute.returned, earlier_warnings=warned)
    except Impossible:  # in 2025, fewer faults give points back
        current = rule_on(faults, situation, score, code, earlier_warnings=warned)
    compared = ("outcome", "scores", "penalties", "barred")
    return current if any(getattr(current, name) != getattr(ruling, name) for name in compared) else None


def _audit(dispute: Dispute) -> Audit:
    """The audit of the record, given what the referee states.

    A handful that is stated to be short, and is known by its size alone, is no proof of any trump.
    """
    record, incidents = dispute.record, dispute.incidents or ()
    short = [each.seat for each in incidents if each.kind is IncidentKind.HANDFUL_SHORT]
    handfuls, emptied = list(record.handfuls or ()), []
    for index, handful in enumerate(handfuls):
        if handful.seat in short and handful.size and handful.cards is None:
            handfuls[index] = replace(handful, cards=())
            emptied.append(("record", "handfuls", index))
    found = audit(
        replace(record, handfuls=tuple(handfuls)) if emptied else record,
        slam_by=dispute.count.slam_by if dispute.count else None,
        somebody_is_short=any(each.kind in _LEAVES_SOMEBODY_SHORT for each in incidents),
    )
    # The incident already says that the handful is short.
    restated = [(FaultCode.WRONG_HANDFUL_SIZE, path) for path in emptied]
    return replace(found, faults=[each for each in found.faults if (each.code, each.path) not in restated])


def _situation(found: Audit, dispute: Dispute) -> Situation:
    """The situation at the table. A hand that was counted was played to its end."""
    layout, table, is_counted = found.layout, found.layout.table, dispute.count is not None
    bid_listed = layout.auction is not None and layout.auction.taker is not None
    contract_stated = layout.taker is not None or layout.contract is not None
    playing = found.reached > 0
    declared = declarations(layout.record, table, layout.rules)
    return Situation(
        table=table,
        has_call=layout.rules.has_call(table),
        dealer=layout.dealer,
        taker=layout.taker,
        contract=layout.contract,
        partner=found.partner,
        defenders=found.defenders,
        somebody_bid=bid_listed or contract_stated or playing,
        all_passed=layout.all_passed and not playing,
        handfuls={step.seat: step.tier for step in declared if isinstance(step, ShowHandful)},
        short_handfuls=found.short_handfuls,
        discard=layout.record.discard or (),
        progress=(table.hand_size,) * table.players if is_counted else found.progress,
        finished=is_counted or layout.complete,
        every_trick_is_listed=layout.complete,
        taker_was_asked_first=dispute.taker_accepts is not None and not layout.card_count,
    )
