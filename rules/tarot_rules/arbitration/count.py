"""The table's count of a finished hand, which stands for the tricks that nobody wrote down."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from tarot_rules.arbitration.as_played import extra_discards, with_the_discard_settled
from tarot_rules.arbitration.returned import BonusHolder
from tarot_rules.auditing.audit import Audit
from tarot_rules.auditing.impossible_cards import is_impossible_card
from tarot_rules.book.score import Inference, Result, Score, Stakes
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import EXCUSE, PETIT, set_of, union, without
from tarot_rules.core.faults import Case, Fault, FaultCode, Impossible
from tarot_rules.core.pile import WHOLE_DECK, Pile
from tarot_rules.core.table import ATTACK, DEFENCE, OTHER_SIDE, Side
from tarot_rules.scoring.summary import Count, Summary, score_summary


class Counted(Struct, frozen=True):
    """A count beside the tricks that are listed. It has no score if they refute its points."""

    score: Score | None
    faults: Sequence[Fault] = ()


def score_count(count: Count, found: Audit) -> Score:
    """The score of a counted hand.

    The record gives the contract, the sides and the declarations, and the count gives the rest.
    """
    stakes = _stakes(found)
    summary = Summary(
        contract=stakes.contract,
        taker=stakes.taker,
        partner=stakes.partner,
        handfuls=stakes.handfuls,
        slam_announced=stakes.slam_announced,
        miseres=stakes.miseres,
        **asdict(count),
    )
    try:
        return score_summary(summary, found.layout.rules, found.layout.table.everybody_plays)
    except Impossible as error:
        raise error.under("count" if error.path[0] in Count.__struct_fields__ else "record") from None


def without_bonuses(count: Count) -> Count:
    return replace(count, petit_au_bout=None, slam_by=None)


def check_count(count: Count, found: Audit, right: Sequence[Result]) -> list[Fault]:
    """The fault of a count where every trick is listed. It may be any of the results that are `right`.

    A bonus that the count leaves out is not compared.
    """
    counted = with_the_discard_settled(score_count(count, found), found).result
    return min((_differences(counted, played) for played in right), key=len)


def _differences(counted: Result, played: Result) -> list[Fault]:
    if (counted.half_points, counted.oudlers) != (played.half_points, played.oudlers):
        facts = {
            "counted_points": counted.half_points,
            "counted_oudlers": counted.oudlers,
            "points": played.half_points,
            "oudlers": played.oudlers,
        }
        return [Fault(FaultCode.WRONG_COUNT, ("count",), facts=facts)]
    if counted.petit_au_bout not in (None, played.petit_au_bout):
        return [_wrong_count("petit_au_bout", counted.petit_au_bout)]
    if counted.slam_by not in (None, played.slam_by):
        return [_wrong_count("slam_by", counted.slam_by)]
    return []


def _wrong_count(case: str, side: Side | None) -> Fault:
    return Fault(FaultCode.WRONG_COUNT, ("count",), case=case, facts={"side": side})


def beside_the_tricks(
    count: Count, found: Audit, last_trick_to: Side | None, put_right: int | None
) -> Counted:
    """The count of a hand that lacks tricks. What those listed prove prevails over it.

    `last_trick_to` is the side to which the code gives the last trick, whoever won it. `put_right` is
    the number of a listed trick that was played again.
    """
    if any(map(is_impossible_card, found.faults)):  # a record with a slip of the pen proves nothing
        return Counted(with_the_discard_settled(score_count(count, found), found))
    tricks = [trick for trick in found.tricks if trick.trick_number != put_right]
    won = _tricks_won(tricks, found, last_trick_to)
    bare = score_count(without_bonuses(count), found).result
    if side := _undercounted_side(bare, won, found.layout.table.players):
        return Counted(None, [_wrong_count(Case.TOO_LITTLE, side)])

    faults, inferred = [], []
    if count.slam_by and won[OTHER_SIDE[count.slam_by]]:
        faults.append(_wrong_count("slam_by", count.slam_by))
        count = replace(count, slam_by=None)
    shown = _petit_au_bout_shown(
        count, tricks, won, last=found.layout.table.hand_size, slam_by=count.slam_by or bare.slam_by
    )
    if shown and shown.side is not count.petit_au_bout:
        if count.petit_au_bout:
            faults.append(_wrong_count("petit_au_bout", count.petit_au_bout))
        count, inferred = replace(count, petit_au_bout=shown.side), [Inference.PETIT_AU_BOUT]
    score = score_count(count, found)
    score = replace(score, inferred=(*score.inferred, *inferred))
    return Counted(with_the_discard_settled(score, found), faults)


def _tricks_won(tricks: Sequence[Trick], found: Audit, last_trick_to: Side | None) -> dict[Side, list[Trick]]:
    """By side, the listed tricks that it is known to have."""
    table = found.layout.table
    if extra_discards(found) == 1:
        last_trick_to = DEFENCE
    won: dict[Side, list[Trick]] = {ATTACK: [], DEFENCE: []}
    for trick in tricks:
        if last_trick_to and trick.trick_number == table.hand_size:
            won[last_trick_to].append(trick)
        elif len(trick.cards) == table.players:
            won[DEFENCE if trick.winner in found.defenders else ATTACK].append(trick)
    return won


def _undercounted_side(counted: Result, won: Mapping[Side, Sequence[Trick]], players: int) -> Side | None:
    """The side, if any, that has won more in the tricks listed than the count gives it for the whole hand."""
    for side, tricks in won.items():
        # The Excuse does not stay with the trick, and may have cost its side a half point.
        listed = Pile.of(without(union(set_of(trick.cards) for trick in tricks), EXCUSE.alone))
        pile = WHOLE_DECK - counted if side is DEFENCE else counted
        if pile.half_points < listed.half_points - 1 or pile.oudlers < listed.oudlers:
            return side
        has_a_whole_trick = any(len(trick.cards) == players for trick in tricks)
        if has_a_whole_trick and counted.slam_by is OTHER_SIDE[side]:
            return side
    return None


def _petit_au_bout_shown(
    count: Count,
    tricks: Sequence[Trick],
    won: Mapping[Side, Sequence[Trick]],
    *,
    last: int,
    slam_by: Side | None,
) -> BonusHolder | None:
    """Who has petit au bout, by the tricks listed. None where they do not show it."""
    listed = {trick.trick_number: trick for trick in tricks}
    with_petit = next((trick for trick in tricks if PETIT in trick.cards), None)
    winner_of_last = next((side for side in won if listed.get(last) in won[side]), None)
    # When the Excuse ends a slam, the Petit is au bout in the trick before.
    excuse_may_win = slam_by is not None and (not winner_of_last or listed[last].winning_card is EXCUSE)

    if with_petit is None:
        may_be_missing = not winner_of_last or (excuse_may_win and last - 1 not in listed)
        return None if may_be_missing else BonusHolder.NOBODY
    if with_petit.trick_number == last or (with_petit.trick_number == last - 1 and excuse_may_win):
        if winner_of_last:
            return BonusHolder(winner_of_last)
        if with_petit.trick_number == last and not count.petit_au_bout:
            raise Impossible("missing_field.petit_au_bout", ("count", "petit_au_bout"))
        return None
    return BonusHolder.NOBODY


def _stakes(found: Audit) -> Stakes:
    if found.stakes:
        return found.stakes
    if found.layout.contract is None:
        raise Impossible("missing_field.count_contract", ("record", "contract"))
    if found.layout.taker is None:
        raise Impossible("missing_field.count_taker", ("record", "taker"))
    raise Impossible("missing_field.partner", ("record", "partner"))
