"""A ruling as it is sent, and its sentences."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.disputes.remedies import Remedy, describe_remedy
from tarot_api.questions.scores import Score
from tarot_rules.arbitration import remedies
from tarot_rules.arbitration import ruling as rulings
from tarot_rules.arbitration.choices import may_void_the_deal
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.arbitration.repeats import EarlierFault
from tarot_rules.arbitration.ruling import Adjustment, Provisional
from tarot_rules.arbitration.situation import COUNT, DEALER, PLAY_WENT_ON
from tarot_rules.arbitration.terms import Outcome
from tarot_rules.book.deal import Redeal
from tarot_rules.core.faults import pointer_to
from tarot_rules.core.ruleset import RuleSet


class Ruling(Struct):
    """What happens to the deal."""

    outcome: Outcome
    """The gravest outcome among the remedies; `stands` when there is no fault."""
    scores: tuple[int, ...] | None
    """What each seat scores before penalties; null unless the deal is void or stands. A void deal has
    zeros here, and takes no line on the sheet."""
    by_analogy: bool
    """True at three and five players, since the code is written for four."""
    remedies: list[Remedy]
    """One for each fault."""
    explanation: str
    """The ruling in a few sentences, with the figures to write."""
    score: Score | None
    """The itemised hand behind `scores`, after what was returned. Null unless the deal stands."""
    tipping_point: int | None
    """The fewest whole points that, returned with the oudlers of `returned`, turn the offending side's win
    into a loss. Null where it has lost as played, or nothing can go back."""
    penalties: tuple[int, ...]
    """The mandatory penalties, summed by seat, as positive amounts."""
    warnings: tuple[int, ...]
    """The warnings by seat, the earlier ones included: the next deal's `earlier_warnings`."""
    redeal: Redeal | None
    """Who deals again, where the texts say."""
    barred: tuple[int, ...]
    """The seats that may not bid on the next deal."""
    needs: tuple[str, ...]
    """The pointers of what would take the ruling further, such as `/count`, `/taker_accepts` or
    `/record/partner`. A form asks for just these. `/returned` is optional, and is never among them."""
    provisional: Provisional | None
    """Null unless the outcome is `referee`, `taker_chooses` or `correct_and_play_on`."""
    adjustments: tuple[Adjustment, ...]
    """In duplicate, what to enter in the tournament's `rulings`. Empty in free deals."""
    warned_for: tuple[EarlierFault, ...]
    """The warnings given in this deal. Add them to the next deal's `earlier_faults`."""
    dealer_penalty: int
    """What a dealer who sits out loses for his misdeal, as a positive amount."""


def describe_ruling(
    ruling: rulings.Ruling, score: Score | None, rules: RuleSet, format: Format, words: Translator
) -> Ruling:
    """The ruling as it is sent. `score` is the ruling's, already described."""
    return Ruling(
        outcome=ruling.outcome,
        scores=ruling.scores,
        by_analogy=ruling.by_analogy,
        remedies=[
            describe_remedy(index, remedy, ruling.outcome, rules, format, words)
            for index, remedy in enumerate(ruling.remedies)
        ],
        explanation=" ".join(_ruling_sentences(ruling, words)),
        score=score,
        tipping_point=ruling.tipping_point,
        penalties=ruling.penalties,
        warnings=ruling.warnings,
        redeal=ruling.redeal,
        barred=ruling.barred,
        needs=ruling.needs,
        provisional=ruling.provisional,
        adjustments=ruling.adjustments,
        warned_for=ruling.warned_for,
        dealer_penalty=ruling.dealer_penalty,
    )


def _ruling_sentences(ruling: rulings.Ruling, words: Translator) -> Iterator[str]:
    yield words.say(f"outcome.{_headline(ruling)}")
    if ruling.score:
        yield words.say("outcome.scores", scores=ruling.score.scores)
    if ruling.provisional and ruling.provisional.scores:
        yield words.say(f"outcome.provisional.{ruling.outcome}", scores=ruling.provisional.scores)
    if not ruling.remedies:
        return
    for bonus, side in ruling.changed_bonuses.items():
        yield words.say(f"outcome.{bonus}.given", side=side) if side else words.say(f"outcome.{bonus}.struck")
    if ruling.adjustments:
        yield words.say("outcome.adjustments")
    if ruling.tipping_point is not None:
        yield _tipping_sentence(ruling, words)
    if ruling.redeal:
        yield words.say(f"outcome.{ruling.redeal}")
    for seat in ruling.barred:
        yield words.say("outcome.barred" if ruling.redeal else "outcome.barred.next", seat=seat)
    for seat, amount in enumerate(ruling.penalties):
        if amount:
            yield words.say("outcome.penalty", seat=seat, amount=amount)
    if ruling.dealer_penalty:
        yield words.say("outcome.dealer_penalty", amount=ruling.dealer_penalty)
    for seat, count in enumerate(ruling.warnings):
        if count:
            yield words.say("outcome.warnings", seat=seat, count=count)
    if pointer_to(PLAY_WENT_ON) in ruling.needs:
        yield words.say("outcome.play_went_on")
    if ruling.by_analogy:
        yield words.say("outcome.by_analogy")


def _headline(ruling: rulings.Ruling) -> str:
    if not ruling.remedies and not ruling.score:
        return "no_fault"
    gravest = [remedy for remedy in ruling.remedies if remedy.outcome is ruling.outcome]
    if ruling.outcome is Outcome.PENDING:
        return _what_is_awaited(gravest, ruling)
    if ruling.outcome is Outcome.TAKER_CHOOSES and any(map(may_void_the_deal, gravest)):
        return "taker_chooses.to_accept"
    if ruling.outcome is Outcome.REFEREE and gravest[-1].offence is IncidentKind.REFEREE_NOT_CALLED:
        return "referee.not_called"
    return ruling.outcome


def _what_is_awaited(pending: Sequence[remedies.Remedy], ruling: rulings.Ruling) -> str:
    for remedy in pending:
        result_is_known = pointer_to(COUNT) not in ruling.needs
        if remedy.terms.awaits_a_fact or (DEALER in remedy.awaits and result_is_known):
            field = remedy.awaits[0][-1]
            return f"pending.{'wrong_hands' if field == 'incidents' else field}"
    if any(remedy.side is None for remedy in pending):
        return "pending.side"
    return "pending" if any(remedy.void_if for remedy in pending) else "pending.choice"


def _tipping_sentence(ruling: rulings.Ruling, words: Translator) -> str:
    """The sentence on the tipping point.

    It promises that the deal then counts only if no other fault stands in the way.
    """
    giver = rulings.giving_side(ruling.remedies)
    then_stands = all(
        remedy.side is giver if remedy.void_if else remedy.outcome is Outcome.STANDS
        for remedy in ruling.remedies
    )
    result = words.phrase(f"outcome.tipping.{giver}" + (".counts" if then_stands else ""))
    points, oudlers = ruling.tipping_point, ruling.oudlers_returned
    case = "oudlers_alone" if not points else "with_oudlers" if oudlers else "points"
    return words.say(f"outcome.tipping.{case}", points=points, oudlers=oudlers, result=result)
