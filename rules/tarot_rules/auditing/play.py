"""The audit of the tricks: each card against what its player is known to have held."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.auditing.evidence import Evidence
from tarot_rules.auditing.layout import Layout
from tarot_rules.book.call import barred_leads
from tarot_rules.book.play import called_suit_led, check_card, playable
from tarot_rules.book.trick import lead_out_of_turn
from tarot_rules.core.cards import COURTS, EXCUSE, Card, CardSet, set_of
from tarot_rules.core.faults import Fault, FaultCode


class Proof(Struct, frozen=True):
    """How a player is known to have held a card."""

    how: Literal["played", "remaining", "shown", "dealt"]
    card: Card
    trick_number: int | None = None


class Play(Struct, frozen=True):
    faults: list[tuple[int, int, Fault]]  # each after its trick's index and its turn
    whole_hands: bool  # every card listed was checked against its player's whole hand
    hands: list[CardSet]  # what each seat is known to hold at the end


def audit_play(layout: Layout, evidence: Evidence, shown: Sequence[CardSet]) -> Play:
    seen = evidence.seen
    hands = [seen[seat] | evidence.dealt[seat] | shown[seat] for seat in range(layout.table.players)]
    called = layout.record.called
    valid_call = called is not None and called.bit & COURTS and layout.rules.has_call(layout.table)
    barred = barred_leads(called, layout.rules) if valid_call and layout.unbroken else 0
    if layout.unbroken and _plainly_legal(layout, evidence, hands, barred):
        left = [hand & ~played for hand, played in zip(hands, layout.played, strict=True)]
        return Play([], _are_whole(layout, hands, 0), left)

    faults: list[tuple[int, int, Fault]] = []
    whole_hands = True
    previous = 0
    for index, trick in enumerate(layout.tricks):
        number = trick.trick_number
        if number != previous + 1:
            # What was dealt may have gone in the missing tricks.
            hands = [hand & seen[seat] for seat, hand in enumerate(hands)]
        previous = number
        whole_hands &= _are_whole(layout, hands, index)
        if index in layout.usurped and not _has_doubtful_card(layout, evidence, index - 1):
            faults.append(
                (index, -1, lead_out_of_turn(index, number, trick.leader, trick.cards, layout.usurped[index]))
            )
        faults += _judge_trick(layout, evidence, shown, index, hands, 0 if index else barred)
    return Play(faults, whole_hands, hands)


def _plainly_legal(layout: Layout, evidence: Evidence, hands: Sequence[CardSet], barred: CardSet) -> bool:
    """The quick way through the usual record, which has no gap, no doubtful card and no fault."""
    if layout.has_gap or layout.usurped or evidence.stray or evidence.duplicated:
        return False
    for seat, card, led, best, gone in layout.departures:
        if not card.bit & playable(hands[seat] & ~gone, led, best):
            return False
    return not set_of(layout.tricks[0].cards[:1]) & barred


def _are_whole(layout: Layout, hands: Sequence[CardSet], index: int) -> bool:
    """Whether all that is held by those who play to this trick is known."""
    trick = layout.tricks[index]
    for seat in layout.seats[index][: len(trick.cards)]:
        if hands[seat].bit_count() <= layout.hand_sizes[seat] - trick.trick_number:
            return False
    return True


def _is_doubtful(evidence: Evidence, index: int, turn: int, card: Card) -> bool:
    return (index, turn) in evidence.stray or bool(card.bit & evidence.duplicated)


def _has_doubtful_card(layout: Layout, evidence: Evidence, index: int) -> bool:
    cards = layout.tricks[index].cards if index >= 0 else ()
    return any(_is_doubtful(evidence, index, turn, card) for turn, card in enumerate(cards))


def _judge_trick(
    layout: Layout,
    evidence: Evidence,
    shown: Sequence[CardSet],
    index: int,
    hands: list[CardSet],
    barred: CardSet,
) -> list[tuple[int, int, Fault]]:
    """Judge a trick card by card. Takes the cards out of `hands`."""
    trick, faults = layout.tricks[index], []
    miswritten = 0
    for turn, card in enumerate(trick.cards):
        seat, pointer = layout.seats[index][turn], f"/record/tricks/{index}/cards/{turn}"
        before = trick.cards[:turn]
        fault: Fault | None
        if _is_doubtful(evidence, index, turn, card):
            # He played some card that the record does not show: any of those dealt may be gone.
            hands[seat] &= evidence.seen[seat]
            miswritten |= card.bit
            fault = evidence.stray.get((index, turn))
        elif turn == 0 and card.bit & barred:
            fault = called_suit_led(card, hands[seat], barred, pointer, seat)
        else:
            fault = check_card(card, hands[seat] | card.bit, before, 0, pointer, seat, trick.trick_number)
            if fault and not _rests_on(fault, before, miswritten):
                proof = _proof(layout, evidence, shown, seat, set_of(fault.cards), fault.cards[0])
                case = "proved_trumped" if fault.case else "proved"
                fault = replace(fault, case=case, facts={**fault.facts, "proof": proof})
            else:
                fault = None
        if (index, turn) not in evidence.stray:
            hands[seat] &= ~card.bit
        if fault:
            faults.append((index, turn, fault))
    return faults


def _rests_on(fault: Fault, trick: Sequence[Card], miswritten: CardSet) -> bool:
    """Whether the duty that was broken comes from a card which cannot be trusted."""
    setting_the_suit = trick[:2] if trick[0] is EXCUSE else trick[:1]
    return bool(set_of(trick if fault.code is FaultCode.MUST_OVERTRUMP else setting_the_suit) & miswritten)


def _proof(
    layout: Layout, evidence: Evidence, shown: Sequence[CardSet], seat: int, owed: CardSet, card: Card
) -> Proof:
    """The plainest proof that the seat held one of `owed`: the first that he went on to play."""
    for trick, seats in zip(layout.tricks, layout.seats, strict=True):
        for player, played in zip(seats, trick.cards, strict=False):
            if player == seat and played.bit & owed:
                return Proof("played", played, trick.trick_number)
    if card.bit & evidence.seen[seat]:
        return Proof("remaining", card)
    return Proof("shown" if card.bit & shown[seat] else "dealt", card)
