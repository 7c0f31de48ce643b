"""The three table sizes, the seats and the sides (F2 5, 7, 11-13)."""

from collections.abc import Sized
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.faults import FieldPath, Impossible


class Side(StrEnum):
    """The attack is the taker, with his partner at five. The others are the defence."""

    ATTACK = "attack"
    DEFENCE = "defence"


ATTACK, DEFENCE = Side
OTHER_SIDE = {ATTACK: DEFENCE, DEFENCE: ATTACK}


def no_such_seat(seat: int, seats: int, path: FieldPath) -> Impossible:
    return Impossible("no_such_seat", path, number=seat, last=seats - 1)


class Table(Struct, frozen=True):
    players: int
    hand_size: int  # also the number of tricks
    dog_size: int
    packet_size: int
    handful_sizes: tuple[int, int, int]
    has_call: bool

    @property
    def everybody_plays(self) -> tuple[bool, ...]:
        """By seat, who is in the hand. Only on a score sheet does anybody sit out."""
        return (True,) * self.players

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat to the right, in playing order."""
        return (seat + steps) % self.players

    def check_seat(self, seat: int | None, path: FieldPath) -> None:
        if seat is not None and seat >= self.players:
            raise no_such_seat(seat, self.players, path)

    def check_by_seat(self, items: Sized | None, path: FieldPath) -> None:
        if items is not None and len(items) != self.players:
            raise Impossible("wrong_length.by_seat", path, count=len(items), expected=self.players)

    def check_full_hand(self, hand: Sized, path: FieldPath) -> None:
        if len(hand) != self.hand_size:
            raise Impossible(
                "wrong_length.hand", path, count=len(hand), expected=self.hand_size, players=self.players
            )


TABLES = {
    3: Table(players=3, hand_size=24, dog_size=6, packet_size=4, handful_sizes=(13, 15, 18), has_call=False),
    4: Table(players=4, hand_size=18, dog_size=6, packet_size=3, handful_sizes=(10, 13, 15), has_call=False),
    5: Table(players=5, hand_size=15, dog_size=3, packet_size=3, handful_sizes=(8, 10, 13), has_call=True),
}

# PLAYING_ORDER[players][leader]: the seats of a trick, from its leader.
PLAYING_ORDER = {
    players: [tuple(table.after(leader, step) for step in range(players)) for leader in range(players)]
    for players, table in TABLES.items()
}


def attack_of(taker: int, partner: int | None) -> tuple[int, ...]:
    return (taker,) if partner is None or partner == taker else (taker, partner)


def side_of(seat: int, attack: tuple[int, ...]) -> Side:
    return ATTACK if seat in attack else DEFENCE
