"""Stacked deals: each seat plays the first legal card in the order written."""

from tarot_rules import Game
from tests.support import book


def cards(text):
    """`S1-SK T21-T6 EX`: single cards, and runs in either direction."""
    found = []
    for run in text.split():
        first, last = (book.DECK.index(card) for card in (run.split("-") * 2)[:2])
        found += [book.DECK[place] for place in range(first, last, 1 if last > first else -1)] + [
            book.DECK[last]
        ]
    return found


def stacked(hands, dog, contract="garde_sans", taker=0, **more):
    """A record at the end of its auction. Seat 0 speaks and leads first."""
    bids = [contract if seat == taker else "pass" for seat in range(len(hands))]
    return {
        "dealer": len(hands) - 1,
        "hands": list(map(cards, hands)),
        "dog": cards(dog),
        "bids": bids,
        **more,
    }


def play_out(record, *actions, stop_after=None):
    """The game after `actions`, and then after every card (or `stop_after` of them)."""
    game, waiting, played = Game(record), list(actions), 0
    while (seat := game.to_act) is not None and (waiting or played != stop_after):
        if waiting:
            action = waiting.pop(0)
        elif game.options.slam:
            action = {"slam": False}
        else:
            in_order = record["hands"][seat] + record["dog"]
            action = {"card": next(card for card in in_order if card in game.options.cards)}
            played += 1
        game = game.act(seat, **action)
    return game


def listed(played, *, number, leader):
    """A trick that says where it comes and who led it."""
    return {"cards": cards(played), "trick_number": number, "leader": leader}


def three(*tricks, **more):
    """A partial record at three: seat 0 takes a garde sans and leads. A trick is `listed`, or its cards."""
    tricks = [{"cards": cards(trick)} if isinstance(trick, str) else trick for trick in tricks]
    return {"players": 3, "dealer": 2, "taker": 0, "contract": "garde_sans", "tricks": tricks, **more}


def holding(*hands):
    return [None if hand is None else cards(hand) for hand in hands]


# Two whole deals at the end of their auction, at four and at five.
HANDS = ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"]
GAME = stacked(HANDS, "C1-C6", slam_announced=False, rules={"misere_value": 10})
FIVE = stacked(
    ["T21-T11 S1 HK DK CK", "S2-SK T1 T2", "H1-HQ T3 T4", "D1-DQ T5 T6", "EX C4-CQ T7-T10"], "C1-C3"
)
