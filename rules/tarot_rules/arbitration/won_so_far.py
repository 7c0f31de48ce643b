"""What the tricks before an ending gave: from the record, or from a count where some are missing."""

from msgspec.structs import replace

from tarot_rules.auditing.audit import Audit
from tarot_rules.book.discard import side_with_dog
from tarot_rules.core.bounds import Input, Oudlers, Points
from tarot_rules.core.cards import ALL_CARDS, CardSet, cards_in, only, without
from tarot_rules.core.faults import Impossible
from tarot_rules.core.table import ATTACK, DEFENCE, Side
from tarot_rules.solver.ending import Ending, Pile, pile_of


class WonSoFar(Input, frozen=True):
    """One side's pile before the open trick, with its discard or dog, and with the Excuse settled."""

    points: Points
    """Its card points."""
    oudlers: Oudlers
    """How many oudlers it holds."""
    counted: Side | None = None
    """Whose pile it is. The attack's by default."""


def with_earlier_tricks(ending: Ending, found: Audit, unseen: CardSet, count: WonSoFar | None) -> Ending:
    """`unseen` are the cards of the discard or the hidden dog, and those of the missing tricks."""
    if not found.layout.has_gap:
        has_dog = side_with_dog(ending.stakes.contract) is ATTACK
        ending = replace(ending, unlisted=Pile.of(unseen) if has_dog else Pile())
        if count is not None:
            _check_agrees(count, ending)
        return ending
    if count is None:
        return ending

    unlisted = _piles_counted(count, ending)[ATTACK] - pile_of(ending.tally)
    shares = {ATTACK: unlisted, DEFENCE: Pile.of(unseen) - unlisted}
    lost_all = {side: _won_no_missing_trick(side, share, ending, unseen) for side, share in shares.items()}
    listed = [trick for trick in found.tricks if trick.trick_number < ending.trick.trick_number]
    winners = {ATTACK if trick.winner in ending.attack else DEFENCE for trick in listed}
    # Where the count cannot tell, an attack that announced a slam is still taken to have won them all.
    attack_won_all = ending.stakes.slam_announced if lost_all[DEFENCE] is None else lost_all[DEFENCE]
    tally = replace(
        ending.tally,
        attack_won_all=bool(attack_won_all and not lost_all[ATTACK]) and DEFENCE not in winners,
        defence_won_all=bool(lost_all[ATTACK]) and ATTACK not in winners,
        petit_in_latest=ending.tally.petit_in_latest
        and listed[-1].trick_number + 1 == ending.trick.trick_number,
    )
    return replace(ending, tally=tally, unlisted=unlisted)


def _piles_counted(count: WonSoFar, ending: Ending) -> dict[Side, Pile]:
    counted = Pile(int(2 * count.points), count.oudlers)
    other = Pile.of(without(ALL_CARDS, ending.in_play)) - counted
    return (
        {ATTACK: other, DEFENCE: counted} if count.counted is DEFENCE else {ATTACK: counted, DEFENCE: other}
    )


def _check_agrees(count: WonSoFar, ending: Ending) -> None:
    if _piles_counted(count, ending)[ATTACK] != ending.won:
        won = ending.won
        raise Impossible(
            "contradiction.won_so_far", "/won_so_far", points=won.half_points, oudlers=won.oudlers
        )


def _won_no_missing_trick(side: Side, share: Pile, ending: Ending, unseen: CardSet) -> bool | None:
    """Whether a side lost every missing trick, by its share of the unseen cards. None if that cannot tell.

    Without the oudlers' bonus, every card counts a half point or more and an Excuse that was kept counts
    nothing. So a side with no trick has only what its discard or dog counts.
    """
    table = ending.table
    cards_aside = table.dog_size if side is side_with_dog(ending.stakes.contract) else 0
    worths = sorted(Pile.of(only(card)).plain_points for card in cards_in(unseen))
    poorest, richest = sum(worths[:cards_aside]), sum(worths[::-1][:cards_aside])
    if share.oudlers < 0:
        raise Impossible("contradiction.won_so_far_oudlers", "/won_so_far/oudlers", side=side)
    if share.plain_points < poorest:
        raise Impossible("contradiction.won_so_far_points", "/won_so_far/points", side=side)
    if share.plain_points < poorest + table.players:
        return True
    return False if share.plain_points > richest else None
