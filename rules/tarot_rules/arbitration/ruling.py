"""The ruling on a hand: its remedies taken together, after the points that go back."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import compress

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import Code
from tarot_rules.arbitration.as_played import without_best_discards
from tarot_rules.arbitration.choices import with_his_answers
from tarot_rules.arbitration.duplicate import Effect, HandfulFate
from tarot_rules.arbitration.kinds import Group, IncidentKind
from tarot_rules.arbitration.remedies import Remedy, decided, remedies_for
from tarot_rules.arbitration.repeats import EarlierFault, Warned
from tarot_rules.arbitration.returned import Returned, after_return, rescored, tipping_point, winner_of
from tarot_rules.arbitration.situation import CONTRACT, COUNT, HANDFULS, Situation
from tarot_rules.arbitration.terms import Outcome, Terms
from tarot_rules.book.deal import Redeal
from tarot_rules.book.score import Score
from tarot_rules.core.faults import Fault, FieldPath, Impossible, pointer_to
from tarot_rules.core.table import Side

_CODE_IS_WRITTEN_FOR = 4  # players
_WAITS_FOR_SOMEBODY = (Outcome.REFEREE, Outcome.TAKER_CHOOSES, Outcome.CORRECT_AND_PLAY_ON)


class Provisional(Struct, frozen=True):
    """The ruling once what can be put right is, if the taker accepts and the referee adds nothing."""

    outcome: Outcome
    """`stands`, or `pending` while something else is still needed."""
    scores: tuple[int, ...] | None
    """What each seat would score; null until the hand is counted."""


class Adjustment(Struct, frozen=True):
    """What to enter in a duplicate tournament's `rulings`, with the board and the entrant in that seat."""

    kind: str
    """The irregularity."""
    seat: int | None
    """The offender, if he is known."""
    side: Side | None
    """His side, if it is known."""


class Ruling(Struct, frozen=True, kw_only=True):
    """`remedies` has one entry for each fault. `scores`, `penalties` and `warnings` are by seat."""

    outcome: Outcome
    scores: tuple[int, ...] | None
    score: Score | None
    if_it_stands: Score | None  # `score`, but known too while somebody has yet to decide
    by_analogy: bool
    remedies: Sequence[Remedy]
    tipping_point: int | None
    oudlers_returned: int
    changed_bonuses: dict[str, Side | None]  # those that the count after the return has changed
    penalties: tuple[int, ...]
    dealer_penalty: int  # for a dealer who sits out, and so has no seat
    warnings: tuple[int, ...]
    warned_for: tuple[EarlierFault, ...]  # in this deal
    redeal: Redeal | None
    barred: tuple[int, ...]
    needs: tuple[str, ...]
    provisional: Provisional | None
    adjustments: tuple[Adjustment, ...]


def rule_on(
    faults: Sequence[Fault],
    situation: Situation,
    as_played: Score | None,
    code: Code,
    warned: Warned,
    *,
    returned: Returned | None = None,
    taker_accepts: bool | None = None,
) -> Ruling:
    players = situation.table.players
    zeros = (0,) * players
    answers = with_his_answers(
        remedies_for(faults, situation, code, warned), faults, taker_accepts, situation
    )
    remedies = answers.remedies
    returned = returned or Returned(0)
    if not returned.is_nothing and not any(remedy.terms.points_go_back for remedy in remedies):
        raise Impossible("contradiction.nothing_to_return", ("returned",))

    score, tipping, changed_bonuses = as_played, None, {}
    if as_played and remedies:
        before, giver = _after_the_discard(as_played, remedies, situation), giving_side(remedies)
        after = after_return(before, giver, returned) if giver and not returned.is_nothing else before
        tipping = tipping_point(before, giver, returned.pile.oudlers) if giver else None
        changed_bonuses = _changed_bonuses(before, after, returned)
        score = _with_handfuls_that_count(after, remedies, situation)
        remedies = [decided(remedy, winner_of(score)) for remedy in remedies]

    outcome = _gravest(remedy.outcome for remedy in remedies)
    standing = score if outcome is Outcome.STANDS else None
    choosing = [
        remedy.outcome is Outcome.TAKER_CHOOSES and outcome is not Outcome.VOID for remedy in remedies
    ]
    open_choices = filter(None, compress(answers.asked_at, choosing))
    needs = dict.fromkeys([*_needs(remedies, outcome, score, situation), *open_choices])
    return Ruling(
        outcome=outcome,
        scores=zeros if outcome is Outcome.VOID else standing.scores if standing else None,
        score=standing,
        if_it_stands=None if outcome is Outcome.VOID else score,
        by_analogy=players != _CODE_IS_WRITTEN_FOR,
        remedies=remedies,
        tipping_point=tipping,
        oudlers_returned=returned.pile.oudlers,
        changed_bonuses=changed_bonuses,
        penalties=_penalties(remedies, players),
        dealer_penalty=_dealer_penalty(remedies) if situation.dealer_sits_out else 0,
        warnings=warned.counts,
        warned_for=_warned_for(remedies, faults),
        redeal=_redeal(remedies, situation),
        barred=_barred(remedies),
        needs=tuple(map(pointer_to, needs)),
        provisional=_provisional(remedies, score) if outcome in _WAITS_FOR_SOMEBODY else None,
        adjustments=_adjustments(remedies),
    )


def giving_side(remedies: Sequence[Remedy]) -> Side | None:
    """The side that gives points back.

    Points go back from the side of the first fault that is beyond repair.
    """
    return next((remedy.side for remedy in remedies if remedy.terms.points_go_back), None)


def _after_the_discard(score: Score, remedies: Sequence[Remedy], situation: Situation) -> Score:
    given_up = max(remedy.terms.discards_given_up for remedy in remedies)
    return (
        rescored(score, without_best_discards(score.result, situation.discard, given_up))
        if given_up
        else score
    )


def _changed_bonuses(before: Score, after: Score, returned: Returned) -> dict[str, Side | None]:
    unstated = [bonus for bonus in ("slam_by", "petit_au_bout") if getattr(returned, bonus) is None]
    holders = {bonus: getattr(after.result, bonus) for bonus in unstated}
    return {bonus: side for bonus, side in holders.items() if side is not getattr(before.result, bonus)}


def _with_handfuls_that_count(score: Score, remedies: Sequence[Remedy], situation: Situation) -> Score:
    def is_struck_out(remedy: Remedy) -> bool:
        if remedy.terms.handful is HandfulFate.COUNTS_IF_HIS_SIDE_LOSES:
            return remedy.side is winner_of(score)
        return remedy.terms.handful is HandfulFate.DOES_NOT_COUNT

    forfeited = {remedy.seat for remedy in remedies if is_struck_out(remedy)}
    handfuls = tuple(tier for seat, tier in situation.handfuls.items() if seat not in forfeited)
    if handfuls == score.stakes.handfuls:
        return score
    return rescored(replace(score, stakes=replace(score.stakes, handfuls=handfuls)), score.result)


def _gravest(outcomes: Iterable[Outcome]) -> Outcome:
    found = {*outcomes, Outcome.STANDS}
    return next(outcome for outcome in Outcome if outcome in found)


def _provisional(remedies: Sequence[Remedy], score: Score | None) -> Provisional:
    cannot_be_told = any(remedy.outcome is Outcome.REFEREE and remedy.awaits for remedy in remedies)
    if cannot_be_told or any(remedy.outcome is Outcome.PENDING for remedy in remedies):
        return Provisional(Outcome.PENDING, None)
    return Provisional(Outcome.STANDS, score.scores if score else None)


def _needs(
    remedies: Sequence[Remedy], outcome: Outcome, score: Score | None, situation: Situation
) -> Iterator[FieldPath]:
    """What would take the ruling further. A void deal needs only what a warning or a penalty turns on."""
    for remedy in remedies:
        yield from remedy.awaits
    if outcome is Outcome.VOID:
        return
    if score is None and any(map(_turns_on_the_count, remedies)):
        yield from _needs_for_a_score(remedies, situation)


def _turns_on_the_count(remedy: Remedy) -> bool:
    if remedy.terms.awaits_a_fact:
        return False
    counts_if_he_loses = remedy.terms.handful is HandfulFate.COUNTS_IF_HIS_SIDE_LOSES
    return remedy.outcome is Outcome.PENDING or remedy.terms.points_go_back or counts_if_he_loses


def _needs_for_a_score(remedies: Sequence[Remedy], situation: Situation) -> Iterator[FieldPath]:
    stakes = [*situation.unknown_sides, *([] if situation.contract else [CONTRACT])]
    yield from stakes
    shown_by = {remedy.seat for remedy in remedies if remedy.article.group is Group.HANDFUL}
    if not shown_by <= situation.handfuls.keys():
        yield HANDFULS
    if not (stakes and situation.every_trick_is_listed):
        yield COUNT


def _penalties(remedies: Sequence[Remedy], players: int) -> tuple[int, ...]:
    amounts = [0] * players
    for remedy in remedies:
        if remedy.penalty and remedy.penalty.mandatory:
            amounts[remedy.penalty.seat] += remedy.penalty.amount
        elif remedy.terms.whole_table_pays:
            amounts = [amount + remedy.terms.penalty for amount in amounts]
    return tuple(amounts)


def _dealer_penalty(remedies: Sequence[Remedy]) -> int:
    """The penalty of a misdeal that names no seat. A deal has one misdeal, however many faults show it."""
    his = [remedy for remedy in remedies if remedy.seat is None and remedy.article.group is Group.DEAL]
    return max((remedy.terms.penalty for remedy in his), default=0)


def _warned_for(remedies: Sequence[Remedy], faults: Sequence[Fault]) -> tuple[EarlierFault, ...]:
    return tuple(
        EarlierFault(remedy.seat, remedy.offence if isinstance(remedy.offence, IncidentKind) else fault.code)
        for remedy, fault in zip(remedies, faults, strict=True)
        if remedy.warning and remedy.seat is not None
    )


def _in_force(remedy: Remedy) -> Terms:
    return remedy.terms.if_refused if remedy.terms.if_refused and remedy.accepted is False else remedy.terms


def _redeal(remedies: Sequence[Remedy], situation: Situation) -> Redeal | None:
    """Who deals again.

    A fault in the dealing comes before a petit sec or a round of passes, after which the deal moves on.
    """
    voiding = [terms.redeal for terms in map(_in_force, remedies) if terms.outcome is Outcome.VOID]
    if not voiding:
        return Redeal.NEXT_DEALER if situation.all_passed else None
    return next((redeal for redeal in voiding if redeal is not Redeal.NEXT_DEALER), Redeal.NEXT_DEALER)


def _barred(remedies: Sequence[Remedy]) -> tuple[int, ...]:
    seats = {remedy.seat for remedy in remedies if _in_force(remedy).may_not_bid and remedy.seat is not None}
    return tuple(sorted(seats))


def _adjustments(remedies: Sequence[Remedy]) -> tuple[Adjustment, ...]:
    """One for each act: that of a defect which changes the board's marks, if it has one."""
    by_act: dict[Hashable, Adjustment] = {}
    for remedy in remedies:
        sanction = remedy.terms.sanction
        if (
            sanction
            and sanction.is_entered
            and (remedy.act not in by_act or sanction.effect is not Effect.NONE)
        ):
            by_act[remedy.act] = Adjustment(remedy.offence, remedy.seat, remedy.side)
    return tuple(by_act.values())
