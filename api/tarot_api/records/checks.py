"""Which records have a text: any that could be true, even with too little in it for an audit."""

from msgspec.structs import replace

from tarot_rules.record.record import Record, setting_of
from tarot_rules.record.replay import replay
from tarot_rules.record.setup import deal_of, dealer_of, set_up


def check_possible(record: Record) -> None:
    """Make the rules' own checks, but for a dealer or a leader who is still to be filled in."""
    table, rules = setting_of(record)
    if dealer_of(record, table, rules) is None:
        record = replace(record, bids=None)
    replay(set_up(record, table, rules, deal_of(record, table)), unknown_leader=0)
