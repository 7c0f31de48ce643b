"""Where a hand stands: a record replayed from the deal, every step checked."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.auction import Auction, run_auction
from tarot_rules.book.call import barred_leads, check_call
from tarot_rules.book.deal import is_petit_sec, misdeal_faults
from tarot_rules.book.declarations import (
    HANDFUL_CARDS,
    Handful,
    HandfulSize,
    check_handful,
    check_misere,
    repeated_declaration,
)
from tarot_rules.book.discard import TAKES_THE_DOG, check_discard, discard_not_allowed, shown_trumps
from tarot_rules.book.play import check_card, play_cards
from tarot_rules.book.score import Score, Stakes, result_of, score_hand
from tarot_rules.book.trick import Trick, count_tricks, lead_out_of_turn, side_won_all, winning_seat
from tarot_rules.core.cards import Card, CardSet, set_of
from tarot_rules.core.faults import Fault, FaultCode, Impossible, Refused
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table, attack_of
from tarot_rules.record.record import Record, RecordedTrick, check_against_bids, check_partner, setting_of


class Phase(StrEnum):
    """The stage of a hand. In `discard` the taker's hand includes the dog; in `slam` he says whether he
    announces one.
    """

    BIDDING = "bidding"
    CALL = "call"
    DISCARD = "discard"
    SLAM = "slam"
    PLAY = "play"
    FINISHED = "finished"
    ANNULLED = "annulled"


class Annulment(StrEnum):
    """Why a deal is not played."""

    PETIT_SEC = "petit_sec"
    ALL_PASSED = "all_passed"


class Position(Struct, frozen=True):
    """A faultless hand so far, secrets included."""

    record: Record
    table: Table
    rules: RuleSet
    dealer: int
    hands: tuple[CardSet, ...]
    dog: CardSet
    auction: Auction
    phase: Phase
    to_act: int | None
    taker: int | None = None
    contract: Contract | None = None
    partner: int | None = None
    discard: CardSet = 0
    handfuls: tuple[Handful, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: Trick | None = None
    score: Score | None = None
    annulment: Annulment | None = None

    def may_show(self, seat: int) -> CardSet:
        """What a handful may come from: the hand, and the trumps that the taker had to discard."""
        return self.hands[seat] | (shown_trumps(self.discard) if seat == self.taker else 0)

    def barred(self, trick_number: int) -> CardSet:
        return barred_leads(self.record.called, self.rules) if trick_number == 1 else 0


def replay(record: Record) -> Position:
    """The position after a record, which must hold the whole deal and no fault."""
    try:
        position = _deal_and_auction(record)
    except Refused as refusal:
        fault = refusal.faults[0]
        raise Impossible("record_has_fault", fault.pointer, fault=fault) from None
    for seat, cards in enumerate(record.remaining or ()):
        if cards is not None and (set_of(cards), len(cards)) != (
            held := position.hands[seat],
            held.bit_count(),
        ):
            raise Impossible("contradiction.remaining", f"/record/remaining/{seat}", seat=seat)
    return position


def refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise Refused(faults)


def _deal_and_auction(record: Record) -> Position:
    table, rules = setting_of(record)
    dealer, hands, dog = _whole_deal(record)
    refuse(misdeal_faults(record.hands or (), record.dog, (*hands, dog), table, "/record"))
    for hand in hands:
        if is_petit_sec(hand, rules):
            unbid = Auction((), None, None, None, ())
            position = Position(record, table, rules, dealer, hands, dog, unbid, Phase.ANNULLED, None)
            return replace(position, annulment=Annulment.PETIT_SEC)

    auction = run_auction(record.bids or (), dealer, table, rules, "/record/bids")
    refuse(auction.faults)
    position = Position(record, table, rules, dealer, hands, dog, auction, Phase.BIDDING, auction.to_act)
    if auction.to_act is not None:
        if record.taker is not None or record.contract is not None:
            raise Impossible("missing_field.bids", "/record/bids")
        return _stop(position, "called")
    check_against_bids(record, auction)
    if auction.taker is None or auction.contract is None:
        return _stop(replace(position, phase=Phase.ANNULLED, annulment=Annulment.ALL_PASSED), "called")
    return _call_and_discard(position, auction.taker, auction.contract)


def _whole_deal(record: Record) -> tuple[int, tuple[CardSet, ...], CardSet]:
    if record.dealer is None:
        raise Impossible("missing_field.deal", "/record/dealer")
    if record.hands is None:
        raise Impossible("missing_field.deal", "/record/hands")
    hands = []
    for seat, hand in enumerate(record.hands):
        if hand is None:
            raise Impossible("missing_field.deal", f"/record/hands/{seat}")
        hands.append(set_of(hand))
    if record.dog is None:
        raise Impossible("missing_field.deal", "/record/dog")
    return record.dealer, tuple(hands), set_of(record.dog)


_STEPS = ("called", "discard", "slam_announced", "handfuls", "miseres", "tricks")


def _stop(position: Position, step: str) -> Position:
    """The hand has not reached `step`, so the record may hold nothing from there on."""
    record = position.record
    for field in _STEPS[_STEPS.index(step) :]:
        if record.has_cards if field == "tricks" else getattr(record, field):
            raise Refused([Fault(FaultCode.WRONG_PHASE, f"/record/{field}", facts={"phase": position.phase})])
    return position


def _call_and_discard(position: Position, taker: int, contract: Contract) -> Position:
    record, table, hands = position.record, position.table, list(position.hands)
    position = replace(position, to_act=taker, taker=taker, contract=contract)

    partner = taker if table.has_call else None
    if record.called is not None:
        refuse(check_call(record.called, hands[taker], table, position.rules, "/record/called", taker))
        partner = next((seat for seat, hand in enumerate(hands) if hand & record.called.bit), taker)
    elif position.rules.has_call(table):
        return _stop(replace(position, phase=Phase.CALL), "discard")
    check_partner(record, partner)

    discard = 0
    if contract in TAKES_THE_DOG:
        hands[taker] = held = hands[taker] | position.dog
        if not record.discard:
            position = replace(position, phase=Phase.DISCARD, hands=tuple(hands), partner=partner)
            return _stop(position, "slam_announced")
        refuse(check_discard(record.discard, held, held, table.dog_size, "/record/discard", taker))
        discard = set_of(record.discard)
        hands[taker] ^= discard
    elif record.discard:
        raise Refused([discard_not_allowed(contract, "/record/discard", taker)])

    position = replace(position, phase=Phase.SLAM, hands=tuple(hands), partner=partner, discard=discard)
    if record.slam_announced is None and not (record.handfuls or record.miseres or record.has_cards):
        return position
    leader = taker if record.slam_announced else table.after(position.dealer)
    if record.handfuls or record.miseres:
        position = _declarations(position, leader)
    return _tricks(position, leader)


def _declarations(position: Position, leader: int) -> Position:
    """Each player declares just before his own first card."""
    record, table = position.record, position.table
    first_trick = record.tricks[0].cards if record.tricks else ()
    have_had_turn = PLAYING_ORDER[table.players][leader][: len(first_trick) + 1]

    def check_turn(seat: int, repeated: bool, pointer: str) -> None:
        if repeated:
            raise Refused([repeated_declaration(pointer, seat)])
        if seat not in have_had_turn:
            raise Refused(
                [Fault(FaultCode.OUT_OF_TURN, pointer, seat, facts={"due_seat": have_had_turn[-1]})]
            )

    handfuls: list[Handful] = []
    for index, shown in enumerate(record.handfuls or ()):
        seat, pointer = shown.seat, f"/record/handfuls/{index}"
        check_turn(seat, any(handful.seat == seat for handful in handfuls), pointer)
        size = check_shown(position, seat, shown.cards, shown.size, pointer)
        handfuls.append(Handful.of(seat, size, shown.cards))
    miseres = record.miseres or ()
    for index, misere in enumerate(miseres):
        seat, pointer = misere.seat, f"/record/miseres/{index}"
        check_turn(seat, misere in miseres[:index], pointer)
        refuse(check_misere(misere.kind, position.hands[seat], position.rules, pointer, seat))
    return replace(position, handfuls=tuple(handfuls))


def check_shown(
    position: Position, seat: int, cards: Sequence[Card] | None, declared: HandfulSize | None, pointer: str
) -> HandfulSize:
    possible = position.may_show(seat)
    most = (possible & HANDFUL_CARDS).bit_count()
    size, faults = check_handful(
        cards, declared, position.hands[seat], possible, most, position.table, position.rules, pointer, seat
    )
    if faults or size is None:
        raise Refused(faults)
    return size


def _tricks(position: Position, leader: int) -> Position:
    table, listed = position.table, position.record.tricks or ()
    order, hands = PLAYING_ORDER[table.players], list(position.hands)
    barred = position.barred(1)
    tricks: list[Trick] = []
    cards: tuple[Card, ...] = ()
    for number, trick in enumerate(listed, 1):
        cards = trick.cards
        if (
            len(cards) != table.players
            or trick.trick_number not in (None, number)
            or number > table.hand_size
        ):
            _check_sequence(trick, number, number == len(listed), table)
        if trick.leader != leader and trick.leader is not None:
            table.check_seat(trick.leader, f"/record/tricks/{number - 1}/leader")
            raise Refused([lead_out_of_turn(number - 1, number, trick.leader, cards, leader)])
        winner = -1 if barred and cards and cards[0].bit & barred else play_cards(cards, order[leader], hands)
        if winner < 0:
            refuse(_card_faults(cards, order[leader], hands, barred, number))
        barred = 0
        if len(cards) == table.players and number < table.hand_size:
            tricks.append(Trick(number, leader, cards, winner, order[leader]))
            leader, cards = winner, ()
    return with_trick(position, tuple(hands), tuple(tricks), leader, cards)


def _check_sequence(trick: RecordedTrick, number: int, is_latest: bool, table: Table) -> None:
    pointer = f"/record/tricks/{number - 1}"
    if number > table.hand_size:
        raise Impossible("wrong_length.tricks", pointer, expected=table.hand_size, players=table.players)
    if trick.trick_number not in (None, number):
        raise Impossible("missing_field.gap", f"{pointer}/trick_number", number=number)
    if len(trick.cards) > table.players or not (is_latest or len(trick.cards) == table.players):
        raise Impossible(
            "wrong_length.trick", f"{pointer}/cards", count=len(trick.cards), players=table.players
        )


def _card_faults(
    cards: Sequence[Card], seats: Sequence[int], hands: Sequence[CardSet], barred: CardSet, number: int
) -> list[Fault]:
    pointer = f"/record/tricks/{number - 1}/cards"
    found = (
        check_card(card, hands[seat], cards[:turn], barred, f"{pointer}/{turn}", seat, number)
        for turn, (seat, card) in enumerate(zip(seats, cards, strict=False))
    )
    return [fault for fault in found if fault]


def with_trick(
    position: Position,
    hands: tuple[CardSet, ...],
    tricks: tuple[Trick, ...],
    leader: int,
    cards: tuple[Card, ...],
) -> Position:
    """The position with `cards` on the table after `tricks`: gathered if complete, and scored if the last."""
    table, taker, contract = position.table, position.taker, position.contract
    assert taker is not None and contract is not None
    attack, seats = attack_of(taker, position.partner), PLAYING_ORDER[table.players][leader]
    number = len(tricks) + 1
    completes_slam = number == table.hand_size and side_won_all(leader, tricks, attack)
    winner = winning_seat(cards, seats, completes_slam)
    trick = Trick(number, leader, cards, winner, seats[: len(cards)])
    if winner is None or len(cards) < table.players:
        return replace(
            position, phase=Phase.PLAY, to_act=seats[len(cards)], hands=hands, tricks=tricks, trick=trick
        )
    tricks = (*tricks, trick)
    if number < table.hand_size:
        return with_trick(position, hands, tricks, winner, ())

    record, rules = position.record, position.rules
    sizes = tuple(handful.size for handful in position.handfuls)
    stakes = Stakes(
        contract, taker, position.partner, bool(record.slam_announced), sizes, record.miseres or ()
    )
    result = result_of(count_tricks(tricks, attack, table, rules), position.discard or position.dog, contract)
    score = score_hand(stakes, result, rules, (True,) * table.players)
    return replace(
        position, phase=Phase.FINISHED, to_act=None, hands=hands, tricks=tricks, trick=None, score=score
    )
