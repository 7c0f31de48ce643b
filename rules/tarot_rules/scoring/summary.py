"""A hand as the scorer sums it up: is that possible, and what does it score?"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tarot_rules.book.declarations import HANDFUL_CARDS, HandfulSize, Misere, threshold
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD, TAKES_THE_DOG, side_with_dog
from tarot_rules.book.score import Result, Score, Stakes, score_hand
from tarot_rules.core.bounds import Cards, Input, Oudlers, Points, Seat
from tarot_rules.core.cards import (
    ALL_CARDS,
    EXCUSE,
    PETIT,
    TOTAL_HALF_POINTS,
    CardSet,
    count_oudlers,
    half_points,
    set_of,
)
from tarot_rules.core.faults import Impossible, Malformed, distinct
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, TABLES, Side, Table, no_such_seat

_OUDLER = half_points(EXCUSE.bit)
# In half points, by the dog's size: four queens and two knights; six of the kings and oudlers.
_RICHEST_DISCARD = {6: 38, 3: 21}
_RICHEST_DOG = {6: 54, 3: 27}


class Summary(Input, frozen=True):
    """A finished hand, in the few facts that its score needs. Give `points` and `oudlers`, or `cards`."""

    one_of: ClassVar = (("points", "oudlers"), ("cards",))

    contract: Contract
    """The contract played."""
    taker: Seat
    """The taker's seat."""
    partner: Seat | None = None
    """The partner's seat, or the taker's if he was alone. Needed at five, unless the rules have no call."""
    points: Points | None = None
    """The card points of the counted side, with its discard or dog."""
    oudlers: Oudlers | None = None
    """How many oudlers the counted side has."""
    cards: Cards | None = None
    """The counted side's pile, with its discard or dog, in place of `points` and `oudlers`."""
    counted: Side | None = None
    """Whose count or pile this is. The attack's by default."""
    handfuls: Annotated[tuple[HandfulSize, ...], Meta(max_length=5)] | None = None
    """The handfuls shown, by either side."""
    petit_au_bout: Side | None = None
    """The side that won the Petit in the last trick."""
    slam_announced: bool | None = None
    """Whether the taker announced a slam."""
    slam_by: Side | None = None
    """The side that won every trick. It is never inferred from the points."""
    miseres: Annotated[tuple[Misere, ...], Meta(max_length=10)] | None = None
    """The misères declared, under that house rule."""


class Oddity(StrEnum):
    """Why a summary that can be scored deserves a second look."""

    HALF_POINT = "half_point"
    ODD_PILE = "odd_pile"


class ScoredSummary(Struct, frozen=True):
    score: Score
    oddities: tuple[Oddity, ...]
    exchange_made: bool  # the pile still owed, or was owed, the Excuse's half point


def score_summary(summary: Summary, rules: RuleSet, playing: Sequence[bool]) -> ScoredSummary:
    """`playing` says, by seat, who is in this hand."""
    table = TABLES[sum(playing)]
    oddities: tuple[Oddity, ...] = ()
    owed: int | None = 0
    if summary.cards is None:
        points, oudlers = _stated_count(summary)
    else:
        if summary.points is not None or summary.oudlers is not None:
            raise Malformed("one_of.count", "/cards")
        pile = distinct(summary.cards, "/cards")
        owed = _half_point_owed(pile, summary, table)
        points, oudlers = half_points(pile) + (owed or 0), count_oudlers(pile)
    if summary.counted is DEFENCE:
        points, oudlers = TOTAL_HALF_POINTS - points, 3 - oudlers
    stakes = _stakes(summary, table, rules, playing)
    result = Result(points, oudlers, summary.petit_au_bout, summary.slam_by)
    _check_result(result, summary, table)
    if points % 2 and table.players % 2 == 0:
        oddities += (Oddity.HALF_POINT,)
    if owed is None:
        oddities += (Oddity.ODD_PILE,)
    return ScoredSummary(score_hand(stakes, result, rules, playing), oddities, bool(owed))


def summary_of(score: Score) -> Summary:
    """The summary that gives this score, under its rules and at its table."""
    stakes, result = score.stakes, score.result
    partner = None
    if score.rules.has_call(TABLES[score.playing.count(True)]):
        partner = stakes.taker if stakes.partner is None else stakes.partner
    return Summary(
        contract=stakes.contract,
        taker=stakes.taker,
        partner=partner,
        points=as_points(result.half_points),
        oudlers=result.oudlers,
        counted=ATTACK,
        handfuls=stakes.handfuls,
        petit_au_bout=result.petit_au_bout,
        slam_announced=stakes.slam_announced,
        slam_by=result.slam_by,
        miseres=stakes.miseres,
    )


def as_points(half_points: int) -> float:
    """Half points as they are written out: 41 or 40.5."""
    return half_points / 2 if half_points % 2 else half_points // 2


def _stated_count(summary: Summary) -> tuple[int, int]:
    if summary.points is None:
        raise Malformed("one_of.count", "/points")
    if summary.oudlers is None:
        raise Malformed("one_of.count", "/oudlers")
    return int(summary.points * 2), summary.oudlers


def _half_point_owed(pile: CardSet, summary: Summary, table: Table) -> int | None:
    """What a pile gets (1) or gives (-1) when the Excuse is not yet exchanged. None if its size is odd."""
    has_dog = side_with_dog(summary.contract) is (summary.counted or ATTACK)
    from_tricks = pile.bit_count() - (table.dog_size if has_dog else 0)
    owed = -1 if pile & EXCUSE.bit else 1
    if from_tricks >= 0 and from_tricks % table.players == 0:
        return 0
    if from_tricks > 0 and (from_tricks + owed) % table.players == 0:
        return owed
    return None


def _stakes(summary: Summary, table: Table, rules: RuleSet, playing: Sequence[bool]) -> Stakes:
    rules.check_contract(summary.contract, "/contract")
    _check_plays(summary.taker, playing, "/taker")
    if summary.partner is not None:
        _check_plays(summary.partner, playing, "/partner")
    if not rules.has_call(table):
        if summary.partner not in (None, summary.taker):
            raise Impossible("not_in_rule_set.partner", "/partner")
    elif summary.partner is None:
        raise Impossible("missing_field.partner", "/partner")
    handfuls, miseres = summary.handfuls or (), summary.miseres or ()
    if len(handfuls) > 1:
        needed = sum(threshold(size, table) for size in handfuls)
        if needed > HANDFUL_CARDS.bit_count():
            raise Impossible("impossible_summary.handfuls", "/handfuls", count=needed)
    for index, misere in enumerate(miseres):
        if not rules.misere_value:
            raise Impossible("not_in_rule_set.misere", "/miseres")
        _check_plays(misere.seat, playing, f"/miseres/{index}/seat")
        if misere in miseres[:index]:
            raise Impossible("listed_twice.misere", f"/miseres/{index}")
    announced = bool(summary.slam_announced)
    return Stakes(summary.contract, summary.taker, summary.partner, announced, handfuls, miseres)


def _check_plays(seat: int, playing: Sequence[bool], pointer: str) -> None:
    if seat >= len(playing):
        raise no_such_seat(seat, len(playing), pointer)
    if not playing[seat]:
        raise Impossible("no_such_seat.sitting_out", pointer, number=seat)


def _check_result(result: Result, summary: Summary, table: Table) -> None:
    counts = {
        ATTACK: (result.half_points, result.oudlers),
        DEFENCE: (TOTAL_HALF_POINTS - result.half_points, 3 - result.oudlers),
    }
    for side, (points, oudlers) in counts.items():
        if points < (least := _OUDLER * oudlers - 1):  # the Excuse may have cost a half point
            raise Impossible(
                "impossible_summary.oudlers",
                "/points",
                side=side,
                oudlers=oudlers,
                points=points,
                least_points=least,
            )
    if result.slam_by:
        slammed = OTHER_SIDE[result.slam_by]
        _check_slammed(slammed, *counts[slammed], summary, table)
    if side_au_bout := result.petit_au_bout:
        if not counts[side_au_bout][1]:
            raise Impossible("impossible_summary.petit_au_bout", "/petit_au_bout", side=side_au_bout)
        counted = side_au_bout is (summary.counted or ATTACK)
        if summary.cards is not None and bool(set_of(summary.cards) & PETIT.bit) != counted:
            raise Impossible("impossible_summary.petit_au_bout", "/petit_au_bout", side=side_au_bout)


def _check_slammed(side: Side, points: int, oudlers: int, summary: Summary, table: Table) -> None:
    """A side without a trick has at most the Excuse, and its discard or its hidden dog."""
    most_points, most_oudlers = _OUDLER if oudlers else 0, 1
    if side is side_with_dog(summary.contract):
        if summary.contract in TAKES_THE_DOG:
            most_points += _RICHEST_DISCARD[table.dog_size]
        else:
            most_points, most_oudlers = most_points + _RICHEST_DOG[table.dog_size], 3
    if oudlers > most_oudlers:
        raise Impossible("impossible_summary.slam_oudlers", "/slam_by", side=side, oudlers=oudlers)
    if points > most_points:
        raise Impossible(
            "impossible_summary.slam_points", "/slam_by", side=side, points=points, most_points=most_points
        )
    if summary.cards is not None:
        pile = set_of(summary.cards)
        _check_slammed_pile(
            side, pile if side is (summary.counted or ATTACK) else ALL_CARDS & ~pile, summary, table
        )
    if summary.petit_au_bout is side:
        raise Impossible("impossible_summary.slam_petit", "/petit_au_bout", side=side)


def _check_slammed_pile(side: Side, pile: CardSet, summary: Summary, table: Table) -> None:
    aside, has_dog = pile & ~EXCUSE.bit, side is side_with_dog(summary.contract)
    discardable = FREE_TO_DISCARD | DISCARDED_IF_FORCED if summary.contract in TAKES_THE_DOG else ALL_CARDS
    if aside.bit_count() > (table.dog_size if has_dog else 0) or aside & ~discardable:
        raise Impossible("impossible_summary.slam_pile", "/cards", side=side)
