"""How much of a claim the fixed budget decides, and what a spent budget costs."""

import random
import time
from statistics import median

import msgspec

from tarot_rules.arbitration.claim import POSITIONS, decide, ending_of
from tarot_rules.record.record import Record
from tests.benchmarks.report import megabytes, report
from tests.support import book
from tests.support.bots import played_hand
from tests.support.endings import HARDEST_FIVE_TRICKS, LONG_SEARCH, ending

ENDINGS = 100


def claim(request):
    return decide(ending_of(msgspec.convert(request["record"], Record), request["seat"]))


def five_trick_endings(players):
    """Half from random play, where most claims fail; half stacked for the claimant, where most hold."""
    rng = random.Random(players)
    for seed in range(ENDINGS // 2):
        game = played_hand(players, seed)[-1 - 5 * players]
        yield {"record": game.record, "seat": game.to_act}
        yield ending(players, 5, rng, rng.choice([1, 2, 5]))


def masters(players, tricks):
    best = [*book.TRUMPS[::-1], "SK", "HK", "DK"][:tricks]
    others = [card for card in reversed(book.DECK) if card not in best]
    hands = [best] + [others[seat :: players - 1][:tricks] for seat in range(players - 1)]
    first = {"trick_number": book.HAND[players] - tricks + 1, "leader": 0, "cards": []}
    record = {"taker": 0, "partner": 0, "contract": "garde_sans", "remaining": hands, "tricks": [first]}
    return {"record": record, "seat": 0}


def main():
    for players in (3, 4, 5):
        claims = list(map(claim, five_trick_endings(players)))
        decided = sum(each.verdict != "undecided" for each in claims) / len(claims)
        report(f"five tricks at {players}: share with a verdict", decided, 1)
        continued = sum(each.continuation is not None for each in claims) / len(claims)
        positions = median(each.positions for each in claims)
        report(
            f"five tricks at {players}: share with a continuation",
            continued,
            0.5,
            f"median {positions:.0f} positions",
        )
    report(
        "the hardest known five tricks: has a verdict", claim(HARDEST_FIVE_TRICKS).verdict != "undecided", 1
    )
    lengths = [(players, tricks) for players, most in book.HAND.items() for tricks in range(1, most + 1)]
    held = sum(claim(masters(*length)).verdict == "holds" for length in lengths)
    report("masters at every length: share that hold", held / len(lengths), 1)
    started = time.perf_counter()
    assert claim(LONG_SEARCH).positions == POSITIONS
    report(
        "a spent budget, seconds", time.perf_counter() - started, 2.5, f"{POSITIONS} positions", at_most=True
    )
    report("peak memory of all these searches, MB", megabytes("self", "VmHWM"), 200, at_most=True)


if __name__ == "__main__":
    main()
