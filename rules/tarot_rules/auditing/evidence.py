"""What an audited record proves about who held which cards.

A player is known to hold what he plays later or still holds and, until a gap, what he was dealt or showed.
A duplicated card, or one that he cannot have held, proves nothing.
"""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.auditing.layout import Layout
from tarot_rules.auditing.progress import holds_the_dog_still
from tarot_rules.core.cards import ALL_CARDS, Card, CardSet, repeats, set_of
from tarot_rules.core.faults import Fault, FaultCode


class Evidence(Struct, frozen=True):
    """Sets are by seat, and 0 where nothing is known."""

    hands: Sequence[CardSet]  # as the record gives them
    dog: CardSet
    reach: Sequence[CardSet]  # what he can have had, with the dog if he took it
    possible: Sequence[CardSet]  # the same, after the discard
    seen: Sequence[CardSet]  # what he played or still holds
    dealt: Sequence[CardSet]  # what he began the play with, by the deal and the discard
    aside: CardSet  # the discard, given or rebuilt, whole or in part; or the hidden dog, rebuilt
    duplicated: CardSet
    stray: dict[tuple[int, int], Fault]  # impossible plays, by the trick's index and the turn
    stray_remaining: Sequence[Fault]


def gather(layout: Layout) -> Evidence:
    record, table = layout.record, layout.table
    listed = record.hands or (None,) * table.players
    hands = [set_of(hand) if hand else 0 for hand in listed]
    dog = set_of(record.dog or ())
    reach = _reach(layout, listed, hands, dog)
    discard = _discard(layout, reach)
    possible = [cards & ~discard for cards in reach]

    seen, count = list(layout.played), layout.card_count
    for seat, held in enumerate(record.remaining or ()):
        if held:
            seen[seat] |= set_of(held)
            count += len(held)
    all_seen = all_dealt = unheld = 0
    for seat in range(table.players):
        all_seen |= seen[seat]
        all_dealt |= hands[seat]
        unheld |= seen[seat] & ~possible[seat]
    duplicated = 0
    if (all_dealt | dog).bit_count() != sum(map(len, filter(None, (*listed, record.dog)))):
        dealt_cards = [card for cards in (*listed, record.dog) for card in cards or ()]
        duplicated = set_of(card for _, card in repeats(dealt_cards, 0))
    stray: dict[tuple[int, int], Fault] = {}
    stray_remaining: list[Fault] = []
    sound = not unheld and all_seen.bit_count() == count
    if not sound:
        duplicated |= _find_strays(layout, possible, stray, stray_remaining)

    dealt = list(hands)
    for seat in range(table.players):
        seen[seat] &= possible[seat] & ~duplicated
        if layout.may_take_dog(seat):
            # Any of these cards may be in a discard that is not wholly known.
            sure = layout.takes_dog(seat) and discard.bit_count() >= max(
                table.dog_size, len(record.discard or ())
            )
            dealt[seat] = (hands[seat] | dog) & ~discard if sure else 0
            if record.remaining and holds_the_dog_still(layout, seat):
                seen[seat] = 0
        dealt[seat] &= ~duplicated

    aside = discard
    if not aside and sound and layout.card_count:
        aside = _rebuilt_aside(layout, seen, reach, hands, dog)
    return Evidence(hands, dog, reach, possible, seen, dealt, aside, duplicated, stray, stray_remaining)


def _reach(
    layout: Layout, listed: Sequence[Sequence[Card] | None], hands: Sequence[CardSet], dog: CardSet
) -> list[CardSet]:
    unplaced = ALL_CARDS & ~dog
    for hand in hands:
        unplaced &= ~hand
    from_dog = unplaced if layout.record.dog is None else dog
    return [
        (unplaced if listed[seat] is None else hand) | (from_dog if layout.may_take_dog(seat) else 0)
        for seat, hand in enumerate(hands)
    ]


def _discard(layout: Layout, reach: Sequence[CardSet]) -> CardSet:
    """The cards of the stated discard that can really be in it."""
    if not layout.record.discard:
        return 0
    if layout.taker is None or layout.contract is None:
        return set_of(layout.record.discard)
    return set_of(layout.record.discard) & reach[layout.taker] if layout.takes_dog(layout.taker) else 0


def _rebuilt_aside(
    layout: Layout, seen: Sequence[CardSet], reach: Sequence[CardSet], hands: Sequence[CardSet], dog: CardSet
) -> CardSet:
    """The cards that nobody played or holds; failing that, those that the taker had and did not keep."""
    size, taker = layout.table.hand_size, layout.taker
    unseen = ALL_CARDS & ~sum(seen) if all(cards.bit_count() == size for cards in seen) else 0
    if taker is None or not layout.takes_dog(taker):
        return unseen
    if seen[taker].bit_count() != size or layout.hand_sizes[taker] != size:
        return 0
    return (unseen & reach[taker] | hands[taker] | dog) & ~seen[taker]


def _find_strays(
    layout: Layout, possible: Sequence[CardSet], stray: dict[tuple[int, int], Fault], held: list[Fault]
) -> CardSet:
    """Note each card that its seat cannot have held, and the later of two that are otherwise possible."""
    first_seen: dict[Card, int | None] = {}
    duplicated = 0

    def judge(card: Card, seat: int, number: int | None, pointer: str) -> Fault | None:
        nonlocal duplicated
        place = "played" if number else "remaining"
        if not card.bit & possible[seat]:
            return Fault(FaultCode.CARD_NOT_HELD, pointer, seat, number, card, case=place)
        if card not in first_seen:
            first_seen[card] = number
            return None
        duplicated |= card.bit
        case = place if first_seen[card] else "held_twice"
        facts = {"first": first_seen[card]}
        return Fault(FaultCode.DUPLICATE_CARD, pointer, seat, number, card, case=case, facts=facts)

    for index, (trick, seats) in enumerate(zip(layout.tricks, layout.seats, strict=True)):
        for turn, card in enumerate(trick.cards):
            if fault := judge(card, seats[turn], trick.trick_number, f"/record/tricks/{index}/cards/{turn}"):
                stray[index, turn] = fault
    for seat, cards in enumerate(layout.record.remaining or ()):
        for position, card in enumerate(cards or ()):
            if fault := judge(card, seat, None, f"/record/remaining/{seat}/{position}"):
                held.append(fault)
    return duplicated


def hand_as_dealt(layout: Layout, evidence: Evidence, seat: int) -> CardSet | None:
    """A seat's whole hand as dealt: given, or rebuilt from the tricks."""
    hand = evidence.hands[seat]
    if not hand and evidence.seen[seat].bit_count() == layout.table.hand_size:
        if not layout.may_take_dog(seat):
            hand = evidence.seen[seat]
        elif layout.takes_dog(seat) and evidence.dog and evidence.aside:
            hand = (evidence.seen[seat] | evidence.aside) & ~evidence.dog
    return hand if hand.bit_count() == layout.table.hand_size and not hand & evidence.duplicated else None


def holder_of(card: Card, layout: Layout, evidence: Evidence) -> int | None:
    """The seat that a called card makes the partner: the taker, if it was in the dog."""
    if card.bit & evidence.duplicated:
        return None
    for seat in range(layout.table.players):
        if card.bit & (evidence.hands[seat] | evidence.seen[seat]):
            return seat
    in_no_hand = all(hand.bit_count() == layout.table.hand_size for hand in evidence.hands)
    return layout.taker if in_no_hand or card.bit & (evidence.dog | evidence.aside) else None
