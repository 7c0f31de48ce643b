"""Can the cards that nobody is seen to hold fit in the places that the play and the handfuls leave open?

A place is one unknown card of a hand, of the discard or of the dog, with the set of cards that it could be.
By Hall's theorem they all fit, unless some places together are open to fewer cards than their number.
"""

from collections.abc import Mapping, Sequence

from tarot_rules.auditing.evidence import unknown_discards
from tarot_rules.auditing.holdings import Evidence
from tarot_rules.book.declarations import HANDFUL_CARDS, threshold
from tarot_rules.book.play import ruled_out
from tarot_rules.core.cards import (
    EXCUSE,
    NO_CARDS,
    TRUMPS,
    Card,
    CardSet,
    cards_in,
    highest,
    holds,
    holds_all,
    size,
    union,
    without,
)
from tarot_rules.core.faults import Fault, FaultCode


def check_fit(evidence: Evidence) -> list[Fault]:
    """The fault, if the unseen cards cannot fit. It needs a record whose cards add up."""
    layout = evidence.layout
    placed = evidence.seen | evidence.aside
    places = [without(place, placed) for place in _places(evidence)]
    too_few = _too_few_cards(places)
    if too_few is None:
        return []
    facts = {"needed": len([place for place in places if holds_all(too_few, place)]), "count": size(too_few)}
    path = ("record", "tricks") if layout.card_count else ("record", "handfuls")
    return [Fault(FaultCode.CARDS_CANNOT_FIT, path, cards=cards_in(too_few), facts=facts)]


def _places(evidence: Evidence) -> list[CardSet]:
    layout = evidence.layout
    aside, places = _places_aside(evidence), []
    denied = [ruled_out(trick) for trick in layout.tricks]
    for seat in range(layout.table.players):
        his = _places_in_hand(seat, denied, evidence)
        if layout.takes_dog(seat):  # his handful may include trumps from the discard
            his, aside = aside + his, []
        places += _with_handful(his, seat, evidence)
    return places + aside


def _places_aside(evidence: Evidence) -> list[CardSet]:
    layout = evidence.layout
    open_to = layout.deal.unplaced if layout.deal.listed_dog is None else layout.deal.dog
    for seat in range(layout.table.players):
        if layout.may_take_dog(seat):
            open_to |= evidence.seats[seat].possible
    open_to = without(open_to, union(known.shown_from_hand for known in evidence.seats))
    return [open_to] * (layout.table.dog_size - size(evidence.aside))


def _places_in_hand(seat: int, denied: Sequence[Mapping[int, CardSet]], evidence: Evidence) -> list[CardSet]:
    """His places, from the most open to the least. Each trick `denied` him the cards that he did not play."""
    layout, shown = evidence.layout, [known.shown for known in evidence.seats]
    shown_by_others = without(union(shown), shown[seat])
    open_to = without(evidence.may_play(seat), shown_by_others)
    if holds(shown[seat], EXCUSE):
        hidden_trumps = without(TRUMPS, shown[seat])
        open_to = without(open_to, hidden_trumps)
    places: list[CardSet] = []
    previous = 0
    for trick, by_seat in zip(layout.tricks, denied, strict=True):
        missing_tricks, previous = trick.trick_number - previous - 1, trick.trick_number
        places += [open_to] * missing_tricks
        open_to = without(open_to, by_seat.get(seat, NO_CARDS))
    unknown = layout.hand_sizes[seat] - size(evidence.seats[seat].seen)
    return (places + [open_to] * unknown)[:unknown]


def _with_handful(places: list[CardSet], seat: int, evidence: Evidence) -> list[CardSet]:
    """His places, with those that his handful needs.

    A handful known by its size keeps places for trumps. Any of his places may be one of them.
    """
    layout = evidence.layout
    tier = evidence.seats[seat].tier
    if tier is None:
        return places
    known = evidence.seats[seat].seen | (evidence.aside if layout.may_take_dog(seat) else NO_CARDS)
    needed = threshold(tier, layout.table) - size(known & HANDFUL_CARDS)
    if not layout.takes_dog(seat):  # he may still be the taker, whose discard is not among these places
        needed -= unknown_discards(layout, evidence.aside, seat)
    needed = min(max(needed, 0), len(places))
    return [union(places) & HANDFUL_CARDS] * needed + places[: len(places) - needed]


def _too_few_cards(places: Sequence[CardSet]) -> CardSet | None:
    """Give each place a card of its own. Failing that, the cards that too many places have to share."""
    place_of: dict[Card, CardSet] = {}
    given = tried = NO_CARDS

    def fill(place: CardSet) -> bool:
        """Take a free card, or one whose own place can be filled otherwise."""
        nonlocal given, tried
        while choices := without(place, given) or without(place, tried):
            card = highest(choices)
            tried |= card.alone
            if card not in place_of or fill(place_of[card]):
                place_of[card] = place
                given |= card.alone
                return True
        return False

    for place in sorted(places, key=size):
        tried = NO_CARDS
        if not fill(place):
            return tried
    return None
