"""Which card the stand-in plays. Each maxim gives a card or nothing, and the first to give one decides."""

from collections.abc import Callable

from tarot_rules.core.cards import (
    COURTS,
    EXCUSE,
    PETIT,
    PLAIN,
    TRUMPS,
    Card,
    CardSet,
    cards_in,
    holds,
    only,
    set_of,
    size,
    without,
)
from tarot_rules.core.ruleset import ExcuseLastTrick
from tarot_rules.stand_in.maxims import Maxim
from tarot_rules.stand_in.memory import Memory

SMALL_CARDS = without(PLAIN, COURTS)
TRUMPS_BUT_PETIT = without(TRUMPS, only(PETIT))


def _cost(card: Card) -> tuple[int, int]:
    return card.half_points, card.rank


def _cheapest(cards: CardSet) -> Card | None:
    return min(cards_in(cards), key=_cost, default=None)


def _dearest(cards: CardSet) -> Card | None:
    return max(cards_in(cards), key=_cost, default=None)


def _those(cards: CardSet, test: Callable[[Card], bool]) -> CardSet:
    return set_of(filter(test, cards_in(cards)))


def _only_card(memory: Memory) -> Card | None:
    return _cheapest(memory.legal) if size(memory.legal) == 1 else None


def _must_plan_for_excuse(memory: Memory) -> bool:
    """This is the last trick but one, and he still has the Excuse."""
    return holds(memory.hand, EXCUSE) and size(memory.hand) == 2


def _excuse_ends_slam(memory: Memory) -> Card | None:
    if _must_plan_for_excuse(memory) and memory.has_won_every_trick:
        return _cheapest(_those(memory.legal, memory.is_sure_to_win))
    return None


def _excuse_before_last(memory: Memory) -> Card | None:
    is_at_risk = memory.view.rules.excuse_last_trick is not ExcuseLastTrick.KEPT
    return EXCUSE if is_at_risk and _must_plan_for_excuse(memory) else None


def _draw_trumps(memory: Memory) -> Card | None:
    """In a slam, even a partner's trumps are in the way."""
    holders = memory.others if memory.view.slam_announced else memory.opponents
    mine, theirs = memory.legal & TRUMPS_BUT_PETIT, memory.may_be_with(holders) & TRUMPS
    if memory.attacks and 0 < size(theirs) <= size(mine):
        return _cheapest(_those(mine, memory.is_sure_to_win))
    return None


def _hunt_petit(memory: Memory) -> Card | None:
    """The attack leads its masters when it is long in trumps. The defence leads low, once it knows that
    the Petit is not a partner's."""
    mine, theirs = memory.legal & TRUMPS_BUT_PETIT, memory.may_be_with(memory.opponents) & TRUMPS
    if not holds(theirs, PETIT):
        return None
    if not memory.attacks:
        return None if holds(memory.may_be_with(memory.partners), PETIT) else _cheapest(mine)
    trumps_each = size(theirs) / len(memory.opponents)
    return _cheapest(_those(mine, memory.should_win)) if size(mine) >= 2 * trumps_each else None


def _cash_master(memory: Memory) -> Card | None:
    """The defence waits until the attack is out of trumps, since the taker has made voids."""
    if not memory.attacks and memory.may_be_with(memory.opponents) & TRUMPS:
        return None
    return _dearest(_those(memory.legal & PLAIN, memory.should_win))


def _force_trumps(memory: Memory) -> Card | None:
    def costs_a_trump(card: Card) -> bool:
        return any(memory.must_trump(opponent, card) for opponent in memory.opponents)

    return _cheapest(_those(memory.legal & SMALL_CARDS, costs_a_trump))


def _lead_long_suit(memory: Memory) -> Card | None:
    small = memory.legal & SMALL_CARDS
    return min(cards_in(small), key=lambda card: (-size(small & card.plain_suit), card.rank), default=None)


def _save_petit(memory: Memory) -> Card | None:
    """With more trumps than his opponents have between them, he keeps it for the last trick."""
    outlasts_them = size(memory.hand & TRUMPS) > size(memory.may_be_with(memory.opponents) & TRUMPS)
    if not holds(memory.legal, PETIT) or outlasts_them:
        return None
    return PETIT if memory.is_partners_trick or memory.should_win(PETIT) else None


def _fight_for_petit(memory: Memory) -> Card | None:
    if PETIT not in memory.trick.cards or memory.is_partners_trick:
        return None
    winners = memory.legal & memory.best.higher_trumps
    return _cheapest(_those(winners, memory.should_hold)) or _dearest(winners)


def _load_partner(memory: Memory) -> Card | None:
    return _dearest(memory.legal & COURTS) if memory.is_partners_trick else None


def _win_with_master(memory: Memory) -> Card | None:
    if memory.is_partners_trick or not memory.legal & memory.led.plain_suit:
        return None
    return _dearest(_those(memory.legal & PLAIN, memory.should_win))


def _win_cheaply(memory: Memory) -> Card | None:
    if memory.is_partners_trick:
        return None
    return _cheapest(_those(memory.legal & TRUMPS_BUT_PETIT, memory.should_win))


def _spend_excuse(memory: Memory) -> Card | None:
    """It goes in place of a court card, the Petit or a trump that cannot win."""
    is_lost = not memory.is_partners_trick and not memory.legal & TRUMPS_BUT_PETIT & memory.best.beaten_by
    return EXCUSE if holds(memory.legal, EXCUSE) and is_lost and not memory.legal & SMALL_CARDS else None


Advice = dict[Maxim, Callable[[Memory], Card | None]]

_IN_ANY_TRICK: Advice = {
    Maxim.ONLY_CARD: _only_card,
    Maxim.EXCUSE_ENDS_SLAM: _excuse_ends_slam,
    Maxim.EXCUSE_BEFORE_LAST: _excuse_before_last,
}
_ON_LEAD: Advice = {
    **_IN_ANY_TRICK,
    Maxim.DRAW_TRUMPS: _draw_trumps,
    Maxim.HUNT_PETIT: _hunt_petit,
    Maxim.CASH_MASTER: _cash_master,
    Maxim.FORCE_TRUMPS: _force_trumps,
    Maxim.LEAD_LONG_SUIT: _lead_long_suit,
}
_AFTER_THE_LEAD: Advice = {
    **_IN_ANY_TRICK,
    Maxim.SAVE_PETIT: _save_petit,
    Maxim.FIGHT_FOR_PETIT: _fight_for_petit,
    Maxim.LOAD_PARTNER: _load_partner,
    Maxim.WIN_WITH_MASTER: _win_with_master,
    Maxim.WIN_CHEAPLY: _win_cheaply,
    Maxim.SPEND_EXCUSE: _spend_excuse,
}


def choose_card(memory: Memory) -> tuple[Card, Maxim]:
    for maxim, advise in (_ON_LEAD if memory.led is EXCUSE else _AFTER_THE_LEAD).items():
        if card := advise(memory):
            return card, maxim
    others = without(memory.legal, only(EXCUSE))
    return min(cards_in(others), key=_cost), Maxim.PLAY_LOW
