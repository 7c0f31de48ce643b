"""The auction: one round, from the dealer's right (F2 6)."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import AuctionRule, Contract, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table


class Bid(StrEnum):
    """What a player says in the auction: a pass, or a contract."""

    PASS = "pass"
    PETITE = "petite"
    POUSSE = "pousse"
    GARDE = "garde"
    GARDE_SANS = "garde_sans"
    GARDE_CONTRE = "garde_contre"


_CONTRACT_OF = {Bid(contract): contract for contract in Contract}
_RANK = {contract: rank for rank, contract in enumerate([None, *Contract])}


class SeatBid(Struct, frozen=True):
    """One player's word in the auction."""

    seat: int
    """Who spoke."""
    bid: Bid
    """What he said."""


class Auction(Struct, frozen=True):
    """The auction so far. `taker` and `contract` are those of the best valid bid."""

    waiting: tuple[int, ...]  # the seats that have yet to speak, in turn
    bids: tuple[SeatBid, ...] = ()
    taker: int | None = None
    contract: Contract | None = None
    all_valid: bool = True

    @property
    def to_act(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def all_passed(self) -> bool:
        return not self.waiting and self.taker is None and self.all_valid


def open_auction(dealer: int, table: Table) -> Auction:
    return Auction(waiting=PLAYING_ORDER[table.players][table.after(dealer)])


def outranks(contract: Contract, standing: Contract | None) -> bool:
    return _RANK[contract] > _RANK[standing]


def check_bid(bid: Bid, standing: Contract | None, rules: RuleSet) -> Fault | None:
    """A player passes, or bids above the standing bid."""
    contract = _CONTRACT_OF.get(bid)
    if contract is None:
        return None
    if not rules.multiplier(contract):
        return Fault(FaultCode.BID_NOT_ALLOWED, facts={"contract": contract})
    if not outranks(contract, standing):
        return Fault(FaultCode.BID_TOO_LOW, facts={"contract": contract, "standing": standing})
    return None


def legal_bids(auction: Auction, rules: RuleSet) -> tuple[Bid, ...]:
    if auction.to_act is None:
        return ()
    return tuple(bid for bid in Bid if not check_bid(bid, auction.contract, rules))


def speak(auction: Auction, bid: Bid, rules: RuleSet) -> Auction:
    """The auction once the next player has spoken. A bid that is not allowed counts as a pass.

    Under the house rule `until_all_pass`, a player who is outbid speaks again after the others, and the
    highest contract of the rule set ends the auction at once.
    """
    seat, waiting = auction.waiting[0], auction.waiting[1:]
    bids = (*auction.bids, SeatBid(seat, bid))
    contract = _CONTRACT_OF.get(bid)
    if contract is None:
        return replace(auction, waiting=waiting, bids=bids)
    if check_bid(bid, auction.contract, rules):
        return replace(auction, waiting=waiting, bids=bids, all_valid=False)
    if rules.auction is AuctionRule.UNTIL_ALL_PASS:
        if not any(outranks(other, contract) and rules.multiplier(other) for other in Contract):
            waiting = ()
        elif auction.taker is not None:
            waiting = (*waiting, auction.taker)
    return replace(auction, waiting=waiting, bids=bids, taker=seat, contract=contract)


def run_auction(bids: Sequence[Bid], dealer: int, table: Table, rules: RuleSet) -> Auction:
    """The auction after these bids. Any that come once it is over are left out of it."""
    auction = open_auction(dealer, table)
    for bid in bids:
        if auction.waiting:
            auction = speak(auction, bid, rules)
    return auction
