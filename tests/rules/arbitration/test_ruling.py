"""The points that go back, and a ruling made from the table's count."""

import copy
import random

import pytest

from tarot_rules import Impossible
from tarot_rules.arbitration.kinds import IncidentKind
from tests.support import book
from tests.support.bots import finished_record
from tests.support.disputes import settled
from tests.support.marks import TABLES
from tests.support.stacking import play_out, stacked

GARDE = {"players": 4, "taker": 0, "contract": "garde"}


def revoked(taker):
    """Seat 0 takes every trick; seat 3 revokes in the first. The defence has the dog, worth 3."""
    deal = stacked(
        ["T21-T5 T1", "S1-SK C7-C10", "H1-HK CJ-CK", "T2-T4 D1-DK EX"], "C1-C6", "garde_contre", taker
    )
    record = play_out(deal).record
    first, fourth = record["tricks"][0]["cards"], record["tricks"][3]["cards"]
    first[3], fourth[3] = fourth[3], first[3]
    return record | {"rules": {"edition": "2012"}}  # there, the result decides after any revoke


REVOKED = {taker: revoked(taker) for taker in (0, 1, 3)}


@pytest.mark.parametrize(
    ("taker", "returned", "outcome", "unit"),
    [
        # The attack has 88 and three oudlers: (25 + 52) x 6 + 60 + 200. The revoke is the defence's.
        (0, None, "stands", 722),
        (0, {"points": 0}, "stands", 722),
        (0, {"points": 3}, "stands", 740),
        # The attack is slammed, and the revoke is the defence's: void, unless the attack then has its target.
        (1, {"points": 55.5}, "void", 0),
        # With those points it is no longer slammed, and a defence with no oudler has no petit au bout.
        (1, {"points": 56}, "stands", 150 - 60),
        (1, {"points": 36, "oudlers": 3}, "stands", 150),
        # The revoke is the attack's own, and it has nothing to give back.
        (3, {"points": 0, "oudlers": 0}, "stands", -486 - 60 - 200),
    ],
)
def test_what_is_returned_changes_the_ruling_and_never_the_score(taker, returned, outcome, unit):
    hand = settled(REVOKED[taker], returned=returned)
    assert (hand.ruling.outcome, hand.ruling.scores[taker]) == (outcome, 3 * unit)
    assert hand.score == settled(REVOKED[taker]).score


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
    with pytest.raises(Impossible) as refused:
        settled(REVOKED[taker], returned=returned)
    assert (refused.value.pointer, refused.value.facts["side"]) == (f"/returned/{field}", side)


@pytest.mark.parametrize(
    ("offender", "points", "tipping_point"),
    [(0, 41, 1), (0, 41.5, 1), (0, 42, 2), (0, 40.5, None), (1, 40.5, 1), (1, 39.5, 2), (1, 41, None)],
)
def test_the_tipping_point_around_a_target_of_41(offender, points, tipping_point):
    incident = {"kind": "revoke_consumed", "seat": offender}
    ruling = settled(GARDE, incidents=[incident], count={"points": points, "oudlers": 2}).ruling
    assert ruling.tipping_point == tipping_point


@pytest.mark.parametrize(
    ("count", "wrong"),
    [
        ({"points": 88, "oudlers": 3}, False),
        ({"points": 3, "oudlers": 0, "counted": "defence", "petit_au_bout": "attack"}, False),
        ({"points": 87, "oudlers": 3}, True),
        ({"points": 84, "oudlers": 2, "petit_au_bout": "defence"}, True),
    ],
)
def test_a_count_is_compared_with_the_tricks_which_prevail(count, wrong):
    hand = settled(REVOKED[0], count=count)
    assert ("wrong_count" in [fault.code for fault in hand.faults], hand.ruling.score.unit) == (wrong, 722)


# The hand is worth 58 as played, and 68 once the defence has given back 5 points.
@pytest.mark.parametrize(("unit", "slips"), [(58, []), (68, []), (-68, [("signs_reversed",)])])
def test_the_figures_written_may_be_those_played_or_those_ruled(unit, slips):
    hand = settled(
        GARDE,
        incidents=[{"kind": "revoke_consumed", "seat": 1}],
        count={"points": 45, "oudlers": 2},
        returned={"points": 5},
        claimed_scores=[3 * unit, -unit, -unit, -unit],
    )
    assert [fault.facts["slips"] for fault in hand.faults if fault.code == "score_mismatch"] == slips


def test_a_handful_stated_short_is_no_proof_of_the_trumps_that_it_promised():
    # Together they promise 23 cards, and there are 22.
    handfuls = [{"seat": 0, "size": "simple"}, {"seat": 1, "size": "double"}]
    incidents = [{"kind": "handful_short", "seat": 1}]
    hand = settled(GARDE | {"handfuls": handfuls}, incidents=incidents, count={"points": 45, "oudlers": 2})
    assert ([fault.code for fault in hand.faults], hand.ruling.score.unit) == (["handful_short"], 58 + 20)


def with_a_revoke(record, rng):
    """The record with two of one player's cards swapped, and the two tricks that prove his only fault."""
    for _ in range(200):
        spoiled = copy.deepcopy(record)
        places = sorted(rng.sample(range(len(record["tricks"])), 2))
        early, late = (spoiled["tricks"][place] for place in places)
        seat, players = rng.randrange(record["players"]), record["players"]
        here, there = (seat - early["leader"]) % players, (seat - late["leader"]) % players
        early["cards"][here], late["cards"][there] = late["cards"][there], early["cards"][here]
        if early["cards"][0][0] != late["cards"][there][0]:
            continue  # the card that he plays later must be of the suit that was led
        faults = [(fault.code, fault.trick_number) for fault in settled(spoiled).faults]
        if faults == [("must_follow_suit", places[0] + 1)]:
            return spoiled, [spoiled["tricks"][place] | {"trick_number": place + 1} for place in places]
    return record, []


def some_incidents(record, taker, rng):
    shown_by = [handful["seat"] for handful in record["handfuls"] or ()]
    incidents = []
    for kind in rng.sample(list(IncidentKind), rng.randrange(4)):
        seat, due_seat = rng.sample(range(record["players"]), 2)
        if kind.startswith("handful"):
            if not shown_by:
                continue
            seat, due_seat = rng.choice(shown_by), None
        seat, due_seat = (taker, None) if "discard" in kind else (seat, due_seat)
        incident = {"kind": kind, "seat": seat, "due_seat": due_seat, "card": rng.choice(book.DECK)}
        if kind in ("misdeal_after_bid", "misdeal_in_play"):
            incident["wrong_hands"] = rng.sample(range(record["players"]), rng.choice([1, 2]))
        incidents.append(incident)
    return incidents


@TABLES
@pytest.mark.parametrize("edition", ["2012", "2025"])
def test_a_hand_ruled_from_its_count_gets_the_ruling_that_it_gets_from_its_tricks(players, edition):
    rng, outcomes = random.Random(players), set()
    for seed in range(12):
        legal = finished_record(players, seed)
        whole, proof = with_a_revoke(legal, rng)
        whole["rules"] = {"edition": edition}
        stakes = settled(legal).score.stakes
        sides = {"taker": stakes.taker, "partner": stakes.partner, "contract": stakes.contract}
        kept = {field: whole[field] for field in ("players", "rules", "dealer", "slam_announced", "handfuls")}
        partial = {**kept, **sides, "tricks": proof}

        aside = [] if stakes.contract == "garde_contre" else whole["discard"] or whole["dog"]
        tricks = [(trick["leader"], trick["cards"]) for trick in whole["tricks"]]
        points, oudlers, au_bout, slam, _ = book.count(tricks, {stakes.taker, stakes.partner}, aside)
        count = {"points": points, "oudlers": oudlers, "petit_au_bout": au_bout, "slam_by": slam}

        for _ in range(10):
            stated = {
                "incidents": some_incidents(whole, stakes.taker, rng),
                "earlier_warnings": [rng.randrange(2) for _ in range(players)],
                "returned": {"points": rng.randrange(4)} if proof and 3 <= points <= 88 else None,
            }
            kinds = {incident["kind"] for incident in stated["incidents"]}
            if edition == "2025" and "wrong_card_count" in kinds:
                continue  # the last trick then changes sides before the table counts
            if "referee_not_called" in kinds:
                stated["returned"] = None
            ruling = settled(whole, **stated).ruling
            assert settled(partial, count=count, **stated).ruling == ruling
            assert settled(whole, count=count, **stated).ruling == ruling
            outcomes.add(ruling.outcome)
    assert outcomes >= {"void", "referee", "stands"}


# Seat 1 trumps a spade, and is seen to hold one.
TRUMPED = GARDE | {"tricks": [{"leader": 0, "cards": ["S1", "T2"]}], "revealed": [None, ["S5"], None, None]}


@pytest.mark.parametrize("trick_number", [None, 1])
def test_a_revoke_that_is_both_shown_and_stated_is_one_act(trick_number):
    incident = {"seat": 1, "trick_number": trick_number}
    in_time = settled(record=TRUMPED, incidents=[incident | {"kind": "revoke_in_time"}]).ruling
    assert (in_time.warnings, in_time.penalties) == ((0, 1, 0, 0), (0, 0, 0, 0))
    consumed = settled(record=TRUMPED, incidents=[incident | {"kind": "revoke_consumed"}]).ruling
    assert (consumed.outcome, consumed.warnings) == ("pending", (0, 0, 0, 0))


def test_a_second_revoke_that_is_stated_is_a_second_act():
    twice = [{"kind": "revoke_in_time", "seat": 1}] * 2
    assert settled(record=TRUMPED, incidents=twice).ruling.warnings == (0, 2, 0, 0)


def test_a_stated_revoke_explains_cards_that_cannot_fit():
    record = GARDE | {"tricks": [{"leader": 0, "cards": ["S1", "H2", "H3", "H4"]}]}
    assert [fault.code for fault in settled(record=record).faults] == ["cards_cannot_fit"]
    stated = settled(record=record, incidents=[{"kind": "revoke_consumed", "seat": 1}])
    assert ([fault.code for fault in stated.faults], stated.ruling.outcome) == (
        ["revoke_consumed"],
        "pending",
    )
