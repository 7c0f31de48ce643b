"""What a side can have at the end of a hand, given its oudlers, its tricks and the dog (F2 4-9)."""

from collections.abc import Iterable
from contextlib import suppress

from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD, TAKES_THE_DOG, side_with_dog
from tarot_rules.core.cards import ALL_CARDS, EXCUSE, PETIT, CardSet, holds, holds_all, size, without
from tarot_rules.core.faults import Impossible
from tarot_rules.core.pile import WHOLE_DECK, Pile
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import OTHER_SIDE, Side, Table

# All in half points.
_OUDLER, _LOW_CARD = 9, 1
_RICHEST_DISCARD = {6: 38, 3: 21}  # by the dog's size: the queens, then knights
_RICHEST_DOG = {6: 54, 3: 27}  # kings and oudlers


class SideCount(Pile, frozen=True, kw_only=True):
    """One side's pile, with its discard or dog. `cards` is None when only the figures are known."""

    side: Side
    cards: CardSet | None = None

    def of_other_side(self) -> "SideCount":
        rest, cards = WHOLE_DECK - self, None if self.cards is None else without(ALL_CARDS, self.cards)
        return SideCount(rest.half_points, rest.oudlers, side=OTHER_SIDE[self.side], cards=cards)


def cards_aside(side: Side, contract: Contract, table: Table) -> int:
    """How many cards a side counts without winning them: its discard, or the dog that stayed hidden."""
    return table.dog_size if side is side_with_dog(contract) else 0


def is_worth_less_than(count: SideCount, cards: int) -> bool:
    """Whether a count is too low to hold that many cards, with its oudlers among them."""
    return count.half_points < cards * _LOW_CARD + count.oudlers * (_OUDLER - _LOW_CARD)


def has_no_trick(count: SideCount, contract: Contract, table: Table) -> bool:
    """Whether a side has too few points or too few cards to hold a trick beside its discard or dog."""
    aside = cards_aside(count.side, contract, table)
    if count.cards is not None and size(without(count.cards, EXCUSE.alone)) <= aside:
        return True
    return is_worth_less_than(count, aside + table.players)


def slam_shown(
    counts: Iterable[SideCount], petit_au_bout: Side | None, contract: Contract, table: Table
) -> Side | None:
    """The side that won every trick, where the other's count proves it.

    A side that has the 21 or petit au bout won a trick, however low its count.
    """
    for count in counts:
        if has_no_trick(count, contract, table):
            with suppress(Impossible):
                check_slammed(count, petit_au_bout, contract, table)
                return OTHER_SIDE[count.side]
    return None


def half_point_owed(pile: CardSet, aside: int, table: Table) -> int | None:
    """What a pile gets (1) or gives (-1) when the Excuse is not yet exchanged. None if its size is odd."""
    from_tricks = size(pile) - aside
    owed = -1 if holds(pile, EXCUSE) else 1
    if from_tricks >= 0 and from_tricks % table.players == 0:
        return 0
    if from_tricks > 0 and (from_tricks + owed) % table.players == 0:
        return owed
    return None


def check_oudlers(count: SideCount) -> None:
    """A side has at least its oudlers, less the low card that the Excuse may have cost it."""
    least = _OUDLER * count.oudlers - _LOW_CARD
    if count.half_points < least:
        raise Impossible(
            "impossible_summary.oudlers",
            ("points",),
            side=count.side,
            oudlers=count.oudlers,
            points=count.half_points,
            least_points=least,
        )


def check_has_petit(count: SideCount) -> None:
    lacks_petit = count.cards is not None and not holds(count.cards, PETIT)
    if lacks_petit or not count.oudlers:
        raise Impossible("impossible_summary.petit_au_bout", ("petit_au_bout",), side=count.side)


def check_slammed(count: SideCount, petit_au_bout: Side | None, contract: Contract, table: Table) -> None:
    """A side without a trick has at most the Excuse, and its discard or its hidden dog."""
    side, aside = count.side, cards_aside(count.side, contract, table)
    most_points, most_oudlers, may_be_aside = _OUDLER if count.oudlers else 0, 1, ALL_CARDS
    if aside and contract in TAKES_THE_DOG:
        most_points += _RICHEST_DISCARD[aside]
        may_be_aside = FREE_TO_DISCARD | DISCARDED_IF_FORCED
    elif aside:
        most_points += _RICHEST_DOG[aside]
        most_oudlers = 3

    if count.oudlers > most_oudlers:
        raise Impossible("impossible_summary.slam_oudlers", ("slam_by",), side=side, oudlers=count.oudlers)
    if count.half_points > most_points:
        facts = {"side": side, "points": count.half_points, "most_points": most_points}
        raise Impossible("impossible_summary.slam_points", ("slam_by",), **facts)
    if count.cards is not None:
        others = without(count.cards, EXCUSE.alone)
        if size(others) > aside or not holds_all(may_be_aside, others):
            raise Impossible("impossible_summary.slam_pile", ("cards",), side=side)
    if petit_au_bout is side:
        raise Impossible("impossible_summary.slam_petit", ("petit_au_bout",), side=side)
