"""What the tricks before an ending gave: from the record, or from a count where some are missing."""

from msgspec.structs import replace

from tarot_rules.auditing.audit import Audit
from tarot_rules.book.discard import TAKES_THE_DOG, side_with_dog
from tarot_rules.book.trick import Tally, count_tricks
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.cards import ALL_CARDS, CardSet, cards_in, only, set_of, size, without
from tarot_rules.core.faults import Impossible
from tarot_rules.core.pile import Pile
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.solver.ending import Ending


class WonSoFar(Input, frozen=True):
    """One side's pile before the open trick, with its discard or dog, and with the Excuse settled."""

    points: Points
    """Its card points."""
    oudlers: Oudlers
    """How many oudlers it holds."""
    counted: Side | None = None
    """Whose pile it is. The attack's by default."""


def with_earlier_tricks(ending: Ending, found: Audit, count: WonSoFar | None) -> Ending:
    """The ending, with what the attack has outside the listed tricks, where that can be known."""
    unseen = without(found.unplayed, ending.left)  # the discard or the hidden dog, and the missing tricks
    if found.layout.has_gap:
        return ending if count is None else _across_a_gap(ending, found, unseen, count)
    has_dog = side_with_dog(ending.stakes.contract) is ATTACK
    ending = replace(ending, unlisted=Pile.of(unseen) if has_dog else Pile())
    won = ending.won
    if count is not None and _attacks_pile(count, ending) != won:
        raise Impossible(
            "contradiction.won_so_far", ("won_so_far",), points=won.half_points, oudlers=won.oudlers
        )
    return ending


def _attacks_pile(count: WonSoFar, ending: Ending) -> Pile:
    counted = Pile.counted(count.points, count.oudlers)
    return Pile.of(without(ALL_CARDS, ending.in_play)) - counted if count.counted is DEFENCE else counted


def _across_a_gap(ending: Ending, found: Audit, unseen: CardSet, count: WonSoFar) -> Ending:
    """The count gives the points and the oudlers. It may also show whether a slam is still on."""
    unlisted = _attacks_pile(count, ending) - ending.tally.pile
    attack_lost_all = _lost_all(ATTACK, unlisted, ending, found, unseen)
    defence_lost_all = _lost_all(DEFENCE, Pile.of(unseen) - unlisted, ending, found, unseen)
    if defence_lost_all is None:  # as without a count, an announced slam is taken to be still on
        defence_lost_all = ending.stakes.slam_announced and not attack_lost_all

    listed = found.state.tricks
    missing = Tally(attack_won_all=defence_lost_all, defence_won_all=bool(attack_lost_all))
    tally = count_tricks(listed, ending.attack, ending.table, ending.rules, before=missing)
    if listed and listed[-1].trick_number + 1 < ending.trick.trick_number:
        tally = replace(tally, petit_in_latest=False)
    return replace(ending, tally=tally, unlisted=unlisted)


def _lost_all(side: Side, share: Pile, ending: Ending, found: Audit, unseen: CardSet) -> bool | None:
    """Whether a side lost every missing trick, by its share of the unseen cards. None if that cannot tell.

    In plain points, a trick counts at least one for each player, and an Excuse that was kept counts nothing.
    So a side with no trick has only what its discard or dog counts.
    """
    table, record, contract = ending.table, found.layout.record, ending.stakes.contract
    cards_aside = table.dog_size if side is side_with_dog(contract) else 0
    known_aside = unseen & set_of((record.discard if contract in TAKES_THE_DOG else record.dog) or ())
    may_be_aside = known_aside if size(known_aside) == cards_aside else unseen
    worths = sorted(Pile.of(only(card)).plain_points for card in cards_in(may_be_aside))
    poorest, richest = sum(worths[:cards_aside]), sum(worths[::-1][:cards_aside])
    if share.oudlers < (Pile.of(known_aside).oudlers if cards_aside else 0):
        raise Impossible("contradiction.won_so_far_oudlers", ("won_so_far", "oudlers"), side=side)
    if share.plain_points < poorest:
        raise Impossible("contradiction.won_so_far_points", ("won_so_far", "points"), side=side)
    if share.plain_points < poorest + table.players:
        return True
    return False if share.plain_points > richest else None
