"""The article that each fault comes under on partial evidence. The conformance suite has whole hands."""

import pytest

from tests.support.disputes import settled
from tests.support.stacking import cards, holding, three

UNKNOWN = {"taker": None, "contract": None}
AT_FIVE = {"players": 5, "dealer": 4, "called": "CK"}
SHORT_DEALER = {"hands": holding(None, None, "S1-SK H1-H9"), "dog": cards("C1-C7")}
TRUMPS = {"hands": holding(None, "T1-T14 C1-C10", None)}
PETIT_SEC = {"hands": holding(None, "T1 S1-SK H1-H9", None)}
COSTLY_MISDEAL = ["misdeal_with_dog void 2:500!", "misdeal void"]


def shown(seat, held, **more):
    return {"handfuls": [{"seat": seat, "cards": cards(held), **more}]}


def brief(remedy):
    """`offence outcome [void_if] [warning] [seat:amount, then ! if it is due or ? if it is possible]`"""
    parts = [remedy.offence, remedy.outcome, remedy.void_if, remedy.warning and "warning"]
    if penalty := remedy.penalty:
        parts.append(f"{penalty.seat}:{penalty.amount}{'!' if penalty.mandatory else '?'}")
    return " ".join(filter(None, parts))


REVOKES = {
    "a defender's, in time": (
        three("23/0/HK D9 H5", remaining=holding("S1", "H2", "S2")),
        ["revoke_in_time correct_and_play_on warning"],
    ),
    "the taker's, in time": (
        three("23/1/HK H5 D9", remaining=holding("H2", "S1", "S2")),
        ["revoke_in_time correct_and_play_on"],
    ),
    "the partner's, in time, is the attack's": (
        three("14/0/HK D9", **AT_FIVE, partner=1, remaining=holding(None, "H2", None, None, None)),
        ["revoke_in_time correct_and_play_on"],
    ),
    "consumed by a card that is not listed": (
        three("23/0/HK D9 H5", remaining=[[], ["H2"], ["S2"]]),
        ["revoke_consumed pending defence_wins 1:100?"],
    ),
    "two are two acts": (
        three("HK D9 H5", "HQ D8 H6", "HN H2"),
        ["revoke_consumed pending defence_wins 1:100?"] * 2,
    ),
    "with no taker known": (three("HK D9 H5", "HQ H2", **UNKNOWN), ["revoke_consumed pending 1:100?"]),
    "with no partner known": (
        three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE),
        ["revoke_consumed pending 1:100?"],
    ),
    "the partner's": (
        three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE, partner=1),
        ["revoke_consumed pending attack_wins 1:100?"],
    ),
    "by a hand that lacks the called card": (
        three(
            "HK D9 H5 H6 H7",
            **AT_FIVE,
            hands=holding(None, "H2 D1-DK", None, None, None),
            remaining=holding("T1-T13", None, None, None, None),
        ),
        ["revoke_consumed pending defence_wins 1:100?"],
    ),
}
DISCARDS = {
    "a king, with no taker known": (
        three(taker=None, contract="garde", discard=cards("C1-C5 CK")),
        ["faulty_discard pending attack_wins"],
    ),
    "too few, before the first card": (
        three(contract="garde", discard=cards("C1-C5")),
        ["discard_count_in_time correct_and_play_on"],
    ),
    "one too few": (
        three("HK", contract="garde", discard=cards("C1-C5")),
        ["discard_too_short pending attack_wins 0:100?"],
    ),
    "one too many": (
        three("HK", contract="garde", discard=cards("C1-C7")),
        ["discard_too_long pending attack_wins 0:100?"],
    ),
    "two too many": (three("HK", contract="garde", discard=cards("C1-C8")), ["discard_far_out referee"]),
}
LEADS = {
    "for the taker": (three("1/1/HK"), ["led_for_taker taker_chooses warning"]),
    "for a defender": (three("1/2/HK", dealer=0), ["led_out_of_turn taker_chooses warning"]),
    "by the taker": (three("1/0/HK", dealer=0), ["led_out_of_turn correct_and_play_on"]),
    "by the taker, too late to mend": (three("1/0/HK H1 H2", dealer=0), ["lead_stands stands"]),
    "by a defender, too late to mend": (three("1/1/HK H1 H2", "HQ"), ["lead_stands stands warning"]),
    "with no taker known": (three("1/1/HK", **UNKNOWN), ["led_with_taker_unknown referee"]),
    "with no taker known, too late to mend": (three("1/1/HK H1 H2", **UNKNOWN), ["lead_stands stands"]),
    "the hands show that the trick was finished": (
        three("21/0/SK S1 S2", "22/1/HK", remaining=holding("D1", "D2", "D3")),
        ["lead_stands stands warning"],
    ),
}
DEALS = {
    "between the dealer and the dog, with a contract stated": (three(**SHORT_DEALER), COSTLY_MISDEAL),
    "the same, with only the contract": (three(**SHORT_DEALER, taker=None), COSTLY_MISDEAL),
    "the same, with only the taker": (three(**SHORT_DEALER, contract=None), COSTLY_MISDEAL),
    "the same, with a bid": (three(**SHORT_DEALER, **UNKNOWN, bids=["garde"]), COSTLY_MISDEAL),
    "a pass is no bid": (three(**SHORT_DEALER, **UNKNOWN, bids=["pass"]), ["misdeal void"] * 2),
    "between another hand and the dog": (three(**SHORT_DEALER, dealer=1), ["misdeal void"] * 2),
    "the dealer's hand, with the dog unknown": (three(**SHORT_DEALER | {"dog": None}), ["misdeal void"]),
    "a card in two hands": (three(hands=holding("S1-SK H1-H10", "S1 D1-DK T2-T10", None)), ["misdeal void"]),
    "a card twice in the dog": (three(dog=cards("C1-C5 C1")), ["misdeal void"]),
    "a defender's count, in play": (
        three("HK", **SHORT_DEALER),
        ["wrong_card_count pending defence_wins 2:100?", "wrong_card_count pending defence_wins"],
    ),
    "a count in play, with no taker known": (
        three("HK", **SHORT_DEALER, **UNKNOWN),
        ["wrong_card_count pending 2:100?", "wrong_card_count pending"],
    ),
    "the taker's count, in play": (
        three("S1", hands=holding("S1-SK H1-H9", None, None)),
        ["wrong_card_count pending attack_wins 0:100?"],
    ),
    "a card played twice is no misdeal": (three("HK H2 H5", "H2"), ["unnamed referee"]),
    "a petit sec": (three(**PETIT_SEC, **UNKNOWN), ["petit_sec void"]),
    "a concealed petit sec": (three("HK", **PETIT_SEC, **UNKNOWN), ["unnamed referee"]),
}
TO_COMPLETE = ["handful_to_complete correct_and_play_on warning"]
DEFENDERS_SHORT = ["handful_short pending defence_wins warning"]
HANDFULS = {
    "short, before the play": (three(**shown(1, "T1-T12"), **TRUMPS), TO_COMPLETE),
    "short, before his own card": (
        three("SK", **shown(1, "T1-T12"), hands=holding(None, "T1-T13 C1-CJ", None)),
        TO_COMPLETE,
    ),
    "filled with a suit card, before the play": (three(**shown(1, "T1-T12 C1"), **TRUMPS), TO_COMPLETE),
    "short, with no trump to add": (three(**shown(1, "T1-T14", size="double"), **TRUMPS), DEFENDERS_SHORT),
    "short, and he has played": (three("SK T1", **shown(1, "T1-T12"), **TRUMPS), DEFENDERS_SHORT),
    "short, and a later trick has begun": (three("2/2/SK", **shown(1, "T1-T12"), **TRUMPS), DEFENDERS_SHORT),
    "short, and his hand shows that he has played": (
        three("SK", **shown(1, "T1-T12"), remaining=holding(None, "T1-T13 C1-C10", None)),
        DEFENDERS_SHORT,
    ),
    "the taker's, short": (three(**shown(0, "T1-T12")), ["handful_short stands warning"]),
    "the taker's, long": (three(**shown(0, "T1-T14")), ["handful_long stands"]),
    "a defender's, long": (
        three(**shown(1, "T1-T14"), **TRUMPS),
        ["handful_long pending defence_wins warning"],
    ),
    "long, with no taker known": (three(**shown(1, "T1-T14"), **UNKNOWN), ["handful_long pending"]),
    "short, with no taker known": (three(**shown(1, "T1-T12"), **UNKNOWN), ["handful_short pending warning"]),
    "the Excuse hides a trump": (
        three("T20", **shown(0, "T1-T12 EX")),
        ["handful_hides_trump pending attack_wins warning"],
    ),
    "long, by one who then leads out of turn": (
        three("1/1/T1", **shown(1, "T1-T14")),
        ["led_for_taker taker_chooses warning", "handful_long pending defence_wins warning 1:100!"],
    ),
}
TOPICS = {"revoke": REVOKES, "discard": DISCARDS, "lead": LEADS, "deal": DEALS, "handful": HANDFULS}
CASES = {f"{topic}: {name}": case for topic, cases in TOPICS.items() for name, case in cases.items()}


@pytest.mark.parametrize(("record", "expected"), CASES.values(), ids=CASES)
def test_a_remedy(record, expected):
    ruling = settled(record).ruling
    assert list(map(brief, ruling.remedies)) == expected
    assert ruling.scores == ((0, 0, 0) if ruling.outcome == "void" else None)


@pytest.mark.parametrize(("trick_number", "penalties"), [(1, 1), (2, 2), (None, 1)])
def test_an_incident_that_restates_a_fault_of_the_cards_is_the_same_act(trick_number, penalties):
    incident = {"kind": "revoke_consumed", "seat": 1, "trick_number": trick_number}
    remedies = settled(three("HK D9 H5", "HQ H2"), incidents=[incident]).ruling.remedies
    assert len([remedy for remedy in remedies if remedy.penalty]) == penalties


def test_a_count_does_not_put_right_a_revoke_in_the_last_trick():
    record = three(
        "24/0/HK D9 H5", hands=holding(None, "H2 D1-DK T1-T10", None), remaining=holding(None, "H2", None)
    )
    remedies = settled(record, count={"points": 45, "oudlers": 2}).ruling.remedies
    assert (remedies[-1].offence, remedies[-1].outcome) == ("revoke_in_time", "correct_and_play_on")


def test_a_wrong_count_that_is_nobody_s_goes_to_the_referee_once_the_result_is_known():
    record = three(remaining=holding("H1", "D1-D4", "C1-C8"))
    assert [fault.seat for fault in settled(record).faults] == [None]
    assert settled(record).ruling.outcome == "pending"
    assert settled(record, count={"points": 45, "oudlers": 2}).ruling.outcome == "referee"
