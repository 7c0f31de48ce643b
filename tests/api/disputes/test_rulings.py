"""The sentences of an audit and of its ruling, and the incidents that the service lists."""

import re
from itertools import product

import pytest

from tarot_api.cli.conformance import read_cases, suite_files
from tarot_api.common.language.words import Language, words_in
from tarot_rules.arbitration.codes import ARTICLES
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.arbitration.terms import Article
from tests.support.asking import ask, problem
from tests.support.stacking import listed, three

GARDE = {"players": 4, "names": ["South", "East", "North", "West"], "taker": 0, "contract": "garde"}
DOWN_BY_3 = {"points": 38, "oudlers": 2}


def ruling_on(*incidents, edition=None, **more):
    stated = [{"kind": kind, "seat": seat} for kind, seat in incidents]
    return ask("games/audit", record=GARDE | {"rules": {"edition": edition}}, incidents=stated, **more)[
        "ruling"
    ]["explanation"]


def test_a_void_deal_takes_no_line_and_says_what_would_save_it():
    assert ruling_on(("revoke_consumed", 1), edition="2012", count=DOWN_BY_3) == (
        "The deal is void: it takes no line on the sheet, and another is dealt. "
        "From 3 points given back, the contract is made and the deal counts."
    )


def test_the_tipping_point_promises_nothing_that_another_fault_would_undo():
    said = ruling_on(("revoke_consumed", 1), ("revoke_consumed", 0), edition="2012", count=DOWN_BY_3)
    assert said.endswith("From 3 points given back, the contract is made.")


def test_the_ruling_names_who_deals_who_is_barred_who_pays_and_who_is_warned():
    said = ruling_on(("cards_touched", 1), ("misdeal", 2), earlier_warnings=[0, 1, 0, 0])
    assert said.endswith(
        "The same dealer deals again. North may not bid on that deal. "
        "Apart from the score, East loses 100 points. East carries 2 warnings to the next deal."
    )


def test_the_explanation_opens_with_a_card_that_cannot_be_there():
    audit = ask("games/audit", record=three("HK D9 H5", listed("HQ H2 H5", number=2, leader=0)))
    assert [fault["code"] for fault in audit["faults"]] == ["must_follow_suit", "duplicate_card"]
    assert audit["explanation"].startswith(audit["faults"][1]["message"] + " That is probably a slip")


@pytest.mark.parametrize("edition", ARTICLES)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_listed_incidents_are_enough_to_draw_a_form(client, lang, edition):
    kinds = client.get(f"/v1/rules?lang={lang}&edition={edition}").json()["incidents"]
    assert [each["kind"] for each in kinds] == list(IncidentKind)
    values = {
        "seat": 1,
        "due_seat": 2,
        "card": "SK",
        "wrong_hands": [1, 2],
        "taker": 0,
        "contract": "garde_sans",
    }
    for each in kinds:
        incident = {"kind": each["kind"]} | {field: values[field] for field in each["needs"]}
        record = {"players": 4, "rules": {"edition": edition}}
        record |= {field: values.get(field) for field in each["record_needs"]}
        (fault,) = ask("games/audit", lang, record=record, incidents=[incident])["faults"]
        assert (fault["code"], fault["source"]) == (each["kind"], each["source"])
        for field in each["needs"]:
            refused = problem("games/audit", lang, record=record, incidents=[incident | {field: None}])
            assert (refused["status"], refused["errors"][0]["pointer"]) == (422, f"/incidents/0/{field}")


def test_the_list_says_which_incidents_a_dealer_who_sits_out_can_cause(client):
    kinds = client.get("/v1/rules").json()["incidents"]
    assert [each["kind"] for each in kinds if each["may_be_the_dealers"]] == [
        "misdeal",
        "misdeal_after_bid",
        "misdeal_in_play",
        "misdeal_by_stand_in",
        "card_turned_in_deal",
    ]


def test_every_article_has_its_sentences_and_no_sentence_is_left_over():
    keys = set()
    for code in ARTICLES.values():
        for offence, row in code.items():
            if isinstance(row, Article):
                key = f"remedy.{row.edition}.{offence}" if row.edition else f"remedy.{offence}"
                keys.add(key)
                keys |= {f"{key}.attack"} if row.for_attack or row.for_taker else set()
                keys |= {f"{key}.taker_dealt"} if row.if_taker_dealt else set()
    assert keys == {key for key in words_in(Language.EN).catalogue.texts if key.startswith("remedy.")}


def test_the_taker_is_told_what_to_write_if_he_accepts():
    said = ruling_on(("revoke_consumed", 1), count=DOWN_BY_3)
    assert "If he accepts, write on the sheet: South -168, East 56, North 56, West 56." in said
    assert said.endswith("East may not bid on the next deal.")


@pytest.mark.parametrize("edition", ARTICLES)
@pytest.mark.parametrize("count", [DOWN_BY_3, {"points": 50, "oudlers": 2}], ids=["down", "made"])
def test_no_remedy_says_that_a_void_deal_stands(edition, count):
    handfuls = [{"seat": seat, "size": "simple"} for seat in (0, 1)]
    record = GARDE | {
        "contract": "garde_sans",
        "dealer": 3,
        "handfuls": handfuls,
        "rules": {"edition": edition},
    }
    voiding = {"kind": "card_turned_at_cut"}
    for kind, seat in product(set(IncidentKind) - {"referee_not_called"}, (0, 1)):
        incident = {"kind": kind, "seat": 0 if "discard" in kind else seat, "due_seat": 2, "card": "SK"}
        incident |= {"wrong_hands": [1, 2]} if kind.startswith("misdeal") else {}
        ruling = ask("games/audit", record=record, incidents=[incident, voiding], count=count)["ruling"]
        first = ruling["remedies"][0]
        assert ruling["outcome"] == "void"
        assert not re.search("(deal|result) stands|so the deal counts", first["explanation"]), first
        assert first["explanation"].endswith("Another fault voids the deal all the same.") == (
            first["outcome"] != "void"
        )


def test_a_stand_in_is_not_told_that_he_may_not_bid():
    def said(kind):
        incident = {"kind": kind, "seat": 3, "wrong_hands": [0, 1]}
        return ask("games/audit", record=GARDE, incidents=[incident])["ruling"]["remedies"][0]["explanation"]

    assert "may not bid" in said("misdeal_after_bid")
    assert "may not bid" not in said("misdeal_by_stand_in")


def test_what_a_score_inferred_is_said_in_its_line():
    tricks = [listed("T1 S2 S3 S4", number=18, leader=0)]
    score = ask("games/audit", record=GARDE | {"tricks": tricks}, count={"points": 91, "oudlers": 3})["score"]
    petit_au_bout, slam = (line["explanation"] for line in score["lines"][2:])
    assert petit_au_bout.endswith("The tricks listed show it.")
    assert slam.endswith("The count leaves the defence no trick.")


def test_a_bonus_that_the_return_rules_out_is_said_to_be_struck():
    count = {"points": 45, "oudlers": 2, "petit_au_bout": "defence"}
    said = ruling_on(("revoke_consumed", 1), count=count, returned={"points": 5, "oudlers": 1})
    assert "rules out the petit au bout, so it is struck" in said


def test_an_oudler_that_turns_the_contract_by_itself_needs_no_points():
    said = ruling_on(
        ("revoke_consumed", 1), edition="2012", count=DOWN_BY_3, returned={"points": 5, "oudlers": 1}
    )
    assert said.endswith(
        "With 1 oudler given back, the contract is made and the deal counts, whatever the points."
    )


@pytest.mark.parametrize("kind", ["card_exposed", "played_out_of_turn"])
def test_a_card_exposed_after_a_partners_stays_down(kind):
    incidents = [{"kind": kind, "seat": seat, "trick_number": 3} for seat in (1, 2)]
    first, second = ask("games/audit", record=GARDE, incidents=incidents)["ruling"]["remedies"]
    assert "goes back in the hand, and play goes on" in first["explanation"]
    assert "stays on the table if it is legal" in second["explanation"]


@pytest.mark.parametrize("format", ["individual", "triplettes", "quadrettes", "match"])
def test_in_duplicate_every_incident_is_ruled_by_the_format_and_only_a_misdeal_is_void(format):
    record = GARDE | {"contract": "garde_sans", "handfuls": [{"seat": 1, "size": "simple"}]}
    void = []
    for kind in IncidentKind:
        seat = 0 if "discard" in kind else 1
        incident = {"kind": kind, "seat": seat, "due_seat": 2, "card": "SK"}
        incident |= {"wrong_hands": [1, 2]} if kind in ("misdeal_after_bid", "misdeal_in_play") else {}
        count = None if kind == "misdeal" else DOWN_BY_3
        ruling = ask("games/audit", record=record, incidents=[incident], count=count, format=format)["ruling"]
        assert ruling["penalties"] == ruling["warnings"] == [0, 0, 0, 0]
        assert "Fascicule 2" not in ruling["remedies"][0]["source"]
        void += [kind] if ruling["outcome"] == "void" else []
    assert void == ["misdeal"]


def test_the_conformance_suite_states_every_incident():
    requests = [case.request for case in read_cases(suite_files()) if case.status == 200]
    assert {each["kind"] for request in requests for each in request.get("incidents", ())} == set(
        IncidentKind
    )
