"""How far an audited hand has gone, and whether the cards still held add up.

The cards in hand may be noted later than the last trick listed, so a short hand is a fault only when no
later moment of the play would explain it.
"""

from collections.abc import Iterator

from tarot_rules.auditing.layout import Layout
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.table import PLAYING_ORDER


def cards_played(layout: Layout) -> list[int]:
    """How many cards each seat has played by the end of the record, missing tricks included."""
    if not layout.tricks:
        return [0] * layout.table.players
    latest = layout.tricks[-1]
    yet_to_play = layout.seats[-1][len(latest.cards) :]
    return [latest.trick_number - (seat in yet_to_play) for seat in range(layout.table.players)]


def holds_the_dog_still(layout: Layout, seat: int) -> bool:
    """The taker's cards were noted between his taking the dog and his discard."""
    record = layout.record
    cards = record.remaining[seat] if record.remaining else None
    before_discard = not layout.card_count and not record.discard and layout.may_take_dog(seat)
    return before_discard and len(cards or ()) == layout.hand_sizes[seat] + layout.table.dog_size


def check_progress(layout: Layout) -> tuple[list[int], list[Fault]]:
    """How many cards each seat has played, by the tricks and the cards still held; and the wrong counts."""
    listed = cards_played(layout)
    if layout.record.remaining is None:
        return listed, []
    counts = {
        seat: len(cards)
        for seat, cards in enumerate(layout.record.remaining)
        if cards is not None and not holds_the_dog_still(layout, seat)
    }

    def expected(moment: list[int], seat: int) -> int:
        return max(0, layout.hand_sizes[seat] - moment[seat])

    def misfits(moment: list[int]) -> list[int]:
        return [seat for seat, count in counts.items() if count != expected(moment, seat)]

    if not misfits(listed):
        return listed, []
    moments = list(_moments(layout, listed))
    likeliest = min(moments, key=lambda moment: len(misfits(moment)))
    wrong = misfits(likeliest)
    rivals = (misfits(moment) for moment in moments)
    if likeliest != listed and any(len(rival) == len(wrong) and rival != wrong for rival in rivals):
        return likeliest, [Fault(FaultCode.WRONG_HAND_SIZE, "/record/remaining", case="uneven")]
    return likeliest, [
        Fault(
            FaultCode.WRONG_HAND_SIZE,
            f"/record/remaining/{seat}",
            seat,
            case="remaining",
            facts={"count": counts[seat], "expected": expected(likeliest, seat)},
        )
        for seat in wrong
    ]


def _moments(layout: Layout, listed: list[int]) -> Iterator[list[int]]:
    """Each later moment at which the play may have stopped, as the number of cards played by seat."""
    table, order = layout.table, PLAYING_ORDER[layout.table.players]
    current = min(listed)
    leader = layout.open_trick.leader if layout.open_trick else layout.next_leader
    yield listed
    for done in range(current, table.hand_size + 1):
        for seats in order if done > current or leader is None else [order[leader]]:
            for count in range(table.players if done < table.hand_size else 1):
                moment = [done + (seat in seats[:count]) for seat in range(table.players)]
                if sum(moment) > sum(listed):
                    yield moment
