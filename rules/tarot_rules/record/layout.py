"""A record laid out on the table: who played which card to which trick."""

from collections.abc import Sequence

from msgspec.structs import asdict

from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import CardSet, size
from tarot_rules.record.record import Record, setting_of
from tarot_rules.record.replay import replay
from tarot_rules.record.setup import Setup, deal_of, set_up


class Layout(Setup, frozen=True, kw_only=True):
    """A setup, with the seats that a replay gives to its cards. Nothing in it has been judged."""

    tricks: tuple[Trick, ...]  # those listed, of which the latest may be open
    played: Sequence[CardSet]  # by seat
    yet_to_play: tuple[int, ...]  # to the latest trick, in turn
    on_lead: int | None  # to the open trick, or else to the next

    @property
    def open_trick(self) -> Trick | None:
        return self.tricks[-1] if self.yet_to_play else None

    @property
    def has_gap(self) -> bool:
        return bool(self.tricks) and self.tricks[-1].trick_number > len(self.tricks)

    @property
    def complete(self) -> bool:
        every_card = self.table.hand_size * self.table.players
        one_is_discarded = self.card_count == every_card - 1 and self.discarded_one_too_many
        return self.card_count == every_card or one_is_discarded

    @property
    def discarded_one_too_many(self) -> bool:
        """Whether the taker did, and so had no card for the last trick."""
        taker, table = self.taker, self.table
        if taker is None or len(self.record.discard or ()) != table.dog_size + 1:
            return False
        return self.hand_sizes[taker] == size(self.played[taker]) == table.hand_size - 1


def lay_out(record: Record) -> Layout:
    table, rules = setting_of(record)
    return seat_cards(set_up(record, table, rules, deal_of(record, table)))


def seat_cards(setup: Setup) -> Layout:
    state = replay(setup)
    tricks, on_lead = state.tricks, state.on_lead
    yet_to_play: tuple[int, ...] = ()
    if state.trick and len(tricks) < len(setup.record.tricks or ()):
        tricks, on_lead = (*tricks, state.trick.frozen()), state.trick.in_turn[0]
        yet_to_play = state.trick.in_turn[len(state.trick.cards) :]
    return Layout(
        **asdict(setup), tricks=tricks, played=state.played, yet_to_play=yet_to_play, on_lead=on_lead
    )
