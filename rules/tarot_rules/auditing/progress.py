"""How far an audited hand has gone, and whether the cards still held add up.

The cards in hand may be noted later than the last trick listed, so a short hand is a fault only when no
later point of the play would explain it.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath
from tarot_rules.core.table import PLAYING_ORDER
from tarot_rules.record.layout import Layout


class Progress(Struct, frozen=True):
    cards_played: Sequence[int]  # by seat, as the tricks and the cards still held show it
    miscounts: Sequence[Fault] = ()


def cards_played(layout: Layout) -> list[int]:
    """How many cards each seat has played by the end of the record, missing tricks included."""
    latest = layout.tricks[-1].trick_number if layout.tricks else 0
    return [latest - 1 if seat in layout.yet_to_play else latest for seat in range(layout.table.players)]


def holds_the_dog_still(layout: Layout, seat: int) -> bool:
    """The taker's cards were noted between his taking the dog and his discard."""
    record = layout.record
    if layout.card_count or record.discard or not record.remaining or not layout.may_take_dog(seat):
        return False
    return len(record.remaining[seat] or ()) == layout.hand_sizes[seat] + layout.table.dog_size


def may_yet_discard(layout: Layout, seat: int) -> bool:
    """Nothing shows that the cards noted in this hand are those that its player went on to play with."""
    record = layout.record
    if layout.card_count or record.discard:
        return False
    if record.remaining and record.remaining[seat] is not None:
        return holds_the_dog_still(layout, seat)
    return not record.handfuls


def check_revealed(layout: Layout) -> list[Fault]:
    """The faults of the cards revealed. A player cannot be seen to hold more cards than he has left."""
    record, faults = layout.record, []
    for seat, revealed in enumerate(record.revealed or ()):
        remaining = set((record.remaining and record.remaining[seat]) or ())
        count = len(remaining.union(revealed or ()))
        expected = max(0, layout.hand_sizes[seat] - cards_played(layout)[seat])
        if layout.may_take_dog(seat) and may_yet_discard(layout, seat):
            expected += layout.table.dog_size
        if count > max(expected, len(remaining)):
            faults.append(_miscount(("record", "revealed", seat), seat, count, expected))
    return faults


def _miscount(path: FieldPath, seat: int, count: int, expected: int) -> Fault:
    return Fault(FaultCode.WRONG_HAND_SIZE, path, seat, case=Case.REMAINING, count=count, expected=expected)


def check_progress(layout: Layout) -> Progress:
    listed = cards_played(layout)
    if layout.record.remaining is None:
        return Progress(listed)
    counts = {
        seat: len(cards)
        for seat, cards in enumerate(layout.record.remaining)
        if cards is not None and not holds_the_dog_still(layout, seat)
    }

    def expected(played: list[int], seat: int) -> int:
        return max(0, layout.hand_sizes[seat] - played[seat])

    def misfits(played: list[int]) -> list[int]:
        return [seat for seat, count in counts.items() if count != expected(played, seat)]

    if not misfits(listed):
        return Progress(listed)
    # When all the hands together hold as many cards as the tricks leave, no more have been played.
    none_is_gone = len(counts) == len(listed) and sum(counts.values()) == sum(
        expected(listed, seat) for seat in counts
    )
    stops = [listed] if none_is_gone else [listed, *_later_stops(layout, listed)]
    likeliest = min(stops, key=lambda played: len(misfits(played)))
    wrong = misfits(likeliest)
    another_fits_as_well = any(len(rival) == len(wrong) and rival != wrong for rival in map(misfits, stops))
    if likeliest != listed and another_fits_as_well:
        return Progress(
            likeliest, [Fault(FaultCode.WRONG_HAND_SIZE, ("record", "remaining"), case=Case.UNEVEN)]
        )
    miscounts = [
        _miscount(("record", "remaining", seat), seat, counts[seat], expected(likeliest, seat))
        for seat in wrong
    ]
    return Progress(likeliest, miscounts)


def _later_stops(layout: Layout, listed: list[int]) -> Iterator[list[int]]:
    """Each later point at which the play may have stopped, as the number of cards played by seat."""
    table, orders = layout.table, PLAYING_ORDER[layout.table.players]
    current = min(listed)
    leader = layout.on_lead
    for complete in range(current, table.hand_size + 1):
        possible_orders = orders if complete > current or leader is None else [orders[leader]]
        for order in possible_orders:
            for on_the_table in range(table.players if complete < table.hand_size else 1):
                have_played = order[:on_the_table]
                played = [complete + 1 if seat in have_played else complete for seat in range(table.players)]
                if sum(played) > sum(listed):
                    yield played
