"""The audit of a hand, and the claim."""

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Words
from tarot_api.operations import examples
from tarot_api.operations.operation import Group
from tarot_api.operations.searches import Searches
from tarot_api.wire.faults import Fault, told
from tarot_api.wire.rulings import Ruling, told_ruling
from tarot_api.wire.scores import Score, told_score
from tarot_api.wire.tricks import Trick, told_tricks
from tarot_rules.arbitration.claim import ClaimVerdict, ending_of
from tarot_rules.arbitration.remedies import Returned, rule_on
from tarot_rules.auditing.audit import Audit, AuditVerdict, audit
from tarot_rules.core.bounds import Amounts, Input, Seat
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import side_of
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
        told(found.faults, words),
        layout.complete,
        layout.table.players,
        layout.taker,
        layout.contract,
        found.partner,
        told_tricks(found.tricks),
        told_score(found.score, words) if found.score else None,
        told_ruling(rule_on(found, request.returned), found, words),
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


class ClaimRequest(Input, frozen=True):
    """A hand in play, and who says that his side takes all the rest."""

    record: Record
    """It must show the contract, the sides, who is to play, and what every seat still holds."""
    seat: Seat
    """Who claims."""


class ClaimResult(Struct):
    """Whether a claim holds, and the worst that could happen to it."""

    verdict: ClaimVerdict
    """Whether the side takes every trick that is left."""
    explanation: str
    """The verdict in a sentence or two."""
    source: str
    """The rule's document and page."""
    continuation: list[Trick] | None
    """The rest of the hand, the open trick included, played in the way that is worst for that side: by
    score, or by card points where earlier tricks are missing. Null if the budget ran out first."""
    score: Score | None
    """The hand's score under that continuation, where every trick is known."""
    positions: int
    """How much of the search's budget was used."""


@GROUP.operation("/v1/games/claim", examples.CLAIM)
async def judge_claim(request: ClaimRequest, words: Words, searches: Searches) -> ClaimResult:
    """Test a claim

    An exact search decides "the rest is mine". Its budget counts positions, so the answer is the same on
    every machine; past it the verdict is `undecided`, never a guess. When too many claims are waiting,
    the status is 503, with `Retry-After`.
    """
    ending = ending_of(request.record, request.seat)
    claim, words = await searches.decide(ending), words.naming(request.record.names)
    explanation = words.say(
        f"claim.{claim.verdict}", seat=request.seat, side=side_of(request.seat, ending.attack)
    )
    if claim.verdict is not ClaimVerdict.UNDECIDED and claim.continuation is None:
        explanation += " " + words.say("claim.no_continuation")
    elif claim.verdict in (ClaimVerdict.FAILS, ClaimVerdict.HOLDS_IF_PLAYED_RIGHT):
        explanation += " " + words.say("claim.worst")
    continuation = None if claim.continuation is None else told_tricks(claim.continuation)
    score = told_score(claim.score, words) if claim.score else None
    return ClaimResult(claim.verdict, explanation, sources.CLAIM, continuation, score, claim.positions)
