"""A view leaks nothing: shuffle what a seat has not seen, and its view, its refusals, the
events and the stand-in's suggestion are the same.
"""

import random
from collections import Counter

import msgspec

from tarot_rules import Game
from tests.support import book
from tests.support.asking import ask, fields, respond
from tests.support.bots import known_hand
from tests.support.marks import TABLES
from tests.support.stacking import play_out, stacked


def seen_by(seat, record, state):
    """The cards whose place this seat knows, worked out from the rules and not from its view."""
    seen = {card for trick in record["tricks"] for card in trick["cards"]}
    seen |= {card for handful in record["handfuls"] for card in handful["cards"]}
    seen |= {card for card in record["discard"] or () if card[0] == "T"}
    if state["contract"] in ("petite", "pousse", "garde") and state["phase"] != "call":
        seen |= set(record["dog"])
    return seen | set([] if seat is None else record["hands"][seat])


def reshuffled(seat, record, state, rng):
    """Another world that this seat cannot tell from the real one, if the swaps leave the play legal."""
    unseen = [card for card in book.DECK if card not in seen_by(seat, record, state)]
    # Once cards are played, few whole shuffles leave the play legal.
    moved = unseen if len(record["tricks"]) < 2 else rng.sample(unseen, min(len(unseen), 3))
    if record["called"] in unseen and record["called"] not in moved:
        moved.append(record["called"])
    swap = dict(zip(moved, rng.sample(moved, len(moved)), strict=True))

    def swapped(cards):
        return cards and [swap.get(card, card) for card in cards]

    world = record | {"hands": list(map(swapped, record["hands"]))}
    world |= {"dog": swapped(record["dog"]), "discard": swapped(record["discard"])}
    if world["discard"] and seat != state["taker"] and rng.random() < 0.5:
        # The others do not know which cards he set aside either.
        kept = [card for card in swapped(state["hands"][state["taker"]]) if card[0] in "SHDC"]
        if kept and world["discard"][0][0] != "T":
            world["discard"] = [rng.choice(kept), *world["discard"][1:]]
    return world


def view_of(seat, answer):
    return answer["views"]["public"] if seat is None else answer["views"]["seats"][seat]


def events(record):
    return [step.events for step in Game(record).history()]


def refusals(seat, record, actions):
    answers = (ask("games/act", record=record, action={"seat": seat, **action}) for action in actions)
    return [answer["faults"] for answer in answers]


@TABLES
def test_what_a_seat_has_not_seen_changes_nothing_for_it(players):
    rng, met = random.Random(players), Counter()
    for seed in range(24 if players == 5 else 8):
        games = known_hand(players, seed, seed % 5)
        for game in games[players - 1 : players + 5] + rng.sample(games[:-1], 5):
            record = game.record
            real = ask("games/state", record=record, views=True)
            state = real["state"]
            for seat in [None, state["to_act"], rng.randrange(players)]:
                world = reshuffled(seat, record, state, rng)
                status, body = respond("/v1/games/state", {"record": world, "views": True})
                other = msgspec.json.decode(body)
                if status != 200 or other["state"]["phase"] == "annulled":
                    continue
                assert view_of(seat, other) == view_of(seat, real)
                if seat is None:
                    assert events(world) == events(record)
                if seat == state["to_act"]:
                    assert ask("games/suggest", record=world) == ask("games/suggest", record=record)
                    met["suggestion"] += 1
                met["spectator" if seat is None else "seat"] += 1
                met["discard"] += other["state"]["discard"] != state["discard"]
                met["partner"] += other["state"]["partner"] != state["partner"]
                met["called in the dog"] += (record["called"] in world["dog"]) != (
                    record["called"] in record["dog"]
                )
                if seat is not None:
                    some = rng.sample(book.DECK, 13)
                    actions = [{"card": some[0]}, {"call": "HQ"}, {"discard": some[:6]}, {"handful": some}]
                    assert refusals(seat, world, actions) == refusals(seat, record, actions)
    needed = ["spectator", "seat", "discard", "suggestion"] + ["partner", "called in the dog"] * (
        players == 5
    )
    assert all(met[case] >= 5 for case in needed), met


@TABLES
def test_a_view_is_enough_to_redraw_the_table(players):
    secret = {"hands", "dog", "discard", "partner", "options", "won_so_far"}
    for game in known_hand(players, 0)[::3]:
        answer = ask("games/state", record=game.record, views=True)
        state = answer["state"]
        for seat, view in enumerate(answer["views"]["seats"]):
            assert all(view[name] == state[name] for name in state.keys() - secret)
            assert "won_so_far" not in view
            assert (view["seat"], view["hand"]) == (seat, state["hands"][seat])
            assert (view["options"] == state["options"]) == (state["to_act"] in (seat, None))


def test_a_led_excuse_does_not_give_the_partner_away():
    """Seat 1 wins the first trick and the taker the others. It is a slam if seat 1 holds the king called."""
    hands = ["T2 T20-T8 EX", "T21 H1-HK", "T1 T3 S2-SK", "T4 D1-DK", "T5-T7 S1 C4-CK"]
    winners, told = {}, {}
    for called in ("HK", "DK"):
        record = play_out(stacked(hands, "C1-C3"), {"call": called}, stop_after=71).record
        answer = ask("games/state", record=record, views=True)
        assert fields(answer["views"]["public"], "partner", "hand_sizes") == (None, [0, 1, 1, 1, 1])
        winners[called] = answer["state"]["trick"]["winner"], answer["views"]["public"]["trick"]["winner"]
        told[called] = events(record)[-1]
    assert told["HK"] == told["DK"]
    assert winners == {"HK": (0, None), "DK": (None, None)}


def test_a_taker_who_won_every_trick_himself_is_seen_to_win_with_the_excuse():
    hands = ["T21-T8 EX", "T2 H1-HK", "T1 T3 S2-SK", "T4 D1-DK", "T5-T7 S1 C4-CK"]
    record = play_out(stacked(hands, "C1-C3"), {"call": "HK"}, stop_after=71).record
    public = ask("games/state", record=record, views=True)["views"]["public"]
    assert (public["partner"], public["trick"]["winner"]) == (None, 0)
