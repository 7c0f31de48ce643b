"""The faults before the play that take more than one step to show: in the deal, the discard and handfuls."""

from msgspec.structs import replace

from tarot_rules.auditing.evidence import Evidence, hand_as_dealt
from tarot_rules.auditing.witness import Testimony
from tarot_rules.book.deal import check_petit_sec
from tarot_rules.book.declarations import HANDFUL_CARDS, threshold
from tarot_rules.book.discard import TAKES_THE_DOG, check_discard
from tarot_rules.core.cards import NO_CARDS, Holding, cards_in, holds, size
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.record.check import is_repeated, misdeal_faults
from tarot_rules.record.layout import Layout
from tarot_rules.record.moments import Moment
from tarot_rules.record.steps import ShowHandful


def deal_faults(layout: Layout, evidence: Evidence) -> list[Fault]:
    faults = misdeal_faults(layout.deal, layout.table, "/record")
    for seat, listed in enumerate(layout.deal.listed_hands):
        hand = hand_as_dealt(layout, evidence, seat)
        if hand is not None and (breach := check_petit_sec(hand, layout.rules)):
            faults.append(breach.at(f"/record/hands/{seat}" if listed else _where_it_shows(layout), seat))
    return faults


def rebuilt_discard_faults(layout: Layout, evidence: Evidence) -> list[Fault]:
    """A discard that the record does not state is judged from the cards that are left over."""
    taker, aside = layout.taker, evidence.aside
    is_stated = layout.record.discard or (layout.record.discard is not None and taker is not None)
    if is_stated or layout.contract not in TAKES_THE_DOG:
        return []
    kept = NO_CARDS if taker is None else evidence.began_with[taker]
    breaches = check_discard(cards_in(aside), Holding(kept, aside), size(aside))
    return [replace(breach, index=None).at(_where_it_shows(layout), taker) for breach in breaches]


def _where_it_shows(layout: Layout) -> str:
    """Where to point for something that the record shows without stating it."""
    return "/record/tricks" if layout.tricks else "/record/remaining"


def handful_faults(moment: Moment, step: ShowHandful, testimony: Testimony) -> list[Fault]:
    """Each fault says whether the handful is `short`, and whether its player could complete it."""
    if is_repeated(moment.before, step):
        return moment.faults
    held = (testimony.evidence.began_with[step.seat] | testimony.shown.cards[step.seat]) & HANDFUL_CARDS
    needed = threshold(step.tier, testimony.layout.table)
    # A suit card among the trumps does not count towards a handful.
    trumps_shown = [card for card in step.cards or () if holds(HANDFUL_CARDS, card)]
    short = len(trumps_shown) < needed if step.cards is not None else step.seat not in testimony.shown.tiers
    facts = {"short": short, "repairable": size(held) >= needed}
    faults = [replace(fault, facts={**fault.facts, **facts}) for fault in moment.faults]
    for card in cards_in(testimony.shown.in_an_earlier_handful[step.seat]):
        faults.append(
            Fault(FaultCode.DUPLICATE_CARD, step.pointer, step.seat, card=card, case=Case.TWO_HANDFULS)
        )
    return faults
