"""What each card of a seat is worth under best play, and so what a revoke gained (F2 39)."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.endings import ending_at, stakes_of, wound_back
from tarot_rules.arbitration.gain import Gain, gain_of
from tarot_rules.arbitration.returned import Returned
from tarot_rules.arbitration.won_so_far import WonSoFar, whoever_won_the_missing_tricks
from tarot_rules.auditing.audit import Audit, audit
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import NO_CARDS, Card, holds
from tarot_rules.core.faults import Impossible
from tarot_rules.core.table import ATTACK, side_of
from tarot_rules.record.record import Record
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import Budget, BudgetSpent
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
    """What the budget was enough to find. Either every card is valued, or none is."""

    positions: int = 0
    can_make: bool | None = None  # the attack can make its contract, whatever the defence does
    can_make_as_played: bool | None = None
    cards: tuple[ValuedCard, ...] = ()
    best: tuple[ValuedCard, ...] = ()  # the legal cards that are best for the seat's side
    played: ValuedCard | None = None
    gain: Gain | None = None  # of the card played, against the first of the best
    returned: Returned | None = None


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


def solve(choice: Choice, positions: int | None = None) -> Solution:
    """What each card is worth, as far as the budget can tell."""

    def search(reading: Ending) -> Solution:
        return _solve(replace(choice, ending=reading), positions)

    def finding(found: Solution) -> object:
        return found.can_make, found.can_make_as_played, [card.score.unit for card in found.cards]

    return whoever_won_the_missing_tricks(choice.ending, search, finding)


def _solve(choice: Choice, positions: int | None) -> Solution:
    """The contract is settled first, since that costs far less than the values."""
    ending, played, budget = choice.ending, choice.played, Budget(positions)
    best_play, found = BestPlay(ending, budget), Solution()
    with suppress(BudgetSpent):
        found = replace(found, can_make=best_play.can_make(ending))
        if played is not None:
            found = replace(found, can_make_as_played=best_play.can_make(ending.after(played)))
        also_played = NO_CARDS if played is None else played.alone
        found = _with_values(found, choice, best_play.lines(ending, ending.legal | also_played))
    return replace(found, positions=budget.spent)


def _with_values(found: Solution, choice: Choice, ends: dict[Card, Ending]) -> Solution:
    ending = choice.ending
    side = side_of(ending.to_play, ending.attack)
    cards = tuple(
        ValuedCard(card, holds(ending.legal, card), end.line, end.score_of(end.result))
        for card, end in ends.items()
    )
    units = [card.score.unit for card in cards if card.legal]
    best_unit = max(units) if side is ATTACK else min(units)
    best = tuple(card for card in cards if card.legal and card.score.unit == best_unit)
    played = next((card for card in cards if card.card is choice.played), None)
    if played is None:
        return replace(found, cards=cards, best=best)
    gain = gain_of(side, played.score, best[0].score)
    returned = None if played.legal else gain.as_returned()
    return replace(found, cards=cards, best=best, played=played, gain=gain, returned=returned)
