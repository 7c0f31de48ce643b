"""An action is one step: each of its faults in full."""

from tarot_rules import Game
from tests.support.rulings import a_fault, each, refusal, spelled_out
from tests.support.stacking import FIVE, GAME, HANDS, cards, holding, stacked

ACTIONS = {
    "a bid under the standing one": (
        GAME | {"bids": ["garde"]},
        {"seat": 1, "bid": "petite"},
        [a_fault("bid_too_low", at="/action/bid", seat=1)],
    ),
    "a contract that the rules lack": (
        GAME | {"bids": []},
        {"seat": 0, "bid": "pousse"},
        [a_fault("bid_not_allowed", at="/action/bid", seat=0)],
    ),
    "a bid out of turn": (
        GAME | {"bids": []},
        {"seat": 2, "bid": "pass"},
        [a_fault("out_of_turn", at="/action/seat", seat=2)],
    ),
    "a card out of turn": (
        GAME,
        {"seat": 1, "card": "S1"},
        [a_fault("out_of_turn", at="/action/seat", seat=1, trick_number=1, card="S1")],
    ),
    "a bid during the play": (
        GAME,
        {"seat": 1, "bid": "pass"},
        [a_fault("wrong_phase", at="/action/bid", seat=1)],
    ),
    "a queen called without four kings": (
        FIVE,
        {"seat": 0, "call": "HQ"},
        [a_fault("call_not_allowed", at="/action/call", seat=0, card="HQ", proof="SK", legal="SK HK DK CK")],
    ),
    "a low card called": (
        FIVE,
        {"seat": 0, "call": "H2"},
        [a_fault("call_not_allowed", at="/action/call", seat=0, card="H2", legal="SK HK DK CK")],
    ),
    "the called suit led": (
        FIVE | {"called": "SK", "slam_announced": True},
        {"seat": 0, "card": "S1"},
        [
            a_fault(
                "called_suit_led",
                at="/action/card",
                seat=0,
                trick_number=1,
                card="S1",
                proof="SK",
                legal="HK DK CK T11 T12 T13 T14 T15 T16 T17 T18 T19 T20 T21",
            )
        ],
    ),
    "a discard with every fault": (
        stacked(
            ["T21-T8 SK HK DK C6", "S1-SQ T1-T5", "EX H1-HQ T6 C7 C8 CK", "D1-DQ C9-CQ"],
            "C1-C5 T7",
            "garde",
        ),
        {"seat": 0, "discard": cards("C1-C5 T7 T21 SK S1 C1")},
        [
            a_fault("wrong_discard_size", at="/action/discard", seat=0),
            a_fault("discard_trump", at="/action/discard/5", seat=0, card="T7", proof="C6", legal="C6"),
            a_fault("discard_oudler", at="/action/discard/6", seat=0, card="T21", legal="C6"),
            a_fault("discard_king", at="/action/discard/7", seat=0, card="SK", legal="C6"),
            a_fault("card_not_held", at="/action/discard/8", seat=0, card="S1", legal="C6"),
            a_fault("duplicate_card", at="/action/discard/9", seat=0, card="C1", legal="C6"),
        ],
    ),
    "a handful with every fault": (
        GAME,
        {"seat": 0, "handful": cards("T5-T13 T2 T5")},
        [
            a_fault("wrong_handful_size", at="/action/handful", seat=0),
            a_fault("card_not_held", at="/action/handful/9", seat=0, card="T2"),
            a_fault("duplicate_card", at="/action/handful/10", seat=0, card="T5"),
        ],
    ),
    "a second handful": (
        GAME | {"handfuls": [{"seat": 0, "size": "simple"}]},
        {"seat": 0, "handful": cards("T5-T14")},
        [a_fault("wrong_phase", at="/action/handful", seat=0)],
    ),
    "the same misère twice": (
        GAME | {"miseres": [{"seat": 0, "kind": "courts"}]},
        {"seat": 0, "misere": "courts"},
        [a_fault("wrong_phase", at="/action/misere", seat=0)],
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
        [a_fault("wrong_phase", at="/action/misere", seat=0)],
    ),
    "a misère after the first trick": (
        GAME | {"tricks": [{"cards": cards("T21 S1 H1 T2")}]},
        {"seat": 0, "misere": "courts"},
        [a_fault("wrong_phase", at="/action/misere", seat=0)],
    ),
    "a false misère": (
        GAME | {"tricks": [{"cards": ["T21"]}]},
        {"seat": 1, "misere": "courts"},
        [a_fault("false_misere", at="/action/misere", seat=1, proof="SJ SN SQ SK")],
    ),
    "a misère where none is played": (
        GAME | {"tricks": [{"cards": ["T21"]}], "rules": None},
        {"seat": 1, "misere": "trumps"},
        [a_fault("misere_not_allowed", at="/action/misere", seat=1)],
    ),
    "a card that he does not hold": (
        GAME | {"tricks": [{"cards": cards("T21 S1 H1")}]},
        {"seat": 3, "card": "S2"},
        [a_fault("card_not_held", at="/action/card", seat=3, trick_number=1, card="S2", legal="T2 T3 T4 EX")],
    ),
}


@each("record, action, expected", ACTIONS)
def test_the_faults_of_an_action(record, action, expected):
    assert list(map(spelled_out, refusal(record, action))) == expected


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
