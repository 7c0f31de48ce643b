import json

import pytest
from playwright.sync_api import expect

from tests.browser.desk import DESKTOP, fragment
from tests.support.bots import as_json, finished_record

REVOKE = """\
Joueurs : Zoé, Éric, Noël
Preneur : Zoé
Contrat : garde
Entame : Zoé

1. HK D9 H5
2. HQ H10 H7
"""


def open_file(desk, content):
    desk("#file").set_input_files({"name": "hand.csv", "mimeType": "text/csv", "buffer": content})


def test_the_example_marks_the_fault_and_its_proof_and_keeps_the_ruling_apart(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    assert desk.cards("#table .is-fault") == ["C3"]
    assert desk.cards("#table .is-proof") == ["T11"]
    assert desk("#table .card .badge").all_text_contents() == ["✕", "!"]
    assert desk.cards("#table tbody tr:nth-child(5)") == ["T13", "C3", "T6", "T8"]
    desk.says("Marc", "#fault-0 .fact")
    desk.says("Code d'arbitrage", "#fault-0 .prescribed")
    desk.says("100", "#fault-0 .discretion")
    assert desk.figures() == [-72, -72, 216, -72]
    assert "Taker: Léa" in desk("#text").input_value()

    desk.unfold("returned")
    desk.fill("returned-points", "4")
    assert desk.figures() == [-80, -80, 240, -80]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_whole_hand_is_shown_and_can_be_wound_back_to_a_claim(visit, client, players):
    record = as_json(finished_record(players, "desk"))
    audit = client.post("/v1/games/audit", json={"record": record}).json()
    desk = visit(fragment("audit", {"text": json.dumps(record)}))
    desk.says("No fault", "#status")
    assert desk.figures() == audit["ruling"]["scores"]
    assert desk.overflow() == 0

    desk.choose("claim-seat", "Seat 1")
    last_two = [card for trick in audit["tricks"][-2:] for card in trick["cards"]]
    assert sorted(desk.cards("#continuation")) == sorted(last_two)

    desk.press("entry-taps", "tab-legal", "tab-audit")
    desk.unfold("names")
    desk.fill("name-0", "Zoé")
    desk.page.reload()
    desk.says("Zoé", "#figures")
    assert desk.figures() == audit["ruling"]["scores"]


def test_tricks_are_tapped_in_and_come_back_as_text(visit):
    desk = visit("#audit")
    desk.press("entry-taps", "players-3")
    desk.choose("taker", "South")
    desk.choose("contract", "Garde")
    desk.press("play", "pick-H5")
    desk.says("East to play", "#picker-hint")
    desk.press("pick-D9", "pick-HK")
    desk.says("West won", "#picker-hint")
    desk.press("pick-S1", "picker-back", "pick-HQ", "pick-H7", "pick-H10", "picker-done")
    assert desk.cards("#table") == ["H5", "D9", "HK", "H7", "H10", "HQ"]
    assert (desk.cards("#table .is-fault"), desk.cards("#table .is-proof")) == (["D9"], ["H10"])

    desk.press("entry-text")
    desk.fill("text", desk("#text").input_value() + "\n# the same hand")
    assert desk.cards("#table .is-fault") == ["D9"]


def test_a_card_still_held_is_marked_as_proof(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("2. HQ H10 H7\n", "")}))
    desk.says("No fault can be shown")
    typed = desk("#text").input_value()
    desk.press("give-remaining")
    desk.pick("remaining-1", "H2")
    assert (desk.cards("#table .is-fault"), desk.cards("#piles .is-proof")) == (["D9"], ["H2"])

    desk.press("undo", "entry-text")
    expect(desk("#text")).to_have_value(typed)


def test_a_claim_follows_the_cards_still_held(visit):
    desk = visit("#audit")
    desk.press("example.claim")
    desk.says("holds only if played right", "#claim")
    assert desk.cards("#continuation .won")[0] == "T15"
    desk.press("give-remaining")
    desk.pick("remaining-1", "T15 T5")
    desk.says("The claim holds", "#status")
    expect(desk("#claim .good")).to_be_visible()
    desk.pick("remaining-1", "T5 S4 H9")
    desk.says("every card still held", "#claim .error")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_is_opened_whatever_its_encoding(visit, encoding):
    desk = visit("#audit", locale="fr-FR")
    open_file(desk, REVOKE.encode(encoding))
    desk.says("Éric", "#fault-0")
    assert "Preneur : Zoé" in desk("#text").input_value()


def test_a_bad_line_is_shown_and_selected(visit):
    desk = visit("#audit", viewport=DESKTOP)
    broken = REVOKE.replace("H10", "RC")
    open_file(desk, broken.replace("\n", "\r\n").encode("cp1252"))
    desk.says("Line 7", "#text-errors")
    desk("#text-errors button").click()
    assert desk("#text").evaluate("t => t.value.slice(t.selectionStart, t.selectionEnd)") == "2. HQ RC H7"

    desk.press("entry-taps")
    expect(desk("#mend-first")).to_be_visible()
    expect(desk("#text")).to_have_value(broken)


def test_a_file_that_is_not_text_leaves_the_text_alone(visit):
    desk = visit(fragment("audit", {"text": REVOKE}))
    open_file(desk, b"PK\x03\x04" + bytes(200))
    desk.says("hand.csv", "#file-errors")
    expect(desk("#text")).to_have_value(REVOKE)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_the_sample_in_the_empty_box_is_a_record(visit, client, locale):
    sample = visit("#audit", locale=locale)("#text").get_attribute("placeholder")
    record = client.post("/v1/records/parse", json={"text": sample}).json()["record"]
    assert record["tricks"][1]["cards"] == ["T5", "T12", "EX", "T18"]


def test_both_copies_of_a_card_played_twice_are_marked(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("D9", "H2").replace("HQ", "HK")}))
    assert (desk.cards("#table .is-fault"), desk.cards("#table .is-proof")) == (["HK"], ["HK"])
