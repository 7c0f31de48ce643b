"""How well the stand-in plays, and what a suggestion costs. No threshold of his was tuned on these seeds."""

import json
import os
import statistics
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

from tarot_rules import Game
from tests.benchmarks.library import best_times, peer_cards
from tests.benchmarks.report import report
from tests.support import book
from tests.support.asking import respond

DEALS = 600
TABLES = {"3": (3, None), "4": (4, None), "5": (5, None), "5, no call": (5, {"partner_call": False})}
RELEASED = Path(sys.prefix) / "released"
# Release 1.1 answers each record, one to a line, with its stand-in's action.
RELEASED_PLAYER = """
import json, sys, msgspec, tarot_rules
assert tarot_rules.__file__.startswith(sys.argv[1]), "make bench unpacks the release"
for line in sys.stdin:
    action = tarot_rules.Game(json.loads(line)).suggest().action
    print(msgspec.json.encode(action).decode(), flush=True)
"""


def stand_in(game):
    return game.act(game.suggest().action)


def after_auction(players, number, rules=None):
    game = Game.deal(players, dealer=number % players, seed=f"bench 1.2:{number}", rules=rules)
    while game.phase == "bidding":
        game = stand_in(game)
    return game


def ready_to_play(players, number):
    """A deal after the stand-ins' auction, call and discard, unless it was annulled."""
    game = after_auction(players, number)
    while game.phase not in ("play", "annulled"):
        game = stand_in(game)
    return game


def score_of(game, attack=stand_in, defence=stand_in):
    while game.to_act is not None:
        view = game.view(game.to_act)
        game = (attack if view.seat in (view.taker, view.partner) else defence)(game)
    return game.score


def among_themselves(table, players, rules):
    deals = [after_auction(players, number, rules) for number in range(2 * DEALS)]
    for contract in ("petite", "garde"):
        made = [score_of(game).made for game in deals if game.view(None).contract == contract]
        name, share, hands = (
            f"{contract}s made at {table}, %",
            100 * statistics.mean(made),
            f"{len(made)} hands",
        )
        report(name, share, 55, hands)
        report(name, share, 90, hands, at_most=True)
    passed = statistics.mean(game.view(None).annulment == "all_passed" for game in deals)
    report(f"deals passed out at {table}, %", 100 * passed, 40, f"{len(deals)} deals", at_most=True)


def report_lead(name, pairs, target):
    """A pair is a deal played twice. His lead is the attack's points when he attacks, less his rival's."""
    leads = [(ours.result.half_points - theirs.result.half_points) / 2 for ours, theirs in pairs]
    error = statistics.stdev(leads) / len(leads) ** 0.5
    report(name, statistics.mean(leads), target, f"{len(leads)} deals, standard error {error:.2f}")


def against_the_release(players):
    """Each deal is played twice from the end of its auction, with the sides swapped."""
    command = [sys.executable, "-c", RELEASED_PLAYER, str(RELEASED)]
    environment = os.environ | {"PYTHONPATH": str(RELEASED)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True) as release:

        def released(game):
            print(json.dumps(game.record), file=release.stdin, flush=True)
            action = json.loads(release.stdout.readline())
            return game.act(action.pop("seat"), **action)

        deals = (after_auction(players, number) for number in count())
        taken = islice((game for game in deals if game.phase != "annulled"), 2 * DEALS)
        pairs = [(score_of(game, defence=released), score_of(game, attack=released)) for game in taken]
    report_lead(f"card points a hand more than 1.1, at {players}", pairs, 2)


def against_the_peer(peer):
    """Each deal is played twice from the same bid and discard, with the sides swapped."""
    theirs = peer_cards(peer)
    ours = {card.id: code for code, card in theirs.items()}

    def opponent(game):
        view = game.view(game.to_act)
        led = next((card for card in view.trick.cards if card != "EX"), "EX")
        trick = peer.Trick(
            cards=[
                (theirs[card], seat) for card, seat in zip(view.trick.cards, view.trick.seats, strict=True)
            ],
            led_suit=theirs[led].suit,
            led_trump=led in book.TRUMPS,
            highest_trump=max((card.rank for card in view.trick.cards if card in book.TRUMPS), default=0),
        )
        return game.act(view.seat, card=ours[peer.ai_card([theirs[card] for card in view.hand], trick)])

    deals = (ready_to_play(4, number) for number in count())
    taken = islice((game for game in deals if game.phase == "play"), DEALS)
    pairs = [(score_of(game, defence=opponent), score_of(game, attack=opponent)) for game in taken]
    report_lead("card points a hand more than the peer", pairs, 10)


def cost():
    """Every turn of three hands, from the request's bytes to the answer's."""
    suggestions, actions = [], []
    for players in (3, 4, 5):
        deals = (ready_to_play(players, number) for number in count())
        game = next(game for game in deals if game.phase == "play").at(0)
        while game.to_act is not None:
            suggestions.append({"record": game.record})
            actions.append({"record": game.record, "action": game.suggest().action})
            game = stand_in(game)
    suggesting, acting = best_times(
        lambda: [respond("/v1/games/suggest", request) for request in suggestions],
        lambda: [respond("/v1/games/act", request) for request in actions],
    )
    detail = f"{suggesting * 1e6 / len(actions):.0f} µs against {acting * 1e6 / len(actions):.0f}"
    report("a suggestion against an action", suggesting / acting, 3, detail, at_most=True)


def main():
    try:
        import tarot.rules as peer
    except ImportError:
        print("magmacrunch-tarot is not installed: the stand-in is not measured against it")
    else:
        against_the_peer(peer)
    for players in (3, 4, 5):
        against_the_release(players)
    for table, (players, rules) in TABLES.items():
        among_themselves(table, players, rules)
    cost()


if __name__ == "__main__":
    main()
