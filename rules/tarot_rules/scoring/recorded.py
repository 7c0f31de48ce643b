"""A hand's record on a score sheet, where its seats are those who do not sit out, in order."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tarot_rules.book.score import Score, score_hand
from tarot_rules.core.faults import Fault, Impossible
from tarot_rules.record.position import position_of
from tarot_rules.record.record import Record, setting_of
from tarot_rules.record.state import Phase


def score_record(record: Record, playing: Sequence[bool]) -> Score | None:
    """The hand's score by the sheet's seats, under the record's own rules. None for an annulled deal."""
    seats = [seat for seat, plays in enumerate(playing) if plays]
    table, _ = setting_of(record)
    if table.players != len(seats):
        raise Impossible(
            "wrong_length.sheet_record", ("sitting_out",), count=len(seats), players=table.players
        )
    try:
        position = position_of(record)
    except Impossible as error:
        raise Impossible(error.reason, error.path, **_reseated(error.facts, seats)) from None
    if position.phase is Phase.ANNULLED:
        return None
    if position.score is None:
        raise Impossible("missing_field.end_of_hand", ("record",), phase=position.phase)
    stakes = position.score.stakes
    on_the_sheet = replace(
        stakes,
        taker=seats[stakes.taker],
        partner=None if stakes.partner is None else seats[stakes.partner],
        miseres=tuple(replace(misere, seat=seats[misere.seat]) for misere in stakes.miseres),
    )
    return score_hand(on_the_sheet, position.score.result, position.rules, playing)


def _reseated(facts: Mapping[str, object], seats: Sequence[int]) -> dict[str, object]:
    """An error is told with the sheet's names, so it must speak of the sheet's seats."""
    moved = dict(facts)
    for name, fact in facts.items():
        if name == "seat" and isinstance(fact, int):
            moved[name] = seats[fact]
        elif isinstance(fact, Fault):
            seat, due_seat = (None if each is None else seats[each] for each in (fact.seat, fact.due_seat))
            moved[name] = replace(fact, seat=seat, due_seat=due_seat)
    return moved
