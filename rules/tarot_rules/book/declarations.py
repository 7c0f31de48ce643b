"""Handfuls (RO 6-7) and, as a house rule, misères."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.bounds import Input, Seat
from tarot_rules.core.cards import COURTS, EXCUSE, TRUMPS, Card, CardSet, cards_in, set_of
from tarot_rules.core.faults import Fault, FaultCode
from tarot_rules.core.ruleset import HandfulSizeRule, RuleSet
from tarot_rules.core.table import Table

HANDFUL_CARDS = TRUMPS | EXCUSE.bit


class HandfulSize(StrEnum):
    """A handful's tier: 13, 15 or 18 cards at three players; 10, 13 or 15 at four; 8, 10 or 13 at five."""

    SIMPLE = "simple"
    DOUBLE = "double"
    TRIPLE = "triple"


TIER = {size: tier for tier, size in enumerate(HandfulSize)}


class MisereKind(StrEnum):
    """What a misère lacks: any trump, or any court card. The Excuse spoils both."""

    TRUMPS = "trumps"
    COURTS = "courts"


_SPOILS = {MisereKind.TRUMPS: TRUMPS | EXCUSE.bit, MisereKind.COURTS: COURTS | EXCUSE.bit}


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

    @classmethod
    def of(cls, seat: int, size: HandfulSize, cards: Sequence[Card] | None) -> "Handful":
        return cls(seat, size, cards_in(set_of(cards or ())))


def threshold(size: HandfulSize, table: Table) -> int:
    return table.handful_sizes[TIER[size]]


def tier_reached(count: int, table: Table) -> HandfulSize | None:
    reached = [size for size in HandfulSize if count >= threshold(size, table)]
    return reached[-1] if reached else None


def available_handfuls(hand: CardSet, discarded: CardSet, table: Table) -> tuple[HandfulOption, ...]:
    """Each tier within reach. The Excuse comes last, so that it never hides a trump."""
    if (hand & HANDFUL_CARDS | discarded).bit_count() < table.handful_sizes[0]:
        return ()
    showable = cards_in(hand & TRUMPS) + cards_in(discarded) + cards_in(hand & EXCUSE.bit)
    return tuple(
        HandfulOption(size, cards_in(set_of(showable[: threshold(size, table)])))
        for size in HandfulSize
        if len(showable) >= threshold(size, table)
    )


def check_handful(
    shown: Sequence[Card] | None,
    declared: HandfulSize | None,
    held: CardSet,
    possible: CardSet,
    most: int,
    table: Table,
    rules: RuleSet,
    pointer: str,
    seat: int | None,
) -> tuple[HandfulSize | None, list[Fault]]:
    """The tier that a handful is worth (none if it is short), and its faults.

    `held` is what the player is known to hold. `possible` is what he may show: what he may hold, and the
    trumps that he was forced to discard. `most` is how many trumps that can be, for a handful of which only
    the size is known.
    """
    if shown is None:
        count = min(most, threshold(declared or HandfulSize.SIMPLE, table))
        return _check_size(count, declared, table, rules, pointer, seat)
    size, faults = _check_size(len(shown), declared, table, rules, pointer, seat)
    # A record nests the cards in the handful; a question about one handful is the list itself.
    cards_pointer = f"{pointer}/cards" if pointer.startswith("/record") else pointer
    return size, faults + _check_cards(shown, held, possible, cards_pointer, seat)


def _check_size(
    count: int, declared: HandfulSize | None, table: Table, rules: RuleSet, pointer: str, seat: int | None
) -> tuple[HandfulSize | None, list[Fault]]:
    reached = tier_reached(count, table)
    size = declared or reached or HandfulSize.SIMPLE
    expected = threshold(size, table)
    if count >= expected and rules.handful_size is HandfulSizeRule.AT_LEAST:
        return reached, []
    if count == expected:
        return size, []
    short = count < expected
    facts = {"count": count, "expected": expected, "size": size}
    fault = Fault(FaultCode.WRONG_HANDFUL_SIZE, pointer, seat, case="short" if short else "long", facts=facts)
    return None if short else size, [fault]


def _check_cards(
    shown: Sequence[Card], held: CardSet, possible: CardSet, pointer: str, seat: int | None
) -> list[Fault]:
    """A handful is trumps, with the Excuse only if no trump stays hidden."""
    hidden = held & TRUMPS & ~set_of(shown)
    faults = []
    seen = 0
    for position, card in enumerate(shown):
        code, case, proof = None, "", 0
        if card.bit & seen:
            code, case = FaultCode.DUPLICATE_CARD, "handful"
        elif not card.bit & possible:
            code, case = FaultCode.CARD_NOT_HELD, "handful"
        elif not card.bit & HANDFUL_CARDS:
            code = FaultCode.HANDFUL_NOT_TRUMP
        elif card is EXCUSE and hidden:
            code, proof = FaultCode.HANDFUL_EXCUSE_HIDES_TRUMP, hidden
        if code:
            faults.append(Fault(code, f"{pointer}/{position}", seat, None, card, cards_in(proof), case=case))
        seen |= card.bit
    return faults


def check_misere(kind: MisereKind, held: CardSet, rules: RuleSet, pointer: str, seat: int) -> list[Fault]:
    if not rules.misere_value:
        return [Fault(FaultCode.MISERE_NOT_ALLOWED, pointer, seat)]
    if spoiling := held & _SPOILS[kind]:
        return [Fault(FaultCode.FALSE_MISERE, pointer, seat, cards=cards_in(spoiling), facts={"kind": kind})]
    return []


def available_miseres(hand: CardSet, rules: RuleSet) -> tuple[MisereKind, ...]:
    return tuple(kind for kind in MisereKind if not check_misere(kind, hand, rules, "", 0))


def repeated_declaration(pointer: str, seat: int) -> Fault:
    return Fault(FaultCode.WRONG_PHASE, pointer, seat, case="repeated")
