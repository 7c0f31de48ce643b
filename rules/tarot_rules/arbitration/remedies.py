"""What the Code d'arbitrage prescribes for each fault in free-deal play (CA 4-8)."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.auditing.audit import Audit
from tarot_rules.book.score import Score, score_hand
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.cards import TOTAL_HALF_POINTS
from tarot_rules.core.faults import Fault, FaultCode, Impossible
from tarot_rules.core.table import ATTACK, DEFENCE, Side

PENALTY = 100
MISDEAL_PENALTY = 500
CODE_IS_WRITTEN_FOR = 4  # players


class Outcome(StrEnum):
    """What happens to the deal, gravest first: `void`; `referee` (the code is silent); `taker_chooses`;
    `correct_and_play_on`; `pending` (it depends on who wins, which is not known yet); `stands`.
    """

    VOID = "void"
    REFEREE = "referee"
    TAKER_CHOOSES = "taker_chooses"
    CORRECT_AND_PLAY_ON = "correct_and_play_on"
    PENDING = "pending"
    STANDS = "stands"


class VoidIf(StrEnum):
    """The result that would void the deal. The attack wins when the contract is made."""

    ATTACK_WINS = "attack_wins"
    DEFENCE_WINS = "defence_wins"


_IF_WINS = {ATTACK: VoidIf.ATTACK_WINS, DEFENCE: VoidIf.DEFENCE_WINS, None: None}


class Article(StrEnum):
    """The part of the code that applies."""

    REVOKE_IN_TIME = "revoke_in_time"
    REVOKE_CONSUMED = "revoke_consumed"
    FAULTY_DISCARD = "faulty_discard"
    DISCARD_COUNT_IN_TIME = "discard_count_in_time"
    DISCARD_TOO_LONG = "discard_too_long"
    DISCARD_TOO_SHORT = "discard_too_short"
    LEAD_FOR_DEFENDER = "lead_for_defender"
    LEAD_FOR_TAKER = "lead_for_taker"
    LEAD_BY_TAKER = "lead_by_taker"
    LEAD_STANDS = "lead_stands"
    MISDEAL = "misdeal"
    COUNT_IN_PLAY = "count_in_play"
    TAKERS_COUNT_IN_PLAY = "takers_count_in_play"
    HANDFUL_WITH_EXCUSE = "handful_with_excuse"
    HANDFUL_IN_TIME = "handful_in_time"
    HANDFUL_SHORT = "handful_short"
    HANDFUL_LONG = "handful_long"
    PETIT_SEC = "petit_sec"
    WRONG_SCORE = "wrong_score"
    SILENT = "silent"


class Penalty(Struct, frozen=True):
    """Points taken from one player, outside the hand's score."""

    seat: int
    """Who loses them."""
    amount: int
    """How many."""
    mandatory: bool
    """False when it is for the referee to decide."""


class Remedy(Struct, frozen=True):
    article: Article
    outcome: Outcome = Outcome.PENDING
    void_if: VoidIf | None = None
    warning: bool = False
    penalty: Penalty | None = None


class Ruling(Struct, frozen=True):
    """`remedies` has one entry for each fault, and `scores` is what goes on the sheet before penalties."""

    outcome: Outcome
    scores: tuple[int, ...] | None
    by_analogy: bool
    remedies: Sequence[Remedy]


class Returned(Input, frozen=True):
    """The referee's finding: what the first consumed revoke gained, which goes back to the other side."""

    points: Points
    """The card points to give back, those of any oudler included."""
    oudlers: Oudlers | None = None
    """How many oudlers are among them. None by default."""


REVOKES = (
    FaultCode.MUST_FOLLOW_SUIT,
    FaultCode.MUST_TRUMP,
    FaultCode.MUST_OVERTRUMP,
    FaultCode.CALLED_SUIT_LED,
)
_FAULTY_DISCARDS = (
    FaultCode.DISCARD_KING,
    FaultCode.DISCARD_OUDLER,
    FaultCode.DISCARD_TRUMP,
    FaultCode.DISCARD_NOT_ALLOWED,
)
_MISDEALS = (FaultCode.MISSING_CARD, FaultCode.WRONG_HAND_SIZE, FaultCode.WRONG_DOG_SIZE)


def rule_on(audit: Audit, returned: Returned | None = None) -> Ruling:
    players = audit.layout.table.players
    remedies = [_remedy(fault, audit) for fault in audit.faults]
    score = _after_return(audit, remedies, returned)
    outcome = Outcome.STANDS
    if remedies:
        remedies = [_decided(remedy, score) for remedy in _with_second_warnings(remedies, audit.faults)]
        outcome = next(grave for grave in Outcome if any(remedy.outcome is grave for remedy in remedies))
    if outcome is Outcome.VOID:
        scores: tuple[int, ...] | None = (0,) * players
    else:
        scores = score.scores if score and outcome is Outcome.STANDS else None
    return Ruling(outcome, scores, players != CODE_IS_WRITTEN_FOR, remedies)


def _side(seat: int | None, audit: Audit) -> Side | None:
    """None while it is not known. The partner counts as the attack."""
    if seat is not None and seat in (audit.layout.taker, audit.partner):
        return ATTACK
    return DEFENCE if seat in audit.defenders else None


def _remedy(fault: Fault, audit: Audit) -> Remedy:
    code, side = fault.code, _side(fault.seat, audit)
    if code in REVOKES:
        if audit.reached <= (fault.trick_number or 0):
            return Remedy(Article.REVOKE_IN_TIME, Outcome.CORRECT_AND_PLAY_ON, warning=side is DEFENCE)
        return Remedy(Article.REVOKE_CONSUMED, void_if=_IF_WINS[side], penalty=_possible_penalty(fault))
    if code in _FAULTY_DISCARDS:
        return Remedy(Article.FAULTY_DISCARD, void_if=VoidIf.ATTACK_WINS, penalty=_possible_penalty(fault))
    if code is FaultCode.WRONG_DISCARD_SIZE:
        if not audit.reached:
            return Remedy(Article.DISCARD_COUNT_IN_TIME, Outcome.CORRECT_AND_PLAY_ON)
        article = Article.DISCARD_TOO_LONG if fault.case == "long" else Article.DISCARD_TOO_SHORT
        return Remedy(article, void_if=VoidIf.ATTACK_WINS, penalty=_possible_penalty(fault))
    if code is FaultCode.OUT_OF_TURN:
        return _lead_out_of_turn(fault, audit)
    if _is_misdeal(fault):
        return _misdeal(fault, audit)
    if code is FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP:
        return Remedy(Article.HANDFUL_WITH_EXCUSE, void_if=_IF_WINS[side], warning=True)
    if code is FaultCode.WRONG_HANDFUL_SIZE:
        return _wrong_handful(fault, side, audit)
    if code is FaultCode.PETIT_SEC and not _has_bid(audit):
        return Remedy(Article.PETIT_SEC, Outcome.VOID)
    if code is FaultCode.SCORE_MISMATCH:
        return Remedy(Article.WRONG_SCORE, Outcome.STANDS)
    return Remedy(Article.SILENT, Outcome.REFEREE)


def _possible_penalty(fault: Fault) -> Penalty | None:
    return None if fault.seat is None else Penalty(fault.seat, PENALTY, mandatory=False)


def _has_bid(audit: Audit) -> bool:
    layout = audit.layout
    bid = layout.auction is not None and layout.auction.taker is not None
    return bid or layout.taker is not None or layout.contract is not None or audit.reached > 0


def _lead_out_of_turn(fault: Fault, audit: Audit) -> Remedy:
    """Here the partner counts as a defender."""
    taker = audit.layout.taker
    warning = taker is not None and fault.seat != taker
    if min(audit.progress) >= (fault.trick_number or 0):
        return Remedy(Article.LEAD_STANDS, Outcome.STANDS, warning=warning)
    if taker is None:
        return Remedy(Article.SILENT, Outcome.REFEREE)
    if fault.seat == taker:
        return Remedy(Article.LEAD_BY_TAKER, Outcome.CORRECT_AND_PLAY_ON)
    article = Article.LEAD_FOR_TAKER if fault.facts["due_seat"] == taker else Article.LEAD_FOR_DEFENDER
    return Remedy(article, Outcome.TAKER_CHOOSES, warning=True)


def _is_misdeal(fault: Fault) -> bool:
    return fault.code in _MISDEALS or (
        fault.code is FaultCode.DUPLICATE_CARD and fault.case in ("hand", "dog")
    )


def _misdeal(fault: Fault, audit: Audit) -> Remedy:
    miscounted = [other.seat for other in audit.faults if other.code is FaultCode.WRONG_HAND_SIZE]
    if audit.reached:
        sides = [_side(seat, audit) for seat in miscounted]
        if ATTACK in sides:
            return Remedy(Article.TAKERS_COUNT_IN_PLAY, void_if=VoidIf.ATTACK_WINS)
        return Remedy(Article.COUNT_IN_PLAY, void_if=None if None in sides else VoidIf.DEFENCE_WINS)
    dealer = audit.layout.dealer
    with_dog = any(other.code is FaultCode.WRONG_DOG_SIZE for other in audit.faults)
    his_own = fault.code is FaultCode.WRONG_HAND_SIZE and miscounted == [dealer] and with_dog
    if dealer is not None and his_own and _has_bid(audit):
        return Remedy(Article.MISDEAL, Outcome.VOID, penalty=Penalty(dealer, MISDEAL_PENALTY, mandatory=True))
    return Remedy(Article.MISDEAL, Outcome.VOID)


def _wrong_handful(fault: Fault, side: Side | None, audit: Audit) -> Remedy:
    short = fault.case == "short"
    yet_to_play = fault.seat is not None and not audit.progress[fault.seat]
    if short and yet_to_play and fault.facts["repairable"]:
        return Remedy(Article.HANDFUL_IN_TIME, Outcome.CORRECT_AND_PLAY_ON)
    article = Article.HANDFUL_SHORT if short else Article.HANDFUL_LONG
    if side is ATTACK:
        return Remedy(article, Outcome.STANDS, warning=short)
    return Remedy(article, void_if=_IF_WINS[side], warning=short or side is DEFENCE)


def _with_second_warnings(remedies: Sequence[Remedy], faults: Sequence[Fault]) -> list[Remedy]:
    """A warning costs 100 points when it happens again."""
    warned: set[int] = set()
    counted = []
    for remedy, fault in zip(remedies, faults, strict=True):
        if remedy.warning and fault.seat is not None:
            if fault.seat in warned:
                remedy = replace(remedy, penalty=Penalty(fault.seat, PENALTY, mandatory=True))
            warned.add(fault.seat)
        counted.append(remedy)
    return counted


def _decided(remedy: Remedy, score: Score | None) -> Remedy:
    if remedy.outcome is not Outcome.PENDING or score is None or remedy.void_if is None:
        return remedy
    void = score.made == (remedy.void_if is VoidIf.ATTACK_WINS)
    return replace(remedy, outcome=Outcome.VOID if void else Outcome.STANDS)


def _after_return(audit: Audit, remedies: Sequence[Remedy], returned: Returned | None) -> Score | None:
    score = audit.score
    if returned is None or not (returned.points or returned.oudlers):
        return score
    consumed = [index for index, remedy in enumerate(remedies) if remedy.article is Article.REVOKE_CONSUMED]
    if not consumed:
        raise Impossible("contradiction.nothing_to_return", "/returned")
    if score is None:
        return None
    side = _side(audit.faults[consumed[0]].seat, audit)
    sign = -1 if side is ATTACK else 1
    points = score.result.half_points + sign * int(returned.points * 2)
    oudlers = score.result.oudlers + sign * (returned.oudlers or 0)
    if not 0 <= points <= TOTAL_HALF_POINTS:
        raise Impossible("contradiction.too_much_returned", "/returned/points", side=side)
    if not 0 <= oudlers <= 3:
        raise Impossible("contradiction.too_much_returned", "/returned/oudlers", side=side)
    result = replace(score.result, half_points=points, oudlers=oudlers)
    return score_hand(score.stakes, result, score.rules, (True,) * len(score.scores))
