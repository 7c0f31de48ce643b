"""What a side is sure to take. These are the bounds that cut short a search for points."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from msgspec import Struct

from tarot_rules.core.cards import (
    COURTS,
    DECK,
    EXCUSE,
    NO_CARDS,
    OUDLERS,
    PETIT,
    SUITS,
    TRUMPS,
    Card,
    CardSet,
    cards_in,
    highest,
    union,
)
from tarot_rules.core.ruleset import ExcuseLastTrick
from tarot_rules.core.table import ATTACK, OTHER_SIDE, Side
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.goals import Goal, Prospect

SUIT_OF = {card: SUITS[card.suit] if card.suit else card.alone for card in DECK}
AND_HIGHER = {card: SUIT_OF[card] & (card.alone | card.beaten_by) for card in DECK}  # within its suit


class Share(Struct, frozen=True):
    """What one side is sure of."""

    tricks: int
    need: int  # what the attack needs beyond the goal's base, in the worst prospect left to this side
    ranks: CardSet  # those on which the tricks rest


def share_of(
    side: Side, ending: Ending, left: CardSet, goal: Goal, *, plays_for_own_side: bool, takes_all: bool
) -> Share:
    """Of the cards left, only the trumps and the Excuse matter. With the Excuse, two tricks must be left.

    `takes_all`: the side is known to take every trick.
    """
    attacking = side is ATTACK
    hands = [hand & left for seat, hand in enumerate(ending.hands) if (seat in ending.attack) is attacking]
    ours = union(hands)
    theirs = left & ~ours
    may_be_slammed = goal.tally.won_all(not attacking)

    tricks, ranks = max(_trump_tricks(hand & TRUMPS, theirs & TRUMPS) for hand in hands)
    oudlers = ours & (Card.T21.alone if theirs & TRUMPS else Card.T21.alone | PETIT.alone)
    if takes_all:
        tricks, oudlers = goal.tricks_left, left & OUDLERS & TRUMPS
    elif tricks == 1 and may_be_slammed and theirs & EXCUSE.alone:
        # Kept for the last trick, any trump loses to the Excuse that ends a slam.
        tricks, oudlers = 0, NO_CARDS
    if plays_for_own_side or ending.rules.excuse_last_trick is ExcuseLastTrick.KEPT:
        oudlers |= ours & EXCUSE.alone  # it is only ever lost in the last trick, and can be played now

    # In the worst prospect all that is not sure goes to the other side, since no bonus is worth less than 0.
    slam_by = None
    if takes_all and goal.tally.won_all(attacking):
        slam_by = side
    elif may_be_slammed and not tricks:
        slam_by = OTHER_SIDE[side]
    at_risk = left & OUDLERS & ~oudlers
    worst = Prospect(
        oudlers=goal.oudlers + (oudlers if attacking else at_risk).bit_count(),
        petit_au_bout=OTHER_SIDE[side] if at_risk & PETIT.alone else None,
        slam_by=slam_by,
    )
    return Share(tricks, goal.needs[worst] - goal.base, ranks)


def _trump_tricks(trumps: CardSet, threats: CardSet) -> tuple[int, CardSet]:
    """How many tricks one hand's trumps are sure to give its side, and the ranks on which that rests.

    They fall in as many different tricks. Such a trick is only lost to a higher trump, and each of the other
    side's `threats` can take one. So the trumps that outnumber the threats win whatever their rank.
    """
    tricks, ranks, by_length = 0, NO_CARDS, trumps.bit_count() - threats.bit_count()
    for trump in reversed(cards_in(trumps)):
        if threats > trump.alone:
            threats ^= highest(threats).alone
        else:
            tricks, ranks = tricks + 1, AND_HIGHER[trump]
    return tricks, ranks if tricks > by_length else NO_CARDS


@cache
def court_bonus(courts: CardSet) -> int:
    """The half points that court cards count above as many low cards."""
    return sum(card.half_points - 1 for card in cards_in(courts))


def cheapest_first(hand: CardSet) -> Sequence[int]:
    """The least court bonus that a hand parts with in none of its cards, in one, in two, and so on."""
    return list(accumulate(sorted(court_bonus(card.alone & COURTS) for card in cards_in(hand)), initial=0))
