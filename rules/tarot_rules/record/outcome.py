"""What follows once the sides are known: the stakes, the Excuse that ends a slam, and the score."""

from collections.abc import Sequence

from msgspec.structs import replace

from tarot_rules.book.declarations import Misere
from tarot_rules.book.score import Score, Stakes, result_of, score_hand
from tarot_rules.book.trick import Tally, Trick, count_tricks, winning_seat
from tarot_rules.core.cards import EXCUSE, CardSet
from tarot_rules.core.faults import Impossible
from tarot_rules.core.table import attack_of
from tarot_rules.record.record import Record
from tarot_rules.record.state import State
from tarot_rules.record.steps import Declaration, DeclareMisere, ShowHandful


def partner_of(state: State, record: Record, holder: int | None) -> int | None:
    """At five, the partner is the `holder` of the called card; without a call, the taker is his own (RO 12).

    Where the holder is not known, the record's word is taken for it.
    """
    if not state.rules.has_call(state.table):
        return state.taker if state.table.has_call else None
    if holder is None:
        return record.partner
    if record.partner not in (None, holder):
        raise Impossible("contradiction.partner", "/record/partner", seat=holder)
    return holder


def stakes_of(state: State, partner: int | None, declared: Sequence[Declaration]) -> Stakes | None:
    """None while the contract or the sides are unknown. `declared` holds the declarations that count."""
    if state.taker is None or state.contract is None or (partner is None and state.table.has_call):
        return None
    return Stakes(
        contract=state.contract,
        taker=state.taker,
        partner=partner,
        slam_announced=bool(state.slam_announced),
        handfuls=tuple([step.tier for step in declared if isinstance(step, ShowHandful)]),
        miseres=tuple([Misere(step.seat, step.kind) for step in declared if isinstance(step, DeclareMisere)]),
    )


def tally_of(tricks: Sequence[Trick], stakes: Stakes, state: State, *, has_gap: bool = False) -> Tally:
    """The tally of complete tricks.

    Across a gap, only an attack that announced a slam and lost no listed trick is taken to have won them all.
    """
    start = Tally(attack_won_all=stakes.slam_announced or not has_gap, defence_won_all=not has_gap)
    return count_tricks(tricks, attack_of(stakes.taker, stakes.partner), state.table, state.rules, start)


def with_slam_excuse(tricks: tuple[Trick, ...], stakes: Stakes, state: State) -> tuple[Trick, ...]:
    """An Excuse led to the last trick wins it, if the leader's side has won all the others (RO 6)."""
    if not tricks or tricks[-1].trick_number < state.table.hand_size or tricks[-1].cards[:1] != (EXCUSE,):
        return tricks
    *earlier, last = tricks
    before = tally_of(earlier, stakes, state, has_gap=len(tricks) < last.trick_number)
    won_all = before.won_all(attack=last.leader in attack_of(stakes.taker, stakes.partner))
    return (*earlier, replace(last, winner=winning_seat(last.cards, last.seats, completes_slam=won_all)))


def final_score(tally: Tally, aside: CardSet, stakes: Stakes, state: State) -> Score:
    """`aside` is the discard, or the dog that stayed hidden."""
    return score_hand(
        stakes, result_of(tally, aside, stakes.contract), state.rules, state.table.everybody_plays
    )
