"""The library against magmacrunch-tarot, on the same hands, each on its own types."""

import random
import time

import msgspec

from tarot_rules import Game
from tarot_rules.book.play import legal_cards
from tarot_rules.book.trick import on_the_table
from tarot_rules.core.cards import set_of
from tarot_rules.record.position import position_of
from tarot_rules.record.record import Record
from tests.benchmarks.report import report
from tests.support import book

HANDS = 200


def best_times(*works, passes=20):
    """The best of several passes, taken in turn so that a busy moment hits every side."""
    best = [float("inf")] * len(works)
    for _ in range(passes):
        for index, work in enumerate(works):
            started = time.perf_counter()
            work()
            best[index] = min(best[index], time.perf_counter() - started)
    return best


def garde_sans_hands():
    """Random play on a garde sans, where the peer makes no discard of its own."""
    rng, games = random.Random(0), []
    while len(games) < HANDS:
        game = Game.deal(4, dealer=3, seed=str(rng.random()))
        if game.phase == "bidding":
            for seat, bid in enumerate(["garde_sans", "pass", "pass", "pass"]):
                game = game.act(seat, bid=bid)
            game = game.act(0, slam=False)
            while game.to_act is not None:
                game = game.act(game.to_act, card=rng.choice(game.options.cards))
            games.append(game)
    return [msgspec.convert(game.record, Record) for game in games]


def peer_cards(peer):
    """The peer's card for each of our codes."""
    by_id = {card.id: card for card in peer.new_deck()}
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", "T": "trump"}
    theirs = {"EX": by_id["excuse"]}
    for card in book.DECK[:-1]:
        theirs[card] = by_id[f"{suits[card[0]]}-{card[1:].translate(str.maketrans('JNQK', 'VCDR'))}"]
    return theirs


def against_the_peer(peer):
    theirs = peer_cards(peer)

    def start(hands, dog):
        game = peer.Game(random.random)
        game.new_round()
        game.hands, game.dog, game.dealer = [list(hand) for hand in hands], list(dog), 3
        game.phase, game.current_bidder, game.current = peer.BIDDING, 0, 0
        for seat, bid in enumerate(["GARDE_SANS", "PASSE", "PASSE", "PASSE"]):
            game.bid(seat, bid)
        if game.poignee_offer:
            game.declare_poignee(False)
        return game

    records, deals, our_turns, their_turns = garde_sans_hands(), [], [], []
    for record in records:
        hands, dog = (
            [[theirs[card] for card in hand] for hand in record.hands],
            [theirs[c] for c in record.dog],
        )
        held, plays, game = list(map(set_of, record.hands)), [], start(hands, dog)
        for trick in record.tricks:
            for turn, card in enumerate(trick.cards):
                seat = (trick.leader + turn) % 4
                our_turns.append((held[seat], on_the_table(trick.cards[:turn])))
                on_table = peer.Trick(**vars(game.trick) | {"cards": list(game.trick.cards)})
                their_turns.append((list(game.hands[seat]), on_table))
                plays.append((seat, theirs[card].id))
                held[seat] ^= card.alone
                assert game.play(*plays[-1]) is not None
        assert any(game.round_scores), "the peer scores a hand as it plays the last card"
        deals.append((hands, dog, plays))

    def their_replay():
        for hands, dog, plays in deals:
            game = start(hands, dog)
            for seat, card in plays:
                game.play(seat, card)

    ours, others = best_times(
        lambda: [legal_cards(hand, trick, 0) for hand, trick in our_turns],
        lambda: [peer.legal_plays(hand, trick) for hand, trick in their_turns],
    )
    each = 1e6 / len(our_turns)
    report("legal cards", others / ours, 4, f"{ours * each:.2f} µs against {others * each:.2f}")
    ours, others = best_times(lambda: [position_of(record).score for record in records], their_replay)
    report(
        "a hand replayed and scored",
        others / ours,
        2,
        f"{ours * 1e6 / HANDS:.0f} µs against {others * 1e6 / HANDS:.0f}",
    )


def main():
    try:
        import tarot.rules as peer
    except ImportError:
        print("magmacrunch-tarot is not installed: the two ratios against it are not measured")
    else:
        against_the_peer(peer)


if __name__ == "__main__":
    main()
