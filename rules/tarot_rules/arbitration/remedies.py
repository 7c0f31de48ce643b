"""An article applied to its offender: his side's terms, his warning and his penalty."""

from collections.abc import Hashable, Sequence
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import Code
from tarot_rules.arbitration.kinds import Offence
from tarot_rules.arbitration.offences import Charge, charges_for
from tarot_rules.arbitration.repeats import Repeat, Warned
from tarot_rules.arbitration.situation import DEALER, TAKER, Situation
from tarot_rules.arbitration.terms import PENALTY, Article, Outcome, Terms
from tarot_rules.core.faults import Fault, FieldPath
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


class Proviso(StrEnum):
    """Which of an article's terms apply, where it is not the general ones."""

    ATTACK = auto()
    TAKER_DEALT = auto()
    SIDE_UNKNOWN = auto()


class Remedy(Struct, frozen=True, kw_only=True):
    """What one fault draws. `seat` and `side` are the offender's, where they are known."""

    offence: Offence
    article: Article
    terms: Terms
    proviso: Proviso | None
    act: Hashable
    seat: int | None
    side: Side | None
    outcome: Outcome
    void_if: VoidIf | None
    warning: bool
    penalty: Penalty | None
    awaits: tuple[FieldPath, ...]  # what is not known, and could change the terms
    by_stand_in: bool
    repeat: Repeat | None = None
    accepted: bool | None = None  # by the taker, where he has the choice


def remedies_for(faults: Sequence[Fault], situation: Situation, code: Code, warned: Warned) -> list[Remedy]:
    """Each fault's remedy, before the result is looked at. Its warning is noted in `warned`."""
    charges = charges_for(faults, situation, code)
    remedies = [_remedy(charge, charges, situation) for charge in charges]
    stated_repeats = {charge.act: charge.repeat for charge in charges if charge.repeat is not None}
    return _one_penalty_each(_one_warning_each(remedies, stated_repeats, warned))


def decided(remedy: Remedy, winner: Side) -> Remedy:
    """The remedy once the result is known."""
    if remedy.outcome is not Outcome.PENDING or remedy.terms.awaits_a_fact:
        return remedy
    if remedy.side is None:
        return replace(remedy, outcome=Outcome.REFEREE)
    if remedy.terms.if_refused:
        return replace(remedy, outcome=Outcome.STANDS if remedy.accepted else Outcome.TAKER_CHOOSES)
    turns_on_the_dealer = remedy.article.if_taker_dealt is not None and DEALER in remedy.awaits
    if remedy.side is winner:
        return replace(remedy, outcome=Outcome.VOID, awaits=() if turns_on_the_dealer else remedy.awaits)
    return remedy if turns_on_the_dealer else replace(remedy, outcome=Outcome.STANDS)


def _remedy(charge: Charge, charges: Sequence[Charge], situation: Situation) -> Remedy:
    side = charge.article.side or _offending_side(charge, charges, situation)
    terms, proviso = _terms(charge.article, charge.seat, side, situation)
    if charge.by_stand_in:
        terms = _neither_fined_nor_barred(terms)
    outcome = terms.outcome
    # An incident was dealt with when it happened, whereas a fault that the cards still show was not.
    waits_for_the_table = outcome in (Outcome.CORRECT_AND_PLAY_ON, Outcome.TAKER_CHOOSES)
    was_dealt_with = charge.stated or situation.was_stopped_then_finished
    if waits_for_the_table and was_dealt_with and situation.finished:
        outcome = Outcome.STANDS
    turns_on_the_result = outcome is Outcome.PENDING and terms.if_refused is None and not terms.awaits_a_fact
    return Remedy(
        offence=charge.offence,
        article=charge.article,
        terms=terms,
        proviso=proviso,
        act=charge.act,
        seat=charge.seat,
        side=side,
        outcome=outcome,
        void_if=_IF_WINS[side] if side and turns_on_the_result else None,
        warning=terms.warning,
        penalty=_penalty(terms, charge.seat),
        awaits=_awaited(charge, terms, proviso, situation),
        by_stand_in=charge.by_stand_in,
    )


def _neither_fined_nor_barred(terms: Terms) -> Terms:
    if_refused = terms.if_refused and _neither_fined_nor_barred(terms.if_refused)
    return replace(terms, penalty=0, may_not_bid=False, if_refused=if_refused)


def _offending_side(charge: Charge, charges: Sequence[Charge], situation: Situation) -> Side | None:
    if not charge.article.attack_prevails:
        return situation.side_of(charge.seat)
    sides = {situation.side_of(each.seat) for each in charges if each.offence is charge.offence}
    if ATTACK in sides:
        return ATTACK
    return None if None in sides else DEFENCE


def _terms(
    article: Article, seat: int | None, side: Side | None, situation: Situation
) -> tuple[Terms, Proviso | None]:
    """The terms that apply to the offender.

    While it is not known which terms are his, he is warned or barred only if he would be under both.
    """
    general = article.terms
    if article.if_taker_dealt and side is DEFENCE and situation.dealer == situation.taker:
        return article.if_taker_dealt, Proviso.TAKER_DEALT
    if article.for_taker:
        own, known, applies = article.for_taker, situation.taker is not None, seat == situation.taker
    elif article.for_attack:
        own, known, applies = article.for_attack, side is not None, side is ATTACK
    else:
        return general, None
    if not known:
        warning, may_not_bid = general.warning and own.warning, general.may_not_bid and own.may_not_bid
        return replace(general, warning=warning, may_not_bid=may_not_bid, sanction=None), Proviso.SIDE_UNKNOWN
    return (own, Proviso.ATTACK) if applies else (general, None)


def _awaited(
    charge: Charge, terms: Terms, proviso: Proviso | None, situation: Situation
) -> tuple[FieldPath, ...]:
    if proviso is Proviso.SIDE_UNKNOWN:
        return (TAKER,) if charge.article.for_taker else situation.unknown_sides
    if terms.awaits_a_fact or terms.outcome is Outcome.REFEREE:
        return charge.unknown
    falls_on_the_dealer = (
        charge.seat is None and (terms.penalty or terms.may_not_bid) and not terms.whole_table_pays
    )
    turns_on_the_dealer = charge.article.if_taker_dealt is not None and proviso is None
    return (DEALER,) if not situation.dealer_is_known and (falls_on_the_dealer or turns_on_the_dealer) else ()


def _penalty(terms: Terms, seat: int | None) -> Penalty | None:
    if seat is None:
        return None
    if terms.penalty:
        return Penalty(seat, terms.penalty, mandatory=True)
    return Penalty(seat, PENALTY, mandatory=False) if terms.may_add_penalty else None


def _one_warning_each(
    remedies: Sequence[Remedy], stated_repeats: dict[Hashable, bool], warned: Warned
) -> list[Remedy]:
    """The remedies, with their warnings counted.

    One act draws one warning. The earlier ones tell whether it is a repeat, unless the referee says.
    """
    warned_acts = set()
    counted = []
    for remedy in remedies:
        if remedy.act in warned_acts or remedy.seat is None:
            remedy = replace(remedy, warning=False)
        elif remedy.warning:
            warned_acts.add(remedy.act)
            repeat = warned.warn(remedy.seat, remedy.offence)
            if remedy.act in stated_repeats:
                repeat = Repeat.STATED if stated_repeats[remedy.act] else None
            if repeat and not (repeat is Repeat.INFERRED and remedy.terms.repeat_must_be_known):
                remedy = _repeated(remedy, repeat)
        counted.append(remedy)
    return counted


def _repeated(remedy: Remedy, repeat: Repeat) -> Remedy:
    terms = remedy.terms.if_repeated or Terms(outcome=remedy.outcome, penalty=PENALTY)
    return replace(remedy, outcome=terms.outcome, penalty=_penalty(terms, remedy.seat), repeat=repeat)


def _one_penalty_each(remedies: Sequence[Remedy]) -> list[Remedy]:
    """The remedies, with their penalties counted.

    One act draws at most one penalty: the first that is due, or else the first that is possible.
    """
    due = [index for index, remedy in enumerate(remedies) if remedy.penalty and remedy.penalty.mandatory]
    possible = [index for index, remedy in enumerate(remedies) if remedy.penalty]
    bearer: dict[Hashable, int] = {}
    for index in due + possible:
        bearer.setdefault(remedies[index].act, index)
    kept = set(bearer.values())
    return [
        remedy if index in kept else replace(remedy, penalty=None) for index, remedy in enumerate(remedies)
    ]
