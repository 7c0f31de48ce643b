"""`/v1/games/review`: which cards cost something, and where the contract turned."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import Searches, operation
from tarot_rules.arbitration.review import PlayedCard, Review, review, turns_of
from tarot_rules.core.bounds import Input
from tarot_rules.core.cards import Card
from tarot_rules.core.table import side_of
from tarot_rules.record.record import Record
from tarot_rules.solver.budget import Positions


class ReviewRequest(Input, frozen=True):
    """A hand that was played to its last card."""

    record: Record
    """It must show the contract, the sides and every trick, and hold no fault."""
    budget: Positions | None = None
    """How many positions the search may look at. The most, 1,000,000, by default."""


class ReviewedTurn(Struct):
    """A card that cost its side something, or that turned the contract against it."""

    trick_number: int
    """The trick that it was played to."""
    seat: int
    """Who played it."""
    card: Card
    """The card."""
    best: list[Card]
    """The legal cards that were best for his side's score. Empty before `valued_from`."""
    cost: int | None
    """What the card cost his side against those, in units. Null before `valued_from`."""
    turned_contract: bool
    """Whether it changed `can_make`: his side could win the hand before it, and the other side after."""
    explanation: str
    """The same, in words for a player."""


class ReviewResult(Struct):
    """Where a hand was won and lost, with every card face up. It is exact as far back as it goes."""

    valued_from: int | None
    """The first trick from which every card was valued. Null if there is none."""
    verdicts_from: int | None
    """The first trick from which it is known whether the contract could be made. Null if there is none."""
    turns: list[ReviewedTurn]
    """In the order of play, each card that cost something or turned the contract."""
    explanation: str
    """How far back the review goes, and what it found."""
    positions: int
    """How much of the search's budget was used."""


@operation("/v1/games/review", {"record": examples.FINISHED_RECORD, "budget": 5000}, names_at="record.names")
async def review_hand(request: ReviewRequest, words: Translator, searches: Searches) -> ReviewResult:
    """Review a hand

    Works back from the last card until the budget is spent, and names the cards that cost their side
    something and those that turned the contract. It sees every card, so a costly card need not have been a
    mistake. It shares a queue with `games/solve`: when that is full, the status is 503.
    """
    found = await searches.run(review, turns_of(request.record), request.budget)
    words = words.naming(request.record.names)
    return ReviewResult(
        valued_from=found.valued_from,
        verdicts_from=found.verdicts_from,
        turns=[_describe_turn(turn, words) for turn in found.turns],
        explanation=" ".join(_explain_review(found, words)),
        positions=found.positions,
    )


def _describe_turn(turn: PlayedCard, words: Translator) -> ReviewedTurn:
    facts = _facts(turn)
    sentences = [words.say("review.played", **facts)]
    if turn.cost:
        best = words.listed([words.card(card) for card in turn.best], "word.or")
        sentences.append(words.say("review.cost", best=best, **facts))
    if turn.turned_contract:
        sentences.append(words.say("review.lost_it" if turn.could_make else "review.gave_it"))
    return ReviewedTurn(
        trick_number=turn.trick_number,
        seat=turn.before.to_play,
        card=turn.card,
        best=list(turn.best),
        cost=turn.cost,
        turned_contract=turn.turned_contract,
        explanation=" ".join(sentences),
    )


def _explain_review(found: Review, words: Translator) -> Iterator[str]:
    if found.verdicts_from is None:
        yield words.say("review.nothing")
        return
    yield words.say(
        "review.could_make" if found.could_make else "review.could_not", number=found.verdicts_from
    )
    if turned := [turn for turn in found.turns if turn.turned_contract]:
        key = "review.lost_at" if turned[-1].could_make else "review.given_at"
        yield words.say(key, **_facts(turned[-1]))
    else:
        yield words.say("review.never_turned")
    if found.valued_from is None:
        yield words.say("review.not_valued")
    elif costly := [turn for turn in found.turns if turn.cost]:
        costliest = max(costly, key=lambda turn: turn.cost or 0)
        yield words.say("review.costliest", first=found.valued_from, **_facts(costliest))
    else:
        yield words.say("review.no_cost", first=found.valued_from)
    if found.verdicts_from > 1:
        yield words.say("review.out_of_reach", number=found.verdicts_from)
    yield words.say("review.face_up")


def _facts(turn: PlayedCard) -> dict[str, object]:
    seat = turn.before.to_play
    side = side_of(seat, turn.before.attack)
    return {"number": turn.trick_number, "seat": seat, "side": side, "card": turn.card, "amount": turn.cost}
