"""The way to play the rest of the hand that is worst for the claimant's side (CA 7). An exact search."""

from collections.abc import Hashable

from tarot_rules.book.play import led_and_best, playable
from tarot_rules.book.score import Result, Score, result_of, score_hand
from tarot_rules.book.trick import Tally, Trick, count_tricks, winning_seat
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
    set_of,
)
from tarot_rules.core.ruleset import ExcuseLastTrick
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, PLAYING_ORDER
from tarot_rules.solver.ending import Budget, Ending, Shapes, distinct_choices, lowest, masters

_GATHERING = 3  # counting a trick and bounding what follows costs as much as this many positions


class WorstSearch:
    """Branch and bound over every legal play. `holds`: the side is known to take every trick."""

    def __init__(self, ending: Ending, budget: Budget, holds: bool) -> None:
        self.ending, self.budget, self.holds = ending, budget, holds
        self.table, self.hands, self.allies, self.attack = (
            ending.table,
            ending.hands,
            ending.allies,
            ending.attack,
        )
        self.side = ATTACK if ending.seat in self.attack else DEFENCE
        self.sign = 1 if self.side is ATTACK else -1
        self.ours, self.theirs = ending.cards_of(allied=True), ending.cards_of(allied=False)
        self.order = PLAYING_ORDER[self.table.players]
        self.shapes = Shapes(self._shape)
        self.values: dict[Result, int] = {}
        self.fewest_points: dict[Hashable, int] = {}
        self.line: list[Trick] = []
        self.worst: tuple[int, list[Trick], Tally] | None = None

    def run(self) -> tuple[list[Trick], Score | None]:
        trick, tally = self.ending.trick, self.ending.tally
        left = self.ours | self.theirs
        if trick.cards or self.ending.barred:
            floor = self._floor(left, tally, set_of(trick.cards))
            self._play(left, trick.trick_number, trick.leader, trick.cards, tally, floor, self.ending.barred)
        else:
            self._lead(left, trick.trick_number, trick.leader, tally)
        assert self.worst is not None
        _, tricks, tally = self.worst
        return tricks, None if self.ending.aside is None else self._score(self._result(tally))

    def _shape(self, cards: tuple[Card, ...]) -> Hashable:
        return tuple((self.ending.holder(card), card.half_points, card.bit == PETIT.bit) for card in cards)

    def _result(self, tally: Tally) -> Result:
        return result_of(tally, self.ending.aside or 0, self.ending.stakes.contract)

    def _score(self, result: Result) -> Score:
        return score_hand(self.ending.stakes, result, self.ending.rules, (True,) * self.table.players)

    def _value(self, result: Result) -> int:
        """What the side gets: its score, or its card points when earlier tricks are missing."""
        if self.ending.aside is None:
            return self.sign * result.half_points
        if result not in self.values:
            self.values[result] = self.sign * self._score(result).unit
        return self.values[result]

    def _floor(self, left: CardSet, tally: Tally, on_table: CardSet = 0) -> int:
        """The least that the side can end with: its master trumps win their tricks whatever it does.

        It need not hold in the last trick, where nobody has a choice.
        """
        in_play, attacking = left | on_table, self.side is ATTACK
        if self.holds:
            sure, tricks, filler = in_play & ~EXCUSE.bit, 1, 0
        else:
            sure = masters(left & self.ours & TRUMPS, in_play & ~self.ours & TRUMPS)
            tricks = max((hand & sure).bit_count() for hand in self.hands)
            if tricks == 1 and in_play & ~self.ours & EXCUSE.bit and tally.won_all(not attacking):
                sure = tricks = 0  # kept for the last trick, they lose to the Excuse that ends a slam
            filler = max(0, tricks * self.table.players - sure.bit_count())
        gain = half_points(sure) + filler
        if left & self.ours & EXCUSE.bit and self.ending.rules.excuse_last_trick is ExcuseLastTrick.KEPT:
            sure, gain = sure | EXCUSE.bit, gain + EXCUSE.half_points - 1
        so_far = self._result(tally)
        points = so_far.half_points + (gain if attacking else half_points(in_play) - gain)
        oudlers = so_far.oudlers + count_oudlers(sure if attacking else in_play & ~sure)
        au_bout = OTHER_SIDE[self.side] if in_play & ~sure & PETIT.bit else None
        slam_by = None
        if self.holds and tally.won_all(attacking):
            slam_by = self.side
        elif not tricks and tally.won_all(not attacking):
            slam_by = OTHER_SIDE[self.side]
        return self._value(Result(points, oudlers, au_bout, slam_by))

    def _lead(self, left: CardSet, number: int, leader: int, tally: Tally) -> None:
        if number == self.table.hand_size:
            cards = tuple(lowest(self.hands[seat] & left) for seat in self.order[leader])
            self._gather(0, number, leader, cards, tally)
            return
        floor = self._floor(left, tally)
        if self.worst is None or floor < self.worst[0]:
            self._play(left, number, leader, (), tally, floor)

    def _gather(self, left: CardSet, number: int, leader: int, cards: tuple[Card, ...], tally: Tally) -> None:
        self.budget.spend(_GATHERING)
        last = number == self.table.hand_size
        winner = winning_seat(cards, self.order[leader], last and tally.won_all(leader in self.attack))
        assert winner is not None
        self.line.append(Trick(number, leader, cards, winner, self.order[leader]))
        tally = count_tricks(self.line[-1:], self.attack, self.table, self.ending.rules, tally)
        if not last:
            self._lead(left, number + 1, winner, tally)
        else:
            value = self._value(self._result(tally))
            if self.worst is None or value < self.worst[0]:
                self.worst = value, self.line.copy(), tally
        self.line.pop()

    def _play(
        self,
        left: CardSet,
        number: int,
        leader: int,
        cards: tuple[Card, ...],
        tally: Tally,
        floor: int,
        barred: CardSet = 0,
    ) -> None:
        self.budget.spend()
        seats = self.order[leader]
        led, best = led_and_best(cards)
        if self._seen_as_bad(left, leader, cards, led, best, tally):
            return
        seat = seats[len(cards)]
        hand = self.hands[seat] & left
        legal = playable(hand, led, best) & ~barred
        choices = distinct_choices(legal, left & ~hand | best.bit, COURTS | OUDLERS)
        if len(choices) > 1:
            losing = bool(cards) and best is not EXCUSE and not self.allies[seats[cards.index(best)]]
            choices.sort(key=lambda card: self._promise(card, seat, best, losing))
        for card in choices:
            if len(cards) + 1 < len(seats):
                self._play(left ^ card.bit, number, leader, (*cards, card), tally, floor)
            else:
                self._gather(left ^ card.bit, number, leader, (*cards, card), tally)
            if self.worst is not None and self.worst[0] <= floor:
                return

    def _promise(self, card: Card, seat: int, best: Card, losing: bool) -> tuple[bool, bool, int]:
        """Sorts first the cards that hand the trick to the opponents, and the points with it."""
        ours = self.allies[seat] if card.bit & best.beaten_by else not losing
        return (
            bool(card.bit & (EXCUSE.bit | PETIT.bit)),
            ours,
            card.half_points if ours else -card.half_points,
        )

    def _seen_as_bad(
        self, left: CardSet, leader: int, cards: tuple[Card, ...], led: Card, best: Card, tally: Tally
    ) -> bool:
        """Whether the same position was already searched with the side no better off."""
        on_table = set_of(cards)
        key = (
            *(leader, len(cards), led.suit, cards.index(best) if cards else 0, *self.shapes.of(left, best)),
            *(half_points(on_table), on_table & OUDLERS),
            *(count_oudlers(tally.pile), tally.attack_won_all, tally.defence_won_all),
        )
        points = self.sign * tally.half_points
        if self.fewest_points.get(key, points + 1) <= points:
            return True
        self.fewest_points[key] = points
        return False
