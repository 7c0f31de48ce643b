"""`/v1/games/history`: a hand, action by action."""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.events import Event, describe_events
from tarot_api.games.requests import RecordRequest
from tarot_rules.game.action import Action
from tarot_rules.game.history import history
from tarot_rules.record.position import position_of


class HistoryStep(Struct):
    """An action, and what it caused."""

    action: Action
    """The action, as `games/act` takes it. A discard is secret, so it is for the server."""
    events: list[Event]
    """What it caused, in order."""


class History(Struct):
    """A hand, action by action."""

    steps: list[HistoryStep]
    """Every action since the deal."""


@operation("/v1/games/history", {"record": examples.AUCTION_RECORD}, names_at="record.names")
def get_history(request: RecordRequest, words: Translator) -> History:
    """List a hand's actions and events

    Posting the actions to the bare deal gives the same hand. The events may be sent to everybody, but the
    actions show the discard.
    """
    steps, words = history(position_of(request.record)), words.naming(request.record.names)
    return History([HistoryStep(step.action, describe_events(step.events, words)) for step in steps])
