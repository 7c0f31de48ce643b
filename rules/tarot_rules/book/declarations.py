"""Handfuls (F2 7-8) and, as a house rule, misères."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.bounds import Input, Seat
from tarot_rules.core.cards import (
    COURTS,
    EXCUSE,
    NO_CARDS,
    TRUMPS,
    TRUMPS_AND_EXCUSE,
    Card,
    CardSet,
    Holding,
    cards_in,
    holds,
    set_of,
    size,
    without,
)
from tarot_rules.core.faults import Case, Fault, FaultCode
from tarot_rules.core.ruleset import HandfulSizeRule, RuleSet
from tarot_rules.core.table import Table

HANDFUL_CARDS = TRUMPS_AND_EXCUSE


class HandfulSize(StrEnum):
    """A handful's tier: 13, 15 or 18 cards at three players; 10, 13 or 15 at four; 8, 10 or 13 at five."""

    SIMPLE = "simple"
    DOUBLE = "double"
    TRIPLE = "triple"


TIER = {tier: place for place, tier in enumerate(HandfulSize)}


class MisereKind(StrEnum):
    """What a misère lacks: any trump, or any court card. The Excuse spoils both."""

    TRUMPS = "trumps"
    COURTS = "courts"


_SPOILS = {MisereKind.TRUMPS: TRUMPS_AND_EXCUSE, MisereKind.COURTS: COURTS | EXCUSE.alone}


class Misere(Input, frozen=True):
    """A declared misère."""

    seat: Seat
    """Who declared it."""
    kind: MisereKind
    """Which one."""


class HandfulOption(Struct, frozen=True):
    """A handful that the player may show."""

    size: HandfulSize
    """Its tier."""
    cards: tuple[Card, ...]
    """One valid way to show it."""


class Handful(Struct, frozen=True):
    """A handful that was shown."""

    seat: int
    """Who showed it."""
    size: HandfulSize
    """Its tier."""
    cards: tuple[Card, ...]
    """The cards shown; empty if the record gives only the size."""


def threshold(tier: HandfulSize, table: Table) -> int:
    return table.handful_sizes[TIER[tier]]


def tier_reached(count: int, table: Table) -> HandfulSize | None:
    reached = [tier for tier in HandfulSize if count >= threshold(tier, table)]
    return reached[-1] if reached else None


def tier_of(
    shown: Sequence[Card] | None, declared: HandfulSize | None, table: Table, rules: RuleSet
) -> HandfulSize:
    """The tier that was declared, or else the one that the cards reach.

    Under the house rule `at_least`, cards that reach a higher tier than the one declared are worth it.
    """
    reached = tier_reached(len(shown or ()), table) or HandfulSize.SIMPLE
    if declared is None:
        return reached
    if rules.handful_size is HandfulSizeRule.AT_LEAST:
        return max(declared, reached, key=TIER.__getitem__)
    return declared


def showable(hand: CardSet, discarded_trumps: CardSet) -> Holding:
    """A handful comes from the hand, and from the trumps that the taker was forced to discard."""
    return Holding(hand, hand | discarded_trumps, others=size(discarded_trumps))


def most_to_show(holding: Holding) -> int:
    """How many cards of a handful the player can have, at most."""
    return min(size(holding.sure & HANDFUL_CARDS) + holding.others, size(holding.possible & HANDFUL_CARDS))


def available_handfuls(hand: CardSet, discarded_trumps: CardSet, table: Table) -> tuple[HandfulOption, ...]:
    """Each tier within reach. The Excuse comes last, so that it never hides a trump."""
    cards = cards_in(hand & TRUMPS) + cards_in(discarded_trumps) + cards_in(hand & EXCUSE.alone)
    return tuple(
        HandfulOption(tier, cards_in(set_of(cards[: threshold(tier, table)])))
        for tier in HandfulSize
        if len(cards) >= threshold(tier, table)
    )


def check_handful(
    shown: Sequence[Card] | None, tier: HandfulSize, holding: Holding, *, table: Table, rules: RuleSet
) -> list[Fault]:
    """A handful has exactly its tier's number of cards. Known by its tier alone, it can only be short."""
    expected = threshold(tier, table)
    count = min(most_to_show(holding), expected) if shown is None else len(shown)
    too_long = count > expected and rules.handful_size is HandfulSizeRule.EXACT
    faults = []
    if count < expected or too_long:
        code, case = FaultCode.WRONG_HANDFUL_SIZE, Case.LONG if too_long else Case.SHORT
        faults.append(Fault(code, case=case, count=count, expected=expected, facts={"size": tier}))
    return [*faults, *_check_cards_shown(shown or (), holding)]


def _check_cards_shown(shown: Sequence[Card], holding: Holding) -> Iterator[Fault]:
    """A handful is trumps, with the Excuse only if no trump stays hidden."""
    hidden_trumps = without(holding.sure & TRUMPS, set_of(shown))
    earlier = NO_CARDS
    for index, card in enumerate(shown):
        if holds(earlier, card):
            yield Fault(FaultCode.DUPLICATE_CARD, (index,), case=Case.HANDFUL, card=card)
        elif not holds(holding.possible, card):
            yield Fault(FaultCode.CARD_NOT_HELD, (index,), case=Case.HANDFUL, card=card)
        elif not holds(HANDFUL_CARDS, card):
            yield Fault(FaultCode.HANDFUL_NOT_TRUMP, (index,), card=card)
        elif card is EXCUSE and hidden_trumps:
            yield Fault(
                FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP, (index,), card=card, cards=cards_in(hidden_trumps)
            )
        earlier |= card.alone


def check_misere(kind: MisereKind, hand: CardSet, rules: RuleSet) -> Fault | None:
    """A misère is a hand with no trump, or no court card, and without the Excuse."""
    if not rules.misere_value:
        return Fault(FaultCode.MISERE_NOT_ALLOWED)
    if spoiling := hand & _SPOILS[kind]:
        return Fault(FaultCode.FALSE_MISERE, cards=cards_in(spoiling), facts={"kind": kind})
    return None


def available_miseres(hand: CardSet, rules: RuleSet) -> tuple[MisereKind, ...]:
    return tuple(kind for kind in MisereKind if not check_misere(kind, hand, rules))
