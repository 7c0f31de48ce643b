"""The search for card points, which serves both the worst line and best play."""

from collections.abc import Hashable, Sequence

from tarot_rules.book.play import led_and_best
from tarot_rules.book.trick import Tally, count_tricks
from tarot_rules.core.cards import (
    COURTS,
    EXCUSE,
    OUDLERS,
    PETIT,
    TRUMPS,
    Card,
    CardSet,
    count_oudlers,
    half_points,
    union,
)
from tarot_rules.core.ruleset import ExcuseLastTrick
from tarot_rules.core.table import ATTACK, OTHER_SIDE, Side
from tarot_rules.solver.ending import OUDLER_BONUS, Ending
from tarot_rules.solver.goals import Goal, Goals, Outcome
from tarot_rules.solver.ordering import Ordering
from tarot_rules.solver.search import Budget, Search
from tarot_rules.solver.sure import Cheapest, trump_tricks

_TRUMPS_AND_EXCUSE = TRUMPS | EXCUSE.bit


class PointsSearch(Search[Goal]):
    """The surplus is the attack's half points at the end, less those that its goal needs."""

    def __init__(
        self, ending: Ending, budget: Budget, raises: Sequence[bool], sweeper: Side | None = None
    ) -> None:
        super().__init__(ending, budget, raises, prizes=COURTS | OUDLERS)
        self.attacks, self.sweeper = ending.attacks, sweeper
        self.goals = Goals(ending)
        self._cheapest = Cheapest()
        self.ordering = Ordering(ending, raises, self.holders)
        self.in_order = self.ordering.in_order

    def in_order(self): ...

    def likeness(self, cards: tuple[Card, ...]) -> list[tuple[Hashable, Card]]:
        return [((self.holders[card], card.half_points, card is PETIT), card) for card in cards]

    def reaches(self, ending: Ending, value: int) -> bool:
        return self.bound(ending, value) >= value

    def bound(self, ending: Ending, value: int) -> int:
        """A value that the attack gets at least, if it reaches `value`; otherwise one that it gets at most."""
        if not ending.left:
            return self.goals.value_of(ending.result)
        goal = self.goals.of(value, ending.tally, ending.in_play)
        banked = ending.won.half_points - goal.base
        if not ending.trick.cards and not ending.barred:
            return goal.bound(self._lead(ending.left, ending.trick.leader, goal, banked))
        return goal.bound(self.surplus(ending, goal, banked))

    def choices(self, ending: Ending) -> Sequence[Card]:
        trick = ending.trick
        led, best = led_and_best(trick.cards)
        return self.in_order(
            ending.legal, ending.left, ending.to_play, self.players - len(trick.cards), led, best
        )

    def after_trick(
        self, left: CardSet, on_table: CardSet, leader: int, winner: int, aim: Goal, banked: int
    ) -> int:
        attack_wins = self.attacks[winner]
        face_value = half_points(on_table) if attack_wins else 0
        event = on_table & OUDLERS, attack_wins
        if event not in aim.steps:
            tally, gain = self._count(on_table, leader, aim, last=False)
            goal = self.goals.of(aim.value, tally, left)
            aim.steps[event] = goal, gain - face_value + aim.base - goal.base
        goal, adjustment = aim.steps[event]
        return self._lead(left, winner, goal, banked + face_value + adjustment)

    def _count(self, on_table: CardSet, leader: int, goal: Goal, last: bool) -> tuple[Tally, int]:
        ending = self.ending
        trick = self.trick_of(on_table, leader, goal.tally, last)
        tally = count_tricks([trick], ending.attack, ending.table, ending.rules, goal.tally)
        return tally, tally.half_points - goal.tally.half_points

    def last_trick(self, cards: CardSet, leader: int, aim: Goal, banked: int) -> int:
        key = cards, leader, None
        if key not in aim.steps:
            self.budget.spend(2)
            tally, gain = self._count(cards, leader, aim, last=True)
            oudlers = count_oudlers(tally.pile & cards)
            aim.steps[key] = gain - aim.extra[Outcome(oudlers, tally.petit_au_bout, tally.slam_by)]
        return banked + aim.steps[key]

    def _lead(self, left: CardSet, leader: int, goal: Goal, banked: int) -> int:
        self.budget.spend()
        if left.bit_count() == self.players:
            return self.last_trick(left, leader, goal, banked)
        key = left & _TRUMPS_AND_EXCUSE
        sure = goal.sure.get(key)
        if sure is None:
            sure = goal.sure[key] = self._sure(key, goal)
        at, least, dt, most = sure
        if self.sweeper:
            if self.sweeper is ATTACK:
                at = left.bit_count() // self.players
            else:
                dt = left.bit_count() // self.players
        for hand in self.hands:
            cheapest = self._cheapest[hand & left]
            least += cheapest[at]
            most += cheapest[-1] - cheapest[dt]
        if banked + least >= 0:
            return banked + least
        if banked + most < 0:
            return banked + most
        return self.play(left, 0, leader, self.players, EXCUSE, EXCUSE, goal, banked)

    def _sure(self, left, goal):
        found = {}
        for side in Side:
            attacking = side is ATTACK
            hands = [hand & left for hand, attacks in zip(self.hands, self.attacks) if attacks is attacking]
            ours = union(hands)
            theirs = left & ~ours
            tricks = trump_tricks(hands, theirs)
            oudlers = ours & Card.T21.bit | (0 if theirs & TRUMPS else ours & PETIT.bit)
            if tricks == 1 and theirs & EXCUSE.bit and goal.tally.won_all(not attacking):
                tricks = oudlers = 0
            if side is self.sweeper:
                tricks, oudlers = 1, left & OUDLERS & TRUMPS
            if ours & EXCUSE.bit and (
                self.raises[self.holders[EXCUSE]] is attacking
                or self.ending.rules.excuse_last_trick is ExcuseLastTrick.KEPT
            ):
                oudlers |= EXCUSE.bit
            found[side] = tricks, oudlers
        res = []
        for side in Side:
            tricks, oudlers = found[side]
            other = OTHER_SIDE[side]
            n = oudlers.bit_count()
            taken = n if side is ATTACK else count_oudlers(left) - n
            au_bout = other if left & ~oudlers & PETIT.bit else None
            slam = other if not tricks and goal.tally.won_all(other is ATTACK) else None
            if side is self.sweeper and goal.tally.won_all(side is ATTACK):
                slam = side
            res += [tricks, OUDLER_BONUS * taken - goal.extra[Outcome(taken, au_bout, slam)]]
        return res

    def likely_end(self, ending: Ending) -> Ending:
        """The hand once every seat has played the first card that comes to mind. It costs no budget."""
        while ending.left:
            ending = ending.after(self.choices(ending)[0])
        return ending
