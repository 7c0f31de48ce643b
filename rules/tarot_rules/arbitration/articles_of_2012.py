"""The Code d'arbitrage of 2012, as the rows in which it differs from the code in force.

It had a general test for a fault that it did not name. Points went back after any fault beyond repair, and
the referee could then add 100.
"""

from typing import Any

from msgspec.structs import replace

from tarot_rules.arbitration.articles import IN_FORCE, Code, article_of
from tarot_rules.arbitration.kinds import Finding, Group, Offence
from tarot_rules.arbitration.kinds import IncidentKind as Kind
from tarot_rules.arbitration.terms import (
    DEAL_AGAIN_AND_MAY_NOT_BID,
    DEALS_MAY_BE_DROPPED,
    POINTS_GO_BACK,
    PUT_RIGHT,
    REFEREE_DECIDES,
    REFEREE_SANCTIONS,
    VOID_IF_HIS_SIDE_WINS,
    WARNING,
    Article,
    Discretion,
    Terms,
    costs,
    warned,
)
from tarot_rules.core.editions import Edition, in_code

_BEYOND_REPAIR = replace(POINTS_GO_BACK, may_add_penalty=True)
_GENERAL_TEST = replace(REFEREE_DECIDES, discretion=Discretion.GENERAL_TEST)
_PAGE_OF_THE_TEST = in_code("37", in_2012="5")


def _was(offence: Offence, terms: Terms, **differences: Any) -> dict[Offence, Article]:
    """The row in force, as it was in 2012."""
    _, article = article_of(offence, IN_FORCE)
    return {offence: replace(article, terms=terms, edition=Edition.OF_2012, **differences)}


OF_2012: Code = {
    **IN_FORCE,
    Finding.WRONG_DOG: Kind.MISDEAL,
    **_was(Finding.WRONG_DOG_WITH_DEALER, costs(500, DEAL_AGAIN_AND_MAY_NOT_BID)),
    Finding.WRONG_DOG_IN_PLAY: Kind.MISDEAL_IN_PLAY,
    **_was(Kind.MISDEAL_AFTER_BID, DEAL_AGAIN_AND_MAY_NOT_BID, needs_taker=False),
    Finding.MISDEAL_OF_TAKER: Kind.MISDEAL_AFTER_BID,
    Finding.MISDEAL_UNCLEAR: Kind.MISDEAL_AFTER_BID,
    **_was(Kind.MISDEAL_IN_PLAY, VOID_IF_HIS_SIDE_WINS, needs=("seat",), needs_taker=False),
    Finding.MISDEAL_IN_PLAY_OF_TAKER: Kind.MISDEAL_IN_PLAY,
    Finding.MISDEAL_IN_PLAY_BY_TAKER: Kind.MISDEAL_IN_PLAY,
    Finding.MISDEAL_IN_PLAY_UNCLEAR: Kind.MISDEAL_IN_PLAY,
    Finding.PETIT_SEC_CONCEALED: Finding.UNNAMED,
    **_was(
        Kind.DOG_SEEN,
        replace(VOID_IF_HIS_SIDE_WINS, may_add_penalty=True),
        for_attack=Terms(may_add_penalty=True),
    ),
    **_was(Finding.DOG_SEEN_EARLY, _GENERAL_TEST, group=Group.DISCARD),
    **_was(Kind.FAULTY_DISCARD, _BEYOND_REPAIR),
    **_was(Finding.DISCARD_NOT_ALLOWED, _BEYOND_REPAIR),
    Finding.DISCARD_COUNT_AFTER_HANDFUL: Finding.DISCARD_COUNT_IN_TIME,
    **_was(Finding.DISCARD_TOO_LONG, _BEYOND_REPAIR),
    **_was(Finding.DISCARD_TOO_SHORT, _BEYOND_REPAIR),
    **_was(Finding.DISCARD_FAR_OUT, REFEREE_DECIDES, page=in_code("39", in_2012="5-6"), side=None),
    Finding.DISCARD_TWO_OVER: Finding.DISCARD_FAR_OUT,
    Finding.DISCARD_TWO_OVER_IN_TIME: Finding.DISCARD_FAR_OUT,
    **_was(Kind.DISCARD_PICKED_UP, _GENERAL_TEST),
    Finding.DISCARD_PICKED_UP_IN_TIME: Kind.DISCARD_PICKED_UP,
    **_was(Kind.IMPORTANT_CARD_EXPOSED, _BEYOND_REPAIR),
    **_was(Kind.REVOKE_CONSUMED, _BEYOND_REPAIR, for_attack=None),
    **_was(Kind.WRONG_CARD_COUNT, _BEYOND_REPAIR, for_attack=None, if_taker_dealt=None),
    **_was(Kind.OTHER_FAULT_PUT_RIGHT, warned(PUT_RIGHT), page=_PAGE_OF_THE_TEST),
    **_was(Kind.OTHER_FAULT_BEYOND_REPAIR, _BEYOND_REPAIR, page=_PAGE_OF_THE_TEST),
    **_was(Kind.HANDFUL_UNSORTED, WARNING),
    **_was(Kind.SHEET_NOT_ZERO, costs(100)),
    **_was(Kind.SHEET_UNIDENTIFIED, costs(100)),
    **_was(Kind.SHEET_NOT_RETURNED, costs(400), needs=("seat",)),
    **_was(Kind.HESITATION, WARNING),
    **_was(Kind.SLOW_PLAY, costs(100, DEALS_MAY_BE_DROPPED)),
    **_was(Kind.SLOW_PLAY_AGAIN, costs(200, DEALS_MAY_BE_DROPPED)),
    **_was(Kind.SMOKING, costs(100)),
    **_was(Kind.PHONE_RANG, REFEREE_SANCTIONS),
    **_was(Kind.PHONE_USED, REFEREE_SANCTIONS),
    **_was(Kind.DRUNKENNESS, replace(WARNING, if_repeated=REFEREE_DECIDES)),
    **_was(Finding.UNNAMED, _GENERAL_TEST),
}
