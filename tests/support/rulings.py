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
    """The code and the seat of each fault of an audit."""
    return [(fault.code, fault.seat) for fault in audited(record).faults]


def a_fault(code, *, at, seat=None, trick_number=None, card=None, proof="", legal=""):
    """A fault as a test expects it. `proof` and `legal` are cards, with spaces between them."""
    where = {"at": at, "seat": seat, "trick_number": trick_number}
    return {"code": code, **where, "card": card, "proof": proof.split(), "legal": legal.split()}


def spelled_out(fault):
    return a_fault(
        fault.code,
        at=fault.pointer,
        seat=fault.seat,
        trick_number=fault.trick_number,
        card=fault.card,
        proof=" ".join(fault.cards),
        legal=" ".join(fault.legal),
    )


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
