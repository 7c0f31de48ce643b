"""Each fault of an audit in full: who, which card, the proof, and where it points."""

import pytest

from tests.support.rulings import audited, brief, each
from tests.support.stacking import FIVE, GAME, cards, holding, play_out, stacked, three

SECOND = "T1-T13 H10 C1-C10"  # a whole hand at three

AUDITS = {
    "a trump on a suit that he never plays": (three("HK T2 H5", "S1 S2 S3"), []),
    "a suit trumped and played later": (
        three("H2 T2 H5", "H10 H7 HQ"),
        ["must_follow_suit 1 1 T2 [H10] [H10] /record/tricks/0/cards/1"],
    ),
    "a higher trump played later": (
        three("T9 T2 H5", "S1 T10 S2"),
        ["must_overtrump 1 1 T2 [T10] [T10] /record/tricks/0/cards/1"],
    ),
    "a trump still held": (
        three("23/0/HK D9 H5", remaining=holding(None, "T3", None)),
        ["must_trump 1 23 D9 [T3] [T3] /record/tricks/0/cards/1"],
    ),
    "a suit that he was dealt": (
        three("HK C1 H5", hands=holding(None, SECOND, None)),
        ["must_follow_suit 1 1 C1 [H10] [H10] /record/tricks/0/cards/1"],
    ),
    "thirteen trumps cannot go in two missing tricks": (
        three("3/0/HK C1 H5", hands=holding(None, SECOND, None)),
        ["must_trump 1 3 C1 [] [] /record/tricks/0/cards/1"],
    ),
    "nor twelve in one": (
        three("SK T1 S1", "3/0/HK C1 H5", hands=holding(None, SECOND, None)),
        ["must_trump 1 3 C1 [] [] /record/tricks/1/cards/1"],
    ),
    "a higher trump shown in a handful": (
        three("T12 T1 S1", handfuls=[{"seat": 1, "cards": cards("T1-T11 T13 EX")}]),
        ["must_overtrump 1 1 T1 [T13] [T13 EX] /record/tricks/0/cards/1"],
    ),
    "the taker's highest trump may be in his unknown discard": (
        three(
            "1/1/T14 S1 T1",
            dealer=0,
            contract="garde",
            handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
        ),
        [],
    ),
    "with the discard known it was in his hand": (
        three(
            "1/1/T14 S1 T1",
            dealer=0,
            contract="garde",
            discard=cards("C1-C6"),
            handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
        ),
        ["must_overtrump 0 1 T1 [T15] [T15] /record/tricks/0/cards/2"],
    ),
    "a card played twice": (
        three("HK H2 H5", "H2 H3 H4"),
        ["duplicate_card 0 2 H2 [] [] /record/tricks/1/cards/0"],
    ),
    "a card played and still held": (
        three("23/0/HK H2 H5", remaining=holding("H2", None, None)),
        ["duplicate_card 0 - H2 [] [] /record/remaining/0/0"],
    ),
    "a card of the dog played": (
        three("HK H2 H5", dog=cards("H2 C1-C5")),
        ["card_not_held 1 1 H2 [] [] /record/tricks/0/cards/1"],
    ),
    "a card of the dog still held": (
        three("23/0/HK H2 H5", dog=cards("C1-C6"), remaining=holding("C1", None, None)),
        ["card_not_held 0 - C1 [] [] /record/remaining/0/0"],
    ),
    "a doubtful lead sets no duty": (
        three("C1 H2 H5", "C7 C8 C9", dog=cards("C1-C6")),
        ["card_not_held 0 1 C1 [] [] /record/tricks/0/cards/0"],
    ),
    "nor does a doubtful card after the Excuse": (
        three("EX C1 H5", "C7 C8 C9", dog=cards("C1-C6")),
        ["card_not_held 1 1 C1 [] [] /record/tricks/0/cards/1"],
    ),
    "nobody owes an overtrump on a doubtful trump": (
        three("T3 T9 T4", "T20 T21 T10", dog=cards("T9 C1-C5")),
        ["card_not_held 1 1 T9 [] [] /record/tricks/0/cards/1"],
    ),
    "but the suit led still binds": (
        three("T3 T9 H5", "T20 T21 T10", dog=cards("T9 C1-C5")),
        [
            "card_not_held 1 1 T9 [] [] /record/tricks/0/cards/1",
            "must_trump 2 1 H5 [T21] [T21] /record/tricks/0/cards/2",
        ],
    ),
    "a doubtful card excuses the next lead only": (
        three("HK C1 H5", "2/2/S1 S2 S3", "3/0/D1 D2 D3", dog=cards("C1-C6")),
        [
            "card_not_held 1 1 C1 [] [] /record/tricks/0/cards/1",
            "out_of_turn 0 3 D1 [] [] /record/tricks/2/leader",
        ],
    ),
    "faults come in the order of the game": (
        three(
            "1/1/HK D9 H5",
            "HQ H7 H3",
            rules={"misere_value": 1},
            miseres=[{"seat": 0, "kind": "trumps"}] * 2,
            handfuls=[{"seat": 2, "cards": ["T1"]}],
        ),
        [
            "out_of_turn 1 1 HK [] [] /record/tricks/0/leader",
            "wrong_handful_size 2 - - [] [] /record/handfuls/0",
            "must_follow_suit 2 1 D9 [H7] [H7] /record/tricks/0/cards/1",
            "wrong_phase 0 - - [] [] /record/miseres/1",
        ],
    ),
    "a card in two handfuls": (
        three(handfuls=[{"seat": 0, "cards": cards("T1-T13")}, {"seat": 1, "cards": ["T13"]}]),
        [
            "wrong_handful_size 1 - - [] [] /record/handfuls/1",
            "duplicate_card 1 - T13 [] [] /record/handfuls/1",
        ],
    ),
    "cards played after all passed": (
        three("HK H2 H3", bids=["pass"] * 3, taker=None, contract=None),
        ["wrong_phase - - - [] [] /record/tricks"],
    ),
    "all passed": (three(bids=["pass"] * 3, taker=None, contract=None), []),
    "a king discarded by an unknown taker": (
        three(taker=None, contract="garde", discard=cards("C1-C5 CK")),
        ["discard_king - - CK [] [] /record/discard/5"],
    ),
    "nothing discarded, and play has begun": (
        three("HK H2 H3", contract="garde", discard=[]),
        ["wrong_discard_size 0 - - [] [] /record/discard"],
    ),
    "nothing discarded yet": (three(contract="garde", discard=[]), []),
    "a petit sec in a hand as dealt": (
        three(hands=holding(None, "T1 S1-SK H1-H9", None)),
        ["petit_sec 1 - T1 [T1] [] /record/hands/1"],
    ),
    "a petit sec in the cards still held": (
        three(remaining=holding(None, "T1 S1-SK H1-H9", None)),
        ["petit_sec 1 - T1 [T1] [] /record/remaining"],
    ),
    "a hand dealt short": (
        three(hands=holding(None, "T1 S1-SK H1-H8", None)),
        ["wrong_hand_size 1 - - [] [] /record/hands/1"],
    ),
    "a card in two handfuls proves no revoke": (
        three(
            "T20 T1 S1",
            handfuls=[{"seat": 1, "cards": cards("T1-T12 T21")}, {"seat": 2, "cards": ["T21"]}],
        ),
        [
            "wrong_handful_size 2 - - [] [] /record/handfuls/1",
            "duplicate_card 2 - T21 [] [] /record/handfuls/1",
        ],
    ),
    "a doubtful Excuse on lead hides the suit": (
        three("EX H2 S5", "H7 H8 H9", dog=cards("EX C1-C5")),
        ["card_not_held 0 1 EX [] [] /record/tricks/0/cards/0"],
    ),
    "a doubtful Excuse later on does not": (
        three("H2 EX S5", "H7 H8 H9", dog=cards("EX C1-C5")),
        [
            "card_not_held 1 1 EX [] [] /record/tricks/0/cards/1",
            "must_follow_suit 2 1 S5 [H9] [H9] /record/tricks/0/cards/2",
        ],
    ),
    "an empty trick with the wrong leader": (
        three() | {"tricks": [{"leader": 1, "cards": []}]},
        ["out_of_turn 1 1 - [] [] /record/tricks/0/leader"],
    ),
    "a contract that the rules lack": (
        three("HK", bids=["pousse", "pass", "pass"], taker=None, contract=None),
        ["bid_not_allowed 0 - - [] [] /record/bids/0"],
    ),
    "the dog's king is not among all that the taker kept": (
        three("T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1-S3", None, None)),
        ["discard_king 0 - CK [] [S1 S2 S3] /record/tricks"],
    ),
    "the dog's king is among them": (
        three("T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1 S2 CK", None, None)),
        [],
    ),
    "a short dog is not the taker's fault": (
        three(contract="garde", dog=cards("C1-C5"), discard=cards("C1-C5")),
        ["wrong_dog_size - - - [] [] /record/dog"],
    ),
    "hands noted after the trick": (three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D4", "C1-C4")), []),
    "hands noted in the next trick": (
        three("20/0/SK S1 S2", remaining=holding("H1-H3", "D1-D3", "C1-C4")),
        [],
    ),
    "hands noted some tricks later": (three("20/0/SK S1 S2", remaining=holding("H1 H2", "D1", "C1 C2")), []),
    "hands noted at the end": (three("20/0/SK S1 S2", remaining=[[], [], []]), []),
    "a card too many": (
        three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D5", "C1-C4")),
        ["wrong_hand_size 1 - - [] [] /record/remaining/1"],
    ),
    "a card too few": (
        three("20/0/SK S1 S2", remaining=holding("H1-H4", "D1-D3", "C1-C4")),
        ["wrong_hand_size 1 - - [] [] /record/remaining/1"],
    ),
    "a card too few in mid-trick": (
        three("20/1/SK", remaining=holding("H1-H4", "D1-D4", "C1-C5")),
        ["wrong_hand_size 0 - - [] [] /record/remaining/0"],
    ),
    "one hand out of step with the others": (
        three("20/0/SK S1 S2", remaining=holding("H1", "D1", "C1-C3")),
        ["wrong_hand_size 2 - - [] [] /record/remaining/2"],
    ),
    "hands that fit no point of the play": (
        three("10/0/SK S1 S2", remaining=holding("H1", "D1-D4", "C1-C8")),
        ["wrong_hand_size - - - [] [] /record/remaining"],
    ),
    "the taker has no card for the last trick": (
        three(
            "23/0/SK S1 S2",
            "H1 H2",
            contract="garde",
            discard=cards("C1-C7"),
            hands=holding(None, None, "S2 H2 D1-DK T2-T9"),
        ),
        ["wrong_discard_size 0 - - [] [] /record/discard"],
    ),
}


@each("record, expected", AUDITS)
def test_the_faults_of_a_record(record, expected):
    assert list(map(brief, audited(record).faults)) == expected


VERDICTS = {
    "nothing to check": (three(), "unproven"),
    "a whole deal": (GAME, "clean"),
    "three hands and the dog give the fourth": (GAME | {"hands": [*GAME["hands"][:3], None]}, "clean"),
    "three cards from three known hands": (
        GAME | {"hands": [*GAME["hands"][:3], None], "tricks": [{"cards": cards("T21 S1 H1")}]},
        "clean",
    ),
    "a card from the hand that is deduced": (
        GAME | {"hands": [*GAME["hands"][:3], None], "tricks": [{"cards": cards("T21 S1 H1 T2")}]},
        "clean",
    ),
    "the last trick alone": (three("24/0/SK S1 S2"), "clean"),
    "the last trick but one": (three("23/0/SK S1 S2"), "unproven"),
    "the same with the cards still held": (
        three("23/0/SK S1 S2", remaining=holding("H1", "H2", "H3")),
        "clean",
    ),
    "a gap before the last trick": (three("22/0/SK S1 S2", "24/0/H1 H2 H3"), "unproven"),
    "two hands unknown": (GAME | {"hands": [*GAME["hands"][:2], None, None]}, "unproven"),
    "a queen called from an unknown hand": (three("15/0/SK S1 S2 S3 S4", players=5, called="HQ"), "unproven"),
    "a king called from an unknown hand": (three("15/0/SK S1 S2 S3 S4", players=5, called="HK"), "clean"),
    "a handful from an unknown hand": (
        three("24/0/SK S1 S2", handfuls=[{"seat": 1, "size": "simple"}]),
        "unproven",
    ),
    "trumps discarded from an unknown hand": (
        three("24/0/SK S1 S2", contract="garde", discard=cards("T2-T7")),
        "unproven",
    ),
}


@each("record, verdict", VERDICTS)
def test_clean_means_that_every_check_was_made(record, verdict):
    assert audited(record).verdict == verdict


def test_the_taker_is_not_blamed_for_a_king_that_a_defender_had_left_over():
    end = play_out(stacked(["T21-T4", "S1-SK H1-H3 T2", "H4-HK D1-D6 T3", "D7-DK C1-C8 T1 EX"], "C9-CK"))
    record = end["record"] | {"bids": ["garde", "pass", "pass", "pass"], "dog": cards("C9-CQ")}
    record["hands"][1].append("CK")
    found = audited(record)
    assert [fault.code for fault in found.faults] == ["wrong_hand_size", "wrong_dog_size"]
    assert found.score.result.half_points == 2 * (91 - 4.5)


def test_a_called_card_in_no_hand_leaves_the_taker_alone():
    assert audited(FIVE | {"called": "C1", "dog": None}).partner == 0
    assert audited(FIVE | {"called": "SK", "dog": None}).partner == 1


@pytest.mark.parametrize("contract", [None, "garde_sans"])
def test_a_seat_yet_to_speak_may_be_the_taker_of_an_unfinished_auction(contract):
    found = audited(three(bids=["garde"], taker=2, contract=contract))
    assert (found.faults, found.layout.taker, found.layout.contract) == ([], 2, contract)
