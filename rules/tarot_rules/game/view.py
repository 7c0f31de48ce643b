"""What one seat, or a spectator, may see. A view is built from what is shown, never by hiding secrets."""

from msgspec import Struct

from tarot_rules.book.auction import SeatBid
from tarot_rules.book.declarations import Handful, Misere
from tarot_rules.book.discard import TAKES_THE_DOG, shown_trumps
from tarot_rules.book.score import Result, Score, result_of
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import NO_CARDS, Card, CardSet, cards_in, holds, set_of, size, union
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.game.action import NO_OPTIONS, Options, options
from tarot_rules.record.position import Annulment, Position
from tarot_rules.record.state import Phase
from tarot_rules.record.steps import ShowHandful


class Scene(Struct, frozen=True):
    """The table as someone sees it, apart from the hands and the score."""

    players: int
    """How many play."""
    names: tuple[str, ...] | None
    """The players' names by seat, if the record has them."""
    dealer: int
    """The dealer's seat."""
    rules: RuleSet
    """The rules in force."""
    phase: Phase
    """The stage of the hand."""
    to_act: int | None
    """Whose turn it is; null once the hand is over."""
    options: Options
    """What `to_act` may do. In a view it is empty unless it is that seat's turn."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    dog: tuple[Card, ...]
    """The dog. In a view it is empty until the dog is turned or the hand is over."""
    discard: tuple[Card, ...]
    """The discard. Until the hand is over, the other seats see only its trumps."""
    bids: tuple[SeatBid, ...]
    """The bids so far."""
    taker: int | None
    """The taker's seat, once the auction is over."""
    contract: Contract | None
    """The contract, once the auction is over."""
    called: Card | None
    """The card called, at five."""
    partner: int | None
    """At five, the partner's seat, or the taker's if he is alone. Null while it is not known."""
    slam_announced: bool | None
    """Whether the taker announced a slam; null until he has said."""
    handfuls: tuple[Handful, ...]
    """The handfuls shown."""
    miseres: tuple[Misere, ...]
    """The misères declared."""
    annulment: Annulment | None
    """Why the deal is not played, if it is annulled."""
    next_dealer: int | None
    """Who deals next, once the hand is over."""
    trick: Trick | None
    """The open trick; null outside the play."""
    tricks: tuple[Trick, ...]
    """The complete tricks."""


class View(Scene, frozen=True):
    """What one seat has seen. A spectator's has no `seat` and an empty `hand`."""

    seat: int | None
    hand: tuple[Card, ...]
    score: Score | None


class Visible(Struct, frozen=True):
    """The secrets that one onlooker may see."""

    seat: int | None
    options: Options
    dog: CardSet
    discard: CardSet
    partner: int | None


def whole_view(position: Position) -> View:
    """The table for the game's own server, with nothing hidden."""
    return _view(position, _everything(position, None))


def view(position: Position, seat: int | None) -> View:
    """What a seat has seen, or a spectator for None. Once the hand is over, nothing is secret."""
    state = position.state
    if state.to_act is None:
        return _view(position, _everything(position, seat))
    shown = Visible(
        seat=seat,
        options=options(position) if seat == state.to_act else NO_OPTIONS,
        dog=_turned_dog(position),
        discard=state.discard if seat == state.taker else shown_trumps(state.discard),
        partner=known_partner(position, seat),
    )
    return _view(position, shown)


def _everything(position: Position, seat: int | None) -> Visible:
    state = position.state
    return Visible(seat, options(position), position.deal.dog, state.discard, partner=state.partner)


def _turned_dog(position: Position) -> CardSet:
    state = position.state
    is_turned = state.contract in TAKES_THE_DOG and state.phase is not Phase.CALL
    return position.deal.dog if is_turned else NO_CARDS


def known_partner(position: Position, seat: int | None) -> int | None:
    """A seat knows the partner if it was dealt the called card, or has seen it in the dog or played."""
    state = position.state
    if state.called is None or state.phase is Phase.FINISHED:
        return state.partner
    own_hand = NO_CARDS if seat is None else position.deal.hands[seat]
    seen = own_hand | _turned_dog(position) | union(state.played)
    return state.partner if holds(seen, state.called) else None


def won_so_far(position: Position) -> Result | None:
    """The attack's pile, with its discard or dog. It would give secrets away, so it is in no view."""
    state, stakes = position.state, position.stakes
    if stakes is None or state.phase not in (Phase.PLAY, Phase.FINISHED):
        return None
    return result_of(state.tally(state.attack), state.discard or position.deal.dog, stakes.contract)


def _open_trick(position: Position, partner: int | None) -> Trick | None:
    """The open trick. An onlooker who does not know the sides can only count the leader's own tricks."""
    state = position.state
    if state.trick is None or partner == state.partner:
        return position.trick
    return state.trick_given(attack=state.trick.in_turn[:1])


def _handfuls(position: Position) -> tuple[Handful, ...]:
    shown = [step for step in position.declared if isinstance(step, ShowHandful)]
    return tuple([Handful(step.seat, step.tier, cards_in(set_of(step.cards or ()))) for step in shown])


def _view(position: Position, shown: Visible) -> View:
    record, state, table, to_act = position.record, position.state, position.table, position.to_act
    assert state.dealer is not None
    return View(
        players=table.players,
        names=record.names,
        dealer=state.dealer,
        rules=state.rules,
        phase=state.phase,
        to_act=to_act,
        options=shown.options,
        hand_sizes=tuple(map(size, position.hands)),
        dog=cards_in(shown.dog),
        discard=cards_in(shown.discard),
        bids=state.auction.bids,
        taker=state.taker,
        contract=state.contract,
        called=state.called,
        partner=shown.partner,
        slam_announced=state.slam_announced,
        handfuls=_handfuls(position),
        miseres=position.stakes.miseres if position.stakes else (),
        annulment=position.annulment,
        next_dealer=table.after(state.dealer) if to_act is None else None,
        seat=shown.seat,
        hand=() if shown.seat is None else cards_in(position.hands[shown.seat]),
        trick=_open_trick(position, shown.partner),
        tricks=state.tricks,
        score=position.score,
    )
