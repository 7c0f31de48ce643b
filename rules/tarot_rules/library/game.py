"""A hand in play, for Python programs."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack

import msgspec
from msgspec.structs import asdict

from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Names, Players, Seat, Seed
from tarot_rules.core.ruleset import Contract, HouseRules
from tarot_rules.game.action import Action, Options, act, options
from tarot_rules.game.dealing import new_game
from tarot_rules.game.history import ActionCount, HistoryStep, history, rewind
from tarot_rules.game.view import View, view, whole_view
from tarot_rules.library.checking import Data, checked
from tarot_rules.record.position import Position, position_of
from tarot_rules.record.record import Record
from tarot_rules.record.state import Phase
from tarot_rules.stand_in.maxims import Suggestion
from tarot_rules.stand_in.player import suggest


class ActionKeywords(TypedDict, total=False):
    """What `Game.act` takes: exactly one of these."""

    bid: str
    call: str
    discard: Sequence[str]
    slam: bool
    handful: Sequence[str]
    misere: str
    card: str


class Game:
    """A hand in play. It never changes: `act` returns the next one."""

    __slots__ = ("_position",)

    def __init__(self, record: Data) -> None:
        """Resume a stored record. Raises `Impossible` if it lacks a hand or holds a fault."""
        self._position = position_of(checked(record, Record, ("record",)))

    @classmethod
    def _of(cls, position: Position) -> "Game":
        game = cls.__new__(cls)
        game._position = position
        return game

    @classmethod
    def deal(
        cls,
        players: int,
        *,
        dealer: int = 0,
        seed: str | None = None,
        rules: Data | None = None,
        names: Sequence[str] | None = None,
        taker: int | None = None,
        contract: str | None = None,
    ) -> "Game":
        """A new deal: the same for the same `seed`, and from the system's random source without one.

        With a `taker` and a `contract`, it starts after the auction.
        """
        position = new_game(
            players=checked(players, Players, ("players",)),
            dealer=checked(dealer, Seat, ("dealer",)),
            seed=checked(seed, Seed | None, ("seed",)),
            rules=checked(rules, HouseRules | None, ("rules",)),
            names=checked(names, Names | None, ("names",)),
            taker=checked(taker, Seat | None, ("taker",)),
            contract=checked(contract, Contract | None, ("contract",)),
        )
        return cls._of(position)

    def act(self, seat: int | Action, **action: Unpack[ActionKeywords]) -> "Game":
        """The game after a seat's action, or after a whole `Action` from `suggest` or `history`.

        Raises `Refused`, with its faults, if that breaks a rule.
        """
        given = asdict(seat) if isinstance(seat, Action) else {"seat": seat}
        return self._of(act(self._position, checked({**given, **action}, Action, ("action",))))

    def history(self) -> list[HistoryStep]:
        """Each action so far, with its events. The actions show the discard: keep them from the players."""
        return list(history(self._position))

    def at(self, actions: int) -> "Game":
        """The game after its first `actions` actions. `at(0)` is the bare deal."""
        return self._of(rewind(self._position, checked(actions, ActionCount, ("at",))))

    def suggest(self) -> Suggestion:
        """What a stand-in would do for the seat to act, from that seat's view alone."""
        return suggest(self.view(self.to_act))

    def view(self, seat: int | None) -> View:
        """What one seat has seen; a spectator's view for None."""
        self._position.table.check_seat(checked(seat, Seat | None, ("seat",)), ("seat",))
        return view(self._position, seat)

    @property
    def record(self) -> dict[str, Any]:
        """The record to store, as JSON data. It holds every hand: keep it from the players."""
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._position.record))
        return data

    @property
    def phase(self) -> Phase:
        return self._position.phase

    @property
    def to_act(self) -> int | None:
        return self._position.to_act

    @property
    def options(self) -> Options:
        return options(self._position)

    @property
    def score(self) -> Score | None:
        return self._position.score

    def __eq__(self, other: object) -> bool:
        """The same table at the same point, however the two records were written."""
        if not isinstance(other, Game):
            return NotImplemented
        mine, theirs = self._position, other._position
        return mine.hands == theirs.hands and whole_view(mine) == whole_view(theirs)

    def __hash__(self) -> int:
        return hash(self._position.hands)

    def __repr__(self) -> str:
        """It shows no card, so it is safe in a log."""
        seen = self.view(None)
        parts = [f"{seen.players} players", seen.annulment or seen.phase]
        if seen.contract:
            parts.append(f"{seen.contract} by seat {seen.taker}")
        if seen.trick:
            parts.append(f"trick {seen.trick.trick_number}")
        if seen.to_act is not None:
            parts.append(f"seat {seen.to_act} to act")
        return f"<Game: {', '.join(parts)}>"
