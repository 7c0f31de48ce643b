"""What holds for every ruling, in both editions."""

import random

import msgspec
import pytest

from tarot_rules import Impossible, score_hand
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.scoring.summary import summary_of
from tests.support.disputes import settled
from tests.support.marks import thorough

SIDES = [None, "attack", "defence"]
EDITIONS = pytest.mark.parametrize("edition", [thorough("2012"), "2025"])
TABLES = pytest.mark.parametrize("players", [3, 4, 5])


@EDITIONS
@TABLES
def test_the_summary_of_a_ruling_scores_again_to_the_same_figures(players, edition):
    rng, ruled = random.Random(players), 0
    for _ in range(1500):
        contract = rng.choice(["garde", "garde_sans", "garde_contre"])
        record = {
            "players": players,
            "taker": 0,
            "partner": 0,
            "contract": contract,
            "rules": {"edition": edition},
        }
        offender, points = (
            rng.choice([0, 1]),
            rng.choice([rng.randrange(92), rng.randrange(12), 91 - rng.randrange(12)]),
        )
        count = {"points": points, "oudlers": round(points / 30), "petit_au_bout": rng.choice(SIDES)}
        returned = {"points": rng.randrange(12), "oudlers": rng.choice([0, 0, 1])}
        count["slam_by"] = rng.choice([None, None, *SIDES])
        for bonus in ("petit_au_bout", "slam_by"):
            returned[bonus] = rng.choice([None, None, None, "nobody", *SIDES])
        accepts = True if offender and edition == "2025" else None
        incidents = [{"kind": "revoke_consumed", "seat": offender}]
        try:
            ruling = settled(
                record, incidents=incidents, count=count, returned=returned, taker_accepts=accepts
            ).ruling
        except Impossible as refusal:
            assert refusal.path[0] in ("count", "returned")
            continue
        if ruling.score:
            ruled += 1
            assert (
                score_hand(players, **msgspec.to_builtins(summary_of(ruling.score))).scores == ruling.scores
            )
    assert ruled > 50


def some_incident(players, rng):
    kind = rng.choice([*IncidentKind, *["revoke_consumed", "misdeal", "misdeal_after_bid"] * 4])
    seat, other = rng.sample(range(players), 2)
    incident = {"kind": kind, "seat": 0 if "discard" in kind else seat, "card": "SK"}
    if kind == "led_out_of_turn":
        incident["due_seat"] = other
    if kind in ("misdeal_after_bid", "misdeal_in_play"):
        incident["wrong_hands"] = [seat, other]
    return incident


def answer(dispute, pointer, rng):
    record, incidents = dispute["record"], dispute["incidents"]
    shown_by = {each["seat"] for each in incidents if each["kind"].startswith("handful")}
    match pointer.split("/")[1:]:
        case ["count"]:
            dispute["count"] = {"points": rng.choice([36, 46]), "oudlers": 2}
        case ["taker_accepts"]:
            dispute["taker_accepts"] = rng.choice([True, False])
        case ["incidents", index, "taker_accepts"]:
            incidents[int(index)]["taker_accepts"] = rng.choice([True, False])
        case ["incidents", index, "wrong_hands"]:
            incidents[int(index)]["wrong_hands"] = [1, 2]
        case ["record", "handfuls"]:
            record["handfuls"] = [{"seat": seat, "size": "simple"} for seat in shown_by]
        case ["record", field]:
            record[field] = {"contract": "garde", "taker": 0}.get(field, rng.randrange(record["players"]))


@EDITIONS
@TABLES
def test_answering_what_a_ruling_needs_takes_it_to_its_end(players, edition):
    rng, asked = random.Random(players), set()
    for _ in range(300):
        incidents = [some_incident(players, rng) for _ in range(rng.choice([1, 2]))]
        record = {"players": players, "taker": 0, "rules": {"edition": edition}}
        if any(each["kind"] == "dog_seen" for each in incidents):
            record["contract"] = "garde_sans"
        if len({each["seat"] for each in incidents if each["kind"].startswith("handful")}) > 1:
            continue  # at three, there are not enough trumps for two handfuls
        dispute, answered = {"record": record, "incidents": incidents}, set()
        while needs := (ruling := settled(**dispute).ruling).needs:
            assert answered.isdisjoint(needs), dispute
            for pointer in needs:
                answer(dispute, pointer, rng)
            answered.update(needs)
        assert ruling.outcome != "pending", dispute
        asked |= answered
    assert {"/count", "/record/contract", "/record/handfuls"} <= asked
    assert ("/taker_accepts" in asked, "/record/partner" in asked) == (True, players == 5)
