"""What the stand-in does before the first card: his bid, his call, his discard and his slam."""

from collections.abc import Sequence

from tarot_rules.book.auction import Bid
from tarot_rules.book.declarations import HANDFUL_CARDS
from tarot_rules.book.discard import DiscardOptions
from tarot_rules.core.cards import (
    ALL_CARDS,
    KINGS,
    KNIGHTS,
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
    holds_all,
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
_WORTH = {OUDLERS: 8, TRUMPS: 3, HIGH_TRUMPS: 1, KINGS: 3, QUEENS: 1, KNIGHTS: 1}
# The value that a petite needs: for a taker alone, by the number of players, and for one who calls a partner.
_PETITE_ALONE = {3: 45, 4: 39, 5: 41}
_PETITE_WITH_CALL = 32
# How much more each contract needs.
_ABOVE_PETITE = {Bid.PETITE: 0, Bid.POUSSE: 3, Bid.GARDE: 6, Bid.GARDE_SANS: 15, Bid.GARDE_CONTRE: 21}
# From this length, a suit is trumped before all its masters are cashed.
_LONG_SUIT = 6


def hand_value(hand: CardSet) -> int:
    """The worth of its cards, and one for each card of its longest suit."""
    longest_suit = max(size(hand & suit) for suit in PLAIN_SUITS)
    return longest_suit + sum(worth * size(hand & kind) for kind, worth in _WORTH.items())


def choose_bid(view: View) -> tuple[Bid, Maxim]:
    """The highest contract that the hand is worth, if it may still be bid."""
    has_call = view.rules.has_call(TABLES[view.players])
    spare = hand_value(set_of(view.hand)) - (_PETITE_WITH_CALL if has_call else _PETITE_ALONE[view.players])
    affordable = [bid for bid in view.options.bids if bid is not Bid.PASS and _ABOVE_PETITE[bid] <= spare]
    return (affordable[-1], Maxim.BID_HAND_VALUE) if affordable else (Bid.PASS, Maxim.PASS_WEAK_HAND)


def choose_call(hand: CardSet, callable_cards: Sequence[Card]) -> Card:
    """The highest card that he lacks, in the suit where he has the most points for a partner to protect."""
    missing = [card for card in callable_cards if not holds(hand, card)]
    return max(missing or callable_cards, key=lambda card: (card.rank, half_points(hand & card.plain_suit)))


def choose_discard(hand: CardSet, allowed: DiscardOptions) -> tuple[tuple[Card, ...], Maxim]:
    """Empty the shortest suits that have no king, then put away the points that are most at risk."""
    if holds(TRUMPS, allowed.choose_from[0]):
        lowest_trumps = allowed.choose_from[: allowed.count - len(allowed.required)]
        return allowed.required + lowest_trumps, Maxim.DISCARD_LOW_TRUMPS

    free = set_of(allowed.choose_from)
    voided: list[Card] = []
    for suit in sorted((hand & suit for suit in PLAIN_SUITS), key=size):
        if holds_all(free, suit) and len(voided) + size(suit) <= allowed.count:
            voided += cards_in(suit)

    def most_at_risk_first(card: Card) -> tuple[int, int, int]:
        suit = hand & card.plain_suit
        is_master = not without(card.beaten_by & card.plain_suit, hand)
        at_risk = 0 if is_master and size(suit) < _LONG_SUIT else card.half_points
        return -at_risk, size(suit), card.rank

    others = sorted(cards_in(without(free, set_of(voided))), key=most_at_risk_first)
    discard = cards_in(set_of([*voided, *others][: allowed.count]))
    return discard, Maxim.MAKE_VOIDS if voided else Maxim.BANK_POINTS


def has_sure_slam(hand: CardSet, discard: CardSet) -> bool:
    """His top trumps draw all the others, however they lie, and then nothing beats any of his cards."""
    outside = without(ALL_CARDS, hand | discard)
    top_trumps = [card for card in cards_in(hand & TRUMPS) if not outside & card.beaten_by]
    # Whoever has the Excuse can keep his trumps for one more round.
    draws_trumps = len(top_trumps) >= size(outside & HANDFUL_CARDS)
    return draws_trumps and not any(outside & card.plain_suit & card.beaten_by for card in cards_in(hand))
