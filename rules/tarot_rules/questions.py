"""One question at a time: its premises are checked, then the chapter of the rules answers."""

from collections.abc import Sequence

from tarot_rules.book.call import barred_leads
from tarot_rules.book.discard import DISCARDED_IF_FORCED, FREE_TO_DISCARD
from tarot_rules.core.cards import COURTS, Card, CardSet
from tarot_rules.core.faults import Impossible, distinct
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import TABLES, Table

AT_FIVE = TABLES[5]
_TABLE_OF_HAND = {table.hand_size: table for table in TABLES.values()}
_LARGEST_HAND = max(_TABLE_OF_HAND)


def hand_to_play(
    hand: Sequence[Card],
    trick: Sequence[Card],
    players: int | None,
    called: Card | None,
    first_trick: bool | None,
    rules: RuleSet,
) -> tuple[CardSet, CardSet]:
    """The hand, and what it may not lead."""
    held = distinct(hand, "/hand")
    distinct(trick, "/trick", held)
    barred = 0
    if called is not None:
        players = players or AT_FIVE.players
        if not rules.has_call(TABLES[players]):
            raise Impossible("not_in_rule_set.partner", "/called")
        if not called.bit & COURTS:
            raise Impossible("not_in_rule_set.called", "/called", card=called)
        if first_trick or (first_trick is None and len(hand) == AT_FIVE.hand_size):
            barred = barred_leads(called, rules)
    if len(trick) >= (players or AT_FIVE.players):
        raise Impossible("wrong_length.trick_complete", "/trick", count=len(trick))
    if len(hand) > (most := TABLES[players].hand_size if players else _LARGEST_HAND):
        raise Impossible("wrong_length.hand_too_large", "/hand", count=len(hand), expected=most)
    return held, barred


def check_trick_premises(
    cards: Sequence[Card],
    table: Table,
    leader: int,
    attack: Sequence[int] | None,
    last: bool,
    leader_side_won_all: bool,
    rules: RuleSet,
) -> None:
    distinct(cards, "/cards")
    if len(cards) > table.players:
        raise Impossible("wrong_length.trick", "/cards", count=len(cards), players=table.players)
    table.check_seat(leader, "/leader")
    for index, seat in enumerate(attack or ()):
        table.check_seat(seat, f"/attack/{index}")
    if attack and len(attack) > 1 and len(set(attack)) > 1 + rules.has_call(table):
        raise Impossible("wrong_length.attack", "/attack")
    if leader_side_won_all and not (last and attack):
        raise Impossible("missing_field.slam_trick", "/attack" if last else "/last")


def full_hand(hand: Sequence[Card], table: Table) -> CardSet:
    held = distinct(hand, "/hand")
    table.check_full_hand(hand, "/hand")
    return held


def hand_and_dog(hand: Sequence[Card], dog: Sequence[Card], players: int | None) -> CardSet:
    table = TABLES[players] if players else _TABLE_OF_HAND.get(len(hand))
    if table is None:
        raise Impossible("wrong_length.hand_as_dealt", "/hand", count=len(hand))
    held = full_hand(hand, table)
    if len(dog) != table.dog_size:
        raise Impossible(
            "wrong_length.dog", "/dog", count=len(dog), expected=table.dog_size, players=table.players
        )
    return held | distinct(dog, "/dog", held)


def forced_discard(trumps: Sequence[Card], hand: CardSet, table: Table) -> CardSet:
    """Trumps that the taker says he had to discard, which a handful may show again."""
    discarded = distinct(trumps, "/discarded_trumps", hand)
    if (
        discarded & ~DISCARDED_IF_FORCED
        or len(trumps) > table.dog_size
        or (discarded and hand & FREE_TO_DISCARD)
    ):
        raise Impossible("contradiction.forced_discard", "/discarded_trumps", count=table.dog_size)
    return discarded
