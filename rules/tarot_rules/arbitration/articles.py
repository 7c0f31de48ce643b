"""The code for free deals, as one table for each edition: each offence, its page and what it prescribes.

The incidents that a referee states and the faults that the cards show are ruled from the same rows. A row
that names another offence is ruled as that one. A page is given for 2012, then for 2025.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import HandfulFate
from tarot_rules.arbitration.kinds import Finding, Group, IncidentKind, Offence
from tarot_rules.arbitration.terms import (
    BEYOND_REPAIR,
    DEAL_AGAIN,
    DEAL_AGAIN_AND_MAY_NOT_BID,
    NEXT_DEALER_DEALS,
    POINTS_GO_BACK,
    PUT_RIGHT,
    REFEREE_DECIDES,
    STANDS,
    TAKER_CHOOSES,
    VOID,
    VOID_IF_HIS_SIDE_WINS,
    WARNING,
    Article,
    Discretion,
    Terms,
)
from tarot_rules.core.editions import Edition, in_code, in_rule_book
from tarot_rules.core.table import ATTACK, DEFENCE

Code = Mapping[Offence, Article | Offence]


def article_of(offence: Offence, code: Code) -> tuple[Offence, Article]:
    """The offence that this one is ruled as, and its article."""
    row = code[offence]
    return (offence, row) if isinstance(row, Article) else article_of(row, code)


def _warned(terms: Terms) -> Terms:
    return replace(terms, warning=True)


def _costs(amount: int, terms: Terms = STANDS) -> Terms:
    return replace(terms, penalty=amount)


_DEAL, _AUCTION, _DISCARD, _PLAY, _HANDFUL, _SHEET, _CONDUCT = Group
Kind = IncidentKind

_GENERAL_TEST = replace(REFEREE_DECIDES, discretion=Discretion.GENERAL_TEST)
_SANCTION = replace(REFEREE_DECIDES, discretion=Discretion.SANCTION)
_DROP_DEALS = Terms(discretion=Discretion.DROP_DEALS)
_WITH_WRONG_HANDS = ("seat", "wrong_hands")

_MISDEAL = Article(_DEAL, in_code("4", "37"), DEAL_AGAIN_AND_MAY_NOT_BID)
_EXPOSED_CARD = Article(_PLAY, in_code("5", "38"), _warned(PUT_RIGHT), for_taker=PUT_RIGHT)
_FAULTY_DISCARD = Article(_DISCARD, in_code("5", "39"), BEYOND_REPAIR, side=ATTACK, needs=())
_HANDFULS = in_code("8", "41")
_HANDFUL_COUNTS = Article(_HANDFUL, _HANDFULS, WARNING)

_OF_2012: Code = {
    Kind.MISDEAL: _MISDEAL,
    Finding.MISDEAL_SHOWN: Kind.MISDEAL,
    Kind.MISDEAL_AFTER_BID: replace(_MISDEAL, needs=_WITH_WRONG_HANDS),
    Finding.MISDEAL_WITH_DOG: replace(_MISDEAL, terms=_costs(500, DEAL_AGAIN_AND_MAY_NOT_BID)),
    Finding.MISDEAL_OF_TAKER: Kind.MISDEAL_AFTER_BID,
    Finding.MISDEAL_UNCLEAR: Kind.MISDEAL_AFTER_BID,
    Kind.MISDEAL_IN_PLAY: Article(_DEAL, in_code("4", "38"), VOID_IF_HIS_SIDE_WINS, side=DEFENCE),
    Finding.MISDEAL_IN_PLAY_OF_TAKER: Kind.MISDEAL_IN_PLAY,
    Finding.MISDEAL_IN_PLAY_BY_TAKER: Kind.MISDEAL_IN_PLAY,
    Finding.MISDEAL_IN_PLAY_UNCLEAR: Kind.MISDEAL_IN_PLAY,
    Kind.MISDEAL_BY_STAND_IN: Article(_DEAL, in_code("4", "38"), DEAL_AGAIN, needs=()),
    Kind.CARD_TURNED_IN_DEAL: replace(_MISDEAL, needs=("seat", "card")),
    Finding.LOW_CARD_TURNED: Article(_DEAL, in_code("4", "37"), STANDS),
    Kind.CARD_TURNED_AT_CUT: Article(_DEAL, in_code("7", "40"), DEAL_AGAIN, needs=()),
    Kind.WRONG_DEALER_IN_TIME: Article(_DEAL, in_code("4", "38"), VOID, needs=()),
    Kind.WRONG_DEALER_LATE: Article(_DEAL, in_code("4", "38"), STANDS, needs=()),
    Kind.CARDS_TOUCHED: Article(_DEAL, in_code("7", "40"), WARNING),
    Finding.PETIT_SEC: Article(_DEAL, in_rule_book("4-5", "6"), NEXT_DEALER_DEALS),
    Finding.PETIT_SEC_CONCEALED: Finding.UNNAMED,
    Kind.HAND_THROWN_IN: Article(_AUCTION, in_code("7", "40"), VOID_IF_HIS_SIDE_WINS, side=DEFENCE, needs=()),
    Kind.OVERCONTRACT_REFUSED: Article(_AUCTION, in_code("4, 7", "40"), TAKER_CHOOSES, needs=()),
    Kind.DOG_SEEN: Article(
        _DISCARD,
        in_code("7", "40"),
        replace(VOID_IF_HIS_SIDE_WINS, may_add_penalty=True),
        for_attack=Terms(may_add_penalty=True),
        attack_prevails=True,
    ),
    Finding.DOG_SEEN_EARLY: Article(_DISCARD, in_code("5", "40"), _GENERAL_TEST),
    Kind.FAULTY_DISCARD: _FAULTY_DISCARD,
    Finding.DISCARD_NOT_ALLOWED: replace(_FAULTY_DISCARD, page=in_code("5", "39", ours=True)),
    Finding.DISCARD_COUNT_IN_TIME: Article(_DISCARD, in_rule_book("6", "7"), PUT_RIGHT),
    Finding.DISCARD_COUNT_AFTER_HANDFUL: Finding.DISCARD_COUNT_IN_TIME,
    Finding.DISCARD_TOO_LONG: replace(_FAULTY_DISCARD, page=in_code("5-6", "39")),
    Finding.DISCARD_TOO_SHORT: replace(_FAULTY_DISCARD, page=in_code("5-6", "39")),
    Finding.DISCARD_FAR_OUT: Article(_DISCARD, in_code("5-6", "39"), REFEREE_DECIDES),
    Finding.DISCARD_TWO_OVER: Finding.DISCARD_FAR_OUT,
    Finding.DISCARD_TWO_OVER_IN_TIME: Finding.DISCARD_FAR_OUT,
    Kind.DISCARD_PICKED_UP: replace(_FAULTY_DISCARD, terms=_GENERAL_TEST),
    Finding.DISCARD_PICKED_UP_IN_TIME: Kind.DISCARD_PICKED_UP,
    Kind.CARD_EXPOSED: _EXPOSED_CARD,
    Finding.CARD_EXPOSED_AFTER_PARTNER: replace(_EXPOSED_CARD, for_taker=None),
    Kind.IMPORTANT_CARD_EXPOSED: replace(_EXPOSED_CARD, terms=BEYOND_REPAIR),
    Kind.CARD_TAKEN_BACK: Article(_PLAY, in_code("5", "38"), PUT_RIGHT),
    Kind.PLAYED_OUT_OF_TURN: _EXPOSED_CARD,
    Kind.LED_OUT_OF_TURN: Article(
        _PLAY, in_code("5", "38-39"), _warned(TAKER_CHOOSES), for_taker=PUT_RIGHT, needs=("seat", "due_seat")
    ),
    Finding.LED_FOR_TAKER: Article(_PLAY, in_code("5", "38-39", ours=True), _warned(TAKER_CHOOSES)),
    Finding.LED_WITH_TAKER_UNKNOWN: Article(_PLAY, in_code("5", "38-39"), REFEREE_DECIDES),
    Finding.LEAD_STANDS: Article(_PLAY, in_code("5", "38-39", ours=True), WARNING, for_taker=STANDS),
    Kind.REVOKE_IN_TIME: Article(_PLAY, in_code("5-6", "38-39"), _warned(PUT_RIGHT), for_attack=PUT_RIGHT),
    Kind.REVOKE_CONSUMED: Article(_PLAY, in_code("5", "39"), BEYOND_REPAIR),
    Kind.WRONG_CARD_COUNT: Article(_PLAY, in_code("4-5, 7", "40"), BEYOND_REPAIR, attack_prevails=True),
    Kind.OTHER_FAULT_PUT_RIGHT: Article(_PLAY, in_code("5", "37"), _warned(PUT_RIGHT)),
    Kind.OTHER_FAULT_BEYOND_REPAIR: Article(_PLAY, in_code("5", "37"), BEYOND_REPAIR),
    Finding.NO_OFFENDER: Article(_PLAY, in_code("5", "37-41"), REFEREE_DECIDES),
    Kind.HANDFUL_UNSORTED: _HANDFUL_COUNTS,
    Finding.HANDFUL_TO_COMPLETE: Article(_HANDFUL, _HANDFULS, _warned(PUT_RIGHT)),
    Kind.HANDFUL_COMPLETED: _HANDFUL_COUNTS,
    Kind.HANDFUL_LATE_UNCOVERED: _HANDFUL_COUNTS,
    Kind.HANDFUL_EARLY: Article(_HANDFUL, _HANDFULS, _warned(VOID_IF_HIS_SIDE_WINS), for_attack=STANDS),
    Kind.HANDFUL_LATE: Article(
        _HANDFUL,
        _HANDFULS,
        _warned(VOID_IF_HIS_SIDE_WINS),
        for_attack=replace(WARNING, handful=HandfulFate.COUNTS_IF_HIS_SIDE_LOSES),
    ),
    Kind.HANDFUL_SHORT: Article(
        _HANDFUL,
        _HANDFULS,
        replace(VOID_IF_HIS_SIDE_WINS, warning=True, handful=HandfulFate.DOES_NOT_COUNT),
        for_attack=replace(WARNING, handful=HandfulFate.DOES_NOT_COUNT),
    ),
    Kind.HANDFUL_LONG: Article(_HANDFUL, _HANDFULS, _warned(VOID_IF_HIS_SIDE_WINS), for_attack=STANDS),
    Kind.HANDFUL_HIDES_TRUMP: Article(_HANDFUL, _HANDFULS, _warned(VOID_IF_HIS_SIDE_WINS)),
    Finding.WRONG_COUNT: Article(_SHEET, in_rule_book("8-9", "9-10"), STANDS),
    Finding.WRONG_SCORE: Article(_SHEET, in_rule_book("8-9", "9-10"), STANDS),
    Kind.SHEET_NOT_ZERO: Article(_SHEET, in_code("7", "40"), _costs(100)),
    Kind.SHEET_UNIDENTIFIED: Article(_SHEET, in_code("7", "40"), _costs(100)),
    Kind.SHEET_NOT_RETURNED: Article(_SHEET, in_code("7", "40"), _costs(400)),
    Kind.HESITATION: Article(_CONDUCT, in_code("6", "11"), WARNING),
    Kind.SLOW_PLAY: Article(_CONDUCT, in_code("7", "40"), _costs(100, _DROP_DEALS)),
    Kind.SLOW_PLAY_AGAIN: Article(_CONDUCT, in_code("7", "40"), _costs(200, _DROP_DEALS)),
    Kind.SMOKING: Article(_CONDUCT, in_code("7", "40"), _costs(100)),
    Kind.PHONE_RANG: Article(_CONDUCT, in_code("3", "40"), _SANCTION),
    Kind.PHONE_USED: Article(_CONDUCT, in_code("3", "40"), _SANCTION),
    Kind.DRUNKENNESS: Article(_CONDUCT, in_code("6", "11"), replace(WARNING, if_repeated=REFEREE_DECIDES)),
    Kind.MISCONDUCT: Article(_CONDUCT, in_code("3, 6", "11"), _SANCTION),
    Kind.REFEREE_NOT_CALLED: Article(_CONDUCT, in_code("3", "37"), REFEREE_DECIDES, needs=()),
    Kind.OUTSIDER_INTERVENED: Article(_CONDUCT, in_code("6", "39"), REFEREE_DECIDES, needs=()),
    Finding.UNNAMED: Article(_CONDUCT, in_code("5", "37-41"), _GENERAL_TEST),
}


def _amended(offence: Offence, terms: Terms, **changes: Any) -> dict[Offence, Article]:
    """The row of 2012, with what 2025 changes in it."""
    _, article = article_of(offence, _OF_2012)
    return {offence: replace(article, terms=terms, amended_in=Edition.OF_2025, **changes)}


_OUR_TEST = in_code("5", "37", ours=True)

# The code of 2025 has no general test and no optional 100, and points go back only after a consumed revoke.
_OF_2025: Code = {
    **_OF_2012,
    **_amended(
        Kind.MISDEAL_AFTER_BID,
        replace(TAKER_CHOOSES, penalty=100, if_refused=DEAL_AGAIN_AND_MAY_NOT_BID),
        needs_taker=True,
    ),
    Finding.MISDEAL_WITH_DOG: Kind.MISDEAL,
    **_amended(Finding.MISDEAL_OF_TAKER, _costs(100, DEAL_AGAIN_AND_MAY_NOT_BID)),
    **_amended(Finding.MISDEAL_UNCLEAR, REFEREE_DECIDES),
    **_amended(
        Kind.MISDEAL_IN_PLAY, _costs(100, VOID_IF_HIS_SIDE_WINS), needs=_WITH_WRONG_HANDS, needs_taker=True
    ),
    **_amended(Finding.MISDEAL_IN_PLAY_OF_TAKER, _costs(100, VOID)),
    **_amended(
        Finding.MISDEAL_IN_PLAY_BY_TAKER,
        _costs(100, VOID_IF_HIS_SIDE_WINS),
        side=ATTACK,
        page=in_code("4", "38, 40", ours=True),
    ),
    **_amended(Finding.MISDEAL_IN_PLAY_UNCLEAR, REFEREE_DECIDES),
    **_amended(Finding.PETIT_SEC_CONCEALED, NEXT_DEALER_DEALS, group=_DEAL, page=in_rule_book("4-5", "6")),
    **_amended(Kind.DOG_SEEN, VOID_IF_HIS_SIDE_WINS, for_attack=VOID_IF_HIS_SIDE_WINS),
    Finding.DOG_SEEN_EARLY: Finding.UNNAMED,
    **_amended(Kind.FAULTY_DISCARD, VOID_IF_HIS_SIDE_WINS),
    **_amended(Finding.DISCARD_NOT_ALLOWED, VOID_IF_HIS_SIDE_WINS),
    Finding.DISCARD_COUNT_AFTER_HANDFUL: Kind.FAULTY_DISCARD,
    **_amended(Finding.DISCARD_TOO_LONG, VOID_IF_HIS_SIDE_WINS),
    **_amended(Finding.DISCARD_TOO_SHORT, VOID_IF_HIS_SIDE_WINS),
    Finding.DISCARD_FAR_OUT: Kind.FAULTY_DISCARD,
    **_amended(Finding.DISCARD_TWO_OVER, replace(VOID_IF_HIS_SIDE_WINS, discards_given_up=2), side=ATTACK),
    Finding.DISCARD_TWO_OVER_IN_TIME: Finding.DISCARD_PICKED_UP_IN_TIME,
    **_amended(Kind.DISCARD_PICKED_UP, POINTS_GO_BACK),
    **_amended(Finding.DISCARD_PICKED_UP_IN_TIME, PUT_RIGHT),
    **_amended(Kind.IMPORTANT_CARD_EXPOSED, VOID_IF_HIS_SIDE_WINS),
    **_amended(
        Kind.REVOKE_CONSUMED,
        replace(POINTS_GO_BACK, may_not_bid=True, if_refused=replace(VOID, may_not_bid=True)),
        for_attack=POINTS_GO_BACK,
    ),
    **_amended(
        Kind.WRONG_CARD_COUNT, VOID_IF_HIS_SIDE_WINS, for_attack=VOID_IF_HIS_SIDE_WINS, if_taker_dealt=VOID
    ),
    **_amended(Kind.OTHER_FAULT_PUT_RIGHT, _warned(PUT_RIGHT), page=_OUR_TEST),
    **_amended(Kind.OTHER_FAULT_BEYOND_REPAIR, POINTS_GO_BACK, page=_OUR_TEST),
    **_amended(Kind.SHEET_NOT_ZERO, STANDS),
    **_amended(Kind.SHEET_UNIDENTIFIED, STANDS),
    **_amended(Kind.SHEET_NOT_RETURNED, Terms(penalty=400, whole_table_pays=True), needs=()),
    **_amended(Kind.HESITATION, _SANCTION),
    **_amended(Kind.SLOW_PLAY, _DROP_DEALS),
    **_amended(Kind.SLOW_PLAY_AGAIN, _DROP_DEALS),
    **_amended(Kind.SMOKING, Terms(discretion=Discretion.AMOUNT)),
    **_amended(Kind.PHONE_RANG, replace(WARNING, if_repeated=_costs(500), repeat_must_be_stated=True)),
    **_amended(Kind.PHONE_USED, _costs(500)),
    **_amended(Kind.DRUNKENNESS, _SANCTION),
    **_amended(Finding.UNNAMED, REFEREE_DECIDES),
}

ARTICLES: dict[str, Code] = {Edition.OF_2012: _OF_2012, Edition.OF_2025: _OF_2025}
