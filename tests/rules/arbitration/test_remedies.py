"""The article that each fault comes under on partial evidence. The conformance suite has whole hands.

The tables are of the code of 2012, which tells the most cases apart. `IN_FORCE` has those that differ today.
"""

import pytest

from tarot_rules.arbitration.remedies import Penalty
from tests.support.disputes import settled
from tests.support.stacking import cards, holding, listed, three

UNKNOWN = {"taker": None, "contract": None}
AT_FIVE = {"players": 5, "dealer": 4, "called": "CK"}
SHORT_DEALER = {"hands": holding(None, None, "S1-SK H1-H9"), "dog": cards("C1-C7")}
TRUMPS = {"hands": holding(None, "T1-T14 C1-C10", None)}
PETIT_SEC = {"hands": holding(None, "T1 S1-SK H1-H9", None)}


def shown(seat, held, **more):
    return {"handfuls": [{"seat": seat, "cards": cards(held), **more}]}


def a_remedy(offence, outcome, *, void_if=None, warning=False, penalty=None):
    return {
        "offence": offence,
        "outcome": outcome,
        "void_if": void_if,
        "warning": warning,
        "penalty": penalty,
    }


def due(amount, *, seat):
    return Penalty(seat, amount, mandatory=True)


def possible(amount, *, seat):
    return Penalty(seat, amount, mandatory=False)


COSTLY_MISDEAL = [
    a_remedy("wrong_dog_with_dealer", "void", penalty=due(500, seat=2)),
    a_remedy("wrong_dog_with_dealer", "void"),
]
AFTER_A_BID = [a_remedy("misdeal_after_bid", "void")]
IN_PLAY = [a_remedy("misdeal_in_play", "pending", void_if="defence_wins")]
REVOKES = {
    "a defender's, in time": (
        three(listed("HK D9 H5", number=23, leader=0), remaining=holding("S1", "H2", "S2")),
        [a_remedy("revoke_in_time", "correct_and_play_on", warning=True)],
    ),
    "the taker's, in time": (
        three(listed("HK H5 D9", number=23, leader=1), remaining=holding("H2", "S1", "S2")),
        [a_remedy("revoke_in_time", "correct_and_play_on")],
    ),
    "the partner's, in time, is the attack's": (
        three(
            listed("HK D9", number=14, leader=0),
            **AT_FIVE,
            partner=1,
            remaining=holding(None, "H2", None, None, None),
        ),
        [a_remedy("revoke_in_time", "correct_and_play_on")],
    ),
    "consumed by a card that is not listed": (
        three(listed("HK D9 H5", number=23, leader=0), remaining=[[], ["H2"], ["S2"]]),
        [a_remedy("revoke_consumed", "pending", void_if="defence_wins", penalty=possible(100, seat=1))],
    ),
    "two are two acts": (
        three("HK D9 H5", "HQ D8 H6", "HN H2"),
        [a_remedy("revoke_consumed", "pending", void_if="defence_wins", penalty=possible(100, seat=1))] * 2,
    ),
    "with no taker known": (
        three("HK D9 H5", "HQ H2", **UNKNOWN),
        [a_remedy("revoke_consumed", "pending", penalty=possible(100, seat=1))],
    ),
    "with no partner known": (
        three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE),
        [a_remedy("revoke_consumed", "pending", penalty=possible(100, seat=1))],
    ),
    "the partner's": (
        three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE, partner=1),
        [a_remedy("revoke_consumed", "pending", void_if="attack_wins", penalty=possible(100, seat=1))],
    ),
    "by a hand that lacks the called card": (
        three(
            "HK D9 H5 H6 H7",
            **AT_FIVE,
            hands=holding(None, "H2 D1-DK", None, None, None),
            remaining=holding("T1-T13", None, None, None, None),
        ),
        [a_remedy("revoke_consumed", "pending", void_if="defence_wins", penalty=possible(100, seat=1))],
    ),
}
DISCARDS = {
    "a king, with no taker known": (
        three(taker=None, contract="garde", discard=cards("C1-C5 CK")),
        [a_remedy("faulty_discard", "pending", void_if="attack_wins")],
    ),
    "too few, before the first card": (
        three(contract="garde", discard=cards("C1-C5")),
        [a_remedy("discard_count_in_time", "correct_and_play_on")],
    ),
    "one too few": (
        three("HK", contract="garde", discard=cards("C1-C5")),
        [a_remedy("discard_too_short", "pending", void_if="attack_wins", penalty=possible(100, seat=0))],
    ),
    "one too many": (
        three("HK", contract="garde", discard=cards("C1-C7")),
        [a_remedy("discard_too_long", "pending", void_if="attack_wins", penalty=possible(100, seat=0))],
    ),
    "two too many": (
        three("HK", contract="garde", discard=cards("C1-C8")),
        [a_remedy("discard_far_out", "referee")],
    ),
}
LEADS = {
    "for the taker": (
        three(listed("HK", number=1, leader=1)),
        [a_remedy("led_for_taker", "taker_chooses", warning=True)],
    ),
    "for a defender": (
        three(listed("HK", number=1, leader=2), dealer=0),
        [a_remedy("led_out_of_turn", "taker_chooses", warning=True)],
    ),
    "by the taker": (
        three(listed("HK", number=1, leader=0), dealer=0),
        [a_remedy("led_out_of_turn", "correct_and_play_on")],
    ),
    "by the taker, too late to mend": (
        three(listed("HK H1 H2", number=1, leader=0), dealer=0),
        [a_remedy("lead_stands", "stands")],
    ),
    "by a defender, too late to mend": (
        three(listed("HK H1 H2", number=1, leader=1), "HQ"),
        [a_remedy("lead_stands", "stands", warning=True)],
    ),
    "with no taker known": (
        three(listed("HK", number=1, leader=1), **UNKNOWN),
        [a_remedy("led_with_taker_unknown", "pending")],
    ),
    "with no taker known, too late to mend": (
        three(listed("HK H1 H2", number=1, leader=1), **UNKNOWN),
        [a_remedy("lead_stands", "stands")],
    ),
    "the hands show that the trick was finished": (
        three(
            listed("SK S1 S2", number=21, leader=0),
            listed("HK", number=22, leader=1),
            remaining=holding("D1", "D2", "D3"),
        ),
        [a_remedy("lead_stands", "stands", warning=True)],
    ),
}
DEALS = {
    "between the dealer and the dog, with a contract stated": (three(**SHORT_DEALER), COSTLY_MISDEAL),
    "the same, with only the contract": (three(**SHORT_DEALER, taker=None), COSTLY_MISDEAL),
    "the same, with only the taker": (three(**SHORT_DEALER, contract=None), COSTLY_MISDEAL),
    "the same, with a bid": (three(**SHORT_DEALER, **UNKNOWN, bids=["garde"]), COSTLY_MISDEAL),
    "a pass is no bid": (three(**SHORT_DEALER, **UNKNOWN, bids=["pass"]), [a_remedy("misdeal", "void")] * 2),
    "between another hand and the dog": (three(**SHORT_DEALER, dealer=1), [a_remedy("misdeal", "void")] * 2),
    "the dealer's hand, with the dog unknown": (
        three(**SHORT_DEALER | {"dog": None}),
        AFTER_A_BID,
    ),
    "a card in two hands": (
        three(hands=holding("S1-SK H1-H10", "S1 D1-DK T2-T10", None)),
        AFTER_A_BID,
    ),
    "a card twice in the dog": (three(dog=cards("C1-C5 C1")), AFTER_A_BID),
    "a defender was dealt short, and it is found in play": (three("HK", **SHORT_DEALER), IN_PLAY * 2),
    "the same, with no taker known": (three("HK", **SHORT_DEALER, **UNKNOWN), IN_PLAY * 2),
    "the taker was": (three("S1", hands=holding("S1-SK H1-H9", None, None)), IN_PLAY),
    "the taker holds a card too many, whatever he was dealt": (
        three(listed("HK H1 H2", number=22, leader=0), remaining=holding("S1 S2 S3", "D1 D2", "C1 C2")),
        [a_remedy("wrong_card_count", "pending", void_if="attack_wins", penalty=possible(100, seat=0))],
    ),
    "a card played twice is no misdeal": (three("HK H2 H5", "H2"), [a_remedy("unnamed", "referee")]),
    "a petit sec": (three(**PETIT_SEC, **UNKNOWN), [a_remedy("petit_sec", "void")]),
    "a concealed petit sec": (three("HK", **PETIT_SEC, **UNKNOWN), [a_remedy("unnamed", "referee")]),
}
TO_COMPLETE = [a_remedy("handful_to_complete", "correct_and_play_on", warning=True)]
DEFENDERS_SHORT = [a_remedy("handful_short", "pending", void_if="defence_wins", warning=True)]
HANDFULS = {
    "short, before the play": (three(**shown(1, "T1-T12"), **TRUMPS), TO_COMPLETE),
    "short, before his own card": (
        three("SK", **shown(1, "T1-T12"), hands=holding(None, "T1-T13 C1-CJ", None)),
        TO_COMPLETE,
    ),
    "filled with a suit card, before the play": (three(**shown(1, "T1-T12 C1"), **TRUMPS), TO_COMPLETE),
    "short, with no trump to add": (three(**shown(1, "T1-T14", size="double"), **TRUMPS), DEFENDERS_SHORT),
    "short, and he has played": (three("SK T1", **shown(1, "T1-T12"), **TRUMPS), DEFENDERS_SHORT),
    "short, and a later trick has begun": (
        three(listed("SK", number=2, leader=2), **shown(1, "T1-T12"), **TRUMPS),
        DEFENDERS_SHORT,
    ),
    "short, and his hand shows that he has played": (
        three("SK", **shown(1, "T1-T12"), remaining=holding(None, "T1-T13 C1-C10", None)),
        DEFENDERS_SHORT,
    ),
    "the taker's, short": (three(**shown(0, "T1-T12")), [a_remedy("handful_short", "stands", warning=True)]),
    "the taker's, long": (three(**shown(0, "T1-T14")), [a_remedy("handful_long", "stands")]),
    "a defender's, long": (
        three(**shown(1, "T1-T14"), **TRUMPS),
        [a_remedy("handful_long", "pending", void_if="defence_wins", warning=True)],
    ),
    "long, with no taker known": (
        three(**shown(1, "T1-T14"), **UNKNOWN),
        [a_remedy("handful_long", "pending")],
    ),
    "short, with no taker known": (
        three(**shown(1, "T1-T12"), **UNKNOWN),
        [a_remedy("handful_short", "pending", warning=True)],
    ),
    "the Excuse hides a trump": (
        three("T20", **shown(0, "T1-T12 EX")),
        [a_remedy("handful_hides_trump", "pending", void_if="attack_wins", warning=True)],
    ),
    "long, by one who then leads out of turn": (
        three(listed("T1", number=1, leader=1), **shown(1, "T1-T14")),
        [
            a_remedy("led_for_taker", "taker_chooses", warning=True),
            a_remedy("handful_long", "pending", void_if="defence_wins", warning=True),
        ],
    ),
}
TOPICS = {"revoke": REVOKES, "discard": DISCARDS, "lead": LEADS, "deal": DEALS, "handful": HANDFULS}
CASES = {f"{topic}: {name}": case for topic, cases in TOPICS.items() for name, case in cases.items()}


# A consumed revoke costs no penalty. Unless it is the attack's, no result voids the deal: the taker chooses.
CONSUMED = {"offence": "revoke_consumed", "outcome": "pending", "void_if": None, "penalty": None}
WRONG_DOG = [a_remedy("wrong_dog", "void")] * 2
UNCLEAR = [a_remedy("misdeal_unclear", "pending")]
IN_FORCE = {
    "revoke: consumed by a card that is not listed": [CONSUMED],
    "revoke: two are two acts": [CONSUMED] * 2,
    "revoke: with no taker known": [CONSUMED],
    "revoke: with no partner known": [CONSUMED],
    "revoke: the partner's": [CONSUMED | {"void_if": "attack_wins"}],
    "revoke: by a hand that lacks the called card": [CONSUMED],
    "discard: one too few": [a_remedy("discard_too_short", "pending", void_if="attack_wins")],
    "discard: one too many": [a_remedy("discard_too_long", "pending", void_if="attack_wins")],
    "discard: two too many": [a_remedy("discard_picked_up_in_time", "correct_and_play_on")],
    "deal: between the dealer and the dog, with a contract stated": WRONG_DOG,
    "deal: the same, with only the contract": WRONG_DOG,
    "deal: the same, with only the taker": WRONG_DOG,
    "deal: the same, with a bid": WRONG_DOG,
    "deal: between another hand and the dog": WRONG_DOG,
    "deal: the dealer's hand, with the dog unknown": UNCLEAR,
    "deal: a card in two hands": UNCLEAR,
    "deal: a card twice in the dog": UNCLEAR,
    "deal: a defender was dealt short, and it is found in play": WRONG_DOG,
    "deal: the same, with no taker known": WRONG_DOG,
    "deal: the taker was": [a_remedy("misdeal_in_play_unclear", "pending")],
    "deal: the taker holds a card too many, whatever he was dealt": [
        a_remedy("wrong_card_count", "pending", void_if="attack_wins")
    ],
    "deal: a concealed petit sec": [a_remedy("petit_sec_concealed", "void")],
}
OF_2012 = {"rules": {"edition": "2012"}}


@pytest.mark.parametrize("edition", ["2012", "2025"])
@pytest.mark.parametrize("name", CASES)
def test_a_remedy(name, edition):
    record, expected = CASES[name]
    if edition == "2025":
        expected = IN_FORCE.get(name, expected)
    ruling = settled(record | {"rules": {"edition": edition}}).ruling
    for remedy, wanted in zip(ruling.remedies, expected, strict=True):
        assert {name: getattr(remedy, name) for name in wanted} == wanted
    assert ruling.scores == ((0, 0, 0) if ruling.outcome == "void" else None)


@pytest.mark.parametrize(("trick_number", "penalties"), [(1, 1), (2, 2), (None, 1)])
def test_an_incident_that_restates_a_fault_of_the_cards_is_the_same_act(trick_number, penalties):
    incident = {"kind": "revoke_consumed", "seat": 1, "trick_number": trick_number}
    remedies = settled(three("HK D9 H5", "HQ H2", **OF_2012), incidents=[incident]).ruling.remedies
    assert len([remedy for remedy in remedies if remedy.penalty]) == penalties


def test_a_count_does_not_put_right_a_revoke_in_the_last_trick():
    record = three(
        listed("HK D9 H5", number=24, leader=0),
        hands=holding(None, "H2 D1-DK T1-T10", None),
        remaining=holding(None, "H2", None),
    )
    remedies = settled(record, count={"points": 45, "oudlers": 2}).ruling.remedies
    assert (remedies[-1].offence, remedies[-1].outcome) == ("revoke_in_time", "correct_and_play_on")


def test_a_wrong_count_that_is_nobody_s_goes_to_the_referee_once_the_result_is_known():
    record = three(remaining=holding("H1", "D1-D4", "C1-C8"))
    assert [fault.seat for fault in settled(record).faults] == [None]
    assert settled(record).ruling.outcome == "pending"
    assert settled(record, count={"points": 45, "oudlers": 2}).ruling.outcome == "referee"
