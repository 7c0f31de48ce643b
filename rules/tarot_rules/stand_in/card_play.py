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
    face_value,
    holds,
    set_of,
    size,
    without,
)
from tarot_rules.core.ruleset import ExcuseLastTrick
from tarot_rules.stand_in.maxims import Maxim
from tarot_rules.stand_in.memory import Memory

SMALL_CARDS = without(PLAIN, COURTS)
TRUMPS_BUT_PETIT = without(TRUMPS, PETIT.alone)

# The chances of winning a trick at which he risks a card. The attack is bolder with its masters, because
# it has fewer partners' tricks on which to save them later.
_LIKELY = 0.7
_LIKELY_IN_ATTACK = 0.3
_SAFE_FOR_PETIT = 0.75
# With this many trumps, the taker's partner leads them even if the taker showed no handful.
_LONG_IN_TRUMPS = 5
# In choosing a suit to lead, an opponent who must trump it counts as this many cards of length.
_WORTH_OF_FORCING = 3
# A trick is worth a high trump once it holds this many half points above its small cards: a queen.
_RICH_TRICK = 6


def _cost(card: Card) -> tuple[int, int]:
    return card.half_points, card.rank


def _cheapest(cards: CardSet) -> Card | None:
    return min(cards_in(cards), key=_cost, default=None)


def _dearest(cards: CardSet) -> Card | None:
    return max(cards_in(cards), key=_cost, default=None)


def _those(cards: CardSet, test: Callable[[Card], bool]) -> CardSet:
    return set_of(filter(test, cards_in(cards)))


def _likely_winners(memory: Memory, cards: CardSet) -> CardSet:
    enough = _LIKELY_IN_ATTACK if memory.attacks else _LIKELY
    return _those(cards & memory.best.beaten_by, lambda card: memory.chance_to_win(card) >= enough)


def _is_partners_trick(memory: Memory) -> bool:
    """His side should win it with no help from him."""
    return memory.chance_to_win(EXCUSE) >= _LIKELY


def _is_rich_trick(memory: Memory) -> bool:
    return face_value(memory.trick.cards) - len(memory.trick.cards) >= _RICH_TRICK


def _master_trump(memory: Memory) -> Card | None:
    return _cheapest(_those(memory.legal & TRUMPS_BUT_PETIT, memory.is_master))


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
    """The attack leads its masters when it is twice as long in trumps as each opponent."""
    if not memory.attacks or not holds(memory.opponents_trumps, PETIT):
        return None
    trumps_each = size(memory.opponents_trumps) / len(memory.opponents)
    return _master_trump(memory) if size(memory.legal & TRUMPS) >= 2 * trumps_each else None


def _lead_trumps_for_taker(memory: Memory) -> Card | None:
    """The partner leads low, since the taker is likely to have the high trumps."""
    view, trumps = memory.view, memory.legal & TRUMPS
    is_partner = memory.attacks and memory.seat != view.taker
    both_sides_have_trumps = memory.opponents_trumps and memory.may_be_with(memory.partners) & TRUMPS
    if not is_partner or not both_sides_have_trumps or holds(trumps, PETIT):
        return None
    taker_showed_handful = any(handful.seat == view.taker for handful in view.handfuls)
    return _cheapest(trumps) if taker_showed_handful or size(trumps) >= _LONG_IN_TRUMPS else None


def _cash_master(memory: Memory) -> Card | None:
    return _dearest(_likely_winners(memory, _those(memory.legal & PLAIN, memory.is_master)))


def _lead_long_suit(memory: Memory) -> Card | None:
    """The lowest card of the suit that will cost the opponents most trumps, now or later."""

    def promise(card: Card) -> tuple[float, int]:
        forced = sum(memory.chance_to_trump(opponent, card) for opponent in memory.opponents)
        return size(memory.hand & card.plain_suit) + _WORTH_OF_FORCING * forced, -card.rank

    return max(cards_in(memory.legal & SMALL_CARDS), key=promise, default=None)


def _force_trumps(memory: Memory) -> Card | None:
    """The same lead, when an opponent is known to lack the suit."""
    card = _lead_long_suit(memory)
    return card if card and any(memory.must_trump(other, card) for other in memory.opponents) else None


def _shelter_petit(memory: Memory) -> Card | None:
    """A losing trump could pull a partner's Petit into the opponents' trick."""
    if not holds(memory.may_be_with(memory.partners), PETIT) or not memory.opponents_trumps:
        return None
    return _master_trump(memory) or _cheapest(memory.legal & PLAIN)


def _lead_excuse(memory: Memory) -> Card | None:
    """It gives up the trick, so it is not led while a slam is possible."""
    is_useful = memory.opponents_trumps and not memory.has_won_every_trick
    return EXCUSE if holds(memory.legal, EXCUSE) and is_useful else None


def _keep_trumps(memory: Memory) -> Card | None:
    if memory.attacks and memory.legal & TRUMPS and memory.opponents_trumps:
        return _cheapest(memory.legal & PLAIN)
    return None


def _save_petit(memory: Memory) -> Card | None:
    """With more trumps than his opponents have between them, he keeps it for the last trick."""
    outlasts_them = size(memory.hand & TRUMPS) > size(memory.opponents_trumps)
    if not holds(memory.legal, PETIT) or outlasts_them:
        return None
    return PETIT if memory.chance_to_win(PETIT) >= _SAFE_FOR_PETIT else None


def _fight_for_petit(memory: Memory) -> Card | None:
    if PETIT not in memory.trick.cards or memory.chance_to_win(EXCUSE) == 1:
        return None
    winners = memory.legal & memory.best.higher_trumps
    return _cheapest(_those(winners, lambda card: memory.chance_to_win(card) == 1)) or _dearest(winners)


def _load_partner(memory: Memory) -> Card | None:
    """In the suit led, he keeps a master if he has another court card to give."""
    courts = memory.legal & COURTS
    if not courts or not _is_partners_trick(memory):
        return None
    masters = _those(courts & memory.led.plain_suit, memory.is_master)
    return _dearest(without(courts, masters) or courts)


def _win_with_master(memory: Memory) -> Card | None:
    if _is_partners_trick(memory):
        return None
    return _dearest(_likely_winners(memory, memory.legal & memory.led.plain_suit))


def _spend_excuse(memory: Memory) -> Card | None:
    """It goes in place of a court card, the Petit, or a trump that cannot win or is not needed."""
    if not holds(memory.legal, EXCUSE) or memory.legal & SMALL_CARDS:
        return None
    higher_trump = _cheapest(memory.legal & TRUMPS_BUT_PETIT & memory.best.beaten_by)
    if higher_trump is None or _is_partners_trick(memory):
        return EXCUSE
    # The attack needs every trump for the defence's suits.
    is_small_trump_lead = holds(TRUMPS, memory.led) and not _is_rich_trick(memory)
    will_be_overtrumped = not _likely_winners(memory, higher_trump.alone)
    return EXCUSE if memory.attacks and (is_small_trump_lead or will_be_overtrumped) else None


def _win_cheaply(memory: Memory) -> Card | None:
    """Only a rich trick is worth more than his lowest trump."""
    trumps = memory.legal & TRUMPS_BUT_PETIT
    if not trumps or _is_partners_trick(memory):
        return None
    card = _cheapest(_likely_winners(memory, trumps))
    return card if _is_rich_trick(memory) or card is _cheapest(trumps) else None


def _keep_high_trumps(memory: Memory) -> Card | None:
    trumps = memory.legal & TRUMPS_BUT_PETIT
    return _cheapest(trumps) if size(trumps) > 1 else None


def _raise_the_trick(memory: Memory) -> Card | None:
    """A defender does not let the attack win with a small card."""
    if memory.attacks or _is_partners_trick(memory):
        return None
    return _dearest(memory.legal & memory.led.plain_suit & SMALL_CARDS & memory.best.beaten_by)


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
    Maxim.LEAD_TRUMPS_FOR_TAKER: _lead_trumps_for_taker,
    Maxim.CASH_MASTER: _cash_master,
    Maxim.FORCE_TRUMPS: _force_trumps,
    Maxim.LEAD_LONG_SUIT: _lead_long_suit,
    Maxim.SHELTER_PETIT: _shelter_petit,
    Maxim.LEAD_EXCUSE: _lead_excuse,
    Maxim.KEEP_TRUMPS: _keep_trumps,
}
_AFTER_THE_LEAD: Advice = {
    **_IN_ANY_TRICK,
    Maxim.SAVE_PETIT: _save_petit,
    Maxim.FIGHT_FOR_PETIT: _fight_for_petit,
    Maxim.LOAD_PARTNER: _load_partner,
    Maxim.WIN_WITH_MASTER: _win_with_master,
    Maxim.SPEND_EXCUSE: _spend_excuse,
    Maxim.WIN_CHEAPLY: _win_cheaply,
    Maxim.KEEP_HIGH_TRUMPS: _keep_high_trumps,
    Maxim.RAISE_THE_TRICK: _raise_the_trick,
}


def choose_card(memory: Memory) -> tuple[Card, Maxim]:
    for maxim, advise in (_ON_LEAD if memory.led is EXCUSE else _AFTER_THE_LEAD).items():
        if card := advise(memory):
            return card, maxim
    others = without(memory.legal, EXCUSE.alone)
    return min(cards_in(without(others, PETIT.alone) or others), key=_cost), Maxim.PLAY_LOW
