"""Remedies on partial evidence, and what a referee returns. The suite has each row on whole hands."""

import pytest

from tests.support.asking import ask, problem
from tests.support.stacking import cards, holding, play_out, stacked, three

UNKNOWN = {"taker": None, "contract": None}
AT_FIVE = {"players": 5, "dealer": 4, "called": "CK"}
SHORT_DEALER = {"hands": holding(None, None, "S1-SK H1-H9"), "dog": cards("C1-C7")}
TWICE = {"hands": holding("S1-SK H1-H10", "S1 D1-DK T2-T10", None)}
TRUMPS = {"hands": holding(None, "T1-T14 C1-C10", None)}
PETIT_SEC = {"hands": holding(None, "T1 S1-SK H1-H9", None)}


def shown(seat, held, **more):
    return {"handfuls": [{"seat": seat, "cards": cards(held), **more}]}


def brief(remedy):
    penalty = remedy["penalty"]
    parts = [remedy["outcome"], remedy["void_if"], remedy["warning"] and "warning"]
    parts += [penalty and f"{penalty['seat']}:{penalty['amount']}{'!' if penalty['mandatory'] else '?'}"]
    return " ".join(filter(None, parts))


# A remedy is `outcome [void_if] [warning] [seat:amount, ! due or ? possible] | words of its sentence`.
@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (
            three("23/0/HK D9 H5", remaining=holding("S1", "H2", "S2")),
            ["correct_and_play_on warning | has not begun"],
        ),
        (three("23/1/HK H5 D9", remaining=holding("H2", "S1", "S2")), ["correct_and_play_on"]),
        (
            three("23/0/HK D9 H5", remaining=[[], ["H2"], ["S2"]]),
            ["pending defence_wins 1:100? | is consumed"],
        ),
        (three("HK D9 H5", "HQ D8 H6", "HN H2"), ["pending defence_wins 1:100?"] * 2),
        (three("HK D9 H5", "HQ H2", **UNKNOWN), ["pending 1:100?"]),
        (three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE), ["pending 1:100?"]),
        (three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE, partner=1), ["pending attack_wins 1:100?"]),
        (three("HK D9 H5 H6 H7", "HQ H2", **AT_FIVE, partner=2), ["pending defence_wins 1:100?"]),
        (three(taker=None, discard=cards("C1-C5 CK")), ["pending attack_wins | faulty discard"]),
        (three(contract="garde", discard=cards("C1-C5")), ["correct_and_play_on | corrects the count"]),
        (three("HK", contract="garde", discard=cards("C1-C5")), ["pending attack_wins 0:100? | too few"]),
        (three("HK", contract="garde", discard=cards("C1-C7")), ["pending attack_wins 0:100? | too many"]),
        (three("1/1/HK"), ["taker_chooses warning | The lead was the taker's"]),
        (three("1/2/HK", dealer=0), ["taker_chooses warning | forbids him that suit"]),
        (three("1/0/HK", dealer=0), ["correct_and_play_on | no penalty"]),
        (three("1/0/HK H1 H2", dealer=0), ["stands | the lead stands"]),
        (three("1/1/HK H1 H2", "HQ"), ["stands warning"]),
        (three("1/1/HK", **UNKNOWN), ["referee | prescribes nothing"]),
        (three("1/1/HK H1 H2", **UNKNOWN), ["stands"]),
        (three("21/0/SK S1 S2", "22/1/HK", remaining=holding("D1", "D2", "D3")), ["stands warning"]),
        (three(**SHORT_DEALER), ["void 2:500! | Seat 2 loses 500", "void | same dealer"]),
        (three(**SHORT_DEALER, taker=None), ["void 2:500!", "void"]),
        (three(**SHORT_DEALER, contract=None), ["void 2:500!", "void"]),
        (three(**SHORT_DEALER, **UNKNOWN, bids=["garde"]), ["void 2:500!", "void"]),
        (three(**SHORT_DEALER, **UNKNOWN, bids=["pass"]), ["void", "void"]),
        (three(**SHORT_DEALER, dealer=1), ["void", "void"]),
        (three(**SHORT_DEALER | {"dog": None}), ["void"]),
        (three(**TWICE), ["void | misdeal"]),
        (three(dog=cards("C1-C5 C1")), ["void | misdeal"]),
        (three("HK", **SHORT_DEALER), ["pending defence_wins | a defender's wrong count"] * 2),
        (three("HK", **SHORT_DEALER, **UNKNOWN), ["pending"] * 2),
        (three("S1", hands=holding("S1-SK H1-H9", None, None)), ["pending attack_wins | the attack's own"]),
        (three("HK H2 H5", "H2"), ["referee"]),
        (
            three(
                "HK D9 H5 H6 H7",
                **AT_FIVE,
                hands=holding(None, "H2 D1-DK", None, None, None),
                remaining=holding("T1-T13", None, None, None, None),
            ),
            ["pending defence_wins 1:100?"],
        ),
        (three(remaining=holding("H1", "D1-D4", "C1-C8")), ["pending | found during play"]),
        (
            three("1/1/SK", remaining=holding("T1-T21 S1 S2", "H1-HK S3-SJ", "D1-DK C1-C9")),
            ["stands warning"],
        ),
        (
            three("SK", **shown(1, "T1-T12"), remaining=holding(None, "T1-T13 C1-C10", None)),
            ["pending defence_wins warning"],
        ),
        (three(**PETIT_SEC, **UNKNOWN), ["void | petit sec"]),
        (three("HK", **PETIT_SEC, **UNKNOWN), ["referee"]),
        (three(**shown(1, "T1-T12"), **TRUMPS), ["correct_and_play_on | completes his handful"]),
        (
            three("SK", **shown(1, "T1-T12"), hands=holding(None, "T1-T13 C1-CJ", None)),
            ["correct_and_play_on"],
        ),
        (
            three(**shown(1, "T1-T14", size="double"), **TRUMPS),
            ["pending defence_wins warning | not counted"],
        ),
        (three("SK T1", **shown(1, "T1-T12"), **TRUMPS), ["pending defence_wins warning"]),
        (three("2/2/SK", **shown(1, "T1-T12"), **TRUMPS), ["pending defence_wins warning"]),
        (three(**shown(0, "T1-T12")), ["stands warning | not counted"]),
        (three(**shown(0, "T1-T14")), ["stands | too many trumps"]),
        (three(**shown(1, "T1-T14"), **TRUMPS), ["pending defence_wins warning | too many trumps"]),
        (three(**shown(1, "T1-T14"), **UNKNOWN), ["pending"]),
        (three(**shown(1, "T1-T12"), **UNKNOWN), ["pending warning"]),
        (three("T20", **shown(0, "T1-T12 EX")), ["pending attack_wins warning | deal and the handful count"]),
        (
            three("1/1/T1", **shown(1, "T1-T14")),
            ["taker_chooses warning", "pending defence_wins warning 1:100!"],
        ),
    ],
)
def test_a_remedy(record, expected):
    ruling = ask("games/audit", record=record)["ruling"]
    assert list(map(brief, ruling["remedies"])) == [each.partition(" | ")[0] for each in expected]
    for remedy, each in zip(ruling["remedies"], expected, strict=True):
        assert each.partition(" | ")[2] in remedy["explanation"]
    assert ruling["scores"] == ([0, 0, 0] if ruling["outcome"] == "void" else None)


def revoked(taker):
    """Seat 0 takes every trick; seat 3 revokes in the first. The defence has the dog, worth 3."""
    deal = stacked(
        ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"], "C1-C6", "garde_contre", taker
    )
    record = play_out(deal)["record"]
    first, fourth = record["tricks"][0]["cards"], record["tricks"][3]["cards"]
    first[3], fourth[3] = fourth[3], first[3]
    return record


@pytest.mark.parametrize(
    ("taker", "returned", "outcome", "unit"),
    [
        # The attack has 88 and three oudlers: (25 + 52) x 6 + 60 + 200. The revoke is the defence's.
        (0, None, "stands", 722),
        (0, {"points": 0}, "stands", 722),
        (0, {"points": 3}, "stands", 740),
        # The attack is slammed, and the revoke is the defence's: void, unless the attack then has its target.
        (1, {"points": 55.5}, "void", 0),
        (1, {"points": 56}, "stands", 150 - 60 - 200),
        (1, {"points": 36, "oudlers": 3}, "stands", 150 - 60 - 200),
        # The revoke is the attack's own, and it has nothing to give back.
        (3, {"points": 0, "oudlers": 0}, "stands", -486 - 60 - 200),
    ],
)
def test_what_is_returned_changes_the_ruling_and_never_the_score(taker, returned, outcome, unit):
    audit = ask("games/audit", record=revoked(taker), returned=returned)
    assert (audit["ruling"]["outcome"], audit["ruling"]["scores"][taker]) == (outcome, 3 * unit)
    assert audit["score"] == ask("games/audit", record=revoked(taker))["score"]


@pytest.mark.parametrize(
    ("taker", "returned", "field", "side"),
    [
        (0, {"points": 3.5}, "points", "defence"),
        (0, {"points": 1, "oudlers": 1}, "oudlers", "defence"),
        (3, {"points": 0.5}, "points", "attack"),
        (3, {"points": 0, "oudlers": 1}, "oudlers", "attack"),
    ],
)
def test_a_side_cannot_return_more_than_it_has(taker, returned, field, side):
    (error,) = problem("games/audit", record=revoked(taker), returned=returned)["errors"]
    assert (error["pointer"], f"more than the {side} has" in error["detail"]) == (f"/returned/{field}", True)
