"""What follows once the sides are known: the stakes and the score."""

from collections.abc import Sequence

from tarot_rules.book.declarations import Misere
from tarot_rules.book.score import Score, Stakes, result_of, score_hand
from tarot_rules.book.trick import Tally
from tarot_rules.core.cards import CardSet
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record
from tarot_rules.record.state import HandState
from tarot_rules.record.steps import Declaration, DeclareMisere, ShowHandful


def check_partner(record: Record, state: HandState) -> None:
    """Refuse a stated partner who is not the seat that was called."""
    partner = state.partner
    if state.rules.has_call(state.table) and partner is not None and record.partner not in (None, partner):
        raise Impossible("contradiction.partner", ("record", "partner"), seat=partner)


def stakes_of(state: HandState, declared: Sequence[Declaration]) -> Stakes | None:
    """The stakes, with the declarations that count. None while the contract or the sides are unknown."""
    if not state.attack or state.contract is None:
        return None
    return Stakes(
        contract=state.contract,
        taker=state.attack[0],
        partner=state.partner,
        slam_announced=bool(state.slam_announced),
        handfuls=tuple([step.tier for step in declared if isinstance(step, ShowHandful)]),
        miseres=tuple([Misere(step.seat, step.kind) for step in declared if isinstance(step, DeclareMisere)]),
    )


def final_score(tally: Tally, aside: CardSet, stakes: Stakes, state: HandState) -> Score:
    """The score of a finished hand. `aside` is the discard, or the dog that stayed hidden."""
    result = result_of(tally, aside, stakes.contract)
    return score_hand(stakes, result, state.rules, state.table.everybody_plays)
