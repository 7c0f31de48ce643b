"""The listed tricks in which it is not sure who played what. Their cards prove nothing."""

from collections.abc import Sequence

from tarot_rules.auditing.impossible_cards import ImpossibleCards
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import CardSet, holds, set_of
from tarot_rules.core.faults import FaultCode
from tarot_rules.record.layout import Layout


def may_have_run_out(layout: Layout, somebody_is_short: bool) -> bool:
    """Whether the latest trick may lack a card because a player had none left."""
    table, dog = layout.table, layout.deal.listed_dog
    if not layout.tricks or len(layout.tricks[-1].cards) in (0, table.players):
        return False
    wrong_dog = dog is not None and len(dog) != table.dog_size
    if somebody_is_short or wrong_dog or set(layout.hand_sizes) != {table.hand_size}:
        return (
            layout.tricks[-1].trick_number > table.hand_size - table.packet_size
        )  # he may lack a whole packet
    is_last = layout.tricks[-1].trick_number == table.hand_size
    return is_last and not _still_hold_a_card(layout.yet_to_play, layout)


def seats_are_known(short_trick: Trick, layout: Layout) -> bool:
    """Whether the deal shows who played to it: by their cards, by how many they had, or by who had none."""
    sizes_are_known = [_hand_size_is_known(seat, layout) for seat in range(layout.table.players)]
    passed_over = [seat for seat in range(layout.table.players) if seat not in short_trick.seats]
    return (
        all(_dealt_to_their_seats(short_trick, layout))
        or all(sizes_are_known[seat] for seat in short_trick.seats)
        or (not layout.yet_to_play and all(sizes_are_known[seat] for seat in passed_over))
    )


def tricks_after_a_slip(layout: Layout, impossible: ImpossibleCards, in_play: CardSet) -> set[int]:
    """The tricks whose leader is inferred from a trick that may be written wrongly.

    `in_play` are the cards that somebody can have played.
    """
    in_doubt: set[int] = set()
    since_a_known_leader: list[int] = []
    winner_is_in_doubt = False
    for trick, recorded in zip(layout.tricks, layout.record.tricks or (), strict=True):
        number = trick.trick_number
        faults = [fault for fault in impossible.played.values() if fault.trick_number == number]
        is_inferred = number > 1 and recorded.leader is None and not any(_dealt_to_their_seats(trick, layout))
        since_a_known_leader = [*since_a_known_leader, number] if is_inferred else [number]
        not_held = set_of(
            fault.card for fault in faults if fault.card and fault.code is FaultCode.CARD_NOT_HELD
        )
        if is_inferred and winner_is_in_doubt:
            in_doubt.add(number)
        elif is_inferred and not_held & in_play:  # it is another's card, so an earlier winner may be wrong
            in_doubt.update(since_a_known_leader)
        has_a_doubtful_card = bool(faults or set_of(trick.cards) & impossible.doubtful)
        winner_is_in_doubt = has_a_doubtful_card or number in in_doubt
    return in_doubt


def _dealt_to_their_seats(trick: Trick, layout: Layout) -> list[bool]:
    deal = layout.deal
    dealt = [hand | deal.dog if layout.takes_dog(seat) else hand for seat, hand in enumerate(deal.hands)]
    return [holds(dealt[seat], card) for seat, card in zip(trick.seats, trick.cards, strict=True)]


def _hand_size_is_known(seat: int, layout: Layout) -> bool:
    if layout.deal.listed_hands[seat] is None:
        return False
    return not layout.may_take_dog(seat) or bool(layout.record.discard and layout.deal.listed_dog)


def _still_hold_a_card(seats: Sequence[int], layout: Layout) -> bool:
    listings = [listing for listing in (layout.record.remaining, layout.record.revealed) if listing]
    return all(any(listing[seat] for listing in listings) for seat in seats)
