"""What the stand-in does before the first card: his bid, his call, his discard and his slam."""

from collections.abc import Sequence

from tarot_rules.book.auction import Bid
from tarot_rules.book.declarations import HANDFUL_CARDS
from tarot_rules.book.discard import DiscardOptions
from tarot_rules.core.cards import (
    ALL_CARDS,
    KINGS,
    KNIGHTS,
    NO_CARDS,
    OUDLERS,
    QUEENS,
    SUITS,
    TRUMPS,
    Card,
    CardSet,
    Suit,
    cards_in,
    half_points,
    holds,
    set_of,
    size,
    without,
)
from tarot_rules.core.table import TABLES
from tarot_rules.game.view import View
from tarot_rules.stand_in.maxims import Maxim

PLAIN_SUITS = [cards for suit, cards in SUITS.items() if suit is not Suit.TRUMPS]
HIGH_TRUMPS = Card.T15.higher_trumps

# What each card of a kind adds to a hand's value. A card may be of several kinds.
_WORTH = {OUDLERS: 7, TRUMPS: 2, HIGH_TRUMPS: 1, KINGS: 4, QUEENS: 2, KNIGHTS: 1}
_CONTRACTS = (Bid.PETITE, Bid.POUSSE, Bid.GARDE, Bid.GARDE_SANS, Bid.GARDE_CONTRE)
# The value from which each contract scores more than a lower bid, on average, at a table of stand-ins:
# for a taker alone, by the number of players, and with a call. A garde is played like a petite for
# twice the stake, so few hands are worth only a petite.
_NEEDED_ALONE = {3: (36, 38, 39, 52, 57), 4: (35, 36, 36, 51, 53), 5: (38, 38, 38, 50, 52)}
_NEEDED_WITH_CALL = (25, 26, 26, 38, 39)
# In choosing what to discard, each card of a suit's length outweighs this many half points at risk.
_WORTH_OF_LENGTH = 2


def hand_value(hand: CardSet) -> int:
    """The worth of its cards, and one for each card of its longest suit."""
    longest_suit = max(size(hand & suit) for suit in PLAIN_SUITS)
    return longest_suit + sum(worth * size(hand & kind) for kind, worth in _WORTH.items())


def choose_bid(view: View) -> tuple[Bid, Maxim]:
    """The highest contract that the hand is worth, if it may still be bid."""
    has_call = view.rules.has_call(TABLES[view.players])
    values = _NEEDED_WITH_CALL if has_call else _NEEDED_ALONE[view.players]
    needed, value = dict(zip(_CONTRACTS, values, strict=True)), hand_value(set_of(view.hand))
    affordable = [bid for bid in view.options.bids if bid is not Bid.PASS and needed[bid] <= value]
    return (affordable[-1], Maxim.BID_HAND_VALUE) if affordable else (Bid.PASS, Maxim.PASS_WEAK_HAND)


def choose_call(hand: CardSet, callable_cards: Sequence[Card]) -> Card:
    """The highest card that he lacks, in the suit where he has the most points for a partner to protect."""
    missing = [card for card in callable_cards if not holds(hand, card)]
    return max(missing or callable_cards, key=lambda card: (card.rank, half_points(hand & card.plain_suit)))


def choose_discard(
    hand: CardSet, allowed: DiscardOptions, called: Card | None
) -> tuple[tuple[Card, ...], Maxim]:
    """Empty the shortest suits, or bare their kings, then put away the points that are most at risk."""
    if holds(TRUMPS, allowed.choose_from[0]):
        lowest_trumps = allowed.choose_from[: allowed.count - len(allowed.required)]
        return allowed.required + lowest_trumps, Maxim.DISCARD_LOW_TRUMPS

    free = set_of(allowed.choose_from)
    kept = _card_for_called_suit(hand, called) if size(free) > allowed.count else NO_CARDS

    def cost_to_empty(suit: CardSet) -> float:
        """Suits of small cards come first, since a court card can be put away without its whole suit."""
        court_points = (half_points(suit & free) - size(suit & free)) / 2
        return size(suit) + court_points

    emptied = NO_CARDS
    for suit in sorted((hand & suit for suit in PLAIN_SUITS), key=cost_to_empty):
        has_king_and_queen = suit & KINGS and suit & QUEENS
        fits = size(emptied | suit & free) <= allowed.count
        if fits and not has_king_and_queen and not suit & kept:
            emptied |= suit & free

    def worth_keeping(card: Card) -> tuple[int, int, int]:
        length = size(hand & card.plain_suit)
        is_master = not without(card.beaten_by & card.plain_suit, hand)
        at_risk = 0 if is_master else card.half_points
        return _WORTH_OF_LENGTH * length - at_risk, length, card.rank

    others = sorted(cards_in(without(free, emptied | kept)), key=worth_keeping)
    discard = emptied | set_of(others[: allowed.count - size(emptied)])
    return cards_in(discard), Maxim.MAKE_VOIDS if emptied else Maxim.BANK_POINTS


def _card_for_called_suit(hand: CardSet, called: Card | None) -> CardSet:
    """His lowest card of that suit, which he keeps so as not to trump his partner's card."""
    if called is None or holds(hand, called):
        return NO_CARDS
    return set_of(cards_in(hand & called.plain_suit)[:1])


def has_sure_slam(hand: CardSet, discard: CardSet) -> bool:
    """His top trumps draw all the others, however they lie, and then nothing beats any of his cards."""
    outside = without(ALL_CARDS, hand | discard)
    top_trumps = [card for card in cards_in(hand & TRUMPS) if not outside & card.beaten_by]
    # Whoever has the Excuse can keep his trumps for one more round.
    draws_trumps = len(top_trumps) >= size(outside & HANDFUL_CARDS)
    return draws_trumps and not any(outside & card.plain_suit & card.beaten_by for card in cards_in(hand))
