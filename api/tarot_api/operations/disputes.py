"""The audit of a hand, and the ruling on it."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.language.words import Translator
from tarot_api.operations import examples
from tarot_api.operations.operation import Topic
from tarot_api.wire.faults import Fault, fault_message
from tarot_api.wire.incidents import describe_fault
from tarot_api.wire.rulings import Ruling, describe_ruling, explain_ruling
from tarot_api.wire.scores import Score, ScoreWarning, describe_score, describe_summary
from tarot_api.wire.tricks import Trick, describe_tricks
from tarot_rules.arbitration.count import undercounted_side
from tarot_rules.arbitration.dispute import Dispute, Settlement, settle
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.auditing.audit import Audit, AuditVerdict
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import Contract
from tarot_rules.scoring.summary import ScoredSummary

GROUP = Topic("Disputes", "Audit a hand from what the table can show, rule on it, and test a claim.")

_SLIPS_OF_THE_PEN = (FaultCode.DUPLICATE_CARD, FaultCode.CARD_NOT_HELD)


class AuditRequest(Dispute, frozen=True):
    """What the table can show, and what the referee adds."""


class AuditWarning(Struct):
    """Something that the caller should know about the ruling."""

    code: str
    """`superseded_rule`: no edition was named, and that of 2025 rules otherwise. More may come."""
    message: str
    """The warning, with the current ruling."""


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
    tricks: list[Trick]
    """The tricks listed, with their leaders and winners."""
    score: Score | None
    """The hand as played. It needs every trick with cards that add up, or else `count`."""
    ruling: Ruling
    """What the code makes of the faults."""
    warnings: list[AuditWarning]
    """Empty, unless the ruling is that of 2012 by default and today's code gives another."""


@GROUP.operation("/v1/games/audit", {"record": examples.REVOKE_RECORD})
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
        tricks=describe_tricks(found.tricks),
        score=_counted_score(settled.from_count, found, words) if settled.from_count else as_played,
        ruling=describe_ruling(ruling, as_ruled, rules, request.format or Format.FREE, words),
        warnings=_warnings(settled, words),
    )


def _warnings(settled: Settlement, words: Translator) -> list[AuditWarning]:
    if settled.current_ruling is None:
        return []
    code = "superseded_rule"
    return [
        AuditWarning(code, words.say(f"warning.{code}", ruling=explain_ruling(settled.current_ruling, words)))
    ]


def _counted_score(counted: ScoredSummary, found: Audit, words: Translator) -> Score:
    score = describe_summary(counted, words)
    if side := undercounted_side(counted.score.result, found):
        code = "count_against_tricks"
        score.warnings += (ScoreWarning(code, words.say(f"warning.{code}", side=side)),)
    return score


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
    elif settled.score is None and settled.ruling.scores is None:
        reason = "incomplete" if not layout.complete else "cards" if settled.audit.stakes else "sides"
        yield words.say(f"audit.no_score.{reason}")
        if request.claimed_scores is not None:
            yield words.say("audit.claim_unchecked")
