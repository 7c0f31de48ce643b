"""A whole game, for a client with no rules of its own."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from tarot_api.language.words import Translator
from tarot_api.operations import examples
from tarot_api.operations.operation import Topic
from tarot_api.wire.events import Event, describe_events
from tarot_api.wire.faults import Fault, describe_faults
from tarot_api.wire.scores import Score, describe_score
from tarot_api.wire.tricks import Trick, describe_trick, describe_tricks
from tarot_rules.core.bounds import Input, Names, Players, Seat, Seed
from tarot_rules.core.cards import Card, as_points, cards_in
from tarot_rules.core.faults import Refused
from tarot_rules.core.ruleset import HouseRules
from tarot_rules.game import action as actions
from tarot_rules.game import view as seeing
from tarot_rules.game.action import Action
from tarot_rules.game.events import events_of, events_of_deal
from tarot_rules.game.history import ActionCount, count_actions, history, rewind
from tarot_rules.game.view import Scene
from tarot_rules.record.position import Position, position_of
from tarot_rules.record.record import Record
from tarot_rules.stand_in.player import suggest

GROUP = Topic(
    "Games",
    "Run a table: keep the record, post each action, and send each player his view. "
    "The record, the state and the seed show every hand: never send them to a player.",
)


class Board(Scene, frozen=True):
    trick: Trick | None
    """The open trick; null outside the play."""
    tricks: list[Trick]
    """The complete tricks."""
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


class GameState(Snapshot):
    """Where a hand stands."""

    actions: int
    """How many actions `record` holds. To undo the last one, ask again with one fewer as `at`."""


class Game(Snapshot):
    """A hand's record, and where it stands."""

    events: list[Event]
    """What the deal or the action caused, in order. A deal causes nothing, unless it has a petit sec."""


class ActionResult(Game):
    """The game after an action. If it is refused, the record is unchanged and there is no event."""

    valid: bool
    """Whether the action was accepted."""
    faults: list[Fault]
    """Why it was not. They use only what the acting seat has seen."""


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
    """The table to deal to."""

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


def _snapshot(position: Position, with_views: bool | None, words: Translator) -> dict[str, Any]:
    """The fields of a `Snapshot`."""
    whole = seeing.whole_view(position)
    # Everybody sees the same complete tricks and the same score.
    tricks, score = describe_tricks(whole.tricks), whole.score and describe_score(whole.score, words)

    def fields_of(view: seeing.View) -> dict[str, Any]:
        return asdict(view) | {
            "trick": view.trick and describe_trick(view.trick),
            "tricks": tricks,
            "score": score,
        }

    def seen_by(seat: int | None) -> View:
        return View(**fields_of(seeing.view(position, seat)))

    board = fields_of(whole)
    del board["seat"], board["hand"]
    won = seeing.won_so_far(position)
    state = State(
        **board,
        hands=[cards_in(hand) for hand in position.hands],
        won_so_far=AttackPile(as_points(won.half_points), won.oudlers) if won else None,
    )
    views = Views([seen_by(seat) for seat in range(whole.players)], seen_by(None)) if with_views else None
    return {"state": state, "views": views, "record": position.record}


@GROUP.operation("/v1/games/new", {"players": 4, "dealer": 0, "seed": examples.SEED})
def new_game(request: NewGameRequest, words: Translator) -> Game:
    """Deal a hand

    Without a seed, the system's random source deals. A deal with a petit sec comes back annulled.
    """
    position = actions.new_game(
        request.players,
        dealer=request.dealer or 0,
        seed=request.seed,
        rules=request.rules,
        names=request.names,
    )
    events = describe_events(events_of_deal(position), words.naming(request.names))
    return Game(**_snapshot(position, request.views, words), events=events)


@GROUP.operation("/v1/games/state", {"record": examples.AUCTION_RECORD})
def get_state(request: StateRequest, words: Translator) -> GameState:
    """See where a hand stands

    With `at`, it is the hand after that many actions, with its record cut there: an undo, or one frame of a
    replay. A record that lacks a hand or already holds a fault is a 422 that points at it.
    """
    position, words = position_of(request.record), words.naming(request.record.names)
    if request.at is not None:
        position = rewind(position, request.at)
    return GameState(**_snapshot(position, request.views, words), actions=count_actions(position))


@GROUP.operation("/v1/games/act", {"record": examples.AUCTION_RECORD, "action": {"seat": 3, "bid": "garde"}})
def act(request: ActionRequest, words: Translator) -> ActionResult:
    """Take a player's action

    Anything in `state.options` is accepted. Anything else is refused with its reason, with the status 200
    and the record unchanged.
    """
    actions.kind_of(request.action)  # a malformed action is a 400, whatever the record
    position, words = position_of(request.record), words.naming(request.record.names)
    try:
        step = actions.legal_step(position, request.action)
    except Refused as refusal:
        faults = describe_faults(refusal.faults, position.rules, words)
        return ActionResult(
            **_snapshot(position, request.views, words), events=[], valid=False, faults=faults
        )
    after = actions.advance(position, step)
    events = describe_events(events_of(step, position, after), words)
    return ActionResult(**_snapshot(after, request.views, words), events=events, valid=True, faults=[])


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
    seat's view alone, and is the same each time. A hand that is over is a 422.
    """
    position = position_of(request.record)
    suggestion = suggest(seeing.view(position, position.to_act))
    action = suggestion.action
    explanation = words.naming(request.record.names).say(
        f"maxim.{suggestion.maxim}", seat=action.seat, contract=action.bid, card=action.card or action.call
    )
    return Suggestion(action, explanation)
