"""Questions whose premises cannot be true: the status, the code, the field and the cause."""

import pytest

from tests.support import book
from tests.support.asking import problem
from tests.support.stacking import cards, stacked

HANDS = ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"]
GAME = stacked(HANDS, "C1-C6")
DEAL = {"hands": GAME["hands"], "dog": GAME["dog"]}
FIRST = ["T21", "S1", "H1", "T2"]
FIVE = stacked(
    ["T21-T11 SK HK DK CK", "S1-SQ T1 T2", "H1-HQ T3 T4", "D1-DQ T5 T6", "EX C4-CQ T7-T10"], "C1-C3"
)
COUNT = {"players": 4, "contract": "garde", "taker": 0, "points": 49, "oudlers": 2}
PILE = COUNT | {"points": None, "oudlers": None, "cards": cards("S1-S8 T1 T21")}
MISERE = {"seat": 1, "kind": "trumps"}
TRUMPS = {"players": 4, "hand": cards("T5-T21 SK")}
TRICK = {"players": 4, "cards": ["S1", "S2"]}
REVOKE = {
    "players": 3,
    "tricks": [{"leader": 0, "cards": ["H2", "D9", "H5"]}, {"cards": ["HQ", "H7", "H10"]}],
}
ENDING = {
    "taker": 0,
    "contract": "garde",
    "tricks": [{"trick_number": 24, "leader": 0, "cards": []}],
    "remaining": [["S1"], ["S2"], ["S3"]],
}


def row(**more):
    return {"seats": 5, "rows": [{"adjustment": [0] * 5}, more]}


HAND = {name: value for name, value in COUNT.items() if name != "players"}

# The request, then "code pointer: words of the cause".
QUESTIONS = {
    "deals/validate": [
        (DEAL | {"players": 3}, "wrong_length /hands: 4 items, but there are 3 seats"),
        (DEAL | {"dealer": 4}, "no_such_seat /dealer: no seat 4: the seats are 0 to 3"),
        (DEAL | {"pack": book.DECK}, "missing_field /dealer: to check the dealing"),
        (DEAL | {"pack": book.DECK[1:], "dealer": 0}, "wrong_length /pack: lacks the ace of spades."),
        (DEAL | {"pack": ["S2", "S2"], "dealer": 0}, "card_twice /pack/1: The 2♠"),
        (
            DEAL | {"rules": {"preset": "fft"}},
            'unknown_preset /rules/preset: "fft": choose fft-2025, fft-2012 or classic',
        ),
    ],
    "auctions/resolve": [
        ({"players": 3, "dealer": 0, "bids": ["pass"] * 4}, "wrong_length /bids/3: the 3 players")
    ],
    "calls/check": [
        ({"hand": ["S1"]}, "wrong_length /hand: 1 card; at 5 players a whole hand has 15"),
        ({"hand": ["S2", "S2"]}, "card_twice /hand/1: The 2♠"),
    ],
    "discards/check": [
        ({"hand": cards("T5-T21"), "dog": []}, "wrong_length /hand: 17 cards; a hand as dealt"),
        ({"hand": cards("T4-T21"), "dog": [], "players": 3}, "wrong_length /hand: at 3 players"),
        ({"hand": cards("T4-T21"), "dog": ["S1"]}, "wrong_length /dog: 1 card; at 4 players it has 6"),
        ({"hand": cards("T4-T21"), "dog": cards("S1-S5 T4")}, "card_twice /dog/5: The 4 of trumps"),
    ],
    "handfuls/check": [
        (TRUMPS | {"discarded_trumps": ["T5"]}, "card_twice /discarded_trumps/0: The 5"),
        (TRUMPS | {"discarded_trumps": ["T1"]}, "contradiction /discarded_trumps: at most 6 trumps"),
        (
            {"players": 5, "hand": cards("T7-T21"), "discarded_trumps": cards("T2-T5")},
            "contradiction /discarded_trumps: at most 3",
        ),
    ],
    "moves/legal": [
        ({"hand": ["S2", "S2"]}, "card_twice /hand/1: The 2♠"),
        ({"hand": ["S2"], "trick": ["S1", "S2"]}, "card_twice /trick/1: The 2♠"),
        ({"hand": ["S2"], "called": "HK", "players": 4}, "not_in_rule_set /called: No partner"),
        ({"hand": ["S2"], "called": "H2"}, "not_in_rule_set /called: The 2♥ cannot"),
        ({"hand": ["S2"], "trick": cards("H1-H5")}, "wrong_length /trick: already has 5 cards"),
        ({"hand": book.DECK[:25]}, "wrong_length /hand: 25 cards; no player holds more than 24"),
        ({"hand": book.DECK[:16], "called": "HK"}, "wrong_length /hand: more than 15"),
    ],
    "tricks/resolve": [
        (TRICK | {"cards": ["S2", "S2"]}, "card_twice /cards/1: The 2♠"),
        (TRICK | {"cards": cards("S1-S5")}, "wrong_length /cards: 5 cards for 4 players"),
        (TRICK | {"leader": 4}, "no_such_seat /leader: 4"),
        (TRICK | {"attack": [0, 4]}, "no_such_seat /attack/1: 4"),
        (TRICK | {"attack": [0, 1]}, "wrong_length /attack: the taker alone"),
        (TRICK | {"players": 5, "attack": [0, 1, 2]}, "wrong_length /attack: the taker alone"),
        (TRICK | {"leader_side_won_all": True, "last": True}, "missing_field /attack: needs last"),
        (TRICK | {"leader_side_won_all": True, "attack": [0]}, "missing_field /last: needs last"),
    ],
    "hands/score": [
        (COUNT | {"points": None}, "one_of /points: either"),
        (COUNT | {"oudlers": None}, "one_of /oudlers: either"),
        (PILE | {"oudlers": 2}, "one_of /cards: either"),
        (PILE | {"cards": ["S2", "S2"]}, "card_twice /cards/1: The 2♠"),
        (COUNT | {"contract": "pousse"}, "not_in_rule_set /contract: no pousse"),
        (COUNT | {"taker": 4}, "no_such_seat /taker: no seat 4: the seats are 0 to 3"),
        (COUNT | {"players": 5, "partner": 5}, "no_such_seat /partner: 5"),
        (COUNT | {"partner": 1}, "not_in_rule_set /partner: No partner"),
        (COUNT | {"players": 5}, "missing_field /partner: own seat"),
        (COUNT | {"handfuls": ["simple", "double"]}, "impossible_summary /handfuls: need 23 cards"),
        (COUNT | {"miseres": [MISERE]}, "not_in_rule_set /miseres: no misères"),
        (COUNT | {"miseres": [MISERE] * 2, "rules": {"misere_value": 1}}, "listed_twice /miseres/1: twice"),
        (
            COUNT | {"miseres": [MISERE | {"seat": 4}], "rules": {"misere_value": 1}},
            "no_such_seat /miseres/0/seat: 4",
        ),
        (
            COUNT | {"points": 8},
            "impossible_summary /points: 2 oudlers, the attack has at least 8.5 points, not 8.",
        ),
        (
            COUNT | {"points": 88},
            "impossible_summary /points: 1 oudler, the defence has at least 4 points, not 3.",
        ),
        (
            PILE | {"cards": book.DECK[:-1], "contract": "garde_contre", "slam_by": "defence"},
            "impossible_summary /slam_by: yet it has 2",
        ),
        (
            COUNT | {"slam_by": "attack"},
            "impossible_summary /slam_by: the defence has at most 4.5 here, not 42.",
        ),
        (
            COUNT | {"slam_by": "attack", "points": 90, "oudlers": 3},
            "impossible_summary /slam_by: at most 0 here",
        ),
        (
            COUNT | {"slam_by": "attack", "points": 87, "petit_au_bout": "defence"},
            "impossible_summary /petit_au_bout: Without a trick, the defence",
        ),
        (
            COUNT | {"oudlers": 3, "petit_au_bout": "defence"},
            "impossible_summary /petit_au_bout: the defence does not",
        ),
        (PILE | {"petit_au_bout": "defence"}, "impossible_summary /petit_au_bout: the defence does not"),
        (
            PILE | {"petit_au_bout": "attack", "counted": "defence"},
            "impossible_summary /petit_au_bout: the attack does not",
        ),
        (
            PILE | {"petit_au_bout": "attack", "cards": cards("S1-S9 T21")},
            "impossible_summary /petit_au_bout: the attack does not",
        ),
        *(
            (
                PILE | {"cards": cards(pile), "slam_by": "defence"},
                "impossible_summary /cards: the attack has only",
            )
            for pile in ("S1-S7", "S1-S5 SK", "S1-S5 T1")
        ),
        (
            PILE | {"cards": ["T21"], "counted": "defence", "slam_by": "attack"},
            "impossible_summary /cards: the defence has",
        ),
        (
            PILE | {"cards": ["T21"], "counted": "defence", "slam_by": "attack", "contract": "garde_sans"},
            "impossible_summary /cards: the defence has",
        ),
        (
            PILE | {"cards": [*book.DECK[:-2], "EX"], "slam_by": "attack"},
            "impossible_summary /cards: the defence has only",
        ),
        (
            PILE | {"cards": ["S1"], "contract": "garde_contre", "slam_by": "defence", "counted": "attack"},
            "impossible_summary /slam_by: at most 0",
        ),
        (COUNT | {"claimed_scores": [0]}, "wrong_length /claimed_scores: 1 item"),
    ],
    "sheets/score": [
        (row(), "one_of /rows/1: either"),
        (row(summary=HAND, adjustment=[0] * 5), "one_of /rows/1: either"),
        (row(adjustment=[0]), "wrong_length /rows/1/adjustment: 1 item, but there are 5 seats"),
        (row(adjustment=[0] * 5, sitting_out=[0]), "contradiction /rows/1/sitting_out: Nobody"),
        (
            row(summary=HAND, sitting_out=[5]),
            "no_such_seat /rows/1/sitting_out/0: no seat 5: the seats are 0 to 4",
        ),
        (row(summary=HAND, sitting_out=[1, 1]), "listed_twice /rows/1/sitting_out/1: Seat 1"),
        (row(summary=HAND, sitting_out=[1, 2, 3]), "wrong_length /rows/1/sitting_out: leaves 2"),
        (row(summary=HAND, sitting_out=[0]), "no_such_seat /rows/1/summary/taker: Seat 0 sits out"),
    ],
    "games/new": [
        ({"players": 3, "dealer": 3}, "no_such_seat /dealer: 3"),
        ({"players": 4, "names": ["A", "B", "C"]}, "wrong_length /names: 3 items"),
        ({"players": 4, "rules": {"preset": ""}}, "unknown_preset /rules/preset: choose"),
    ],
    "games/act": [
        ({"record": GAME, "action": {"seat": 0}}, "one_of /action: exactly one"),
        ({"record": {}, "action": {"seat": 0, "slam": True, "bid": "pass"}}, "one_of /action: exactly one"),
        ({"record": GAME, "action": {"seat": 4, "slam": True}}, "no_such_seat /action/seat: 4"),
    ],
    "games/audit": [
        ({"record": GAME, "claimed_scores": [0]}, "wrong_length /claimed_scores: 1 item"),
        ({"record": GAME, "returned": {"points": 1}}, "contradiction /returned: consumed revoke"),
        (
            {"record": GAME, "returned": {"points": 0, "oudlers": 1}},
            "contradiction /returned: consumed revoke",
        ),
    ],
    "games/claim": [({"record": ENDING, "seat": 3}, "no_such_seat /seat: 3")],
}

ANY_RECORD = [
    ({}, "missing_field /record/players: number of players"),
    (GAME | {"names": ["A", "B", "C"]}, "wrong_length /record/names: 3 items"),
    (GAME | {"players": 3}, "wrong_length /record/hands: 4 items"),
    (GAME | {"remaining": [None] * 3}, "wrong_length /record/remaining: 3 items"),
    (GAME | {"revealed": [None] * 3}, "wrong_length /record/revealed: 3 items"),
    (
        GAME | {"bids": ["garde_contre", "pass"], "rules": {"auction": "until_all_pass"}},
        "wrong_length /record/bids/1: is over",
    ),
    (GAME | {"rules": {"preset": "x"}}, "unknown_preset /record/rules/preset: choose"),
    *((GAME | {seat: 4}, f"no_such_seat /record/{seat}: 4") for seat in ("dealer", "taker", "partner")),
    (GAME | {"contract": "pousse"}, "not_in_rule_set /record/contract: no pousse"),
    (GAME | {"partner": 1}, "not_in_rule_set /record/partner: No partner"),
    (GAME | {"handfuls": [{"seat": 4, "size": "simple"}]}, "no_such_seat /record/handfuls/0/seat: 4"),
    (GAME | {"handfuls": [{"seat": 0}]}, "missing_field /record/handfuls/0: cards or its size"),
    (GAME | {"miseres": [MISERE | {"seat": 4}]}, "no_such_seat /record/miseres/0/seat: 4"),
    (GAME | {"bids": ["pass"] * 5}, "wrong_length /record/bids/4: the 4 players"),
    (GAME | {"taker": 1}, "contradiction /record/taker: not those of the bids"),
    (
        GAME | {"taker": 0, "contract": "garde_contre"},
        "contradiction /record/contract: not those of the bids",
    ),
    (FIVE | {"called": "HQ", "partner": 1}, "contradiction /record/partner: is seat 2"),
    (
        GAME | {"tricks": [{"leader": 4, "cards": []}]},
        "no_such_seat /record/tricks/0/leader: no seat 4: the seats are 0 to 3",
    ),
    (
        GAME | {"tricks": [{"cards": [*FIRST, "T20"]}]},
        "wrong_length /record/tricks/0/cards: 5 cards for 4 players",
    ),
    (
        GAME | {"tricks": [{"cards": FIRST[:3]}, {"cards": []}]},
        "wrong_length /record/tricks/0/cards: 3 cards for 4",
    ),
]
EVERY_TRICK = [{"cards": list(trick)} for trick in zip(*GAME["hands"], strict=True)]
ANY_RECORD += [
    (
        GAME | {"tricks": [*EVERY_TRICK, {"cards": []}]},
        "wrong_length /record/tricks/18: At 4 players a hand has only 18",
    )
]

RECORDS = {
    "games/state": [
        *ANY_RECORD,
        *(
            (GAME | {part: None, "players": 4}, f"missing_field /record/{part}: every hand")
            for part in ("dealer", "hands", "dog")
        ),
        (GAME | {"hands": [*GAME["hands"][:3], None]}, "missing_field /record/hands/3: every hand"),
        (
            GAME | {"tricks": [{"cards": FIRST}, {"leader": 4, "cards": []}]},
            "no_such_seat /record/tricks/1/leader: 4",
        ),
        (GAME | {"bids": None, "taker": 0}, "missing_field /record/contract: both taker and contract"),
        (GAME | {"bids": ["garde"], "contract": "garde"}, "missing_field /record/bids: every bid"),
        (
            GAME | {"tricks": [{"trick_number": 2, "cards": FIRST}]},
            "missing_field /record/tricks/0/trick_number: trick 1 comes",
        ),
        (
            GAME | {"remaining": [None, ["S1"], None, None]},
            "contradiction /record/remaining/1: seat 1 has left",
        ),
        (
            GAME | {"remaining": [[*GAME["hands"][0], "T1"], None, None, None]},
            "contradiction /record/remaining/0: seat 0",
        ),
        (GAME | {"revealed": [None, ["H1"], None, None]}, "contradiction /record/revealed/1: does not hold"),
        (GAME | {"dog": cards("C1-C5")}, "record_has_fault /record/hands: The 6♣ is in no hand"),
        (
            GAME | {"discard": cards("C1-C6")},
            "record_has_fault /record/discard: Seat 0 made a discard, but on a garde sans",
        ),
        (GAME | {"called": "SK"}, "record_has_fault /record/called: Seat 0 called"),
        (GAME | {"bids": [], "called": "SK"}, "missing_field /record/bids: every bid"),
        (
            GAME | {"bids": ["pass"] * 4, "tricks": [{"cards": FIRST}]},
            "record_has_fault /record/tricks: everybody had passed",
        ),
        (FIVE | {"discard": cards("C1-C3")}, "missing_field /record/called: without the call"),
        (
            stacked(HANDS, "C1-C6", "garde", slam_announced=True),
            "missing_field /record/discard: without the discard",
        ),
        (
            stacked(HANDS, "C1-C6", "garde", discard=["C1"]),
            "record_has_fault /record/discard: Seat 0 discarded too few cards: 1 instead of 6",
        ),
        (
            GAME | {"miseres": [MISERE], "rules": {"misere_value": 5}},
            "missing_field /record/tricks: Seat 1 declares just before his first card",
        ),
        (
            GAME | {"tricks": [{"leader": 1, "cards": ["S1"]}]},
            "record_has_fault /record/tricks/0/leader: Seat 1 led to trick 1, but seat 0",
        ),
        (
            FIVE | {"called": "HQ", "tricks": [{"cards": ["SK", "S1", "S2"]}]},
            "record_has_fault /record/tricks/0/cards/2: Seat 2 does not hold",
        ),
        (
            GAME | {"tricks": [{"cards": FIRST}, {"cards": ["T20", "S1"]}]},
            "record_has_fault /record/tricks/1/cards/1: Seat 1 does not hold",
        ),
    ],
    "games/audit": [
        *ANY_RECORD,
        (
            GAME | {"tricks": [{"cards": FIRST}, {"leader": 4, "cards": []}]},
            "no_such_seat /record/tricks/1/leader: no seat 4: the seats are 0 to 3",
        ),
        ({"players": 4, "bids": ["garde"]}, "missing_field /record/dealer: who made which bid"),
        ({"players": 4, "tricks": [{"cards": FIRST}]}, "missing_field /record/tricks/0/leader: trick 1"),
        ({"players": 4, "tricks": [{"leader": 4, "cards": []}]}, "no_such_seat /record/tricks/0/leader: 4"),
        (
            GAME | {"tricks": [{"trick_number": 3, "cards": FIRST}]},
            "missing_field /record/tricks/0/leader: trick 3",
        ),
        (
            GAME | {"tricks": [{"cards": FIRST}, {"trick_number": 1, "cards": []}]},
            "contradiction /record/tricks/1/trick_number: number 2 or",
        ),
        (GAME | {"bids": ["garde", "pass"], "taker": 1}, "contradiction /record/taker: bids"),
        (GAME | {"bids": ["garde"], "taker": 2, "contract": "garde"}, "contradiction /record/contract: bids"),
    ],
    "games/claim": [
        *(
            (ENDING | {part: None}, f"missing_field /record/{part}: needs the contract")
            for part in ("taker", "contract")
        ),
        (
            ENDING | {"discard": cards("C1-C7"), "remaining": [[], ["S2"], ["S3"]]},
            "record_has_fault /record/discard: too many",
        ),
        (
            ENDING | {"dog": cards("S1-S6"), "contract": "garde_sans"},
            "record_has_fault /record/remaining/0/0: elsewhere",
        ),
        (FIVE, "missing_field /record/partner: the called card"),
        (GAME | {"tricks": EVERY_TRICK}, "contradiction /record/tricks: The hand is over"),
        (
            GAME | {"dealer": None, "bids": None, "taker": 0, "contract": "garde_sans"},
            "missing_field /record/dealer: trick 1",
        ),
        (ENDING | {"remaining": None, "players": 3}, "missing_field /record/remaining: what seat 0 holds"),
        (
            ENDING | {"remaining": [["S1"], None, ["S3"]]},
            "missing_field /record/remaining/1: what seat 1 holds",
        ),
        (
            ENDING | {"remaining": [["S1"], [], ["S3"]]},
            "wrong_length /record/remaining/1: Seat 1 holds 0 cards, but 1 should",
        ),
        (
            ENDING | {"remaining": [["S1"], ["S2", "S4"], ["S3"]]},
            "wrong_length /record/remaining/1: Seat 1 holds 2 cards, but 1 should",
        ),
        (
            ENDING | {"remaining": [["S2"], ["S2"], ["S3"]]},
            "record_has_fault /record/remaining/1/0: Seat 1 still holds the 2♠, but that card is already",
        ),
    ],
}
for path, records in RECORDS.items():
    seat = {"seat": 0} if path == "games/claim" else {}
    QUESTIONS.setdefault(path, []).extend(
        ({"record": record, **seat}, expected) for record, expected in records
    )


CASES = [
    pytest.param(path, request, expected, id=f"{path} {expected}")
    for path, questions in QUESTIONS.items()
    for request, expected in questions
]


@pytest.mark.parametrize(("path", "question", "expected"), CASES)
def test_an_impossible_question_is_refused_with_its_field_and_cause(path, question, expected):
    where, _, cause = expected.partition(": ")
    answer = problem(path, **question)
    (error,) = answer["errors"]
    assert f"{answer['code']} {error['pointer']}" == where
    assert answer["status"] == (400 if "one_of" in where else 422)
    assert cause in error["detail"]
    assert "None" not in error["detail"] + problem(path, "fr", **question)["detail"]
