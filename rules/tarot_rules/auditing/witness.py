"""The evidence as the replay's witness: what each player is known to hold at each step."""

from collections.abc import Sequence

from tarot_rules.auditing.evidence import Evidence, gather, hand_as_dealt, may_have_been_dealt
from tarot_rules.auditing.handfuls import cards_shown, may_show
from tarot_rules.auditing.strays import sightings
from tarot_rules.book.call import callable_cards
from tarot_rules.core.cards import ALL_CARDS, NO_CARDS, CardSet, Holding, exactly, holds, size, without
from tarot_rules.record.layout import Layout
from tarot_rules.record.state import State
from tarot_rules.record.steps import Call, DeclareMisere, Discard, PlayCard, ShowHandful, Step

_UNKNOWN = Holding(sure=NO_CARDS, possible=ALL_CARDS)


class Testimony:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.evidence = gather(layout)
        self.shown = cards_shown(layout, self.evidence)
        self.began_with = [
            hand | shown for hand, shown in zip(self.evidence.began_with, self.shown.held, strict=True)
        ]
        self.doubted = _doubted_tricks(layout, self.evidence)

    def whole_hands(self, state: State) -> Sequence[CardSet] | None:
        all_known = list(map(size, self.began_with)) == self.layout.hand_sizes
        return self.began_with if all_known and not any(self.doubted) else None

    def holding(self, state: State, step: Step) -> Holding:
        layout, evidence, seat = self.layout, self.evidence, step.seat
        if isinstance(step, Call):
            return self._hand_of_the_caller(seat)
        if seat is None:
            return _UNKNOWN
        match step:
            case PlayCard() if state.trick:
                return Holding(self.hand_at(seat, state.trick.trick_number, state.played[seat]), ALL_CARDS)
            case Discard() if layout.contract is not None:
                return Holding(evidence.began_with[seat], evidence.may_have_had[seat])
            case ShowHandful():
                return may_show(layout, evidence, seat)
            case DeclareMisere():
                return Holding(self.began_with[seat], ALL_CARDS)
            case _:
                return _UNKNOWN

    def _hand_of_the_caller(self, taker: int | None) -> Holding:
        """Where the taker is not known, it is the hand of whichever seat could call the most."""
        layout, evidence = self.layout, self.evidence
        if taker is not None and (dealt := hand_as_dealt(layout, evidence, taker)) is not None:
            return exactly(dealt)
        seats = range(layout.table.players) if taker is None else [taker]
        hands = [may_have_been_dealt(layout, evidence, seat) for seat in seats]
        best = max(hands, key=lambda hand: size(callable_cards(hand, layout.table, layout.rules)))
        return Holding(NO_CARDS, best)

    def knows_whole_hand(self, seat: int) -> bool:
        return size(self.began_with[seat]) == self.layout.hand_sizes[seat]

    def unlisted_before(self, seat: int, trick_number: int) -> int:
        """How many cards he played before this trick that the record does not show, or shows wrongly."""
        listed = [trick.trick_number for trick in self.layout.tricks if trick.trick_number < trick_number]
        miswritten = [number for number in self.doubted[seat] if number < trick_number]
        return trick_number - 1 - len(listed) + len(miswritten)

    def hand_at(self, seat: int, trick_number: int, played: CardSet) -> CardSet:
        """Once a card of his has gone unlisted, it may be any of those that are not seen later."""
        may_be_unlisted = self.layout.has_gap or self.doubted[seat]
        if may_be_unlisted and self.unlisted_before(seat, trick_number):
            return without(self.evidence.seen[seat], played)
        return without(self.began_with[seat], played)


def _doubted_tricks(layout: Layout, evidence: Evidence) -> list[list[int]]:
    """By seat, the numbers of the tricks in which his card is a stray, or is in doubt."""
    doubted: list[list[int]] = [[] for _ in layout.played]
    strays = evidence.strays
    if strays.played or strays.doubtful:
        for sighting in sightings(layout):
            in_doubt = sighting.pointer in strays.played or holds(strays.doubtful, sighting.card)
            if in_doubt and sighting.trick_number:
                doubted[sighting.seat].append(sighting.trick_number)
    return doubted
