"""The end of a hand: claims."""

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Words
from tarot_api.operations import examples
from tarot_api.operations.disputes import GROUP as GROUP
from tarot_api.operations.searches import Searches
from tarot_api.wire.scores import Score, describe_score
from tarot_api.wire.tricks import Trick, describe_tricks
from tarot_rules.arbitration.claim import ClaimVerdict, decide, ending_of
from tarot_rules.core.bounds import Input, Seat
from tarot_rules.core.table import side_of
from tarot_rules.record.record import Record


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
    claim, words = await searches.run(decide, ending), words.naming(request.record.names)
    explanation = words.say(
        f"claim.{claim.verdict}", seat=request.seat, side=side_of(request.seat, ending.attack)
    )
    if claim.verdict is not ClaimVerdict.UNDECIDED and claim.continuation is None:
        explanation += " " + words.say("claim.no_continuation")
    elif claim.verdict in (ClaimVerdict.FAILS, ClaimVerdict.HOLDS_IF_PLAYED_RIGHT):
        explanation += " " + words.say("claim.worst")
    continuation = None if claim.continuation is None else describe_tricks(claim.continuation)
    score = describe_score(claim.score, words) if claim.score else None
    return ClaimResult(claim.verdict, explanation, sources.CLAIM, continuation, score, claim.positions)
