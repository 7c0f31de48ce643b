"""`/v1/games/state`: where a hand stands, or stood."""

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.requests import ViewsRequest
from tarot_api.games.views import Snapshot, snapshot
from tarot_rules.game.history import ActionCount, count_actions, rewind
from tarot_rules.record.position import position_of


class GameState(Snapshot):
    """Where a hand stands."""

    actions: int
    """How many actions `record` holds. To undo the last one, ask again with one fewer as `at`."""


class StateRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and how far into it to look."""

    at: ActionCount | None = None
    """How many of its actions to keep; 0 is the bare deal. All of them by default."""


@operation("/v1/games/state", {"record": examples.AUCTION_RECORD}, names_at="record.names")
def get_state(request: StateRequest, words: Translator) -> GameState:
    """See where a hand stands

    With `at`, it is the hand after that many actions, with its record cut there: an undo, or one frame of a
    replay. A record that lacks a hand or already holds a fault is a 422 that points at it.
    """
    position, words = position_of(request.record), words.naming(request.record.names)
    if request.at is not None:
        position = rewind(position, request.at)
    return GameState(*snapshot(position, request.views, words), actions=count_actions(position))
