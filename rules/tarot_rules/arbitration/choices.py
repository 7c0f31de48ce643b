"""The choices that faults give the taker, and his answer to each. One answer never settles two choices."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.incidents import StatedFault
from tarot_rules.arbitration.kinds import Group
from tarot_rules.arbitration.remedies import Proviso, Remedy
from tarot_rules.arbitration.situation import TAKER_ACCEPTS, Situation
from tarot_rules.arbitration.terms import Outcome
from tarot_rules.core.faults import Fault, FieldPath, Impossible

# However many defenders revoked, he says once whether the score is written.
_OF_THE_SCORE = "of the score"


class Answers(Struct, frozen=True):
    remedies: list[Remedy]
    asked_at: list[FieldPath | None]  # by remedy, the field that answers its choice if that can void the deal


def with_his_answers(
    remedies: Sequence[Remedy], faults: Sequence[Fault], last_answer: bool | None, situation: Situation
) -> Answers:
    """The remedies once the taker has answered. `last_answer` is the request's own, for his last choice."""
    choices = [_choice_in(remedy) for remedy in remedies]
    last_choice = _last_choice(remedies)
    fields = [(*fault.path, *TAKER_ACCEPTS) for fault in faults]
    given = [
        (choice, fault.taker_accepts, field)
        for choice, fault, field in zip(choices, faults, fields, strict=True)
        if isinstance(fault, StatedFault)
    ]
    answers: dict[Hashable, bool] = {}
    for choice, accepts, field in [*given, (last_choice, last_answer, TAKER_ACCEPTS)]:
        if accepts is None:
            continue
        if choice is None:
            raise Impossible("contradiction.nothing_to_accept", field)
        if answers.setdefault(choice, accepts) != accepts:
            raise Impossible("contradiction.two_answers", field)

    # A hand that was played shows that he had agreed to play it.
    was_played = _OF_THE_SCORE in choices or situation.reached > 0
    answered, asked_at = [], []
    for remedy, choice in zip(remedies, choices, strict=True):
        comes_before_the_play = choice is not None and remedy.article.group is not Group.PLAY
        accepts = answers.get(choice, True if comes_before_the_play and was_played else None)
        answered.append(remedy if accepts is None else _answered(remedy, accepts, situation))
        incident_field = next((field for each, _, field in given if each == choice), ("incidents",))
        field = TAKER_ACCEPTS if choice == last_choice else incident_field
        asked_at.append(field if may_void_the_deal(remedy) else None)
    return Answers(answered, asked_at)


def may_void_the_deal(remedy: Remedy) -> bool:
    """Whether the taker may refuse the deal. After a lead out of turn, he can only refuse the card."""
    return remedy.terms.if_refused is not None and remedy.terms.if_refused.outcome is Outcome.VOID


def _choice_in(remedy: Remedy) -> Hashable | None:
    if remedy.terms.if_refused is None:
        return None
    return _OF_THE_SCORE if remedy.terms.outcome is Outcome.PENDING else remedy.act


def _last_choice(remedies: Sequence[Remedy]) -> Hashable | None:
    """His last choice that can void the deal, or else his last of any kind."""
    choices = [_choice_in(remedy) for remedy in remedies if may_void_the_deal(remedy)]
    choices = choices or [_choice_in(remedy) for remedy in remedies if remedy.terms.if_refused]
    if _OF_THE_SCORE in choices:
        return _OF_THE_SCORE
    return choices[-1] if choices else None


def _answered(remedy: Remedy, accepts: bool, situation: Situation) -> Remedy:
    if remedy.proviso is Proviso.SIDE_UNKNOWN:  # the choice may not be his
        return remedy
    if not accepts and may_void_the_deal(remedy):
        return replace(remedy, outcome=Outcome.VOID, accepted=False)
    if remedy.terms.outcome is Outcome.PENDING:  # the score is still to come
        return replace(remedy, accepted=True)
    outcome = Outcome.STANDS if situation.finished else Outcome.CORRECT_AND_PLAY_ON
    return replace(remedy, outcome=outcome, accepted=accepts)
