"""A ruling as it is sent, and its sentences."""

from collections.abc import Iterator

from msgspec import Struct

from tarot_api.language.words import Translator
from tarot_api.wire.remedies import Remedy, describe_remedy
from tarot_api.wire.scores import Score
from tarot_rules.arbitration import ruling as rulings
from tarot_rules.arbitration.duplicate import Format
from tarot_rules.arbitration.ruling import Adjustment, Provisional
from tarot_rules.arbitration.terms import Outcome
from tarot_rules.book.deal import Redeal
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


def describe_ruling(
    ruling: rulings.Ruling, score: Score | None, rules: RuleSet, format: Format, words: Translator
) -> Ruling:
    """The ruling as it is sent. `score` is the ruling's, already described."""
    return Ruling(
        outcome=ruling.outcome,
        scores=ruling.scores,
        by_analogy=ruling.by_analogy,
        remedies=[
            describe_remedy(index, remedy, rules, format, words)
            for index, remedy in enumerate(ruling.remedies)
        ],
        explanation=explain_ruling(ruling, words),
        score=score,
        tipping_point=ruling.tipping_point,
        penalties=ruling.penalties,
        warnings=ruling.warnings,
        redeal=ruling.redeal,
        barred=ruling.barred,
        needs=ruling.needs,
        provisional=ruling.provisional,
        adjustments=ruling.adjustments,
    )


def explain_ruling(ruling: rulings.Ruling, words: Translator) -> str:
    return " ".join(_ruling_sentences(ruling, words))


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
    for seat, count in enumerate(ruling.warnings):
        if count:
            yield words.say("outcome.warnings", seat=seat, count=count)
    if ruling.by_analogy:
        yield words.say("outcome.by_analogy")


def _headline(ruling: rulings.Ruling) -> str:
    if not ruling.remedies and not ruling.score:
        return "no_fault"
    waiting = [remedy for remedy in ruling.remedies if remedy.outcome is Outcome.PENDING]
    if ruling.outcome is Outcome.PENDING and any(remedy.side is None for remedy in waiting):
        return "pending.side"
    if ruling.outcome is Outcome.PENDING and all(remedy.void_if is None for remedy in waiting):
        return "pending.choice"
    choosing = [remedy for remedy in ruling.remedies if remedy.outcome is Outcome.TAKER_CHOOSES]
    if ruling.outcome is Outcome.TAKER_CHOOSES and any(remedy.terms.if_refused for remedy in choosing):
        return "taker_chooses.to_accept"
    return ruling.outcome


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
