"""What the rest determines is known: when every place but one is full, the cards left over go there."""

from collections.abc import Sequence

from tarot_rules.book.deal import Deal, Listed
from tarot_rules.core.cards import ALL_CARDS, CardSet, cards_in, size, union, without
from tarot_rules.record.layout import Layout


def with_the_rest(deal: Deal) -> Deal:
    """The deal with its one unknown hand, or its dog, filled in. A card dealt twice leaves it unknown."""
    if not deal.unplaced or deal.has_duplicate or deal.piles.count(None) != 1:
        return deal

    def filled(pile: Listed) -> Listed:
        return cards_in(deal.unplaced) if pile is None else pile

    return Deal.of([filled(hand) for hand in deal.listed_hands], filled(deal.listed_dog))


def with_the_cards_left_over(received: Sequence[CardSet], layout: Layout) -> Sequence[CardSet]:
    """What each seat received, once the play and the cards still held have filled the other places."""
    table, seats = layout.table, range(layout.table.players)
    if any(layout.may_take_dog(seat) and not layout.takes_dog(seat) for seat in seats):
        return received
    if any(hand is not None and len(hand) != table.hand_size for hand in layout.deal.listed_hands):
        return received
    dog_is_taken = any(map(layout.takes_dog, seats))
    if not dog_is_taken and size(layout.deal.dog) != table.dog_size:
        return received
    left_over = without(ALL_CARDS, union(received) | layout.deal.dog)
    lacking = [cards_received(layout, seat) - size(received[seat]) for seat in seats]
    if [count for count in lacking if count] != [size(left_over)]:
        return received
    return [received[seat] | left_over if lacking[seat] else received[seat] for seat in seats]


def cards_received(layout: Layout, seat: int) -> int:
    """How many cards a seat receives in a regular deal, with the dog if he takes it."""
    table = layout.table
    return table.hand_size + table.dog_size if layout.takes_dog(seat) else table.hand_size
