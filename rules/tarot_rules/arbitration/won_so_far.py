"""What the tricks before an ending gave: from the record, or from a count where some are missing."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tarot_rules.auditing.audit import Audit
from tarot_rules.book.discard import TAKES_THE_DOG, side_with_dog
from tarot_rules.book.trick import Tally, count_tricks
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.cards import (
    ALL_CARDS,
    EXCUSE,
    OUDLERS,
    PETIT,
    CardSet,
    cards_in,
    holds,
    set_of,
    size,
    without,
)
from tarot_rules.core.faults import Impossible
from tarot_rules.core.pile import Pile
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, Side, side_of
from tarot_rules.scoring.counts import cards_aside
from tarot_rules.solver.ending import Ending

T = TypeVar("T")
_TRICKS = ("won_so_far", "tricks")


class WonSoFar(Input, frozen=True):
    """One side's pile before the open trick, with its discard or dog, and with the Excuse settled."""

    points: Points
    """Its card points."""
    oudlers: Oudlers
    """How many oudlers it holds."""
    counted: Side | None = None
    """Whose pile it is. The attack's by default."""
    tricks: Annotated[int, Meta(ge=0, le=23)] | None = None
    """How many tricks that side has won. Needed where the pile leaves a slam in doubt."""


def with_earlier_tricks(ending: Ending, found: Audit, count: WonSoFar | None) -> Ending:
    """The ending, with what the attack has outside the listed tricks, where that can be known."""
    unseen = without(found.unplayed, ending.left)  # the discard or the hidden dog, and the missing tricks
    if found.layout.has_gap:
        return (
            _without_a_count(ending, found) if count is None else _across_a_gap(ending, found, unseen, count)
        )
    has_dog = side_with_dog(ending.stakes.contract) is ATTACK
    ending = replace(ending, unlisted=Pile.of(unseen) if has_dog else Pile())
    won = ending.won
    if count is not None and _attacks_pile(count, ending) != won:
        raise Impossible(
            "contradiction.won_so_far", ("won_so_far",), points=won.half_points, oudlers=won.oudlers
        )
    if count is not None and count.tricks is not None:
        _missing_tricks_won(count, ending, found)
    return ending


def whoever_won_the_missing_tricks(
    ending: Ending, search: Callable[[Ending], T], finding: Callable[[T], object]
) -> T:
    """What a search gives. While a slam is in doubt, each reading is searched, and all must find the same."""
    answer = search(ending)
    for tally in ending.other_tallies:
        if finding(search(replace(ending, tally=tally))) != finding(answer):
            slammed = DEFENCE if tally.attack_won_all else ATTACK
            if ending.unlisted is None:
                raise Impossible("missing_field.slam_in_doubt", ("won_so_far",), side=slammed)
            raise Impossible("missing_field.tricks_won", _TRICKS, side=slammed)
    return answer


def _attacks_pile(count: WonSoFar, ending: Ending) -> Pile:
    counted = Pile.counted(count.points, count.oudlers)
    return Pile.of(without(ALL_CARDS, ending.in_play)) - counted if count.counted is DEFENCE else counted


def _without_a_count(ending: Ending, found: Audit) -> Ending:
    """With no score to give, a slam matters only to the side whose Excuse could then win the last trick."""
    if not holds(ending.in_play, EXCUSE):
        return ending
    side = side_of(ending.holders[EXCUSE], ending.attack)
    with_slam = _tally(ending, found, won_the_missing=side)
    return replace(ending, other_tallies=(with_slam,) if with_slam.slam_by else ())


def _across_a_gap(ending: Ending, found: Audit, unseen: CardSet, count: WonSoFar) -> Ending:
    """The count gives the points and the oudlers. It may also show whether a slam is still on."""
    unlisted = _attacks_pile(count, ending) - ending.tally.pile
    shares = {ATTACK: unlisted, DEFENCE: Pile.of(unseen) - unlisted}
    lost_all = {side: _lost_all(side, share, ending, found, unseen) for side, share in shares.items()}
    if count.tricks is not None:
        for side, tricks in _missing_tricks_won(count, ending, found).items():
            if lost_all[side] not in (None, tricks == 0):
                raise Impossible("contradiction.won_so_far_tricks", _TRICKS)
            lost_all[side] = tricks == 0

    sure = next((OTHER_SIDE[side] for side in Side if lost_all[side]), None)
    in_doubt = [] if sure else [OTHER_SIDE[side] for side in Side if lost_all[side] is None]
    others = [tally for side in in_doubt if (tally := _tally(ending, found, side)).slam_by]
    ending = replace(
        ending, tally=_tally(ending, found, sure), other_tallies=tuple(others), unlisted=unlisted
    )
    _check_petit_is_placed(ending, found, unseen)
    return ending


def _tally(ending: Ending, found: Audit, won_the_missing: Side | None) -> Tally:
    """The tally of the listed tricks, if that side won all the others, or if each side won some."""
    listed = found.state.tricks
    missing = Tally(attack_won_all=won_the_missing is ATTACK, defence_won_all=won_the_missing is DEFENCE)
    tally = count_tricks(listed, ending.attack, ending.table, ending.rules, before=missing)
    return tally if _latest_is_listed(ending, found) else replace(tally, petit_in_latest=False)


def _latest_is_listed(ending: Ending, found: Audit) -> bool:
    return any(trick.trick_number + 1 == ending.trick.trick_number for trick in found.state.tricks)


def _missing_tricks_won(count: WonSoFar, ending: Ending, found: Audit) -> dict[Side, int]:
    """How many of the missing tricks each side won, by the number that the count states."""
    side, listed = count.counted or ATTACK, found.state.tricks
    missing = ending.trick.trick_number - 1 - len(listed)
    won_listed = [trick for trick in listed if side_of(trick.winner or 0, ending.attack) is side]
    won = (count.tricks or 0) - len(won_listed)
    if not 0 <= won <= missing:
        raise Impossible("contradiction.won_so_far_tricks", _TRICKS)
    return {side: won, OTHER_SIDE[side]: missing - won}


def _check_petit_is_placed(ending: Ending, found: Audit, unseen: CardSet) -> None:
    """When the Excuse ends a slam, the Petit is au bout in the trick before, so that trick must be known."""
    trick, record = ending.trick, found.layout.record
    leads_the_excuse = holds(ending.in_play, EXCUSE) and ending.holders[EXCUSE] == trick.leader
    ends_a_slam = (
        ending.tricks_left == 1 and leads_the_excuse and ending.tally.won_all(trick.leader in ending.attack)
    )
    in_a_hidden_dog = ending.stakes.contract not in TAKES_THE_DOG and PETIT in (record.dog or ())
    may_be_there = holds(unseen, PETIT) and not in_a_hidden_dog and not _latest_is_listed(ending, found)
    if ends_a_slam and may_be_there and ending.rules.petit_au_bout_value:
        raise Impossible(
            "missing_field.trick_before_excuse", ("record", "tricks"), number=trick.trick_number - 1
        )


def _lost_all(side: Side, share: Pile, ending: Ending, found: Audit, unseen: CardSet) -> bool | None:
    """Whether a side lost every missing trick, by its share of the unseen cards. None if that cannot tell.

    In plain points, a trick counts at least one for each player, and an Excuse that was kept counts nothing.
    So a side with no trick has only what its discard or dog counts.
    """
    table, record, contract = ending.table, found.layout.record, ending.stakes.contract
    aside = cards_aside(side, contract, table)
    known_aside = unseen & set_of((record.discard if contract in TAKES_THE_DOG else record.dog) or ())
    may_be_aside = known_aside if size(known_aside) == aside else unseen
    worths = sorted(Pile.of(card.alone).plain_points for card in cards_in(may_be_aside))
    poorest, richest = sum(worths[:aside]), sum(worths[::-1][:aside])
    if share.oudlers < (Pile.of(known_aside).oudlers if aside else 0):
        raise Impossible("contradiction.won_so_far_oudlers", ("won_so_far", "oudlers"), side=side)
    if share.plain_points < poorest:
        raise Impossible("contradiction.won_so_far_points", ("won_so_far", "points"), side=side)
    if share.plain_points < poorest + table.players:
        return True
    may_hide_an_oudler = may_be_aside if contract not in TAKES_THE_DOG else known_aside
    oudlers_without_a_trick = unseen & (EXCUSE.alone | (may_hide_an_oudler & OUDLERS if aside else 0))
    won_one = share.plain_points > richest or share.oudlers > size(oudlers_without_a_trick)
    return False if won_one else None
