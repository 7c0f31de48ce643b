"""How well the stand-in plays, and what a suggestion costs. No threshold of his was tuned on these seeds."""

import statistics
from itertools import count, islice

from tarot_rules import Game
from tests.benchmarks.library import best_times, peer_cards
from tests.benchmarks.report import report
from tests.support import book
from tests.support.asking import respond

DEALS = 600


def stand_in(game):
    return game.act(game.suggest().action)


def ready_to_play(players, number):
    """A deal after the stand-ins' auction, call and discard, unless it was annulled."""
    game = Game.deal(players, dealer=number % players, seed=f"bench:{number}")
    while game.phase not in ("play", "annulled"):
        game = stand_in(game)
    return game


def score_of(game, taker=stand_in, others=stand_in):
    takers_seat = game.view(None).taker
    while game.to_act is not None:
        game = (taker if game.to_act == takers_seat else others)(game)
    return game.score


def among_themselves(players):
    deals = [ready_to_play(players, number) for number in range(DEALS)]
    made = [score_of(game).made for game in deals if game.phase == "play"]
    share, hands = 100 * statistics.mean(made), f"{len(made)} hands"
    report(f"contracts made at {players}, %", share, 60, hands)
    report(f"contracts made at {players}, %", share, 85, hands, at_most=True)
    passed = [game for game in deals if game.view(None).annulment == "all_passed"]
    report(f"deals passed out at {players}, %", 100 * len(passed) / DEALS, 40, f"{DEALS} deals", at_most=True)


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
    leads = []
    for game in islice((game for game in deals if game.phase == "play"), DEALS):
        attacking, defending = score_of(game, others=opponent), score_of(game, taker=opponent)
        leads.append((attacking.result.half_points - defending.result.half_points) / 2)
    error = statistics.stdev(leads) / DEALS**0.5
    detail = f"{DEALS} deals, standard error {error:.2f}"
    report("card points a hand more than the peer", statistics.mean(leads), 10, detail)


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
        among_themselves(players)
    cost()


if __name__ == "__main__":
    main()
