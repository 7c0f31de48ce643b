"""Could a fault be hidden? An audit is clean only when all that the record gives could be checked."""

from collections.abc import Sequence

from tarot_rules.auditing.evidence import hand_as_dealt
from tarot_rules.auditing.witness import Testimony
from tarot_rules.book.call import callable_cards
from tarot_rules.book.discard import FREE_TO_DISCARD
from tarot_rules.core.cards import NO_CARDS, holds, holds_all, size
from tarot_rules.record.moments import Moment
from tarot_rules.record.steps import Call, DeclareMisere, PlayCard, ShowHandful


def every_check_was_made(moments: Sequence[Moment], testimony: Testimony) -> bool:
    layout = testimony.layout
    something_to_check = layout.card_count > 0 or all(layout.deal.hands)
    return (
        something_to_check
        and _discard_was_checked(testimony)
        and all(_was_checked(moment, testimony) for moment in moments)
    )


def _was_checked(moment: Moment, testimony: Testimony) -> bool:
    layout, state, step = testimony.layout, moment.before, moment.step
    match step:
        case PlayCard() if state.trick:
            number = state.trick.trick_number
            known = testimony.hand_at(step.seat, number, state.played[step.seat])
            return size(known) > layout.hand_sizes[step.seat] - number
        case ShowHandful() | DeclareMisere():
            return testimony.knows_whole_hand(step.seat)
        case Call():
            dealt = None if step.seat is None else hand_as_dealt(layout, testimony.evidence, step.seat)
            return holds(callable_cards(dealt or NO_CARDS, layout.table, layout.rules), step.card)
        case _:
            return True


def _discard_was_checked(testimony: Testimony) -> bool:
    """A king, an oudler or a trump that was set aside is judged on the contract and the taker's hand."""
    layout, taker = testimony.layout, testimony.layout.taker
    if holds_all(FREE_TO_DISCARD, testimony.evidence.aside):
        return True
    if taker is not None and layout.takes_dog(taker):
        return testimony.knows_whole_hand(taker)
    return not any(map(layout.may_take_dog, range(layout.table.players)))
