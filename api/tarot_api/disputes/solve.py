"""`/v1/games/solve`: what each card is worth with every card face up, and so what a revoke gained."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import Searches, operation
from tarot_api.questions.scores import Score, describe_score
from tarot_rules.arbitration.best_play import Choice, Solution, ValuedCard, choice_of, solve
from tarot_rules.arbitration.gain import Gain
from tarot_rules.arbitration.returned import Returned
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.book.trick import Trick
from tarot_rules.core.bounds import Input, Seat, TrickNumber
from tarot_rules.core.cards import Card, as_points
from tarot_rules.record.record import Record
from tarot_rules.solver.budget import Positions

_SOLVE_EXAMPLE = {"record": examples.CLAIM["record"], "won_so_far": {"points": 40, "oudlers": 1}}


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
    budget: Positions | None = None
    """How many positions the search may look at. The most, 1,000,000, by default."""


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
    """False if the budget ran out. The lists are then empty, and `score`, `gained` and `returned` null."""
    seat: int
    """Whose cards are valued."""
    trick_number: int
    """At which trick."""
    cards: list[CardValue]
    """Each legal card, and the card played even if it was illegal, in the order of the deck."""
    best: list[Card]
    """The legal cards that are best for his side."""
    line: tuple[Trick, ...]
    """One best line to the end of the hand, that trick included."""
    score: Score | None
    """The hand's score under that line."""
    gained: int | None
    """The card played against the best legal one, in units for his side. This is a score, not card points:
    the audit takes `returned`. Null if no card was played."""
    explanation: str
    """The finding, in words that a referee can use."""
    positions: int
    """How much of the search's budget was used."""
    can_make: bool | None
    """Whether the attack can make its contract from that turn, whatever the defence does. It is settled
    before the values, so it may be known when `decided` is false. Null if it is not known."""
    can_make_as_played: bool | None
    """The same, after the card that was played. Null if it is not known, or if no card was played."""
    returned: Returned | None
    """What an illegal card gained against the best legal one, as the audit's `returned`. Null if it gained
    nothing, or if no return can say it."""


@operation("/v1/games/solve", _SOLVE_EXAMPLE, names_at="record.names")
async def solve_ending(request: SolveRequest, words: Translator, searches: Searches) -> SolveResult:
    """Value each card

    Values each choice of a seat when both sides play their best from there with every card face up. At a
    revoke, it says what the card gained against the best legal one. The answer shows hidden cards and the
    hidden partner, so it ends the hand. It shares a queue with `games/review`: when that is full, the
    status is 503.
    """
    request.form("one_of.turn")
    choice = choice_of(request.record, request.won_so_far, request.trick_number, request.seat)
    solution = await searches.run(solve, choice, request.budget)
    words = words.naming(request.record.names)
    best = solution.best[0] if solution.best else None
    return SolveResult(
        decided=best is not None,
        seat=choice.ending.to_play,
        trick_number=choice.ending.trick.trick_number,
        cards=[_describe_card(card, choice) for card in solution.cards],
        best=[card.card for card in solution.best],
        line=best.line if best else (),
        score=describe_score(best.score, words) if best else None,
        gained=solution.gain.unit if solution.gain else None,
        explanation=explain_solution(solution, choice, words),
        positions=solution.positions,
        can_make=solution.can_make,
        can_make_as_played=solution.can_make_as_played,
        returned=solution.returned,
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


def explain_solution(solution: Solution, choice: Choice, words: Translator) -> str:
    sentences = [*_values(solution, choice, words), *_contract(solution, choice, words)]
    if solution.can_make is not None:
        sentences.append(words.say("solve.face_up"))
    return " ".join(sentences)


def _values(solution: Solution, choice: Choice, words: Translator) -> Iterator[str]:
    if not solution.best:
        yield words.say("solve.undecided")
        return
    yield words.say(
        "solve.best",
        seat=choice.ending.to_play,
        number=choice.ending.trick.trick_number,
        best=words.listed([words.card(card.card) for card in solution.best], "word.or"),
        **_figures(solution.best[0]),
    )
    if played := solution.played:
        if played not in solution.best:
            key = "solve.played" if played.legal else "solve.played_illegal"
            yield words.say(key, card=played.card, **_figures(played))
        if solution.gain and solution.gain.unit:
            yield from _gain(solution.gain, played.card, words)
        else:
            yield words.say("solve.level", card=played.card)


def _figures(valued: ValuedCard) -> dict[str, int]:
    result = valued.score.result
    return {"unit": valued.score.unit, "points": result.half_points, "oudlers": result.oudlers}


def _gain(gain: Gain, card: Card, words: Translator) -> Iterator[str]:
    """Card points and oudlers come first, since they are what a referee gives back."""
    half_points, oudlers = gain.pile.half_points, gain.pile.oudlers
    more, less = _pile(half_points, oudlers, words), _pile(-half_points, -oudlers, words)
    case = "traded" if more and less else "gained" if more else "lost" if less else "same_pile"
    yield words.say(f"solve.{case}", card=card, side=gain.side, more=more, less=less)
    bonuses = {
        "petit_au_bout": (gain.as_played.petit_au_bout, gain.at_best.petit_au_bout),
        "slam": (gain.as_played.slam_by, gain.at_best.slam_by),
    }
    for bonus, (as_played, at_best) in bonuses.items():
        if as_played is not at_best:
            yield words.say(f"solve.{bonus}", as_played=as_played or "nobody", at_best=at_best or "nobody")
    key = "solve.unit_gained" if gain.unit > 0 else "solve.unit_lost"
    yield words.say(key, side=gain.side, amount=abs(gain.unit))


def _pile(half_points: int, oudlers: int, words: Translator) -> str:
    """Those of the two figures that are above zero."""
    parts = []
    if half_points > 0:
        key = "solve.card_point" if half_points == 2 else "solve.card_points"
        parts.append(words.phrase(key, points=half_points))
    if oudlers > 0:
        parts.append(words.phrase("solve.oudlers", oudlers=oudlers))
    return words.listed(parts)


def _contract(solution: Solution, choice: Choice, words: Translator) -> Iterator[str]:
    before, after = solution.can_make, solution.can_make_as_played
    if before is not None:
        yield words.say("solve.can_make" if before else "solve.cannot_make")
    if after is not None:
        case = "unchanged" if after is before else "can_make" if after else "cannot_make"
        yield words.say(f"solve.as_played.{case}", card=choice.played)
