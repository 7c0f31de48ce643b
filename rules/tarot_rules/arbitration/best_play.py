"""What each card of a seat is worth under best play, and so what a revoke gained (CA 5)."""

from msgspec import Struct

from tarot_rules.arbitration.endings import ending_at, stakes_of, wound_back
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.auditing.audit import Audit, audit
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import NO_CARDS, Card, holds, only
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record
from tarot_rules.solver.best import best_lines
from tarot_rules.solver.budget import POSITIONS, Budget, BudgetSpent
from tarot_rules.solver.ending import Ending


class Choice(Struct, frozen=True):
    """A seat's turn, and the card that he played there if the record goes on."""

    ending: Ending
    played: Card | None


class ValuedCard(Struct, frozen=True):
    card: Card
    legal: bool
    line: tuple[Trick, ...]  # one best line that starts with it
    score: Score


class Solution(Struct, frozen=True):
    """Nothing is valued when the budget ran out."""

    positions: int
    cards: tuple[ValuedCard, ...] = ()
    best: tuple[ValuedCard, ...] = ()  # the legal cards that are best for the seat's side
    played: ValuedCard | None = None
    gained: int | None = None  # by the card played against the best, in units for that side


def choice_of(
    record: Record,
    won_so_far: WonSoFar | None = None,
    trick_number: int | None = None,
    seat: int | None = None,
) -> Choice:
    """The turn of that seat at that listed trick, or else of the seat to play."""
    found = audit(record)
    stakes, played = stakes_of(found), None
    if trick_number is not None and seat is not None:
        index, turn = _place_of(found, trick_number, seat)
        if turn < len(found.tricks[index].cards):
            played = found.tricks[index].cards[turn]
            found = audit(wound_back(found, index, turn))
    ending = ending_at(found, stakes, won_so_far)
    if ending.unlisted is None:
        raise Impossible("missing_field.won_so_far", ("won_so_far",))
    return Choice(ending, played)


def _place_of(found: Audit, trick_number: int, seat: int) -> tuple[int, int]:
    """The index of that trick in the record, and the seat's turn in it."""
    table = found.layout.table
    table.check_seat(seat, ("seat",))
    numbers = [trick.trick_number for trick in found.tricks]
    if trick_number not in numbers:
        raise Impossible("contradiction.trick_not_listed", ("trick_number",), number=trick_number)
    index = numbers.index(trick_number)
    turn = (seat - found.tricks[index].leader) % table.players
    if turn > len(found.tricks[index].cards):
        raise Impossible("contradiction.turn_not_reached", ("seat",), seat=seat, number=trick_number)
    return index, turn


def solve(choice: Choice, positions: int = POSITIONS) -> Solution:
    ending, budget = choice.ending, Budget(positions)
    also_played = NO_CARDS if choice.played is None else only(choice.played)
    try:
        ends = best_lines(ending, ending.legal | also_played, budget)
    except BudgetSpent:
        return Solution(positions)
    cards = tuple(
        ValuedCard(card, holds(ending.legal, card), end.line, end.score_of(end.result))
        for card, end in ends.items()
    )

    def for_his_side(card: ValuedCard) -> int:
        return card.score.unit if ending.to_play in ending.attack else -card.score.unit

    most = max(for_his_side(card) for card in cards if card.legal)
    played = next((card for card in cards if card.card is choice.played), None)
    return Solution(
        positions=budget.spent,
        cards=cards,
        best=tuple(card for card in cards if card.legal and for_his_side(card) == most),
        played=played,
        gained=None if played is None else for_his_side(played) - most,
    )
