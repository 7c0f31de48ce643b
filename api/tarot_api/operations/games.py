"""A whole game, for a client with no rules of its own."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from tarot_api.language.words import Words
from tarot_api.operations import examples
from tarot_api.operations.operation import Group
from tarot_api.wire.faults import Fault, describe_faults
from tarot_api.wire.scores import Score, describe_score
from tarot_api.wire.tricks import Trick, describe_trick, describe_tricks
from tarot_rules.core.bounds import Input, Names, Players, Seat, Seed
from tarot_rules.core.cards import Card, cards_in
from tarot_rules.core.faults import Refused
from tarot_rules.core.ruleset import HouseRules
from tarot_rules.game import action as actions
from tarot_rules.game import view as seeing
from tarot_rules.game.action import Action
from tarot_rules.game.view import Scene
from tarot_rules.record.record import Record
from tarot_rules.record.replay import Position, replay

GROUP = Group(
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


class State(Board, frozen=True):
    """The whole table, secrets included. It is for the game's server, never for a player."""

    hands: list[tuple[Card, ...]]
    """What each seat holds now."""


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


class GameState(Struct):
    """Where a hand stands."""

    state: State
    """The whole table."""
    views: Views | None
    """The views, if they were asked for."""


class Game(GameState):
    """A hand's record, and where it stands."""

    record: Record
    """What to store, and to send with the next action."""


class ActionResult(Game):
    """The game after an action. If it is refused, the record is unchanged."""

    valid: bool
    """Whether the action was accepted."""
    faults: list[Fault]
    """Why it was not. They use only what the acting seat has seen."""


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


class StateRequest(Input, frozen=True, kw_only=True):
    """A stored hand."""

    record: Record
    """The record, with the dealer, every hand and the dog."""
    views: bool | None = None
    """Whether to return each seat's view."""


class ActionRequest(StateRequest, frozen=True, kw_only=True):
    """A stored hand, and what a player does next."""

    action: Action
    """The action."""


def _table(position: Position, with_views: bool | None, words: Words) -> GameState:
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
    state = State(**board, hands=[cards_in(hand) for hand in position.hands])
    if not with_views:
        return GameState(state, None)
    return GameState(state, Views([seen_by(seat) for seat in range(whole.players)], public=seen_by(None)))


@GROUP.operation("/v1/games/new", {"players": 4, "dealer": 0, "seed": examples.SEED})
def new_game(request: NewGameRequest, words: Words) -> Game:
    """Deal a hand

    Without a seed, the system's random source deals. A deal with a petit sec comes back annulled.
    """
    position = actions.new_game(
        request.players, request.dealer or 0, request.seed, request.rules, request.names
    )
    table = _table(position, request.views, words)
    return Game(table.state, table.views, position.record)


@GROUP.operation("/v1/games/state", {"record": examples.AUCTION_RECORD})
def get_state(request: StateRequest, words: Words) -> GameState:
    """See where a hand stands

    A record that lacks a hand or already holds a fault is a 422 that points at it.
    """
    return _table(replay(request.record), request.views, words.naming(request.record.names))


@GROUP.operation("/v1/games/act", {"record": examples.AUCTION_RECORD, "action": {"seat": 3, "bid": "garde"}})
def act(request: ActionRequest, words: Words) -> ActionResult:
    """Take a player's action

    Anything in `state.options` is accepted. Anything else is refused with its reason, with the status 200
    and the record unchanged.
    """
    actions.kind_of(request.action)  # a malformed action is a 400, whatever the record
    position, words = replay(request.record), words.naming(request.record.names)
    faults = []
    try:
        position = actions.act(position, request.action)
    except Refused as refusal:
        faults = describe_faults(refusal.faults, words)
    table = _table(position, request.views, words)
    return ActionResult(table.state, table.views, position.record, valid=not faults, faults=faults)
