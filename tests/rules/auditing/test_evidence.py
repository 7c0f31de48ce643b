"""What the audit deduces from evidence that is odd, or given only in part."""

import pytest

from tarot_rules import Impossible
from tarot_rules.arbitration.as_played import score_as_played
from tests.support.disputes import settled
from tests.support.rulings import accused, audited, each
from tests.support.stacking import cards, holding, listed, play_out, stacked, three

NO_DEALER = {"dealer": None, "taker": None, "contract": None}
GARDE = {"contract": "garde"}
LOW_DOG = {"dog": cards("C1-C6")}
AT_FOUR = {"players": 4, "dealer": 3}
NOTHING_TO_DISCARD = {**AT_FOUR, **GARDE, "remaining": holding("T2-T15 SK HK DK CK", None, None, None)}


def shown(seat, held=None, size=None):
    return {"seat": seat, "cards": held and cards(held), "size": size}


ODD_EVIDENCE = {
    "a card dealt twice proves no revoke": (
        three("HK T2 H5", hands=holding("S1-SK H6-HK D1", "D1-DK T2-T10 H6", None)),
        [("duplicate_card", 1)] * 2,
    ),
    "nor do two cards played twice": (
        three("HK D9 H5", "HQ H5 D9", "S1 S2 S3"),
        [("duplicate_card", 1), ("duplicate_card", 2)],
    ),
    "a suit proved only by a card played twice": (
        three("HK S2 H5", "S9 S2 S3", "HQ H2 H3"),
        [("duplicate_card", 1)],
    ),
    "a duty set by a card played twice": (three("H2 S2 H5", "H9 H2 H3", "S9 S3 H4"), [("duplicate_card", 0)]),
    "a card played three times": (
        three("HK S2 H5", "HQ H5 S9", "S9"),
        [("duplicate_card", 1), ("duplicate_card", 0)],
    ),
    "a card dealt twice and one not held": (
        three("HK T2 H5", "S1", hands=holding("S1-SK H6-HK T21", "D1-DK T2-T10 H6", None)),
        [("duplicate_card", 1), ("card_not_held", 1)],
    ),
    "a card dealt twice does not hide a revoke proved by others": (
        three("SK T2", hands=holding("S2-SK H5-HK D1", "S1 D1-DK T2-T10", None)),
        [("duplicate_card", 1), ("must_follow_suit", 1)],
    ),
    "a wrong card excuses nobody whose duty does not come from it": (
        three("EX HK C1 D9", listed("HQ H3 H2 H4", number=2, leader=1), **AT_FOUR, **LOW_DOG),
        [("card_not_held", 2), ("must_follow_suit", 3)],
    ),
    "unless the wrong card decided who led the trick that proves it": (
        three("EX HK C1 D9", "HQ H3 H2 H4", **AT_FOUR, **LOW_DOG),
        [("card_not_held", 2)],
    ),
    "a wrong card after a lead out of turn": (
        three(listed("HK H2 C1", number=1, leader=1), **LOW_DOG),
        [("out_of_turn", 1), ("card_not_held", 0)],
    ),
    "a card played twice after a lead out of turn": (
        three(listed("HK H2 H2", number=1, leader=1)),
        [("out_of_turn", 1), ("duplicate_card", 0)],
    ),
    "a discard on a garde sans shows that he took the dog": (
        three("CK C1", discard=cards("C1-C6")),
        [("discard_not_allowed", 0)],
    ),
    "a low card called bars no suit": (
        three("H2", players=5, dealer=4, called="H5"),
        [("call_not_allowed", 0)],
    ),
    "a wrong card hides who won the trick": (
        three("T5 C1 T3", "T20 T21 T10", **LOW_DOG),
        [("card_not_held", 1)],
    ),
    "two cards of the dog played": (
        three("C1 C2 S3", "C7 C8 C9", **LOW_DOG),
        [("card_not_held", 0), ("card_not_held", 1)],
    ),
    "a card still held that he was not dealt": (
        three(
            "HK S2 S5",
            **LOW_DOG,
            remaining=holding("S1", None, None),
            hands=holding("H1-HK D1-D10", None, None),
        ),
        [("card_not_held", 0)],
    ),
    "a handful by size from a known hand of twelve trumps": (
        three(handfuls=[shown(1, size="simple")], remaining=holding(None, "T1-T12 S1-SN", None)),
        [("wrong_handful_size", 1)],
    ),
    "a trump shown that his known hand lacks": (
        three(handfuls=[shown(1, "T1-T12 T21")], remaining=holding(None, "T1-T12 S1-SN", None)),
        [("card_not_held", 1)],
    ),
    "a suit card shown that his known hand lacks": (
        three(handfuls=[shown(1, "T1-T12 S1")], remaining=holding(None, "T1-T12 D1-DN", None)),
        [("card_not_held", 1)],
    ),
    "a trump shown that another plays": (
        three("T21", handfuls=[shown(1, "T1-T12 T21")]),
        [("card_not_held", 1)],
    ),
    "two trumps shown that others play": (
        three("T20 T13 T21", handfuls=[shown(1, "T1-T11 T20 T21")]),
        [("card_not_held", 1)] * 2,
    ),
    "a trump shown that is in the dog": (
        three(handfuls=[shown(1, "T1-T13")], dog=cards("C1-C5 T13")),
        [("card_not_held", 1)],
    ),
    "a triple handful with six trumps in the dog": (
        three(handfuls=[shown(1, size="triple")], dog=cards("T1-T6")),
        [("wrong_handful_size", 1)],
    ),
    "a misère of trumps after a handful": (
        three(
            handfuls=[shown(1, "T1-T13")],
            miseres=[{"seat": 1, "kind": "trumps"}],
            rules={"misere_value": 1},
        ),
        [("false_misere", 1)],
    ),
    "a second handful is not judged": (
        three(handfuls=[shown(1, "T1-T13"), shown(1, "T1-T13"), shown(2, "T21")]),
        [("wrong_phase", 1), ("wrong_handful_size", 2)],
    ),
    "a double handful from thirteen trumps": (
        three(handfuls=[shown(1, size="double")], remaining=holding(None, "T1-T13 S1-SJ", None)),
        [("wrong_handful_size", 1)],
    ),
    "a handful that the missing tricks cannot hold": (
        three(
            listed("SK", number=12, leader=0),
            handfuls=[shown(1, size="simple")],
            remaining=holding(None, "S1-SQ", None),
        ),
        [("wrong_handful_size", 1)],
    ),
    "a suit card in a handful": (three(handfuls=[shown(1, "T1-T12 S1")]), [("handful_not_trump", 1)]),
    "a taker left with trumps and kings may have discarded trumps": (
        three(**NOTHING_TO_DISCARD, handfuls=[shown(0, size="triple")]),
        [],
    ),
    "and may show one again": (three(**NOTHING_TO_DISCARD, handfuls=[shown(0, "T2-T16")]), []),
    "but never an oudler": (
        three(**NOTHING_TO_DISCARD, handfuls=[shown(0, "T2-T15 T21")]),
        [("card_not_held", 0)],
    ),
    "nor any, once his discard is known to hold none": (
        three(**NOTHING_TO_DISCARD, discard=cards("C1-C6"), handfuls=[shown(0, size="triple")]),
        [("wrong_handful_size", 0)],
    ),
    "a taker who keeps suit cards has discarded no trump": (
        three(
            "S1",
            **GARDE,
            handfuls=[shown(0, size="simple")],
            remaining=holding("T1-T12 S2-SN", None, None),
        ),
        [("wrong_handful_size", 0)],
    ),
    "so he cannot show one": (
        three("S1", **GARDE, handfuls=[shown(0, "T1-T13")], remaining=holding("T1-T12 S2-SN", None, None)),
        [("card_not_held", 0)],
    ),
    "a trump discarded by choice still counts in his handful": (
        three(
            "S1",
            **GARDE,
            discard=cards("C1-C5 T13"),
            handfuls=[shown(0, size="simple")],
            remaining=holding("T1-T12 S2-SN", None, None),
        ),
        [("discard_trump", 0)],
    ),
    "his hand as dealt is what he kept and discarded, less the dog": (
        three(
            **GARDE,
            dog=cards("T2-T7"),
            discard=cards("C1-C6"),
            remaining=holding("T1-T7 S1-SK H1-H3", None, None),
        ),
        [("petit_sec", 0)],
    ),
    "without the dog it is not known": (
        three(**GARDE, discard=cards("C1-C6"), remaining=holding("T1 S1-SK H1-H9", None, None)),
        [],
    ),
    "all that he kept, and none of the dog, is his hand as dealt": (
        three(**GARDE, **LOW_DOG, remaining=holding("T1 S1-SK H1-H9", None, None)),
        [("petit_sec", 0)],
    ),
    "he may have discarded the rest of his trumps": (
        three("H1", **GARDE, dog=cards("C1-C5 T2"), remaining=holding("T1 T2 S2-SK H2-H9", None, None)),
        [],
    ),
    "a petit sec of an unknown taker may be no such thing": (
        three(
            taker=None,
            **GARDE,
            **LOW_DOG,
            discard=cards("C1-C6"),
            remaining=holding("T1 S1-SK H1-H9", None, None),
        ),
        [],
    ),
    "he holds the dog until he has discarded": (
        three(**GARDE, remaining=holding("S1-SK H1-HK T2 T3", None, None)),
        [],
    ),
    "but not on a garde sans": (
        three(remaining=holding("S1-SK H1-HK T2 T3", None, None)),
        [("wrong_hand_size", 0)],
    ),
    "nor after the discard": (
        three(**GARDE, discard=cards("C1-C6"), remaining=holding("S1-SK H1-HK T2 T3", None, None)),
        [("wrong_hand_size", 0)],
    ),
    "a player dealt short is passed over in the last trick": (
        three(listed("S1 S2", number=24, leader=1), hands=holding("H1-HK D1-D9", None, None)),
        [("wrong_hand_size", 0)],
    ),
    "the same with empty hands noted": (
        three(
            listed("S1 S2", number=24, leader=2),
            hands=holding("H1-HK D1-D9", None, None),
            remaining=[[], [], []],
        ),
        [("wrong_hand_size", 0)],
    ),
    "a player dealt short passes the lead on": (
        three(
            listed("HK S1 S2", number=23, leader=0),
            listed("S3 S4", number=24, leader=1),
            hands=holding("H1-HK D1-D9", None, None),
        ),
        [("wrong_hand_size", 0)],
    ),
    "but not past the next seat": (
        three(
            listed("HK S1 S2", number=23, leader=0),
            listed("S3 S4", number=24, leader=2),
            hands=holding("H1-HK D1-D9", None, None),
        ),
        [("wrong_hand_size", 0), ("out_of_turn", 2)],
    ),
    "a hand dealt short is reported once": (
        three(
            listed("S1", number=23, leader=1),
            hands=holding("H1-HK D1-D9", None, None),
            remaining=holding("H1", None, None),
        ),
        [("wrong_hand_size", 0)],
    ),
    "a long dog and a discard to match": (
        three(
            **GARDE,
            dog=cards("C1-C7"),
            discard=cards("C1-C7"),
            remaining=holding("S1-SK H1-H10", None, None),
        ),
        [("wrong_dog_size", None)],
    ),
    "hands noted in mid-trick": (
        three(listed("SK", number=20, leader=1), remaining=holding("H1-H5", "D1-D4", "C1-C4")),
        [],
    ),
    "two hands dealt short": (
        three(listed("S1 S2", number=24, leader=2), hands=holding("H1-HK D1-D9", "C1-CK T2-T10", None)),
        [("wrong_hand_size", 0), ("wrong_hand_size", 1)],
    ),
    "a hand noted before its card to the open trick": (
        three(listed("H2 HK", number=17, leader=0), **AT_FOUR, remaining=holding("S1", "S2", "S3", "S4 S5")),
        [],
    ),
    "a king discarded on an unknown contract": (
        three(contract=None, discard=cards("C1-C5 CK")),
        [("discard_king", 0)],
    ),
    "a handful and a misère both wrong": (
        three(handfuls=[shown(1, "T21")], miseres=[{"seat": 2, "kind": "trumps"}]),
        [("wrong_handful_size", 1), ("misere_not_allowed", 2)],
    ),
    "a handful and a revoke both wrong": (
        three(listed("HK D9 H5", number=5, leader=0), "HQ H2", handfuls=[shown(2, "T21")]),
        [("wrong_handful_size", 2), ("must_follow_suit", 1)],
    ),
    "the deal, a bid and the call all wrong": (
        three(hands=holding("S1", None, None), called="HK", bids=["garde_sans", "garde"]),
        [("wrong_hand_size", 0), ("bid_too_low", 1), ("call_not_allowed", 0)],
    ),
    "the first lead gives the dealer": (
        three(listed("HK", number=1, leader=2), **NO_DEALER, bids=["garde", "petite"]),
        [("bid_too_low", 0)],
    ),
    "the taker and the bids give the dealer": (
        three(
            listed("HK", number=1, leader=0),
            dealer=None,
            bids=["pass", "garde", "pass"],
            taker=1,
            contract=None,
        ),
        [],
    ),
}


@each("record, faults", ODD_EVIDENCE)
def test_who_is_named(record, faults):
    assert accused(record) == faults


def code_of_error(record):
    with pytest.raises(Impossible) as raised:
        audited(record)
    return raised.value.code


def test_the_dealer_follows_from_the_first_lead_or_from_the_taker_and_the_bids():
    bids = ["petite", "petite", "garde"]
    assert accused(three(listed("HK", number=1, leader=2), **NO_DEALER, bids=bids)) == [("bid_too_low", 0)]
    assert accused(three(dealer=None, bids=bids, taker=2, **GARDE)) == [("bid_too_low", 1)]
    assert accused(three(dealer=None, bids=["garde", "petite", "pass"], taker=2, **GARDE)) == [
        ("bid_too_low", 0)
    ]
    slam = three(listed("HK", number=1, leader=0), dealer=None, bids=bids, slam_announced=True, **GARDE)
    assert accused(slam) == [("bid_too_low", 2)]
    assert code_of_error(three(listed("HK", number=2, leader=0), **NO_DEALER, bids=bids)) == "missing_field"
    assert code_of_error(three(dealer=None, bids=["pass"] * 3)) == "contradiction"


SLAM, NO_SLAM = {"points": 91, "oudlers": 3}, {"points": 60, "oudlers": 2}


@pytest.mark.parametrize(
    ("count", "leader", "winner"), [(SLAM, 3, 3), (NO_SLAM, 3, 4), (NO_SLAM, 1, 2), (None, 3, None)]
)
def test_across_a_gap_a_led_excuse_wins_only_for_a_side_that_is_counted_a_slam(count, leader, winner):
    record = three(
        listed("EX SK S1 S2 S3", number=15, leader=leader), players=5, partner=3, slam_announced=True
    )
    assert settled(record, count=count).tricks[0].winner == winner


def test_a_trick_won_by_the_partner_keeps_the_slam_alive():
    record = three(
        listed("HK H1 H2 H3 H4", number=13, leader=3),
        listed("EX SK S1 S2 S3", number=15, leader=0),
        players=5,
        partner=3,
        slam_announced=True,
    )
    assert [trick.winner for trick in settled(record, count=SLAM).tricks] == [3, 0]


def test_a_handful_known_only_by_its_size_is_pointed_at():
    record = three(handfuls=[shown(1, size="triple")], dog=cards("T1-T6"))
    assert audited(record).faults[0].pointer == "/record/handfuls/0"


def test_two_handfuls_both_count():
    hands = ["T21-T10 SK DK T1", "T2-T9 H1-H6 HK", "S1-SQ H8 H9", "D1-DQ H10 EX", "C4-CK HJ-HQ H7"]
    record = play_out(stacked(hands, "C1-C3", called="HK")).record
    audit = audited(record | {"handfuls": [shown(0, size="triple"), shown(1, size="simple")]})
    assert [line.amount for line in score_as_played(audit).lines if line.code == "handful"] == [40, 20]


def test_a_called_card_in_the_dog_or_the_discard_leaves_the_taker_alone():
    for aside in ({"dog": cards("C1 C2 CQ")}, {"discard": cards("C1 C2 CQ")}):
        assert audited(three(players=5, called="CQ", **GARDE, **aside)).partner == 0
