"""Which card to try first. The order changes how long a search takes, and never its answer."""

from collections.abc import Sequence
from functools import cache

from tarot_rules.book.play import playable
from tarot_rules.book.trick import on_the_table
from tarot_rules.core.cards import EXCUSE, NO_CARDS, PETIT, TRUMPS, Card, CardSet, cards_in, highest
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.suit_shapes import lowest

# A card's promise is its half points, for or against the seat, and these.
_TRICK_GOES_HIS_WAY = 20
_TRUMP_WASTED = 10
_KEPT_FOR_LAST = -50


class Ordering:
    """`raises` says, by seat, who plays for the attack's good, whichever side he is on."""

    def __init__(self, ending: Ending, raises: Sequence[bool]) -> None:
        self._hands, self._holders, self._players = ending.hands, ending.holders, ending.table.players
        self._attacks, self._raises = ending.attacks, raises
        # In a worst line, the victim's seats play against their own side.
        self._for_own_side = [
            attacks is raising for attacks, raising in zip(self._attacks, raises, strict=True)
        ]
        self._has_victim = not all(self._for_own_side)
        self._cards_in = cache(cards_in)

    def of(
        self, choices: CardSet, left: CardSet, seat: int, to_play: int, led: Card, best: Card
    ) -> list[Card]:
        """First the cards that send the trick his way, from the dearest; then the others, from the cheapest.

        Between equals, a seat that plays for its own side keeps its high cards; any other wastes them.
        """
        if choices.bit_count() == 1:
            return [highest(choices)]
        plays_for_own_side, ranked = self._for_own_side[seat], []
        foreseen_for = None  # all the cards that leave the same card best have the same likely winner
        # In the last trick, a victim loses his Excuse, and his opponents may take the Petit au bout.
        for_last = NO_CARDS
        if self._has_victim:
            for_last = PETIT.alone if plays_for_own_side else PETIT.alone | EXCUSE.alone
        for card in self._cards_in(choices):
            if card.alone & for_last:
                promise = _KEPT_FOR_LAST
            elif card is EXCUSE:
                promise = 0
            else:
                now_best = card if card.alone & best.beaten_by else best
                if now_best is not foreseen_for:
                    winner = self._likely_winner(
                        left, seat, to_play, card if led is EXCUSE else led, now_best
                    )
                    his_way, foreseen_for = self._attacks[winner] is self._raises[seat], now_best
                promise = _TRICK_GOES_HIS_WAY + card.half_points if his_way else -card.half_points
                if his_way and not plays_for_own_side and card.alone & TRUMPS:
                    promise += _TRUMP_WASTED
            ranked.append((-promise, card.rank if plays_for_own_side else -card.rank, card[0], card))
        ranked.sort()  # the suit's letter settles a tie
        return [entry[-1] for entry in ranked]

    def at(self, ending: Ending) -> list[Card]:
        """The legal cards of the seat to play, in order."""
        trick = on_the_table(ending.trick.cards)
        return self.of(
            ending.legal, ending.left, ending.to_play, self._players - len(trick.cards), trick.led, trick.best
        )

    def likely_end(self, ending: Ending) -> Ending:
        """The hand once every seat has played the first card of his order."""
        while ending.left:
            ending = ending.after(self.at(ending)[0])
        return ending

    def _likely_winner(self, left: CardSet, seat: int, to_play: int, led: Card, best: Card) -> int:
        """The likely winner: a later seat takes the trick if it must, or to gain it for its own side."""
        winner = self._holders[best]
        for step in range(1, to_play):
            later = (seat + step) % self._players
            legal = playable(self._hands[later] & left, led, best)
            if higher := legal & best.beaten_by:
                if self._for_own_side[later] and self._attacks[later] is not self._attacks[winner]:
                    best, winner = highest(higher), later
                elif higher == legal:
                    best, winner = lowest(higher), later
        return winner
