"""A hand as the scorer sums it up: is that possible, and what does it score?"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from tarot_rules.book.declarations import HANDFUL_CARDS, HandfulSize, Misere, threshold
from tarot_rules.book.score import CountWarning, Inference, Oddity, Result, Score, Stakes, score_hand
from tarot_rules.core.bounds import Cards, Input, Oudlers, Points, Seat
from tarot_rules.core.cards import as_points, size
from tarot_rules.core.faults import FieldPath, Impossible, distinct
from tarot_rules.core.pile import Pile
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, TABLES, Side, Table, no_such_seat
from tarot_rules.scoring.counts import (
    SideCount,
    cards_aside,
    check_has_petit,
    check_oudlers,
    check_slammed,
    half_point_owed,
    is_worth_less_than,
    slam_shown,
)


class Count(Input, frozen=True):
    """A finished hand as the table counted it. Give `points` and `oudlers`, or `cards`."""

    one_of: ClassVar = (("points", "oudlers"), ("cards",))

    points: Points | None = None
    """The card points of the counted side, with its discard or dog."""
    oudlers: Oudlers | None = None
    """How many oudlers the counted side has."""
    cards: Cards | None = None
    """The counted side's pile, with its discard or dog, in place of `points` and `oudlers`."""
    counted: Side | None = None
    """Whose count or pile this is. The attack's by default."""
    petit_au_bout: Side | None = None
    """The side that won the Petit in the last trick."""
    slam_by: Side | None = None
    """The side that won every trick. Left out, it is inferred where the count leaves a side no trick."""


class Summary(Count, frozen=True, kw_only=True):
    """A finished hand, in the few facts that its score needs. Give `points` and `oudlers`, or `cards`."""

    contract: Contract
    """The contract played."""
    taker: Seat
    """The taker's seat."""
    partner: Seat | None = None
    """The partner's seat, or the taker's if he was alone. Needed at five, unless the rules have no call."""
    handfuls: Annotated[tuple[HandfulSize, ...], Meta(max_length=5)] | None = None
    """The handfuls shown, by either side."""
    slam_announced: bool | None = None
    """Whether the taker announced a slam."""
    miseres: Annotated[tuple[Misere, ...], Meta(max_length=10)] | None = None
    """The misères declared, under that house rule."""


def score_summary(summary: Summary, rules: RuleSet, playing: Sequence[bool]) -> Score:
    """The score, with what was inferred and what is odd. `playing` says, by seat, who is in this hand."""
    table = TABLES[playing.count(True)]
    counted, owed = _count(summary, table)
    other = counted.of_other_side()
    counts = {counted.side: counted, other.side: other}
    stakes = _stakes(summary, table, rules, playing)
    _check_counts(counts, summary, table)
    slam_by = summary.slam_by or slam_shown(counts.values(), summary.petit_au_bout, summary.contract, table)
    attack = counts[ATTACK]
    result = Result(attack.half_points, attack.oudlers, summary.petit_au_bout, slam_by)
    score = score_hand(stakes, result, rules, playing)

    inferred, warnings = [], []
    if owed:
        inferred.append(Inference.EXCUSE_EXCHANGE)
    if slam_by and not summary.slam_by:
        inferred.append(Inference.SLAM)
    if attack.half_points % 2 and table.players % 2 == 0:
        warnings.append(CountWarning(Oddity.HALF_POINT))
    if owed is None:
        warnings.append(CountWarning(Oddity.ODD_PILE))
    warnings += _too_few_points(counts.values(), slam_by, summary.contract, table)
    return replace(score, inferred=tuple(inferred), warnings=tuple(warnings))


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


def _count(summary: Summary, table: Table) -> tuple[SideCount, int | None]:
    """The counted side's count, and the half point of the Excuse that it includes: see `half_point_owed`."""
    side = summary.counted or ATTACK
    summary.form("one_of.count")
    if summary.cards is None:
        pile = Pile.counted(summary.points or 0, summary.oudlers or 0)
        return SideCount(pile.half_points, pile.oudlers, side=side), 0
    cards = distinct(summary.cards, ("cards",))
    pile, owed = Pile.of(cards), half_point_owed(cards, cards_aside(side, summary.contract, table), table)
    return SideCount(pile.half_points + (owed or 0), pile.oudlers, side=side, cards=cards), owed


def _stakes(summary: Summary, table: Table, rules: RuleSet, playing: Sequence[bool]) -> Stakes:
    rules.check_contract(summary.contract, ("contract",))
    _check_plays(summary.taker, playing, ("taker",))
    if summary.partner is not None:
        _check_plays(summary.partner, playing, ("partner",))
    if not rules.has_call(table):
        if summary.partner not in (None, summary.taker):
            raise Impossible("not_in_rule_set.partner", ("partner",))
    elif summary.partner is None:
        raise Impossible("missing_field.partner", ("partner",))
    handfuls, miseres = summary.handfuls or (), summary.miseres or ()
    if len(handfuls) > 1:
        needed = sum(threshold(tier, table) for tier in handfuls)
        if needed > size(HANDFUL_CARDS):
            raise Impossible("impossible_summary.handfuls", ("handfuls",), count=needed)
    for index, misere in enumerate(miseres):
        if not rules.misere_value:
            raise Impossible("not_in_rule_set.misere", ("miseres",))
        _check_plays(misere.seat, playing, ("miseres", index, "seat"))
        if misere in miseres[:index]:
            raise Impossible("listed_twice.misere", ("miseres", index))
    announced = bool(summary.slam_announced)
    return Stakes(summary.contract, summary.taker, summary.partner, announced, handfuls, miseres)


def _check_plays(seat: int, playing: Sequence[bool], path: FieldPath) -> None:
    if seat >= len(playing):
        raise no_such_seat(seat, len(playing), path)
    if not playing[seat]:
        raise Impossible("no_such_seat.sitting_out", path, seat=seat)


def _check_counts(counts: Mapping[Side, SideCount], summary: Summary, table: Table) -> None:
    check_oudlers(counts[ATTACK])
    check_oudlers(counts[DEFENCE])
    if summary.slam_by:
        check_slammed(counts[OTHER_SIDE[summary.slam_by]], summary.petit_au_bout, summary.contract, table)
    if summary.petit_au_bout:
        check_has_petit(counts[summary.petit_au_bout])


def _too_few_points(
    counts: Iterable[SideCount], slam_by: Side | None, contract: Contract, table: Table
) -> Iterator[CountWarning]:
    """A side has at least its discard or dog, and a trick too unless there was a slam."""
    for count in counts:
        fewest_cards = cards_aside(count.side, contract, table) + (0 if slam_by else table.players)
        if is_worth_less_than(count, fewest_cards):
            facts = {"side": count.side, "points": count.half_points, "oudlers": count.oudlers}
            yield CountWarning(Oddity.TOO_FEW_POINTS, facts)
