"""The plain search for card points, on which those for the worst line and for best play are built.

It counts *plain points*: half points, with each oudler taken for a low card. A trick is then worth one for
each player and its court bonus, whatever becomes of the Excuse, since a low card goes in its place. The
oudlers are part of the goal.
"""

from collections.abc import Hashable, Sequence
from functools import cache, partial

from tarot_rules.book.trick import count_tricks
from tarot_rules.core.cards import COURTS, EXCUSE, OUDLERS, PETIT, TRUMPS_AND_EXCUSE, Card, CardSet
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.solver.bounds import Share, cheapest_first, court_bonus, share_of
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.goals import Goal, Goals, Measure
from tarot_rules.solver.ordering import Ordering
from tarot_rules.solver.search import Search
from tarot_rules.solver.suit_shapes import Traits


class PointsSearch(Search[Goal]):
    """The surplus is the attack's plain points at the end, less those that its goal then needs.

    With a `victim`, all the seats work against that side; otherwise each plays for his own. `takes_all`: the
    victim is known to take every trick.
    """

    def __init__(
        self, ending: Ending, budget: Budget, victim: Side | None = None, takes_all: bool = False
    ) -> None:
        raises = ending.attacks if victim is None else [victim is DEFENCE] * ending.table.players
        super().__init__(ending, budget, raises, prizes=COURTS | OUDLERS)
        self.attacks, self.victim, self._takes_all = ending.attacks, victim, takes_all
        self.ordering = Ordering(ending, raises)
        self._goals = Goals(ending)
        self._next_goals: dict[Hashable, Goal] = {}
        self._shares, self._cheapest_first = cache(self._sure_shares), cache(cheapest_first)

    def bound(self, ending: Ending, value: int, measure: Measure = Measure.VALUE) -> int:
        """A value that the attack gets at least, if it reaches `value`; otherwise, at most."""
        if not ending.left:
            return ending.value
        goal = self._goals.of(measure, value, ending.tricks_left, ending.tally, ending.in_play)
        return self._goals.proved(goal, self.surplus(ending, goal, ending.won.plain_points - goal.base))

    def reaches(self, ending: Ending, value: int) -> bool:
        return self.bound(ending, value) >= value

    def traits_of(self, cards: tuple[Card, ...]) -> Traits:
        return [(card, (self.holders[card], card.half_points, card is PETIT)) for card in cards]

    def in_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Sequence[Card]:
        return self.ordering.of(choices, left, seat, to_play, led, best)

    def gather(
        self, left: CardSet, on_table: CardSet, leader: int, winner: int, aim: Goal, banked: int
    ) -> int:
        if aim.tricks_left == 1 and on_table & EXCUSE.alone:
            winner = self.last_winner(on_table, leader, aim.tally)
        if self.attacks[winner]:
            banked += self.players + court_bonus(on_table & COURTS)
        # This is all that a trick changes in the goal, so the rule book is asked once for each.
        event = aim, on_table & OUDLERS, winner
        goal = self._next_goals.get(event)
        if goal is None:
            ending, trick = self.ending, self.trick_of(on_table, leader, aim.tricks_left, aim.tally)
            tally = count_tricks([trick], ending.attack, ending.table, ending.rules, aim.tally)
            goal = self._goals.of(aim.measure, aim.value, aim.tricks_left - 1, tally, left)
            self._next_goals[event] = goal
        return self.lead(left, winner, goal, banked + aim.base - goal.base)

    def lead(self, left: CardSet, leader: int, aim: Goal, banked: int) -> int:
        self.budget.spend()
        if not aim.tricks_left:
            return banked
        # In the last trick, what becomes of the Excuse is left to the rule book.
        if aim.tricks_left > 1 or not left & EXCUSE.alone:
            least, most = self._limits(left, aim)
            if banked + least >= 0:
                return banked + least
            if banked + most < 0:
                return banked + most
        return self.open_trick(left, leader, aim, banked)

    def _limits(self, left: CardSet, goal: Goal) -> tuple[int, int]:
        """A side's sure tricks hold a card of every hand each, so at least that hand's cheapest cards."""
        attack, defence = self._shares(left & TRUMPS_AND_EXCUSE, goal)
        least = self.players * attack.tricks - attack.need
        most = self.players * (goal.tricks_left - defence.tricks) - defence.need
        # What `discards` left unnamed goes to the victim, so his cards are counted from the end of each hand.
        to_attack, to_defence = attack.tricks, defence.tricks
        if self.victim is ATTACK:
            to_attack -= goal.tricks_left + 1
        else:
            to_defence -= goal.tricks_left + 1
        for hand in self.hands:
            cheapest = self._cheapest_first(hand & left)
            least += cheapest[to_attack]
            most += cheapest[-1] - cheapest[to_defence]
        return least, most

    def _sure_shares(self, left: CardSet, goal: Goal) -> list[Share]:
        """The attack's, then the defence's."""
        share = partial(share_of, ending=self.ending, left=left, goal=goal)
        return [
            share(
                side,
                plays_for_own_side=side is not self.victim,
                takes_all=self._takes_all and side is self.victim,
            )
            for side in (ATTACK, DEFENCE)
        ]
