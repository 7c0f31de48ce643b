"""Cards that cannot be where the record puts them. They are probably slips of the pen, and prove nothing."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from tarot_rules.core.cards import (
    NO_CARDS,
    Card,
    CardSet,
    holds,
    holds_all,
    only,
    repeats,
    set_of,
    size,
    union,
    without,
)
from tarot_rules.core.faults import Case, Fault, FaultCode, FieldPath
from tarot_rules.record.layout import Layout


class Sighting(Struct, frozen=True):
    """A card that a seat played to a trick, or still holds."""

    seat: int
    card: Card
    trick_number: int | None
    path: FieldPath


class ImpossibleCards(Struct, frozen=True):
    duplicated: CardSet = NO_CARDS  # dealt twice, or seen twice
    contested: CardSet = NO_CARDS  # shown in a handful, and seen with another player
    played: Mapping[FieldPath, Fault] = {}
    held: Sequence[Fault] = ()

    @property
    def doubtful(self) -> CardSet:
        return self.duplicated | self.contested


def find_impossible_cards(
    layout: Layout, seen: Sequence[CardSet], possible: Sequence[CardSet]
) -> ImpossibleCards:
    """Each card that its seat cannot have had, and the later of two that are otherwise possible."""
    duplicated, contested = _dealt_twice(layout), _contested(layout, seen, possible)
    listed = layout.card_count + len(list(still_held(layout)))
    if size(union(seen)) == listed and all(map(holds_all, possible, seen)):
        return ImpossibleCards(duplicated, contested)

    first_seen: dict[Card, Sighting] = {}
    faults = []
    for sighting in sightings(layout):
        card, place = sighting.card, Case.PLAYED if sighting.trick_number else Case.REMAINING
        if not holds(possible[sighting.seat], card):
            faults.append(_fault(FaultCode.CARD_NOT_HELD, place, sighting))
        elif first := first_seen.get(card):
            duplicated |= only(card)
            case = place if first.trick_number else Case.HELD_TWICE
            faults.append(_fault(FaultCode.DUPLICATE_CARD, case, sighting, first=first.trick_number))
        else:
            first_seen[card] = sighting
    played = {fault.path: fault for fault in faults if fault.trick_number}
    return ImpossibleCards(
        duplicated, contested, played, held=[fault for fault in faults if not fault.trick_number]
    )


def sightings(layout: Layout) -> Iterator[Sighting]:
    """Every card played, in order, then every card still held."""
    for index, trick in enumerate(layout.tricks):
        for turn, card in enumerate(trick.cards):
            yield Sighting(
                trick.seats[turn], card, trick.trick_number, ("record", "tricks", index, "cards", turn)
            )
    yield from still_held(layout)


def still_held(layout: Layout) -> Iterator[Sighting]:
    remaining = layout.record.remaining
    for seat, cards in enumerate(remaining or ()):
        for index, card in enumerate(cards or ()):
            yield Sighting(seat, card, None, ("record", "remaining", seat, index))
    for seat, cards in enumerate(layout.record.revealed or ()):
        already_listed = remaining and remaining[seat]
        for index, card in enumerate(cards or ()):
            if card not in (already_listed or ()):
                yield Sighting(seat, card, None, ("record", "revealed", seat, index))


def is_impossible_card(fault: Fault) -> bool:
    if fault.code is FaultCode.CARD_NOT_HELD:
        return fault.case in (Case.PLAYED, Case.REMAINING)
    return fault.code is FaultCode.DUPLICATE_CARD


def _dealt_twice(layout: Layout) -> CardSet:
    if not layout.deal.has_duplicate:
        return NO_CARDS
    dealt = [card for pile in layout.deal.piles for card in pile or ()]
    return set_of(card for _, card in repeats(dealt, NO_CARDS))


def _contested(layout: Layout, seen: Sequence[CardSet], possible: Sequence[CardSet]) -> CardSet:
    """Either player may be the one who held such a card, unless the first one's whole hand is seen."""
    contested = NO_CARDS
    for handful in layout.record.handfuls or ():
        seat = handful.seat
        if size(seen[seat]) < layout.hand_sizes[seat]:
            credibly_seen = union(cards & possible[other] for other, cards in enumerate(seen))
            seen_with_others = without(credibly_seen, seen[seat])
            contested |= set_of(handful.cards or ()) & possible[seat] & seen_with_others
    return contested


def _fault(code: FaultCode, case: Case, sighting: Sighting, **facts: object) -> Fault:
    return Fault(
        code,
        sighting.path,
        sighting.seat,
        sighting.trick_number,
        card=sighting.card,
        case=case,
        facts=facts,
    )
