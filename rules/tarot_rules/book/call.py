"""The call of a partner, at five (RO 12)."""

from tarot_rules.core.cards import COURTS, JACKS, KINGS, KNIGHTS, QUEENS, Card, CardSet, cards_in
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import CalledSuitLead, RuleSet
from tarot_rules.core.table import Table


def callable_cards(hand: CardSet, table: Table, rules: RuleSet) -> CardSet:
    """Any king; and each next rank down, as long as the taker holds all four of the rank above."""
    allowed = 0
    if rules.has_call(table):
        for rank in (KINGS, QUEENS, KNIGHTS, JACKS):
            allowed |= rank
            if hand & rank != rank:
                break
    return allowed


def check_call(
    card: Card, hand: CardSet | None, table: Table, rules: RuleSet, pointer: str, seat: int | None = None
) -> list[Fault]:
    """`hand` is the taker's as dealt. Unknown, it is supposed to allow any court card."""
    allowed = callable_cards(COURTS if hand is None else hand, table, rules)
    if card.bit & allowed:
        return []
    if not allowed:
        case, lacking = "no_call", 0
    elif not card.bit & COURTS:
        case, lacking = "not_court", 0
    else:
        case, lacking = "", allowed & ~(hand or 0)
    legal = cards_in(allowed & KINGS if hand is None else allowed)
    return [Fault(FaultCode.CALL_NOT_ALLOWED, pointer, seat, None, card, cards_in(lacking), legal, case)]


def barred_leads(called: Card | None, rules: RuleSet) -> CardSet:
    """The opening lead may not be in the called suit, unless it is the called card."""
    if called is None or rules.called_suit_lead is CalledSuitLead.ALLOWED:
        return 0
    return called.plain_suit & ~called.bit
