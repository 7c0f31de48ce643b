"""`/v1/games/claim`: a claim or a concession."""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import Searches, operation
from tarot_api.questions.scores import Score, describe_score
from tarot_rules.arbitration.claim import Claim, ClaimVerdict, decide
from tarot_rules.arbitration.endings import ending_of, finished
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.book.trick import Trick
from tarot_rules.core.bounds import Input, Seat
from tarot_rules.core.table import Side, side_of
from tarot_rules.record.record import Record
from tarot_rules.solver.budget import Positions


class ClaimRequest(Input, frozen=True):
    """A hand in play, and who says that his side takes all the rest."""

    record: Record
    """It must show the contract, the sides, who is to play, and what every seat still holds."""
    seat: Seat
    """Who claims, or concedes."""
    won_so_far: WonSoFar | None = None
    """One side's pile before the open trick. It gives a score where earlier tricks are missing."""
    budget: Positions | None = None
    """How many positions the search may look at. The most, 1,000,000, by default."""


class WorstFound(Struct):
    """The worst way to play the rest, for the claimant's side, that was found within the budget."""

    tricks: tuple[Trick, ...]
    """The rest of the hand, the open trick included."""
    score: Score | None
    """The hand's score under that line. Null where earlier tricks are missing, without `won_so_far`."""
    proved: bool
    """Whether no line is worse. It is then the `continuation`."""


class ClaimResult(Struct):
    """Whether a claim holds, and the worst that could happen to it."""

    verdict: ClaimVerdict
    """Whether the side takes every trick that is left."""
    explanation: str
    """The verdict in a sentence or two."""
    source: str
    """The rule's document and page."""
    continuation: tuple[Trick, ...] | None
    """The rest of the hand, the open trick included, played in the way that is worst for that side: by
    score, or by card points where there is no score. Null if the budget ran out before it was proved."""
    score: Score | None
    """The hand's score under that continuation, where every trick is known or `won_so_far` is given."""
    positions: int
    """How much of the search's budget was used."""
    worst_found: WorstFound
    """The worst line found. There always is one."""
    record: Record
    """The request's record, finished by that line and ready to store."""


@operation("/v1/games/claim", examples.CLAIM, urgent=True, names_at="record.names")
async def judge_claim(request: ClaimRequest, words: Translator, searches: Searches) -> ClaimResult:
    """Test a claim

    An exact search decides "the rest is mine", and plays the hand out in the worst way for the claimant. A
    concession is the same call. The budget counts positions, so the answer is the same on every machine;
    past it the verdict is `undecided`, never a guess. The answer shows hidden cards and the hidden partner,
    so it ends the hand. When too many claims are waiting, the status is 503, with `Retry-After`.
    """
    ending = ending_of(request.record, request.won_so_far)
    ending.table.check_seat(request.seat, ("seat",))
    claim = await searches.run(decide, ending, request.seat, request.budget)
    words = words.naming(request.record.names)
    end, proved = claim.worst.end, claim.worst.proved
    tricks, score = end.line, describe_score(end.score, words) if end.score else None
    return ClaimResult(
        verdict=claim.verdict,
        explanation=_explain_claim(claim, request.seat, side_of(request.seat, ending.attack), words),
        source=sources.cited(sources.CLAIM, ending.rules, words),
        continuation=tricks if proved else None,
        score=score if proved else None,
        positions=claim.positions,
        worst_found=WorstFound(tricks, score, proved),
        record=finished(request.record, end),
    )


def _explain_claim(claim: Claim, seat: int, side: Side, words: Translator) -> str:
    verdict = words.say(f"claim.{claim.verdict}", seat=seat, side=side)
    if not claim.worst.proved:
        return f"{verdict} {words.say('claim.not_proved')}"
    wrong = claim.verdict in (ClaimVerdict.FAILS, ClaimVerdict.HOLDS_IF_PLAYED_RIGHT)
    return f"{verdict} {words.say('claim.worst')}" if wrong else verdict
