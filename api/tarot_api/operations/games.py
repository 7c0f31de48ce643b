"""A whole game, for a client with no rules of its own."""

from typing import ClassVar

from msgspec import Struct

from tarot_api.language.words import Translator
from tarot_api.operations import examples
from tarot_api.operations.operation import Topic
from tarot_api.wire.events import Event, describe_events
from tarot_api.wire.faults import Fault, describe_faults
from tarot_api.wire.snapshots import Snapshot, snapshot
from tarot_rules.core.bounds import Input, Names, Players, Seat, Seats, Seed
from tarot_rules.core.faults import Refused
from tarot_rules.core.ruleset import Contract, HouseRules
from tarot_rules.game import action as actions
from tarot_rules.game import dealing
from tarot_rules.game.action import Action
from tarot_rules.game.events import events_of, events_of_deal
from tarot_rules.game.history import ActionCount, count_actions, history, rewind
from tarot_rules.game.view import view
from tarot_rules.record.position import position_of
from tarot_rules.record.record import Record
from tarot_rules.stand_in.autoplay import play_for
from tarot_rules.stand_in.player import suggest

GROUP = Topic(
    "Games",
    "Run a table: keep the record, post each action, and send each player his view. "
    "The record, the state and the seed show every hand: never send them to a player.",
)


class GameState(Snapshot):
    """Where a hand stands."""

    actions: int
    """How many actions `record` holds. To undo the last one, ask again with one fewer as `at`."""


class Game(Snapshot):
    """A hand's record, and where it stands."""

    events: list[Event]
    """What the deal or the action caused, in order. A deal causes nothing, unless it has a petit sec or an
    imposed contract."""


class ActionResult(Game):
    """The game after an action. If it is refused, the record is unchanged and there is no event."""

    valid: bool
    """Whether the action was accepted."""
    faults: list[Fault]
    """Why it was not. They use only what the acting seat has seen."""


class AutoplayResult(GameState):
    """Where a hand stands once the stand-in has played."""

    events: list[Event]
    """What his actions caused, in order."""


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


class Suggestion(Struct):
    """What a stand-in would do."""

    action: Action
    """The action, as `games/act` takes it."""
    explanation: str
    """The rule of thumb that he follows. It may hint at his cards, so it is for that seat alone."""


class NewGameRequest(Input, frozen=True):
    """The table to deal to. Give `taker` and `contract` together, or neither."""

    one_of: ClassVar = ((), ("taker", "contract"))

    players: Players
    """3, 4 or 5."""
    dealer: Seat | None = None
    """The dealer's seat. Seat 0 by default."""
    seed: Seed | None = None
    """Gives the same deal in every release. Whoever can guess it knows every hand."""
    names: Names | None = None
    """The players' names by seat, used in messages."""
    rules: HouseRules | None = None
    """The preset and the house rules."""
    views: bool | None = None
    """Whether to return each seat's view."""
    taker: Seat | None = None
    """The taker's seat, for a deal with no auction, such as a duplicate board."""
    contract: Contract | None = None
    """The contract that is imposed on him."""


class RecordRequest(Input, frozen=True, kw_only=True):
    """A stored hand."""

    record: Record
    """The record, with the dealer, every hand and the dog."""


class ViewsRequest(RecordRequest, frozen=True, kw_only=True):
    views: bool | None = None
    """Whether to return each seat's view."""


class StateRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and how far into it to look."""

    at: ActionCount | None = None
    """How many of its actions to keep; 0 is the bare deal. All of them by default."""


class ActionRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and what a player does next."""

    action: Action
    """The action."""


class AutoplayRequest(ViewsRequest, frozen=True, kw_only=True):
    """A stored hand, and its empty seats."""

    seats: Seats
    """The seats that the stand-in plays."""


@GROUP.operation("/v1/games/new", {"players": 4, "dealer": 0, "seed": examples.SEED})
def new_game(request: NewGameRequest, words: Translator) -> Game:
    """Deal a hand

    Without a seed, the system's random source deals. With a taker and a contract, the hand starts after the
    auction. Either way, a deal with a petit sec comes back annulled.
    """
    position = dealing.new_game(
        request.players,
        dealer=request.dealer or 0,
        seed=request.seed,
        rules=request.rules,
        names=request.names,
        taker=request.taker,
        contract=request.contract,
    )
    events = describe_events(events_of_deal(position), words.naming(request.names))
    return Game(**snapshot(position, request.views, words), events=events)


@GROUP.operation("/v1/games/state", {"record": examples.AUCTION_RECORD})
def get_state(request: StateRequest, words: Translator) -> GameState:
    """See where a hand stands

    With `at`, it is the hand after that many actions, with its record cut there: an undo, or one frame of a
    replay. A record that lacks a hand or already holds a fault is a 422 that points at it.
    """
    position, words = position_of(request.record), words.naming(request.record.names)
    if request.at is not None:
        position = rewind(position, request.at)
    return GameState(**snapshot(position, request.views, words), actions=count_actions(position))


@GROUP.operation("/v1/games/act", {"record": examples.AUCTION_RECORD, "action": {"seat": 3, "bid": "garde"}})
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
        return ActionResult(**snapshot(position, request.views, words), events=[], valid=False, faults=faults)
    after = actions.advance(position, step)
    events = describe_events(events_of(step, position, after), words)
    return ActionResult(**snapshot(after, request.views, words), events=events, valid=True, faults=[])


@GROUP.operation("/v1/games/history", {"record": examples.AUCTION_RECORD})
def get_history(request: RecordRequest, words: Translator) -> History:
    """List a hand's actions and events

    Posting the actions to the bare deal gives the same hand. The events may be sent to everybody, but the
    actions show the discard.
    """
    steps, words = history(position_of(request.record)), words.naming(request.record.names)
    return History([HistoryStep(step.action, describe_events(step.events, words)) for step in steps])


@GROUP.operation("/v1/games/suggest", {"record": examples.AUCTION_RECORD})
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


@GROUP.operation("/v1/games/autoplay", {"record": examples.AUCTION_RECORD, "seats": [0, 3]}, slow=True)
def autoplay(request: AutoplayRequest, words: Translator) -> AutoplayResult:
    """Play the empty seats

    The stand-in acts for `seats`, each from its own view, until another seat is to act or the hand is over.
    If that is so already, the record comes back unchanged, with no event.
    """
    position, words = position_of(request.record), words.naming(request.record.names)
    after, events = play_for(position, request.seats)
    return AutoplayResult(
        **snapshot(after, request.views, words),
        actions=count_actions(after),
        events=describe_events(events, words),
    )
