"""Which card to try first. The order changes how long a search takes, and never its answer."""

from collections.abc import Mapping, Sequence

from tarot_rules.book.play import playable
from tarot_rules.core.cards import EXCUSE, Card, cards_in
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.search import highest, lowest


class Ordering:
    def __init__(self, ending: Ending, raises: Sequence[bool], holders: Mapping[Card, int]) -> None:
        self.hands, self.attacks, self.raises, self.holders = ending.hands, ending.attacks, raises, holders
        self.players = ending.table.players
        self.keen = [attacks is raising for attacks, raising in zip(self.attacks, raises, strict=True)]

    def in_order(self, choices, left, seat, to_play, led, best):
        ranked = []
        for card in cards_in(choices):
            now_best = card if card.bit & best.beaten_by else best
            winner = self._likely_winner(left, seat, to_play, card if led is EXCUSE else led, now_best)
            good = self.attacks[winner] is self.raises[seat]
            if card is EXCUSE:
                promise = (0 if good else 5) if self.keen[seat] else -50
            elif good:
                promise = 20 + card.half_points
            else:
                promise = -card.half_points
            ranked.append((-promise, card.rank if self.keen[seat] else -card.rank, card))
        ranked.sort()
        return [card for _, _, card in ranked]

    def _likely_winner(self, left, seat, to_play, led, best):
        winner = self.holders.get(best, seat)
        for _ in range(to_play - 1):
            seat = (seat + 1) % self.players
            legal = playable(self.hands[seat] & left, led, best)
            if higher := legal & best.beaten_by:
                if self.keen[seat] and self.attacks[seat] is not self.attacks[winner]:
                    best, winner = highest(higher), seat
                elif higher == legal:
                    best, winner = lowest(higher), seat
        return winner
