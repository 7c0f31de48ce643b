"""The search for a worst line, which puts off naming the cards that are thrown away.

While a claimant runs his trumps, the others throw cards in more ways than can be searched. But all the seats
work together here, so a seat with no trump need not decide yet. He plays a *blank*, which counts as a low
card, and keeps a *spare* card in his hand. He names his spare cards when he needs to be void in a suit, or
when the hand is over. Any card of his would have been legal in place of a blank, so every such line can
really be played.

The court bonus of a spare card goes to the victim. That is exact if the blank went to the victim's trick. If
it went to the other side, the line in which he threw that court card by name is searched too.
"""

from collections.abc import Iterator, Sequence

from tarot_rules.book.play import playable
from tarot_rules.core.cards import COURTS, EXCUSE, TRUMPS, Card, CardSet
from tarot_rules.core.table import ATTACK
from tarot_rules.solver.bounds import court_bonus
from tarot_rules.solver.goals import Goal
from tarot_rules.solver.points import PointsSearch
from tarot_rules.solver.search import UNBOUNDED


class LateDiscards(PointsSearch):
    """A search for points that has a victim."""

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
        hand = self.hands[seat] & left
        spare = hand.bit_count() - aim.tricks_left
        if led is EXCUSE or hand & TRUMPS or (hand & led.plain_suit).bit_count() > spare:
            return super().play(left, on_table, seat, to_play, led, best, aim, banked)
        raises, tried = self.raises[seat], []
        for surplus in self._without_trumps(left, on_table, seat, to_play, led, best, aim, banked):
            if (surplus >= 0) is raises:
                return surplus
            tried.append(surplus)
        return max(tried) if raises else min(tried)

    def _without_trumps(
        self,
        left: CardSet,
        on_table: CardSet,
        seat: int,
        to_play: int,
        led: Card,
        best: Card,
        aim: Goal,
        banked: int,
    ) -> Iterator[int]:
        """The surplus if he follows suit, if he throws a card by name, and if he plays a blank."""
        if in_suit := self.hands[seat] & left & led.plain_suit:
            yield super().play(left, on_table, seat, to_play, led, best, aim, banked)
            # To be void now, he threw these earlier.
            left, banked = left ^ in_suit, banked + self._spare_bonus(in_suit)
        hand = self.hands[seat] & left
        # In the last trick the Excuse may beat the best card, so the winner is not foretold there.
        if hand & EXCUSE.alone or (
            hand & COURTS and (aim.tricks_left == 1 or not self._victim_wins(left, seat, to_play, led, best))
        ):
            yield super().play(left, on_table, seat, to_play, led, best, aim, banked)
        self.budget.spend()
        following = (seat + 1) % self.players
        if to_play > 1:
            yield self.play(left, on_table, following, to_play - 1, led, best, aim, banked)
        else:
            yield self.gather(left, on_table, following, self.holders[best], aim, banked)

    def in_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Sequence[Card]:
        if led is not EXCUSE and not choices & (led.plain_suit | TRUMPS):
            choices &= self.prizes  # a blank stands for all his low cards
        return self.ordering.of(choices, left, seat, to_play, led, best)

    def lead(self, left: CardSet, leader: int, aim: Goal, banked: int) -> int:
        if aim.tricks_left:
            return super().lead(left, leader, aim, banked)
        if left & EXCUSE.alone:  # it has rules of its own, so a line that never names it does not count
            return -UNBOUNDED if self.raises[leader] else UNBOUNDED
        return banked + self._spare_bonus(left)

    def _spare_bonus(self, cards: CardSet) -> int:
        return court_bonus(cards & COURTS) if self.victim is ATTACK else 0

    def _victim_wins(self, left: CardSet, seat: int, to_play: int, led: Card, best: Card) -> bool:
        """Whether the victim has this trick or must trump it, and no later opponent can take it."""
        attacking = self.victim is ATTACK
        wins = self.attacks[self.holders[best]] is attacking
        for step in range(1, to_play):
            later = (seat + step) % self.players
            legal = playable(self.hands[later] & left, led, best)
            if self.attacks[later] is attacking:
                wins = wins or not legal & ~best.higher_trumps
            elif legal & best.beaten_by:
                return False
        return wins
