"""The stand-in in several seats, for as long as it is their turn. Each seat is given only its view."""

from collections.abc import Sequence

from tarot_rules.game.action import advance, legal_step
from tarot_rules.game.events import Event, events_of
from tarot_rules.game.view import view
from tarot_rules.record.position import Position
from tarot_rules.stand_in.player import suggest


def play_for(position: Position, seats: Sequence[int]) -> tuple[Position, list[Event]]:
    """The position in which another seat is to act or the hand is over, and the events that lead to it."""
    for index, seat in enumerate(seats):
        position.table.check_seat(seat, ("seats", index))
    events: list[Event] = []
    while position.to_act in seats:
        step = legal_step(position, suggest(view(position, position.to_act)).action)
        before, position = position, advance(position, step)
        events += events_of(step, before, position)
    return position, events
