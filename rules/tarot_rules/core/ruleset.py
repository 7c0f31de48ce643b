"""The contracts, and the rule set: a preset with a table's house rules on top."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tarot_rules.core.bounds import Input
from tarot_rules.core.editions import Edition
from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.table import Table


class Contract(StrEnum):
    """A contract, from lowest to highest. Pousse is a house rule."""

    PETITE = "petite"
    POUSSE = "pousse"
    GARDE = "garde"
    GARDE_SANS = "garde_sans"
    GARDE_CONTRE = "garde_contre"


class HandfulSizeRule(StrEnum):
    """`exact`: a handful has exactly a threshold's number of cards. `at_least`: any number from it up."""

    EXACT = "exact"
    AT_LEAST = "at_least"


class PartnerShare(StrEnum):
    """The partner's part of the attack's total at five players."""

    THIRD = "third"
    HALF = "half"


class CalledSuitLead(StrEnum):
    """Whether the opening lead may be in the called suit."""

    FORBIDDEN = "forbidden"
    ALLOWED = "allowed"


class ExcuseLastTrick(StrEnum):
    """Who gets an Excuse played to the last trick: its owner's opponents, the winner, or its owner."""

    CHANGES_SIDES = "changes_sides"
    TO_WINNER = "to_winner"
    KEPT = "kept"


class PetitSecRule(StrEnum):
    """Whether a petit sec annuls the deal."""

    ANNULS = "annuls"
    PLAYS_ON = "plays_on"


class Dealing(StrEnum):
    """`threes`: packets of three at every table, and dog cards may follow one another."""

    FEDERATION = "federation"
    THREES = "threes"


class AuctionRule(StrEnum):
    """`one_round`: everybody speaks once. `until_all_pass`: a player who was outbid speaks again."""

    ONE_ROUND = "one_round"
    UNTIL_ALL_PASS = "until_all_pass"


class CallableCards(StrEnum):
    """`kings`: a lower court card only with all those above it. `any_court`: whatever the taker holds."""

    KINGS = "kings"
    ANY_COURT = "any_court"


class HalfPointRule(StrEnum):
    """A half point goes `to_winner`, the winning side, or is `dropped` from the attack's count."""

    TO_WINNER = "to_winner"
    DROPPED = "dropped"


Value = Annotated[int, Meta(ge=0, le=1000)]
Multiplier = Annotated[int, Meta(ge=0, le=100)]
HandfulValues = Annotated[tuple[Value, ...], Meta(min_length=3, max_length=3)]
Rounding = Literal[1, 5, 10]


class Multipliers(Struct, frozen=True):
    """Each contract's multiplier. 0 means that the contract may not be bid."""

    petite: int = 1
    """For a petite, also called prise."""
    pousse: int = 0
    """For a pousse, which ranks between petite and garde and plays like them."""
    garde: int = 2
    """For a garde."""
    garde_sans: int = 4
    """For a garde sans."""
    garde_contre: int = 6
    """For a garde contre."""


class SlamValues(Struct, frozen=True):
    """What a slam is worth. None of these is multiplied."""

    announced: int = 400
    """Won by the attack for a slam announced and made."""
    unannounced: int = 200
    """Won by the attack for a slam made without announcing it."""
    missed: int = 200
    """Lost by the attack for a slam announced and missed."""
    defence: int = 200
    """Lost by the attack when the defence takes every trick."""


class ContractValues(Struct, frozen=True):
    """Flat amounts in place of the base times the multiplier. A contract that is null keeps that product."""

    petite: int | None = None
    """For a petite."""
    pousse: int | None = None
    """For a pousse."""
    garde: int | None = None
    """For a garde."""
    garde_sans: int | None = None
    """For a garde sans."""
    garde_contre: int | None = None
    """For a garde contre."""


class RuleSet(Struct, frozen=True):
    """The rules in force, whole. It is valid as the `rules` of a request."""

    preset: str = "fft-2025"
    """The preset that the options start from: `fft-2025` (the federation's rules in force), `fft-2012` or
    `classic`."""
    base: int = 25
    """What a contract is worth before its margin and its multiplier."""
    multipliers: Multipliers = Multipliers()
    """Each contract's multiplier; 0 means that it may not be bid."""
    handful_values: tuple[int, ...] = (20, 30, 40)
    """What a simple, a double and a triple handful are worth."""
    handful_size: HandfulSizeRule = HandfulSizeRule.EXACT
    """Whether a handful has exactly a threshold's number of cards, or at least that many."""
    petit_au_bout_value: int = 10
    """What petit au bout is worth before the multiplier."""
    slam_values: SlamValues = SlamValues()
    """What slams are worth."""
    misere_value: int = 0
    """What each other player pays for a misère; 0 means that misères are not played."""
    rounding: int = 1
    """The unit goes to the nearest multiple of this, a tie away from zero."""
    partner_share: PartnerShare = PartnerShare.THIRD
    """The partner's part of the attack's total. A half is cut toward zero."""
    partner_call: bool = True
    """Whether the taker calls a partner at five. If not, he is alone."""
    called_suit_lead: CalledSuitLead = CalledSuitLead.FORBIDDEN
    """Whether the opening lead may be in the called suit."""
    excuse_last_trick: ExcuseLastTrick = ExcuseLastTrick.CHANGES_SIDES
    """Who gets an Excuse played to the last trick."""
    petit_sec: PetitSecRule = PetitSecRule.ANNULS
    """Whether a petit sec annuls the deal."""
    dealing: Dealing = Dealing.FEDERATION
    """How the cards are dealt."""
    auction: AuctionRule = AuctionRule.ONE_ROUND
    """Whether a player who was outbid speaks again."""
    callable: CallableCards = CallableCards.KINGS
    """Which cards the taker may call at five."""
    contract_values: ContractValues | None = None
    """What contracts are worth before their margin, in place of the base times the multiplier."""
    margin_step: int = 1
    """The margin's size is rounded up to a multiple of this before it is multiplied."""
    half_point: HalfPointRule = HalfPointRule.TO_WINNER
    """What becomes of a half point in the attack's count."""
    edition: str = Edition.OF_2025.value
    """The federation's texts that give the remedies and the pages cited: `2025` or `2012`. More may come."""

    def multiplier(self, contract: Contract) -> int:
        found: int = getattr(self.multipliers, contract)
        return found

    def check_contract(self, contract: Contract | None, path: FieldPath) -> None:
        if contract is not None and not self.multiplier(contract):
            raise Impossible("not_in_rule_set.contract", path, contract=contract)

    def has_call(self, table: Table) -> bool:
        return table.has_call and self.partner_call


class MultiplierOverrides(Input, frozen=True):
    """The multipliers to change. 0 means that the contract may not be bid."""

    petite: Multiplier | None = None
    pousse: Multiplier | None = None
    garde: Multiplier | None = None
    garde_sans: Multiplier | None = None
    garde_contre: Multiplier | None = None


class SlamValueOverrides(Input, frozen=True):
    """The slam values to change."""

    announced: Value | None = None
    unannounced: Value | None = None
    missed: Value | None = None
    defence: Value | None = None


class ContractValueOverrides(Input, frozen=True):
    """The contracts that are worth a flat amount, in place of the base times the multiplier."""

    petite: Value | None = None
    pousse: Value | None = None
    garde: Value | None = None
    garde_sans: Value | None = None
    garde_contre: Value | None = None


class HouseRules(Input, frozen=True):
    """A preset, `fft-2025` unless named, and the options that this table plays differently."""

    preset: Annotated[str, Meta(max_length=40)] | None = None
    base: Value | None = None
    multipliers: MultiplierOverrides | None = None
    handful_values: HandfulValues | None = None
    handful_size: HandfulSizeRule | None = None
    petit_au_bout_value: Value | None = None
    slam_values: SlamValueOverrides | None = None
    misere_value: Value | None = None
    rounding: Rounding | None = None
    partner_share: PartnerShare | None = None
    partner_call: bool | None = None
    called_suit_lead: CalledSuitLead | None = None
    excuse_last_trick: ExcuseLastTrick | None = None
    petit_sec: PetitSecRule | None = None
    dealing: Dealing | None = None
    auction: AuctionRule | None = None
    callable: CallableCards | None = None
    contract_values: ContractValueOverrides | None = None
    margin_step: Rounding | None = None
    half_point: HalfPointRule | None = None
    edition: Annotated[str, Meta(max_length=40)] | None = None


FFT_2025 = RuleSet()
FFT_2012 = RuleSet(preset="fft-2012", edition=Edition.OF_2012.value)
CLASSIC = RuleSet(
    preset="classic",
    dealing=Dealing.THREES,
    handful_size=HandfulSizeRule.AT_LEAST,
    partner_call=False,
    excuse_last_trick=ExcuseLastTrick.KEPT,
    petit_sec=PetitSecRule.PLAYS_ON,
)
PRESETS = {rules.preset: rules for rules in (FFT_2025, FFT_2012, CLASSIC)}


def rule_set(house: HouseRules | None, path: FieldPath = ("rules",)) -> RuleSet:
    if house is None:
        return FFT_2025
    preset = FFT_2025 if house.preset is None else PRESETS.get(house.preset)
    if preset is None:
        raise Impossible("unknown_preset", (*path, "preset"), text=house.preset, choices=tuple(PRESETS))
    check_edition(house.edition, (*path, "edition"))
    if house.contract_values is not None:
        preset = replace(preset, contract_values=ContractValues())
    rules: RuleSet = _overridden(preset, house)
    return rules


def check_edition(edition: str | None, path: FieldPath) -> None:
    if edition not in (None, *Edition):
        raise Impossible("not_in_rule_set.edition", path, text=edition, choices=tuple(Edition))


def _overridden(values: Any, overrides: Input) -> Any:
    changes = {
        name: _overridden(getattr(values, name), value) if isinstance(value, Input) else value
        for name, value in asdict(overrides).items()
        if value is not None
    }
    return replace(values, **changes)
