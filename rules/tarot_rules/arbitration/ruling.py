"""The ruling on a hand: its remedies taken together, after the points that go back (CA 5)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.articles import HandfulCounts, Outcome
from tarot_rules.arbitration.remedies import Remedy, decided, remedies_for
from tarot_rules.arbitration.situation import Situation
from tarot_rules.book.deal import Redeal
from tarot_rules.book.score import Score, score_hand
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.faults import Fault, Impossible
from tarot_rules.core.pile import WHOLE_DECK, Pile
from tarot_rules.core.table import ATTACK, DEFENCE, Side

_CODE_IS_WRITTEN_FOR = 4  # players


class Returned(Input, frozen=True):
    """The referee's finding: what the first fault beyond repair gained, which goes back to the other side."""

    points: Points
    """The card points to give back, those of any oudler included."""
    oudlers: Oudlers | None = None
    """How many oudlers are among them. None by default."""


class Ruling(Struct, frozen=True, kw_only=True):
    """`remedies` has one entry for each fault. `scores`, `penalties` and `warnings` are by seat."""

    outcome: Outcome
    scores: tuple[int, ...] | None
    score: Score | None
    by_analogy: bool
    remedies: Sequence[Remedy]
    tipping_point: int | None
    oudlers_returned: int
    penalties: tuple[int, ...]
    warnings: tuple[int, ...]
    redeal: Redeal | None
    barred: tuple[int, ...]


def rule_on(
    faults: Sequence[Fault],
    situation: Situation,
    as_played: Score | None,
    *,
    returned: Returned | None = None,
    earlier_warnings: Sequence[int] | None = None,
) -> Ruling:
    players = situation.table.players
    zeros = (0,) * players
    warnings = tuple(earlier_warnings or zeros)
    remedies = remedies_for(faults, situation, warnings) if faults else []
    going_back = Pile.counted(returned.points, returned.oudlers or 0) if returned else Pile()
    if going_back != Pile() and not any(remedy.terms.points_go_back for remedy in remedies):
        raise Impossible("contradiction.nothing_to_return", ("returned",))

    score, tipping_point = as_played, None
    if as_played and remedies:
        giver = giving_side(remedies)
        after_return = _after_return(as_played, giver, going_back) if giver else as_played
        tipping_point = _tipping_point(as_played, giver, going_back.oudlers) if giver else None
        score = _with_handfuls_that_count(after_return, remedies, situation)
        remedies = [decided(remedy, _winner(score)) for remedy in remedies]

    outcome = _gravest(remedies)
    score = score if outcome is Outcome.STANDS else None
    return Ruling(
        outcome=outcome,
        scores=zeros if outcome is Outcome.VOID else score.scores if score else None,
        score=score,
        by_analogy=players != _CODE_IS_WRITTEN_FOR,
        remedies=remedies,
        tipping_point=tipping_point,
        oudlers_returned=going_back.oudlers,
        penalties=_penalties(remedies, players),
        warnings=_warnings(remedies, warnings),
        redeal=_redeal(remedies, situation),
        barred=_barred(remedies),
    )


def giving_side(remedies: Sequence[Remedy]) -> Side | None:
    """Points go back from the side of the first fault that is beyond repair."""
    return next((remedy.side for remedy in remedies if remedy.terms.points_go_back), None)


def _winner(score: Score) -> Side:
    return ATTACK if score.made else DEFENCE


def _after_return(score: Score, giver: Side, going_back: Pile) -> Score:
    attack = score.result + going_back if giver is DEFENCE else score.result - going_back
    if not 0 <= attack.half_points <= WHOLE_DECK.half_points:
        raise Impossible("contradiction.too_much_returned", ("returned", "points"), side=giver)
    if not 0 <= attack.oudlers <= WHOLE_DECK.oudlers:
        raise Impossible("contradiction.too_much_returned", ("returned", "oudlers"), side=giver)
    result = replace(score.result, half_points=attack.half_points, oudlers=attack.oudlers)
    return score_hand(score.stakes, result, score.rules, score.playing)


def _tipping_point(as_played: Score, giver: Side, oudlers: int) -> int | None:
    """The fewest whole points that, given back with these oudlers, turn the giver's win into a loss."""
    if _winner(as_played) is not giver:
        return None
    points = 0
    while _winner(_after_return(as_played, giver, Pile.counted(points, oudlers))) is giver:
        points += 1
    return points


def _with_handfuls_that_count(score: Score, remedies: Sequence[Remedy], situation: Situation) -> Score:
    struck_out = [HandfulCounts.NEVER]
    if score.made:
        struck_out.append(HandfulCounts.IF_CONTRACT_LOST)
    forfeited = {remedy.seat for remedy in remedies if remedy.terms.handful_counts in struck_out}
    handfuls = tuple(tier for seat, tier in situation.handfuls.items() if seat not in forfeited)
    if handfuls == score.stakes.handfuls:
        return score
    return score_hand(replace(score.stakes, handfuls=handfuls), score.result, score.rules, score.playing)


def _gravest(remedies: Sequence[Remedy]) -> Outcome:
    if not remedies:
        return Outcome.STANDS
    outcomes = {remedy.outcome for remedy in remedies}
    return next(outcome for outcome in Outcome if outcome in outcomes)


def _penalties(remedies: Sequence[Remedy], players: int) -> tuple[int, ...]:
    amounts = [0] * players
    for remedy in remedies:
        if remedy.penalty and remedy.penalty.mandatory:
            amounts[remedy.penalty.seat] += remedy.penalty.amount
    return tuple(amounts)


def _warnings(remedies: Sequence[Remedy], earlier: Sequence[int]) -> tuple[int, ...]:
    warnings = list(earlier)
    for remedy in remedies:
        if remedy.warning and remedy.seat is not None:
            warnings[remedy.seat] += 1
    return tuple(warnings)


def _redeal(remedies: Sequence[Remedy], situation: Situation) -> Redeal | None:
    """A fault in the dealing comes before a petit sec or a round of passes, after which the deal moves on."""
    voiding = [remedy.terms.redeal for remedy in remedies if remedy.terms.outcome is Outcome.VOID]
    if not voiding:
        return Redeal.NEXT_DEALER if situation.all_passed else None
    return next((redeal for redeal in voiding if redeal is not Redeal.NEXT_DEALER), Redeal.NEXT_DEALER)


def _barred(remedies: Sequence[Remedy]) -> tuple[int, ...]:
    seats = {remedy.seat for remedy in remedies if remedy.terms.may_not_bid and remedy.seat is not None}
    return tuple(sorted(seats))
