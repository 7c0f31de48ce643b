"""What an article of a code is made of, and the terms that recur in them."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import HandfulFate, Sanction
from tarot_rules.arbitration.kinds import Group
from tarot_rules.book.deal import Redeal
from tarot_rules.core.editions import Page
from tarot_rules.core.table import Side

PENALTY = 100  # for a repeated warning, and wherever the referee may add one


class Outcome(StrEnum):
    """What happens to the deal, gravest first: `void`; `referee` (the code leaves it to him);
    `taker_chooses`; `correct_and_play_on`; `pending` (it depends on something that is not known yet);
    `stands`.
    """

    VOID = "void"
    REFEREE = "referee"
    TAKER_CHOOSES = "taker_chooses"
    CORRECT_AND_PLAY_ON = "correct_and_play_on"
    PENDING = "pending"
    STANDS = "stands"


class Discretion(StrEnum):
    """What an article leaves to the referee, besides points to give back and an optional 100."""

    GENERAL_TEST = auto()
    DROP_DEALS = auto()
    SANCTION = auto()
    AMOUNT = auto()


class Terms(Struct, frozen=True, kw_only=True):
    """What an article prescribes.

    A pending deal is void if the offender's side wins, and else stands; unless the taker may refuse it.
    """

    outcome: Outcome = Outcome.STANDS
    awaits_a_fact: bool = False  # it is pending until the request says which article applies
    points_go_back: bool = False
    loses_last_trick: bool = False  # it goes to the other side, whoever wins it
    discards_given_up: int = 0  # so many of the discard's most valuable cards go to the defence
    warning: bool = False
    penalty: int = 0
    may_add_penalty: bool = False
    whole_table_pays: bool = False  # unless the referee names one player
    redeal: Redeal | None = None
    may_not_bid: bool = False
    handful: HandfulFate | None = None
    if_refused: "Terms | None" = None  # where the taker has a choice
    if_repeated: "Terms | None" = None  # in place of the usual 100
    repeat_must_be_known: bool = False  # an earlier warning whose kind is not given does not make one
    discretion: Discretion | None = None
    sanction: Sanction | None = None  # in duplicate, what is entered in the tournament's rulings


STANDS = Terms()
WARNING = Terms(warning=True)
PUT_RIGHT = Terms(outcome=Outcome.CORRECT_AND_PLAY_ON)
VOID_IF_HIS_SIDE_WINS = Terms(outcome=Outcome.PENDING)
POINTS_GO_BACK = replace(VOID_IF_HIS_SIDE_WINS, points_go_back=True)
AWAITS_A_FACT = Terms(outcome=Outcome.PENDING, awaits_a_fact=True)
TAKER_CHOOSES = Terms(outcome=Outcome.TAKER_CHOOSES)
REFEREE_DECIDES = Terms(outcome=Outcome.REFEREE)
VOID = Terms(outcome=Outcome.VOID)
DEAL_AGAIN = replace(VOID, redeal=Redeal.SAME_DEALER)
DEAL_AGAIN_AND_MAY_NOT_BID = replace(DEAL_AGAIN, may_not_bid=True)
NEXT_DEALER_DEALS = replace(VOID, redeal=Redeal.NEXT_DEALER)
REFEREE_SANCTIONS = replace(REFEREE_DECIDES, discretion=Discretion.SANCTION)
REFEREE_SETS_A_PENALTY = Terms(discretion=Discretion.AMOUNT)
DEALS_MAY_BE_DROPPED = Terms(discretion=Discretion.DROP_DEALS)


def warned(terms: Terms) -> Terms:
    return replace(terms, warning=True)


def costs(amount: int, terms: Terms = STANDS) -> Terms:
    return replace(terms, penalty=amount)


class Article(Struct, frozen=True):
    """One row. `terms` hold for anybody, unless one of the three cases after them applies."""

    group: Group
    page: Page
    terms: Terms
    for_attack: Terms | None = None
    for_taker: Terms | None = None  # his partner then counts as a defender
    if_taker_dealt: Terms | None = None  # for a defender
    side: Side | None = None  # the offending side, where it is always the same
    attack_prevails: bool = False  # when both sides commit it, it is ruled as the attack's
    needs: tuple[str, ...] = ("seat",)  # the fields of an incident
    needs_taker: bool = False  # though the terms are the same for both sides
    edition: str | None = None  # the earlier edition whose article this is, where that one differs
