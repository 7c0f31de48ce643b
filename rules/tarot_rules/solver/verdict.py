"""Does a side take every trick that is left?"""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from msgspec import Struct

from tarot_rules.core.cards import EXCUSE, NO_CARDS, PLAIN, SUITS, TRUMPS, Card, CardSet, cards_in, union
from tarot_rules.solver.budget import Budget
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.search import Search
from tarot_rules.solver.suit_shapes import Traits, lowest, masters

_YES, _NO = 0, -1  # the only two surpluses


def takes_all(ending: Ending, seat: int, budget: Budget, skilled: bool) -> bool:
    """`skilled`: that seat chooses his cards well. All other cards are played in every legal way."""
    return _VerdictSearch(ending, seat, budget, skilled).surplus(ending, _EveryTrick(), 0) == _YES


class _EveryTrick(Struct, frozen=True):
    """The aim, which is the same at every trick."""

    shape: int = 0


class _VerdictSearch(Search[_EveryTrick]):
    def __init__(self, ending: Ending, claimant: int, budget: Budget, skilled: bool) -> None:
        raises = [skilled and seat == claimant for seat in range(ending.table.players)]
        super().__init__(ending, budget, raises, prizes=NO_CARDS)
        attacking = claimant in ending.attack
        self.allies = [attacks is attacking for attacks in ending.attacks]
        self.ours = union(hand for hand, allied in zip(self.hands, self.allies, strict=True) if allied)
        self.slam = ending.tally.won_all(attacking)

    def traits_of(self, cards: tuple[Card, ...]) -> Traits:
        """Only who holds a card matters. Among opponents' plain cards, the order decides nothing."""
        held = [(card, self.holders[card]) for card in cards]
        if not cards or not cards[0].plain_suit:
            return held
        runs = groupby(held, key=lambda each: self.allies[each[1]])
        return [each for allied, run in runs for each in (run if allied else sorted(run, key=itemgetter(1)))]

    def in_order(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> Sequence[Card]:
        """High cards are likeliest to settle the question, but for the low ones of a careless ally."""
        cards = cards_in(choices)
        return cards[::-1] if self.raises[seat] or not self.allies[seat] else cards

    def gather(
        self, left: CardSet, on_table: CardSet, leader: int, winner: int, aim: _EveryTrick, banked: int
    ) -> int:
        if not left:
            return _YES if self.allies[self.last_winner(on_table, leader, self.ending.tally)] else _NO
        return self.lead(left, winner, aim, banked) if self.allies[winner] else _NO

    def lead(self, left: CardSet, leader: int, aim: _EveryTrick, banked: int) -> int:
        self.budget.spend()
        if self._loses_a_trump_trick(left):
            return _NO
        if self.allies[leader] and self._is_certain(left, leader):
            return _YES
        return self.open_trick(left, leader, aim, banked)

    def _loses_a_trump_trick(self, left: CardSet) -> bool:
        """An opponent holds the highest trump. Only the Excuse that ends a slam could beat it."""
        ours = left & self.ours
        return left & ~ours & TRUMPS > ours & TRUMPS and not (self.slam and ours & EXCUSE.alone)

    def _is_certain(self, left: CardSet, leader: int) -> bool:
        """The side is on lead, and needs no search to take the rest."""
        hand, theirs = self.hands[leader] & left, left & ~self.ours
        if _nothing_beats(hand, left & ~hand) or _nothing_beats(left & self.ours, theirs):
            return True
        for seat, allied in enumerate(self.allies):
            held = self.hands[seat] & left
            if allied and not held & ~TRUMPS and _nothing_beats(held, theirs):
                return True
        return self.raises[leader] and self._runs_his_suits(left, leader)

    def _runs_his_suits(self, left: CardSet, leader: int) -> bool:
        """He draws the trumps, runs each suit from the top, and ends a slam with the Excuse."""
        hand = self.hands[leader] & left
        if hand & EXCUSE.alone and not self.slam:
            return False
        others = [held & left for seat, held in enumerate(self.hands) if seat != leader]
        for suit in SUITS.values():
            mine, rivals = hand & suit, left & suit & ~hand
            top = masters(mine, rivals)
            if top == mine and not (suit == TRUMPS and hand & PLAIN):
                continue
            # The Excuse lets its holder put off following by one round.
            rounds = max((held & (suit | EXCUSE.alone)).bit_count() if held & suit else 0 for held in others)
            if top.bit_count() < rounds:
                return False
        return True


def _nothing_beats(cards: CardSet, rivals: CardSet) -> bool:
    if cards & EXCUSE.alone:
        return False
    return not any(cards & suit and lowest(cards & suit).beaten_by & rivals for suit in SUITS.values())
