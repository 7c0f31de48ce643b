"""The walk through the plays of an ending, which every question shares.

A search asks whether a goal is reached, and its answer is a *surplus*: zero or more for yes, below zero for
no. Some seats play to raise the surplus and the others to lower it, and each stops at the first card that
gets him his answer. So a surplus is a bound: the true one is at least as far from zero, on the same side.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from tarot_rules.book.play import playable
from tarot_rules.book.trick import Tally, Trick, judged, on_the_table
from tarot_rules.core.cards import EXCUSE, NO_CARDS, SUITS, Card, CardSet, cards_in, highest, set_of
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.suit_shapes import SuitShapes, Traits

_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _TRUMPS = SUITS.values()
_EXCUSE = EXCUSE.alone
UNBOUNDED = 1000  # beyond any surplus


class Aim(Protocol):
    """The goal, as it stands between two tricks."""

    @property
    def shape(self) -> int:
        """Two aims of one shape ask the same of the tricks that are left."""


A = TypeVar("A", bound=Aim)


class Bounds(Struct, frozen=True, gc=False):
    """The least and the most that the rest of the play adds to the surplus."""

    least: int = -UNBOUNDED
    most: int = UNBOUNDED


_UNKNOWN = Bounds()


class Search(ABC, Generic[A]):
    """`raises` says, by seat, who plays to reach the goal. `prizes` are the cards whose worth matters.

    The methods pass a position as plain arguments, since this is the one loop where speed comes first:

    - `left` are the cards still held, and `on_table` those of the open trick;
    - it is the turn of `seat`, and `to_play` cards are yet to fall in the trick;
    - `led` and `best` are as in the rule of play;
    - `banked` is the part of the surplus that the earlier tricks gave.
    """

    def __init__(self, ending: Ending, budget: Budget, raises: Sequence[bool], prizes: CardSet) -> None:
        self.ending, self.budget, self.raises, self.prizes = ending, budget, raises, prizes
        self.hands, self.players, self.holders = ending.hands, ending.table.players, ending.holders
        # The one position where some leads are barred: its cards are not merged, nor kept in the table.
        self._barred_at = ending.left if ending.barred else None
        self._shapes = SuitShapes(self.traits_of)
        self._known: dict[Hashable, Bounds] = {}  # the table of positions
        self._worked: dict[Hashable, Card | None] = {}

    @abstractmethod
    def traits_of(self, cards: tuple[Card, ...]) -> Traits:
        """What the question can tell of the cards of a suit."""

    @abstractmethod
    def in_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Sequence[Card]:
        """The choices, from the likeliest to get the seat his answer."""

    @abstractmethod
    def lead(self, left: CardSet, leader: int, aim: A, banked: int) -> int:
        """The surplus before a trick. This is where a question knows its answer without a search."""

    @abstractmethod
    def gather(self, left: CardSet, on_table: CardSet, leader: int, winner: int, aim: A, banked: int) -> int:
        """The surplus once a trick is complete. `winner` played its best card."""

    def surplus(self, ending: Ending, aim: A, banked: int) -> int:
        """The surplus at any position of the ending."""
        cards, seat = ending.trick.cards, ending.to_play
        if not cards:
            return self.lead(ending.left, seat, aim, banked)
        trick, yet_to_play = on_the_table(cards), self.players - len(cards)
        return self.play(ending.left, set_of(cards), seat, yet_to_play, trick.led, trick.best, aim, banked)

    def open_trick(self, left: CardSet, leader: int, aim: A, banked: int) -> int:
        return self.play(left, NO_CARDS, leader, self.players, EXCUSE, EXCUSE, aim, banked)

    def play(
        self,
        left: CardSet,
        on_table: CardSet,
        seat: int,
        to_play: int,
        led: Card,
        best: Card,
        aim: A,
        banked: int,
    ) -> int:
        """The surplus at a seat's turn."""
        self.budget.spend()
        choices, position = playable(self.hands[seat] & left, led, best), None
        if left == self._barred_at:
            choices = self.ending.legal
        elif choices.bit_count() > 1:
            # The best card on the table still parts the cards above it from those below.
            live, shapes = left | best.alone, self._shapes
            spades, hearts, trumps = shapes[live & _SPADES], shapes[live & _HEARTS], shapes[live & _TRUMPS]
            diamonds, clubs = shapes[live & _DIAMONDS], shapes[live & _CLUBS]
            # The cards still held, the turn, what is at stake, and how high the best card stands.
            position = (
                spades.shape, hearts.shape, diamonds.shape, clubs.shape, trumps.shape, left & _EXCUSE,
                seat, to_play, led.suit,
                on_table & self.prizes, aim.shape,
                self.holders.get(best), best.suit, (left & best.beaten_by).bit_count(),
            )  # fmt: skip
            known = self._known.get(position, _UNKNOWN)
            if banked + known.least >= 0:
                return banked + known.least
            if banked + known.most < 0:
                return banked + known.most
            plain = spades.distinct | hearts.distinct | diamonds.distinct | clubs.distinct
            choices &= plain | trumps.distinct | _EXCUSE

        raises, following = self.raises[seat], (seat + 1) % self.players
        found = -UNBOUNDED if raises else UNBOUNDED
        forced = choices.bit_count() == 1
        for card in (highest(choices),) if forced else self._tried(choices, left, seat, to_play, led, best):
            rest, trick = left ^ card.alone, on_table | card.alone
            now_best = card if card.alone & best.beaten_by else best
            if to_play > 1:
                now_led = card if led is EXCUSE else led
                surplus = self.play(rest, trick, following, to_play - 1, now_led, now_best, aim, banked)
            else:
                surplus = self.gather(rest, trick, following, self.holders[now_best], aim, banked)
            if (surplus > found) is raises:
                found = surplus
            if (surplus >= 0) is raises:
                break

        if position:
            added = found - banked
            self._known[position] = Bounds(added, known.most) if found >= 0 else Bounds(known.least, added)
        return found

    def _tried(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Iterator[Card]:
        """First the card that worked when the same choice last came up, then the others in order."""
        situation = choices, to_play, best
        worked = self._worked.get(situation)
        if worked:
            yield worked
        for card in self.in_order(choices, left, seat, to_play, led, best):
            if card is not worked:
                self._worked[situation] = card  # if it works, no other is asked for
                yield card
        self._worked[situation] = worked

    def last_winner(self, on_table: CardSet, leader: int, before: Tally) -> int:
        """Who wins the last trick: he who played its best card, unless the Excuse ends a slam."""
        winner = self.trick_of(on_table, leader, 1, before).winner
        return leader if winner is None else winner

    def trick_of(self, on_table: CardSet, leader: int, tricks_left: int, before: Tally) -> Trick:
        """The cards on the table as a trick of the rule book, which knows when the Excuse wins it."""
        ending, holders = self.ending, self.holders
        cards = sorted(cards_in(on_table), key=lambda card: (holders[card] - leader) % self.players)
        seats = tuple(holders[card] for card in cards)
        played = on_the_table(cards, ending.table.hand_size + 1 - tricks_left, seats)
        return judged(played.frozen(), ending.attack, ending.table, ending.rules, before)
