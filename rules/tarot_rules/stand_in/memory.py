"""What a player who watches every card knows in the middle of a hand."""

from collections.abc import Sequence

from tarot_rules.book.play import ruled_out
from tarot_rules.book.trick import Trick, count_tricks, on_the_table
from tarot_rules.core.cards import (
    ALL_CARDS,
    EXCUSE,
    NO_CARDS,
    TRUMPS,
    Card,
    CardSet,
    beats,
    holds,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.core.table import PLAYING_ORDER, TABLES
from tarot_rules.game.view import View

# How often a taker who has discarded is void in a suit that has not been played yet.
_TAKER_MADE_A_VOID = 0.4


class Memory:
    """The table as the seat to play reads it: the sides, the open trick, and what the others may hold.

    At five, until he knows who has the called card, he takes everybody but the taker for a defender.
    """

    def __init__(self, view: View, seat: int, trick: Trick) -> None:
        self.view, self.seat, self.trick = view, seat, trick
        self.hand = set_of(view.hand)
        self.legal = set_of(view.options.cards)
        so_far = on_the_table(trick.cards)
        self.led, self.best = so_far.led, so_far.best
        attack = (view.taker, view.partner)
        self.attacks = seat in attack
        self.others = [other for other in range(view.players) if other != seat]
        self.opponents = [other for other in self.others if (other in attack) != self.attacks]
        self.partners = [other for other in self.others if other not in self.opponents]
        self.yet_to_play = PLAYING_ORDER[view.players][trick.leader][len(trick.cards) + 1 :]
        self._played = union(set_of(earlier.cards) for earlier in view.tricks)
        self._possible = _possible_hands(view, [*view.tricks, trick])

    def may_be_with(self, seats: Sequence[int]) -> CardSet:
        return union(self._possible[seat] for seat in seats)

    @property
    def opponents_trumps(self) -> CardSet:
        return self.may_be_with(self.opponents) & TRUMPS

    def is_master(self, card: Card) -> bool:
        """No opponent has a higher card of its suit."""
        higher = card.beaten_by & (card.plain_suit or TRUMPS)
        return not self.may_be_with(self.opponents) & higher

    def must_trump(self, other: int, led: Card) -> bool:
        """He is known to be void in the suit, and not known to be out of trumps."""
        possible = self._possible[other]
        return bool(possible & TRUMPS) and not possible & led.plain_suit

    def is_sure_to_win(self, card: Card) -> bool:
        return beats(card, self.best) and not self.may_be_with(self.yet_to_play) & card.beaten_by

    def chance_to_win(self, card: Card) -> float:
        """Roughly how often his side wins the trick if he plays this card."""
        takes_the_lead = beats(card, self.best)
        best = card if takes_the_lead else self.best
        led = card if self.led is EXCUSE else self.led
        is_ours = takes_the_lead or self.trick.winner in self.partners
        chance = 1.0 if is_ours else 0.0
        if not takes_the_lead and self._may_be_hidden_partner(self.trick.winner):
            chance = 0.5
        for other in self.yet_to_play:
            if other in self.opponents:
                chance *= 1 - self._chance_to_beat(other, led, best)
            elif not is_ours:
                chance += (1 - chance) * self._chance_to_beat(other, led, best)
        return chance

    def chance_to_trump(self, other: int, led: Card) -> float:
        return self._chance_of_void(other, led) * self._chance_to_hold(other, TRUMPS)

    def _chance_to_beat(self, other: int, led: Card, best: Card) -> float:
        void = self._chance_of_void(other, led)
        in_the_suit = min(1 - void, self._chance_to_hold(other, best.beaten_by & led.plain_suit))
        return in_the_suit + void * self._chance_to_hold(other, best.higher_trumps)

    def _chance_of_void(self, other: int, led: Card) -> float:
        """When trumps are led, everybody counts as void."""
        view, suit = self.view, led.plain_suit
        follows = self._chance_to_hold(other, suit)
        is_called_suit = view.called is not None and holds(suit, view.called)
        if other == view.taker and view.dog and not self._played & suit and not is_called_suit:
            follows *= 1 - _TAKER_MADE_A_VOID
        return 1 - follows

    def _chance_to_hold(self, other: int, cards: CardSet) -> float:
        """The chance that he has one of these cards, if each is as likely with anyone who may have it."""
        cards &= self._possible[other]
        if not cards:
            return 0
        holders = sum(1 for seat in self.others if self._possible[seat] & cards)
        return 1 - (1 - 1 / holders) ** size(cards)

    def _may_be_hidden_partner(self, other: int | None) -> bool:
        view = self.view
        if other is None or view.called is None or view.partner is not None:
            return False
        return other != view.taker and holds(self._possible[other], view.called)

    @property
    def has_won_every_trick(self) -> bool:
        """Whether his side has, counting only the partners of whom he is sure."""
        view = self.view
        knows_sides = view.called is None or view.partner is not None
        side = (self.seat, *self.partners) if knows_sides else (self.seat,)
        return count_tricks(view.tricks, side, TABLES[view.players], view.rules).won_all(attack=True)


def _possible_hands(view: View, tricks: Sequence[Trick]) -> list[CardSet]:
    """By seat, the cards that he may hold, of those that the viewer cannot see."""
    shown = [NO_CARDS] * view.players
    for handful in view.handfuls:
        shown[handful.seat] = set_of(handful.cards)
    if view.taker is not None:
        shown[view.taker] |= set_of(view.dog)
    unplaced = without(ALL_CARDS, union(shown))
    possible = [unplaced | cards for cards in shown]
    for trick in tricks:
        for seat, cards in ruled_out(trick).items():
            possible[seat] = without(possible[seat], cards)

    played = union(set_of(trick.cards) for trick in tricks)
    seen = played | set_of(view.hand) | set_of(view.discard)
    return [without(cards, seen) for cards in possible]
