"""What a record says before any card is seated: the table, the deal, the dealer and the taker."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.book.auction import Auction, run_auction
from tarot_rules.book.deal import Deal
from tarot_rules.book.discard import TAKES_THE_DOG
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import Side, Table
from tarot_rules.record.record import Record, check_against_bids, check_bid_count


class Setup(Struct, frozen=True):
    """What the replay starts from. None is unknown."""

    record: Record
    table: Table
    rules: RuleSet
    deal: Deal
    dealer: int | None
    auction: Auction | None
    taker: int | None
    contract: Contract | None
    hand_sizes: Sequence[int]  # how many cards each seat had to play with
    card_count: int  # how many are listed as played
    slam_by: Side | None = None  # as the table counted it, for the tricks that are missing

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


def deal_of(record: Record, table: Table) -> Deal:
    return Deal.of(record.hands or (None,) * table.players, record.dog)


def set_up(record: Record, table: Table, rules: RuleSet, deal: Deal, slam_by: Side | None = None) -> Setup:
    dealer = dealer_of(record, table, rules)
    auction = _auction(record, dealer, table, rules)
    if auction is not None and auction.to_act is None:
        taker, contract = auction.taker, auction.contract
    else:
        taker, contract = record.taker, record.contract
    if not rules.has_call(table) and record.partner not in (None, taker):
        raise Impossible("not_in_rule_set.partner", ("record", "partner"))
    hand_sizes = [table.hand_size if hand is None else len(hand) for hand in deal.listed_hands]
    if taker is not None and contract in TAKES_THE_DOG and record.discard:
        dog_size = table.dog_size if deal.listed_dog is None else len(deal.listed_dog)
        hand_sizes[taker] += dog_size - len(record.discard)
    card_count = sum(len(trick.cards) for trick in record.tricks or ())
    return Setup(
        record, table, rules, deal, dealer, auction, taker, contract, hand_sizes, card_count, slam_by
    )


def dealer_of(record: Record, table: Table, rules: RuleSet) -> int | None:
    """The dealer as stated, or the seat before the first leader, or the one that gives the taker his bid."""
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
        raise Impossible("missing_field.dealer_for_bids", ("record", "dealer"))
    auction = run_auction(record.bids, dealer, table, rules)
    check_bid_count(record.bids, auction, rules, ("record", "bids"))
    check_against_bids(record, auction, rules)
    return auction
