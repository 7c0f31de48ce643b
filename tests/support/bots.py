"""Seeded players who know only their options, and the hands that they play."""

import random
from functools import cache

import msgspec

from tarot_rules import Game

HOUSE_RULES = [
    None,
    {"preset": "classic"},
    {"misere_value": 10, "multipliers": {"pousse": 3}, "rounding": 10, "partner_share": "half"},
    {"excuse_last_trick": "to_winner", "called_suit_lead": "allowed", "handful_size": "at_least"},
    {
        "base": 0,
        "handful_values": [20, 40, 60],
        "petit_au_bout_value": 5,
        "slam_values": {"missed": 0},
        "rounding": 5,
    },
    {
        "auction": "until_all_pass",
        "callable": "any_court",
        "contract_values": {"petite": 20, "garde": 40},
        "margin_step": 10,
        "half_point": "dropped",
    },
]


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def choose(options, rng):
    """One action, without its seat, from `options` as JSON data."""
    if options["bids"]:
        return {"bid": rng.choice(options["bids"]) if rng.random() < 0.4 else "pass"}
    if options["calls"]:
        return {"call": rng.choice(options["calls"])}
    if discard := options["discard"]:
        required = list(discard["required"])
        return {"discard": required + rng.sample(discard["choose_from"], discard["count"] - len(required))}
    if options["slam"]:
        return {"slam": rng.random() < 0.1}
    if options["handfuls"] and rng.random() < 0.8:
        return {"handful": rng.choice(options["handfuls"])["cards"]}
    if options["miseres"] and rng.random() < 0.8:
        return {"misere": rng.choice(options["miseres"])}
    return {"card": rng.choice(options["cards"])}


def steps(game, rng):
    """The game, then the game after each action, to its end."""
    yield game
    while game.to_act is not None:
        game = game.act(game.to_act, **choose(msgspec.to_builtins(game.options), rng))
        yield game


def played_hand(players, seed, rules=None):
    """Every step of a hand that was played to the last card."""
    rng = random.Random(f"{players}:{seed}")
    while True:
        deal = Game.deal(players, dealer=rng.randrange(players), seed=str(rng.random()), rules=rules)
        games = list(steps(deal, rng))
        if games[-1].phase == "finished":
            return games


@cache
def known_hand(players, seed, house=0):
    """The same, under `HOUSE_RULES[house]`, played once for all the tests that only start from it."""
    return played_hand(players, seed, HOUSE_RULES[house])


def finished_record(players, seed, rules=None):
    return played_hand(players, seed, rules)[-1].record
