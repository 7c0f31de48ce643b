"""A finished hand, gone through from its last card: which cards cost something, and where it turned."""

from contextlib import suppress
from itertools import dropwhile

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.endings import ending_at, stakes_of, wound_back
from tarot_rules.auditing.audit import audit
from tarot_rules.core.cards import Card, cards_in
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import Budget, BudgetSpent
from tarot_rules.solver.ending import Ending


class PlayedCard(Struct, frozen=True):
    """A card of the hand, and what is known of it."""

    before: Ending
    card: Card
    could_make: bool | None = None  # the attack could make its contract before this card
    turned_contract: bool = False
    cost: int | None = None  # in units, to the side that played it
    best: tuple[Card, ...] = ()

    @property
    def trick_number(self) -> int:
        return self.before.trick.trick_number


class Review(Struct, frozen=True):
    valued_from: int | None  # the first trick from which every card was valued
    verdicts_from: int | None  # the first from which it is known whether the contract can be made
    could_make: bool | None  # whether it could be, before that trick
    turns: tuple[PlayedCard, ...]  # those that cost something or turned the contract
    positions: int


def turns_of(record: Record) -> list[PlayedCard]:
    """Every turn of a finished and faultless hand."""
    found = audit(record)
    if found.faults:
        raise Impossible("record_has_fault", found.faults[0].path, fault=found.faults[0])
    if not found.layout.complete:
        raise Impossible("contradiction.hand_not_finished", ("record", "tricks"))
    stakes, turns = stakes_of(found), []
    position = ending_at(audit(wound_back(found, index=0, turn=0)), stakes, won_so_far=None)
    for trick in found.tricks:
        for card in trick.cards:
            turns.append(PlayedCard(position, card))
            position = position.after(card)
    return turns


def review(turns: list[PlayedCard], positions: int | None = None) -> Review:
    """The verdicts may take half of the budget, then the values go as far back as they did.

    Whatever the values leave takes the verdicts further.
    """
    whole = Budget(positions)
    budget = Budget(whole.positions // 2)
    best_play = BestPlay(turns[0].before, budget)
    judged = _with_verdicts(turns, best_play)
    budget.positions = whole.positions
    valued = _with_costs(judged, best_play)
    judged = _with_verdicts(_all_but(turns, judged), best_play) + judged
    return Review(
        valued_from=valued[0].trick_number if valued else None,
        verdicts_from=judged[0].trick_number if judged else None,
        could_make=judged[0].could_make if judged else None,
        turns=tuple(turn for turn in _all_but(judged, valued) + valued if turn.cost or turn.turned_contract),
        positions=budget.spent,
    )


def _with_verdicts(turns: list[PlayedCard], best_play: BestPlay) -> list[PlayedCard]:
    """As many of the last tricks as the budget allows, with the contract's fate at each turn."""
    judged: list[PlayedCard] = []
    with suppress(BudgetSpent):
        for turn in reversed(turns):
            after = judged[0].could_make if judged else best_play.can_make(turn.before.after(turn.card))
            before = best_play.can_make(turn.before)
            judged.insert(0, replace(turn, could_make=before, turned_contract=before != after))
    return _whole_tricks(judged)


def _with_costs(turns: list[PlayedCard], best_play: BestPlay) -> list[PlayedCard]:
    """As many of the last tricks as the budget allows. A card costs what it takes off the side's value."""
    if not turns:
        return []
    valued: list[PlayedCard] = []
    after = turns[-1].before.after(turns[-1].card).value
    with suppress(BudgetSpent):
        for turn in reversed(turns):
            position = turn.before
            before = best_play.value(position, guess=after)
            to_try = cards_in(position.legal) if before != after or turn.turned_contract else ()
            best = tuple(card for card in to_try if best_play.keeps(position, card, before))
            valued.insert(0, replace(turn, cost=abs(before - after), best=best))
            after = before
    return _whole_tricks(valued)


def _whole_tricks(turns: list[PlayedCard]) -> list[PlayedCard]:
    """The turns from the first lead among them."""
    return list(dropwhile(lambda turn: turn.before.trick.cards, turns))


def _all_but(turns: list[PlayedCard], last: list[PlayedCard]) -> list[PlayedCard]:
    return turns[: len(turns) - len(last)]
