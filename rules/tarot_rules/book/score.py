"""The score of a hand, line by line (F2 9-13)."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from math import ceil
from operator import add

from msgspec import Struct

from tarot_rules.book.declarations import TIER, HandfulSize, Misere
from tarot_rules.book.discard import side_with_dog
from tarot_rules.book.trick import Tally
from tarot_rules.core.cards import CardSet
from tarot_rules.core.faults import Fault
from tarot_rules.core.pile import Pile
from tarot_rules.core.ruleset import Contract, HalfPointRule, PartnerShare, RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE, Side, attack_of

TARGETS = (56, 51, 41, 36)  # by the attack's number of oudlers


class LineCode(StrEnum):
    CONTRACT = "contract"
    MARGIN = "margin"
    HANDFUL = "handful"
    PETIT_AU_BOUT = "petit_au_bout"
    SLAM = "slam"
    ROUNDING = "rounding"


class Stakes(Struct, frozen=True):
    """What is settled before the play: the contract, the sides and the declarations."""

    contract: Contract
    taker: int
    partner: int | None = None
    slam_announced: bool = False
    handfuls: tuple[HandfulSize, ...] = ()
    miseres: tuple[Misere, ...] = ()


class Result(Pile, frozen=True):
    """What the play gave: the attack's pile, and who has the two bonuses."""

    petit_au_bout: Side | None = None
    slam_by: Side | None = None


class ScoreLine(Struct, frozen=True):
    code: LineCode
    amount: int


class Oddity(StrEnum):
    """What is odd in a count that is clear, and is scored as it stands."""

    HALF_POINT = "half_point"
    ODD_PILE = "odd_pile"
    TOO_FEW_POINTS = "too_few_points"


class CountWarning(Struct, frozen=True):
    """An oddity, with the facts of its sentence."""

    code: Oddity
    facts: Mapping[str, object] = {}


class Inference(StrEnum):
    """What a score takes from the evidence, though the count does not state it."""

    EXCUSE_EXCHANGE = "excuse_exchange"
    PETIT_AU_BOUT = "petit_au_bout"
    SLAM = "slam"


class Score(Struct, frozen=True):
    """A hand's score. `lines` sum to `unit`; `transfers` are the misères, by seat.

    `playing` says, by seat, who is in this hand: on a score sheet some sit out.
    """

    stakes: Stakes
    result: Result
    rules: RuleSet
    playing: tuple[bool, ...]
    made: bool
    target: int
    margin: int
    multiplier: int
    lines: tuple[ScoreLine, ...]
    unit: int
    transfers: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    warnings: tuple[CountWarning, ...] = ()
    inferred: tuple[Inference, ...] = ()
    faults: tuple[Fault, ...] = ()  # of the figures that the table wrote, where they are given


def result_of(tally: Tally, aside: CardSet, contract: Contract) -> Result:
    """The result of a whole hand. `aside` is the discard, or the dog that stayed hidden."""
    pile = tally.pile + Pile.of(aside) if side_with_dog(contract) is ATTACK else tally.pile
    return Result(pile.half_points, pile.oudlers, tally.petit_au_bout, tally.slam_by)


def score_hand(stakes: Stakes, result: Result, rules: RuleSet, playing: Sequence[bool]) -> Score:
    """The hand's score.

    The winning side gets the contract, the margin and the handfuls. The other bonuses go their own way.
    """
    target = TARGETS[result.oudlers]
    margin = _margin(result.half_points / 2, target, rules)
    made = margin >= 0
    sign = 1 if made else -1
    multiplier = rules.multiplier(stakes.contract)

    lines = [
        ScoreLine(LineCode.CONTRACT, sign * contract_value(stakes.contract, rules)),
        ScoreLine(LineCode.MARGIN, sign * paid_margin(margin, rules) * multiplier),
    ]
    for size in stakes.handfuls:
        lines.append(ScoreLine(LineCode.HANDFUL, sign * rules.handful_values[TIER[size]]))
    if result.petit_au_bout:
        bonus = rules.petit_au_bout_value * multiplier
        lines.append(ScoreLine(LineCode.PETIT_AU_BOUT, bonus if result.petit_au_bout is ATTACK else -bonus))
    if stakes.slam_announced or result.slam_by:
        lines.append(ScoreLine(LineCode.SLAM, _slam_amount(stakes.slam_announced, result.slam_by, rules)))
    total = sum([line.amount for line in lines])
    unit = rounded(total, rules)
    if unit != total:
        lines.append(ScoreLine(LineCode.ROUNDING, unit - total))

    transfers = [_misere_transfer(misere, rules, playing) for misere in stakes.miseres]
    scores = shares(unit, stakes, rules, playing)
    return Score(
        stakes=stakes,
        result=result,
        rules=rules,
        playing=tuple(playing),
        made=made,
        target=target,
        margin=margin,
        multiplier=multiplier,
        lines=tuple(lines),
        unit=unit,
        transfers=tuple(transfers),
        scores=sum_rows(scores, *transfers) if transfers else scores,
    )


def _margin(points: float, target: int, rules: RuleSet) -> int:
    """By how much the contract is made or lost.

    A half point goes to the winning side: against 41, 40.5 is down by 1 and 41.5 is made by 1.
    """
    if points < target or rules.half_point is HalfPointRule.DROPPED:
        return int(points) - target
    return ceil(points) - target


def flat_value(contract: Contract, rules: RuleSet) -> int | None:
    """What the house rules make a contract worth, if they name an amount for it."""
    value: int | None = getattr(rules.contract_values, contract) if rules.contract_values else None
    return value


def contract_value(contract: Contract, rules: RuleSet) -> int:
    flat = flat_value(contract, rules)
    return rules.base * rules.multiplier(contract) if flat is None else flat


def paid_margin(margin: int, rules: RuleSet) -> int:
    """The margin's size, rounded up to the house rules' step."""
    return ceil(abs(margin) / rules.margin_step) * rules.margin_step


def _slam_amount(announced: bool, slam_by: Side | None, rules: RuleSet) -> int:
    values = rules.slam_values
    if slam_by is ATTACK:
        return values.announced if announced else values.unannounced
    missed = values.missed if announced else 0
    suffered = values.defence if slam_by is DEFENCE else 0
    return -(missed + suffered)


def rounded(amount: int, rules: RuleSet) -> int:
    """To the nearest multiple, a tie away from zero."""
    step = rules.rounding
    nearest = (abs(amount) + step // 2) // step * step
    return nearest if amount > 0 else -nearest


def shares(unit: int, stakes: Stakes, rules: RuleSet, playing: Sequence[bool]) -> tuple[int, ...]:
    """Each defender pays the unit, a partner gets it, and the taker gets the rest."""
    attack = attack_of(stakes.taker, stakes.partner)
    defenders = playing.count(True) - len(attack)
    attacks_total = unit * defenders
    scores = [-unit if plays else 0 for plays in playing]
    scores[stakes.taker] = attacks_total
    for partner in attack[1:]:
        scores[partner] = int(attacks_total / 2) if rules.partner_share is PartnerShare.HALF else unit
        scores[stakes.taker] -= scores[partner]
    return tuple(scores)


def sum_rows(row: tuple[int, ...], *others: Sequence[int]) -> tuple[int, ...]:
    """The sum of rows of figures, seat by seat."""
    for other in others:
        row = tuple(map(add, row, other))
    return row


def _misere_transfer(misere: Misere, rules: RuleSet, playing: Sequence[bool]) -> tuple[int, ...]:
    amounts = [-rules.misere_value if plays else 0 for plays in playing]
    amounts[misere.seat] = rules.misere_value * (playing.count(True) - 1)
    return tuple(amounts)
