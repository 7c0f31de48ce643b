"""How far the fixed budget reaches, how good an unproved line is, and what a spent budget costs.

`python -m tests.benchmarks.endings N` measures the reach with N more tricks left than the targets ask.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from statistics import mean, median

from tarot_rules.arbitration.best_play import Solution, choice_of, solve
from tarot_rules.arbitration.claim import decide
from tarot_rules.arbitration.review import review, turns_of
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import POSITIONS, Budget, BudgetSpent
from tests.benchmarks.report import megabytes, report
from tests.support import book
from tests.support.bots import played_hand
from tests.support.endings import HARDEST_FIVE_TRICKS, LONG_SEARCH, position_of, read

ENDINGS = 40  # of each kind, at each table
CLAIMS, REVIEWS = 20, 5
CONTRACT_AT = {3: 15, 4: 12, 5: 10}  # tricks left, by the number of players
SOLVED_AT = {3: 12, 4: 9, 5: 7}
RELEASE_SOLVED_AT = {3: 10, 4: 7, 5: 6}
PROVED_AT = {3: 10, 4: 8, 5: 6}
STARVED = (0, 10_000)
RELEASED = Path(sys.prefix) / "released"
# Either release runs this on a list of requests. It prints each answer's figures, and what they cost.
ASKER = """
import json, sys, time, msgspec, tarot_rules
from tarot_rules.arbitration import best_play, claim, endings
from tarot_rules.record.record import Record
answers, started = [], time.process_time()
for request in json.load(sys.stdin):
    record = msgspec.convert(request["record"], Record)
    if "seat" in request:
        answers.append(claim.decide(endings.ending_of(record), request["seat"]).verdict)
    else:
        solution = best_play.solve(best_play.choice_of(record))
        answers.append(solution and [[card.card, card.score.unit] for card in solution.cards])
print(json.dumps([tarot_rules.__file__, answers, time.process_time() - started]))
"""


def games(players, tricks):
    """Seeded hands, played at random until that many tricks are left."""
    return (played_hand(players, seed)[-1 - tricks * players] for seed in count())


def invites_a_claim(game, players):
    """Three quarters of the leader's cards are trumps or masters."""
    hand = game.view(game.to_act).hand
    others = [card for seat in range(players) if seat != game.to_act for card in game.view(seat).hand]

    def is_master(card):
        rivals = [other for other in others if other[0] == card[0]]
        return card != "EX" and all(book.STRENGTH[card] > book.STRENGTH[rival] for rival in rivals)

    return 4 * sum(card in book.TRUMPS or is_master(card) for card in hand) >= 3 * len(hand)


def report_share(name, successes, answers, target=0.9):
    positions = median(answer.positions for answer in answers)
    report(name, len(successes) / len(answers), target, f"median {positions:.0f} positions")


def contracts(players, tricks):
    """A solve settles the contract first. This stops there, where a solve would go on to the values."""
    known, answers = [], []
    for game in islice(games(players, tricks), ENDINGS):
        position, budget = position_of(game.record), Budget()
        with suppress(BudgetSpent):
            known.append(BestPlay(position, budget).can_make(position))
        answers.append(Solution(positions=budget.spent))
    report_share(f"{tricks} tricks at {players}: can_make known", known, answers, target=0.8)


def best_play(players, tricks):
    solutions = [solve(choice_of(read(game.record))) for game in islice(games(players, tricks), ENDINGS)]
    solved = [solution for solution in solutions if solution.cards]
    report_share(f"{tricks} tricks at {players}: every card valued", solved, solutions)


def worst_lines(players, tricks):
    """Gives the claims whose worst line is proved, each with its score."""
    likely = (game for game in games(players, tricks) if invites_a_claim(game, players))
    questions = [(position_of(game.record), game.to_act) for game in islice(likely, CLAIMS)]
    claims = [decide(*question) for question in questions]
    answered = zip(questions, claims, strict=True)
    proved = [(question, claim.worst.end.score) for question, claim in answered if claim.worst.proved]
    report_share(f"{tricks} tricks at {players}: worst line proved", proved, claims)
    return proved


def starve(proved, positions):
    """The distance is in units over the multiplier, which compares with card points."""
    gaps = []
    for question, worst in proved:
        found = decide(*question, positions).worst
        if not found.proved:
            gaps.append(abs(found.end.score.unit - worst.unit) / worst.multiplier)
    print(
        f"with {positions} positions, {len(gaps)} of those {len(proved)} lines are unproved: "
        f"{gaps.count(0)} are the worst all the same; the distance has a median of {median(gaps):.1f}, "
        f"a mean of {mean(gaps):.1f} and a maximum of {max(gaps):.0f}",
        flush=True,
    )


def masters(players, tricks):
    best = [*book.TRUMPS[::-1], "SK", "HK", "DK"][:tricks]
    others = [card for card in reversed(book.DECK) if card not in best]
    hands = [best] + [others[seat :: players - 1][:tricks] for seat in range(players - 1)]
    first = {"trick_number": book.HAND[players] - tricks + 1, "leader": 0, "cards": []}
    return {"taker": 0, "partner": 0, "contract": "garde_sans", "remaining": hands, "tricks": [first]}


def verdicts():
    hardest = decide(position_of(HARDEST_FIVE_TRICKS["record"]), HARDEST_FIVE_TRICKS["seat"])
    report("the hardest known five tricks: has a verdict", hardest.verdict != "undecided", 1)
    lengths = [(players, tricks) for players, most in book.HAND.items() for tricks in range(1, most + 1)]
    claims = [decide(position_of(masters(*length)), seat=0, positions=1000) for length in lengths]
    report("masters at every length: share that hold", mean(each.verdict == "holds" for each in claims), 1)


def asked(requests, released):
    """The answers and the CPU seconds of a new process, on release 1.1 or on this one."""
    environment = os.environ | {"PYTHONPATH": str(RELEASED) if released else ""}
    command = [sys.executable, "-P", "-c", ASKER]
    printed = subprocess.check_output(command, input=json.dumps(requests), env=environment, text=True)
    package, answers, seconds = json.loads(printed)
    assert package.startswith(str(RELEASED)) == released, "make bench unpacks the release"
    return answers, seconds


def side_by_side(requests):
    """Release 1.1, then this one. They run at once on one core, so that any load weighs on both alike."""
    with ThreadPoolExecutor() as pool:
        return list(pool.map(partial(asked, requests), (True, False)))


def same_values():
    tables = [islice(games(*table), CLAIMS) for table in RELEASE_SOLVED_AT.items()]
    (before, _), (now, _) = side_by_side([{"record": game.record} for game in chain(*tables)])
    same = [old == new for old, new in zip(before, now, strict=True) if old]
    report("valued by release 1.1: share valued alike", mean(same), 1, f"{len(same)} endings")


def spent_budgets():
    assert decide(position_of(LONG_SEARCH["record"]), LONG_SEARCH["seat"]).positions == POSITIONS
    assert solve(choice_of(read(LONG_SEARCH["record"]))).positions == POSITIONS
    for name, request in {"claim": LONG_SEARCH, "solve": {"record": LONG_SEARCH["record"]}}.items():
        (_, before), (_, now) = side_by_side([request])
        detail = f"{now:.1f} s against {before:.1f} s"
        report(f"a spent {name}, time against release 1.1", now / before, 1, detail, at_most=True)


def reviews(players):
    found = [review(turns_of(read(played_hand(players, seed)[-1].record))) for seed in range(REVIEWS)]
    valued, judged = median(each.valued_from for each in found), median(each.verdicts_from for each in found)
    print(
        f"a review at {players}, median of {REVIEWS}: valued from trick {valued}, verdicts from {judged}",
        flush=True,
    )


def main(more_tricks=0):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    proved = []
    for players in book.HAND:
        contracts(players, CONTRACT_AT[players] + more_tricks)
        best_play(players, SOLVED_AT[players] + more_tricks)
        proved += worst_lines(players, PROVED_AT[players] + more_tricks)
        reviews(players)
    for positions in STARVED:
        starve(proved, positions)
    verdicts()
    same_values()
    spent_budgets()
    report("peak memory of all these searches, MB", megabytes("self", "VmHWM"), 200, at_most=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
