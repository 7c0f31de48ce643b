"""`/v1/games/new`: a deal."""

from typing import ClassVar

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.games.events import Event, describe_events
from tarot_api.games.views import Snapshot, snapshot
from tarot_rules.core.bounds import Input, Names, Players, Seat, Seed
from tarot_rules.core.ruleset import Contract, HouseRules
from tarot_rules.game import dealing
from tarot_rules.game.events import events_of_deal


class GameAndEvents(Snapshot):
    """A hand's record, and where it stands."""

    events: list[Event]
    """What the deal or the action caused, in order. A deal causes nothing, unless it has a petit sec or an
    imposed contract."""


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


@operation("/v1/games/new", {"players": 4, "dealer": 0, "seed": examples.SEED}, names_at="names")
def new_game(request: NewGameRequest, words: Translator) -> GameAndEvents:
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
    return GameAndEvents(*snapshot(position, request.views, words), events=events)
