"""What a player who watches every card knows in the middle of a hand."""

from collections.abc import Sequence

from tarot_rules.book.play import ruled_out
from tarot_rules.book.trick import Trick, count_tricks, led_and_best
from tarot_rules.core.cards import (
    ALL_CARDS,
    EXCUSE,
    NO_CARDS,
    TRUMPS,
    Card,
    CardSet,
    beats,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.core.table import PLAYING_ORDER, TABLES
from tarot_rules.game.view import View


class Memory:
    """The table as the seat to play reads it: the sides, the open trick, and what the others may hold.

    At five, until he knows who has the called card, he takes everybody but the taker for a defender.
    """

    def __init__(self, view: View, seat: int, trick: Trick) -> None:
        self.view, self.seat, self.trick = view, seat, trick
        self.hand = set_of(view.hand)
        self.legal = set_of(view.options.cards)
        self.led, self.best = led_and_best(trick.cards)
        attack = (view.taker, view.partner)
        self.attacks = seat in attack
        self.others = [other for other in range(view.players) if other != seat]
        self.opponents = [other for other in self.others if (other in attack) != self.attacks]
        self.partners = [other for other in self.others if other not in self.opponents]
        self.yet_to_play = PLAYING_ORDER[view.players][trick.leader][len(trick.cards) + 1 :]
        self._possible = _possible_hands(view, [*view.tricks, trick])

    def may_be_with(self, seats: Sequence[int]) -> CardSet:
        return union(self._possible[seat] for seat in seats)

    def must_trump(self, other: int, led: Card) -> bool:
        """He is known to be void in the suit, and not known to be out of trumps."""
        possible = self._possible[other]
        return bool(possible & TRUMPS) and not possible & led.plain_suit

    def is_likely_void(self, other: int, led: Card) -> bool:
        """What is left of the suit is about a card each, or less, for those who may hold it."""
        holders = [seat for seat in self.others if self._possible[seat] & led.plain_suit]
        return size(self._possible[other] & led.plain_suit) <= len(holders) + 1

    def should_hold(self, card: Card) -> bool:
        """Whether a card that is winning the trick can be expected to keep it from the opponents."""
        led = card if self.led is EXCUSE else self.led
        for other in self.yet_to_play:
            threats = self._possible[other] & card.beaten_by if other in self.opponents else NO_CARDS
            if threats & led.plain_suit or (threats & TRUMPS and self.is_likely_void(other, led)):
                return False
        return True

    def should_win(self, card: Card) -> bool:
        return beats(card, self.best) and self.should_hold(card)

    def is_sure_to_win(self, card: Card) -> bool:
        return beats(card, self.best) and not self.may_be_with(self.yet_to_play) & card.beaten_by

    @property
    def is_partners_trick(self) -> bool:
        return self.trick.winner in self.partners and self.should_hold(self.best)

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
