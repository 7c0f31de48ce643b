"""The score of an audited hand as it was played, and once a wrong number of cards is settled (F2 39-40)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tarot_rules.arbitration.returned import rescored
from tarot_rules.auditing.audit import Audit
from tarot_rules.auditing.impossible_cards import is_impossible_card
from tarot_rules.book.score import Result, Score, Stakes
from tarot_rules.book.trick import Tally, count_tricks
from tarot_rules.core.cards import ALL_CARDS, OUDLERS, PETIT, Card, CardSet, holds, set_of, union, without
from tarot_rules.core.faults import FaultCode, Impossible
from tarot_rules.core.pile import Pile
from tarot_rules.core.table import ATTACK, DEFENCE, Side, side_of
from tarot_rules.record.layout import Layout
from tarot_rules.record.outcome import final_score
from tarot_rules.record.state import HandState


def score_as_played(found: Audit) -> Score | None:
    """The score from the tricks, where every card can be counted."""
    layout, state, stakes = found.layout, found.state, found.stakes
    if stakes is None or not layout.complete or any(map(is_impossible_card, found.faults)):
        return None
    if layout.discarded_one_too_many:
        tally = _with_a_short_last_trick(state)
    elif extra_discards(found) in (0, -1):
        tally = found.tally
    else:
        return None
    return with_the_discard_settled(final_score(tally, _left_over(layout, stakes), stakes, state), found)


def with_the_last_trick_for(side: Side, played: Score, found: Audit) -> Score:
    """The score of a hand whose tricks are all listed, once that side has the last one."""
    state = found.state
    *earlier, last = state.tricks
    if side_of(last.winner or 0, state.attack) is side or found.layout.discarded_one_too_many:
        return played
    new_winner = played.stakes.taker if side is ATTACK else found.defenders[0]
    tally = count_tricks([*earlier, replace(last, winner=new_winner)], state.attack, state.table, state.rules)
    moved = final_score(tally, _left_over(found.layout, played.stakes), played.stakes, state)
    return with_the_discard_settled(moved, found)


def with_the_discard_settled(score: Score, found: Audit) -> Score:
    """The score of the piles as they lie, once a discard of one card too many or too few is put in order."""
    result, extra_cards = score.result, extra_discards(found)
    if extra_cards == 1:
        return rescored(score, without_best_discards(result, found.layout.record.discard or (), 1))
    if extra_cards == -1:
        return rescored(score, replace(result, petit_au_bout=None))
    return score


def without_best_discards(result: Result, discard: Sequence[Card], count: int) -> Result:
    """The result once the defence has the discard's most valuable cards. The last trick was its own too."""
    by_value = sorted(discard, key=lambda card: (card.half_points, holds(OUDLERS, card)))
    attack = result - Pile.of(set_of(by_value[-count:]))
    if attack.half_points < 0 or attack.oudlers < 0:
        raise Impossible("contradiction.discard_not_counted", ("count",))
    petit_au_bout, slam_by = (
        side if side is DEFENCE else None for side in (result.petit_au_bout, result.slam_by)
    )
    return Result(attack.half_points, attack.oudlers, petit_au_bout, slam_by)


def extra_discards(found: Audit) -> int:
    miscount = next((fault for fault in found.faults if fault.code is FaultCode.WRONG_DISCARD_SIZE), None)
    return (miscount.count or 0) - (miscount.expected or 0) if miscount else 0


def _left_over(layout: Layout, stakes: Stakes) -> CardSet:
    """The discard or the dog. A defender who was dealt a card too many keeps it for his side."""
    defenders = (
        hand for seat, hand in enumerate(layout.deal.hands) if seat not in (stakes.taker, stakes.partner)
    )
    return without(ALL_CARDS, union(layout.played) | union(defenders))


def _with_a_short_last_trick(state: HandState) -> Tally:
    """The tally once the defence has that trick, whatever is in it."""
    *whole_tricks, last = state.tricks
    tally = count_tricks(whole_tricks, state.attack, state.table, state.rules)
    return replace(tally, attack_won_all=False, petit_au_bout=DEFENCE if PETIT in last.cards else None)
