"""What an audited record proves about who held which cards.

A player is known to hold what he plays later or still holds and, until a gap, what he was dealt or showed.
"""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.auditing.deduction import cards_received, with_the_cards_left_over
from tarot_rules.auditing.progress import may_yet_discard
from tarot_rules.auditing.strays import Strays, find_strays, still_held
from tarot_rules.book.call import holder_of
from tarot_rules.core.cards import (
    ALL_CARDS,
    NO_CARDS,
    Card,
    CardSet,
    holds,
    only,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.record.layout import Layout


class Evidence(Struct, frozen=True):
    """The lists are by seat. A set is empty where nothing is known."""

    may_have_had: Sequence[CardSet]  # with the dog, if he may have taken it
    may_play: Sequence[CardSet]  # the same, less the discard
    received: Sequence[CardSet]  # what he is sure to have had, with the dog if he took it
    seen: Sequence[CardSet]  # what he played or still holds
    began_with: Sequence[CardSet]  # what he is sure to have begun the play with, the cards seen included
    aside: CardSet  # the discard, given or rebuilt, whole or in part; or the hidden dog, rebuilt
    strays: Strays
    adds_up: bool  # no card is written in a place where it cannot be


def gather(layout: Layout) -> Evidence:
    seats = range(layout.table.players)
    may_have_had = [_may_have_had(layout, seat) for seat in seats]
    discard = _credible_discard(layout, may_have_had)
    may_play = [without(cards, discard) for cards in may_have_had]

    listed = list(layout.played)
    for sighting in still_held(layout):
        listed[sighting.seat] |= only(sighting.card)
    strays = find_strays(layout, listed, may_play)
    trusted = without(ALL_CARDS, strays.doubtful)
    seen = [listed[seat] & may_play[seat] & trusted for seat in seats]

    received: Sequence[CardSet] = [
        (_dealt_to(layout, seat, discard) & trusted) | seen[seat] for seat in seats
    ]
    adds_up = not (strays.doubtful or strays.played or strays.held) and _shows_his_own(layout, received)
    if layout.deal.unplaced and adds_up:
        received = with_the_cards_left_over(received, layout)
    began_with = []
    for seat in seats:
        if layout.may_take_dog(seat) and may_yet_discard(layout, seat):
            seen[seat] = NO_CARDS
        # Any card of the taker's that is not seen later may be in a discard that is not wholly known.
        began_with.append(
            seen[seat] if unknown_discards(layout, discard, seat) else without(received[seat], discard)
        )

    aside = discard
    if not discard and layout.card_count and not strays.played and not strays.held:
        aside = _rebuilt_aside(layout, seen, received)
    return Evidence(
        may_have_had=may_have_had,
        may_play=may_play,
        received=received,
        seen=seen,
        began_with=began_with,
        aside=aside,
        strays=strays,
        adds_up=adds_up,
    )


def _shows_his_own(layout: Layout, received: Sequence[CardSet]) -> bool:
    """No handful, nor the discard, has a card that another player received."""
    record = layout.record
    put_down = [(handful.seat, handful.cards) for handful in record.handfuls or ()]
    if layout.taker is not None:
        put_down.append((layout.taker, record.discard))
    for seat, cards in put_down:
        with_others = union(received[:seat]) | union(received[seat + 1 :])
        if cards and with_others & set_of(cards):
            return False
    return True


def unknown_discards(layout: Layout, known: CardSet, seat: int) -> int:
    """How many cards of this seat can be in a discard, besides those that are known to be."""
    if not layout.may_take_dog(seat):
        return 0
    return max(
        0,
        max(layout.table.dog_size, len(layout.record.discard or layout.deal.listed_dog or ())) - size(known),
    )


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


def _dealt_to(layout: Layout, seat: int, discard: CardSet) -> CardSet:
    hand = layout.deal.hands[seat]
    return hand | layout.deal.dog | discard if layout.takes_dog(seat) else hand


def _rebuilt_aside(layout: Layout, seen: Sequence[CardSet], received: Sequence[CardSet]) -> CardSet:
    """What the taker had and did not keep; or else the cards that nobody played or holds."""
    hand_size, taker = layout.table.hand_size, layout.taker
    if taker is not None and layout.takes_dog(taker):
        his_hand_is_seen = size(seen[taker]) == layout.hand_sizes[taker] == hand_size
        return without(received[taker], seen[taker]) if his_hand_is_seen else NO_CARDS
    every_hand_is_seen = all(size(cards) == hand_size for cards in seen)
    return without(ALL_CARDS, union(seen)) if every_hand_is_seen else NO_CARDS


def hand_as_dealt(layout: Layout, evidence: Evidence, seat: int) -> CardSet | None:
    """A seat's whole hand as dealt: given, or rebuilt from the rest."""
    hand, dog = layout.deal.hands[seat], layout.deal.dog
    if not hand and not layout.may_take_dog(seat):
        hand = evidence.received[seat]
    elif not hand and layout.takes_dog(seat) and size(dog) == layout.table.dog_size:
        hand = without(evidence.received[seat], dog)
    is_sound = size(hand) == layout.table.hand_size and not hand & evidence.strays.duplicated
    return hand if is_sound else None


def may_have_been_dealt(layout: Layout, evidence: Evidence, seat: int) -> CardSet:
    """Every card but those that are known to have been in another hand, or in the dog."""
    others = union(cards for other, cards in enumerate(evidence.received) if other != seat)
    hidden_dog = NO_CARDS if any(map(layout.may_take_dog, range(layout.table.players))) else evidence.aside
    elsewhere = others | layout.deal.dog | hidden_dog
    return without(ALL_CARDS, elsewhere) | evidence.strays.doubtful


def holder_of_called(card: Card, layout: Layout, evidence: Evidence) -> int | None:
    """The seat that a called card makes the partner: the taker, if it was in the dog."""
    if holds(evidence.strays.duplicated, card):
        return None
    holder = holder_of(card, evidence.received)
    if holder is not None:
        return holder
    others = [seat for seat in range(layout.table.players) if seat != layout.taker]
    in_no_other_hand = all(size(evidence.received[seat]) == cards_received(layout, seat) for seat in others)
    return layout.taker if in_no_other_hand or holds(layout.deal.dog | evidence.aside, card) else None
