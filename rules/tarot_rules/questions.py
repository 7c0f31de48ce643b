"""One question at a time: its premises are checked, then the chapter of the rules answers."""

from collections.abc import Sequence

from msgspec import Struct

from tarot_rules.book.auction import Auction, Bid, check_bid, open_auction, run_auction, speak
from tarot_rules.book.call import barred_leads
from tarot_rules.book.deal import Deal, check_dog_cards, check_packets, check_petit_sec, check_piles
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD
from tarot_rules.book.trick import Fate, Tally, count_tricks, excuse_player, fate_in, judged, on_the_table
from tarot_rules.core.cards import (
    ALL_CARDS,
    COURTS,
    EXCUSE,
    NO_CARDS,
    Card,
    CardSet,
    cards_in,
    face_value,
    holds,
    holds_all,
    without,
)
from tarot_rules.core.faults import Fault, Impossible, distinct
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import PLAYING_ORDER, TABLES, Table
from tarot_rules.record.record import check_bid_count

AT_FIVE = TABLES[5]
_TABLE_OF_HAND = {table.hand_size: table for table in TABLES.values()}
_LARGEST_HAND = max(_TABLE_OF_HAND)


def judge_deal(
    deal: Deal, table: Table, rules: RuleSet, *, pack: Sequence[Card] | None = None, dealer: int | None = None
) -> list[Fault]:
    """Every fault of a deal; of the dealing too, when the order of the pack is given."""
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


class Turn(Struct, frozen=True):
    hand: CardSet
    barred: CardSet  # what he may not lead


def turn_to_play(
    hand: Sequence[Card],
    trick: Sequence[Card],
    rules: RuleSet,
    *,
    players: int | None,
    called: Card | None,
    first_trick: bool | None,
) -> Turn:
    held = distinct(hand, ("hand",))
    distinct(trick, ("trick",), held)
    barred = NO_CARDS
    if called is not None:
        players = players or AT_FIVE.players
        if not rules.has_call(TABLES[players]):
            raise Impossible("not_in_rule_set.partner", ("called",))
        if not holds(COURTS, called):
            raise Impossible("not_in_rule_set.called", ("called",), card=called)
        if first_trick or (first_trick is None and len(hand) == AT_FIVE.hand_size):
            barred = barred_leads(called, rules)
    if len(trick) >= (players or AT_FIVE.players):
        raise Impossible("wrong_length.trick_complete", ("trick",), count=len(trick))
    largest = TABLES[players].hand_size if players else _LARGEST_HAND
    if len(hand) > largest:
        raise Impossible("wrong_length.hand_too_large", ("hand",), count=len(hand), expected=largest)
    return Turn(held, barred)


class Credit(Struct, frozen=True):
    """Each side's half points from a trick, once the Excuse is settled."""

    attack: int
    defence: int


class Resolution(Struct, frozen=True):
    """One trick taken alone."""

    winner: int | None
    winning_card: Card | None
    half_points: int
    excuse_seat: int | None
    fate: Fate | None
    credit: Credit | None  # None without the sides or a complete trick
    petit_au_bout: bool


def resolve(
    cards: tuple[Card, ...],
    table: Table,
    rules: RuleSet,
    *,
    leader: int,
    attack: tuple[int, ...] | None,
    last: bool,
    leader_side_won_all: bool,
) -> Resolution:
    """One trick's winner and value.

    `leader_side_won_all`: his side has won every trick before this one, the last.
    """
    distinct(cards, ("cards",))
    if len(cards) > table.players:
        raise Impossible("wrong_length.trick", ("cards",), count=len(cards), players=table.players)
    table.check_seat(leader, ("leader",))
    attack = attack or ()
    _check_attack(attack, table, rules)
    if leader_side_won_all and not (last and attack):
        raise Impossible("missing_field.slam_trick", ("attack",) if last else ("last",))

    before = Tally(
        attack_won_all=leader_side_won_all and leader in attack,
        defence_won_all=leader_side_won_all and leader not in attack,
    )
    played = on_the_table(cards, table.hand_size if last else 1, PLAYING_ORDER[table.players][leader])
    trick = judged(played.frozen(), attack, table, rules, before)
    tally, value = count_tricks([trick], attack, table, rules, before), face_value(cards)
    owner = fate = credit = None
    if EXCUSE in cards:
        owner, fate = excuse_player(trick), fate_in(trick, attack, last=last, before=before, rules=rules)
    if attack and len(cards) == table.players:
        for_attack = tally.pile.half_points
        credit = Credit(for_attack, value - for_attack)
    au_bout = tally.petit_au_bout is not None
    return Resolution(trick.winner, trick.winning_card, value, owner, fate, credit, petit_au_bout=au_bout)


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
