"""What the referee states because no card shows it, and whether he has said enough to rule on it."""

from typing import Annotated

from msgspec import Meta

from tarot_rules.arbitration.articles import Code, article_of
from tarot_rules.arbitration.kinds import Group, IncidentKind
from tarot_rules.arbitration.situation import CONTRACT, HANDFULS, TAKER, Situation
from tarot_rules.arbitration.terms import Outcome
from tarot_rules.core.bounds import Input, Seat, TrickNumber
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Fault, FieldPath, Impossible

MISDEALS = (
    IncidentKind.MISDEAL,
    IncidentKind.MISDEAL_AFTER_BID,
    IncidentKind.MISDEAL_IN_PLAY,
    IncidentKind.MISDEAL_BY_STAND_IN,
)
MAY_BE_THE_DEALERS = (*MISDEALS, IncidentKind.CARD_TURNED_IN_DEAL)
_ABOUT_THE_DISCARD = (IncidentKind.FAULTY_DISCARD, IncidentKind.DISCARD_PICKED_UP)


class Incident(Input, frozen=True):
    """Something that the referee saw, or that a player admits. `GET /v1/rules` says what each kind needs."""

    kind: IncidentKind
    """What happened."""
    seat: Seat | None = None
    """The offender. Leave it out for a misdeal by a dealer who sits out."""
    due_seat: Seat | None = None
    """Who had the lead, for `led_out_of_turn`."""
    card: Card | None = None
    """The card concerned."""
    trick_number: TrickNumber | None = None
    """In which trick, counted from 1."""
    wrong_hands: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=5)] | None = None
    """After a misdeal, the seats that were dealt a wrong number of cards. A single seat means that the dog
    has the difference."""
    repeat: bool | None = None
    """Whether he has committed this same fault before. Left out, the earlier faults and warnings tell."""
    taker_accepts: bool | None = None
    """The taker's answer to the choice that this incident gives him."""


class StatedFault(Fault, frozen=True):
    """An incident, as it is listed among the faults."""

    code: IncidentKind  # type: ignore[assignment]
    wrong_hands: tuple[int, ...] | None = None
    repeat: bool | None = None
    taker_accepts: bool | None = None


def record_needs(kind: IncidentKind, code: Code) -> tuple[str, ...]:
    """The fields of the record that the remedy turns on."""
    _, article = article_of(kind, code)
    void_if_his_side_wins = article.terms.outcome is Outcome.PENDING and article.side is None
    turns_on_his_side = void_if_his_side_wins or article.for_attack is not None
    needed = {
        "taker": turns_on_his_side or article.for_taker is not None or article.needs_taker,
        "contract": kind is IncidentKind.DOG_SEEN,
        "partner": turns_on_his_side,
        "dealer": article.if_taker_dealt is not None,
        "handfuls": article.group is Group.HANDFUL,
    }
    return tuple(field for field, is_needed in needed.items() if is_needed)


def as_fault(incident: Incident, path: FieldPath, situation: Situation, code: Code) -> StatedFault:
    """The incident as a fault.

    Raises `Impossible` where the incident cannot be true, or lacks what its remedy turns on.
    """
    _check_fields(incident, path, situation, code)
    _check_record(incident, situation, code)
    is_discard = incident.kind in _ABOUT_THE_DISCARD
    if is_discard and situation.taker is not None and incident.seat not in (None, situation.taker):
        raise Impossible("contradiction.discarder", (*path, "seat"), seat=situation.taker)
    return StatedFault(
        code=incident.kind,
        path=path,
        seat=situation.taker if is_discard and incident.seat is None else incident.seat,
        trick_number=incident.trick_number,
        card=incident.card,
        due_seat=incident.due_seat,
        wrong_hands=incident.wrong_hands,
        repeat=incident.repeat,
        taker_accepts=incident.taker_accepts,
    )


def check_handful_is_listed(incident: Incident, situation: Situation, code: Code) -> None:
    """Refuse an incident about a handful that the record lacks.

    A hand cannot be scored with or without a handful whose tier nobody gives.
    """
    if "handfuls" in record_needs(incident.kind, code) and incident.seat not in situation.handfuls:
        raise Impossible("missing_field.incident_handful", HANDFULS, seat=incident.seat)


def _check_fields(incident: Incident, path: FieldPath, situation: Situation, code: Code) -> None:
    table = situation.table
    _, article = article_of(incident.kind, code)
    offender_has_no_seat = situation.dealer_sits_out and incident.kind in MAY_BE_THE_DEALERS
    for field in article.needs:
        if getattr(incident, field) is None and not (field == "seat" and offender_has_no_seat):
            raise Impossible("missing_field.incident", (*path, field), incident=incident.kind, field=field)
    table.check_seat(incident.seat, (*path, "seat"))
    table.check_seat(incident.due_seat, (*path, "due_seat"))
    if incident.due_seat is not None and incident.due_seat == incident.seat:
        raise Impossible("contradiction.due_seat", (*path, "due_seat"))
    if incident.wrong_hands and incident.kind not in MISDEALS:
        raise Impossible("contradiction.wrong_hands", (*path, "wrong_hands"), incident=incident.kind)
    wrong_hands = incident.wrong_hands or ()
    for index, seat in enumerate(wrong_hands):
        table.check_seat(seat, (*path, "wrong_hands", index))
        if seat in wrong_hands[:index]:
            raise Impossible("listed_twice.wrong_hand", (*path, "wrong_hands", index), seat=seat)
    if incident.trick_number is not None and incident.trick_number > table.hand_size:
        raise Impossible(
            "wrong_length.tricks", (*path, "trick_number"), expected=table.hand_size, players=table.players
        )


def _check_record(incident: Incident, situation: Situation, code: Code) -> None:
    """Refuse a record that lacks what the remedy turns on.

    The partner may stay unknown: until the called card falls, the table does not know him either.
    """
    needs = record_needs(incident.kind, code)
    if "taker" in needs and situation.taker is None:
        raise Impossible("missing_field.incident_taker", TAKER, incident=incident.kind)
    if "contract" in needs and situation.contract is None:
        raise Impossible("missing_field.incident_contract", CONTRACT, incident=incident.kind)
