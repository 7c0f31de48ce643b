"""What a side takes however the cards are played. These are the bounds that cut a search short."""

from collections.abc import Sequence
from itertools import accumulate

from tarot_rules.core.cards import OUDLERS, TRUMPS, CardSet, cards_in
from tarot_rules.solver.search import highest


def trump_tricks(hands: Sequence[CardSet], rivals: CardSet) -> int:
    """How many tricks the trumps of a side's hands are sure to win, against the rivals' cards.

    One hand's trumps fall in as many different tricks. The side loses such a trick only to a higher trump,
    and each of the rivals' trumps can do that once.
    """
    most = 0
    for hand in hands:
        trumps, threats, tricks = hand & TRUMPS, rivals & TRUMPS, 0
        while trumps:
            trump = highest(trumps).bit
            trumps ^= trump
            if threats > trump:
                threats ^= highest(threats).bit
            else:
                tricks += 1
        most = max(most, tricks)
    return most


class Cheapest(dict[CardSet, list[int]]):
    """For a hand, the least that it can put into none, one, two... tricks, without the oudlers' bonus.

    The Excuse is a low card here: if it does not go with the trick, a low card goes in its place.
    """

    def __missing__(self, hand: CardSet) -> list[int]:
        worths = sorted(1 if card.bit & OUDLERS else card.half_points for card in cards_in(hand))
        sums = self[hand] = list(accumulate(worths, initial=0))
        return sums
