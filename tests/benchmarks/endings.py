"""How far the fixed budget reaches, how good an unproved line is, and what a spent budget costs.

`python -m tests.benchmarks.endings N` measures the reach with N more tricks left than the targets ask.
"""

import os
import sys
import time
from contextlib import suppress
from functools import cache
from itertools import count, islice
from statistics import mean, median

from tarot_rules import Game
from tarot_rules.arbitration.best_play import Solution, choice_of, solve
from tarot_rules.arbitration.claim import decide
from tarot_rules.arbitration.review import review, turns_of
from tarot_rules.solver.best import BestPlay
from tarot_rules.solver.budget import Budget, BudgetSpent
from tests.benchmarks.report import megabytes, report
from tests.benchmarks.stand_in import stand_in
from tests.support import book
from tests.support.endings import HARDEST_FIVE_TRICKS, LONG_SEARCH, position_of, read

ENDINGS = 40  # of each kind, at each table
CLAIMS, WHOLE_HANDS, REVIEWS = 20, 20, 5
CONTRACT_AT = {3: 15, 4: 12, 5: 10}  # tricks left, by the number of players
SOLVED_AT = {3: 12, 4: 9, 5: 7}
PROVED_AT = {3: 10, 4: 8, 5: 6}
STARVED = (0, 10_000)


@cache
def stand_ins_hand(players, number):
    """Every step of a deal that stand-ins bid and play."""
    steps = [Game.deal(players, dealer=number % players, seed=f"endings:{number}")]
    while steps[-1].to_act is not None:
        steps.append(stand_in(steps[-1]))
    return steps


def games(players, tricks):
    """The hands that were played out, at the moment when that many tricks are left."""
    for number in count():
        steps = stand_ins_hand(players, number)
        if steps[-1].phase == "finished":
            yield [game for game in steps if len(game.view(0).hand) == tricks and starts_a_trick(game)][-1]


def starts_a_trick(game):
    view = game.view(None)
    return game.phase == "finished" or (game.phase == "play" and not view.trick.cards)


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


def contracts(players, tricks, target, hands=ENDINGS):
    """A solve settles the contract first. This stops there, where a solve would go on to the values."""
    known, answers = [], []
    for game in islice(games(players, tricks), hands):
        position, budget = position_of(game.record), Budget()
        with suppress(BudgetSpent):
            known.append(BestPlay(position, budget).can_make(position))
        answers.append(Solution(positions=budget.spent))
    report_share(f"{tricks} tricks at {players}: can_make known", known, answers, target)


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


def spent_budget():
    started = time.process_time()
    claim = decide(position_of(LONG_SEARCH["record"]), LONG_SEARCH["seat"])
    print(
        f"a claim that spends {claim.positions} positions: {time.process_time() - started:.1f} s", flush=True
    )


def reviews(players):
    found = [review(turns_of(read(game.record))) for game in islice(games(players, 0), REVIEWS)]
    valued, judged = median(each.valued_from for each in found), median(each.verdicts_from for each in found)
    print(
        f"a review at {players}, median of {REVIEWS}: valued from trick {valued}, verdicts from {judged}",
        flush=True,
    )


def main(more_tricks=0):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    proved = []
    for players in book.HAND:
        contracts(players, CONTRACT_AT[players] + more_tricks, target=0.8)
        contracts(players, book.HAND[players], target=None, hands=WHOLE_HANDS)
        best_play(players, SOLVED_AT[players] + more_tricks)
        proved += worst_lines(players, PROVED_AT[players] + more_tricks)
        reviews(players)
    for positions in STARVED:
        starve(proved, positions)
    verdicts()
    spent_budget()
    report("peak memory of all these searches, MB", megabytes("self", "VmHWM"), 200, at_most=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
