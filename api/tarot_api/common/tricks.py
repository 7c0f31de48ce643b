"""A trick as it is sent."""

from collections.abc import Iterable

from msgspec import Struct

from tarot_rules.book import trick as rules
from tarot_rules.core.cards import TOTAL_HALF_POINTS, Card, as_points, face_value

_POINTS = [as_points(half_points) for half_points in range(TOTAL_HALF_POINTS + 1)]


class Trick(Struct, gc=False):
    """A trick, complete or open."""

    trick_number: int
    """Counted from 1."""
    leader: int
    """Who plays first."""
    cards: tuple[Card, ...]
    """The cards in the order played."""
    winner: int | None
    """The winning seat: so far, if the trick is open. Null while no card is winning."""
    points: float
    """The face value of the cards."""
    seats: tuple[int, ...]
    """Who played each card."""


def describe_trick(trick: rules.Trick) -> Trick:
    points = _POINTS[face_value(trick.cards)]
    return Trick(trick.trick_number, trick.leader, trick.cards, trick.winner, points, trick.seats)


def describe_tricks(tricks: Iterable[rules.Trick]) -> list[Trick]:
    return [describe_trick(trick) for trick in tricks]
