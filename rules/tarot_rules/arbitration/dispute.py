"""A dispute from end to end: what the cards show, what the referee adds, and the ruling on it all."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import Code
from tarot_rules.arbitration.as_played import score_as_played, with_the_last_trick_for
from tarot_rules.arbitration.codes import code_of
from tarot_rules.arbitration.count import beside_the_tricks, check_count, score_count, without_bonuses
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.arbitration.incidents import MISDEALS, Incident, as_fault, check_handful_is_listed
from tarot_rules.arbitration.kinds import IncidentKind, Offence
from tarot_rules.arbitration.offences import charges_for
from tarot_rules.arbitration.remedies import remedies_for
from tarot_rules.arbitration.repeats import EarlierFault, Warned
from tarot_rules.arbitration.returned import Returned
from tarot_rules.arbitration.ruling import Ruling, rule_on
from tarot_rules.arbitration.situation import PLAY_WENT_ON, Situation
from tarot_rules.auditing.audit import Audit, AuditVerdict, audit
from tarot_rules.auditing.progress import cards_played
from tarot_rules.book.play import REVOKES
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick
from tarot_rules.core.bounds import Amounts, Input
from tarot_rules.core.faults import Fault, FaultCode, Impossible, pointer_to
from tarot_rules.core.table import OTHER_SIDE, Side
from tarot_rules.record.record import Record
from tarot_rules.record.steps import ShowHandful, declarations
from tarot_rules.scoring.slips import check_claimed_scores
from tarot_rules.scoring.summary import Count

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
    IncidentKind.MISDEAL_BY_STAND_IN,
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
    """How many warnings each seat had before this deal: the `warnings` of the last ruling. One that is not
    among `earlier_faults` makes a repeat of any fault but a ring."""
    taker_accepts: bool | None = None
    """The taker's answer to his last choice, such as whether to accept the deal after a defender's revoke.
    An earlier choice is answered in its incident."""
    format: Format | None = None
    """`free` by default. A format of duplicate is ruled by its own code, and gives `adjustments`."""
    earlier_faults: Annotated[tuple[EarlierFault, ...], Meta(max_length=200)] | None = None
    """What each player was warned for in earlier deals: the `warned_for` of their rulings. A repeat is a
    fault of the same kind."""
    play_went_on: bool | None = None
    """Whether a card was led after the last trick listed. False means that the referee came first, even if
    the hand was then finished and counted. Left out, the record ends where play stopped."""
    dealer_sits_out: bool | None = None
    """True where the dealer does not play. A misdeal that names no seat is then his."""


class Settlement(Struct, frozen=True, kw_only=True):
    """Every fault, the score of the hand as it was played, and the ruling."""

    verdict: AuditVerdict
    faults: Sequence[Fault]
    score: Score | None
    ruling: Ruling
    audit: Audit  # what the record alone shows
    from_count: bool  # it is the table's count that gives `score`
    tricks: tuple[Trick, ...]  # those listed, with no winner where the missing ones would decide him


def settle(dispute: Dispute) -> Settlement:
    found = _audit(dispute)
    table, count = found.layout.table, dispute.count
    code = code_of(found.layout.rules.edition, dispute.format or Format.FREE)
    table.check_by_seat(dispute.claimed_scores, ("claimed_scores",))
    if dispute.format not in (None, Format.FREE) and table.players != 4:
        raise Impossible("contradiction.duplicate_table", ("format",), players=table.players)
    play_went_on = _play_went_on(found, dispute)
    situation = _situation(found, dispute, play_went_on)
    score = to_rule_on = played = score_as_played(found)
    faults = _with_the_incidents(dispute, found, situation, code, is_scored=bool(played or count))

    last_trick_to = _side_given_the_last_trick(faults, situation, code) if faults else None
    if played:
        to_rule_on = with_the_last_trick_for(last_trick_to, played, found) if last_trick_to else played
        faults += check_count(count, found, right=[played.result, to_rule_on.result]) if count else []
    elif count:
        # A trick that was put right is not the trick that the table counted.
        put_right = _last_listed(found) if situation.was_stopped_then_finished and found.faults else None
        counted = beside_the_tricks(count, found, last_trick_to, put_right)
        score = to_rule_on = counted.score
        faults += counted.faults

    def ruled() -> Ruling:
        warned = Warned(table, dispute.earlier_faults or (), dispute.earlier_warnings)
        return rule_on(
            faults,
            situation,
            to_rule_on,
            code,
            warned,
            returned=dispute.returned,
            taker_accepts=dispute.taker_accepts,
        )

    ruling = ruled()
    # The figures written are checked last, since those of the ruling are as right as those played.
    right = (ruling.scores, ruling.if_it_stands and ruling.if_it_stands.scores, score and score.scores)
    if dispute.claimed_scores is not None and dispute.claimed_scores not in right:
        faults += check_claimed_scores(dispute.claimed_scores, ruling.if_it_stands or score)
        ruling = ruled()
    if play_went_on is None and _turns_on_whether_play_went_on(faults, found, dispute, code):
        ruling = replace(ruling, needs=(pointer_to(PLAY_WENT_ON), *ruling.needs))
    tricks = found.tricks
    if not count and found.may_end_a_slam:
        tricks = (*tricks[:-1], replace(tricks[-1], winner=None))
    return Settlement(
        verdict=AuditVerdict.FAULTY if faults else found.verdict,
        faults=faults,
        score=score,
        ruling=ruling,
        audit=found,
        from_count=bool(score) and not played,
        tricks=tricks,
    )


def _side_given_the_last_trick(faults: Sequence[Fault], situation: Situation, code: Code) -> Side | None:
    """After a wrong number of cards, the side that is not at fault has the last trick."""
    remedies = remedies_for(faults, situation, code, Warned(situation.table))
    losers = (remedy.side for remedy in remedies if remedy.terms.loses_last_trick)
    return next((OTHER_SIDE[side] for side in losers if side), None)


def _turns_on_whether_play_went_on(
    faults: Sequence[Fault], found: Audit, dispute: Dispute, code: Code
) -> bool:
    """Whether a fault that the cards show would come under another article, had the next trick begun."""
    if not found.faults or dispute.count or not 0 < _last_listed(found) < found.layout.table.hand_size:
        return False

    def offences(play_went_on: bool | None) -> list[Offence]:
        situation = _situation(found, dispute, play_went_on)
        return [charge.offence for charge in charges_for(faults, situation, code)]

    return offences(play_went_on=True) != offences(play_went_on=None)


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
    record = replace(record, handfuls=tuple(handfuls)) if emptied else record
    somebody_is_short = any(each.kind in _LEAVES_SOMEBODY_SHORT for each in incidents)
    found = audit(record, somebody_is_short=somebody_is_short)
    if dispute.count and found.may_end_a_slam:
        slam_by = dispute.count.slam_by or score_count(without_bonuses(dispute.count), found).result.slam_by
        found = audit(record, slam_by=slam_by, somebody_is_short=somebody_is_short)
    # The incident already says that the handful is short.
    restated = [(FaultCode.WRONG_HANDFUL_SIZE, path) for path in emptied]
    return replace(found, faults=[each for each in found.faults if (each.code, each.path) not in restated])


def _last_listed(found: Audit) -> int:
    """The number of the last trick of which the record lists a card."""
    return max(cards_played(found.layout))


def _play_went_on(found: Audit, dispute: Dispute) -> bool | None:
    """As it is stated. To say that a revoke in the last trick listed was in time is to say no."""
    if dispute.play_went_on is not None or not dispute.incidents:
        return dispute.play_went_on
    last = _last_listed(found)
    revokers = [fault.seat for fault in found.faults if fault.code in REVOKES and fault.trick_number == last]
    in_time = [each for each in dispute.incidents if each.kind is IncidentKind.REVOKE_IN_TIME]
    was_caught = any(each.seat in revokers and each.trick_number in (None, last) for each in in_time)
    return False if was_caught and found.reached == last else None


def _progress(found: Audit, dispute: Dispute, play_went_on: bool | None) -> tuple[Sequence[int], int]:
    """How many cards each seat has played, and the latest trick. A hand that was counted was played out."""
    table, last_listed = found.layout.table, _last_listed(found)
    if play_went_on is False:  # the referee came there and then, though the hand may since have been finished
        if found.reached > last_listed:
            raise Impossible("contradiction.play_went_on", PLAY_WENT_ON)
        return found.progress, found.reached
    progress = [table.hand_size] * table.players if dispute.count else found.progress
    if play_went_on is None:
        return progress, max(progress)
    if last_listed == table.hand_size:
        raise Impossible("contradiction.no_trick_follows", PLAY_WENT_ON)
    return [max(played, last_listed) for played in progress], max(*progress, last_listed + 1)


def _situation(found: Audit, dispute: Dispute, play_went_on: bool | None) -> Situation:
    layout, table, incidents = found.layout, found.layout.table, dispute.incidents or ()
    progress, reached = _progress(found, dispute, play_went_on)
    bid_listed = layout.auction is not None and layout.auction.taker is not None
    contract_stated = layout.taker is not None or layout.contract is not None
    playing = found.reached > 0
    declared = declarations(layout.record, table, layout.rules)
    has_a_later_choice = any(each.kind is IncidentKind.REVOKE_CONSUMED for each in incidents)
    answers_a_misdeal = dispute.taker_accepts is not None and not has_a_later_choice
    return Situation(
        table=table,
        has_call=layout.rules.has_call(table),
        dealer=None if dispute.dealer_sits_out else layout.dealer,
        dealer_sits_out=bool(dispute.dealer_sits_out),
        taker=layout.taker,
        contract=layout.contract,
        partner=found.partner,
        defenders=found.defenders,
        somebody_bid=bid_listed or contract_stated or playing,
        all_passed=layout.all_passed and not playing,
        handfuls={step.seat: step.tier for step in declared if isinstance(step, ShowHandful)},
        short_handfuls=found.short_handfuls,
        discard=layout.record.discard or (),
        progress=progress,
        reached=reached,
        finished=dispute.count is not None or layout.complete,
        was_stopped_then_finished=play_went_on is False
        and dispute.count is not None
        and _last_listed(found) < table.hand_size,
        every_trick_is_listed=layout.complete,
        taker_was_asked_first=answers_a_misdeal and not layout.card_count,
    )
