"""The sentences of an audit and of its ruling, and the incidents that the service lists."""

import pytest

from tarot_api.cli.conformance import read_cases, suite_files
from tarot_api.language.words import Language, words_in
from tarot_rules.arbitration.articles import ARTICLES, IncidentKind
from tests.support.asking import ask, problem
from tests.support.serving import ROOT
from tests.support.stacking import three

GARDE = {"players": 4, "names": ["South", "East", "North", "West"], "taker": 0, "contract": "garde"}
DOWN_BY_3 = {"points": 38, "oudlers": 2}


def ruling_on(*incidents, **more):
    stated = [{"kind": kind, "seat": seat} for kind, seat in incidents]
    return ask("games/audit", record=GARDE, incidents=stated, **more)["ruling"]["explanation"]


def test_a_void_deal_takes_no_line_and_says_what_would_save_it():
    assert ruling_on(("revoke_consumed", 1), count=DOWN_BY_3) == (
        "The deal is void: it takes no line on the sheet, and another is dealt. "
        "From 3 points given back, the contract is made and the deal counts."
    )


def test_the_tipping_point_promises_nothing_that_another_fault_would_undo():
    said = ruling_on(("revoke_consumed", 1), ("revoke_consumed", 0), count=DOWN_BY_3)
    assert said.endswith("From 3 points given back, the contract is made.")


def test_the_ruling_names_who_deals_who_is_barred_who_pays_and_who_is_warned():
    said = ruling_on(("cards_touched", 1), ("misdeal", 2), earlier_warnings=[0, 1, 0, 0])
    assert said.endswith(
        "The same dealer deals again. North may not bid on that deal. "
        "Apart from the score, East loses 100 points. East carries 2 warnings to the next deal."
    )


def test_the_explanation_opens_with_a_card_that_cannot_be_there():
    audit = ask("games/audit", record=three("HK D9 H5", "HQ H2 H5"))
    assert [fault["code"] for fault in audit["faults"]] == ["must_follow_suit", "duplicate_card"]
    assert audit["explanation"].startswith(audit["faults"][1]["message"] + " That is probably a slip")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_listed_incidents_are_enough_to_draw_a_form(client, lang):
    listed = client.get(f"/v1/rules?lang={lang}").json()["incidents"]
    assert [each["kind"] for each in listed] == list(IncidentKind)
    values = {"seat": 1, "due_seat": 2, "card": "SK", "taker": 0, "contract": "garde_sans"}
    for each in listed:
        incident = {"kind": each["kind"]} | {field: values[field] for field in each["needs"]}
        record = {"players": 4} | {field: values.get(field) for field in each["record_needs"]}
        (fault,) = ask("games/audit", lang, record=record, incidents=[incident])["faults"]
        assert (fault["code"], fault["source"]) == (each["kind"], each["source"])
        for field in each["needs"]:
            refused = problem("games/audit", lang, record=record, incidents=[incident | {field: None}])
            assert (refused["status"], refused["errors"][0]["pointer"]) == (422, f"/incidents/0/{field}")


def test_the_terms_of_the_attack_have_a_sentence_of_their_own():
    texts = words_in(Language.EN).catalogue.texts
    with_terms = {offence for offence, row in ARTICLES.items() if row.for_attack or row.for_taker}
    assert with_terms == {offence for offence in ARTICLES if f"remedy.{offence}.attack" in texts}


def test_the_conformance_suite_states_every_incident():
    requests = [case.request for case in read_cases(suite_files()) if case.status == 200]
    assert {each["kind"] for request in requests for each in request.get("incidents", ())} == set(
        IncidentKind
    )


def test_the_manual_lists_every_incident():
    page = (ROOT / "docs" / "disputes.md").read_text()
    assert [kind for kind in IncidentKind if f"`{kind}`" not in page] == []
