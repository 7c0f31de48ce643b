"""The search for points when each seat plays for his own side.

It finds what `PointsSearch` finds, in far fewer positions, by keeping track of the ranks that matter (see
`partitions`). After each call of `play` or `lead`, `_ranks` holds those on which its answer rests.
"""

from collections.abc import Hashable
from functools import cache

from tarot_rules.book.play import playable
from tarot_rules.core.cards import (
    COURTS,
    EXCUSE,
    NO_CARDS,
    OUDLERS,
    TRUMPS,
    TRUMPS_AND_EXCUSE,
    Card,
    CardSet,
)
from tarot_rules.solver.bounds import AND_HIGHER, SUIT_OF
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.goals import Goal
from tarot_rules.solver.partitions import Partitions, look_up, store
from tarot_rules.solver.points import PointsSearch
from tarot_rules.solver.search import UNBOUNDED
from tarot_rules.solver.suit_shapes import lowest, masters

_A_NEW_PROOF = 6  # ordering the cards of a trick and storing its proof take as long as this many positions
_MOST_REPLIES = 4  # a free discard counts as one reply for each suit


class BothSides(PointsSearch):
    def __init__(self, ending: Ending, budget: Budget) -> None:
        super().__init__(ending, budget)
        self._partitions, self._ranks = Partitions(ending), NO_CARDS
        self._orders: dict[Hashable, list[Card]] = {}
        self._points_in = cache(self._fewest_points)

    def lead(self, left: CardSet, leader: int, aim: Goal, banked: int) -> int:
        self.budget.spend()
        if not left:
            self._ranks = NO_CARDS
            return banked
        place = self._partitions.place_of(left, leader, aim)
        if known := look_up(place, left, banked) or self._by_sure_tricks(left, aim, banked):
            surplus, self._ranks = known
        else:
            self.budget.spend(_A_NEW_PROOF)
            surplus = self.open_trick(left, leader, aim, banked)
            store(place, left, banked, surplus, self._ranks)
        return surplus

    def _by_sure_tricks(self, left: CardSet, goal: Goal, banked: int) -> tuple[int, CardSet] | None:
        """The surplus and the ranks that matter, if what one side is sure to take settles it."""
        courts, tricks = left & COURTS, goal.tricks_left
        if tricks == 1 and left & EXCUSE.alone:  # what becomes of it is left to the rule book
            return None
        attack, defence = self._shares(left & TRUMPS_AND_EXCUSE, goal)
        least = banked + self._points_in(attack.tricks, tricks, courts) - attack.need
        if least >= 0:
            return least, attack.ranks
        all_points = self._points_in(tricks, tricks, courts)
        most = banked + all_points - self._points_in(defence.tricks, tricks, courts) - defence.need
        return (most, defence.ranks) if most < 0 else None

    def _fewest_points(self, tricks: int, tricks_left: int, courts: CardSet) -> int:
        """The plain points in that many tricks, if each hand plays its cheapest cards to them."""
        points = self.players * tricks
        for hand in self.hands:
            low_cards = tricks_left - (hand & courts).bit_count()
            points += self._cheapest_first(hand & courts)[max(0, tricks - low_cards)]
        return points

    def play(
        self,
        left: CardSet,
        on_table: CardSet,
        seat: int,
        to_play: int,
        led: Card,
        best: Card,
        aim: Goal,
        banked: int,
    ) -> int:
        self.budget.spend()
        hand = self.hands[seat] & left
        choices = self.ending.legal if left == self._barred_at else playable(hand, led, best)
        # The order is kept for the next time that this choice comes up, with the card that worked in front.
        order = self._orders.get((choices, to_play, best))
        if order is None:
            order = self._first_order(choices, left, seat, to_play, led, best)
            self._orders[choices, to_play, best] = order
        raises, following = self.raises[seat], (seat + 1) % self.players
        found, ranks, untried = -UNBOUNDED if raises else UNBOUNDED, NO_CARDS, choices
        for card in order:
            bit = card.alone
            if not bit & untried:
                continue
            rest, trick = left ^ bit, on_table | bit
            now_led, now_best = card if led is EXCUSE else led, card if bit & best.beaten_by else best
            if to_play > 1:
                surplus = self.play(rest, trick, following, to_play - 1, now_led, now_best, aim, banked)
            else:
                surplus = self.gather(rest, trick, following, self.holders[now_best], aim, banked)
                if trick & SUIT_OF[now_best] != now_best.alone:  # it won by its rank
                    self._ranks |= AND_HIGHER[now_best]
            if (surplus >= 0) is raises:
                if card is not order[0]:
                    order.remove(card)
                    order.insert(0, card)
                # With other ranks, the duty to overtrump could forbid this card.
                if best.alone & TRUMPS and bit & TRUMPS and hand & TRUMPS != bit:
                    self._ranks |= AND_HIGHER[now_best]
                return surplus
            if (surplus > found) is raises:
                found = surplus
            untried ^= bit
            if untried & SUIT_OF[card] and not bit & OUDLERS:
                alike = self._alike(card, untried & ~OUDLERS, left | best.alone, hand)
                if alike and (alike | bit) & COURTS:
                    alike &= self._no_better(card, left, seat, to_play, now_led, now_best)
                untried ^= alike
            ranks |= self._ranks
        # With other ranks, that duty could allow a trump that was not tried.
        if choices & TRUMPS and hand & TRUMPS & ~choices:
            ranks |= AND_HIGHER[best]
        self._ranks = ranks
        return found

    def _alike(self, card: Card, untried: CardSet, live: CardSet, hand: CardSet) -> CardSet:
        """The cards that would win and lose the same tricks as one that has just failed.

        They are all those of its suit whose rank did not matter, if its own did not. Otherwise they are its
        neighbours, which then matter too, since they must stay its neighbours.
        """
        suit = SUIT_OF[card]
        if not card.alone & self._ranks:
            return untried & suit & ~self._ranks
        neighbours = untried & _neighbours(card, live & suit & ~hand)
        if neighbours:
            self._ranks |= AND_HIGHER[lowest(neighbours)]
        return neighbours

    def _no_better(
        self, card: Card, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> CardSet:
        """Dominance: of the cards that are alike but for their points, those that cannot do better.

        Once a trick's side is settled, a seat does best to give the dearest to his own side, and the cheapest
        to the other. What he keeps can make up the difference later at most.
        """
        same_points = NO_CARDS if card.alone & COURTS else ~COURTS
        winning = self.attacks[self.holders[best]]
        for step in range(1, to_play):
            later = (seat + step) % self.players
            may_take_it = playable(self.hands[later] & left, led, best) & best.beaten_by
            if may_take_it and self.attacks[later] is not winning:
                return same_points
        return same_points | (~card.beaten_by if winning is self.attacks[seat] else card.beaten_by)

    def _first_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> list[Card]:
        """The usual order, except that a lead which leaves fewer replies is quicker to prove."""
        order = self.ordering.of(choices, left, seat, to_play, led, best)
        if led is EXCUSE:
            sides = zip(self.hands, self.attacks, strict=True)
            opponents = [hand & left for hand, attacks in sides if attacks is not self.attacks[seat]]
            order.sort(key=lambda card: _replies(card, opponents))
        return order


def _replies(lead: Card, opponents: list[CardSet]) -> int:
    return sum([min(playable(hand, lead, lead).bit_count(), _MOST_REPLIES) for hand in opponents])


def _neighbours(card: Card, rivals: CardSet) -> CardSet:
    """The cards of its suit that no rival parts from it."""
    above, below = rivals & card.beaten_by, rivals & ~card.beaten_by
    between = masters(SUIT_OF[card], below)
    return between & ~AND_HIGHER[lowest(above)] if above else between
