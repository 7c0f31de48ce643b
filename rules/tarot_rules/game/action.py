"""One player's action: what he may do, and the position once he has done it."""

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.auction import Bid, check_bid, legal_bids
from tarot_rules.book.call import callable_cards, check_call
from tarot_rules.book.deal import shuffled_deal
from tarot_rules.book.declarations import (
    HandfulOption,
    Misere,
    MisereKind,
    available_handfuls,
    available_miseres,
    check_misere,
    repeated_declaration,
)
from tarot_rules.book.discard import DiscardOptions, check_discard, discard_options
from tarot_rules.book.play import check_card, legal_cards
from tarot_rules.book.trick import Trick
from tarot_rules.core.bounds import Cards, Input, Seat
from tarot_rules.core.cards import Card, cards_in
from tarot_rules.core.faults import Fault, FaultCode, Malformed, Refused
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.core.table import PLAYING_ORDER, TABLES
from tarot_rules.game.position import Phase, Position, check_shown, refuse, replay, with_trick
from tarot_rules.record.record import Record, RecordedHandful, RecordedTrick


class Action(Input, frozen=True):
    """What a seat does: exactly one of `bid`, `call`, `discard`, `slam`, `handful`, `misere` and `card`."""

    seat: Seat
    """Who acts."""
    bid: Bid | None = None
    """A pass or a contract."""
    call: Card | None = None
    """The card that the taker calls, at five."""
    discard: Cards | None = None
    """The cards that the taker sets aside."""
    slam: bool | None = None
    """Whether the taker announces a slam."""
    handful: Cards | None = None
    """The cards shown as a handful. This does not pass the turn."""
    misere: MisereKind | None = None
    """The misère declared. This does not pass the turn."""
    card: Card | None = None
    """The card played."""


class Options(Struct, frozen=True):
    """Everything that the seat to act may do. Anything else is refused."""

    bids: tuple[Bid, ...] = ()
    """The bids allowed, rising from `pass`."""
    calls: tuple[Card, ...] = ()
    """The cards that may be called."""
    discard: DiscardOptions | None = None
    """How to make the discard."""
    slam: bool = False
    """Whether the taker must now say if he announces a slam."""
    handfuls: tuple[HandfulOption, ...] = ()
    """The handfuls that may be shown before the card."""
    miseres: tuple[MisereKind, ...] = ()
    """The misères that may be declared before the card."""
    cards: tuple[Card, ...] = ()
    """The cards that may be played."""


NO_OPTIONS = Options()

PHASE_OF = {
    "bid": Phase.BIDDING,
    "call": Phase.CALL,
    "discard": Phase.DISCARD,
    "slam": Phase.SLAM,
    "handful": Phase.PLAY,
    "misere": Phase.PLAY,
    "card": Phase.PLAY,
}


def new_game(
    players: int, dealer: int, seed: str | None, rules: HouseRules | None, names: tuple[str, ...] | None
) -> Position:
    table = TABLES[players]
    table.check_seat(dealer, "/dealer")
    table.check_by_seat(names, "/names")
    rule_set(rules)
    hands, dog = shuffled_deal(table, dealer, seed)
    return replay(
        Record(players, names, rules, dealer, hands, dog, bids=(), handfuls=(), miseres=(), tricks=())
    )


def options(position: Position) -> Options:
    seat, table, rules, trick = position.to_act, position.table, position.rules, position.trick
    if seat is None:
        return NO_OPTIONS
    hand = position.hands[seat]
    if trick is not None:
        cards = cards_in(legal_cards(hand, trick.cards, position.barred(trick.trick_number)))
        if position.tricks:
            return Options(cards=cards)
        handfuls = available_handfuls(hand, position.may_show(seat) & ~hand, table)
        return Options(
            handfuls=() if _has_declared(position, seat, None) else handfuls,
            miseres=tuple(
                kind for kind in available_miseres(hand, rules) if not _has_declared(position, seat, kind)
            ),
            cards=cards,
        )
    if position.phase is Phase.BIDDING:
        return Options(bids=legal_bids(position.auction, rules))
    if position.phase is Phase.CALL:
        return Options(calls=cards_in(callable_cards(hand, table, rules)))
    if position.phase is Phase.DISCARD:
        return Options(discard=discard_options(hand, table.dog_size))
    return Options(slam=True)


def act(position: Position, action: Action) -> Position:
    """The next position. Raises `Refused`, with faults that use only what the acting seat has seen."""
    _check_turn(position, action)
    if action.card is not None and position.trick is not None:
        after = _play(position, position.trick, action.seat, action.card)
    else:
        after = replay(replace(_extended_record(position, action), remaining=None))
    if position.record.remaining is not None:
        after = replace(after, record=replace(after.record, remaining=tuple(map(cards_in, after.hands))))
    return after


def kind_of(action: Action) -> str:
    kinds = [kind for kind in PHASE_OF if getattr(action, kind) is not None]
    if len(kinds) != 1:
        raise Malformed("one_of.action", "/action")
    return kinds[0]


def _check_turn(position: Position, action: Action) -> None:
    seat, kind = action.seat, kind_of(action)
    position.table.check_seat(seat, "/action/seat")
    if PHASE_OF[kind] is not position.phase:
        raise Refused(
            [Fault(FaultCode.WRONG_PHASE, f"/action/{kind}", seat, facts={"phase": position.phase})]
        )
    if kind in ("handful", "misere"):
        if _has_declared(position, seat, action.misere):
            raise Refused([repeated_declaration(f"/action/{kind}", seat)])
        if _has_played(position, seat):
            raise Refused([Fault(FaultCode.WRONG_PHASE, f"/action/{kind}", seat, case="late")])
    if seat != position.to_act:
        number = position.trick.trick_number if position.trick else None
        facts = {"due_seat": position.to_act}
        raise Refused([Fault(FaultCode.OUT_OF_TURN, "/action/seat", seat, number, action.card, facts=facts)])


def _has_declared(position: Position, seat: int, misere: MisereKind | None) -> bool:
    """Whether the seat has declared this misère or, for None, a handful."""
    if misere is None:
        return any(handful.seat == seat for handful in position.handfuls)
    return Misere(seat, misere) in (position.record.miseres or ())


def _has_played(position: Position, seat: int) -> bool:
    trick = position.trick
    if position.tricks or trick is None:
        return bool(position.tricks)
    return seat in PLAYING_ORDER[position.table.players][trick.leader][: len(trick.cards)]


def _extended_record(position: Position, action: Action) -> Record:
    """The record with any action but a card, once it is checked."""
    record, table, rules, seat = position.record, position.table, position.rules, action.seat
    hand = position.hands[seat]
    if action.bid is not None:
        if fault := check_bid(action.bid, position.auction.contract, rules, seat, "/action/bid"):
            raise Refused([fault])
        return replace(record, bids=(*(record.bids or ()), action.bid))
    if action.call is not None:
        refuse(check_call(action.call, hand, table, rules, "/action/call", seat))
        return replace(record, called=action.call)
    if action.discard is not None:
        refuse(check_discard(action.discard, hand, hand, table.dog_size, "/action/discard", seat))
        return replace(record, discard=action.discard)
    if action.handful is not None:
        size = check_shown(position, seat, action.handful, None, "/action/handful")
        return replace(
            record, handfuls=(*(record.handfuls or ()), RecordedHandful(seat, action.handful, size))
        )
    if action.misere is not None:
        refuse(check_misere(action.misere, hand, rules, "/action/misere", seat))
        return replace(record, miseres=(*(record.miseres or ()), Misere(seat, action.misere)))
    # An empty first trick may name the leader of a hand without a slam.
    return replace(record, slam_announced=action.slam, tricks=record.tricks and ())


def _play(position: Position, trick: Trick, seat: int, card: Card) -> Position:
    number, hands = trick.trick_number, list(position.hands)
    barred = position.barred(number)
    if fault := check_card(card, hands[seat], trick.cards, barred, "/action/card", seat, number):
        raise Refused([fault])
    hands[seat] ^= card.bit
    cards = (*trick.cards, card)
    listed = (*(position.record.tricks or ())[: number - 1], RecordedTrick(cards, number, trick.leader))
    position = replace(position, record=replace(position.record, tricks=listed))
    return with_trick(position, tuple(hands), position.tricks, trick.leader, cards)
