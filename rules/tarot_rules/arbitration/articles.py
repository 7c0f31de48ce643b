"""The code in force for free deals (F2 37-41), as one table: each offence, its page and what it prescribes.

The incidents that a referee states and the faults that the cards show are ruled from the same rows. A row
that names another offence is ruled as that one.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import HandfulFate
from tarot_rules.arbitration.kinds import Finding, Group, Offence
from tarot_rules.arbitration.kinds import IncidentKind as Kind
from tarot_rules.arbitration.terms import (
    AWAITS_A_FACT,
    DEAL_AGAIN,
    DEAL_AGAIN_AND_MAY_NOT_BID,
    DEALS_MAY_BE_DROPPED,
    NEXT_DEALER_DEALS,
    POINTS_GO_BACK,
    PUT_RIGHT,
    REFEREE_DECIDES,
    REFEREE_SANCTIONS,
    REFEREE_SETS_A_PENALTY,
    STANDS,
    TAKER_CHOOSES,
    VOID,
    VOID_IF_HIS_SIDE_WINS,
    WARNING,
    Article,
    Terms,
    costs,
    warned,
)
from tarot_rules.core.editions import in_code, in_rule_book
from tarot_rules.core.table import ATTACK, DEFENCE

Code = Mapping[Offence, Article | Offence]


def article_of(offence: Offence, code: Code) -> tuple[Offence, Article]:
    """The offence that this one is ruled as, and its article."""
    row = code[offence]
    return (offence, row) if isinstance(row, Article) else article_of(row, code)


_MISDEAL = Article(Group.DEAL, in_code("37", in_2012="4"), DEAL_AGAIN_AND_MAY_NOT_BID)
_FOUND_IN_PLAY = in_code("38", in_2012="4")
_THE_DEAL: Code = {
    Kind.MISDEAL: _MISDEAL,
    Finding.MISDEAL_SHOWN: Kind.MISDEAL,
    Finding.WRONG_DOG: _MISDEAL,
    Finding.WRONG_DOG_WITH_DEALER: Finding.WRONG_DOG,
    Finding.WRONG_DOG_IN_PLAY: Finding.WRONG_DOG,
    Kind.MISDEAL_AFTER_BID: replace(
        _MISDEAL,
        terms=replace(TAKER_CHOOSES, penalty=100, if_refused=DEAL_AGAIN_AND_MAY_NOT_BID),
        needs=("seat", "wrong_hands"),
        needs_taker=True,
    ),
    Finding.MISDEAL_OF_TAKER: replace(_MISDEAL, terms=costs(100, DEAL_AGAIN_AND_MAY_NOT_BID)),
    Finding.MISDEAL_UNCLEAR: replace(_MISDEAL, terms=AWAITS_A_FACT),
    Kind.MISDEAL_IN_PLAY: Article(
        Group.DEAL,
        _FOUND_IN_PLAY,
        costs(100, VOID_IF_HIS_SIDE_WINS),
        side=DEFENCE,
        needs=("seat", "wrong_hands"),
        needs_taker=True,
    ),
    Finding.MISDEAL_IN_PLAY_OF_TAKER: Article(Group.DEAL, _FOUND_IN_PLAY, costs(100, VOID), side=DEFENCE),
    Finding.MISDEAL_IN_PLAY_BY_TAKER: Article(
        Group.DEAL, in_code("38, 40", in_2012="4", ours=True), costs(100, VOID_IF_HIS_SIDE_WINS), side=ATTACK
    ),
    Finding.MISDEAL_IN_PLAY_UNCLEAR: Article(Group.DEAL, _FOUND_IN_PLAY, AWAITS_A_FACT),
    # Once somebody has bid, it is one of the misdeals above, without their penalty or their ban.
    Kind.MISDEAL_BY_STAND_IN: Article(Group.DEAL, in_code("38", in_2012="4"), DEAL_AGAIN, needs=()),
    Kind.CARD_TURNED_IN_DEAL: replace(_MISDEAL, needs=("seat", "card")),
    Finding.LOW_CARD_TURNED: Article(Group.DEAL, in_code("37", in_2012="4"), STANDS),
    Kind.CARD_TURNED_AT_CUT: Article(Group.DEAL, in_code("40", in_2012="7"), DEAL_AGAIN, needs=()),
    Kind.WRONG_DEALER_IN_TIME: Article(Group.DEAL, in_code("38", in_2012="4"), VOID, needs=()),
    Kind.WRONG_DEALER_LATE: Article(Group.DEAL, in_code("38", in_2012="4"), STANDS, needs=()),
    Kind.CARDS_TOUCHED: Article(Group.DEAL, in_code("40", in_2012="7"), WARNING),
    Finding.PETIT_SEC: Article(Group.DEAL, in_rule_book("6", in_2012="4-5"), NEXT_DEALER_DEALS),
    Finding.PETIT_SEC_CONCEALED: Article(Group.DEAL, in_rule_book("6", in_2012="4-5"), NEXT_DEALER_DEALS),
}

_THE_AUCTION: Code = {
    Kind.HAND_THROWN_IN: Article(
        Group.AUCTION, in_code("40", in_2012="7"), VOID_IF_HIS_SIDE_WINS, side=DEFENCE, needs=()
    ),
    Kind.OVERCONTRACT_REFUSED: Article(
        Group.AUCTION, in_code("40", in_2012="4, 7"), replace(TAKER_CHOOSES, if_refused=VOID), needs=()
    ),
    Kind.OVERCONTRACT_WITHOUT_REFEREE: Article(
        Group.AUCTION, in_code("37", in_2012="4"), REFEREE_DECIDES, needs=()
    ),
}

_FAULTY_DISCARD = Article(
    Group.DISCARD, in_code("39", in_2012="5"), VOID_IF_HIS_SIDE_WINS, side=ATTACK, needs=()
)
_MISCOUNTED_DISCARD = replace(_FAULTY_DISCARD, page=in_code("39", in_2012="5-6"))
_THE_DISCARD: Code = {
    Kind.DOG_SEEN: Article(
        Group.DISCARD,
        in_code("40", in_2012="7"),
        VOID_IF_HIS_SIDE_WINS,
        for_attack=VOID_IF_HIS_SIDE_WINS,
        attack_prevails=True,
    ),
    Finding.DOG_SEEN_EARLY: Finding.UNNAMED,
    Kind.FAULTY_DISCARD: _FAULTY_DISCARD,
    Finding.DISCARD_NOT_ALLOWED: replace(_FAULTY_DISCARD, page=in_code("39", in_2012="5", ours=True)),
    Finding.DISCARD_COUNT_IN_TIME: Article(Group.DISCARD, in_rule_book("7", in_2012="6"), PUT_RIGHT),
    Finding.DISCARD_COUNT_AFTER_HANDFUL: Kind.FAULTY_DISCARD,
    Finding.DISCARD_TOO_LONG: _MISCOUNTED_DISCARD,
    Finding.DISCARD_TOO_SHORT: _MISCOUNTED_DISCARD,
    Finding.DISCARD_FAR_OUT: Kind.FAULTY_DISCARD,
    Finding.DISCARD_TWO_OVER: replace(
        _MISCOUNTED_DISCARD, terms=replace(VOID_IF_HIS_SIDE_WINS, discards_given_up=2)
    ),
    Finding.DISCARD_TWO_OVER_IN_TIME: Finding.DISCARD_PICKED_UP_IN_TIME,
    Kind.DISCARD_PICKED_UP: replace(_FAULTY_DISCARD, terms=POINTS_GO_BACK),
    Finding.DISCARD_PICKED_UP_IN_TIME: replace(_FAULTY_DISCARD, terms=PUT_RIGHT),
}

_EXPOSED_CARD = Article(Group.PLAY, in_code("38", in_2012="5"), warned(PUT_RIGHT), for_taker=PUT_RIGHT)
_LEAD_OUT_OF_TURN = replace(TAKER_CHOOSES, warning=True, if_refused=PUT_RIGHT)
_AFTER_A_WRONG_COUNT = replace(VOID_IF_HIS_SIDE_WINS, loses_last_trick=True)
_THE_PLAY: Code = {
    Kind.CARD_EXPOSED: _EXPOSED_CARD,
    Finding.CARD_EXPOSED_AFTER_PARTNER: replace(_EXPOSED_CARD, for_taker=None),
    Kind.IMPORTANT_CARD_EXPOSED: replace(_EXPOSED_CARD, terms=VOID_IF_HIS_SIDE_WINS),
    Kind.CARD_TAKEN_BACK: Article(Group.PLAY, in_code("38", in_2012="5"), PUT_RIGHT),
    Kind.PLAYED_OUT_OF_TURN: _EXPOSED_CARD,
    Kind.LED_OUT_OF_TURN: Article(
        Group.PLAY,
        in_code("38-39", in_2012="5"),
        _LEAD_OUT_OF_TURN,
        for_taker=PUT_RIGHT,
        needs=("seat", "due_seat"),
    ),
    Finding.LED_FOR_TAKER: Article(Group.PLAY, in_code("38-39", in_2012="5", ours=True), _LEAD_OUT_OF_TURN),
    Finding.LED_WITH_TAKER_UNKNOWN: Article(Group.PLAY, in_code("38-39", in_2012="5"), AWAITS_A_FACT),
    Finding.LEAD_STANDS: Article(
        Group.PLAY, in_code("38-39", in_2012="5", ours=True), WARNING, for_taker=STANDS
    ),
    Kind.REVOKE_IN_TIME: Article(
        Group.PLAY, in_code("38-39", in_2012="5-6"), warned(PUT_RIGHT), for_attack=PUT_RIGHT
    ),
    Kind.REVOKE_CONSUMED: Article(
        Group.PLAY,
        in_code("39", in_2012="5"),
        replace(POINTS_GO_BACK, may_not_bid=True, if_refused=replace(VOID, may_not_bid=True)),
        for_attack=POINTS_GO_BACK,
    ),
    Kind.WRONG_CARD_COUNT: Article(
        Group.PLAY,
        in_code("40", in_2012="4-5, 7"),
        _AFTER_A_WRONG_COUNT,
        for_attack=_AFTER_A_WRONG_COUNT,
        if_taker_dealt=VOID,
        attack_prevails=True,
    ),
    Kind.OTHER_FAULT_PUT_RIGHT: Article(Group.PLAY, in_code("37", in_2012="5", ours=True), warned(PUT_RIGHT)),
    Kind.OTHER_FAULT_BEYOND_REPAIR: Article(
        Group.PLAY, in_code("37", in_2012="5", ours=True), POINTS_GO_BACK
    ),
    Finding.NO_OFFENDER: Article(Group.PLAY, in_code("37-41", in_2012="5"), REFEREE_DECIDES),
}

_HANDFUL_COUNTS = Article(Group.HANDFUL, in_code("41", in_2012="8"), WARNING)
_HANDFUL_MAY_VOID = replace(_HANDFUL_COUNTS, terms=warned(VOID_IF_HIS_SIDE_WINS))
_HANDFULS: Code = {
    Kind.HANDFUL_UNSORTED: _HANDFUL_COUNTS,
    Finding.HANDFUL_TO_COMPLETE: replace(_HANDFUL_COUNTS, terms=warned(PUT_RIGHT)),
    Kind.HANDFUL_COMPLETED: _HANDFUL_COUNTS,
    Kind.HANDFUL_LATE_UNCOVERED: _HANDFUL_COUNTS,
    Kind.HANDFUL_EARLY: replace(_HANDFUL_MAY_VOID, for_attack=STANDS),
    Kind.HANDFUL_LATE: replace(
        _HANDFUL_MAY_VOID, for_attack=replace(WARNING, handful=HandfulFate.COUNTS_IF_HIS_SIDE_LOSES)
    ),
    Kind.HANDFUL_SHORT: replace(
        _HANDFUL_MAY_VOID,
        terms=replace(VOID_IF_HIS_SIDE_WINS, warning=True, handful=HandfulFate.DOES_NOT_COUNT),
        for_attack=replace(WARNING, handful=HandfulFate.DOES_NOT_COUNT),
    ),
    Kind.HANDFUL_LONG: replace(_HANDFUL_MAY_VOID, for_attack=STANDS),
    Kind.HANDFUL_HIDES_TRUMP: _HANDFUL_MAY_VOID,
}

_THE_SCORE = in_rule_book("9-10", in_2012="8-9")
_OTHER_CASES = in_code("40", in_2012="7")
_THE_SHEET: Code = {
    Finding.WRONG_COUNT: Article(Group.SHEET, _THE_SCORE, STANDS),
    Finding.COUNT_AGAIN: Article(Group.SHEET, _THE_SCORE, AWAITS_A_FACT),
    Finding.WRONG_SCORE: Article(Group.SHEET, _THE_SCORE, STANDS),
    Kind.SHEET_NOT_ZERO: Article(Group.SHEET, _OTHER_CASES, STANDS),
    Kind.SHEET_UNIDENTIFIED: Article(Group.SHEET, _OTHER_CASES, STANDS),
    Kind.SHEET_NOT_RETURNED: Article(
        Group.SHEET, _OTHER_CASES, Terms(penalty=400, whole_table_pays=True), needs=()
    ),
}

_CONDUCT: Code = {
    Kind.HESITATION: Article(Group.CONDUCT, in_code("11", in_2012="6"), REFEREE_SANCTIONS),
    Kind.SLOW_PLAY: Article(Group.CONDUCT, _OTHER_CASES, DEALS_MAY_BE_DROPPED),
    Kind.SLOW_PLAY_AGAIN: Article(Group.CONDUCT, _OTHER_CASES, DEALS_MAY_BE_DROPPED),
    Kind.SMOKING: Article(Group.CONDUCT, _OTHER_CASES, REFEREE_SETS_A_PENALTY),
    Kind.PHONE_RANG: Article(
        Group.CONDUCT,
        in_code("40", in_2012="3"),
        replace(WARNING, if_repeated=costs(500), repeat_must_be_known=True),
    ),
    Kind.PHONE_USED: Article(Group.CONDUCT, in_code("40", in_2012="3"), costs(500)),
    Kind.DRUNKENNESS: Article(Group.CONDUCT, in_code("11", in_2012="6"), REFEREE_SANCTIONS),
    Kind.MISCONDUCT: Article(Group.CONDUCT, in_code("11", in_2012="3, 6"), REFEREE_SANCTIONS),
    Kind.REFEREE_NOT_CALLED: Article(Group.CONDUCT, in_code("37", in_2012="3"), REFEREE_SANCTIONS, needs=()),
    Finding.SETTLED_BY_THE_TABLE: Article(Group.CONDUCT, in_code("37", in_2012="3"), STANDS),
    Kind.REVOKE_LEFT_UNSAID: Article(Group.CONDUCT, in_code("39", in_2012="6"), REFEREE_SETS_A_PENALTY),
    Kind.OUTSIDER_INTERVENED: Article(Group.CONDUCT, in_code("39", in_2012="6"), REFEREE_DECIDES, needs=()),
    Finding.UNNAMED: Article(Group.CONDUCT, in_code("37-41", in_2012="5"), REFEREE_DECIDES),
}

IN_FORCE: Code = {
    **_THE_DEAL,
    **_THE_AUCTION,
    **_THE_DISCARD,
    **_THE_PLAY,
    **_HANDFULS,
    **_THE_SHEET,
    **_CONDUCT,
}
