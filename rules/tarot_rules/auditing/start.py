"""The audit of all that comes before the play: deal, auction, call, discard and declarations."""

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.auditing.evidence import Evidence, hand_as_dealt
from tarot_rules.auditing.layout import Layout
from tarot_rules.book.call import check_call
from tarot_rules.book.deal import is_petit_sec, misdeal_faults, petit_sec_fault
from tarot_rules.book.declarations import (
    HANDFUL_CARDS,
    HandfulSize,
    Misere,
    check_handful,
    check_misere,
    repeated_declaration,
    threshold,
)
from tarot_rules.book.discard import (
    DISCARDED_IF_FORCED,
    FREE_TO_DISCARD,
    TAKES_THE_DOG,
    check_discard,
    discard_not_allowed,
    shown_trumps,
)
from tarot_rules.core.cards import CardSet, cards_in, set_of
from tarot_rules.core.faults import Fault, FaultCode


def faults_before_play(layout: Layout, evidence: Evidence) -> list[Fault]:
    record, table, taker = layout.record, layout.table, layout.taker
    faults = []
    if record.hands or record.dog is not None:
        hands = record.hands or (None,) * table.players
        faults += misdeal_faults(hands, record.dog, (*evidence.hands, evidence.dog), table, "/record")
    for seat in range(table.players):
        hand = hand_as_dealt(layout, evidence, seat)
        if hand is not None and is_petit_sec(hand, layout.rules):
            faults.append(
                petit_sec_fault(seat, f"/record/hands/{seat}" if evidence.hands[seat] else _rebuilt(layout))
            )
    if auction := layout.auction:
        faults += auction.faults
        if layout.all_passed and layout.card_count:
            faults.append(Fault(FaultCode.WRONG_PHASE, "/record/tricks", case="all_passed"))
    if record.called is not None:
        hand = None if taker is None else hand_as_dealt(layout, evidence, taker)
        faults += check_call(record.called, hand, table, layout.rules, "/record/called", taker)
    return faults + _discard_faults(layout, evidence)


def _rebuilt(layout: Layout) -> str:
    """Where to point for something that the record shows without stating it."""
    return "/record/tricks" if layout.tricks else "/record/remaining"


def _discard_faults(layout: Layout, evidence: Evidence) -> list[Fault]:
    record, taker, contract, count = layout.record, layout.taker, layout.contract, layout.table.dog_size
    if record.discard and record.dog and len(record.discard) == len(record.dog):
        count = len(record.dog)  # a miscounted dog is the dealer's fault, not the taker's
    if taker is None or contract is None:
        if not record.discard:
            return []
        return check_discard(record.discard, 0, set_of(record.discard), count, "/record/discard", taker)
    if contract not in TAKES_THE_DOG:
        return [discard_not_allowed(contract, "/record/discard", taker)] if record.discard else []
    held = evidence.seen[taker] | evidence.dealt[taker]
    if record.discard or (record.discard is not None and layout.card_count):
        return check_discard(record.discard, held, evidence.reach[taker], count, "/record/discard", taker)
    if not evidence.aside:
        return []
    faults = check_discard(
        cards_in(evidence.aside), held, evidence.aside, evidence.aside.bit_count(), "", taker
    )
    return [replace(fault, pointer=_rebuilt(layout)) for fault in faults]


class Declared(Struct, frozen=True):
    """The declarations that count, what each seat's handful shows that he held, and the faults."""

    handfuls: tuple[HandfulSize, ...]
    miseres: tuple[Misere, ...]
    shown: list[CardSet]
    faults: list[Fault]


def audit_declarations(layout: Layout, evidence: Evidence) -> Declared:
    record, table, rules = layout.record, layout.table, layout.rules
    handfuls, miseres, faults = [], [], []
    shown = [0] * table.players
    have_shown = set()
    on_show = twice = 0
    for index, handful in enumerate(record.handfuls or ()):
        seat, pointer = handful.seat, f"/record/handfuls/{index}"
        if seat in have_shown:
            faults.append(repeated_declaration(pointer, seat))
            continue
        have_shown.add(seat)
        held = evidence.seen[seat] | evidence.dealt[seat]
        possible, most = _showable(layout, evidence, seat, held)
        size, found = check_handful(
            handful.cards, handful.size, held, possible, most, table, rules, pointer, seat
        )
        handfuls += [size] if size else []
        repairable = (held & HANDFUL_CARDS).bit_count() >= threshold(
            handful.size or HandfulSize.SIMPLE, table
        )
        faults += [replace(fault, facts={**fault.facts, "repairable": repairable}) for fault in found]
        cards = set_of(handful.cards or ()) & possible
        for card in cards_in(cards & on_show):
            faults.append(Fault(FaultCode.DUPLICATE_CARD, pointer, seat, card=card, case="two_handfuls"))
        on_show, twice = on_show | cards, twice | cards & on_show
        # The taker may show a trump from his discard, so his handful proves nothing while that is unknown.
        if not layout.may_take_dog(seat) or evidence.aside.bit_count() >= table.dog_size:
            shown[seat] = cards & ~evidence.aside & ~evidence.duplicated
    if twice:
        shown = [cards & ~twice for cards in shown]
    for index, misere in enumerate(record.miseres or ()):
        seat, pointer = misere.seat, f"/record/miseres/{index}"
        held = evidence.seen[seat] | evidence.dealt[seat] | shown[seat]
        if misere in (record.miseres or ())[:index]:
            faults.append(repeated_declaration(pointer, seat))
        elif found := check_misere(misere.kind, held, rules, pointer, seat):
            faults += found
        else:
            miseres.append(misere)
    return Declared(tuple(handfuls), tuple(miseres), shown, faults)


def _showable(layout: Layout, evidence: Evidence, seat: int, held: CardSet) -> tuple[CardSet, int]:
    """What a seat may have shown in a handful, and how many trumps that is at most."""
    unknown = max(0, layout.hand_sizes[seat] - held.bit_count())
    unseen = evidence.possible[seat] & ~evidence.aside
    for other in range(layout.table.players):
        unseen &= ~evidence.seen[other]
    possible = held | (unseen if unknown else 0) | evidence.duplicated
    most = (held & HANDFUL_CARDS).bit_count() + unknown
    if layout.may_take_dog(seat):
        possible |= shown_trumps(evidence.aside)
        most += shown_trumps(evidence.aside).bit_count()
        if evidence.aside.bit_count() < layout.table.dog_size and not held & FREE_TO_DISCARD:
            possible |= unseen & DISCARDED_IF_FORCED
            most += layout.table.dog_size
    return possible, min(most, (possible & HANDFUL_CARDS).bit_count())
