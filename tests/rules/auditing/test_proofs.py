"""Deduction, counting, revealed cards and fit: each proves a fault, and a little less evidence does not."""

from tarot_rules.arbitration.as_played import score_as_played
from tests.support import book
from tests.support.rulings import a_fault, accused, audited, each, spelled_out
from tests.support.stacking import GAME, cards, holding, listed, three


def four(*tricks, **more):
    return three(*tricks, **{"players": 4, "dealer": 3} | more)


def five(*tricks, **more):
    return three(*tricks, **{"players": 5, "dealer": 4} | more)


def by_size(*seats, size="simple"):
    return [{"seat": seat, "size": size} for seat in seats]


THREE_HEARTS = holding(None, "H1-H3 D1-DK T4", None, None)
GARDE = {"contract": "garde"}
TEN_TRUMPS = [{"seat": 0, "cards": cards("T8-T17")}]
# Seat 3 holds T2-T4, every diamond and the Excuse.
REVOKE_BY_SEAT_3 = {"tricks": [{"cards": cards("T21 S1 H1 D1")}]}

PROOFS = {
    "three hands and the dog give the fourth": (
        GAME | REVOKE_BY_SEAT_3 | {"hands": [*GAME["hands"][:3], None]},
        [("must_trump", 3)],
    ),
    "without the dog they do not": (
        GAME | REVOKE_BY_SEAT_3 | {"hands": [*GAME["hands"][:3], None], "dog": None},
        [],
    ),
    "the cards still held give the fourth hand too": (
        GAME
        | REVOKE_BY_SEAT_3
        | {"hands": None, "remaining": holding("T20-T5 T1", "S2-SK C7-C10", "H2-HK CJ-CK", None)},
        [("must_trump", 3)],
    ),
    "a card that one hand lacks is in the hand left out": (
        GAME | {"hands": [cards("T21-T5"), *GAME["hands"][1:3], None]},
        [("wrong_hand_size", 0), ("wrong_hand_size", 3)],
    ),
    # Seat 0's Petit is written as the ace of spades, which would leave the Petit to seat 1.
    "a slip in one hand deduces nothing": (
        four(
            "T21 C7 H1 T2",
            "T1",
            dog=cards("C1-C6"),
            hands=holding("T21-T5 S1", None, "H1-HK CJ-CK", "T2-T4 D1-DK EX"),
        ),
        [("card_not_held", 0)],
    ),
    "a card that clashes with a handful wins no trick for sure": (
        four(
            "S1 S5 T3 S2", listed("H1", number=2, leader=1), handfuls=[{"seat": 3, "cards": cards("T2-T11")}]
        ),
        [("card_not_held", 3)],
    ),
    "a spade and two trumps cannot all go in two missing tricks": (
        four(listed("S1 D1", number=3, leader=0), hands=holding(None, "S7 T7 T8 D1-DK H7", None, None)),
        [("must_follow_suit", 1)],
    ),
    "they can all go in three": (
        four(listed("S1 D1", number=4, leader=0), hands=holding(None, "S7 T7 T8 D1-DK H7", None, None)),
        [],
    ),
    "three hearts cannot go in two missing tricks": (
        four(listed("HK T4", number=3, leader=0), hands=THREE_HEARTS),
        [("must_follow_suit", 1)],
    ),
    "a heart of his that another is said to play is not counted": (
        four(listed("HK T4 H3", number=3, leader=0), hands=THREE_HEARTS),
        [("card_not_held", 2)],
    ),
    "a card that he was dealt stays in his handful, whoever is said to play it": (
        four(
            "T2",
            hands=holding(None, "T2-T11 S1-S8", None, None),
            handfuls=[{"seat": 1, "cards": cards("T2-T11")}],
        ),
        [("card_not_held", 0)],
    ),
    "three hearts can go in three missing tricks": (
        four(listed("HK T4", number=4, leader=0), hands=THREE_HEARTS),
        [],
    ),
    "a heart that he is seen to play is one fewer": (
        four("HQ H1 H4 H5", listed("HK T4", number=4, leader=0), hands=THREE_HEARTS),
        [],
    ),
    "another card that he is seen to play is not": (
        four(
            "DK D1 S4 S5",
            listed("HK T4", number=4, leader=0),
            hands=holding(None, "H1-H3 D1-DQ T4 T5", None, None),
        ),
        [("must_follow_suit", 1)],
    ),
    "two higher trumps cannot go in one missing trick": (
        four(listed("T10 T2", number=2, leader=0), hands=holding(None, "T2 T11 T12 S1-SK H1", None, None)),
        [("must_overtrump", 1)],
    ),
    "a handful's size proves a trump at trick nine": (
        four(listed("T5 H2", number=9, leader=0), handfuls=by_size(1)),
        [("must_trump", 1)],
    ),
    "at trick ten, what is left may be the Excuse": (
        four(listed("T5 H2", number=10, leader=0), handfuls=by_size(1)),
        [],
    ),
    "unless the Excuse is seen elsewhere": (
        four(listed("T5 H2 EX", number=10, leader=0), handfuls=by_size(1)),
        [("must_trump", 1)],
    ),
    "a handful's size proves a trump above a low one": (
        four("T5 T2", handfuls=by_size(1)),
        [("must_overtrump", 1)],
    ),
    "but not above a high one": (four("T10 T2", handfuls=by_size(1)), []),
    "ten trumps shown outlast a discard and three tricks": (
        four(listed("T5 H2", number=4, leader=3), **GARDE, handfuls=TEN_TRUMPS),
        [("must_trump", 0)],
    ),
    "but not four tricks": (four(listed("T5 H2", number=5, leader=3), **GARDE, handfuls=TEN_TRUMPS), []),
    "a revealed card": (four("HK D9", revealed=holding(None, "H10", None, None)), [("must_follow_suit", 1)]),
    "a revealed card that is also listed as remaining": (
        four(
            listed("HK D9", number=17, leader=0),
            revealed=holding(None, "H10", None, None),
            remaining=holding(None, "H10", None, None),
        ),
        [("must_follow_suit", 1)],
    ),
    "a revealed card that was played": (
        four("HK H2", revealed=holding(None, "HK", None, None)),
        [("duplicate_card", 1)],
    ),
    "more cards revealed than he has left": (
        four(listed("HK H2", number=17, leader=0), revealed=holding(None, "H3 H4", None, None)),
        [("wrong_hand_size", 1)],
    ),
    "a card that the taker reveals may yet be discarded": (
        four(
            **GARDE,
            revealed=holding("SQ", None, None, None),
            miseres=[{"seat": 0, "kind": "courts"}],
            rules={"misere_value": 5},
        ),
        [],
    ),
    "a queen is called, and another seat plays a king": (
        five("S1 SK", called="HQ"),
        [("call_not_allowed", 0)],
    ),
    "a queen is called, and a king is in the dog": (
        five(called="HQ", dog=cards("C1 C2 CK")),
        [("call_not_allowed", 0)],
    ),
    "a queen is called, and the taker plays a king": (five("SK S1", called="HQ"), []),
    "a queen is called, and one seat plays a king that may be the taker": (
        five("S1 SK", called="HQ", taker=None),
        [],
    ),
    "a queen is called, and two seats play a king": (
        five("S1 SK HK", called="HQ", taker=None),
        [("call_not_allowed", None)],
    ),
    "any court card may be called at this table": (
        five("S1 SK", called="HQ", rules={"callable": "any_court"}),
        [],
    ),
    # Twenty-one trumps are out. The leader has 17 cards left, and the dog has 6.
    "three seats have no trump, and the leader may have them": (four("T5 S1 S2 S3"), []),
    "they have no heart either": (four("HK S1 S2 S3"), [("cards_cannot_fit", None)]),
    "unless their trumps and hearts went in missing tricks": (
        four(listed("HK S1 S2 S3", number=5, leader=0)),
        [],
    ),
    "a revoke explains it": (
        four("HK S1 S2 S3", revealed=holding(None, "H2", None, None)),
        [("must_follow_suit", 1)],
    ),
    "a bid too low does not": (
        four("HK S1 S2 S3", bids=["garde_sans", "garde", "pass", "pass"]),
        [("bid_too_low", 1), ("cards_cannot_fit", None)],
    ),
    "two simple handfuls fit": (four(**GARDE, handfuls=by_size(0, 1)), []),
    "two double handfuls do not, even with the discard": (
        four(**GARDE, handfuls=by_size(0, 1, size="double")),
        [("cards_cannot_fit", None)],
    ),
    "a handful with the Excuse leaves the other trumps nowhere to go": (
        four("T1 S1 S2 S3", handfuls=[{"seat": 0, "cards": cards("T1-T9 EX")}]),
        [("cards_cannot_fit", None)],
    ),
    "a card passed from one hand to another": (
        four(listed("SK S1 S2 S3", number=16, leader=0), remaining=holding("H1-H3", "S4", "S5 S6", "S7 S8")),
        [("wrong_hand_size", 0), ("wrong_hand_size", 1)],
    ),
}


@each("record, faults", PROOFS)
def test_who_is_named(record, faults):
    assert accused(record) == faults


def test_both_wrong_hands_are_measured_against_the_right_count():
    record, _ = PROOFS["a card passed from one hand to another"]
    assert [(fault.count, fault.expected) for fault in audited(record).faults] == [(3, 2), (1, 2)]


def test_a_count_names_no_card_and_gives_its_figures():
    record, _ = PROOFS["three hearts cannot go in two missing tricks"]
    (fault,) = audited(record).faults
    assert spelled_out(fault) == a_fault(
        "must_follow_suit", at="/record/tricks/0/cards/1", seat=1, trick_number=3, card="T4"
    )
    assert (fault.facts["proof"].had, fault.facts["proof"].gone) == (3, 2)


def whole_hand(hands, discard):
    """Seat 0 takes a garde and always leads, and each seat plays its cards in the order written."""
    tricks = [{"leader": 0, "cards": list(trick)} for trick in zip(*map(cards, hands), strict=False)]
    return four(**GARDE, discard=cards(discard)) | {"tricks": tricks}


def test_a_king_that_nobody_played_was_discarded_whoever_the_taker_is():
    record = whole_hand(["T21-T4", "S1-SK H1-H4", "H5-HK D1-D8", "T1-T3 EX D9-DK C1-C8"], "")
    assert accused(record | {"taker": None, "discard": None}) == [("discard_king", None)]
    assert accused(record | {"taker": None, "discard": None, "contract": "garde_sans"}) == []


def test_after_a_discard_of_seven_the_defence_gets_the_last_trick_and_the_best_discard():
    record = whole_hand(["T21-T5", "S1-SK H1-H3", "H5-HK D1-D7", "T2-T4 D9-DK C1-C7 CK"], "C8-CQ D8")
    record["tricks"].append({"leader": 1, "cards": cards("H4 EX T1")})
    result = score_as_played(audited(record)).result
    lost = sum(map(book.value, cards("H4 EX T1 CQ")))
    assert (result.half_points / 2, result.oudlers, result.petit_au_bout, result.slam_by) == (
        91 - lost,
        1,
        "defence",
        None,
    )


def test_after_a_discard_of_five_the_spare_card_is_the_takers_with_no_petit_au_bout():
    record = whole_hand(["T21-T5 T1", "S1-SK H1-H4", "H5-HK D1-D8", "T2-T4 EX D9-DK C1-C8"], "C9-CQ")
    result = score_as_played(audited(record)).result
    assert (result.half_points / 2, result.oudlers, result.petit_au_bout) == (91 - 4, 2, None)


def test_a_discard_of_four_is_not_counted():
    record = whole_hand(["T21-T4", "S1-SK H1-H4", "H5-HK D1-D8", "T1-T3 EX D9-DK C1-C8"], "C9-CN")
    assert score_as_played(audited(record)) is None


def test_a_suit_card_does_not_count_towards_a_handful():
    assert audited(four(handfuls=[{"seat": 1, "cards": cards("T1-T9 S1")}])).stakes.handfuls == ()
    assert audited(four(handfuls=[{"seat": 1, "cards": cards("T1-T10 S1")}])).stakes.handfuls == ("simple",)


def test_a_short_handful_can_be_completed_by_a_trump_that_is_revealed():
    short = four(handfuls=[{"seat": 1, "cards": cards("T2-T10")}])
    assert audited(short).short_handfuls == {1: False}
    assert audited(short | {"revealed": holding(None, "T20", None, None)}).short_handfuls == {1: True}
