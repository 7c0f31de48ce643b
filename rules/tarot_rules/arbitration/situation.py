"""All that a remedy turns on, apart from the result: who is on which side, and how far play has gone."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tarot_rules.book.declarations import HandfulSize
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import FieldPath
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import ATTACK, DEFENCE, Side, Table

# The fields of a request that a ruling may wait for.
DEALER, TAKER, PARTNER = ("record", "dealer"), ("record", "taker"), ("record", "partner")
CONTRACT, HANDFULS = ("record", "contract"), ("record", "handfuls")
COUNT, PLAY_WENT_ON, TAKER_ACCEPTS = ("count",), ("play_went_on",), ("taker_accepts",)


class Situation(Struct, frozen=True, kw_only=True):
    """None is unknown."""

    table: Table
    has_call: bool
    dealer: int | None
    dealer_sits_out: bool  # he then has no seat
    taker: int | None
    contract: Contract | None
    partner: int | None
    defenders: Sequence[int]  # those known to be
    somebody_bid: bool
    all_passed: bool
    handfuls: Mapping[int, HandfulSize]  # the tier that each seat showed, whether or not it counts
    short_handfuls: Mapping[int, bool]  # by seat, whether he has the trumps to complete it
    discard: Sequence[Card]  # as it is stated
    progress: Sequence[int]  # how many cards each seat has played
    reached: int  # the latest trick to which a card was played, or 0 before the play
    finished: bool
    was_stopped_then_finished: bool  # the faults that the record shows were dealt with before the count
    every_trick_is_listed: bool
    taker_was_asked_first: bool  # he has said whether he accepts, and no card is listed as played

    @property
    def dealer_is_known(self) -> bool:
        return self.dealer is not None or self.dealer_sits_out

    @property
    def unknown_sides(self) -> tuple[FieldPath, ...]:
        """What the record must give for every seat's side to be known."""
        taker = (TAKER,) if self.taker is None else ()
        return (*taker, PARTNER) if self.has_call and self.partner is None else taker

    def side_of(self, seat: int | None) -> Side | None:
        if seat is not None and seat in (self.taker, self.partner):
            return ATTACK
        return DEFENCE if seat in self.defenders else None
