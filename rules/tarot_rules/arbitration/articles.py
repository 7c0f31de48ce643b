"""The Code d'arbitrage for free-deal play, as one table: each offence, its page and what it prescribes.

The incidents that a referee states and the faults that the cards show are ruled from the same rows.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.deal import Redeal
from tarot_rules.core.editions import Page, in_code, in_rule_book
from tarot_rules.core.table import ATTACK, DEFENCE, Side

PENALTY = 100  # for a repeated warning, and wherever the referee may add one


class IncidentKind(StrEnum):
    """What the referee saw, or what a player admits. `GET /v1/rules` describes each kind."""

    MISDEAL = "misdeal"
    MISDEAL_BY_STAND_IN = "misdeal_by_stand_in"
    CARD_TURNED_IN_DEAL = "card_turned_in_deal"
    CARD_TURNED_AT_CUT = "card_turned_at_cut"
    WRONG_DEALER_IN_TIME = "wrong_dealer_in_time"
    WRONG_DEALER_LATE = "wrong_dealer_late"
    CARDS_TOUCHED = "cards_touched"
    HAND_THROWN_IN = "hand_thrown_in"
    OVERCONTRACT_REFUSED = "overcontract_refused"
    DOG_SEEN = "dog_seen"
    FAULTY_DISCARD = "faulty_discard"
    CARD_EXPOSED = "card_exposed"
    IMPORTANT_CARD_EXPOSED = "important_card_exposed"
    PLAYED_OUT_OF_TURN = "played_out_of_turn"
    LED_OUT_OF_TURN = "led_out_of_turn"
    REVOKE_IN_TIME = "revoke_in_time"
    REVOKE_CONSUMED = "revoke_consumed"
    WRONG_CARD_COUNT = "wrong_card_count"
    HANDFUL_UNSORTED = "handful_unsorted"
    HANDFUL_COMPLETED = "handful_completed"
    HANDFUL_LATE_UNCOVERED = "handful_late_uncovered"
    HANDFUL_EARLY = "handful_early"
    HANDFUL_LATE = "handful_late"
    HANDFUL_SHORT = "handful_short"
    HANDFUL_LONG = "handful_long"
    HANDFUL_HIDES_TRUMP = "handful_hides_trump"
    SHEET_NOT_ZERO = "sheet_not_zero"
    SHEET_UNIDENTIFIED = "sheet_unidentified"
    SHEET_NOT_RETURNED = "sheet_not_returned"
    HESITATION = "hesitation"
    SLOW_PLAY = "slow_play"
    SLOW_PLAY_AGAIN = "slow_play_again"
    SMOKING = "smoking"
    MISCONDUCT = "misconduct"
    REFEREE_NOT_CALLED = "referee_not_called"
    OUTSIDER_INTERVENED = "outsider_intervened"


class Finding(StrEnum):
    """An offence that nobody states: it follows from the cards, or from an incident's circumstances."""

    MISDEAL_WITH_DOG = "misdeal_with_dog"
    LOW_CARD_TURNED = "low_card_turned"
    PETIT_SEC = "petit_sec"
    DOG_SEEN_EARLY = "dog_seen_early"
    DISCARD_NOT_ALLOWED = "discard_not_allowed"
    DISCARD_COUNT_IN_TIME = "discard_count_in_time"
    DISCARD_TOO_LONG = "discard_too_long"
    DISCARD_TOO_SHORT = "discard_too_short"
    DISCARD_FAR_OUT = "discard_far_out"
    LED_FOR_TAKER = "led_for_taker"
    LED_WITH_TAKER_UNKNOWN = "led_with_taker_unknown"
    LEAD_STANDS = "lead_stands"
    HANDFUL_TO_COMPLETE = "handful_to_complete"
    WRONG_COUNT = "wrong_count"
    WRONG_SCORE = "wrong_score"
    NO_OFFENDER = "no_offender"
    UNNAMED = "unnamed"


Offence = IncidentKind | Finding


class Group(StrEnum):
    """The part of the game that an offence belongs to."""

    DEAL = "deal"
    AUCTION = "auction"
    DISCARD = "discard"
    PLAY = "play"
    HANDFUL = "handful"
    SHEET = "sheet"
    CONDUCT = "conduct"


class Outcome(StrEnum):
    """What happens to the deal, gravest first: `void`; `referee` (the code leaves it to him);
    `taker_chooses`; `correct_and_play_on`; `pending` (it depends on who wins, which is not known yet);
    `stands`.
    """

    VOID = "void"
    REFEREE = "referee"
    TAKER_CHOOSES = "taker_chooses"
    CORRECT_AND_PLAY_ON = "correct_and_play_on"
    PENDING = "pending"
    STANDS = "stands"


class HandfulCounts(StrEnum):
    ALWAYS = "always"
    NEVER = "never"
    IF_CONTRACT_LOST = "if_contract_lost"


class Terms(Struct, frozen=True, kw_only=True):
    """What an article prescribes. A pending deal is void if the offender's side wins, and else stands."""

    outcome: Outcome = Outcome.STANDS
    points_go_back: bool = False
    warning: bool = False
    penalty: int = 0
    may_add_penalty: bool = False
    redeal: Redeal | None = None
    may_not_bid: bool = False
    handful_counts: HandfulCounts = HandfulCounts.ALWAYS


STANDS = Terms()
WARNING = Terms(warning=True)
PUT_RIGHT = Terms(outcome=Outcome.CORRECT_AND_PLAY_ON)
VOID_IF_HIS_SIDE_WINS = Terms(outcome=Outcome.PENDING)
BEYOND_REPAIR = replace(VOID_IF_HIS_SIDE_WINS, points_go_back=True, may_add_penalty=True)
TAKER_CHOOSES = Terms(outcome=Outcome.TAKER_CHOOSES)
REFEREE_DECIDES = Terms(outcome=Outcome.REFEREE)
VOID = Terms(outcome=Outcome.VOID)
DEAL_AGAIN = replace(VOID, redeal=Redeal.SAME_DEALER)
DEAL_AGAIN_AND_MAY_NOT_BID = replace(DEAL_AGAIN, may_not_bid=True)


def _warned(terms: Terms) -> Terms:
    return replace(terms, warning=True)


class Article(Struct, frozen=True):
    """One row. `terms` hold for anybody, unless the attack or the taker alone has terms of its own."""

    group: Group
    page: Page
    terms: Terms
    for_attack: Terms | None = None
    for_taker: Terms | None = None  # his partner then counts as a defender
    side: Side | None = None  # the offending side, where it is always the same
    attack_prevails: bool = False  # when both sides commit it, it is ruled as the attack's
    needs: tuple[str, ...] = ("seat",)  # the fields of an incident


_DEAL, _AUCTION, _DISCARD, _PLAY, _HANDFUL, _SHEET, _CONDUCT = Group
Kind = IncidentKind

_EXPOSED_CARD = Article(_PLAY, in_code("5", "37-41"), _warned(PUT_RIGHT), for_taker=PUT_RIGHT)
_FAULTY_DISCARD = Article(_DISCARD, in_code("5", "37-41"), BEYOND_REPAIR, side=ATTACK, needs=())
_HANDFUL_COUNTS = Article(_HANDFUL, in_code("8", "37-41"), WARNING)

ARTICLES: dict[Offence, Article] = {
    Kind.MISDEAL: Article(_DEAL, in_code("4", "37-41"), DEAL_AGAIN_AND_MAY_NOT_BID),
    Finding.MISDEAL_WITH_DOG: Article(
        _DEAL, in_code("4", "37-41"), replace(DEAL_AGAIN_AND_MAY_NOT_BID, penalty=500)
    ),
    Kind.MISDEAL_BY_STAND_IN: Article(_DEAL, in_code("4", "37-41"), DEAL_AGAIN, needs=()),
    Kind.CARD_TURNED_IN_DEAL: Article(
        _DEAL, in_code("4", "37-41"), DEAL_AGAIN_AND_MAY_NOT_BID, needs=("seat", "card")
    ),
    Finding.LOW_CARD_TURNED: Article(_DEAL, in_code("4", "37-41"), STANDS),
    Kind.CARD_TURNED_AT_CUT: Article(_DEAL, in_code("7", "37-41"), DEAL_AGAIN, needs=()),
    Kind.WRONG_DEALER_IN_TIME: Article(_DEAL, in_code("4", "37-41"), VOID, needs=()),
    Kind.WRONG_DEALER_LATE: Article(_DEAL, in_code("4", "37-41"), STANDS, needs=()),
    Kind.CARDS_TOUCHED: Article(_DEAL, in_code("7", "37-41"), WARNING),
    Finding.PETIT_SEC: Article(_DEAL, in_rule_book("4-5", "4-13"), replace(VOID, redeal=Redeal.NEXT_DEALER)),
    Kind.HAND_THROWN_IN: Article(
        _AUCTION, in_code("7", "37-41"), VOID_IF_HIS_SIDE_WINS, side=DEFENCE, needs=()
    ),
    Kind.OVERCONTRACT_REFUSED: Article(_AUCTION, in_code("4, 7", "37-41"), TAKER_CHOOSES, needs=()),
    Kind.DOG_SEEN: Article(
        _DISCARD,
        in_code("7", "37-41"),
        replace(VOID_IF_HIS_SIDE_WINS, may_add_penalty=True),
        for_attack=Terms(may_add_penalty=True),
        attack_prevails=True,
    ),
    Finding.DOG_SEEN_EARLY: Article(_DISCARD, in_code("5", "37-41"), REFEREE_DECIDES),
    Kind.FAULTY_DISCARD: _FAULTY_DISCARD,
    Finding.DISCARD_NOT_ALLOWED: replace(_FAULTY_DISCARD, page=in_code("5", "37-41", ours=True)),
    Finding.DISCARD_COUNT_IN_TIME: Article(_DISCARD, in_rule_book("6", "4-13"), PUT_RIGHT),
    Finding.DISCARD_TOO_LONG: replace(_FAULTY_DISCARD, page=in_code("5-6", "37-41")),
    Finding.DISCARD_TOO_SHORT: replace(_FAULTY_DISCARD, page=in_code("5-6", "37-41")),
    Finding.DISCARD_FAR_OUT: Article(_DISCARD, in_code("5-6", "37-41"), REFEREE_DECIDES),
    Kind.CARD_EXPOSED: _EXPOSED_CARD,
    Kind.IMPORTANT_CARD_EXPOSED: Article(_PLAY, in_code("5", "37-41"), BEYOND_REPAIR, for_taker=PUT_RIGHT),
    Kind.PLAYED_OUT_OF_TURN: _EXPOSED_CARD,
    Kind.LED_OUT_OF_TURN: Article(
        _PLAY, in_code("5", "37-41"), _warned(TAKER_CHOOSES), for_taker=PUT_RIGHT, needs=("seat", "due_seat")
    ),
    Finding.LED_FOR_TAKER: Article(_PLAY, in_code("5", "37-41", ours=True), _warned(TAKER_CHOOSES)),
    Finding.LED_WITH_TAKER_UNKNOWN: Article(_PLAY, in_code("5", "37-41"), REFEREE_DECIDES),
    Finding.LEAD_STANDS: Article(_PLAY, in_code("5", "37-41", ours=True), WARNING, for_taker=STANDS),
    Kind.REVOKE_IN_TIME: Article(_PLAY, in_code("5-6", "37-41"), _warned(PUT_RIGHT), for_attack=PUT_RIGHT),
    Kind.REVOKE_CONSUMED: Article(_PLAY, in_code("5", "37-41"), BEYOND_REPAIR),
    Kind.WRONG_CARD_COUNT: Article(_PLAY, in_code("4-5, 7", "37-41"), BEYOND_REPAIR, attack_prevails=True),
    Finding.NO_OFFENDER: Article(_PLAY, in_code("5", "37-41"), REFEREE_DECIDES),
    Kind.HANDFUL_UNSORTED: _HANDFUL_COUNTS,
    Finding.HANDFUL_TO_COMPLETE: Article(_HANDFUL, in_code("8", "37-41"), _warned(PUT_RIGHT)),
    Kind.HANDFUL_COMPLETED: _HANDFUL_COUNTS,
    Kind.HANDFUL_LATE_UNCOVERED: _HANDFUL_COUNTS,
    Kind.HANDFUL_EARLY: Article(
        _HANDFUL, in_code("8", "37-41"), _warned(VOID_IF_HIS_SIDE_WINS), for_attack=STANDS
    ),
    Kind.HANDFUL_LATE: Article(
        _HANDFUL,
        in_code("8", "37-41"),
        _warned(VOID_IF_HIS_SIDE_WINS),
        for_attack=replace(WARNING, handful_counts=HandfulCounts.IF_CONTRACT_LOST),
    ),
    Kind.HANDFUL_SHORT: Article(
        _HANDFUL,
        in_code("8", "37-41"),
        replace(VOID_IF_HIS_SIDE_WINS, warning=True, handful_counts=HandfulCounts.NEVER),
        for_attack=replace(WARNING, handful_counts=HandfulCounts.NEVER),
    ),
    Kind.HANDFUL_LONG: Article(
        _HANDFUL, in_code("8", "37-41"), _warned(VOID_IF_HIS_SIDE_WINS), for_attack=STANDS
    ),
    Kind.HANDFUL_HIDES_TRUMP: Article(_HANDFUL, in_code("8", "37-41"), _warned(VOID_IF_HIS_SIDE_WINS)),
    Finding.WRONG_COUNT: Article(_SHEET, in_rule_book("8-9", "4-13"), STANDS),
    Finding.WRONG_SCORE: Article(_SHEET, in_rule_book("8-9", "4-13"), STANDS),
    Kind.SHEET_NOT_ZERO: Article(_SHEET, in_code("7", "37-41"), Terms(penalty=100)),
    Kind.SHEET_UNIDENTIFIED: Article(_SHEET, in_code("7", "37-41"), Terms(penalty=100)),
    Kind.SHEET_NOT_RETURNED: Article(_SHEET, in_code("7", "37-41"), Terms(penalty=400)),
    Kind.HESITATION: Article(_CONDUCT, in_code("6", "37-41"), WARNING),
    Kind.SLOW_PLAY: Article(_CONDUCT, in_code("7", "37-41"), Terms(penalty=100)),
    Kind.SLOW_PLAY_AGAIN: Article(_CONDUCT, in_code("7", "37-41"), Terms(penalty=200)),
    Kind.SMOKING: Article(_CONDUCT, in_code("7", "37-41"), Terms(penalty=100)),
    Kind.MISCONDUCT: Article(_CONDUCT, in_code("3, 6", "37-41"), REFEREE_DECIDES),
    Kind.REFEREE_NOT_CALLED: Article(_CONDUCT, in_code("3", "37-41"), REFEREE_DECIDES, needs=()),
    Kind.OUTSIDER_INTERVENED: Article(_CONDUCT, in_code("6", "37-41"), REFEREE_DECIDES, needs=()),
    Finding.UNNAMED: Article(_CONDUCT, in_code("5", "37-41"), REFEREE_DECIDES),
}
