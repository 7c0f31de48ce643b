"""What an audited record proves about who held which cards.

A player is known to hold what he plays later or still holds and, until a gap, what he was dealt or showed.
"""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.auditing.progress import holds_the_dog_still
from tarot_rules.auditing.strays import Strays, find_strays
from tarot_rules.book.call import holder_of
from tarot_rules.core.cards import ALL_CARDS, NO_CARDS, Card, CardSet, holds, set_of, size, union, without
from tarot_rules.record.layout import Layout


class Evidence(Struct, frozen=True):
    """The lists are by seat. A set is empty where nothing is known."""

    may_have_had: Sequence[CardSet]  # with the dog, if he may have taken it
    may_play: Sequence[CardSet]  # the same, less the discard
    seen: Sequence[CardSet]  # what he played or still holds
    began_with: Sequence[CardSet]  # what he is sure to have begun the play with, the cards seen included
    aside: CardSet  # the discard, given or rebuilt, whole or in part; or the hidden dog, rebuilt
    strays: Strays


def gather(layout: Layout) -> Evidence:
    seats = range(layout.table.players)
    may_have_had = [_may_have_had(layout, seat) for seat in seats]
    discard = _credible_discard(layout, may_have_had)
    may_play = [without(cards, discard) for cards in may_have_had]

    listed = list(layout.played)
    for seat, cards in enumerate(layout.record.remaining or ()):
        listed[seat] |= set_of(cards or ())
    strays = find_strays(layout, listed, may_play)
    trusted = without(ALL_CARDS, strays.duplicated)
    # A taker who has yet to discard may not keep any of the cards that he holds.
    seen = [
        NO_CARDS if holds_the_dog_still(layout, seat) else listed[seat] & may_play[seat] & trusted
        for seat in seats
    ]
    began_with = [seen[seat] | (_kept_from_the_deal(layout, seat, discard) & trusted) for seat in seats]

    aside = discard
    if not discard and layout.card_count and not strays.played and not strays.held:
        aside = _rebuilt_aside(layout, seen, may_have_had)
    return Evidence(may_have_had, may_play, seen, began_with, aside=aside, strays=strays)


def _may_have_had(layout: Layout, seat: int) -> CardSet:
    deal = layout.deal
    hand = deal.unplaced if deal.listed_hands[seat] is None else deal.hands[seat]
    if not layout.may_take_dog(seat):
        return hand
    return hand | (deal.unplaced if deal.listed_dog is None else deal.dog)


def _credible_discard(layout: Layout, may_have_had: Sequence[CardSet]) -> CardSet:
    """The cards of the stated discard that can really be in it."""
    stated, taker = set_of(layout.record.discard or ()), layout.taker
    if taker is None or layout.contract is None:
        return stated
    return stated & may_have_had[taker] if layout.takes_dog(taker) else NO_CARDS


def _kept_from_the_deal(layout: Layout, seat: int, discard: CardSet) -> CardSet:
    """Any card of the taker's may be in a discard that is not wholly known."""
    if not layout.may_take_dog(seat):
        return layout.deal.hands[seat]
    discard_is_known = size(discard) >= max(layout.table.dog_size, len(layout.record.discard or ()))
    if layout.takes_dog(seat) and discard_is_known:
        return without(layout.deal.hands[seat] | layout.deal.dog, discard)
    return NO_CARDS


def _rebuilt_aside(layout: Layout, seen: Sequence[CardSet], may_have_had: Sequence[CardSet]) -> CardSet:
    """The cards that nobody played or holds; failing that, those that the taker had and did not keep."""
    hand_size, taker = layout.table.hand_size, layout.taker
    every_hand_is_seen = all(size(cards) == hand_size for cards in seen)
    left_over = without(ALL_CARDS, union(seen)) if every_hand_is_seen else NO_CARDS
    if taker is None or not layout.takes_dog(taker):
        return left_over
    if size(seen[taker]) != hand_size or layout.hand_sizes[taker] != hand_size:
        return NO_CARDS
    received = layout.deal.hands[taker] | layout.deal.dog | (left_over & may_have_had[taker])
    return without(received, seen[taker])


def hand_as_dealt(layout: Layout, evidence: Evidence, seat: int) -> CardSet | None:
    """A seat's whole hand as dealt: given, or rebuilt from the tricks."""
    hand, dog, hand_size = layout.deal.hands[seat], layout.deal.dog, layout.table.hand_size
    if not hand and size(evidence.seen[seat]) == hand_size:
        if not layout.may_take_dog(seat):
            hand = evidence.seen[seat]
        elif layout.takes_dog(seat) and dog and evidence.aside:
            hand = without(evidence.seen[seat] | evidence.aside, dog)
    is_sound = size(hand) == hand_size and not hand & evidence.strays.duplicated
    return hand if is_sound else None


def holder_of_called(card: Card, layout: Layout, evidence: Evidence) -> int | None:
    """The seat that a called card makes the partner: the taker, if it was in the dog."""
    if holds(evidence.strays.duplicated, card):
        return None
    hands = layout.deal.hands
    holder = holder_of(card, [hand | seen for hand, seen in zip(hands, evidence.seen, strict=True)])
    if holder is not None:
        return holder
    in_no_hand = all(size(hand) == layout.table.hand_size for hand in hands)
    return layout.taker if in_no_hand or holds(layout.deal.dog | evidence.aside, card) else None
