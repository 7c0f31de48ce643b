"""An audited record laid out on the table: who took, and who played which card to which trick."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.book.auction import Auction, Bid, run_auction
from tarot_rules.book.discard import TAKES_THE_DOG
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import EXCUSE, Card, CardSet
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table, no_such_seat
from tarot_rules.record.record import Record, check_against_bids, setting_of

# A card that does not follow a plain suit, the only kind that can be a revoke: its seat, the card, the
# cards led and winning before it, and what that seat had already played.
Departure = tuple[int, Card, Card, Card, CardSet]


class Layout(Struct, frozen=True):
    """What the record says, before anything in it is judged. None is unknown."""

    record: Record
    table: Table
    rules: RuleSet
    dealer: int | None
    auction: Auction | None
    taker: int | None
    contract: Contract | None
    hand_sizes: Sequence[int]  # how many cards each seat had to play with
    tricks: Sequence[Trick]
    seats: Sequence[tuple[int, ...]]  # for each trick, who plays in turn
    usurped: dict[int, int]  # for a trick led out of turn, by its index: who had the lead
    unbroken: int  # how many tricks are listed before the first gap
    played: Sequence[CardSet]  # by seat
    departures: Sequence[Departure]
    card_count: int
    next_leader: int | None  # of the trick after the latest complete one

    @property
    def open_trick(self) -> Trick | None:
        unfinished = self.tricks and len(self.tricks[-1].cards) < len(self.seats[-1])
        return self.tricks[-1] if unfinished else None

    @property
    def has_gap(self) -> bool:
        return self.unbroken < len(self.tricks)

    @property
    def complete(self) -> bool:
        return self.card_count == self.table.hand_size * self.table.players

    @property
    def all_passed(self) -> bool:
        return self.record.bids == (Bid.PASS,) * self.table.players

    def may_take_dog(self, seat: int) -> bool:
        """A discard on a garde sans is a fault, but it shows that the taker did take the dog."""
        takes = self.contract is None or self.contract in TAKES_THE_DOG or bool(self.record.discard)
        return takes and self.taker in (None, seat)

    def takes_dog(self, seat: int) -> bool:
        return seat == self.taker and self.contract in TAKES_THE_DOG


def lay_out(record: Record) -> Layout:
    table, rules = setting_of(record)
    dealer, auction, taker, contract = _auction(record, table, rules)
    sizes = _hand_sizes(record, table, taker, contract)
    players, last = table.players, table.hand_size
    order, shortest = PLAYING_ORDER[players], min(sizes)
    listed = record.tricks or ()

    due = taker if record.slam_announced else None if dealer is None else table.after(dealer)
    tricks, turns, usurped = [], [], {}
    played = [0] * table.players
    departures: list[Departure] = []
    number = unbroken = card_count = 0
    for index, trick in enumerate(listed):
        number += 1
        cards, leader, count = trick.cards, trick.leader, len(trick.cards)
        if trick.trick_number is not None and trick.trick_number != number:
            if trick.trick_number < number:
                raise Impossible(
                    "contradiction.trick_order", f"/record/tricks/{index}/trick_number", number=number
                )
            number, due = trick.trick_number, None
        if leader is None:
            leader = due
        if leader is None or leader >= players or number > last:
            raise _unplaceable(index, number, leader, table)
        seats = order[leader]
        if number > shortest and count < players:
            # A player who was short of cards has run out, and is passed over.
            seats = _with_cards_left(seats, sizes, number, count)
            due = due if due is None else _with_cards_left(order[due], sizes, number, count)[0]
        if count != len(seats) and (count > len(seats) or index < len(listed) - 1):
            pointer = f"/record/tricks/{index}/cards"
            raise Impossible("wrong_length.trick", pointer, count=count, players=players)
        if due is not None and seats[0] != due:
            usurped[index] = due
        due = _note_cards(cards, seats, played, departures)
        tricks.append(Trick(number, seats[0], cards, due, seats[:count]))
        turns.append(seats)
        card_count += count
        unbroken += number == index + 1
    return Layout(
        record,
        table,
        rules,
        dealer,
        auction,
        taker,
        contract,
        sizes,
        tricks,
        turns,
        usurped,
        unbroken,
        played,
        departures,
        card_count,
        due,
    )


def _note_cards(
    cards: Sequence[Card], seats: Sequence[int], played: list[CardSet], departures: list[Departure]
) -> int | None:
    """Note who played what to a trick, and return the seat that is winning it."""
    led = best = EXCUSE
    winner = None
    for turn, card in enumerate(cards):
        seat, bit = seats[turn], card.bit
        if led is EXCUSE:
            led = card
        elif not bit & led.plain_suit:
            departures.append((seat, card, led, best, played[seat]))
        played[seat] |= bit
        if bit & best.beaten_by:
            best, winner = card, seat
    return winner


def _unplaceable(index: int, number: int, leader: int | None, table: Table) -> Impossible:
    pointer = f"/record/tricks/{index}"
    if number > table.hand_size:
        return Impossible("wrong_length.tricks", pointer, expected=table.hand_size, players=table.players)
    if leader is None:
        return Impossible("missing_field.leader", f"{pointer}/leader", number=number)
    return no_such_seat(leader, table.players, f"{pointer}/leader")


def _with_cards_left(
    seats: tuple[int, ...], sizes: Sequence[int], number: int, count: int
) -> tuple[int, ...]:
    left = tuple(seat for seat in seats if sizes[seat] >= number)
    return left if left and count <= len(left) else seats


def _auction(
    record: Record, table: Table, rules: RuleSet
) -> tuple[int | None, Auction | None, int | None, Contract | None]:
    """The dealer, the auction, the taker and the contract, as far as the record gives them."""
    dealer = _dealer_from_lead(record, table) if record.dealer is None else record.dealer
    if dealer is None and record.taker is not None and len(record.bids or ()) == table.players:
        best = run_auction(record.bids or (), 0, table, rules, "/record/bids").taker
        dealer = 0 if best is None else table.after(record.taker, -best)
    if not record.bids:
        return dealer, None, record.taker, record.contract
    if dealer is None:
        raise Impossible("missing_field.dealer_for_bids", "/record/dealer")
    auction = run_auction(record.bids, dealer, table, rules, "/record/bids")
    check_against_bids(record, auction)
    if auction.to_act is None:
        return dealer, auction, auction.taker, auction.contract
    return dealer, auction, record.taker, record.contract


def _dealer_from_lead(record: Record, table: Table) -> int | None:
    first = record.tricks[0] if record.tricks else None
    if first is None or first.leader is None or first.trick_number not in (None, 1) or record.slam_announced:
        return None
    return table.after(first.leader, -1)


def _hand_sizes(record: Record, table: Table, taker: int | None, contract: Contract | None) -> list[int]:
    hands = record.hands or (None,) * table.players
    sizes = [table.hand_size if hand is None else len(hand) for hand in hands]
    if taker is not None and contract in TAKES_THE_DOG and record.discard:
        sizes[taker] += (table.dog_size if record.dog is None else len(record.dog)) - len(record.discard)
    return sizes
