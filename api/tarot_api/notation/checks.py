"""Which records have a text: any that could be true, even with too little in it for an audit."""

from msgspec.structs import replace

from tarot_rules.core.faults import Impossible
from tarot_rules.record.layout import lay_out
from tarot_rules.record.record import Record


def check_possible(record: Record) -> None:
    """The rules' own checks, with a stand-in for each leader or dealer that is still to be filled in."""
    while True:
        try:
            lay_out(record)
        except Impossible as error:
            if error.reason == "missing_field.dealer_for_bids":
                record = replace(record, bids=None)
            elif error.reason == "missing_field.leader":
                tricks, index = list(record.tricks or ()), int(error.pointer.split("/")[3])
                tricks[index] = replace(tricks[index], leader=0)
                record = replace(record, tricks=tuple(tricks))
            else:
                raise
        else:
            return
