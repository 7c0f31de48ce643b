"""A fault as it is sent: the rules' data, with a sentence and a source."""

from collections.abc import Iterable

from msgspec import Struct

from tarot_api.common.language import sources
from tarot_api.common.language.words import Translator
from tarot_rules.auditing.counting import CountProof
from tarot_rules.auditing.findings import CardProof
from tarot_rules.core import faults
from tarot_rules.core.cards import SUITS, Card
from tarot_rules.core.ruleset import RuleSet


class Fault(Struct):
    """A breach of the rules. It is an answer, not an error."""

    code: str
    """What was broken, such as `must_follow_suit`. `GET /v1/rules` lists the codes; more may come."""
    message: str
    """The fault in a sentence."""
    source: str
    """The rule's document and page."""
    seat: int | None
    """Who is at fault, where that is known."""
    trick_number: int | None
    """In which trick, counted from 1."""
    card: Card | None
    """The card at fault."""
    cards: tuple[Card, ...]
    """The cards that prove it."""
    legal: tuple[Card, ...]
    """The cards that could have been played. In an audit: among those that he is known to have held."""
    pointer: str
    """A JSON pointer to the fault in the request."""


def _count_in_words(count: CountProof, fault: faults.Fault, words: Translator) -> str:
    suits = [suit for suit, cards in SUITS.items() if cards & count.kind]
    if len(suits) > 1:
        return words.phrase("proof.counted_any", had=count.had, gone=count.gone)
    if count.kind == SUITS[suits[0]]:
        return words.phrase("proof.counted", suit=suits[0], had=count.had, gone=count.gone)
    return words.phrase("proof.counted_higher", best=fault.facts["best"], had=count.had, gone=count.gone)


def fault_message(fault: faults.Fault, words: Translator) -> str:
    facts = {
        "seat": fault.seat,
        "trick_number": fault.trick_number,
        "card": fault.card,
        "cards": fault.cards,
        "due_seat": fault.due_seat,
        "count": fault.count,
        "expected": fault.expected,
        **fault.facts,
    }
    proof = facts.get("proof")
    if isinstance(proof, CardProof):
        facts["proof"] = words.phrase(f"proof.{proof.how}", card=proof.card, trick_number=proof.trick_number)
    elif isinstance(proof, CountProof):
        facts["proof"] = _count_in_words(proof, fault, words)
    message = words.say(f"fault.{fault.code}.{fault.case}" if fault.case else f"fault.{fault.code}", **facts)
    return " ".join([message, *_likely_causes(fault, words)])


def describe_faults(found: Iterable[faults.Fault], rules: RuleSet, words: Translator) -> list[Fault]:
    return [
        Fault(
            code=fault.code,
            message=fault_message(fault, words),
            source=sources.cited(sources.of_fault(fault.code, rules), rules, words),
            seat=fault.seat,
            trick_number=fault.trick_number,
            card=fault.card,
            cards=fault.cards,
            legal=fault.legal,
            pointer=fault.pointer,
        )
        for fault in found
    ]


def _likely_causes(fault: faults.Fault, words: Translator) -> list[str]:
    """The sentences that follow a fault's own: the figure to mend, and the slips that explain it."""
    sentences = []
    if mend := fault.facts.get("mend"):
        sentences.append(words.say("slip.mend", wrong=mend))
    slips = fault.facts.get("slips")
    if isinstance(slips, tuple) and slips:
        causes = [words.phrase(f"slip.{slip}", **fault.facts) for slip in slips]
        sentences.append(words.say("slip.likely", causes=f"{words.phrase('slip.separator')} ".join(causes)))
    return sentences
