"""`/v1/games/act`: a player's action."""

from tarot_api.common import examples
from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.events import describe_events
from tarot_api.games.new import GameAndEvents
from tarot_api.games.requests import ViewsRequest
from tarot_api.games.views import snapshot
from tarot_rules.core.faults import Refused
from tarot_rules.game import action as actions
from tarot_rules.game.action import Action
from tarot_rules.game.events import events_of
from tarot_rules.record.position import position_of


class ActionResult(GameAndEvents):
    """The game after an action. If it is refused, the record is unchanged and there is no event."""

    valid: bool
    """Whether the action was accepted."""
    faults: list[Fault]
    """Why it was not. They use only what the acting seat has seen."""


class ActionRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and what a player does next."""

    action: Action
    """The action."""


@operation(
    "/v1/games/act",
    {"record": examples.AUCTION_RECORD, "action": {"seat": 3, "bid": "garde"}},
    names_at="record.names",
)
def act(request: ActionRequest, words: Translator) -> ActionResult:
    """Take a player's action

    Anything in `state.options` is accepted, and so is any other valid way to show a handful. An action that
    breaks a rule is refused with its reason, with the status 200 and the record unchanged.
    """
    actions.kind_of(request.action)  # a malformed action is a 400, whatever the record
    position, words = position_of(request.record), words.naming(request.record.names)
    try:
        step = actions.legal_step(position, request.action)
    except Refused as refusal:
        faults = describe_faults(refusal.faults, position.rules, words)
        return ActionResult(*snapshot(position, request.views, words), events=[], valid=False, faults=faults)
    after = actions.advance(position, step)
    events = describe_events(events_of(step, position, after), words)
    return ActionResult(*snapshot(after, request.views, words), events=events, valid=True, faults=[])
