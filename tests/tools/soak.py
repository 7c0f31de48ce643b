"""`make soak`: seeded hands through the library, against the invariants and the naive rule book."""

import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tarot_rules import Game
from tests.support.bots import HOUSE_RULES, steps
from tests.support.invariants import check_hand


def play(number):
    """One hand played to its last card. The deals annulled on the way are checked too."""
    rng = random.Random(number)
    players, rules = 3 + number % 3, HOUSE_RULES[number // 3 % len(HOUSE_RULES)]
    endings = []
    while "finished" not in endings:
        deal = Game.deal(players, dealer=rng.randrange(players), seed=str(rng.random()), rules=rules)
        games = list(steps(deal, rng))
        try:
            check_hand(games, rules)
        except AssertionError as error:
            raise AssertionError(f"hand {number}: {games[-1].record}") from error
        endings.append(str(games[-1].view(None).annulment or "finished"))
    return endings


if __name__ == "__main__":
    started = time.monotonic()
    with ProcessPoolExecutor() as pool:
        counts = Counter(
            end for ends in pool.map(play, range(int(sys.argv[1])), chunksize=250) for end in ends
        )
    print(f"{dict(counts)}: every invariant held, in {time.monotonic() - started:.0f} s")
