"""The rules called directly, on JSON data, and their faults in a form that a test can spell out."""

import msgspec
import pytest

from tarot_rules import Game, Impossible, Refused
from tarot_rules.auditing.audit import audit
from tarot_rules.record.record import Record


def each(names, cases):
    """Parametrize a test by cases that have names."""
    return pytest.mark.parametrize(names, cases.values(), ids=cases)


def audited(record):
    return audit(msgspec.convert(record, Record))


def accused(record):
    """`code seat` for each fault of an audit."""
    return [f"{fault.code} {fault.seat}" for fault in audited(record).faults]


def brief(fault):
    """`code seat trick card [cards] [legal] pointer`, with - for None."""
    single = (fault.code, fault.seat, fault.trick_number, fault.card)
    opening = " ".join("-" if part is None else str(part) for part in single)
    return f"{opening} [{' '.join(fault.cards)}] [{' '.join(fault.legal)}] {fault.pointer}"


def refusal(record, action):
    """The faults for which a game refuses an action."""
    try:
        Game(record).act(**action)
    except Refused as refused:
        return list(refused.faults)
    return []


def why_no_game(record):
    with pytest.raises(Impossible) as raised:
        Game(record)
    return raised.value
