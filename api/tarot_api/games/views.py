"""A hand in play as it is sent: the whole table, each seat's view, and the record."""

from typing import Any

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.questions.scores import Score, describe_score
from tarot_rules.core.cards import Card, as_points, cards_in
from tarot_rules.game import view as seeing
from tarot_rules.game.view import Scene
from tarot_rules.record.position import Position
from tarot_rules.record.record import Record


class Board(Scene, frozen=True):
    score: Score | None
    """The score, once the hand is finished."""


class AttackPile(Struct):
    """What the attack has won, with the Excuse settled, and with its discard or dog."""

    points: float
    """Its card points."""
    oudlers: int
    """How many oudlers it holds."""


class State(Board, frozen=True):
    """The whole table, secrets included. It is for the game's server, never for a player."""

    hands: list[tuple[Card, ...]]
    """What each seat holds now."""
    won_so_far: AttackPile | None
    """The attack's pile before the open trick; null until the play begins."""


class View(Board, frozen=True):
    """What one seat has seen: enough to redraw the table, and nothing more."""

    seat: int | None
    """Whose view this is; null for a spectator's."""
    hand: tuple[Card, ...]
    """What this seat holds now; empty for a spectator."""


class Views(Struct):
    """What may be sent to each player and to spectators."""

    seats: list[View]
    """The players' views, by seat."""
    public: View
    """A spectator's view."""


class Snapshot(Struct):
    state: State
    """The whole table."""
    views: Views | None
    """The views, if they were asked for."""
    record: Record
    """What to store, and to send with the next action."""


def _scene_of(view: seeing.View) -> dict[str, Any]:
    return {field: getattr(view, field) for field in Scene.__struct_fields__}


def snapshot(
    position: Position, with_views: bool | None, words: Translator
) -> tuple[State, Views | None, Record]:
    """The fields of a `Snapshot`."""
    score = describe_score(position.score, words) if position.score else None
    whole, won = seeing.whole_view(position), seeing.won_so_far(position)
    state = State(
        **_scene_of(whole),
        score=score,
        hands=[cards_in(hand) for hand in position.hands],
        won_so_far=AttackPile(as_points(won.half_points), won.oudlers) if won else None,
    )

    def seen_by(seat: int | None) -> View:
        seen = seeing.view(position, seat)
        return View(**_scene_of(seen), score=score, seat=seen.seat, hand=seen.hand)

    views = Views([seen_by(seat) for seat in range(whole.players)], seen_by(None)) if with_views else None
    return state, views, position.record
