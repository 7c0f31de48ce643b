"""What a player can have shown in a handful, and what his handful shows of his hand."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tarot_rules.auditing.evidence import Evidence
from tarot_rules.book.declarations import HandfulSize, most_to_show, threshold
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD, shown_trumps
from tarot_rules.core.cards import NO_CARDS, CardSet, Holding, set_of, size, union, without
from tarot_rules.record.layout import Layout


class Shown(Struct, frozen=True):
    """What the handfuls show, by seat."""

    cards: Sequence[CardSet]  # those that he can have had, and that no other handful has
    held: Sequence[CardSet]  # those that he is sure to have begun the play with
    in_an_earlier_handful: Mapping[int, CardSet]
    tiers: Mapping[int, HandfulSize]  # of the handfuls known by their size alone, unless they must be short


def may_show(layout: Layout, evidence: Evidence, seat: int) -> Holding:
    sure = evidence.began_with[seat]
    others = max(0, layout.hand_sizes[seat] - size(sure))
    unseen = without(
        evidence.may_play[seat], evidence.aside | union(evidence.seen) | evidence.strays.contested
    )
    possible = sure | evidence.strays.duplicated | (unseen if others else NO_CARDS)
    if layout.may_take_dog(seat):
        discarded = shown_trumps(evidence.aside)
        possible, others = possible | discarded, others + size(discarded)
        may_have_been_forced = not sure & FREE_TO_DISCARD
        if may_have_been_forced and size(evidence.aside) < layout.table.dog_size:
            possible, others = possible | (unseen & DISCARDED_IF_FORCED), others + layout.table.dog_size
    return Holding(sure, possible, others)


def cards_shown(layout: Layout, evidence: Evidence) -> Shown:
    by_seat: dict[int, CardSet] = {}
    in_an_earlier_handful, tiers = {}, {}
    for handful in layout.record.handfuls or ():
        seat, tier = handful.seat, handful.size
        if seat in by_seat:
            continue
        holding = may_show(layout, evidence, seat)
        cards = set_of(handful.cards or ()) & holding.possible
        in_an_earlier_handful[seat] = cards & union(by_seat.values())
        by_seat[seat] = cards
        if handful.cards is None and tier and most_to_show(holding) >= threshold(tier, layout.table):
            tiers[seat] = tier
    doubtful = union(in_an_earlier_handful.values()) | evidence.strays.duplicated
    shown, held = [NO_CARDS] * layout.table.players, [NO_CARDS] * layout.table.players
    for seat, cards in by_seat.items():
        shown[seat] = without(cards, doubtful)
        # The taker may show a trump from his discard, so no one card of his is sure while that is unknown.
        if not layout.may_take_dog(seat) or size(evidence.aside) >= layout.table.dog_size:
            held[seat] = without(shown[seat], evidence.aside)
    return Shown(shown, held, in_an_earlier_handful, tiers)
