"""An event as it is sent."""

from collections.abc import Iterable

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_rules.book.auction import Bid
from tarot_rules.core.cards import Card
from tarot_rules.game import events as rules


class Event(Struct, gc=False):
    """Something that happened. It holds only what a spectator sees, so it may be sent to everybody."""

    kind: str
    """One of `bid`, `all_passed`, `petit_sec`, `contract_won`, `called`, `dog_shown`, `discarded`,
    `slam_announced`, `handful_shown`, `misere_declared`, `card_played`, `partner_revealed`, `trick_won` and
    `hand_finished`. More may come: show the explanation of one that you do not know."""
    seat: int | None
    """Who acted, won the trick, or turns out to be the partner. At the end of the hand, the taker."""
    bid: Bid | None
    """What was said, or the contract that was won or played."""
    card: Card | None
    """The card played or called, or the one that won the trick."""
    cards: tuple[Card, ...]
    """The dog, the trumps of the discard, the handful or the trick."""
    trick_number: int | None
    """The trick that a card was played to, or that was won."""
    explanation: str
    """The event in a sentence."""


def describe_events(events: Iterable[rules.Event], words: Translator) -> list[Event]:
    return [
        Event(
            kind=event.kind,
            seat=event.seat,
            bid=event.bid,
            card=event.card,
            cards=event.cards,
            trick_number=event.trick_number,
            explanation=_explain(event, words),
        )
        for event in events
    ]


def _explain(event: rules.Event, words: Translator) -> str:
    return words.say(
        f"event.{event.kind}.{event.case}" if event.case else f"event.{event.kind}",
        seat=event.seat,
        contract=event.bid,
        card=event.card,
        cards=event.cards,
        number=event.trick_number,
        **event.facts,
    )
