"""The faults before the play that no single step shows: in the deal, and in a discard that is not stated."""

from msgspec.structs import replace

from tarot_rules.auditing.holdings import Evidence
from tarot_rules.book.deal import check_petit_sec, check_piles
from tarot_rules.book.discard import FREE_TO_DISCARD, TAKES_THE_DOG, check_discard
from tarot_rules.core.cards import NO_CARDS, Holding, cards_in, holds_all, size
from tarot_rules.core.faults import Fault, FieldPath
from tarot_rules.record.layout import Layout


def deal_faults(evidence: Evidence) -> list[Fault]:
    layout = evidence.layout
    faults = [fault.at(("record",)) for fault in check_piles(layout.deal, layout.table)]
    for seat, listed in enumerate(layout.deal.listed_hands):
        hand = evidence.hand_as_dealt(seat)
        if hand is not None and (fault := check_petit_sec(hand, layout.rules)):
            faults.append(fault.at(("record", "hands", seat) if listed else _where_it_shows(layout), seat))
    return faults


def rebuilt_discard_faults(evidence: Evidence) -> list[Fault]:
    """The faults of a discard that the record does not state, judged from the cards that are left over."""
    layout, taker, aside = evidence.layout, evidence.layout.taker, evidence.aside
    is_stated = layout.record.discard or (layout.record.discard is not None and taker is not None)
    if is_stated or layout.contract not in TAKES_THE_DOG:
        return []
    kept = NO_CARDS if taker is None else evidence.seats[taker].kept
    faults = check_discard(cards_in(aside), Holding(kept, aside), size(aside))
    return [replace(fault, path=_where_it_shows(layout), seat=taker) for fault in faults]


def _where_it_shows(layout: Layout) -> FieldPath:
    """Where to point for something that the record shows without stating it."""
    return ("record", "tricks") if layout.tricks else ("record", "remaining")


def discard_was_checked(evidence: Evidence) -> bool:
    """Whether enough is known to judge a king, an oudler or a trump that was set aside."""
    layout, taker = evidence.layout, evidence.layout.taker
    if holds_all(FREE_TO_DISCARD, evidence.aside):
        return True
    if taker is not None and layout.takes_dog(taker):
        return evidence.seats[taker].is_whole
    return not any(map(layout.may_take_dog, range(layout.table.players)))
