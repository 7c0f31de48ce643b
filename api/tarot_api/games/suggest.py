"""`/v1/games/suggest`: what the stand-in would do."""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.requests import RecordRequest
from tarot_rules.game.action import Action
from tarot_rules.game.view import view
from tarot_rules.record.position import position_of
from tarot_rules.stand_in.player import suggest


class Suggestion(Struct):
    """What a stand-in would do."""

    action: Action
    """The action, as `games/act` takes it."""
    explanation: str
    """The rule of thumb that he follows. It may hint at his cards, so it is for that seat alone."""


@operation("/v1/games/suggest", {"record": examples.AUCTION_RECORD}, names_at="record.names")
def suggest_action(request: RecordRequest, words: Translator) -> Suggestion:
    """Play for an empty seat

    What a sensible club player would do in the place of the seat to act, in any phase. It depends on that
    seat's view alone, and is the same each time, but may change between releases. A hand that is over is
    a 422.
    """
    position = position_of(request.record)
    suggestion = suggest(view(position, position.to_act))
    action = suggestion.action
    explanation = words.naming(request.record.names).say(
        f"maxim.{suggestion.maxim}", seat=action.seat, contract=action.bid, card=action.card or action.call
    )
    return Suggestion(action, explanation)
