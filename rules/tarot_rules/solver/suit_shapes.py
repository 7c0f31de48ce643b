"""How the cards left in a suit lie. Only their order counts, so that many positions are searched as one."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import Struct

from tarot_rules.core.cards import DECK, NO_CARDS, Card, CardSet, cards_in

# The cards of a suit from the lowest, each with all that a question can tell of it but its rank.
Traits = Sequence[tuple[Card, Hashable]]


class SuitShape(Struct, frozen=True, gc=False):
    shape: int  # the same for two suits that play alike
    distinct: CardSet  # one card of each run of neighbours with the same traits, which are equal


class SuitShapes(dict[CardSet, SuitShape]):
    """The shape of each set of cards of one suit, worked out when it is first met."""

    def __init__(self, traits_of: Callable[[tuple[Card, ...]], Traits]) -> None:
        self._traits_of = traits_of
        self._numbers: dict[Hashable, int] = {}

    def __missing__(self, cards: CardSet) -> SuitShape:
        distinct = NO_CARDS
        shape: list[Hashable] = []
        for card, traits in self._traits_of(cards_in(cards)):
            if not shape or traits != shape[-1]:
                distinct |= card.alone
            shape.append(traits)
        found = self[cards] = SuitShape(self._numbers.setdefault(tuple(shape), len(self._numbers)), distinct)
        return found


def lowest(cards: CardSet) -> Card:
    return DECK[(cards & -cards).bit_length() - 1]


def masters(cards: CardSet, rivals: CardSet) -> CardSet:
    """The cards of one suit that outrank all of `rivals` in it."""
    return cards >> rivals.bit_length() << rivals.bit_length()
