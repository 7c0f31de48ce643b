"""The audit of a hand, and the ruling on it."""

from msgspec import Struct

from tarot_api.language.words import Words
from tarot_api.operations import examples
from tarot_api.operations.operation import Group
from tarot_api.wire.faults import Fault, describe_faults
from tarot_api.wire.rulings import Ruling, describe_ruling
from tarot_api.wire.scores import Score, describe_score
from tarot_api.wire.tricks import Trick, describe_tricks
from tarot_rules.arbitration.remedies import Returned, rule_on
from tarot_rules.auditing.audit import Audit, AuditVerdict, audit
from tarot_rules.core.bounds import Amounts, Input
from tarot_rules.core.ruleset import Contract
from tarot_rules.record.record import Record

GROUP = Group("Disputes", "Audit a hand from what the table can show, rule on it, and test a claim.")


class AuditRequest(Input, frozen=True):
    """What the table can show."""

    record: Record
    """Anything from a whole record to a few tricks and the cards still held."""
    claimed_scores: Amounts | None = None
    """What the table wrote down, by seat, to check it."""
    returned: Returned | None = None
    """What the referee gives back after a consumed revoke. It changes the ruling, never `score`."""


class AuditResult(Struct):
    """The facts of a hand, and the ruling on them."""

    verdict: AuditVerdict
    """Whether a fault is proved, and if not, whether one could be hidden."""
    explanation: str
    """The verdict in a sentence, and why there is no score if there is none."""
    faults: list[Fault]
    """Every fault that the record proves, in the order of the game."""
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
    """The hand as played. Null unless every trick is there and the cards add up."""
    ruling: Ruling
    """What the Code d'arbitrage makes of the faults."""


@GROUP.operation("/v1/games/audit", {"record": examples.REVOKE_RECORD})
def audit_game(request: AuditRequest, words: Words) -> AuditResult:
    """Audit a hand

    Finds every fault that the record proves, and never one that it does not. It goes on past a fault as
    the table did, and repairs nothing.
    """
    found = audit(request.record, request.claimed_scores)
    layout, words = found.layout, words.naming(request.record.names)
    return AuditResult(
        found.verdict,
        _explain_audit(found, request, words),
        describe_faults(found.faults, words),
        layout.complete,
        layout.table.players,
        layout.taker,
        layout.contract,
        found.partner,
        describe_tricks(found.tricks),
        describe_score(found.score, words) if found.score else None,
        describe_ruling(rule_on(found, request.returned), found, words),
    )


def _explain_audit(found: Audit, request: AuditRequest, words: Words) -> str:
    explanation = words.say("audit." + found.verdict, count=len(found.faults))
    if found.layout.all_passed and not found.layout.card_count:
        explanation += " " + words.say("auction.all_passed")
    elif found.score is None:
        reason = "incomplete" if not found.layout.complete else "cards" if found.stakes else "sides"
        explanation += " " + words.say(f"audit.no_score.{reason}")
        if request.claimed_scores is not None:
            explanation += " " + words.say("audit.claim_unchecked")
    return explanation
