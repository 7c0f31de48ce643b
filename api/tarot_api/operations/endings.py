"""The end of a hand: claims, concessions and best play."""

from typing import ClassVar

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Translator
from tarot_api.operations import examples
from tarot_api.operations.disputes import GROUP as GROUP
from tarot_api.operations.operation import Searches
from tarot_api.wire.scores import Score, describe_score
from tarot_api.wire.tricks import Trick, describe_tricks
from tarot_rules.arbitration.best_play import Choice, Solution, ValuedCard, choice_of, solve
from tarot_rules.arbitration.claim import Claim, ClaimVerdict, decide
from tarot_rules.arbitration.endings import ending_of, finished
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.core.bounds import Input, Seat, TrickNumber
from tarot_rules.core.cards import Card, as_points
from tarot_rules.core.table import Side, side_of
from tarot_rules.record.record import Record

_SOLVE_EXAMPLE = {"record": examples.CLAIM["record"], "won_so_far": {"points": 40, "oudlers": 1}}


class ClaimRequest(Input, frozen=True):
    """A hand in play, and who says that his side takes all the rest."""

    record: Record
    """It must show the contract, the sides, who is to play, and what every seat still holds."""
    seat: Seat
    """Who claims, or concedes."""
    won_so_far: WonSoFar | None = None
    """One side's pile before the open trick. It gives a score where earlier tricks are missing."""


class WorstFound(Struct):
    """The worst way to play the rest, for the claimant's side, that was found within the budget."""

    tricks: list[Trick]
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
    continuation: list[Trick] | None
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


@GROUP.operation("/v1/games/claim", examples.CLAIM)
async def judge_claim(request: ClaimRequest, words: Translator, searches: Searches) -> ClaimResult:
    """Test a claim

    An exact search decides "the rest is mine", and plays the hand out in the worst way for the claimant. A
    concession is the same call. The budget counts positions, so the answer is the same on every machine;
    past it the verdict is `undecided`, never a guess. The answer shows hidden cards and the hidden partner,
    so it ends the hand. When too many searches are waiting, the status is 503, with `Retry-After`.
    """
    ending = ending_of(request.record, request.won_so_far)
    ending.table.check_seat(request.seat, ("seat",))
    claim, words = await searches.run(decide, ending, request.seat), words.naming(request.record.names)
    end, proved = claim.worst.end, claim.worst.proved
    tricks, score = describe_tricks(end.line), describe_score(end.score, words) if end.score else None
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


class SolveRequest(Input, frozen=True):
    """A hand, and the turn in it whose cards are to be valued. Give `trick_number` and `seat`, or neither."""

    one_of: ClassVar = ((), ("trick_number", "seat"))

    record: Record
    """It must show the contract, the sides, and what every seat holds at that turn."""
    won_so_far: WonSoFar | None = None
    """One side's pile before the trick of that turn. Needed where earlier tricks are missing."""
    trick_number: TrickNumber | None = None
    """A trick that the record lists. The cards after that turn then only show who held what."""
    seat: Seat | None = None
    """Whose turn in that trick. Without these two, it is the turn of the seat to play."""


class CardValue(Struct):
    """What a card leads to, when both sides play their best after it."""

    card: Card
    """The card."""
    legal: bool
    """Whether the rules allow it."""
    played: bool
    """Whether it is the card that the record lists."""
    unit: int
    """The hand's unit, which the attack raises and the defence lowers."""
    points: float
    """The attack's card points at the end of one such line."""
    oudlers: int
    """The attack's oudlers at the end of that line."""


class SolveResult(Struct):
    """What each card is worth with every card face up. It is exact or undecided, never a guess."""

    decided: bool
    """False if the budget ran out. The lists are then empty, and `score` and `gained` are null."""
    seat: int
    """Whose cards are valued."""
    trick_number: int
    """At which trick."""
    cards: list[CardValue]
    """Each legal card, and the card played even if it was illegal, in the order of the deck."""
    best: list[Card]
    """The legal cards that are best for his side."""
    line: list[Trick]
    """One best line to the end of the hand, that trick included."""
    score: Score | None
    """The hand's score under that line."""
    gained: int | None
    """The card played against the best legal one, in units for his side. Null if none was played."""
    explanation: str
    """The finding, in words that a referee can use."""
    positions: int
    """How much of the search's budget was used."""


@GROUP.operation("/v1/games/solve", _SOLVE_EXAMPLE)
async def solve_ending(request: SolveRequest, words: Translator, searches: Searches) -> SolveResult:
    """Value each card

    Values each choice of a seat when both sides play their best from there with every card face up. At a
    revoke, it says what the card gained against the best legal one. The answer shows hidden cards and the
    hidden partner, so it ends the hand. It shares the queue of the claims, and their 503.
    """
    request.form("one_of.turn")
    choice = choice_of(request.record, request.won_so_far, request.trick_number, request.seat)
    solution, words = await searches.run(solve, choice), words.naming(request.record.names)
    best = solution.best[0] if solution.best else None
    return SolveResult(
        decided=best is not None,
        seat=choice.ending.to_play,
        trick_number=choice.ending.trick.trick_number,
        cards=[_describe_card(card, choice) for card in solution.cards],
        best=[card.card for card in solution.best],
        line=describe_tricks(best.line) if best else [],
        score=describe_score(best.score, words) if best else None,
        gained=solution.gained,
        explanation=_explain_solution(solution, choice, words),
        positions=solution.positions,
    )


def _describe_card(valued: ValuedCard, choice: Choice) -> CardValue:
    return CardValue(
        card=valued.card,
        legal=valued.legal,
        played=valued.card is choice.played,
        unit=valued.score.unit,
        points=as_points(valued.score.result.half_points),
        oudlers=valued.score.result.oudlers,
    )


def _explain_solution(solution: Solution, choice: Choice, words: Translator) -> str:
    if not solution.best:
        return words.say("solve.undecided")
    seat, best, played = choice.ending.to_play, solution.best[0], solution.played
    sentences = [
        words.say(
            "solve.best",
            seat=seat,
            number=choice.ending.trick.trick_number,
            best=words.listed([words.card(card.card) for card in solution.best], "word.or"),
            **_figures(best),
        )
    ]
    if played is not None and solution.gained is not None:
        outcome = "gained" if solution.gained > 0 else "lost" if solution.gained < 0 else "level"
        if played not in solution.best:
            key = "solve.played" if played.legal else "solve.played_illegal"
            sentences.append(words.say(key, card=played.card, **_figures(played)))
        side = side_of(seat, choice.ending.attack)
        sentences.append(
            words.say(f"solve.{outcome}", card=played.card, side=side, amount=abs(solution.gained))
        )
    return " ".join([*sentences, words.say("solve.face_up")])


def _figures(valued: ValuedCard) -> dict[str, int]:
    result = valued.score.result
    return {"unit": valued.score.unit, "points": result.half_points, "oudlers": result.oudlers}
