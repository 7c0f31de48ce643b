"""`/v1/games/audit`: what a record proves, and the ruling on it."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.faults import Fault, fault_message
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.disputes.incidents import describe_fault
from tarot_api.disputes.rulings import Ruling, describe_ruling
from tarot_api.questions.scores import Score, ScoreWarning, describe_score
from tarot_rules.arbitration.dispute import Dispute, Settlement, settle
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.auditing.audit import AuditVerdict
from tarot_rules.book.trick import Trick
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import Contract

_SLIPS_OF_THE_PEN = (FaultCode.DUPLICATE_CARD, FaultCode.CARD_NOT_HELD)


class AuditRequest(Dispute, frozen=True):
    """What the table can show, and what the referee adds."""


class AuditWarning(ScoreWarning):
    """Something odd in the table's count, which was scored all the same."""


class AuditResult(Struct):
    """The facts of a hand, and the ruling on them."""

    verdict: AuditVerdict
    """Whether a fault is proved, and if not, whether one could be hidden."""
    explanation: str
    """The verdict in a sentence, and why there is no score if there is none."""
    faults: list[Fault]
    """Every fault that the record proves, in the order of the game; then the incidents, a wrong count and
    wrong scores."""
    complete: bool
    """Whether every trick is there."""
    players: int
    """How many play."""
    taker: int | None
    """The taker's seat, if it is known."""
    contract: Contract | None
    """The contract, if it is known."""
    partner: int | None
    """At five, the partner's seat, or the taker's if he is alone. Null while it is not known."""
    tricks: tuple[Trick, ...]
    """The tricks listed, with their leaders and winners."""
    score: Score | None
    """The hand as played. It needs every trick with cards that add up, or else `count`."""
    ruling: Ruling
    """What the code makes of the faults."""
    warnings: list[AuditWarning]
    """What is odd in the `count`, as in `score`."""


@operation("/v1/games/audit", {"record": examples.REVOKE_RECORD}, names_at="record.names")
def audit_game(request: AuditRequest, words: Translator) -> AuditResult:
    """Audit a hand

    Finds every fault that the record proves, and never one that it does not. It goes on past a fault as
    the table did, and repairs nothing. Then it rules on those faults and on the incidents stated.
    """
    settled = settle(request)
    found, ruling, rules = settled.audit, settled.ruling, settled.audit.layout.rules
    words = words.naming(request.record.names)
    as_played = describe_score(settled.score, words) if settled.score else None
    if ruling.score is settled.score:
        as_ruled = as_played
    else:
        as_ruled = describe_score(ruling.score, words) if ruling.score else None
    return AuditResult(
        verdict=settled.verdict,
        explanation=" ".join(_audit_sentences(settled, request, words)),
        faults=[describe_fault(fault, rules, words) for fault in settled.faults],
        complete=found.layout.complete,
        players=found.layout.table.players,
        taker=found.layout.taker,
        contract=found.layout.contract,
        partner=found.partner,
        tricks=settled.tricks,
        score=as_played,
        ruling=describe_ruling(ruling, as_ruled, rules, request.format or Format.FREE, words),
        warnings=[AuditWarning(odd.code, odd.message) for odd in (as_played.warnings if as_played else ())],
    )


def _audit_sentences(settled: Settlement, request: AuditRequest, words: Translator) -> Iterator[str]:
    layout = settled.audit.layout
    if slips := [fault for fault in settled.faults if fault.code in _SLIPS_OF_THE_PEN]:
        yield fault_message(slips[0], words)
        yield words.say("audit.slip_of_the_pen")
    stated = len(request.incidents or ())
    proved = len(settled.faults) - stated
    if proved or not stated:
        yield words.say(f"audit.{settled.verdict}", count=proved)
    if stated:
        yield words.say("audit.incidents", count=stated)
    if layout.all_passed and not layout.card_count:
        yield words.say("auction.all_passed")
    elif settled.from_count:
        yield words.say("audit.from_count")
    elif request.count and settled.score is None:
        yield words.say("audit.no_score.count")
    elif settled.score is None and settled.ruling.scores is None:
        reason = "incomplete" if not layout.complete else "cards" if settled.audit.stakes else "sides"
        yield words.say(f"audit.no_score.{reason}")
        if request.claimed_scores is not None:
            yield words.say("audit.claim_unchecked")
