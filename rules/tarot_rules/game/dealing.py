"""A new game, and the record of a deal before any action."""

from tarot_rules.book.deal import shuffled_deal
from tarot_rules.core.cards import cards_in
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import Contract, HouseRules, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.record.position import Position, position_of
from tarot_rules.record.record import Record


def new_game(
    players: int,
    *,
    dealer: int,
    seed: str | None,
    rules: HouseRules | None,
    names: tuple[str, ...] | None,
    taker: int | None,
    contract: Contract | None,
) -> Position:
    """A new deal. With a taker and a contract, it starts after the auction."""
    if (taker is None) != (contract is None):
        raise Impossible("one_of.imposed", ("taker" if taker is None else "contract",))
    table = TABLES[players]
    table.check_seat(dealer, ("dealer",))
    table.check_seat(taker, ("taker",))
    table.check_by_seat(names, ("names",))
    rule_set(rules).check_contract(contract, ("contract",))
    deal = shuffled_deal(table, dealer, seed)
    hands, dog = tuple(map(cards_in, deal.hands)), cards_in(deal.dog)
    record = Record(players, names, rules, dealer, hands, dog, taker=taker, contract=contract)
    return position_of(bare_deal(record))


def bare_deal(record: Record) -> Record:
    """The record of the same deal, before any action. A contract that was not bid is part of the deal."""
    return Record(
        players=record.players,
        names=record.names,
        rules=record.rules,
        dealer=record.dealer,
        hands=record.hands,
        dog=record.dog,
        bids=(),
        taker=None if record.bids else record.taker,
        contract=None if record.bids else record.contract,
        handfuls=(),
        miseres=(),
        tricks=(),
    )
