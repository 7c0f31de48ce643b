"""Events and history as the service gives them."""

import pytest

from tarot_rules import Game
from tests.rules.game.test_history import EVENTS, four
from tests.support import book
from tests.support.asking import ask, problem
from tests.support.bots import known_hand
from tests.support.marks import TABLES


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_of_those_events_has_a_sentence_that_names_its_player(lang):
    for game, _ in EVENTS.values():
        names = ["Anne", "Marc", "Luc", "Zoé", "Paul"][: len(game.record["hands"])]
        for event in ask("games/history", lang, record=game.record | {"names": names})["steps"][-1]["events"]:
            assert event["seat"] is None or event["explanation"].startswith(names[event["seat"]])


def test_a_petit_sec_is_the_deals_own_event():
    dealt = ask("games/new", players=5, seed="52")
    (holder,) = [seat for seat, hand in enumerate(dealt["record"]["hands"]) if "T1" in hand]
    assert [(event["kind"], event["seat"]) for event in dealt["events"]] == [("petit_sec", holder)]
    assert Game(dealt["record"] | {"bids": ["garde"]}).history() == []
    assert ask("games/new", players=4, seed="example")["events"] == []


def test_an_imposed_contract_is_the_deals_own_event_and_a_petit_sec_has_the_board_dealt_again():
    board = {"players": 4, "seed": "example", "taker": 2, "contract": "garde"}
    won, turned = ask("games/new", **board)["events"]
    assert (won["kind"], won["seat"], won["bid"]) == ("contract_won", 2, "garde")
    assert (turned["kind"], turned["cards"]) == ("dog_shown", ["H2", "D4", "D5", "C9", "T1", "T17"])
    assert ask("games/new", **board | {"contract": "garde_sans"})["events"][1:] == []
    (annulled,) = ask("games/new", **board | {"players": 5, "seed": "52"})["events"]
    assert annulled["explanation"] == "Seat 3 has the petit sec: the deal is void, and is dealt again."


def test_a_refused_action_has_no_event():
    assert ask("games/act", record=four().record, action={"seat": 0, "bid": "pass"})["events"] == []


@TABLES
def test_the_history_posted_to_the_bare_deal_gives_each_state_and_its_events(players):
    record = known_hand(players, 2, 2)[-1].record
    posted = ask("games/state", record=record, at=0)
    for count, step in enumerate(ask("games/history", record=record)["steps"], 1):
        posted = ask("games/act", record=posted["record"], action=step["action"])
        cut = ask("games/state", record=record, at=count)
        assert (cut["state"], cut["record"], cut["actions"]) == (posted["state"], posted["record"], count)
        assert posted["events"] == step["events"]
    assert posted["record"] == record


def test_a_terse_record_has_the_same_history_and_is_cut_cleanly():
    game = known_hand(5, 1)[40]
    state = ask("games/state", record=game.record)["state"]
    terse = game.record | {"tricks": [{"cards": trick["cards"]} for trick in game.record["tricks"]]}
    terse |= {name: state[name] for name in ("taker", "contract", "partner")} | {"remaining": state["hands"]}
    terse["slam_announced"] = state["slam_announced"] or None
    assert Game(terse).history() == game.history()
    assert Game(terse).at(2).record == known_hand(5, 1)[2].record
    assert ask("games/state", record=terse)["actions"] == 40


def test_a_record_cannot_be_cut_past_its_end():
    error = problem("games/state", record=four().record, at=5)
    assert (error["status"], error["code"], error["errors"][0]["pointer"]) == (
        422,
        "no_such_action",
        "/at",
    )


@TABLES
def test_the_attacks_pile_is_counted_after_each_card(players):
    for seed in range(3):
        for game in known_hand(players, seed)[::4] + known_hand(players, seed)[-1:]:
            state = ask("games/state", record=game.record)["state"]
            if state["phase"] not in ("play", "finished"):
                assert state["won_so_far"] is None
                continue
            tricks = [(trick["leader"], trick["cards"]) for trick in state["tricks"]]
            if state["phase"] == "play":
                tricks.append((0, ["S1"] * players))  # so that the book does not take the latest for the last
            aside = [] if state["contract"] == "garde_contre" else state["discard"] or state["dog"]
            points, oudlers, _, _, won = book.count(tricks, {state["taker"], state["partner"]}, aside)
            if state["phase"] == "play" and won[-1]:
                points -= 0.5 * players
            assert state["won_so_far"] == {"points": points, "oudlers": oudlers}
