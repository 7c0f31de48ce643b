"""A ruling as it is sent: what the code prescribes, apart from what is left to the referee."""

from msgspec import Struct

from tarot_api.language import sources
from tarot_api.language.words import Words
from tarot_rules.arbitration import remedies
from tarot_rules.arbitration.remedies import Article, Outcome, Penalty, VoidIf
from tarot_rules.auditing.audit import Audit


class Remedy(Struct):
    """What the Code d'arbitrage prescribes for one fault."""

    fault: int
    """The fault's index in `faults`."""
    outcome: Outcome
    """What this fault does to the deal."""
    void_if: VoidIf | None
    """The result that voids the deal, where it depends on one."""
    source: str
    """The remedy's document and page."""
    explanation: str
    """What is prescribed, and what that means here."""
    warning: bool
    """Whether the offender gets a warning. His second in a record costs 100 points."""
    penalty: Penalty | None
    """A penalty that is due, or that the referee may add."""
    discretion: str | None
    """What is left to the referee."""


class Ruling(Struct):
    """What happens to the deal."""

    outcome: Outcome
    """The gravest outcome among the remedies; `stands` when there is no fault."""
    scores: tuple[int, ...] | None
    """What goes on the sheet before penalties: zeros if void, null unless the deal is void or stands."""
    by_analogy: bool
    """True at three and five players, since the code is written for four."""
    remedies: list[Remedy]
    """One for each fault."""
    explanation: str
    """The ruling in a few sentences, with the figures to write."""


def describe_ruling(ruling: remedies.Ruling, audit: Audit, words: Words) -> Ruling:
    told = [
        _remedy(index, remedy, audit.faults[index].seat, words)
        for index, remedy in enumerate(ruling.remedies)
    ]
    sentences = [words.say("outcome." + ruling.outcome if told or ruling.scores else "outcome.no_fault")]
    if ruling.by_analogy and told:
        sentences.append(words.say("outcome.by_analogy"))
    if ruling.scores is not None:
        sentences.append(words.say("outcome.scores", scores=ruling.scores))
    for remedy in told:
        if remedy.penalty and remedy.penalty.mandatory:
            sentences.append(
                words.say("outcome.penalty", seat=remedy.penalty.seat, amount=remedy.penalty.amount)
            )
    return Ruling(ruling.outcome, ruling.scores, ruling.by_analogy, told, " ".join(sentences))


def _remedy(index: int, remedy: remedies.Remedy, seat: int | None, words: Words) -> Remedy:
    penalty = remedy.penalty
    sentences = [words.say(f"remedy.{remedy.article}")]
    if remedy.void_if and remedy.outcome is not Outcome.PENDING:
        sentences.append(words.say(f"remedy.{remedy.outcome}.{remedy.void_if}"))
    if remedy.warning:
        sentences.append(words.say("remedy.warning", seat=seat))
    if penalty and penalty.mandatory:
        sentences.append(words.say("remedy.penalty", seat=penalty.seat, amount=penalty.amount))
    discretion = None
    if remedy.article in (Article.REVOKE_CONSUMED, Article.SILENT):
        discretion = words.say(f"discretion.{remedy.article}")
    elif penalty and not penalty.mandatory:
        discretion = words.say("discretion.penalty")
    source, explanation = sources.OF_ARTICLE[remedy.article], " ".join(sentences)
    return Remedy(
        index, remedy.outcome, remedy.void_if, source, explanation, remedy.warning, penalty, discretion
    )
