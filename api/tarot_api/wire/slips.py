"""Why a written score is wrong, in words."""

from tarot_api.language.words import Translator
from tarot_rules.core.faults import Fault


def likely_causes(fault: Fault, words: Translator) -> list[str]:
    """The sentences that follow a fault's own: the figure to mend, and the slips that explain it."""
    sentences = []
    if mend := fault.facts.get("mend"):
        sentences.append(words.say("slip.mend", wrong=mend))
    slips = fault.facts.get("slips")
    if isinstance(slips, tuple) and slips:
        causes = [words.phrase(f"slip.{slip}", **fault.facts) for slip in slips]
        sentences.append(words.say("slip.likely", causes=f"{words.phrase('slip.separator')} ".join(causes)))
    return sentences
