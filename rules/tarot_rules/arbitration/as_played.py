"""The score of an audited hand as it was played, where its cards can be counted."""

from msgspec.structs import replace

from tarot_rules.auditing.audit import Audit
from tarot_rules.auditing.impossible_cards import is_impossible_card
from tarot_rules.book.score import Score, Stakes
from tarot_rules.book.trick import count_tricks
from tarot_rules.core.cards import ALL_CARDS, OUDLERS, PETIT, CardSet, cards_in, holds, only, union, without
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.table import DEFENCE
from tarot_rules.record.layout import Layout
from tarot_rules.record.outcome import final_score
from tarot_rules.record.state import State


def score_as_played(found: Audit) -> Score | None:
    layout, state, stakes, faults = found.layout, found.state, found.stakes, found.faults
    if stakes is None or not layout.complete or any(map(is_impossible_card, faults)):
        return None
    aside = _left_over(layout, stakes)
    if layout.discarded_one_too_many:
        return _with_a_short_last_trick(aside, stakes, state)
    tally = found.tally
    if any(fault.code is FaultCode.WRONG_DISCARD_SIZE for fault in faults):
        if layout.hand_sizes[stakes.taker] != layout.table.hand_size + 1:
            return None
        # After a discard of one card too few, the taker's spare card is his, with no petit au bout (CA 5-6).
        tally = replace(tally, petit_au_bout=None)
    return final_score(tally, aside, stakes, state)


def _left_over(layout: Layout, stakes: Stakes) -> CardSet:
    """The discard or the dog. A defender who was dealt a card too many keeps it for his side."""
    defenders = (
        hand for seat, hand in enumerate(layout.deal.hands) if seat not in (stakes.taker, stakes.partner)
    )
    return without(ALL_CARDS, union(layout.played) | union(defenders))


def _with_a_short_last_trick(discard: CardSet, stakes: Stakes, state: State) -> Score:
    """The score once the defence has that trick, whatever is in it, and the discard's best card (CA 5-6)."""
    *whole_tricks, last = state.tricks
    tally = count_tricks(whole_tricks, state.attack, state.table, state.rules)
    tally = replace(tally, attack_won_all=False, petit_au_bout=DEFENCE if PETIT in last.cards else None)
    most_valuable = max(cards_in(discard), key=lambda card: (card.half_points, holds(OUDLERS, card)))
    return final_score(tally, without(discard, only(most_valuable)), stakes, state)
