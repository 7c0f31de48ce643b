"""Events, the history of a hand, and going back in it."""

from itertools import pairwise

import pytest

from tarot_rules import Game
from tarot_rules.game.events import EventKind
from tests.support import book
from tests.support.asking import ask, problem
from tests.support.bots import HOUSE_RULES, as_json, known_hand
from tests.support.marks import TABLES
from tests.support.stacking import cards, play_out, stacked

AT_FIVE = ["T21-T9 T1 EX", "T2 H1-HK", "T3 T4 S2-SK", "T5 D1-DK", "T6-T8 S1 C4-CK"]
TEN_TRUMPS = ["T21-T12 S1-S8", "S9-SK T1-T11 EX", "H1-HK CJ-CK", "D1-DK C7-C10"]


def told(game):
    """What the last action caused: each event's kind, with the fields that it fills."""
    events = as_json(game.history()[-1].events)
    fields = ("kind", "seat", "bid", "card", "cards", "trick_number")
    return [tuple(event[name] for name in fields if event[name] not in (None, [])) for event in events]


def five(contract, dog="C1-C3", hands=AT_FIVE, **more):
    return Game(stacked(hands, dog, contract, **more))


def four(**more):
    return Game(stacked(TEN_TRUMPS, "C1-C6", **more))


KING_IN_DOG = {"dog": "C1 C2 CK", "hands": [*AT_FIVE[:4], "T6-T8 S1 C3-CQ"]}
FIRST_TRICK = cards("T21 T2 T3 T5 T6")
EVENTS = {
    "a bid": (four(bids=["petite"]), [("bid", 0, "petite")]),
    "the last pass": (four(bids=["pass"] * 4), [("bid", 3, "pass"), ("all_passed",)]),
    "a garde turns the dog": (
        four(contract="garde"),
        [("bid", 3, "pass"), ("contract_won", 0, "garde"), ("dog_shown", cards("C1-C6"))],
    ),
    "a garde sans does not": (four(), [("bid", 3, "pass"), ("contract_won", 0, "garde_sans")]),
    "at five the dog waits for the call": (five("garde"), [("bid", 4, "pass"), ("contract_won", 0, "garde")]),
    "the call": (five("garde", called="HK"), [("called", 0, "HK"), ("dog_shown", cards("C1-C3"))]),
    "the called king is in the dog": (
        five("garde", called="CK", **KING_IN_DOG),
        [("called", 0, "CK"), ("dog_shown", cards("C1 C2 CK")), ("partner_revealed", 0, "CK")],
    ),
    "or in a dog that stays hidden": (five("garde_sans", called="CK", **KING_IN_DOG), [("called", 0, "CK")]),
    "a discard shows only its trumps": (
        five("garde", called="HK", discard=["C1", "T9", "C2"], **KING_IN_DOG),
        [("discarded", 0, ["T9"])],
    ),
    "no slam is no event": (four(slam_announced=False), []),
    "a slam": (four(slam_announced=True), [("slam_announced", 0)]),
    "a handful": (
        four(handfuls=[{"seat": 0, "cards": cards("T21-T12")}]),
        [("handful_shown", 0, cards("T12-T21"))],
    ),
    "a handful of which the record has only the size": (
        four(handfuls=[{"seat": 0, "size": "simple"}]),
        [("handful_shown", 0)],
    ),
    "a misère": (
        four(rules={"misere_value": 5}, miseres=[{"seat": 0, "kind": "courts"}]),
        [("misere_declared", 0)],
    ),
    "a trick": (
        five("garde_sans", called="HK", tricks=[{"cards": FIRST_TRICK}]),
        [("card_played", 4, "T6", 1), ("trick_won", 0, "T21", FIRST_TRICK, 1)],
    ),
    "the called king falls": (
        five("garde_sans", called="HK", tricks=[{"cards": FIRST_TRICK}, {"cards": ["T20", "HK"]}]),
        [("card_played", 1, "HK", 2), ("partner_revealed", 1, "HK")],
    ),
}


@pytest.mark.parametrize(("game", "expected"), EVENTS.values(), ids=EVENTS)
def test_an_action_has_its_events(game, expected):
    assert told(game) == expected


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_of_those_events_has_a_sentence_that_names_its_player(lang):
    for game, _ in EVENTS.values():
        names = ["Anne", "Marc", "Luc", "Zoé", "Paul"][: len(game.record["hands"])]
        for event in ask("games/history", lang, record=game.record | {"names": names})["steps"][-1]["events"]:
            assert event["seat"] is None or event["explanation"].startswith(names[event["seat"]])


def test_the_last_card_ends_a_slam_and_shows_that_the_taker_was_alone():
    end = play_out(five("garde_sans", called="CK", **KING_IN_DOG).record)
    assert [(event["kind"], event["seat"], event["card"]) for event in end["events"]] == [
        ("card_played", 4, "CQ"),
        ("partner_revealed", 0, "CK"),
        ("trick_won", 0, "EX"),
        ("hand_finished", 0, None),
    ]


def test_a_petit_sec_is_the_deals_own_event():
    dealt = ask("games/new", players=5, seed="52")
    (holder,) = [seat for seat, hand in enumerate(dealt["record"]["hands"]) if "T1" in hand]
    assert [(event["kind"], event["seat"]) for event in dealt["events"]] == [("petit_sec", holder)]
    assert Game(dealt["record"] | {"bids": ["garde"]}).history() == []
    assert ask("games/new", players=4, seed="example")["events"] == []


def test_every_kind_of_event_has_a_case():
    tested_apart = {"hand_finished", "petit_sec"}
    assert {event[0] for _, events in EVENTS.values() for event in events} | tested_apart == set(EventKind)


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


@TABLES
def test_going_back_one_action_undoes_it(players):
    for house in range(len(HOUSE_RULES)):
        games = known_hand(players, house, house)
        for count, (before, after) in enumerate(pairwise(games[: 3 * players + 4])):
            assert after.at(count).record == before.record


def test_a_terse_record_has_the_same_history_and_is_cut_cleanly():
    game = known_hand(5, 1)[40]
    state = ask("games/state", record=game.record)["state"]
    terse = game.record | {"tricks": [{"cards": trick["cards"]} for trick in game.record["tricks"]]}
    terse |= {name: state[name] for name in ("taker", "contract", "partner")} | {"remaining": state["hands"]}
    terse["slam_announced"] = state["slam_announced"] or None
    assert Game(terse).history() == game.history()
    assert Game(terse).at(2).record == known_hand(5, 1)[2].record
    assert ask("games/state", record=terse)["actions"] == 40


def test_a_handful_known_by_its_size_stays_so_and_its_action_can_be_posted():
    game = four(handfuls=[{"seat": 0, "size": "simple"}], tricks=[{"cards": ["S1"]}])
    assert game.at(6).record["handfuls"] == [{"seat": 0, "cards": None, "size": "simple"}]
    shown = game.at(5).act(game.history()[5].action)
    assert shown.record["handfuls"] == [{"seat": 0, "cards": cards("T12-T21"), "size": "simple"}]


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
