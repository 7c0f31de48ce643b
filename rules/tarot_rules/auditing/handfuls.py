"""What a player can have shown in a handful, and what his handful shows of his hand."""

from tarot_rules.auditing.holdings import Evidence
from tarot_rules.book.declarations import most_to_show, threshold
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD, shown_trumps
from tarot_rules.core.cards import NO_CARDS, CardSet, Holding, set_of, size, union, without


def may_show(evidence: Evidence, seat: int) -> Holding:
    layout, sure = evidence.layout, evidence.seats[seat].kept
    others = max(0, layout.hand_sizes[seat] - size(sure))
    unseen = without(evidence.may_play(seat), evidence.aside | evidence.seen | evidence.impossible.contested)
    possible = sure | evidence.impossible.duplicated | (unseen if others else NO_CARDS)
    if layout.may_take_dog(seat):
        discarded = shown_trumps(evidence.aside)
        possible, others = possible | discarded, others + size(discarded)
        may_have_been_forced = not sure & FREE_TO_DISCARD
        if may_have_been_forced and size(evidence.aside) < layout.table.dog_size:
            possible, others = possible | (unseen & DISCARDED_IF_FORCED), others + layout.table.dog_size
    return Holding(sure, possible, others)


def note_handfuls(evidence: Evidence) -> None:
    """Add what each seat's first handful shows to what is known of that seat."""
    layout, doubtful = evidence.layout, evidence.impossible.duplicated
    by_seat: dict[int, CardSet] = {}
    for handful in layout.record.handfuls or ():
        seat, tier = handful.seat, handful.size
        if seat in by_seat:
            continue
        known, holding = evidence.seats[seat], may_show(evidence, seat)
        cards = set_of(handful.cards or ()) & holding.possible
        known.shown_before = cards & union(by_seat.values())
        doubtful |= known.shown_before
        by_seat[seat] = cards
        if handful.cards is None and tier and most_to_show(holding) >= threshold(tier, layout.table):
            known.tier = tier
    for seat, cards in by_seat.items():
        known = evidence.seats[seat]
        known.shown = without(cards, doubtful)
        # The taker may show a trump from his discard, so no one card of his is sure while that is unknown.
        if not layout.may_take_dog(seat) or size(evidence.aside) >= layout.table.dog_size:
            known.shown_from_hand = without(known.shown, evidence.aside)
            known.began_with |= known.shown_from_hand
