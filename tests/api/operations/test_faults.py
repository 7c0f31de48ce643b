"""Each kind of fault in full: who, which card, the proof, where it points, and its sentence."""

import pytest

from tarot_rules.core.cards import DECK, _beaten_by, cards_in
from tests.support import book
from tests.support.asking import ask, fields, problem
from tests.support.stacking import cards, holding, play_out, stacked, three

HANDS = ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"]
GAME = stacked(HANDS, "C1-C6", slam_announced=False, rules={"misere_value": 10})
FIVE = stacked(
    ["T21-T11 S1 HK DK CK", "S2-SK T1 T2", "H1-HQ T3 T4", "D1-DQ T5 T6", "EX C4-CQ T7-T10"], "C1-C3"
)


def brief(fault):
    """`code seat trick card [cards] [legal] pointer`, with - for null."""
    single = " ".join(
        "-" if fault[name] is None else str(fault[name]) for name in ("code", "seat", "trick_number", "card")
    )
    return f"{single} [{' '.join(fault['cards'])}] [{' '.join(fault['legal'])}] {fault['pointer']}"


def check(answer, expected):
    """Each expected fault is its brief form, then a colon and words of its sentence."""
    assert [brief(fault) for fault in answer["faults"]] == [each.partition(": ")[0] for each in expected]
    for fault, each in zip(answer["faults"], expected, strict=True):
        assert each.partition(": ")[2] in fault["message"]


def test_what_beats_each_card_is_what_the_book_says():
    for card in DECK:
        stronger = [other for other in book.DECK if other != card and book.winning_turn([str(card), other])]
        assert list(cards_in(_beaten_by(card))) == stronger


def dealt(destinations):
    """The deck dealt in order at four by seat 3: a digit is a seat, and d is the dog."""
    piles = [
        [card for card, to in zip(book.DECK, destinations, strict=True) if to == pile] for pile in "0123d"
    ]
    return {"hands": piles[:4], "dog": piles[4], "pack": book.DECK, "dealer": 3}


ROUND, ROUND_WITH_DOG = "000111222333", "000d111222333"
DEAL = dealt(ROUND_WITH_DOG * 6)


def swapped(seat, *held):
    return {
        "hands": [
            [*held, *hand[len(held) :]] if at == seat else hand for at, hand in enumerate(DEAL["hands"])
        ],
        "pack": None,
    }


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        (
            dealt("000dd111222333" + ROUND + ROUND_WITH_DOG * 4),
            ["dog_cards_together - - S5 [S4 S5] [] /pack/4: The 4♠ and the 5♠ went to the dog"],
        ),
        (
            dealt("00d0111222333" + ROUND_WITH_DOG * 5),
            ["wrong_packet 0 - - [S1 S2 S4] [] /pack/0: in the middle of packet 1"],
        ),
        (
            dealt("0001d11222333" + ROUND_WITH_DOG * 5),
            ["wrong_packet 1 - - [S4 S6 S7] [] /pack/3: in the middle of packet 2"],
        ),
        (
            dealt("001d011222333" + ROUND_WITH_DOG * 5),
            [
                "wrong_packet 0 - - [S1 S2 S3] [] /pack/0: Seat 0 should have received the whole of packet 1",
                "wrong_packet 1 - - [S5 S6 S7] [] /pack/4: the whole of packet 2",
            ],
        ),
        (
            swapped(2, "S1", "S2", "S1") | {"dog": ["S2", "S3", *DEAL["dog"][2:], "S4", "H3"]},
            [
                "duplicate_card 2 - S1 [] [] /hands/2/0: seat 2 has it again",
                "duplicate_card 2 - S2 [] [] /hands/2/1",
                "duplicate_card - - S3 [] [] /dog/1: in the dog again",
                *(f"missing_card - - {card} [] [] /hands" for card in ("S8", "S9", "S10")),
                "wrong_dog_size - - - [] [] /dog: 8 cards instead of 6",
            ],
        ),
    ],
)
def test_a_deal(change, expected):
    check(ask("deals/validate", **DEAL | change), expected)


@pytest.mark.parametrize(
    ("record", "action", "expected"),
    [
        (
            GAME | {"bids": ["garde"]},
            {"seat": 1, "bid": "petite"},
            ["bid_too_low 1 - - [] [] /action/bid: a petite over a garde"],
        ),
        (
            GAME | {"bids": []},
            {"seat": 0, "bid": "pousse"},
            ["bid_not_allowed 0 - - [] [] /action/bid: bid a pousse"],
        ),
        (
            GAME | {"bids": []},
            {"seat": 2, "bid": "pass"},
            ["out_of_turn 2 - - [] [] /action/seat: seat 0 comes first"],
        ),
        (GAME, {"seat": 1, "card": "S1"}, ["out_of_turn 1 1 S1 [] [] /action/seat"]),
        (GAME, {"seat": 1, "bid": "pass"}, ["wrong_phase 1 - - [] [] /action/bid: being played"]),
        (
            FIVE,
            {"seat": 0, "call": "HQ"},
            ["call_not_allowed 0 - HQ [SK] [SK HK DK CK] /action/call: lacks the king of spades"],
        ),
        (
            FIVE,
            {"seat": 0, "call": "H2"},
            ["call_not_allowed 0 - H2 [] [SK HK DK CK] /action/call: must call a king"],
        ),
        (
            FIVE | {"called": "SK", "slam_announced": True},
            {"seat": 0, "card": "S1"},
            [f"called_suit_led 0 1 S1 [SK] [HK DK CK {' '.join(cards('T11-T21'))}] /action/card"],
        ),
        (
            stacked(
                ["T21-T8 SK HK DK C6", "S1-SQ T1-T5", "EX H1-HQ T6 C7 C8 CK", "D1-DQ C9-CQ"],
                "C1-C5 T7",
                "garde",
            ),
            {"seat": 0, "discard": cards("C1-C5 T7 T21 SK S1 C1")},
            [
                "wrong_discard_size 0 - - [] [] /action/discard: too many cards: 10 instead of 6",
                "discard_trump 0 - T7 [C6] [C6] /action/discard/5: while keeping the 6♣",
                "discard_oudler 0 - T21 [] [C6] /action/discard/6",
                "discard_king 0 - SK [] [C6] /action/discard/7",
                "card_not_held 0 - S1 [] [C6] /action/discard/8: cannot discard",
                "duplicate_card 0 - C1 [] [C6] /action/discard/9: in the discard twice",
            ],
        ),
        (
            GAME,
            {"seat": 0, "handful": cards("T5-T13 T2 T5")},
            [
                "wrong_handful_size 0 - - [] [] /action/handful: 11 cards; a simple handful has exactly 10",
                "card_not_held 0 - T2 [] [] /action/handful/9: without holding it",
                "duplicate_card 0 - T5 [] [] /action/handful/10: in the handful twice",
            ],
        ),
        (
            GAME | {"handfuls": [{"seat": 0, "size": "simple"}]},
            {"seat": 0, "handful": cards("T5-T14")},
            ["wrong_phase 0 - - [] [] /action/handful: already made"],
        ),
        (
            GAME | {"miseres": [{"seat": 0, "kind": "courts"}]},
            {"seat": 0, "misere": "courts"},
            ["wrong_phase 0 - - [] [] /action/misere: already made"],
        ),
        (GAME | {"miseres": [{"seat": 0, "kind": "courts"}]}, {"seat": 0, "handful": cards("T5-T14")}, []),
        (GAME | {"handfuls": [{"seat": 0, "size": "simple"}]}, {"seat": 0, "misere": "courts"}, []),
        (
            GAME | {"tricks": [{"cards": ["T21"]}]},
            {"seat": 0, "misere": "courts"},
            ["wrong_phase 0 - - [] [] /action/misere: already played a card"],
        ),
        (
            GAME | {"tricks": [{"cards": cards("T21 S1 H1 T2")}]},
            {"seat": 0, "misere": "courts"},
            ["wrong_phase 0 - - [] [] /action/misere: already played a card"],
        ),
        (
            GAME | {"tricks": [{"cards": ["T21"]}]},
            {"seat": 1, "misere": "courts"},
            ["false_misere 1 - - [SJ SN SQ SK] [] /action/misere: no court card"],
        ),
        (
            GAME | {"tricks": [{"cards": ["T21"]}], "rules": None},
            {"seat": 1, "misere": "trumps"},
            ["misere_not_allowed 1 - - [] [] /action/misere"],
        ),
        (
            GAME | {"tricks": [{"cards": cards("T21 S1 H1")}]},
            {"seat": 3, "card": "S2"},
            ["card_not_held 3 1 S2 [] [T2 T3 T4 EX] /action/card: does not hold"],
        ),
    ],
)
def test_a_refused_action(record, action, expected):
    check(ask("games/act", record=record, action=action), expected)


def test_a_trumped_suit_and_a_hidden_trump_are_told_apart():
    turn = {"hand": ["H2", "S2", "T9"], "trick": ["H9"]}
    check(
        ask("moves/check", **turn, card="T9"),
        ["must_follow_suit - - T9 [H2] [H2] /card: hearts rather than trump"],
    )
    check(
        ask("moves/check", **turn, card="S2"), ["must_follow_suit - - S2 [H2] [H2] /card: hearts, and held"]
    )
    shown = ask("handfuls/check", players=4, hand=cards("S1-S7 T1-T10 EX"), shown=cards("T2-T10 EX"))
    check(shown, ["handful_excuse_hides_trump - - EX [T1] [] /shown/9: The player showed"])


SECOND = "T1-T13 H10 C1-C10"  # a whole hand at three
AT = "/record/tricks"


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (three("HK T2 H5", "S1 S2 S3"), []),
        (
            three("H2 T2 H5", "H10 H7 HQ"),
            [f"must_follow_suit 1 1 T2 [H10] [H10] {AT}/0/cards/1: trumped a heart with the 2 of trumps"],
        ),
        (
            three("T9 T2 H5", "S1 T10 S2"),
            [
                f"must_overtrump 1 1 T2 [T10] [T10] {AT}/0/cards/1: "
                "under the 9 of trumps at trick 1, but played the 10 of trumps at trick 2"
            ],
        ),
        (
            three("23/0/HK D9 H5", remaining=holding(None, "T3", None)),
            [f"must_trump 1 23 D9 [T3] [T3] {AT}/0/cards/1: still holds the 3 of trumps"],
        ),
        (
            three("HK C1 H5", hands=holding(None, SECOND, None)),
            [f"must_follow_suit 1 1 C1 [H10] [H10] {AT}/0/cards/1: had received the 10♥"],
        ),
        (three("3/0/HK C1 H5", hands=holding(None, SECOND, None)), []),
        (three("SK T1 S1", "3/0/HK C1 H5", hands=holding(None, SECOND, None)), []),
        (
            three("T12 T1 S1", handfuls=[{"seat": 1, "cards": cards("T1-T11 T13 EX")}]),
            [f"must_overtrump 1 1 T1 [T13] [T13 EX] {AT}/0/cards/1: had shown the 13"],
        ),
        # The taker's handful may come from his discard, until that is known.
        (
            three(
                "1/1/T14 S1 T1",
                dealer=0,
                contract="garde",
                handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
            ),
            [],
        ),
        (
            three(
                "1/1/T14 S1 T1",
                dealer=0,
                contract="garde",
                discard=cards("C1-C6"),
                handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
            ),
            [f"must_overtrump 0 1 T1 [T15] [T15] {AT}/0/cards/2"],
        ),
        (
            three("HK H2 H5", "H2 H3 H4"),
            [f"duplicate_card 0 2 H2 [] [] {AT}/1/cards/0: already played at trick 1"],
        ),
        (
            three("23/0/HK H2 H5", remaining=holding("H2", None, None)),
            ["duplicate_card 0 - H2 [] [] /record/remaining/0/0: was played at trick 23"],
        ),
        (
            three("HK H2 H5", dog=cards("H2 C1-C5")),
            [f"card_not_held 1 1 H2 [] [] {AT}/0/cards/1: puts that card elsewhere"],
        ),
        (
            three("23/0/HK H2 H5", dog=cards("C1-C6"), remaining=holding("C1", None, None)),
            ["card_not_held 0 - C1 [] [] /record/remaining/0/0: still holds"],
        ),
        # A card that cannot be trusted sets no duty, but the next trick is judged as ever.
        (three("C1 H2 H5", "C7 C8 C9", dog=cards("C1-C6")), [f"card_not_held 0 1 C1 [] [] {AT}/0/cards/0"]),
        (three("EX C1 H5", "C7 C8 C9", dog=cards("C1-C6")), [f"card_not_held 1 1 C1 [] [] {AT}/0/cards/1"]),
        (
            three("T3 T9 T4", "T20 T21 T10", dog=cards("T9 C1-C5")),
            [f"card_not_held 1 1 T9 [] [] {AT}/0/cards/1"],
        ),
        (
            three("T3 T9 H5", "T20 T21 T10", dog=cards("T9 C1-C5")),
            [f"card_not_held 1 1 T9 [] [] {AT}/0/cards/1", f"must_trump 2 1 H5 [T21] [T21] {AT}/0/cards/2"],
        ),
        (
            three("HK C1 H5", "2/2/S1 S2 S3", "3/0/D1 D2 D3", dog=cards("C1-C6")),
            [
                f"card_not_held 1 1 C1 [] [] {AT}/0/cards/1",
                f"out_of_turn 0 3 D1 [] [] {AT}/2/leader: seat 1 had the lead",
            ],
        ),
        (
            three(
                "1/1/HK D9 H5",
                "HQ H7 H3",
                rules={"misere_value": 1},
                miseres=[{"seat": 0, "kind": "trumps"}] * 2,
                handfuls=[{"seat": 2, "cards": ["T1"]}],
            ),
            [
                f"out_of_turn 1 1 HK [] [] {AT}/0/leader",
                "wrong_handful_size 2 - - [] [] /record/handfuls/0: 1 instead of 13",
                f"must_follow_suit 2 1 D9 [H7] [H7] {AT}/0/cards/1",
                "wrong_phase 0 - - [] [] /record/miseres/1",
            ],
        ),
        (
            three(handfuls=[{"seat": 0, "cards": cards("T1-T13")}, {"seat": 1, "cards": ["T13"]}]),
            [
                "wrong_handful_size 1 - - [] [] /record/handfuls/1",
                "duplicate_card 1 - T13 [] [] /record/handfuls/1: two players' handfuls",
            ],
        ),
        (
            three("HK H2 H3", bids=["pass"] * 3, taker=None, contract=None),
            [f"wrong_phase - - - [] [] {AT}: everybody had passed"],
        ),
        (three(bids=["pass"] * 3, taker=None, contract=None), []),
        (
            three(taker=None, contract="garde", discard=cards("C1-C5 CK")),
            ["discard_king - - CK [] [] /record/discard/5: The taker discarded"],
        ),
        (
            three("HK H2 H3", contract="garde", discard=[]),
            ["wrong_discard_size 0 - - [] [] /record/discard: 0 instead of 6"],
        ),
        (three(contract="garde", discard=[]), []),
        (three(hands=holding(None, "T1 S1-SK H1-H9", None)), ["petit_sec 1 - T1 [T1] [] /record/hands/1"]),
        (
            three(remaining=holding(None, "T1 S1-SK H1-H9", None)),
            ["petit_sec 1 - T1 [T1] [] /record/remaining"],
        ),
        (
            three(hands=holding(None, "T1 S1-SK H1-H8", None)),
            ["wrong_hand_size 1 - - [] [] /record/hands/1: 23 cards instead of 24"],
        ),
        (
            three(
                "T20 T1 S1",
                handfuls=[{"seat": 1, "cards": cards("T1-T12 T21")}, {"seat": 2, "cards": ["T21"]}],
            ),
            [
                "wrong_handful_size 2 - - [] [] /record/handfuls/1",
                "duplicate_card 2 - T21 [] [] /record/handfuls/1",
            ],
        ),
        (
            three("T5 C1 T3", "T20 T21 T10", dog=cards("C1-C6")),
            [f"card_not_held 1 1 C1 [] [] {AT}/0/cards/1"],
        ),
        (
            three("EX H2 S5", "H7 H8 H9", dog=cards("EX C1-C5")),
            [f"card_not_held 0 1 EX [] [] {AT}/0/cards/0"],
        ),
        (
            three("H2 EX S5", "H7 H8 H9", dog=cards("EX C1-C5")),
            [
                f"card_not_held 1 1 EX [] [] {AT}/0/cards/1",
                f"must_follow_suit 2 1 S5 [H9] [H9] {AT}/0/cards/2",
            ],
        ),
        (three() | {"tricks": [{"leader": 1, "cards": []}]}, [f"out_of_turn 1 1 - [] [] {AT}/0/leader"]),
        (
            three("HK", bids=["pousse", "pass", "pass"], taker=None, contract=None),
            ["bid_not_allowed 0 - - [] [] /record/bids/0"],
        ),
        # All that the taker kept is known, and the dog's king is not in it.
        (
            three("T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1-S3", None, None)),
            [f"discard_king 0 - CK [] [S1 S2 S3] {AT}"],
        ),
        (
            three(
                "T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1 S2 CK", None, None)
            ),
            [],
        ),
        (
            three(contract="garde", dog=cards("C1-C5"), discard=cards("C1-C5")),
            ["wrong_dog_size - - - [] [] /record/dog"],
        ),
        # The cards still held may have been noted later, but must fit some moment of the play.
        (three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D4", "C1-C4")), []),
        (three("20/0/SK S1 S2", remaining=holding("H1-H3", "D1-D3", "C1-C4")), []),
        (three("20/0/SK S1 S2", remaining=holding("H1 H2", "D1", "C1 C2")), []),
        (three("20/0/SK S1 S2", remaining=[[], [], []]), []),
        (
            three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D5", "C1-C4")),
            ["wrong_hand_size 1 - - [] [] /record/remaining/1: holds 5 cards, and should hold 4"],
        ),
        (
            three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D3", "C1-C4")),
            ["wrong_hand_size 1 - - [] [] /record/remaining/1: holds 3 cards, and should hold 4"],
        ),
        (
            three("20/1/SK", remaining=holding("H1-H4", "D1-D4", "C1-C5")),
            ["wrong_hand_size 0 - - [] [] /record/remaining/0: should hold 5"],
        ),
        (
            three("20/0/SK S1 S2", remaining=holding("H1", "D1", "C1-C3")),
            ["wrong_hand_size 2 - - [] [] /record/remaining/2"],
        ),
        (
            three("10/0/SK S1 S2", remaining=holding("H1", "D1-D4", "C1-C8")),
            ["wrong_hand_size - - - [] [] /record/remaining: fit no moment"],
        ),
        # With a card too many in his discard, the taker has none for the last trick.
        (
            three(
                "23/0/SK S1 S2",
                "H1 H2",
                contract="garde",
                discard=cards("C1-C7"),
                hands=holding(None, None, "S2 H2 D1-DK T2-T9"),
            ),
            ["wrong_discard_size 0 - - [] [] /record/discard"],
        ),
    ],
)
def test_an_audit(record, expected):
    check(ask("games/audit", record=record), expected)


def test_without_a_score_only_a_row_that_does_not_sum_to_zero_is_wrong():
    check(ask("games/audit", record=three(), claimed_scores=[2, -1, -1]), [])
    wrong = ask("games/audit", record=three(), claimed_scores=[2, -1, 0])
    check(
        wrong,
        ["score_mismatch - - - [] [] /claimed_scores: [2, -1, 0], cannot be right. Likely cause: the row"],
    )


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        (three(), "unproven"),
        (GAME, "clean"),
        (GAME | {"hands": [*GAME["hands"][:3], None]}, "unproven"),
        (GAME | {"hands": [*GAME["hands"][:3], None], "tricks": [{"cards": cards("T21 S1 H1")}]}, "clean"),
        (
            GAME | {"hands": [*GAME["hands"][:3], None], "tricks": [{"cards": cards("T21 S1 H1 T2")}]},
            "unproven",
        ),
        (three("24/0/SK S1 S2"), "clean"),
        (three("23/0/SK S1 S2"), "unproven"),
        (three("23/0/SK S1 S2", remaining=holding("H1", "H2", "H3")), "clean"),
        (three("22/0/SK S1 S2", "24/0/H1 H2 H3"), "unproven"),
    ],
)
def test_clean_means_checked_against_whole_hands(record, verdict):
    assert fields(ask("games/audit", record=record), "verdict", "faults") == (verdict, [])


def test_the_taker_is_not_blamed_for_a_king_that_a_defender_had_left_over():
    end = play_out(stacked(["T21-T4", "S1-SK H1-H3 T2", "H4-HK D1-D6 T3", "D7-DK C1-C8 T1 EX"], "C9-CK"))
    record = end["record"] | {"bids": ["garde", "pass", "pass", "pass"], "dog": cards("C9-CQ")}
    record["hands"][1].append("CK")
    audit = ask("games/audit", record=record)
    assert [fault["code"] for fault in audit["faults"]] == ["wrong_hand_size", "wrong_dog_size"]
    assert (audit["score"]["points"], audit["ruling"]["outcome"]) == (91 - 4.5, "stands")


def test_a_called_card_in_no_hand_leaves_the_taker_alone():
    assert ask("games/audit", record=FIVE | {"called": "C1", "dog": None})["partner"] == 0
    assert ask("games/audit", record=FIVE | {"called": "SK", "dog": None})["partner"] == 1


@pytest.mark.parametrize(
    "record",
    [
        GAME | {"bids": ["garde", "petite"]},
        FIVE | {"called": "HQ"},
        FIVE | {"called": "SK", "tricks": [{"cards": ["S1"]}]},
        GAME | {"handfuls": [{"seat": 0, "size": "simple"}] * 2},
        GAME | {"handfuls": [{"seat": 0, "size": "double", "cards": cards("T5-T14")}]},
        GAME | {"handfuls": [{"seat": 0, "cards": cards("T4-T13")}]},
        GAME | {"handfuls": [{"seat": 3, "size": "simple"}], "tricks": [{"cards": cards("T21 S1 H1")}]},
        GAME | {"miseres": [{"seat": 0, "kind": "courts"}] * 2},
        GAME | {"miseres": [{"seat": 0, "kind": "trumps"}]},
        GAME | {"tricks": [{"leader": 1, "cards": ["S1"]}]},
    ],
)
def test_a_game_refuses_a_record_for_the_fault_that_the_audit_finds(record):
    (fault,) = ask("games/audit", record=record)["faults"]
    (error,) = problem("games/state", record=record)["errors"]
    assert (error["pointer"], fault["message"] in error["detail"]) == (fault["pointer"], True)
    assert fault["message"].startswith("Seat")


def test_a_call_is_judged_without_the_hand_only_if_it_is_no_court_card():
    record = {"players": 5, "taker": 0}
    check(ask("games/audit", record=record | {"called": "HJ"}), [])
    check(
        ask("games/audit", record=record | {"called": "H2"}),
        ["call_not_allowed 0 - H2 [] [SK HK DK CK] /record/called"],
    )
    check(
        ask("games/audit", record=three(called="HK")),
        ["call_not_allowed 0 - HK [] [] /record/called: no partner"],
    )
    four_kings = ask("calls/check", hand=cards("T1-T11 SK HK DK CK"), card="SN")
    check(four_kings, ["call_not_allowed - - SN [SQ HQ DQ CQ] [SQ SK HQ HK DQ DK CQ CK] /card"])


def test_only_the_taker_shows_a_discarded_trump():
    hands = ["T21-T8 SK HK DK CK", "S1-SQ T1-T5", "EX H1-HQ T6 C6-C8", "D1-DQ C9-CQ"]
    record = stacked(hands, "C1-C5 T7", "garde", discard=cards("C1-C5 T7"), tricks=[{"cards": ["T21"]}])
    answer = ask("games/act", record=record, action={"seat": 1, "handful": ["T7"]})
    assert [fault["code"] for fault in answer["faults"]] == ["wrong_handful_size", "card_not_held"]


def test_the_ace_of_spades_may_be_led_like_any_card():
    """It is the lowest bit of a set, so a stray 1 would bar it."""
    assert ask("moves/legal", hand=["S1", "S2"])["legal"] == ["S1", "S2"]
    record = stacked(["S1 T21-T6 T1", "SK-S2 T2-T5 C7", "H1-HK CJ-CK", "D1-DK C8-C10 EX"], "C1-C6")
    state = ask("games/state", record=record | {"tricks": [{"cards": cards("T21 T2 H1 D1")}]})["state"]
    assert "S1" in state["options"]["cards"]


def test_a_seat_yet_to_speak_may_be_the_taker_of_an_unfinished_auction():
    for contract in (None, "garde_sans"):
        audit = ask("games/audit", record=three(bids=["garde"], taker=2, contract=contract))
        assert fields(audit, "faults", "taker", "contract") == ([], 2, contract)


def test_a_whole_discard_may_be_forced_trumps():
    answer = ask("handfuls/check", players=5, hand=cards("T7-T21"), discarded_trumps=cards("T2-T4"))
    assert len(answer["available"]) == 3


def test_an_empty_first_trick_is_no_card_and_gives_way_to_a_slam():
    record = stacked(HANDS, "C1-C6", taker=1, tricks=[{"leader": 0, "cards": []}])
    assert ask("games/state", record=record | {"bids": []})["state"]["phase"] == "bidding"
    assert play_out(record, {"slam": True}, stop_after=0)["state"]["to_act"] == 1


def test_an_action_updates_the_cards_still_held():
    record = stacked(HANDS, "C1-C6", "garde", bids=["garde", "pass", "pass"])
    answer = play_out(record | {"remaining": record["hands"]}, {"bid": "pass"}, {"discard": cards("C1-C6")})
    assert (answer["record"]["remaining"], answer["state"]["phase"]) == ([[]] * 4, "finished")


@pytest.mark.parametrize(("seat", "words"), [(0, "the attack takes every trick"), (1, "the defence loses")])
def test_a_claim_names_the_claimants_side(seat, words):
    record = three("24/0/", remaining=holding("SK", "S1", "S2"))
    assert words in ask("games/claim", record=record, seat=seat)["explanation"]
