"""Gathering the evidence of a record.

A player is known to hold what he plays later or still holds and, until a gap, what he was dealt or showed.
"""

from collections.abc import Sequence

from tarot_rules.auditing.deduction import with_the_cards_left_over
from tarot_rules.auditing.handfuls import note_handfuls
from tarot_rules.auditing.holdings import Evidence, KnownHoldings
from tarot_rules.auditing.impossible_cards import (
    ImpossibleCards,
    find_impossible_cards,
    sightings,
)
from tarot_rules.auditing.progress import may_yet_discard
from tarot_rules.auditing.seating import may_have_run_out, seats_are_known, tricks_after_a_slip
from tarot_rules.core.cards import (
    ALL_CARDS,
    NO_CARDS,
    CardSet,
    holds,
    holds_all,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.record.layout import Layout


def gather(layout: Layout, somebody_is_short: bool) -> Evidence:
    seats = range(layout.table.players)
    possible = [_may_have_had(layout, seat) for seat in seats]
    discard = _credible_discard(layout, possible)
    may_play = [without(cards, discard) for cards in possible]

    run_out = may_have_run_out(layout, somebody_is_short)
    unseated = set()
    if run_out and not seats_are_known(layout.tricks[-1], layout):
        unseated.add(layout.tricks[-1].trick_number)
    listed = _listed_with_each_seat(layout, unseated)
    impossible = find_impossible_cards(layout, listed, may_play, unseated)
    if impossible.played or impossible.doubtful:
        unseated |= tricks_after_a_slip(layout, impossible, union(may_play))
    trusted = without(ALL_CARDS, impossible.doubtful)
    seen = [
        cards & may_play[seat] & trusted
        for seat, cards in enumerate(_listed_with_each_seat(layout, unseated))
    ]

    dealt = [_dealt_to(layout, seat, discard) & trusted for seat in seats]
    for seat in seats:
        # Where a player has a card that he was not dealt, any card of his listed hand may be the slip.
        put_down = _put_down(layout, seat)
        has_another_card = not holds_all(may_play[seat], listed[seat]) or not holds_all(
            possible[seat], put_down
        )
        if has_another_card or (layout.takes_dog(seat) and discard & impossible.doubtful):
            dealt[seat] = NO_CARDS
    received: Sequence[CardSet] = [dealt[seat] | seen[seat] for seat in seats]
    misplaced = bool(impossible.played or impossible.held)
    adds_up = not (misplaced or impossible.doubtful) and _shows_his_own(layout, received)
    if layout.deal.unplaced and adds_up and not run_out:
        received = with_the_cards_left_over(received, layout)

    holdings = []
    for seat, unknown in enumerate(_unknown_tricks(layout, impossible, unseated)):
        if layout.may_take_dog(seat) and may_yet_discard(layout, seat):
            seen[seat] = NO_CARDS
        # Any card of the taker's that is not seen later may be in a discard that is not wholly known.
        kept = seen[seat] if unknown_discards(layout, discard, seat) else without(received[seat], discard)
        holdings.append(
            KnownHoldings(
                layout.hand_sizes[seat],
                possible[seat],
                received[seat],
                seen[seat],
                kept,
                began_with=kept,
                unknown_tricks=unknown,
            )
        )

    aside = discard
    if not discard and layout.card_count and not misplaced:
        aside = _rebuilt_aside(layout, seen, received)
    evidence = Evidence(layout, holdings, discard, aside, impossible, adds_up, unseated, run_out)
    note_handfuls(evidence)
    return evidence


def _listed_with_each_seat(layout: Layout, unseated: set[int]) -> list[CardSet]:
    """The cards that each seat is written to have played or to hold still."""
    if not unseated and not layout.record.remaining and not layout.record.revealed:
        return list(layout.played)
    listed = [NO_CARDS] * layout.table.players
    for sighting in sightings(layout):
        if sighting.trick_number not in unseated:
            listed[sighting.seat] |= sighting.card.alone
    return listed


def _unknown_tricks(layout: Layout, impossible: ImpossibleCards, unseated: set[int]) -> list[list[int]]:
    """By seat, the tricks that are missing, and those in which his card is impossible or in doubt."""
    listed = {trick.trick_number for trick in layout.tricks}
    missing = [number for number in range(1, max(listed, default=0)) if number not in listed]
    unknown = [missing.copy() for _ in layout.played]
    if impossible.played or impossible.doubtful or unseated:
        for sighting in sightings(layout):
            in_doubt = sighting.path in impossible.played or holds(impossible.doubtful, sighting.card)
            if sighting.trick_number and (in_doubt or sighting.trick_number in unseated):
                unknown[sighting.seat].append(sighting.trick_number)
    return unknown


def _put_down(layout: Layout, seat: int) -> CardSet:
    """The cards of a player's handful and of his discard."""
    record = layout.record
    shown = union(set_of(handful.cards or ()) for handful in record.handfuls or () if handful.seat == seat)
    return shown | set_of(record.discard or ()) if seat == layout.taker else shown


def _shows_his_own(layout: Layout, received: Sequence[CardSet]) -> bool:
    """No handful, nor the discard, has a card that another player received."""
    return not any(
        _put_down(layout, seat) & union([*received[:seat], *received[seat + 1 :]])
        for seat in range(layout.table.players)
    )


def unknown_discards(layout: Layout, known: CardSet, seat: int) -> int:
    """How many cards of this seat can be in a discard, besides those that are known to be."""
    if not layout.may_take_dog(seat):
        return 0
    listed = layout.record.discard or layout.deal.listed_dog or ()
    return max(0, max(layout.table.dog_size, len(listed)) - size(known))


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
