"""Claims on chosen hands. The solver's own tests compare it with a naive search."""

import pytest

from tarot_rules.arbitration.claim import decide
from tarot_rules.auditing.audit import audit
from tarot_rules.core.cards import cards_in
from tests.support.endings import position_of, read
from tests.support.stacking import cards, holding, listed, stacked, three

# The ace of spades can be trumped only if it is led before any trump.
ACE_OF_SPADES = ["T21-T8 S1", "S2-SK T3 T4", "H1-HK T5", "D1-DK T6", "C1-CK T7"]


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        pytest.param(["T21-T4", "S1-SK C7-C10", "H1-HK CJ-CK", "T1-T3 EX D1-DK"], "holds", id="top trumps"),
        pytest.param(
            ["T21-T8 SK HK DK CK", "S1-SQ T1-T5", "EX H1-HQ T6 T7 C7 C8", "D1-DQ C9-CQ"],
            "holds_if_played_right",
            id="top trumps and kings",
        ),
    ],
)
def test_masters_are_decided_from_the_first_trick_on_a_small_budget(hands, verdict):
    assert decide(position_of(stacked(hands, "C1-C6")), seat=0, positions=500).verdict == verdict


def test_the_ban_on_leading_the_called_suit_binds_the_first_card_of_a_claim():
    record = stacked(ACE_OF_SPADES, "T1 T2 EX", called="SK")
    claim = decide(position_of(record), seat=0)
    assert (claim.verdict, claim.worst.proved) == ("holds", True)
    assert [trick.trick_number for trick in claim.worst.end.line] == list(range(1, 16))
    assert claim.worst.end.line[0].cards[0] != "S1"
    allowed = position_of(record | {"rules": {"called_suit_lead": "allowed"}})
    assert decide(allowed, seat=0, positions=500).verdict == "holds_if_played_right"


def test_a_faulty_call_bars_no_suit_as_in_the_audit():
    record = stacked(ACE_OF_SPADES, "T1 T2 EX", called="S5")
    position = position_of(record)
    assert "S1" in cards_in(position.legal)
    assert decide(position, seat=0, positions=500).verdict == "holds_if_played_right"
    spade_led = audit(read(record | {"tricks": [{"cards": ["S1"]}]}))
    assert [fault.code for fault in spade_led.faults] == ["call_not_allowed"]


def test_the_ban_binds_no_later_card_of_a_claim():
    hands = ["T21-T8 SK", "S1 H1-HK", "S2 D1-DK", "S3 C1-CK", "T1-T7 S4-SJ"]
    record = stacked(hands, "SN SQ EX", called="SK", tricks=[{"cards": ["SK"]}])
    assert decide(position_of(record), seat=1, positions=500).verdict == "fails"


def test_the_called_suit_may_be_led_in_a_later_claim():
    remaining = holding("S1 T21", "SK T1", "H1 T2", "D1 T3", "C1 T4")
    record = three(listed("", number=14, leader=0), players=5, called="SK", remaining=remaining)
    assert decide(position_of(record), seat=0).verdict == "holds_if_played_right"


def test_a_master_trump_kept_for_the_last_trick_loses_to_the_excuse_of_a_slam():
    earlier = map(cards, ["T21 T19-T5", "S1-SK C7 C8", "H1-HK CJ CN", "T1-T3 D1-DQ"])
    tricks = [{"leader": 0, "cards": trick} for trick in zip(*earlier, strict=True)]
    tricks.append({"leader": 3, "cards": []})
    remaining = holding("T4 EX", "C9 C10", "C1 C2", "CQ T20")
    record = {"taker": 0, "contract": "garde_sans", "tricks": tricks, "remaining": remaining}
    end = decide(position_of(record | {"rules": {"excuse_last_trick": "kept"}}), seat=3).worst.end
    assert [trick.winner for trick in end.line] == [0, 0]
    assert end.score.unit == (25 + 91 - 36) * 4 + 200


def test_a_spent_budget_is_undecided_or_unproved_and_never_a_guess():
    position = position_of(
        three(
            listed("", number=21, leader=1), remaining=holding("S1 HK T20 T21", "S2 H2 T2 T3", "S3 H3 D3 T4")
        )
    )
    whole = decide(position, seat=0)
    assert (whole.verdict, whole.worst.proved) == ("fails", True)
    assert decide(position, seat=0, positions=whole.positions) == whole
    cut_short = [decide(position, seat=0, positions=positions) for positions in (1, whole.positions - 1)]
    assert [(claim.verdict, claim.worst.proved, claim.positions) for claim in cut_short] == [
        ("undecided", False, 1),
        ("fails", False, whole.positions - 1),
    ]
