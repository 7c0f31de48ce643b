"""An article applied to its offender: his side's terms, his warning and his penalty (CA 3-8)."""

from collections.abc import Hashable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import ARTICLES, PENALTY, Article, Offence, Outcome, Terms
from tarot_rules.arbitration.offences import Charge, charge_for
from tarot_rules.arbitration.situation import Situation
from tarot_rules.core.faults import Fault
from tarot_rules.core.table import ATTACK, DEFENCE, Side


class VoidIf(StrEnum):
    """The result that would void the deal. The attack wins when the contract is made."""

    ATTACK_WINS = "attack_wins"
    DEFENCE_WINS = "defence_wins"


_IF_WINS = {ATTACK: VoidIf.ATTACK_WINS, DEFENCE: VoidIf.DEFENCE_WINS}


class Penalty(Struct, frozen=True):
    """Points taken from one player, outside the hand's score."""

    seat: int
    """Who loses them."""
    amount: int
    """How many."""
    mandatory: bool
    """False when it is for the referee to decide."""


class Remedy(Struct, frozen=True, kw_only=True):
    """What one fault draws. `seat` and `side` are the offender's, where they are known."""

    offence: Offence
    terms: Terms
    seat: int | None
    side: Side | None
    outcome: Outcome
    void_if: VoidIf | None
    warning: bool
    penalty: Penalty | None


def remedies_for(faults: Sequence[Fault], situation: Situation, warned: Sequence[int]) -> list[Remedy]:
    """One for each fault, before the result is looked at. `warned` counts the earlier warnings by seat."""
    charges = [charge_for(fault, faults, situation) for fault in faults]
    remedies = [_remedy(charge, charges, situation) for charge in charges]
    acts = [charge.act for charge in charges]
    return _one_penalty_each(_one_warning_each(remedies, acts, warned), acts)


def decided(remedy: Remedy, winner: Side) -> Remedy:
    """The remedy once the result is known: the deal is void if the offender's side wins."""
    if remedy.outcome is not Outcome.PENDING:
        return remedy
    if remedy.side is None:
        return replace(remedy, outcome=Outcome.REFEREE)
    return replace(remedy, outcome=Outcome.VOID if remedy.side is winner else Outcome.STANDS)


def _remedy(charge: Charge, charges: Sequence[Charge], situation: Situation) -> Remedy:
    article = ARTICLES[charge.offence]
    side = article.side or _offending_side(charge, charges, situation)
    terms = _terms(article, charge.seat, side, situation)
    outcome = terms.outcome
    # An incident was dealt with when it happened, whereas a fault that the cards still show was not.
    waits_for_the_table = outcome in (Outcome.CORRECT_AND_PLAY_ON, Outcome.TAKER_CHOOSES)
    if waits_for_the_table and charge.stated and situation.finished:
        outcome = Outcome.STANDS
    return Remedy(
        offence=charge.offence,
        terms=terms,
        seat=charge.seat,
        side=side,
        outcome=outcome,
        void_if=_IF_WINS[side] if side and outcome is Outcome.PENDING else None,
        warning=terms.warning,
        penalty=_penalty(terms, charge.seat),
    )


def _offending_side(charge: Charge, charges: Sequence[Charge], situation: Situation) -> Side | None:
    if not ARTICLES[charge.offence].attack_prevails:
        return situation.side_of(charge.seat)
    # A misdeal that is no player's wrong count is ruled as the defence's.
    offenders = [each.seat for each in charges if each.offence is charge.offence and not each.dealt_wrongly]
    sides = {situation.side_of(seat) for seat in offenders}
    if ATTACK in sides:
        return ATTACK
    return None if None in sides else DEFENCE


def _terms(article: Article, seat: int | None, side: Side | None, situation: Situation) -> Terms:
    """While it is not known which terms are his, he is warned only if he would be under both."""
    if article.for_taker:
        lighter, known, applies = article.for_taker, situation.taker is not None, seat == situation.taker
    elif article.for_attack:
        lighter, known, applies = article.for_attack, side is not None, side is ATTACK
    else:
        return article.terms
    if not known:
        return replace(article.terms, warning=article.terms.warning and lighter.warning)
    return lighter if applies else article.terms


def _penalty(terms: Terms, seat: int | None) -> Penalty | None:
    if seat is None:
        return None
    if terms.penalty:
        return Penalty(seat, terms.penalty, mandatory=True)
    return Penalty(seat, PENALTY, mandatory=False) if terms.may_add_penalty else None


def _one_warning_each(
    remedies: Sequence[Remedy], acts: Sequence[Hashable], warned: Sequence[int]
) -> list[Remedy]:
    """One act draws one warning. A player who has had one before also loses 100 points."""
    warned_seats = {seat for seat, warnings in enumerate(warned) if warnings}
    warned_acts = set()
    counted = []
    for remedy, act in zip(remedies, acts, strict=True):
        seat = remedy.seat
        if act in warned_acts or seat is None:
            remedy = replace(remedy, warning=False)
        elif remedy.warning:
            warned_acts.add(act)
            if seat in warned_seats:
                remedy = replace(remedy, penalty=Penalty(seat, PENALTY, mandatory=True))
            warned_seats.add(seat)
        counted.append(remedy)
    return counted


def _one_penalty_each(remedies: Sequence[Remedy], acts: Sequence[Hashable]) -> list[Remedy]:
    """One act draws at most one penalty: the first that is due, or else the first that is possible."""
    due = [index for index, remedy in enumerate(remedies) if remedy.penalty and remedy.penalty.mandatory]
    possible = [index for index, remedy in enumerate(remedies) if remedy.penalty]
    bearer: dict[Hashable, int] = {}
    for index in due + possible:
        bearer.setdefault(acts[index], index)
    kept = set(bearer.values())
    return [
        remedy if index in kept else replace(remedy, penalty=None) for index, remedy in enumerate(remedies)
    ]
