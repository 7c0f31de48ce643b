"""Can the cards that nobody is seen to hold fit in the places that the play and the handfuls leave open?

A place is one unknown card of a hand, of the discard or of the dog, with the set of cards that it could be.
By Hall's theorem they all fit, unless some places together are open to fewer cards than their number.
"""

from collections.abc import Sequence

from tarot_rules.auditing.evidence import unknown_discards
from tarot_rules.auditing.witness import Testimony
from tarot_rules.book.declarations import HANDFUL_CARDS, threshold
from tarot_rules.book.play import passed_over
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
    only,
    size,
    union,
    without,
)
from tarot_rules.core.faults import Fault, FaultCode


def check_fit(testimony: Testimony) -> list[Fault]:
    """It needs a record whose cards add up."""
    layout, evidence = testimony.layout, testimony.evidence
    placed = union(evidence.seen) | evidence.aside
    places = [without(place, placed) for place in _places(testimony)]
    too_few = _too_few_cards(places)
    if too_few is None:
        return []
    facts = {"needed": len([place for place in places if holds_all(too_few, place)]), "count": size(too_few)}
    pointer = "/record/tricks" if layout.card_count else "/record/handfuls"
    return [Fault(FaultCode.CARDS_CANNOT_FIT, pointer, cards=cards_in(too_few), facts=facts)]


def _places(testimony: Testimony) -> list[CardSet]:
    layout = testimony.layout
    aside, places = _places_aside(testimony), []
    for seat in range(layout.table.players):
        his = _places_in_hand(seat, testimony)
        if layout.takes_dog(seat):  # his handful may include trumps from the discard
            his, aside = aside + his, []
        places += _with_handful(his, seat, testimony)
    return places + aside


def _places_aside(testimony: Testimony) -> list[CardSet]:
    layout, evidence = testimony.layout, testimony.evidence
    open_to = layout.deal.unplaced if layout.deal.listed_dog is None else layout.deal.dog
    for seat in range(layout.table.players):
        if layout.may_take_dog(seat):
            open_to |= evidence.may_have_had[seat]
    open_to = without(open_to, union(testimony.shown.held))
    return [open_to] * (layout.table.dog_size - size(evidence.aside))


def _places_in_hand(seat: int, testimony: Testimony) -> list[CardSet]:
    """From the most open place to the least: each time that he does not follow, more cards are ruled out."""
    layout, evidence, shown = testimony.layout, testimony.evidence, testimony.shown.cards
    shown_by_others = without(union(shown), shown[seat])
    open_to = without(evidence.may_play[seat], shown_by_others)
    if holds(shown[seat], EXCUSE):
        hidden_trumps = without(TRUMPS, shown[seat])
        open_to = without(open_to, hidden_trumps)
    his_plays = [play for play in layout.off_suit if play.seat == seat]
    ruled_out_by = {play.card: union(passed_over(play.card, play.led, play.best)) for play in his_plays}
    places: list[CardSet] = []
    previous = 0
    for trick in layout.tricks:
        missing_tricks, previous = trick.trick_number - previous - 1, trick.trick_number
        places += [open_to] * missing_tricks
        open_to = without(open_to, union(ruled_out_by.get(card, NO_CARDS) for card in trick.cards))
    unknown = layout.hand_sizes[seat] - size(evidence.seen[seat])
    return (places + [open_to] * unknown)[:unknown]


def _with_handful(places: list[CardSet], seat: int, testimony: Testimony) -> list[CardSet]:
    """A handful known by its size keeps places for trumps. Any of his places may be one of them."""
    layout, evidence = testimony.layout, testimony.evidence
    tier = testimony.shown.tiers.get(seat)
    if tier is None:
        return places
    known = evidence.seen[seat] | (evidence.aside if layout.may_take_dog(seat) else NO_CARDS)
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
            tried |= only(card)
            if card not in place_of or fill(place_of[card]):
                place_of[card] = place
                given |= only(card)
                return True
        return False

    for place in sorted(places, key=size):
        tried = NO_CARDS
        if not fill(place):
            return tried
    return None
