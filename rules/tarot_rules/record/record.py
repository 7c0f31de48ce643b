"""The record of a hand, as a client stores it. The same record serves play and audit."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tarot_rules.book.auction import Auction, Bid, outranks
from tarot_rules.book.declarations import HandfulSize, Misere
from tarot_rules.core.bounds import Cards, Input, Names, Players, Seat, TrickCards, TrickNumber
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import AuctionRule, Contract, HouseRules, RuleSet, rule_set
from tarot_rules.core.table import TABLES, Table

Bids = Annotated[tuple[Bid, ...], Meta(max_length=20)]
CardsBySeat = Annotated[tuple[Cards | None, ...], Meta(min_length=3, max_length=5)]


class RecordedHandful(Input, frozen=True):
    """A handful in a record: its `cards`, its `size`, or both."""

    seat: Seat
    """Who showed it."""
    cards: Cards | None = None
    """The cards shown."""
    size: HandfulSize | None = None
    """The tier declared."""


class RecordedTrick(Input, frozen=True):
    """A trick in a record."""

    cards: TrickCards
    """The cards in the order played. Only the last trick listed may be unfinished."""
    trick_number: TrickNumber | None = None
    """Counted from 1. Needed after a gap; otherwise it is the next one."""
    leader: Seat | None = None
    """Who played first. Needed after a gap; otherwise it is the seat that had the lead."""


class Record(Input, frozen=True):
    """A hand, whole or in part. Null means unknown or not yet; an empty list means none."""

    players: Players | None = None
    """3, 4 or 5. Needed unless `hands` or `remaining` gives it."""
    names: Names | None = None
    """The players' names by seat, used in messages."""
    rules: HouseRules | None = None
    """The preset and the house rules."""
    dealer: Seat | None = None
    """The dealer's seat. In an audit, the first trick's `leader` may stand for it."""
    hands: CardsBySeat | None = None
    """The hands as dealt, by seat. In an audit, any of them may be null."""
    dog: Cards | None = None
    """The dog as dealt."""
    bids: Bids | None = None
    """The bids, from the dealer's right."""
    taker: Seat | None = None
    """The taker's seat. In an audit, `taker` and `contract` may stand for `bids`."""
    contract: Contract | None = None
    """The contract."""
    called: Card | None = None
    """The card called, at five."""
    partner: Seat | None = None
    """The partner's seat, at five. Only needed when the record does not show who held the called card."""
    discard: Cards | None = None
    """The taker's discard."""
    slam_announced: bool | None = None
    """Whether the taker announced a slam. Null counts as false once there is a card or a declaration."""
    handfuls: Annotated[tuple[RecordedHandful, ...], Meta(max_length=5)] | None = None
    """The handfuls shown."""
    miseres: Annotated[tuple[Misere, ...], Meta(max_length=10)] | None = None
    """The misères declared."""
    tricks: Annotated[tuple[RecordedTrick, ...], Meta(max_length=24)] | None = None
    """The tricks in order. In an audit, some may be missing."""
    remaining: CardsBySeat | None = None
    """What each seat still holds. Any of them may be null."""
    revealed: CardsBySeat | None = None
    """By seat, some cards that he is seen to hold after the last card listed. Unlike `remaining`, it says
    nothing of the rest of his hand, or of how far play has gone."""


def setting_of(record: Record) -> tuple[Table, RuleSet]:
    """The record's table and rules, once every seat that it names is known to be at that table."""
    players = record.players or len(record.hands or record.remaining or ())
    if not players:
        raise Impossible("missing_field.players", ("record", "players"))
    table = TABLES[players]
    rules = rule_set(record.rules, ("record", "rules"))
    table.check_by_seat(record.names, ("record", "names"))
    table.check_by_seat(record.hands, ("record", "hands"))
    table.check_by_seat(record.remaining, ("record", "remaining"))
    table.check_by_seat(record.revealed, ("record", "revealed"))
    table.check_seat(record.dealer, ("record", "dealer"))
    table.check_seat(record.taker, ("record", "taker"))
    table.check_seat(record.partner, ("record", "partner"))
    rules.check_contract(record.contract, ("record", "contract"))
    for index, handful in enumerate(record.handfuls or ()):
        table.check_seat(handful.seat, ("record", "handfuls", index, "seat"))
        if handful.cards is None and handful.size is None:
            raise Impossible("missing_field.handful", ("record", "handfuls", index))
    for index, misere in enumerate(record.miseres or ()):
        table.check_seat(misere.seat, ("record", "miseres", index, "seat"))
    if record.tricks:  # the dealer may be found from it; later leaders are checked as tricks are laid out
        table.check_seat(record.tricks[0].leader, ("record", "tricks", 0, "leader"))
    return table, rules


def check_bid_count(bids: Sequence[Bid], auction: Auction, rules: RuleSet, path: FieldPath) -> None:
    """Nobody speaks once the auction is over."""
    spoken = len(auction.bids)
    if len(bids) > spoken:
        case = "bids" if rules.auction is AuctionRule.ONE_ROUND else "bids_after_the_end"
        raise Impossible(f"wrong_length.{case}", (*path, spoken), players=spoken)


def check_against_bids(record: Record, auction: Auction, rules: RuleSet) -> None:
    """Refuse a taker or a contract that the bids rule out.

    A stated taker and contract are those of the bids, or of a higher bid by a seat yet to speak.
    """
    taker, contract = record.taker, record.contract
    same_taker = taker in (None, auction.taker)
    if same_taker and contract in (None, auction.contract):
        return
    may_be_outbid = same_taker and rules.auction is AuctionRule.UNTIL_ALL_PASS
    yet_to_speak = bool(auction.waiting) and (taker is None or taker in auction.waiting or may_be_outbid)
    if not yet_to_speak or not (contract is None or outranks(contract, auction.contract)):
        field = "contract" if same_taker or yet_to_speak else "taker"
        raise Impossible("contradiction.bids", ("record", field))
