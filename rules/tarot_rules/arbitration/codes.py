"""The code that rules a hand: an edition's for free deals, or a format's own in duplicate."""

from functools import cache

from msgspec.structs import replace

from tarot_rules.arbitration import duplicate
from tarot_rules.arbitration.articles import IN_FORCE, Code, article_of
from tarot_rules.arbitration.articles_of_2012 import OF_2012
from tarot_rules.arbitration.duplicate import Effect, Format, Sanction
from tarot_rules.arbitration.kinds import Finding, IncidentKind, Offence
from tarot_rules.arbitration.terms import REFEREE_DECIDES, Article, Outcome, Terms
from tarot_rules.core.editions import Edition
from tarot_rules.core.table import ATTACK, DEFENCE

ARTICLES: dict[str, Code] = {Edition.OF_2025: IN_FORCE, Edition.OF_2012: OF_2012}

# These come from the rule book, or name no offender, so duplicate changes nothing in them.
AS_IN_FREE_DEALS = (
    Finding.PETIT_SEC,
    Finding.DISCARD_COUNT_IN_TIME,
    Finding.WRONG_COUNT,
    Finding.COUNT_AGAIN,
    Finding.WRONG_SCORE,
    Finding.SETTLED_BY_THE_TABLE,
    Finding.NO_OFFENDER,
)
# The duplicate code has one row where that of free deals has several.
_RULED_AS: dict[Offence, Offence] = {
    Finding.DISCARD_NOT_ALLOWED: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_COUNT_AFTER_HANDFUL: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_TOO_LONG: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_TOO_SHORT: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_TWO_OVER: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_TWO_OVER_IN_TIME: IncidentKind.FAULTY_DISCARD,
    Finding.DISCARD_FAR_OUT: IncidentKind.FAULTY_DISCARD,
    Finding.CARD_EXPOSED_AFTER_PARTNER: IncidentKind.CARD_EXPOSED,
    Finding.LED_FOR_TAKER: IncidentKind.LED_OUT_OF_TURN,
    Finding.LEAD_STANDS: IncidentKind.PLAYED_OUT_OF_TURN,
    Finding.HANDFUL_TO_COMPLETE: IncidentKind.HANDFUL_COMPLETED,
    IncidentKind.SLOW_PLAY_AGAIN: IncidentKind.SLOW_PLAY,
}


@cache
def code_of(edition: str, format: Format) -> Code:
    if format is Format.FREE:
        return ARTICLES[edition]
    return {offence: _in_duplicate(offence, format) for offence in IN_FORCE}


def _in_duplicate(offence: Offence, format: Format) -> Article | Offence:
    """The row of an offence, with the format's sanction in place of the terms of free deals."""
    _, free = article_of(offence, IN_FORCE)
    if offence in AS_IN_FREE_DEALS:
        return free
    if offence in _RULED_AS:
        return _RULED_AS[offence]
    bare = Article(free.group, free.page, REFEREE_DECIDES, needs=free.needs)
    clause = duplicate.CODE[format].get(offence)
    if clause is None:
        return bare
    terms = _terms(clause.against(free.side or DEFENCE), free.terms)
    for_attack = _terms(clause.against(ATTACK), free.for_taker or free.for_attack or free.terms)
    own_terms = None if for_attack == terms else for_attack
    return replace(bare, terms=terms, for_attack=own_terms, side=free.side, needs_taker=True)


def _terms(sanction: Sanction, free: Terms) -> Terms:
    """The terms of a sanction.

    What is put right or dealt again in free deals still is. No result voids a board.
    """
    if sanction.effect is Effect.REFEREE:
        return REFEREE_DECIDES
    stands = free.outcome in (Outcome.PENDING, Outcome.REFEREE)
    return Terms(
        outcome=Outcome.STANDS if stands else free.outcome,
        redeal=free.redeal,
        points_go_back=sanction.effect is Effect.ADJUSTED and sanction.handful is None,
        handful=sanction.handful,
        sanction=sanction,
    )
