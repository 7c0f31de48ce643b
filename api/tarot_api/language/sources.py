"""Where each rule is written. The federation's texts number no articles, so a citation is a page."""

from tarot_rules.arbitration.articles import ARTICLES, IncidentKind, Page
from tarot_rules.core.faults import FaultCode


def rule_book(pages: str) -> str:
    return f"FFT Règlement officiel 2012, p. {pages}"


def referees_code(pages: str) -> str:
    return f"FFT Code d'arbitrage 2012, p. {pages}"


def house_rule(option: str) -> str:
    return f"House rule: {option}"


def our_choice(after: str) -> str:
    return f"This project's choice, after {after}"


def _cited(page: Page) -> str:
    written = rule_book(page.numbers) if page.in_rule_book else referees_code(page.numbers)
    return our_choice(written) if page.ours else written


CARDS, DEAL, AUCTION, CALL, DISCARD = map(rule_book, ("3-4", "4-5", "5", "12", "6"))
DECLARATIONS, PLAY, EXCUSE, SCORE = map(rule_book, ("6-7", "7-8", "4-8", "8-9"))
CLAIM = referees_code("7")

OF_OFFENCE = {offence: _cited(article.page) for offence, article in ARTICLES.items()}

OF_FAULT: dict[str, str] = {
    FaultCode.DUPLICATE_CARD: CARDS,
    FaultCode.MISSING_CARD: CARDS,
    FaultCode.WRONG_HAND_SIZE: rule_book("4, 11-12"),
    FaultCode.WRONG_DOG_SIZE: rule_book("4, 11-12"),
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
    FaultCode.MISERE_NOT_ALLOWED: house_rule("misere_value"),
    FaultCode.FALSE_MISERE: house_rule("misere_value"),
    FaultCode.MUST_FOLLOW_SUIT: PLAY,
    FaultCode.MUST_TRUMP: PLAY,
    FaultCode.MUST_OVERTRUMP: PLAY,
    FaultCode.CALLED_SUIT_LED: CALL,
    FaultCode.CARD_NOT_HELD: rule_book("6-8"),
    FaultCode.OUT_OF_TURN: rule_book("5-8"),
    FaultCode.WRONG_PHASE: rule_book("5-8"),
    FaultCode.SCORE_MISMATCH: SCORE,
    FaultCode.CARDS_CANNOT_FIT: PLAY,
    FaultCode.WRONG_COUNT: SCORE,
    FaultCode.NOT_ZERO_SUM: SCORE,
    FaultCode.TOTAL_MISMATCH: rule_book("10"),
    **{kind: OF_OFFENCE[kind] for kind in IncidentKind},
}
