"""The walk through the plays of an ending that every question shares.

A search asks whether a goal is reached, and its answer is a *surplus*: zero or more for yes, below zero for
no. Some seats play to raise the surplus and the others to lower it, and each stops at the first card that
gets him his answer. So a surplus is a bound: the true one is at least as far from zero, on the same side.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from tarot_rules.book.play import led_and_best, playable
from tarot_rules.book.trick import Tally, Trick, winning_seat
from tarot_rules.core.cards import DECK, EXCUSE, SUITS, Card, CardSet, cards_in, set_of
from tarot_rules.core.table import PLAYING_ORDER
from tarot_rules.solver.ending import Ending

# The budget of one question. Changing it changes which are decided: it may grow, and must never shrink.
POSITIONS = 1_000_000

_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _TRUMPS = SUITS.values()
_EXCUSE = EXCUSE.bit
_UNBOUNDED = 1000  # beyond any surplus


class BudgetSpent(Exception):
    pass


class Budget:
    """Counts positions, not seconds, so that a question gets the same answer on every machine."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise BudgetSpent


def lowest(cards: CardSet) -> Card:
    return DECK[(cards & -cards).bit_length() - 1]


def highest(cards: CardSet) -> Card:
    return DECK[cards.bit_length() - 1]


def masters(cards: CardSet, rivals: CardSet) -> CardSet:
    """The cards of one suit that outrank all of `rivals` in it."""
    return cards >> rivals.bit_length() << rivals.bit_length()


class Aim(Protocol):
    """The goal, as it stands between two tricks."""

    @property
    def shape(self) -> int:
        """Two aims of one shape ask the same of the tricks that are left."""


A = TypeVar("A", bound=Aim)


class Lie(Struct, frozen=True, gc=False):
    """How the cards left in a suit lie."""

    shape: int  # the same for two lies that play alike, whatever the cards' ranks
    distinct: CardSet  # one card of each run of equal cards


class Search(ABC, Generic[A]):
    """`raises` says, by seat, who plays to reach the goal. `prizes` are the cards whose worth matters."""

    def __init__(self, ending: Ending, budget: Budget, raises: Sequence[bool], prizes: CardSet) -> None:
        self.ending, self.budget, self.raises, self.prizes = ending, budget, raises, prizes
        self.hands, self.players = ending.hands, ending.table.players
        self.holders = {card: ending.holder(card) for card in cards_in(ending.in_play)}
        self._lies = _Lies(self)
        # The table of positions: the least and the most that the rest of the play adds to the surplus.
        self._known: dict[Hashable, tuple[int, int]] = {}

    @abstractmethod
    def likeness(self, cards: tuple[Card, ...]) -> list[tuple[Hashable, Card]]:
        """The cards of a suit, from the lowest, each after all that the question can tell of it."""

    @abstractmethod
    def in_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Sequence[Card]:
        """The choices, from the likeliest to get the seat his answer."""

    @abstractmethod
    def after_trick(
        self, left: CardSet, on_table: CardSet, leader: int, winner: int, aim: A, banked: int
    ) -> int:
        """The surplus once a trick is complete."""

    @abstractmethod
    def last_trick(self, cards: CardSet, leader: int, aim: A, banked: int) -> int:
        """The surplus when nobody has a choice left."""

    def trick_of(self, on_table: CardSet, leader: int, tally: Tally, last: bool) -> Trick:
        """A complete trick as the rule book knows it. Of its number, only whether it is the last matters."""
        cards = sorted(cards_in(on_table), key=lambda card: (self.holders[card] - leader) % self.players)
        seats = PLAYING_ORDER[self.players][leader]
        winner = winning_seat(cards, seats, last and tally.won_all(leader in self.ending.attack))
        return Trick(self.ending.table.hand_size if last else 1, leader, tuple(cards), winner, seats)

    def surplus(self, ending: Ending, aim: A, banked: int) -> int:
        """From a position of the ending. `banked` is the part of the surplus that is already won."""
        trick = ending.trick
        if trick.trick_number == ending.table.hand_size:
            return self.last_trick(ending.in_play, trick.leader, aim, banked)
        if ending.barred:
            # The table must not learn from a position in which some leads are barred.
            surpluses = (self.surplus(ending.after(card), aim, banked) for card in cards_in(ending.legal))
            return self._choose(ending.to_play, surpluses)
        led, best = led_and_best(trick.cards)
        to_play = self.players - len(trick.cards)
        return self.play(ending.left, set_of(trick.cards), ending.to_play, to_play, led, best, aim, banked)

    def _choose(self, seat: int, surpluses: Iterable[int]) -> int:
        tried = []
        for surplus in surpluses:
            if (surplus >= 0) is self.raises[seat]:
                return surplus
            tried.append(surplus)
        return max(tried) if self.raises[seat] else min(tried)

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
        """The surplus when it is this seat's turn, and `to_play` cards are yet to fall in the trick."""
        self.budget.spend()
        choices = playable(self.hands[seat] & left, led, best)
        position = None
        if choices.bit_count() > 1:
            # The best card on the table still tells apart the cards above it from those below.
            live, lies = left | best.bit, self._lies
            spades, hearts, trumps = lies[live & _SPADES], lies[live & _HEARTS], lies[live & _TRUMPS]
            diamonds, clubs = lies[live & _DIAMONDS], lies[live & _CLUBS]
            position = (
                spades.shape,
                hearts.shape,
                diamonds.shape,
                clubs.shape,
                trumps.shape,
                left >= _EXCUSE,
                seat,
                to_play,
                led.suit,
                self.holders.get(best),
                (left & best.beaten_by).bit_count(),
                best.suit,
                on_table & self.prizes,
                aim.shape,
            )
            least, most = self._known.get(position, _UNKNOWN)
            if banked + least >= 0:
                return banked + least
            if banked + most < 0:
                return banked + most
            choices &= (
                spades.distinct
                | hearts.distinct
                | diamonds.distinct
                | clubs.distinct
                | trumps.distinct
                | _EXCUSE
            )
        cards = (
            self.in_order(choices, left, seat, to_play, led, best)
            if choices.bit_count() > 1
            else (highest(choices),)
        )

        raises, following = self.raises[seat], (seat + 1) % self.players
        found = -_UNBOUNDED if raises else _UNBOUNDED
        for card in cards:
            bit = card.bit
            now_best = card if bit & best.beaten_by else best
            if to_play > 1:
                now_led = card if led is EXCUSE else led
                surplus = self.play(
                    left ^ bit, on_table | bit, following, to_play - 1, now_led, now_best, aim, banked
                )
            else:
                surplus = self.after_trick(
                    left ^ bit, on_table | bit, following, self.holders[now_best], aim, banked
                )
            if (surplus > found) is raises:
                found = surplus
            if (surplus >= 0) is raises:
                break
        if position:
            self._known[position] = (found - banked, most) if found >= 0 else (least, found - banked)
        return found


_UNKNOWN = (-_UNBOUNDED, _UNBOUNDED)


class _Lies(dict[CardSet, Lie]):
    """The lie of each set of cards of one suit, worked out when it is first met."""

    def __init__(self, search: "Search[A]") -> None:
        self._likeness = search.likeness
        self._shapes: dict[Hashable, int] = {}

    def __missing__(self, cards: CardSet) -> Lie:
        described = self._likeness(cards_in(cards))
        likenesses = tuple(likeness for likeness, _ in described)
        distinct, below = 0, None
        for likeness, card in described:
            if likeness != below:
                distinct |= card.bit
            below = likeness
        lie = self[cards] = Lie(self._shapes.setdefault(likenesses, len(self._shapes)), distinct)
        return lie
