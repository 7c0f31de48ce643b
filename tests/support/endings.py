"""Seeded endings, as requests for a claim."""

import random

import msgspec

from tarot_api.common.examples import AUCTION_RECORD
from tarot_rules.arbitration.endings import ending_of
from tarot_rules.arbitration.won_so_far import WonSoFar
from tarot_rules.record.record import Record
from tests.support import book
from tests.support.stacking import holding

# Some make the unit flat over several points, and some change what a bonus is worth against a point.
SCORING_RULES = [
    {},
    {},
    {"margin_step": 10, "half_point": "dropped"},
    {"contract_values": {"garde_sans": 5, "garde_contre": 500}, "margin_step": 5},
    {"base": 0, "rounding": 10, "petit_au_bout_value": 1, "slam_values": {"missed": 0, "defence": 3}},
    {"petit_au_bout_value": 0, "slam_values": {"announced": 0, "unannounced": 0, "missed": 0, "defence": 0}},
]


def read(record):
    return msgspec.convert(record, Record)


def position_of(record, won_so_far=None):
    return ending_of(read(record), msgspec.convert(won_so_far, WonSoFar | None))


def ending(players, tricks, rng, strength):
    """A claim after a gap. The higher `strength`, the more the claimant's side is dealt the best cards."""
    taker, seat = rng.randrange(players), rng.randrange(players)
    partner = rng.randrange(players) if players == 5 else None
    attack = {taker, partner}
    side = [other for other in range(players) if (other in attack) == (seat in attack)]
    suits = rng.sample("SHDCT", rng.randint(2, 5))
    pool = [card for card in book.DECK if card[0] in suits] + ["EX"] * rng.choice([0, 1])
    cards = (
        rng.sample(pool, players * tricks)
        if len(pool) >= players * tricks
        else rng.sample(book.DECK, players * tricks)
    )
    if "EX" not in cards and rng.random() < 0.3:
        cards[0] = "EX"

    def power(card):
        rank = (
            14 + int(card[1:]) / 2 if card[0] == "T" else 12 if card == "EX" else book.RANKS.index(card[1:])
        )
        return strength * rank + rng.gauss(0, 4)

    cards.sort(key=power, reverse=True)
    favoured = rng.choice([[seat], side])
    best, rest = cards[: len(favoured) * tricks], cards[len(favoured) * tricks :]
    rng.shuffle(best)
    rng.shuffle(rest)
    hands = [
        [(best if holder in favoured else rest).pop() for _ in range(tricks)] for holder in range(players)
    ]
    leader, open_trick = rng.choice([seat, seat, rng.randrange(players)]), []
    for turn in range(rng.choice([0, 0, rng.randrange(players)])):
        hand = hands[(leader + turn) % players]
        open_trick.append(rng.choice(book.legal(hand, open_trick)))
        hand.remove(open_trick[-1])
    record = {
        "taker": taker,
        "partner": partner,
        "contract": "garde",
        "slam_announced": rng.random() < 0.3,
        "rules": {"excuse_last_trick": rng.choice(["changes_sides", "changes_sides", "to_winner", "kept"])},
        "tricks": [{"trick_number": book.HAND[players] - tricks + 1, "leader": leader, "cards": open_trick}],
        "remaining": hands,
    }
    return {"record": record, "seat": seat}


def whole_ending(players, tricks, seed):
    """A claim with every trick known, rich in oudlers and slams.

    The earlier tricks are any cards at all, which bars no claim, so either side can have won them all.
    """
    rng = random.Random(seed)
    request = ending(players, tricks, rng, rng.choice([0, 0.5, 2]))
    record = request["record"]
    hands, open_trick = record["remaining"], record["tricks"][0]
    in_play = {card for cards in (*hands, open_trick["cards"]) for card in cards}
    for oudler in ("T1", "T21"):
        if oudler not in in_play and rng.random() < 0.5:
            hand = rng.choice([hand for hand in hands if hand])
            in_play ^= {hand[0], oudler}
            hand[0] = oudler
    gone = [card for card in book.DECK if card not in in_play]
    rng.shuffle(gone)
    dog, gone = gone[: book.DOG[players]], gone[book.DOG[players] :]
    attack = {record["taker"], record["partner"]} - {None}
    winners = sorted(rng.choice([attack, set(range(players)) - attack, range(players)]))
    piles = [gone[at : at + players] for at in range(0, len(gone), players)]
    earlier = [
        {"leader": (rng.choice(winners) - book.winning_turn(pile)) % players, "cards": pile} for pile in piles
    ]
    record |= {"contract": rng.choice(["garde_sans", "garde_contre"]), "dog": dog}
    record["rules"] |= rng.choice(SCORING_RULES)
    record["tricks"] = [*earlier, open_trick]
    return request


# A claim at the first trick: it plainly fails, and the search for its worst continuation spends the budget.
LONG_SEARCH = {"record": {**AUCTION_RECORD, "bids": ["pass", "garde_sans", "pass", "pass"]}, "seat": 0}

# The costliest verdict that a hill-climbing search over five-trick endings at five found.
HARDEST_FIVE_TRICKS = {
    "record": {
        "taker": 3,
        "partner": 3,
        "contract": "garde",
        "tricks": [{"trick_number": 11, "leader": 2, "cards": []}],
        "remaining": holding(
            "S6 H2 DN CN EX", "H9 C7 T13 T17 T19", "HN CQ T3 T7 T16", "S1 S8 H6 D7 C4", "S10 D8 C2 C9 CK"
        ),
    },
    "seat": 2,
}
