"""The score of a hand, line by line (RO 4, 6-9, 11-12)."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.book.declarations import TIER, HandfulSize, Misere
from tarot_rules.book.discard import side_with_dog
from tarot_rules.book.trick import Tally
from tarot_rules.core.cards import CardSet, count_oudlers, half_points
from tarot_rules.core.ruleset import Contract, PartnerShare, RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE, Side, attack_of

TARGETS = (56, 51, 41, 36)  # by the attack's number of oudlers


class LineCode(StrEnum):
    CONTRACT = "contract"
    MARGIN = "margin"
    HANDFUL = "handful"
    PETIT_AU_BOUT = "petit_au_bout"
    SLAM = "slam"
    ROUNDING = "rounding"


_CONTRACT, _MARGIN, _HANDFUL, _PETIT_AU_BOUT, _SLAM, _ROUNDING = LineCode


class Stakes(Struct, frozen=True):
    """What is settled before the play: the contract, the sides and the declarations."""

    contract: Contract
    taker: int
    partner: int | None = None
    slam_announced: bool = False
    handfuls: tuple[HandfulSize, ...] = ()
    miseres: tuple[Misere, ...] = ()


class Result(Struct, frozen=True):
    """What the play gave. The half points and the oudlers are the attack's."""

    half_points: int
    oudlers: int
    petit_au_bout: Side | None = None
    slam_by: Side | None = None


class Line(Struct, frozen=True):
    code: LineCode
    amount: int


class Score(Struct, frozen=True):
    """A hand's score. `lines` sum to `unit`; `transfers` are the misères, by seat."""

    stakes: Stakes
    result: Result
    rules: RuleSet
    made: bool
    target: int
    margin: int
    multiplier: int
    lines: tuple[Line, ...]
    unit: int
    transfers: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]


def result_of(tally: Tally, aside: CardSet, contract: Contract) -> Result:
    """The result of a whole hand. `aside` is the discard, or the dog that stayed hidden."""
    pile = tally.pile | aside if side_with_dog(contract) is ATTACK else tally.pile
    return Result(
        half_points(pile) + tally.exchanged, count_oudlers(pile), tally.petit_au_bout, tally.slam_by
    )


def score_hand(stakes: Stakes, result: Result, rules: RuleSet, playing: Sequence[bool]) -> Score:
    """`playing` says, by seat, who is in this hand: on a score sheet some sit out."""
    target = TARGETS[result.oudlers]
    made = result.half_points >= 2 * target
    sign = 1 if made else -1
    # A half point goes to the winning side.
    margin = sign * ((abs(result.half_points - 2 * target) + 1) // 2)
    multiplier = rules.multiplier(stakes.contract)

    lines = [Line(_CONTRACT, sign * rules.base * multiplier), Line(_MARGIN, margin * multiplier)]
    for size in stakes.handfuls:
        lines.append(Line(_HANDFUL, sign * rules.handful_values[TIER[size]]))
    if result.petit_au_bout:
        bonus = rules.petit_au_bout_value * multiplier
        lines.append(Line(_PETIT_AU_BOUT, bonus if result.petit_au_bout is ATTACK else -bonus))
    if stakes.slam_announced or result.slam_by:
        lines.append(Line(_SLAM, _slam_amount(stakes.slam_announced, result.slam_by, rules)))
    total = 0
    for line in lines:
        total += line.amount
    unit = rounded(total, rules)
    if unit != total:
        lines.append(Line(_ROUNDING, unit - total))

    scores = shares(unit, stakes, rules, playing)
    transfers: tuple[tuple[int, ...], ...] = ()
    if stakes.miseres:
        transfers = tuple(_misere_transfer(misere, rules, playing) for misere in stakes.miseres)
        scores = tuple(map(sum, zip(scores, *transfers, strict=True)))
    return Score(
        stakes, result, rules, made, target, margin, multiplier, tuple(lines), unit, transfers, scores
    )


def _slam_amount(announced: bool, slam_by: Side | None, rules: RuleSet) -> int:
    values = rules.slam_values
    if slam_by is ATTACK:
        return values.announced if announced else values.unannounced
    return -(values.missed if announced else 0) - (values.defence if slam_by is DEFENCE else 0)


def rounded(amount: int, rules: RuleSet) -> int:
    """To the nearest multiple, a tie away from zero."""
    nearest = (abs(amount) + rules.rounding // 2) // rules.rounding * rules.rounding
    return nearest if amount > 0 else -nearest


def shares(unit: int, stakes: Stakes, rules: RuleSet, playing: Sequence[bool]) -> tuple[int, ...]:
    """Each defender pays the unit, a partner gets it, and the taker gets the rest."""
    attack = attack_of(stakes.taker, stakes.partner)
    scores = [-unit if plays else 0 for plays in playing]
    total = unit * (sum(playing) - len(attack))
    for partner in attack[1:]:
        half = total // 2 if total > 0 else -(-total // 2)
        scores[partner] = half if rules.partner_share is PartnerShare.HALF else unit
        total -= scores[partner]
    scores[stakes.taker] = total
    return tuple(scores)


def _misere_transfer(misere: Misere, rules: RuleSet, playing: Sequence[bool]) -> tuple[int, ...]:
    amounts = [-rules.misere_value if plays else 0 for plays in playing]
    amounts[misere.seat] = rules.misere_value * (sum(playing) - 1)
    return tuple(amounts)
