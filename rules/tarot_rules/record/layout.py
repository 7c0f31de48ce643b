"""A record laid out on the table: who took, and who played which card to which trick."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tarot_rules.book.auction import Auction, run_auction
from tarot_rules.book.deal import Deal
from tarot_rules.book.discard import TAKES_THE_DOG
from tarot_rules.book.play import first_leader
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import EXCUSE, NO_CARDS, Card, CardSet, only, size
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table, no_such_seat
from tarot_rules.record.record import (
    Record,
    RecordedTrick,
    check_against_bids,
    check_bid_count,
    setting_of,
)


class OffSuit(Struct, frozen=True, gc=False):
    """A card that does not follow a plain suit led. No other card can be a revoke."""

    seat: int
    card: Card
    led: Card
    best: Card  # so far
    gone: CardSet  # what this seat had played before


class Layout(Struct, frozen=True):
    """What the record says. None is unknown."""

    record: Record
    table: Table
    rules: RuleSet
    deal: Deal
    dealer: int | None
    auction: Auction | None
    taker: int | None
    contract: Contract | None
    hand_sizes: Sequence[int]  # how many cards each seat had to play with
    tricks: tuple[Trick, ...]
    led_out_of_turn: Mapping[int, int]  # by the trick's number, who had the lead
    played: tuple[CardSet, ...]  # by seat
    off_suit: Sequence[OffSuit]
    card_count: int
    yet_to_play: tuple[int, ...]  # to the latest trick, in turn

    @property
    def open_trick(self) -> Trick | None:
        return self.tricks[-1] if self.yet_to_play else None

    @property
    def next_leader(self) -> int | None:
        """Who leads after the latest trick, or to the first."""
        if self.tricks:
            return self.tricks[-1].winner
        return first_leader(self.dealer, self.taker, self.record.slam_announced, self.table)

    @property
    def has_gap(self) -> bool:
        return bool(self.tricks) and self.tricks[-1].trick_number > len(self.tricks)

    @property
    def complete(self) -> bool:
        every_card = self.table.hand_size * self.table.players
        return self.card_count == every_card or (
            self.card_count == every_card - 1 and self.discarded_one_too_many
        )

    @property
    def discarded_one_too_many(self) -> bool:
        """The taker then has no card for the last trick."""
        taker, table = self.taker, self.table
        if taker is None or len(self.record.discard or ()) != table.dog_size + 1:
            return False
        return self.hand_sizes[taker] == size(self.played[taker]) == table.hand_size - 1

    @property
    def all_passed(self) -> bool:
        return self.auction is not None and self.auction.all_passed

    @property
    def missing_step(self) -> str | None:
        """The record's field for the first step before the play that it does not give."""
        if self.auction is None or self.auction.to_act is not None:
            return "bids"
        if self.taker is not None and self.rules.has_call(self.table) and self.record.called is None:
            return "called"
        if self.contract in TAKES_THE_DOG and not self.record.discard:
            return "discard"
        return None

    @property
    def slam_is_settled(self) -> bool:
        """Whether the taker has said if he announces a slam. A card or a declaration shows that he has."""
        record = self.record
        has_spoken = record.slam_announced is not None or self.card_count or record.handfuls or record.miseres
        return bool(has_spoken) and self.taker is not None and self.missing_step is None

    def may_take_dog(self, seat: int) -> bool:
        """A discard on a garde sans is a fault, but it shows that the taker did take the dog."""
        if self.taker not in (None, seat):
            return False
        return self.contract is None or self.contract in TAKES_THE_DOG or bool(self.record.discard)

    def takes_dog(self, seat: int) -> bool:
        return seat == self.taker and self.contract in TAKES_THE_DOG


def lay_out(record: Record) -> Layout:
    table, rules = setting_of(record)
    return lay_out_at(record, table, rules, deal_of(record, table))


def deal_of(record: Record, table: Table) -> Deal:
    return Deal.of(record.hands or (None,) * table.players, record.dog)


def lay_out_at(record: Record, table: Table, rules: RuleSet, deal: Deal) -> Layout:
    """For a caller that has already looked at the table and the deal."""
    dealer = _dealer(record, table, rules)
    auction = _auction(record, dealer, table, rules)
    if auction is not None and auction.to_act is None:
        taker, contract = auction.taker, auction.contract
    else:
        taker, contract = record.taker, record.contract
    hand_sizes = [table.hand_size if hand is None else len(hand) for hand in deal.listed_hands]
    if taker is not None and contract in TAKES_THE_DOG and record.discard:
        dog_size = table.dog_size if deal.listed_dog is None else len(deal.listed_dog)
        hand_sizes[taker] += dog_size - len(record.discard)
    play = _Play(table, hand_sizes)
    play.place(record.tricks or (), first_leader(dealer, taker, record.slam_announced, table))
    return Layout(
        record=record,
        table=table,
        rules=rules,
        deal=deal,
        dealer=dealer,
        auction=auction,
        taker=taker,
        contract=contract,
        hand_sizes=hand_sizes,
        tricks=tuple(play.tricks),
        led_out_of_turn=play.led_out_of_turn,
        played=tuple(play.played),
        off_suit=play.off_suit,
        card_count=play.card_count,
        yet_to_play=play.yet_to_play,
    )


def _dealer(record: Record, table: Table, rules: RuleSet) -> int | None:
    """As stated; or else the seat before the first leader; or else the one that gives the taker his bid."""
    if record.dealer is not None:
        return record.dealer
    first = record.tricks[0] if record.tricks else None
    if first and first.leader is not None and first.trick_number in (None, 1) and not record.slam_announced:
        return table.after(first.leader, -1)
    if record.taker is not None and record.bids:
        dealt_by_seat_0 = run_auction(record.bids, 0, table, rules)
        if dealt_by_seat_0.to_act is None:
            return 0 if dealt_by_seat_0.taker is None else table.after(record.taker, -dealt_by_seat_0.taker)
    return None


def _auction(record: Record, dealer: int | None, table: Table, rules: RuleSet) -> Auction | None:
    if not record.bids:
        return None
    if dealer is None:
        raise Impossible("missing_field.dealer_for_bids", "/record/dealer")
    auction = run_auction(record.bids, dealer, table, rules)
    check_bid_count(record.bids, auction, rules, "/record/bids")
    check_against_bids(record, auction, rules)
    return auction


class _Play:
    """Gives each listed trick its number and its seats. Each trick's winner leads to the next (RO 7)."""

    def __init__(self, table: Table, hand_sizes: Sequence[int]) -> None:
        self.table, self.hand_sizes = table, hand_sizes
        self.tricks: list[Trick] = []
        self.led_out_of_turn: dict[int, int] = {}
        self.played = [NO_CARDS] * table.players
        self.off_suit: list[OffSuit] = []
        self.card_count = 0
        self.yet_to_play: tuple[int, ...] = ()

    def place(self, listed: Sequence[RecordedTrick], on_lead: int | None) -> None:
        players, last_number = self.table.players, self.table.hand_size
        number = 0
        for index, trick in enumerate(listed):
            number += 1
            if trick.trick_number is not None and trick.trick_number != number:
                number, on_lead = _number_after_gap(trick.trick_number, number, index), None
            leader = on_lead if trick.leader is None else trick.leader
            if leader is None or leader >= players or number > last_number:
                raise _unplaceable(index, number, leader, self.table)
            cards, seats = trick.cards, PLAYING_ORDER[players][leader]
            if len(cards) != players:
                in_turn = self._with_cards_left(leader, number, len(cards))
                if len(cards) > len(in_turn) or (len(cards) < len(in_turn) and index < len(listed) - 1):
                    pointer = f"/record/tricks/{index}/cards"
                    raise Impossible("wrong_length.trick", pointer, count=len(cards), players=players)
                if on_lead is not None:
                    on_lead = self._with_cards_left(on_lead, number, len(cards))[0]
                leader, seats, self.yet_to_play = in_turn[0], in_turn[: len(cards)], in_turn[len(cards) :]
            if on_lead is not None and on_lead != leader:
                self.led_out_of_turn[number] = on_lead
            on_lead = winner = self._note_cards(cards, seats)
            self.tricks.append(Trick(number, leader, cards, winner, seats))
            self.card_count += len(cards)

    def _note_cards(self, cards: Sequence[Card], seats: Sequence[int]) -> int | None:
        """Note who played what to a trick, and return the seat that is winning it."""
        played, winner = self.played, None
        led = best = EXCUSE
        for turn, card in enumerate(cards):
            seat, this_card = seats[turn], only(card)
            if led is EXCUSE:
                led = card
            elif not this_card & led.plain_suit:
                self.off_suit.append(OffSuit(seat, card, led, best, played[seat]))
            played[seat] |= this_card
            if this_card & best.beaten_by:
                best, winner = card, seat
        return winner

    def _with_cards_left(self, leader: int, number: int, count: int) -> tuple[int, ...]:
        """The seats of a trick, in turn. A player who was short of cards and has run out is passed over."""
        seats = PLAYING_ORDER[self.table.players][leader]
        left = tuple(seat for seat in seats if self.hand_sizes[seat] >= number)
        return left if left and count <= len(left) else seats


def _number_after_gap(stated: int, next_number: int, index: int) -> int:
    if stated < next_number:
        pointer = f"/record/tricks/{index}/trick_number"
        raise Impossible("contradiction.trick_order", pointer, number=next_number)
    return stated


def _unplaceable(index: int, number: int, leader: int | None, table: Table) -> Impossible:
    pointer = f"/record/tricks/{index}"
    if number > table.hand_size:
        return Impossible("wrong_length.tricks", pointer, expected=table.hand_size, players=table.players)
    if leader is None:
        return Impossible("missing_field.leader", f"{pointer}/leader", number=number)
    return no_such_seat(leader, table.players, f"{pointer}/leader")
