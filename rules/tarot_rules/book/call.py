"""The call of a partner, at five (F2 12)."""

from collections.abc import Sequence

from tarot_rules.core.cards import (
    COURTS,
    JACKS,
    KINGS,
    KNIGHTS,
    NO_CARDS,
    QUEENS,
    Card,
    CardSet,
    Holding,
    cards_in,
    holds,
    holds_all,
    without,
)
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.core.ruleset import CallableCards, CalledSuitLead, RuleSet
from tarot_rules.core.table import Table


def callable_cards(hand: CardSet, table: Table, rules: RuleSet) -> CardSet:
    """Any king; and each next rank down, as long as the taker holds all four of the rank above."""
    if not rules.has_call(table):
        return NO_CARDS
    if rules.callable is CallableCards.ANY_COURT:
        return COURTS
    allowed = NO_CARDS
    for rank in (KINGS, QUEENS, KNIGHTS, JACKS):
        allowed |= rank
        if not holds_all(hand, rank):
            break
    return allowed


def check_call(card: Card, dealt: Holding, table: Table, rules: RuleSet) -> Fault | None:
    """The call is judged on the taker's hand as dealt, before he sees the dog."""
    allowed = callable_cards(dealt.possible, table, rules)
    if holds(allowed, card):
        return None
    legal = cards_in(callable_cards(dealt.sure, table, rules))
    if not allowed:
        return Fault(FaultCode.CALL_NOT_ALLOWED, case=Case.NO_CALL, card=card)
    if not holds(COURTS, card):
        return Fault(FaultCode.CALL_NOT_ALLOWED, case=Case.NOT_COURT, card=card, legal=legal)
    lacking = without(allowed, dealt.possible)
    return Fault(FaultCode.CALL_NOT_ALLOWED, card=card, cards=cards_in(lacking), legal=legal)


def holder_of(card: Card, hands: Sequence[CardSet]) -> int | None:
    return next((seat for seat, hand in enumerate(hands) if holds(hand, card)), None)


def barred_leads(called: Card | None, rules: RuleSet) -> CardSet:
    """The opening lead may not be in the called suit, unless it is the called card.

    A call that could never be valid, such as that of a five, bars nothing.
    """
    if called is None or not rules.partner_call or not holds(COURTS, called):
        return NO_CARDS
    if rules.called_suit_lead is CalledSuitLead.ALLOWED:
        return NO_CARDS
    return without(called.plain_suit, called.alone)
