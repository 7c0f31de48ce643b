"""The end of a hand with every card face up, and what the two searches of a claim share."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from tarot_rules.book.score import Stakes
from tarot_rules.book.trick import Tally, Trick
from tarot_rules.core.cards import DECK, EXCUSE, SUITS, Card, CardSet, cards_in
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import Table, attack_of


class Ending(Struct, frozen=True):
    table: Table
    rules: RuleSet
    stakes: Stakes
    seat: int  # who claims
    hands: tuple[CardSet, ...]
    trick: Trick  # the open one, perhaps without a card
    barred: CardSet  # what may not be led to it
    tally: Tally  # of the tricks before it
    aside: CardSet | None  # the discard or the hidden dog; None when earlier tricks are missing

    @property
    def attack(self) -> tuple[int, ...]:
        return attack_of(self.stakes.taker, self.stakes.partner)

    @property
    def allies(self) -> list[bool]:
        """By seat, whether it is on the claimant's side."""
        return [(seat in self.attack) == (self.seat in self.attack) for seat in range(self.table.players)]

    def cards_of(self, allied: bool) -> CardSet:
        return sum(hand for hand, ally in zip(self.hands, self.allies, strict=True) if ally == allied)

    def holder(self, card: Card) -> int:
        return next(seat for seat, hand in enumerate(self.hands) if hand & card.bit)


class BudgetSpent(Exception):
    pass


class Budget:
    """Counts positions, not seconds, so that a claim gets the same answer on every machine."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise BudgetSpent


_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _TRUMPS = SUITS.values()


class Shapes(dict[CardSet, int]):
    """Numbers the cards left in a suit by their shape, so that positions which play alike share a key."""

    def __init__(self, shape: Callable[[tuple[Card, ...]], Hashable]) -> None:
        self._shape = shape
        self._numbers: dict[Hashable, int] = {}

    def __missing__(self, cards: CardSet) -> int:
        number = self[cards] = self._numbers.setdefault(self._shape(cards_in(cards)), len(self._numbers))
        return number

    def of(self, left: CardSet, best: Card) -> tuple[int, ...]:
        """The shape of every suit, and of the cards that outrank the best on the table in its own."""
        return (
            self[left & _SPADES],
            self[left & _HEARTS],
            self[left & _DIAMONDS],
            self[left & _CLUBS],
            self[left & _TRUMPS],
            left >= EXCUSE.bit,
            self[left & best.beaten_by & (best.plain_suit or _TRUMPS)],
            not best.plain_suit,
        )


def lowest(cards: CardSet) -> Card:
    return DECK[(cards & -cards).bit_length() - 1]


def masters(cards: CardSet, rivals: CardSet) -> CardSet:
    """The cards of one suit that outrank all of `rivals` in it."""
    return cards >> rivals.bit_length() << rivals.bit_length()


def distinct_choices(legal: CardSet, obstacles: CardSet, unique: CardSet = 0) -> list[Card]:
    """One card, the lowest, of each run that no obstacle divides. A `unique` card is a run of its own."""
    choices: list[Card] = []
    below = None
    for card in cards_in(legal):
        if (
            below is None
            or below.suit is not card.suit
            or obstacles & (card.bit - 2 * below.bit)
            or unique & (card.bit | below.bit)
        ):
            choices.append(card)
        below = card
    return choices
