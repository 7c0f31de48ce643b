import hashlib
import random

import pytest

from tests.support import book
from tests.support.asking import ask
from tests.support.bots import HOUSE_RULES, choose, played_hand
from tests.support.invariants import check_hand
from tests.support.marks import TABLES, thorough


@TABLES
@pytest.mark.parametrize("rules", [HOUSE_RULES[2], *map(thorough, HOUSE_RULES[:2] + HOUSE_RULES[3:])])
def test_every_hand_keeps_the_invariants(players, rules):
    for seed in range(12):
        check_hand(played_hand(players, seed, rules), rules)


@TABLES
@pytest.mark.parametrize("seed", ["", "example", "été ♥"])
def test_a_seed_deals_by_the_documented_shuffle(players, seed):
    pack = sorted(book.DECK, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).hexdigest())
    record, size = ask("games/new", players=players, dealer=1, seed=seed)["record"], book.HAND[players]
    for turn in range(players):
        assert record["hands"][(2 + turn) % players] == book.in_order(pack[turn * size : (turn + 1) * size])
    assert record["dog"] == book.in_order(pack[players * size :])


def test_deals_without_a_seed_differ():
    assert ask("games/new", players=4)["record"]["hands"] != ask("games/new", players=4)["record"]["hands"]


def candidates(state, seat, rng):
    """Actions of every kind, each with whether `options` lists it."""
    options, hand = state["options"], state["hands"][seat]
    for bid in ("pass", "petite", "pousse", "garde", "garde_sans", "garde_contre"):
        yield {"bid": bid}, bid in options["bids"]
    for card in ("SK", "HQ", "T21"):
        yield {"call": card}, card in options["calls"]
    for card in [*rng.sample(hand, min(3, len(hand))), rng.choice(book.DECK), *options["cards"][:1]]:
        yield {"card": card}, card in options["cards"]
    for kind in ("trumps", "courts"):
        yield {"misere": kind}, kind in options["miseres"]
    for handful in options["handfuls"]:
        yield {"handful": handful["cards"]}, True
    yield {"handful": hand[:3]}, False
    yield {"slam": True}, options["slam"]
    discard, rule = rng.sample(hand, min(len(hand), book.DOG[state["players"]])), options["discard"]
    allowed = rule and set(rule["required"]) <= set(discard) <= {*rule["required"], *rule["choose_from"]}
    yield {"discard": discard}, bool(allowed)


@TABLES
@pytest.mark.parametrize("seed", [thorough(0), thorough(1), 2])
def test_exactly_the_options_are_accepted_and_a_refusal_changes_nothing(players, seed):
    rng = random.Random(seed)
    games = played_hand(players, seed, HOUSE_RULES[seed])
    for game in games[:14] + rng.sample(games[14:], 4) + games[-1:]:
        record = game.record
        state = ask("games/state", record=record)["state"]
        for seat in {state["to_act"] or 0, rng.randrange(players)}:
            for action, listed in candidates(state, seat, rng):
                answer = ask("games/act", record=record, action={"seat": seat, **action})
                assert answer["valid"] == (listed and seat == state["to_act"]) == (not answer["faults"])
                if answer["valid"]:
                    assert ask("games/state", record=answer["record"])["state"] == answer["state"]
                else:
                    assert (answer["record"], answer["state"]) == (record, state)


def test_the_cards_still_held_are_kept_up_to_date():
    for game in played_hand(4, 1)[4:12]:
        state = ask("games/state", record=game.record)["state"]
        record = game.record | {"remaining": state["hands"]}
        action = choose(state["options"], random.Random(0))
        after = ask("games/act", record=record, action={"seat": game.to_act, **action})
        assert after["valid"]
        assert after["record"]["remaining"] == after["state"]["hands"]
