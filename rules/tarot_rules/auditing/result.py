"""The score of an audited hand as it was played, where its cards can be counted."""

from collections.abc import Sequence

from msgspec.structs import replace

from tarot_rules.auditing.strays import is_impossible_card
from tarot_rules.book.score import Score, Stakes
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import ALL_CARDS, OUDLERS, PETIT, CardSet, cards_in, holds, only, union, without
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.table import DEFENCE
from tarot_rules.record.layout import Layout
from tarot_rules.record.outcome import final_score, tally_of
from tarot_rules.record.state import State


def score_as_played(
    layout: Layout, state: State, *, tricks: Sequence[Trick], stakes: Stakes, faults: Sequence[Fault]
) -> Score | None:
    if not layout.complete or any(map(is_impossible_card, faults)):
        return None
    aside = _left_over(layout, stakes)
    if layout.discarded_one_too_many:
        return _with_a_short_last_trick(tricks, aside, stakes, state)
    tally = tally_of(tricks, stakes, state)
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


def _with_a_short_last_trick(
    tricks: Sequence[Trick], discard: CardSet, stakes: Stakes, state: State
) -> Score:
    """The defence gets that trick, with any Excuse or Petit in it, and the discard's best card (CA 5-6)."""
    *whole_tricks, last = tricks
    petit_au_bout = DEFENCE if PETIT in last.cards else None
    tally = replace(tally_of(whole_tricks, stakes, state), attack_won_all=False, petit_au_bout=petit_au_bout)
    most_valuable = max(cards_in(discard), key=lambda card: (card.half_points, holds(OUDLERS, card)))
    return final_score(tally, without(discard, only(most_valuable)), stakes, state)
