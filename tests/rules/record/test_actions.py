"""An action is one step: each of its faults in full."""

from tarot_rules import Game
from tests.support.rulings import brief, each, refusal
from tests.support.stacking import FIVE, GAME, HANDS, cards, holding, stacked

ACTIONS = {
    "a bid under the standing one": (
        GAME | {"bids": ["garde"]},
        {"seat": 1, "bid": "petite"},
        ["bid_too_low 1 - - [] [] /action/bid"],
    ),
    "a contract that the rules lack": (
        GAME | {"bids": []},
        {"seat": 0, "bid": "pousse"},
        ["bid_not_allowed 0 - - [] [] /action/bid"],
    ),
    "a bid out of turn": (
        GAME | {"bids": []},
        {"seat": 2, "bid": "pass"},
        ["out_of_turn 2 - - [] [] /action/seat"],
    ),
    "a card out of turn": (GAME, {"seat": 1, "card": "S1"}, ["out_of_turn 1 1 S1 [] [] /action/seat"]),
    "a bid during the play": (GAME, {"seat": 1, "bid": "pass"}, ["wrong_phase 1 - - [] [] /action/bid"]),
    "a queen called without four kings": (
        FIVE,
        {"seat": 0, "call": "HQ"},
        ["call_not_allowed 0 - HQ [SK] [SK HK DK CK] /action/call"],
    ),
    "a low card called": (
        FIVE,
        {"seat": 0, "call": "H2"},
        ["call_not_allowed 0 - H2 [] [SK HK DK CK] /action/call"],
    ),
    "the called suit led": (
        FIVE | {"called": "SK", "slam_announced": True},
        {"seat": 0, "card": "S1"},
        ["called_suit_led 0 1 S1 [SK] [HK DK CK T11 T12 T13 T14 T15 T16 T17 T18 T19 T20 T21] /action/card"],
    ),
    "a discard with every fault": (
        stacked(
            ["T21-T8 SK HK DK C6", "S1-SQ T1-T5", "EX H1-HQ T6 C7 C8 CK", "D1-DQ C9-CQ"],
            "C1-C5 T7",
            "garde",
        ),
        {"seat": 0, "discard": cards("C1-C5 T7 T21 SK S1 C1")},
        [
            "wrong_discard_size 0 - - [] [] /action/discard",
            "discard_trump 0 - T7 [C6] [C6] /action/discard/5",
            "discard_oudler 0 - T21 [] [C6] /action/discard/6",
            "discard_king 0 - SK [] [C6] /action/discard/7",
            "card_not_held 0 - S1 [] [C6] /action/discard/8",
            "duplicate_card 0 - C1 [] [C6] /action/discard/9",
        ],
    ),
    "a handful with every fault": (
        GAME,
        {"seat": 0, "handful": cards("T5-T13 T2 T5")},
        [
            "wrong_handful_size 0 - - [] [] /action/handful",
            "card_not_held 0 - T2 [] [] /action/handful/9",
            "duplicate_card 0 - T5 [] [] /action/handful/10",
        ],
    ),
    "a second handful": (
        GAME | {"handfuls": [{"seat": 0, "size": "simple"}]},
        {"seat": 0, "handful": cards("T5-T14")},
        ["wrong_phase 0 - - [] [] /action/handful"],
    ),
    "the same misère twice": (
        GAME | {"miseres": [{"seat": 0, "kind": "courts"}]},
        {"seat": 0, "misere": "courts"},
        ["wrong_phase 0 - - [] [] /action/misere"],
    ),
    "a handful after a misère": (
        GAME | {"miseres": [{"seat": 0, "kind": "courts"}]},
        {"seat": 0, "handful": cards("T5-T14")},
        [],
    ),
    "a misère after a handful": (
        GAME | {"handfuls": [{"seat": 0, "size": "simple"}]},
        {"seat": 0, "misere": "courts"},
        [],
    ),
    "a misère after his card": (
        GAME | {"tricks": [{"cards": ["T21"]}]},
        {"seat": 0, "misere": "courts"},
        ["wrong_phase 0 - - [] [] /action/misere"],
    ),
    "a misère after the first trick": (
        GAME | {"tricks": [{"cards": cards("T21 S1 H1 T2")}]},
        {"seat": 0, "misere": "courts"},
        ["wrong_phase 0 - - [] [] /action/misere"],
    ),
    "a false misère": (
        GAME | {"tricks": [{"cards": ["T21"]}]},
        {"seat": 1, "misere": "courts"},
        ["false_misere 1 - - [SJ SN SQ SK] [] /action/misere"],
    ),
    "a misère where none is played": (
        GAME | {"tricks": [{"cards": ["T21"]}], "rules": None},
        {"seat": 1, "misere": "trumps"},
        ["misere_not_allowed 1 - - [] [] /action/misere"],
    ),
    "a card that he does not hold": (
        GAME | {"tricks": [{"cards": cards("T21 S1 H1")}]},
        {"seat": 3, "card": "S2"},
        ["card_not_held 3 1 S2 [] [T2 T3 T4 EX] /action/card"],
    ),
}


@each("record, action, expected", ACTIONS)
def test_the_faults_of_an_action(record, action, expected):
    assert list(map(brief, refusal(record, action))) == expected


def test_only_the_taker_shows_a_discarded_trump():
    hands = ["T21-T8 SK HK DK CK", "S1-SQ T1-T5", "EX H1-HQ T6 C6-C8", "D1-DQ C9-CQ"]
    record = stacked(hands, "C1-C5 T7", "garde", discard=cards("C1-C5 T7"), tricks=[{"cards": ["T21"]}])
    faults = refusal(record, {"seat": 1, "handful": ["T7"]})
    assert [fault.code for fault in faults] == ["wrong_handful_size", "card_not_held"]


def test_an_empty_first_trick_is_no_card_and_gives_way_to_a_slam():
    record = stacked(HANDS, "C1-C6", taker=1, tricks=[{"leader": 0, "cards": []}])
    assert Game(record | {"bids": []}).phase == "bidding"
    assert Game(record).act(1, slam=True).to_act == 1


def test_an_action_keeps_the_cards_listed_as_held_true():
    game = Game(GAME | {"remaining": GAME["hands"], "revealed": holding("T20 T21", None, None, None)})
    record = game.act(0, card="T21").record
    assert record["remaining"][0] == cards("T1 T5-T20")
    assert record["revealed"] == holding("T20", None, None, None)
