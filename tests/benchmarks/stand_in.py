"""How well the stand-in plays, and what a suggestion costs. No threshold of his was tuned on these seeds."""

import random
import statistics
from itertools import count, islice

from msgspec.structs import replace

from tarot_rules import Card, Game
from tarot_rules.core.cards import set_of
from tarot_rules.stand_in.before_play import choose_bid, hand_value
from tests.benchmarks.library import best_times, peer_cards
from tests.benchmarks.report import report
from tests.support import book
from tests.support.asking import respond

DEALS = 600
SWAPS = 300
TABLES = {"3": (3, None), "4": (4, None), "5": (5, None), "5, no call": (5, {"partner_call": False})}
# A garde sans gains less than a garde contre, so it takes more deals to tell that from luck.
GARDES_SANS = {"3": 200, "4": 700, "5": 500, "5, no call": 700}
GARDES_CONTRE = 150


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


def passed_out(table, players, rules):
    deals = [after_auction(players, number, rules) for number in range(2 * DEALS)]
    share = 100 * statistics.mean(game.view(None).annulment == "all_passed" for game in deals)
    print(f"deals passed out at {table}: {share:.0f}% of {len(deals)}", flush=True)


def report_lead(name, leads, target):
    error = statistics.stdev(leads) / len(leads) ** 0.5
    report(name, statistics.mean(leads), target, f"{len(leads)} deals, standard error {error:.2f}")


def hands_that_bid(contract, players, rules, chance):
    """Hands with which he opens that contract, each with the rest of the pack.

    Some are too rare to wait for. So we swap a card at random, and undo the swap if he would then bid less.
    In the long run that visits all such hands equally often, as dealing does.
    """
    game = Game.deal(players, seed="any hand", rules={**(rules or {}), "petit_sec": "plays_on"})
    view = game.view(game.to_act)
    high_enough = view.options.bids[view.options.bids.index(contract) :]
    pack = sorted(map(Card, book.DECK), key=lambda card: -hand_value(set_of([card])))
    hand, rest = pack[: len(view.hand)], pack[len(view.hand) :]

    def bid():
        return choose_bid(replace(view, hand=tuple(hand)))[0]

    assert bid() in high_enough, f"even the best hand bids no {contract}"
    for walk in count():
        for _ in range(SWAPS):
            mine, other = chance.randrange(len(hand)), chance.randrange(len(rest))
            hand[mine], rest[other] = rest[other], hand[mine]
            if bid() not in high_enough:
                hand[mine], rest[other] = rest[other], hand[mine]
        # The first hands are still too like the best one, from which we started.
        if walk >= 10 and bid() == contract:
            yield list(hand), chance.sample(rest, len(rest))


def his_score(game):
    while game.to_act is not None:
        game = stand_in(game)
    return game.score.scores[0]


def leads_over_a_garde(contract, players, rules, chance):
    """For deals in which he wins the auction with that contract, his score less that of a garde."""
    for hand, rest in hands_that_bid(contract, players, rules, chance):
        *hands, dog = (rest[start : start + len(hand)] for start in range(0, len(rest), len(hand)))
        deal = {"dealer": chance.randrange(players), "hands": [hand, *hands], "dog": dog, "rules": rules}
        game = Game(deal)
        while game.phase == "bidding":
            game = stand_in(game)
        if game.phase != "annulled" and game.view(None).taker == 0:
            garde = Game({**deal, "taker": 0, "contract": "garde"})
            yield his_score(game) - his_score(garde)


def against_a_garde(table, players, rules):
    for contract, name, deals in [
        ("garde_sans", "gardes sans", GARDES_SANS[table]),
        ("garde_contre", "gardes contre", GARDES_CONTRE),
    ]:
        leads = leads_over_a_garde(
            contract, players, rules, random.Random(f"over a garde:{table}:{contract}")
        )
        report_lead(f"{name} over gardes at {table}", list(islice(leads, deals)), 0)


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
    leads = [(ours.result.half_points - theirs.result.half_points) / 2 for ours, theirs in pairs]
    report_lead("card points a hand more than the peer", leads, 10)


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
    for table, (players, rules) in TABLES.items():
        against_a_garde(table, players, rules)
        passed_out(table, players, rules)
    cost()


if __name__ == "__main__":
    main()
