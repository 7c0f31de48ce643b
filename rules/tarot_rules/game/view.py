"""What one seat, or a spectator, may see. A view is built from what is shown, never by hiding secrets."""

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.auction import SeatBid
from tarot_rules.book.declarations import Handful, Misere
from tarot_rules.book.discard import TAKES_THE_DOG, shown_trumps
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick, side_won_all, winning_seat
from tarot_rules.core.cards import Card, CardSet, cards_in
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import PLAYING_ORDER
from tarot_rules.game.action import NO_OPTIONS, Options, options
from tarot_rules.game.position import Annulment, Phase, Position


class Scene(Struct, frozen=True):
    """The table as someone sees it, apart from the hands, the tricks and the score."""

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


class View(Scene, frozen=True):
    """What one seat has seen. A spectator's has no `seat` and an empty `hand`."""

    seat: int | None
    hand: tuple[Card, ...]
    trick: Trick | None
    tricks: tuple[Trick, ...]
    score: Score | None


def whole_view(position: Position) -> View:
    """The table for the game's own server, with nothing hidden."""
    return _view(position, None, options(position), position.dog, position.discard, position.partner)


def view(position: Position, seat: int | None) -> View:
    if position.to_act is None:
        return _view(position, seat, NO_OPTIONS, position.dog, position.discard, position.partner)
    turned = position.contract in TAKES_THE_DOG and position.phase is not Phase.CALL
    dog = position.dog if turned else 0
    discard = position.discard if seat == position.taker else shown_trumps(position.discard)
    partner = position.partner if _knows_partner(position, seat, dog) else None
    return _view(
        position, seat, options(position) if seat == position.to_act else NO_OPTIONS, dog, discard, partner
    )


def _knows_partner(position: Position, seat: int | None, dog_seen: CardSet) -> bool:
    """The called card is, or was, in his hand; or it was seen in the dog or played."""
    called, record = position.record.called, position.record
    if called is None or called.bit & dog_seen:
        return True
    if seat is not None and record.hands and called in (record.hands[seat] or ()):
        return True
    return any(called in trick.cards for trick in record.tricks or ())


def _open_trick(position: Position, partner: int | None) -> Trick | None:
    """Whether a led Excuse is winning the last trick depends on the sides, which may still be secret."""
    trick, table = position.trick, position.table
    if trick is None or partner == position.partner or trick.trick_number < table.hand_size:
        return trick
    won_all_alone = side_won_all(trick.leader, position.tricks, (trick.leader,))
    seats = PLAYING_ORDER[table.players][trick.leader]
    return replace(trick, winner=winning_seat(trick.cards, seats, won_all_alone))


def _view(
    position: Position,
    seat: int | None,
    allowed: Options,
    dog: CardSet,
    discard: CardSet,
    partner: int | None,
) -> View:
    record, table = position.record, position.table
    played = position.phase in (Phase.PLAY, Phase.FINISHED)
    return View(
        players=table.players,
        names=record.names,
        dealer=position.dealer,
        rules=position.rules,
        phase=position.phase,
        to_act=position.to_act,
        options=allowed,
        hand_sizes=tuple(map(int.bit_count, position.hands)),
        dog=cards_in(dog),
        discard=cards_in(discard),
        bids=position.auction.bids,
        taker=position.taker,
        contract=position.contract,
        called=None if position.taker is None else record.called,
        partner=partner,
        slam_announced=bool(record.slam_announced) if played else None,
        handfuls=position.handfuls,
        miseres=(record.miseres or ()) if played else (),
        annulment=position.annulment,
        next_dealer=table.after(position.dealer) if position.to_act is None else None,
        seat=seat,
        hand=() if seat is None else cards_in(position.hands[seat]),
        trick=_open_trick(position, partner),
        tricks=position.tricks,
        score=position.score,
    )
