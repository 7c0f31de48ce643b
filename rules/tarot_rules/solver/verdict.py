"""Does the claimant's side take every trick that is left? An exact search."""

from collections.abc import Hashable
from itertools import groupby

from tarot_rules.book.play import led_and_best, playable
from tarot_rules.book.trick import winning_seat
from tarot_rules.core.cards import EXCUSE, PLAIN, SUITS, TRUMPS, Card, CardSet
from tarot_rules.core.table import PLAYING_ORDER
from tarot_rules.solver.ending import Budget, Ending, Shapes, distinct_choices, lowest, masters


class VerdictSearch:
    """`skilled`: the claimant chooses his cards well. All other cards are played in every legal way."""

    def __init__(self, ending: Ending, budget: Budget, skilled: bool) -> None:
        self.ending, self.budget = ending, budget
        self.chooser = ending.seat if skilled else None
        self.hands, self.allies = ending.hands, ending.allies
        self.ours, self.theirs = ending.cards_of(allied=True), ending.cards_of(allied=False)
        self.players = ending.table.players
        self.slam = ending.tally.won_all(ending.seat in ending.attack)
        self.shapes = Shapes(self._shape)
        self.known: dict[Hashable, bool] = {}

    def takes_all(self) -> bool:
        trick, left = self.ending.trick, self.ours | self.theirs
        seats = PLAYING_ORDER[self.players][trick.leader]
        if trick.trick_number == self.ending.table.hand_size:
            return self._last_trick(left, trick.leader, trick.cards)
        if not trick.cards and not self.ending.barred:
            return self._lead(left, trick.leader)
        led, best = led_and_best(trick.cards)
        winner = trick.leader if trick.winner is None else trick.winner
        to_play = self.players - len(trick.cards)
        return self._play(left, seats[len(trick.cards)], to_play, led, best, winner, self.ending.barred)

    def _shape(self, cards: tuple[Card, ...]) -> Hashable:
        """Who holds the cards, from the lowest. Among opponents' plain cards the order decides nothing."""
        holders = [self.ending.holder(card) for card in cards]
        if cards and cards[0].plain_suit:
            runs = groupby(holders, key=self.allies.__getitem__)
            return tuple(seat for allied, run in runs for seat in (run if allied else sorted(run)))
        return tuple(holders)

    def _lead(self, left: CardSet, leader: int) -> bool:
        if (self.hands[leader] & left).bit_count() == 1:
            return self._last_trick(left, leader, ())
        if self.allies[leader] and self._is_certain(left, leader):
            return True
        return self._play(left, leader, self.players, EXCUSE, EXCUSE, leader)

    def _last_trick(self, left: CardSet, leader: int, played: tuple[Card, ...]) -> bool:
        seats = PLAYING_ORDER[self.players][leader]
        cards = (*played, *(lowest(self.hands[seat] & left) for seat in seats[len(played) :]))
        winner = winning_seat(cards, seats, self.ending.tally.won_all(leader in self.ending.attack))
        return winner is not None and self.allies[winner]

    def _play(
        self, left: CardSet, seat: int, to_play: int, led: Card, best: Card, winner: int, barred: CardSet = 0
    ) -> bool:
        self.budget.spend()
        key = (seat, to_play, led.suit, winner, *self.shapes.of(left, best))
        if (known := self.known.get(key)) is not None:
            return known
        hand = self.hands[seat] & left
        rivals = left if self.allies[seat] else left & (self.ours | TRUMPS)
        choices = distinct_choices(playable(hand, led, best) & ~barred, rivals & ~hand | best.bit)
        choosing = seat == self.chooser
        # Try first what is likeliest to settle the question: high cards, but an ally's low ones.
        if choosing or not self.allies[seat]:
            choices.reverse()
        holds = not choosing
        for card in choices:
            beats = card.bit & best.beaten_by
            now_best, now_winner = (card, seat) if beats else (best, winner)
            if to_play > 1:
                now_led = card if led is EXCUSE else led
                following = (seat + 1) % self.players
                works = self._play(left ^ card.bit, following, to_play - 1, now_led, now_best, now_winner)
            else:
                works = self.allies[now_winner] and self._lead(left ^ card.bit, now_winner)
            if works == choosing:
                holds = works
                break
        self.known[key] = holds
        return holds

    def _is_certain(self, left: CardSet, leader: int) -> bool:
        """Cut-offs: the side is on lead, and needs no search to take the rest."""
        self.budget.spend()
        hand, theirs = self.hands[leader] & left, self.theirs & left
        if _nothing_beats(hand, left & ~hand) or _nothing_beats(left & self.ours, theirs):
            return True
        for seat, allied in enumerate(self.allies):
            held = self.hands[seat] & left
            if allied and not held & ~TRUMPS and _nothing_beats(held, theirs):
                return True
        return leader == self.chooser and self._runs_his_suits(left, hand)

    def _runs_his_suits(self, left: CardSet, hand: CardSet) -> bool:
        """He draws the trumps, runs each suit from the top, and ends a slam with the Excuse."""
        if hand & EXCUSE.bit and not self.slam:
            return False
        others = [held & left for seat, held in enumerate(self.hands) if seat != self.chooser]
        for suit in SUITS.values():
            mine, rivals = hand & suit, left & suit & ~hand
            top = masters(mine, rivals)
            if top == mine and not (suit == TRUMPS and hand & PLAIN):
                continue
            # The Excuse lets its holder put off following by one round.
            rounds = max((held & (suit | EXCUSE.bit)).bit_count() if held & suit else 0 for held in others)
            if top.bit_count() < rounds:
                return False
        return True


def _nothing_beats(cards: CardSet, rivals: CardSet) -> bool:
    if cards & EXCUSE.bit:
        return False
    return not any(cards & suit and lowest(cards & suit).beaten_by & rivals for suit in SUITS.values())
