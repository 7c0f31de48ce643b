"""Each fault of an audit in full: who, which card, the proof, and where it points."""

import pytest

from tarot_rules.arbitration.as_played import score_as_played
from tests.support.rulings import a_fault, audited, each, spelled_out
from tests.support.stacking import FIVE, GAME, cards, holding, listed, play_out, stacked, three

SECOND = "T1-T13 H10 C1-C10"  # a whole hand at three

AUDITS = {
    "a trump on a suit that he never plays": (three("HK T2 H5", "S1 S2 S3"), []),
    "a suit trumped and played later": (
        three("H2 T2 H5", "H10 H7 HQ"),
        [
            a_fault(
                "must_follow_suit",
                at="/record/tricks/0/cards/1",
                seat=1,
                trick_number=1,
                card="T2",
                proof="H10",
                legal="H10",
            )
        ],
    ),
    "a higher trump played later": (
        three("T9 T2 H5", "S1 T10 S2"),
        [
            a_fault(
                "must_overtrump",
                at="/record/tricks/0/cards/1",
                seat=1,
                trick_number=1,
                card="T2",
                proof="T10",
                legal="T10",
            )
        ],
    ),
    "a trump still held": (
        three(listed("HK D9 H5", number=23, leader=0), remaining=holding(None, "T3", None)),
        [
            a_fault(
                "must_trump",
                at="/record/tricks/0/cards/1",
                seat=1,
                trick_number=23,
                card="D9",
                proof="T3",
                legal="T3",
            )
        ],
    ),
    "a suit that he was dealt": (
        three("HK C1 H5", hands=holding(None, SECOND, None)),
        [
            a_fault(
                "must_follow_suit",
                at="/record/tricks/0/cards/1",
                seat=1,
                trick_number=1,
                card="C1",
                proof="H10",
                legal="H10",
            )
        ],
    ),
    "thirteen trumps cannot go in two missing tricks": (
        three(listed("HK C1 H5", number=3, leader=0), hands=holding(None, SECOND, None)),
        [a_fault("must_trump", at="/record/tricks/0/cards/1", seat=1, trick_number=3, card="C1")],
    ),
    "nor twelve in one": (
        three("SK T1 S1", listed("HK C1 H5", number=3, leader=0), hands=holding(None, SECOND, None)),
        [a_fault("must_trump", at="/record/tricks/1/cards/1", seat=1, trick_number=3, card="C1")],
    ),
    "a higher trump shown in a handful": (
        three("T12 T1 S1", handfuls=[{"seat": 1, "cards": cards("T1-T11 T13 EX")}]),
        [
            a_fault(
                "must_overtrump",
                at="/record/tricks/0/cards/1",
                seat=1,
                trick_number=1,
                card="T1",
                proof="T13",
                legal="T13 EX",
            )
        ],
    ),
    "the taker's highest trump may be in his unknown discard": (
        three(
            listed("T14 S1 T1", number=1, leader=1),
            dealer=0,
            contract="garde",
            handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
        ),
        [],
    ),
    "with the discard known it was in his hand": (
        three(
            listed("T14 S1 T1", number=1, leader=1),
            dealer=0,
            contract="garde",
            discard=cards("C1-C6"),
            handfuls=[{"seat": 0, "cards": cards("T1-T12 T15")}],
        ),
        [
            a_fault(
                "must_overtrump",
                at="/record/tricks/0/cards/2",
                seat=0,
                trick_number=1,
                card="T1",
                proof="T15",
                legal="T15",
            )
        ],
    ),
    "a card played twice": (
        three("HK H2 H5", "H2 H3 H4"),
        [a_fault("duplicate_card", at="/record/tricks/1/cards/0", seat=0, trick_number=2, card="H2")],
    ),
    "a card played and still held": (
        three(listed("HK H2 H5", number=23, leader=0), remaining=holding("H2", None, None)),
        [a_fault("duplicate_card", at="/record/remaining/0/0", seat=0, card="H2")],
    ),
    "a card of the dog played": (
        three("HK H2 H5", dog=cards("H2 C1-C5")),
        [a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="H2")],
    ),
    "a card of the dog still held": (
        three(
            listed("HK H2 H5", number=23, leader=0), dog=cards("C1-C6"), remaining=holding("C1", None, None)
        ),
        [a_fault("card_not_held", at="/record/remaining/0/0", seat=0, card="C1")],
    ),
    "a doubtful lead sets no duty": (
        three("C1 H2 H5", "C7 C8 C9", dog=cards("C1-C6")),
        [a_fault("card_not_held", at="/record/tricks/0/cards/0", seat=0, trick_number=1, card="C1")],
    ),
    "nor does a doubtful card after the Excuse": (
        three("EX C1 H5", "C7 C8 C9", dog=cards("C1-C6")),
        [a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="C1")],
    ),
    "nobody owes an overtrump on a doubtful trump": (
        three("T3 T9 T4", "T20 T21 T10", dog=cards("T9 C1-C5")),
        [a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="T9")],
    ),
    "but the suit led still binds": (
        three("T3 T9 H5", listed("T20 T21 T10", number=2, leader=1), dog=cards("T9 C1-C5")),
        [
            a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="T9"),
            a_fault(
                "must_trump",
                at="/record/tricks/0/cards/2",
                seat=2,
                trick_number=1,
                card="H5",
                proof="T21",
                legal="T21",
            ),
        ],
    ),
    "a doubtful card excuses the next lead only": (
        three(
            "HK C1 H5",
            listed("S1 S2 S3", number=2, leader=2),
            listed("D1 D2 D3", number=3, leader=0),
            dog=cards("C1-C6"),
        ),
        [
            a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="C1"),
            a_fault("out_of_turn", at="/record/tricks/2/leader", seat=0, trick_number=3, card="D1"),
        ],
    ),
    "faults come in the order of the game": (
        three(
            listed("HK D9 H5", number=1, leader=1),
            "HQ H7 H3",
            rules={"misere_value": 1},
            miseres=[{"seat": 0, "kind": "trumps"}] * 2,
            handfuls=[{"seat": 2, "cards": ["T1"]}],
        ),
        [
            a_fault("out_of_turn", at="/record/tricks/0/leader", seat=1, trick_number=1, card="HK"),
            a_fault("wrong_handful_size", at="/record/handfuls/0", seat=2),
            a_fault(
                "must_follow_suit",
                at="/record/tricks/0/cards/1",
                seat=2,
                trick_number=1,
                card="D9",
                proof="H7",
                legal="H7",
            ),
            a_fault("wrong_phase", at="/record/miseres/1", seat=0),
        ],
    ),
    "a card in two handfuls": (
        three(handfuls=[{"seat": 0, "cards": cards("T1-T13")}, {"seat": 1, "cards": ["T13"]}]),
        [
            a_fault("wrong_handful_size", at="/record/handfuls/1", seat=1),
            a_fault("duplicate_card", at="/record/handfuls/1", seat=1, card="T13"),
        ],
    ),
    "cards played after all passed": (
        three("HK H2 H3", bids=["pass"] * 3, taker=None, contract=None),
        [a_fault("wrong_phase", at="/record/tricks")],
    ),
    "all passed": (three(bids=["pass"] * 3, taker=None, contract=None), []),
    "a king discarded by an unknown taker": (
        three(taker=None, contract="garde", discard=cards("C1-C5 CK")),
        [a_fault("discard_king", at="/record/discard/5", card="CK")],
    ),
    "nothing discarded, and play has begun": (
        three("HK H2 H3", contract="garde", discard=[]),
        [a_fault("wrong_discard_size", at="/record/discard", seat=0)],
    ),
    "nothing discarded yet": (three(contract="garde", discard=[]), []),
    "a petit sec in a hand as dealt": (
        three(hands=holding(None, "T1 S1-SK H1-H9", None)),
        [a_fault("petit_sec", at="/record/hands/1", seat=1, card="T1", proof="T1")],
    ),
    "a petit sec in the cards still held": (
        three(remaining=holding(None, "T1 S1-SK H1-H9", None)),
        [a_fault("petit_sec", at="/record/remaining", seat=1, card="T1", proof="T1")],
    ),
    "a hand dealt short": (
        three(hands=holding(None, "T1 S1-SK H1-H8", None)),
        [a_fault("wrong_hand_size", at="/record/hands/1", seat=1)],
    ),
    "a card in two handfuls proves no revoke": (
        three(
            "T20 T1 S1",
            handfuls=[{"seat": 1, "cards": cards("T1-T12 T21")}, {"seat": 2, "cards": ["T21"]}],
        ),
        [
            a_fault("wrong_handful_size", at="/record/handfuls/1", seat=2),
            a_fault("duplicate_card", at="/record/handfuls/1", seat=2, card="T21"),
        ],
    ),
    "a doubtful Excuse on lead hides the suit": (
        three("EX H2 S5", "H7 H8 H9", dog=cards("EX C1-C5")),
        [a_fault("card_not_held", at="/record/tricks/0/cards/0", seat=0, trick_number=1, card="EX")],
    ),
    "a doubtful Excuse later on does not": (
        three("H2 EX S5", listed("H7 H8 H9", number=2, leader=0), dog=cards("EX C1-C5")),
        [
            a_fault("card_not_held", at="/record/tricks/0/cards/1", seat=1, trick_number=1, card="EX"),
            a_fault(
                "must_follow_suit",
                at="/record/tricks/0/cards/2",
                seat=2,
                trick_number=1,
                card="S5",
                proof="H9",
                legal="H9",
            ),
        ],
    ),
    "an empty trick with the wrong leader": (
        three() | {"tricks": [{"leader": 1, "cards": []}]},
        [a_fault("out_of_turn", at="/record/tricks/0/leader", seat=1, trick_number=1)],
    ),
    "a contract that the rules lack": (
        three("HK", bids=["pousse", "pass", "pass"], taker=None, contract=None),
        [a_fault("bid_not_allowed", at="/record/bids/0", seat=0)],
    ),
    "the dog's king is not among all that the taker kept": (
        three("T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1-S3", None, None)),
        [a_fault("discard_king", at="/record/tricks", seat=0, card="CK", legal="S1 S2 S3")],
    ),
    "the dog's king is among them": (
        three("T21", contract="garde", dog=cards("C9-CK"), remaining=holding("T1-T20 S1 S2 CK", None, None)),
        [],
    ),
    "a short dog is not the taker's fault": (
        three(contract="garde", dog=cards("C1-C5"), discard=cards("C1-C5")),
        [a_fault("wrong_dog_size", at="/record/dog")],
    ),
    "hands noted after the trick": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1-H4", "D1-D4", "C1-C4")),
        [],
    ),
    "hands noted in the next trick": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1-H3", "D1-D3", "C1-C4")),
        [],
    ),
    "hands noted some tricks later": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1 H2", "D1", "C1 C2")),
        [],
    ),
    "hands noted at the end": (three(listed("SK S1 S2", number=20, leader=0), remaining=[[], [], []]), []),
    "a card too many": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1-H4", "D1-D5", "C1-C4")),
        [a_fault("wrong_hand_size", at="/record/remaining/1", seat=1)],
    ),
    "a card too few": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1-H4", "D1-D3", "C1-C4")),
        [a_fault("wrong_hand_size", at="/record/remaining/1", seat=1)],
    ),
    "a card too few in mid-trick": (
        three(listed("SK", number=20, leader=1), remaining=holding("H1-H4", "D1-D4", "C1-C5")),
        [a_fault("wrong_hand_size", at="/record/remaining/0", seat=0)],
    ),
    "one hand out of step with the others": (
        three(listed("SK S1 S2", number=20, leader=0), remaining=holding("H1", "D1", "C1-C3")),
        [a_fault("wrong_hand_size", at="/record/remaining/2", seat=2)],
    ),
    "hands that fit no point of the play": (
        three(listed("SK S1 S2", number=10, leader=0), remaining=holding("H1", "D1-D4", "C1-C8")),
        [a_fault("wrong_hand_size", at="/record/remaining")],
    ),
    "the taker has no card for the last trick": (
        three(
            listed("SK S1 S2", number=23, leader=0),
            "H1 H2",
            contract="garde",
            discard=cards("C1-C7"),
            hands=holding(None, None, "S2 H2 D1-DK T2-T9"),
        ),
        [a_fault("wrong_discard_size", at="/record/discard", seat=0)],
    ),
}


@each("record, expected", AUDITS)
def test_the_faults_of_a_record(record, expected):
    assert list(map(spelled_out, audited(record).faults)) == expected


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
    "the last trick alone": (three(listed("SK S1 S2", number=24, leader=0)), "clean"),
    "the last trick but one": (three(listed("SK S1 S2", number=23, leader=0)), "unproven"),
    "the same with the cards still held": (
        three(listed("SK S1 S2", number=23, leader=0), remaining=holding("H1", "H2", "H3")),
        "clean",
    ),
    "a gap before the last trick": (
        three(listed("SK S1 S2", number=22, leader=0), listed("H1 H2 H3", number=24, leader=0)),
        "unproven",
    ),
    "two hands unknown": (GAME | {"hands": [*GAME["hands"][:2], None, None]}, "unproven"),
    "a queen called from an unknown hand": (
        three(listed("SK S1 S2 S3 S4", number=15, leader=0), players=5, called="HQ"),
        "unproven",
    ),
    "a king called from an unknown hand": (
        three(listed("SK S1 S2 S3 S4", number=15, leader=0), players=5, called="HK"),
        "clean",
    ),
    "a handful from an unknown hand": (
        three(listed("SK S1 S2", number=24, leader=0), handfuls=[{"seat": 1, "size": "simple"}]),
        "unproven",
    ),
    "trumps discarded from an unknown hand": (
        three(listed("SK S1 S2", number=24, leader=0), contract="garde", discard=cards("T2-T7")),
        "unproven",
    ),
}


@each("record, verdict", VERDICTS)
def test_clean_means_that_every_check_was_made(record, verdict):
    assert audited(record).verdict == verdict


def test_the_taker_is_not_blamed_for_a_king_that_a_defender_had_left_over():
    end = play_out(stacked(["T21-T4", "S1-SK H1-H3 T2", "H4-HK D1-D6 T3", "D7-DK C1-C8 T1 EX"], "C9-CK"))
    record = end.record | {"bids": ["garde", "pass", "pass", "pass"], "dog": cards("C9-CQ")}
    record["hands"][1].append("CK")
    found = audited(record)
    assert [fault.code for fault in found.faults] == ["wrong_hand_size", "wrong_dog_size"]
    assert score_as_played(found).result.half_points == 2 * (91 - 4.5)


def test_a_called_card_in_no_hand_leaves_the_taker_alone():
    assert audited(FIVE | {"called": "C1", "dog": None}).partner == 0
    assert audited(FIVE | {"called": "SK", "dog": None}).partner == 1


@pytest.mark.parametrize("contract", [None, "garde_sans"])
def test_a_seat_yet_to_speak_may_be_the_taker_of_an_unfinished_auction(contract):
    found = audited(three(bids=["garde"], taker=2, contract=contract))
    assert (found.faults, found.layout.taker, found.layout.contract) == ([], 2, contract)
