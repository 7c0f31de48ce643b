"""Why a written score is wrong, in words."""

from tarot_api.language.words import Words
from tarot_rules.core.faults import Fault


def likely_causes(fault: Fault, words: Words) -> list[str]:
    """The sentences that follow a fault's own, where a slip explains it."""
    slips = fault.facts.get("slips")
    if not isinstance(slips, tuple) or not slips:
        return []
    causes = f"{words.phrase('slip.separator')} ".join(words.phrase(f"slip.{slip}") for slip in slips)
    return [words.say("slip.likely", causes=causes)]
