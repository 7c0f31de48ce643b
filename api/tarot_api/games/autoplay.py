"""`/v1/games/autoplay`: the stand-in plays the empty seats."""

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.events import Event, describe_events
from tarot_api.games.requests import ViewsRequest
from tarot_api.games.state import GameState
from tarot_api.games.views import snapshot
from tarot_rules.core.bounds import Seats
from tarot_rules.game.history import count_actions
from tarot_rules.record.position import position_of
from tarot_rules.stand_in.autoplay import play_for


class AutoplayResult(GameState):
    """Where a hand stands once the stand-in has played."""

    events: list[Event]
    """What his actions caused, in order."""


class AutoplayRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and its empty seats."""

    seats: Seats
    """The seats that the stand-in plays."""


@operation(
    "/v1/games/autoplay",
    {"record": examples.AUCTION_RECORD, "seats": [0, 3]},
    slow=True,
    names_at="record.names",
)
def autoplay(request: AutoplayRequest, words: Translator) -> AutoplayResult:
    """Play the empty seats

    The stand-in acts for `seats`, each from its own view, until another seat is to act or the hand is over.
    If that is so already, the record comes back unchanged, with no event.
    """
    position, words = position_of(request.record), words.naming(request.record.names)
    after, events = play_for(position, request.seats)
    return AutoplayResult(
        *snapshot(after, request.views, words),
        actions=count_actions(after),
        events=describe_events(events, words),
    )
