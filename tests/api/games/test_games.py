import hashlib
import random

import pytest

from tarot_rules import Game
from tests.support import book
from tests.support.asking import ask, fields, problem
from tests.support.bots import HOUSE_RULES, choose, played_hand
from tests.support.invariants import check_hand
from tests.support.marks import TABLES, thorough
from tests.support.stacking import cards, play_out, stacked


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


def test_a_record_is_written_out_in_full():
    names = ["A", "B", "C"]
    new = ask("games/new", players=3, seed="example", names=names)
    lists = ("bids", "handfuls", "miseres", "tricks")
    assert fields(new["record"], "players", "names", *lists) == (3, names, [], [], [], [])
    assert fields(new["state"], "names", "slam_announced") == (names, None)

    deal = stacked(
        ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"], "C1-C6", rules={"misere_value": 5}
    )
    deal["tricks"] = [{"leader": 3, "cards": []}]  # says nothing until the taker has spoken
    end = ask(
        "games/state",
        record=play_out(deal, {"slam": True}, {"handful": cards("T5-T14")}, {"misere": "courts"}).record,
    )
    assert end["record"]["handfuls"] == [{"seat": 0, "cards": cards("T5-T14"), "size": "simple"}]
    assert end["record"]["tricks"][1] == {"cards": cards("T20 S2 H2 T3"), "trick_number": 2, "leader": 0}
    assert [transfer["amounts"] for transfer in end["state"]["score"]["transfers"]] == [[15, -5, -5, -5]]
    assert end["state"]["dog"] == cards("C1-C6")


def test_at_five_without_a_call_the_taker_is_his_own_partner():
    hands = ["T21-T11 SK HK DK CK", "S1-SQ T1 T2", "H1-HQ T3 T4", "D1-DQ T5 T6", "EX C4-CQ T7-T10"]
    assert (
        ask("games/state", record=stacked(hands, "C1-C3", taker=2, rules={"partner_call": False}))["state"][
            "partner"
        ]
        == 2
    )


def test_a_petit_sec_annuls_whatever_follows_and_shows_the_dog():
    record = stacked(["T21-T5 EX", "S1-SK C7-C9 T1", "H1-HK CJ-CK", "T2-T4 D1-DK C10"], "C1-C6", called="SK")
    view = ask("games/state", record=record, views=True)["views"]["seats"][1]
    assert fields(view, "annulment", "bids", "called", "dog", "seat") == (
        "petit_sec",
        [],
        None,
        cards("C1-C6"),
        1,
    )
    assert (view["rules"]["preset"], view["options"]["bids"]) == ("fft-2025", [])


def test_the_library_deals_the_same_record():
    dealt = {"players": 3, "dealer": 2, "seed": "a", "names": ["A", "B", "C"], "rules": {"base": 10}}
    assert Game.deal(**dealt).record == ask("games/new", **dealt)["record"]


def test_a_board_is_played_out_written_down_and_put_on_a_sheet():
    board = ask("games/new", players=4, seed="example", taker=2, contract="garde")
    played = ask("games/autoplay", record=board["record"], seats=[0, 1, 2, 3])
    for game in (board, played):
        read = ask("records/parse", **ask("records/format", record=game["record"]))
        assert ask("games/state", record=read["record"])["state"] == game["state"]
    sheet = ask("sheets/score", seats=4, rows=[{"record": played["record"]}])
    assert sheet["totals"] == played["state"]["score"]["scores"]
    assert played["actions"] == 2 + 72 + len(played["record"]["handfuls"])  # with the discard and the slam


@TABLES
def test_autoplay_is_each_suggestion_posted_until_another_seat_is_to_act(players):
    game = ask("games/new", players=players, seed="example", taker=1, contract="garde")
    empty = list(range(1, players))
    for _ in range(3):
        played, events = ask("games/autoplay", record=game["record"], seats=empty, views=True), []
        while game["state"]["to_act"] != 0:
            action = ask("games/suggest", record=game["record"])["action"]
            game = ask("games/act", record=game["record"], action=action)
            events += game["events"]
        assert played == ask("games/state", record=game["record"], views=True) | {"events": events}
        card = game["state"]["options"]["cards"][0]
        game = ask("games/act", record=game["record"], action={"seat": 0, "card": card})


def test_autoplay_changes_nothing_when_it_is_not_their_turn_or_the_hand_is_over():
    for players, seed in [(4, "example"), (5, "52")]:  # seat 1 speaks first; a petit sec
        record = ask("games/new", players=players, seed=seed)["record"]
        played = ask("games/autoplay", record=record, seats=[0, 2])
        assert fields(played, "record", "events", "actions") == (record, [], 0)


def test_autoplay_refuses_a_seat_that_is_not_at_the_table():
    error = problem("games/autoplay", record=Game.deal(4, seed="example").record, seats=[1, 4])
    assert (error["code"], error["errors"][0]["pointer"]) == ("no_such_seat", "/seats/1")
