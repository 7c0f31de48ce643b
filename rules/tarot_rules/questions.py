"""One question at a time: its premises are checked, then the chapter of the rules answers."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tarot_rules.book.auction import Auction, Bid, check_bid, open_auction, run_auction, speak
from tarot_rules.book.call import barred_leads
from tarot_rules.book.deal import Deal, check_dog_cards, check_packets, check_petit_sec, check_piles
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD
from tarot_rules.book.play import legal_cards
from tarot_rules.book.trick import (
    Fate,
    OpenTrick,
    Tally,
    count_tricks,
    excuse_player,
    fate_in,
    judged,
    on_the_table,
)
from tarot_rules.core.bounds import Cards, Input, Players, Seat, TrickCards
from tarot_rules.core.cards import (
    ALL_CARDS,
    COURTS,
    EXCUSE,
    NO_CARDS,
    Card,
    CardSet,
    Suit,
    cards_in,
    holds,
    holds_all,
    without,
)
from tarot_rules.core.faults import Fault, Impossible, distinct
from tarot_rules.core.ruleset import HouseRules, RuleSet
from tarot_rules.core.table import PLAYING_ORDER, TABLES, Table
from tarot_rules.record.record import check_bid_count

AT_FIVE = TABLES[5]
_TABLE_OF_HAND = {table.hand_size: table for table in TABLES.values()}
_LARGEST_HAND = max(_TABLE_OF_HAND)


class DealAsDealt(Input, frozen=True):
    """The cards as they were dealt."""

    hands: Annotated[tuple[Cards, ...], Meta(min_length=3, max_length=5)]
    """The hands, by seat."""
    dog: Cards
    """The dog."""
    players: Players | None = None
    """3, 4 or 5. By default, the number of hands."""
    pack: Cards | None = None
    """The 78 cards in the order dealt, to check the dealing too. Needs `dealer`."""
    dealer: Seat | None = None
    """The dealer's seat."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


def judge_deal(dealt: DealAsDealt, rules: RuleSet) -> list[Fault]:
    """Every fault of a deal; of the dealing too, when the order of the pack is given."""
    table, deal = TABLES[dealt.players or len(dealt.hands)], Deal.of(dealt.hands, dealt.dog)
    pack, dealer = dealt.pack, dealt.dealer
    table.check_by_seat(deal.hands, ("hands",))
    table.check_seat(dealer, ("dealer",))
    faults = check_piles(deal, table)
    if pack is not None:
        if dealer is None:
            raise Impossible("missing_field.dealer_for_pack", ("dealer",))
        if missing := without(ALL_CARDS, distinct(pack, ("pack",))):
            raise Impossible("wrong_length.pack", ("pack",), cards=cards_in(missing))
        packets = check_packets(pack, deal, dealer=dealer, table=table, rules=rules)
        faults += [fault.at(("pack",)) for fault in (*check_dog_cards(pack, deal.dog, rules), *packets)]
    for seat, hand in enumerate(deal.hands):
        if fault := check_petit_sec(hand, rules):
            faults.append(fault.at(("hands", seat), seat))
    return faults


class JudgedAuction(Struct, frozen=True):
    auction: Auction
    faults: list[Fault]


def judge_auction(bids: Sequence[Bid], dealer: int, table: Table, rules: RuleSet) -> JudgedAuction:
    table.check_seat(dealer, ("dealer",))
    check_bid_count(bids, run_auction(bids, dealer, table, rules), rules, ("bids",))
    auction, faults = open_auction(dealer, table), []
    for index, bid in enumerate(bids):
        if fault := check_bid(bid, auction.contract, rules):
            faults.append(fault.at(("bids", index), auction.to_act))
        auction = speak(auction, bid, rules)
    return JudgedAuction(auction, faults)


class Turn(Input, frozen=True, kw_only=True):
    """A player's turn."""

    hand: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=78)]
    """What the player still holds."""
    trick: TrickCards | None = None
    """The cards on the table, in the order played."""
    players: Players | None = None
    """3, 4 or 5. If given, the hand and the trick are checked against it."""
    called: Card | None = None
    """The card called. It implies five players."""
    first_trick: bool | None = None
    """Whether this is the first trick. By default it is if the hand is full."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class CardsToPlay(Struct, frozen=True):
    """What a player has to choose from."""

    hand: CardSet
    trick: OpenTrick
    barred: CardSet  # what he may not lead
    legal: CardSet


def cards_to_play(turn: Turn, rules: RuleSet) -> CardsToPlay:
    hand, trick, players, called = turn.hand, turn.trick or (), turn.players, turn.called
    held = distinct(hand, ("hand",))
    distinct(trick, ("trick",), held)
    barred = NO_CARDS
    if called is not None:
        players = players or AT_FIVE.players
        if not rules.has_call(TABLES[players]):
            raise Impossible("not_in_rule_set.partner", ("called",))
        if not holds(COURTS, called):
            raise Impossible("not_in_rule_set.called", ("called",), card=called)
        if turn.first_trick or (turn.first_trick is None and len(hand) == AT_FIVE.hand_size):
            barred = barred_leads(called, rules)
    if len(trick) >= (players or AT_FIVE.players):
        raise Impossible("wrong_length.trick_complete", ("trick",), count=len(trick))
    largest = TABLES[players].hand_size if players else _LARGEST_HAND
    if len(hand) > largest:
        raise Impossible("wrong_length.hand_too_large", ("hand",), count=len(hand), expected=largest)
    so_far = on_the_table(trick)
    return CardsToPlay(held, so_far, barred, legal_cards(held, so_far, barred))


class TrickAsPlayed(Input, frozen=True):
    """A trick, complete or not."""

    players: Players
    """3, 4 or 5."""
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=5)]
    """The cards in the order played."""
    leader: Seat | None = None
    """Who played the first card. Seat 0 by default."""
    attack: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=5)] | None = None
    """The seats of the taker and of his partner. Needed for `credit`."""
    last: bool | None = None
    """Whether this is the last trick of the hand."""
    leader_side_won_all: bool | None = None
    """Whether the leader's side has won every earlier trick. Needs `last` and `attack`."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class Credit(Struct, frozen=True):
    """Each side's half points from a trick, once the Excuse is settled."""

    attack: int
    defence: int


class Resolution(Struct, frozen=True):
    """One trick taken alone."""

    winner: int | None
    winning_card: Card | None
    led_suit: Suit | None
    half_points: int
    excuse_seat: int | None
    fate: Fate | None
    credit: Credit | None  # None without the sides or a complete trick
    petit_au_bout: bool


def resolve(asked: TrickAsPlayed, rules: RuleSet) -> Resolution:
    """One trick's winner and value."""
    cards, table, leader, attack = asked.cards, TABLES[asked.players], asked.leader or 0, asked.attack or ()
    last, leader_side_won_all = bool(asked.last), bool(asked.leader_side_won_all)
    distinct(cards, ("cards",))
    if len(cards) > table.players:
        raise Impossible("wrong_length.trick", ("cards",), count=len(cards), players=table.players)
    table.check_seat(leader, ("leader",))
    _check_attack(attack, table, rules)
    if leader_side_won_all and not (last and attack):
        raise Impossible("missing_field.slam_trick", ("attack",) if last else ("last",))

    before = Tally(
        attack_won_all=leader_side_won_all and leader in attack,
        defence_won_all=leader_side_won_all and leader not in attack,
    )
    played = on_the_table(cards, table.hand_size if last else 1, PLAYING_ORDER[table.players][leader])
    trick = judged(played.frozen(), attack, table, rules, before)
    tally, value = count_tricks([trick], attack, table, rules, before), played.half_points
    owner = fate = credit = None
    if EXCUSE in cards:
        owner, fate = excuse_player(trick), fate_in(trick, attack, last=last, before=before, rules=rules)
    if attack and len(cards) == table.players:
        for_attack = tally.pile.half_points
        credit = Credit(for_attack, value - for_attack)
    au_bout = tally.petit_au_bout is not None
    return Resolution(
        trick.winner, trick.winning_card, played.led.suit, value, owner, fate, credit, petit_au_bout=au_bout
    )


def _check_attack(attack: Sequence[int], table: Table, rules: RuleSet) -> None:
    for index, seat in enumerate(attack):
        table.check_seat(seat, ("attack", index))
    if len(set(attack)) > (2 if rules.has_call(table) else 1):
        raise Impossible("wrong_length.attack", ("attack",))


def full_hand(hand: Sequence[Card], table: Table) -> CardSet:
    held = distinct(hand, ("hand",))
    table.check_full_hand(hand, ("hand",))
    return held


def hand_and_dog(hand: Sequence[Card], dog: Sequence[Card], players: int | None) -> CardSet:
    table = TABLES[players] if players else _TABLE_OF_HAND.get(len(hand))
    if table is None:
        raise Impossible("wrong_length.hand_as_dealt", ("hand",), count=len(hand))
    held = full_hand(hand, table)
    if len(dog) != table.dog_size:
        raise Impossible(
            "wrong_length.dog", ("dog",), count=len(dog), expected=table.dog_size, players=table.players
        )
    return held | distinct(dog, ("dog",), held)


def forced_discard(trumps: Sequence[Card], hand: CardSet, table: Table) -> CardSet:
    """Trumps that the taker says he had to discard, which a handful may show again."""
    discarded = distinct(trumps, ("discarded_trumps",), hand)
    may_be_discarded = holds_all(DISCARDED_IF_FORCED, discarded) and len(trumps) <= table.dog_size
    had_a_choice = discarded and hand & FREE_TO_DISCARD
    if had_a_choice or not may_be_discarded:
        raise Impossible("contradiction.forced_discard", ("discarded_trumps",), count=table.dog_size)
    return discarded
