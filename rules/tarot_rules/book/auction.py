"""The auction: one round, from the dealer's right (RO 5)."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.faults import Fault, FaultCode, Impossible
from tarot_rules.core.ruleset import Contract, RuleSet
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

    bids: tuple[SeatBid, ...]
    taker: int | None
    contract: Contract | None
    to_act: int | None  # None once everybody has spoken
    faults: tuple[Fault, ...]


def outranks(contract: Contract, standing: Contract | None) -> bool:
    return _RANK[contract] > _RANK[standing]


def check_bid(bid: Bid, standing: Contract | None, rules: RuleSet, seat: int, pointer: str) -> Fault | None:
    """A player passes, or bids above the standing bid."""
    contract = _CONTRACT_OF.get(bid)
    if contract is None:
        return None
    if not rules.multiplier(contract):
        return Fault(FaultCode.BID_NOT_ALLOWED, pointer, seat, facts={"contract": contract})
    if not outranks(contract, standing):
        return Fault(FaultCode.BID_TOO_LOW, pointer, seat, facts={"contract": contract, "standing": standing})
    return None


def legal_bids(auction: Auction, rules: RuleSet) -> tuple[Bid, ...]:
    if auction.to_act is None:
        return ()
    return tuple(bid for bid in Bid if not check_bid(bid, auction.contract, rules, auction.to_act, ""))


def run_auction(bids: Sequence[Bid], dealer: int, table: Table, rules: RuleSet, pointer: str) -> Auction:
    if len(bids) > table.players:
        raise Impossible("wrong_length.bids", f"{pointer}/{table.players}", players=table.players)
    order = PLAYING_ORDER[table.players][table.after(dealer)]
    taker = contract = None
    faults = []
    for turn, bid in enumerate(bids):
        if bid not in _CONTRACT_OF:
            continue
        if fault := check_bid(bid, contract, rules, order[turn], f"{pointer}/{turn}"):
            faults.append(fault)
        else:
            taker, contract = order[turn], _CONTRACT_OF[bid]
    to_act = order[len(bids)] if len(bids) < table.players else None
    return Auction(tuple(map(SeatBid, order, bids)), taker, contract, to_act, tuple(faults))
