"""Where each rule is written, as a citation in the edition of a rule set."""

from tarot_api.common.language.words import Translator
from tarot_rules.arbitration.articles import article_of
from tarot_rules.arbitration.codes import ARTICLES
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.core.editions import Edition, Page, in_code, in_rule_book
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import RuleSet

CARDS = in_rule_book("4", in_2012="3-4")
DEAL = in_rule_book("5-6", in_2012="4-5")
AUCTION = in_rule_book("6", in_2012="5")
CALL = in_rule_book("12", in_2012="12")
DISCARD = in_rule_book("6-7", in_2012="6")
DECLARATIONS = in_rule_book("7-8", in_2012="6-7")
PLAY = in_rule_book("8-9", in_2012="7-8")
EXCUSE = in_rule_book("5-9", in_2012="4-8")
SCORE = in_rule_book("9-10", in_2012="8-9")
_RESULTS = in_rule_book("22", in_2012="10", ours=True)
CLAIM = in_code("40", in_2012="7")

# A fault's page, or else the name of the house rule behind it.
OF_FAULT: dict[str, Page | str] = {
    FaultCode.DUPLICATE_CARD: CARDS,
    FaultCode.MISSING_CARD: CARDS,
    FaultCode.WRONG_HAND_SIZE: in_rule_book("5, 11-12", in_2012="4, 11-12"),
    FaultCode.WRONG_DOG_SIZE: in_rule_book("5, 11-12", in_2012="4, 11-12"),
    FaultCode.DOG_FIRST_CARD: DEAL,
    FaultCode.DOG_LAST_CARD: DEAL,
    FaultCode.DOG_CARDS_TOGETHER: DEAL,
    FaultCode.WRONG_PACKET: DEAL,
    FaultCode.PETIT_SEC: DEAL,
    FaultCode.BID_TOO_LOW: AUCTION,
    FaultCode.BID_NOT_ALLOWED: AUCTION,
    FaultCode.CALL_NOT_ALLOWED: CALL,
    FaultCode.WRONG_DISCARD_SIZE: DISCARD,
    FaultCode.DISCARD_KING: DISCARD,
    FaultCode.DISCARD_OUDLER: DISCARD,
    FaultCode.DISCARD_TRUMP: DISCARD,
    FaultCode.DISCARD_NOT_ALLOWED: DISCARD,
    FaultCode.WRONG_HANDFUL_SIZE: DECLARATIONS,
    FaultCode.HANDFUL_NOT_TRUMP: DECLARATIONS,
    FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP: DECLARATIONS,
    FaultCode.MISERE_NOT_ALLOWED: "misere_value",
    FaultCode.FALSE_MISERE: "misere_value",
    FaultCode.MUST_FOLLOW_SUIT: PLAY,
    FaultCode.MUST_TRUMP: PLAY,
    FaultCode.MUST_OVERTRUMP: PLAY,
    FaultCode.CALLED_SUIT_LED: CALL,
    FaultCode.CARD_NOT_HELD: in_rule_book("6-9", in_2012="6-8"),
    FaultCode.OUT_OF_TURN: in_rule_book("6-9", in_2012="5-8"),
    FaultCode.WRONG_PHASE: in_rule_book("6-9", in_2012="5-8"),
    FaultCode.SCORE_MISMATCH: SCORE,
    FaultCode.CARDS_CANNOT_FIT: PLAY,
    FaultCode.WRONG_COUNT: SCORE,
    FaultCode.NOT_ZERO_SUM: SCORE,
    FaultCode.TOTAL_MISMATCH: in_rule_book("10-11", in_2012="10"),
    FaultCode.NOT_SCHEDULED: _RESULTS,
    FaultCode.ENTERED_TWICE: _RESULTS,
    FaultCode.IMPOSSIBLE_SCORE: SCORE,
}


def of_fault(code: str, rules: RuleSet) -> Page | str:
    """An incident's page is that of its article."""
    if isinstance(code, IncidentKind):
        return article_of(code, ARTICLES[rules.edition])[1].page
    return OF_FAULT[code]


def cited(source: Page | str, rules: RuleSet, words: Translator) -> str:
    """The citation of a page, or of the house rule of that name."""
    if isinstance(source, str):
        return words.phrase("source.house_rule", option=source)
    if rules.edition == Edition.OF_2012:
        title = "Règlement officiel" if source.in_rule_book else "Code d'arbitrage"
        written = f"FFT {title} 2012, p. {source.in_2012}"
    else:
        written = f"FFT Fascicule 2 (2025), p. {source.number}"
    return words.phrase("source.ours", after=written) if source.ours else written
