"""Cards that cannot be where the record puts them. They are probably slips of the pen, and prove nothing."""

from collections.abc import Container, Iterator, Mapping, Sequence

from msgspec import Struct

from tarot_rules.core.cards import (
    NO_CARDS,
    Card,
    CardSet,
    holds,
    holds_all,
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
    contested: CardSet = NO_CARDS  # written with one player, and in a place that rules him out
    played: Mapping[FieldPath, Fault] = {}
    held: Sequence[Fault] = ()

    @property
    def doubtful(self) -> CardSet:
        return self.duplicated | self.contested


def find_impossible_cards(
    layout: Layout, seen: Sequence[CardSet], possible: Sequence[CardSet], unseated: Container[int]
) -> ImpossibleCards:
    """Each card that its seat cannot have had, and the later of two that are otherwise possible.

    In the `unseated` tricks, any card may be anybody's.
    """
    duplicated, contested = _dealt_twice(layout), _contested(layout, seen, possible)
    listed = layout.card_count + len(list(still_held(layout)))
    if size(union(seen)) == listed and all(map(holds_all, possible, seen)):
        return ImpossibleCards(duplicated, contested)

    first_seen: dict[Card, Sighting] = {}
    faults = []
    for sighting in sightings(layout):
        card, place = sighting.card, Case.PLAYED if sighting.trick_number else Case.REMAINING
        if not holds(possible[sighting.seat], card) and sighting.trick_number not in unseated:
            faults.append(_fault(FaultCode.CARD_NOT_HELD, place, sighting))
        elif first := first_seen.get(card):
            duplicated |= card.alone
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
    """The cards that are written in two places, when nothing tells which is the slip."""
    credibly_seen = union(cards & may_have for cards, may_have in zip(seen, possible, strict=True))
    discarded = set_of(layout.record.discard or ())
    # A card of the discard that the taker cannot have had is written in another player's hand too.
    dealt_to_others = union(
        hand for seat, hand in enumerate(layout.deal.hands) if not layout.may_take_dog(seat)
    )
    contested = without(union(seen) | (discarded & dealt_to_others), credibly_seen)
    for handful in layout.record.handfuls or ():
        seat, shown = handful.seat, set_of(handful.cards or ())
        if holds_all(layout.deal.hands[seat], shown):  # the deal and the handful agree
            contested = without(contested, shown)
        may_show = possible[seat] | discarded if layout.may_take_dog(seat) else possible[seat]
        contested |= without(shown, may_show | credibly_seen)
        # Either player may be the one who held such a card, unless the first one's whole hand is seen.
        if size(seen[seat]) < layout.hand_sizes[seat]:
            contested |= shown & possible[seat] & without(credibly_seen, seen[seat])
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
