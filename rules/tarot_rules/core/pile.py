"""What a side's cards count for."""

from msgspec import Struct

from tarot_rules.core.cards import ALL_CARDS, CardSet, count_oudlers, half_points

OUDLER_BONUS = 8  # the half points that an oudler counts above a low card


class Pile(Struct, frozen=True, gc=False):
    """The card points and the oudlers of some cards."""

    half_points: int = 0
    oudlers: int = 0

    @staticmethod
    def of(cards: CardSet) -> "Pile":
        return Pile(half_points(cards), count_oudlers(cards))

    @staticmethod
    def counted(points: float, oudlers: int) -> "Pile":
        return Pile(int(2 * points), oudlers)

    @property
    def plain_points(self) -> int:
        """The half points, if each oudler counted as a low card."""
        return self.half_points - OUDLER_BONUS * self.oudlers

    def __add__(self, other: "Pile") -> "Pile":
        return Pile(self.half_points + other.half_points, self.oudlers + other.oudlers)

    def __sub__(self, other: "Pile") -> "Pile":
        return Pile(self.half_points - other.half_points, self.oudlers - other.oudlers)


WHOLE_DECK = Pile.of(ALL_CARDS)
