"""From a record to its ending, and back."""

from msgspec.structs import replace

from tarot_rules.arbitration.won_so_far import WonSoFar, with_earlier_tricks
from tarot_rules.auditing.audit import Audit, audit
from tarot_rules.auditing.impossible_cards import is_impossible_card
from tarot_rules.auditing.progress import cards_played
from tarot_rules.book.score import Stakes
from tarot_rules.core.cards import cards_in, size, union, without
from tarot_rules.core.faults import FaultCode, Impossible
from tarot_rules.record.record import Record, RecordedTrick
from tarot_rules.solver.ending import Ending

_MISCOUNTS = (FaultCode.WRONG_HAND_SIZE, FaultCode.WRONG_DOG_SIZE, FaultCode.WRONG_DISCARD_SIZE)


def ending_of(record: Record, won_so_far: WonSoFar | None = None) -> Ending:
    """The ending at the record's last card. Earlier faults do not bar it, but the cards must add up."""
    found = audit(record)
    return ending_at(found, stakes_of(found), won_so_far)


def stakes_of(found: Audit) -> Stakes:
    """The stakes of a hand whose cards add up."""
    layout = found.layout
    uneven = set(layout.hand_sizes) != {layout.table.hand_size}
    for fault in found.faults:
        if is_impossible_card(fault) or (uneven and fault.code in _MISCOUNTS):
            raise Impossible("record_has_fault.claim", fault.path, fault=fault)
    if found.stakes is None:
        field = "taker" if layout.taker is None else "contract" if layout.contract is None else "partner"
        raise Impossible("missing_field.sides", ("record", field))
    return found.stakes


def ending_at(found: Audit, stakes: Stakes, won_so_far: WonSoFar | None) -> Ending:
    layout = found.layout
    table = layout.table
    if min(cards_played(layout)) == table.hand_size:
        raise Impossible("contradiction.hand_finished", ("record", "tricks"))
    _check_hands(found)
    if found.open_trick is None:
        raise Impossible("missing_field.leader", ("record", "dealer"), number=1)
    ending = Ending(
        table=table,
        rules=layout.rules,
        stakes=stakes,
        hands=tuple(found.hands),
        left=union(found.hands),
        trick=found.open_trick,
        barred=found.state.barred,
        tally=found.tally,
        unlisted=None,
    )
    return with_earlier_tricks(ending, found, won_so_far)


def _check_hands(found: Audit) -> None:
    """Every card still held must be known."""
    record, last = found.layout.record, found.layout.table.hand_size
    for seat, played in enumerate(cards_played(found.layout)):
        known, expected = size(found.hands[seat]), last - played
        listed = record.remaining[seat] if record.remaining else None
        path = ("record", "remaining", seat) if record.remaining else ("record", "remaining")
        if listed is None and known != expected:
            raise Impossible("missing_field.remaining", path, seat=seat)
        if listed is not None and not len(listed) == known == expected:
            count = len(listed) if len(listed) != expected else known
            raise Impossible(
                "wrong_length.remaining", path, seat=seat, count=count, expected=expected, last=last
            )


def wound_back(found: Audit, index: int, turn: int) -> Record:
    """The record just before one of its cards: that of this turn, in the trick at this index.

    The later cards go back into the hands. A hand that they do not make whole is left to the deal.
    """
    _check_hands(found)
    record, trick = found.layout.record, found.tricks[index]
    hands = list(found.hands)
    for later in found.tricks[index:]:
        for seat, card in zip(later.seats, later.cards, strict=True):
            hands[seat] |= card.alone
    for seat, card in zip(trick.seats[:turn], trick.cards, strict=False):
        hands[seat] = without(hands[seat], card.alone)
    held = found.layout.table.hand_size - trick.trick_number  # by a seat who has played to this trick
    remaining = [
        cards_in(hand) if size(hand) == (held if seat in trick.seats[:turn] else held + 1) else None
        for seat, hand in enumerate(hands)
    ]
    open_trick = RecordedTrick(trick.cards[:turn], trick.trick_number, trick.leader)
    tricks = (*(record.tricks or ())[:index], open_trick)
    return replace(record, tricks=tricks, remaining=tuple(remaining), revealed=None)


def finished(record: Record, end: Ending) -> Record:
    """The record, played out by a line of its ending. Nobody holds a card any more."""
    tricks = list(record.tricks or ())
    line = [RecordedTrick(trick.cards) for trick in end.line]
    if tricks and len(tricks[-1].cards) < end.table.players:
        line[0] = replace(tricks.pop(), cards=line[0].cards)
    return replace(record, players=end.table.players, tricks=(*tricks, *line), remaining=None, revealed=None)
