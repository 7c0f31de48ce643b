"""A dispute put to the rules as plain data."""

import msgspec

from tarot_rules.arbitration.dispute import Dispute, settle


def settled(record, **stated):
    return settle(msgspec.convert({"record": record, **stated}, Dispute))
