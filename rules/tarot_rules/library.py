"""The checked surface for Python programs. Whatever comes in is validated as a request would be."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Input, Names, Players, Seat, Seed, SheetSeats
from tarot_rules.core.faults import Malformed
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.game.action import Action, Options, act, new_game, options
from tarot_rules.game.view import View, view
from tarot_rules.record.record import Record
from tarot_rules.record.replay import Position, replay
from tarot_rules.record.state import Phase
from tarot_rules.scoring.sheet import SheetRow, score_rows

Data = Mapping[str, Any]
T = TypeVar("T")


class _NewGame(Input, frozen=True):
    players: Players
    dealer: Seat
    seed: Seed | None
    rules: HouseRules | None
    names: Names | None


class _Sheet(Input, frozen=True):
    seats: SheetSeats
    rows: tuple[SheetRow, ...]
    rules: HouseRules | None


def _checked(value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Malformed("invalid_request", "", detail=str(error)) from None


class Game:
    """A hand in play. It never changes: `act` returns the next one."""

    __slots__ = ("_position",)

    def __init__(self, record: Data) -> None:
        """Resume a stored record. Raises `Impossible` if it lacks a hand or holds a fault."""
        self._position = replay(_checked(record, Record))

    @classmethod
    def _at(cls, position: Position) -> "Game":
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
    ) -> "Game":
        """A new deal: the same for the same `seed`, and from the system's random source without one."""
        given = {"players": players, "dealer": dealer, "seed": seed, "rules": rules, "names": names}
        new = _checked(given, _NewGame)
        return cls._at(new_game(new.players, new.dealer, new.seed, new.rules, new.names))

    def act(self, seat: int, **action: object) -> "Game":
        """The game after one `bid`, `call`, `discard`, `slam`, `handful`, `misere` or `card`.

        Raises `Refused`, with its faults, if that breaks a rule.
        """
        return self._at(act(self._position, _checked({"seat": seat, **action}, Action)))

    def view(self, seat: int | None) -> View:
        """What one seat has seen; a spectator's view for None."""
        if seat is not None:
            self._position.table.check_seat(_checked({"seat": seat}, Action).seat, "/seat")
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


def score_sheet(seats: int, rows: Iterable[Data], rules: Data | None = None) -> list[tuple[int, ...]]:
    """The running totals, by seat, after each row of a score sheet."""
    sheet = _checked({"seats": seats, "rows": tuple(rows), "rules": rules}, _Sheet)
    return [row.totals for row in score_rows(sheet.seats, sheet.rows, rule_set(sheet.rules))]
