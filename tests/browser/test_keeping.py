"""Nothing is lost, and nothing lingers."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.desk import NAMES, fragment

HAND = "Players: Zoé, Éric, Noël, Inès\nTaker: Zoé\nContract: garde\nLead: Zoé\n1. HK H2 H3 H4\n"

PASTE = """(area, text) => {
    const tell = type => area.dispatchEvent(new InputEvent(type, { inputType: "insertFromPaste" }));
    tell("beforeinput");
    area.setRangeText(text);
    tell("input");
}"""

# Two taps of a finger in one place, with no time between them. The second goes to whatever is then there.
DOUBLE_TAP = """async control => {
    const { x, y } = control.getBoundingClientRect();
    const at = { clientX: x + 10, clientY: y + 10, bubbles: true, cancelable: true, detail: 1 };
    const taps = [new MouseEvent("click", at), new MouseEvent("click", at)];
    for (const tap of taps) {
        const target = document.elementFromPoint(at.clientX, at.clientY);
        target.dispatchEvent(new PointerEvent("pointerdown", { ...at, pointerType: "touch" }));
        target.dispatchEvent(tap);
    }
}"""


def test_undo_and_redo_go_through_every_change(visit):
    desk = visit("#score")
    desk.press("taker-0", "oudlers-2")
    desk("#points").press_sequentially("49")
    desk.press("contract-petite", "clear", "undo")
    desk.says("Petite made by 8")
    desk.press("undo", "undo")
    expect(desk("#points")).to_have_value("")
    desk.press("redo")
    desk.says("Garde made by 8")

    desk.press("tab-legal", "undo")
    expect(desk("h1")).to_have_text("Score a hand")
    desk.press("oudlers-3")
    expect(desk("#redo")).to_be_disabled()


def test_what_was_typed_outlives_views_languages_and_a_reload(visit):
    desk = visit(fragment("audit", {"text": "half a record"}))
    desk.press("tab-score", "taker-0", "oudlers-2")
    desk.fill("points", "49")
    desk.press("lang-fr")
    desk.reload()
    desk.says("Garde faite de 8")
    expect(desk("html")).to_have_attribute("lang", "fr")
    desk.press("tab-audit")
    expect(desk("#text")).to_have_value("half a record")


def test_the_table_is_shared_by_every_view_and_outlives_the_hand(visit):
    desk = visit("#score")
    desk.unfold("names")
    desk.fill_seats("name", NAMES)
    desk.unfold("house-rules")
    desk.fill("rule-base", "10")
    desk.press("clear", "tab-audit", "example.revoke", "taker_accepts-true")
    assert desk("#table .name").all_text_contents() == NAMES
    assert desk.figures() == [-42, -42, 126, -42]
    desk.press("players-3", "tab-legal")
    expect(desk("#players-3")).to_be_checked()


def paste(desk):
    desk.unfold("record")
    desk("#text").select_text()
    desk("#text").evaluate(PASTE, HAND)


def replace_the_text(desk):
    desk.unfold("record")
    desk.fill("text", HAND)


def open_a_file(desk):
    desk.open_file(HAND.encode())


def clear(desk):
    desk.press("clear")


@pytest.mark.parametrize("bring_a_new_hand", [paste, replace_the_text, open_a_file, clear])
def test_a_new_hand_clears_what_was_found_about_the_last(visit, bring_a_new_hand):
    findings = {"returned_points": "4", "claimed": ["1", "2", "3", "-6"], "claim_seat": 0}
    hand = {"miseres": [{"seat": 1, "kind": "trumps"}]}
    desk = visit(fragment("audit", {"rules": {"misere_value": 10}, "hand": hand, **findings}))
    held = desk(":is(#returned, #claimed, #claim-form, #declared) > summary .aside")
    assert held.all_text_contents() == ["South", "4 points", "1 2 3 -6", "Misères"]

    bring_a_new_hand(desk)
    desk.settle()
    expect(desk("#table")).to_be_visible()
    assert held.all_text_contents() == []


@pytest.mark.parametrize("bring_the_hand", [paste, open_a_file])
def test_the_first_record_keeps_what_was_already_counted(visit, bring_the_hand):
    desk = visit("#audit")
    desk.unfold("count")
    desk.press("count-oudlers-2")
    desk.fill("count-points", "45")
    bring_the_hand(desk)
    desk.settle()
    assert desk.figures() == [174, -58, -58, -58]


@pytest.mark.parametrize("as_a_file", [False, True])
def test_a_whole_request_brings_its_count_and_says_what_it_cannot(visit, as_a_file):
    tricks = [{"leader": 0, "cards": ["HK", "D9", "H5"]}, {"cards": ["HQ", "H10", "H7"]}]
    request = {
        "record": {"players": 3, "taker": 0, "contract": "garde", "tricks": tricks},
        "count": {"points": 38, "oudlers": 2},
        "returned": {"points": 4},
        "taker_accepts": True,
        "format": "free",
    }
    desk = visit("#audit")
    desk.unfold("record")
    if as_a_file:
        desk.open_file(json.dumps(request).encode(), "request.json")
    else:
        desk.fill("text", json.dumps(request))
    assert desk.figures() == [104, -52, -52]
    desk.says("this form cannot hold", "#record")


def test_back_after_a_second_link_shows_the_first_hand(visit):
    desk = visit(fragment("score", {"points": "45", "oudlers": 2}))
    desk.press("contract-petite")
    desk.follow(fragment("score", {"points": "38", "oudlers": 2}))
    desk.says("Garde down by 3")
    desk.page.go_back()
    desk.says("Petite made by 4")
    desk.page.go_forward()
    desk.says("Garde down by 3")


def test_a_keystroke_or_a_small_paste_in_the_text_is_no_new_hand(visit):
    desk = visit(fragment("audit", {"text": HAND, "claimed": ["1", "2", "3", "-6"]}))
    desk.unfold("record")
    desk("#text").press("Control+End")
    desk("#text").press_sequentially("2. S")
    desk("#text").evaluate(PASTE, "K")
    desk.settle()
    assert desk.grid()[2, 0] == "SK"
    desk.says("1 2 3 -6", "#claimed > summary")


def test_fewer_players_leaves_nothing_on_the_lost_seat(visit):
    on_the_last_seat = {
        "taker": 4,
        "partner": 0,
        "miseres": [{"seat": 4, "kind": "trumps"}],
        "claimed": ["0"] * 5,
    }
    table = {"players": 5, "names": [*NAMES, "Inès"], "rules": {"misere_value": 10}}
    desk = visit(fragment("score", {**table, **on_the_last_seat, "points": "41", "oudlers": 2}))
    desk.press("players-4", "players-5")
    desk.bar_says("Who is the taker?", "open")
    desk.lacks("#miseres .aside")
    desk.says("0 0 0 0 ?", "#claimed > summary")

    desk = visit(fragment("audit", table))
    desk.lead(1, 4, "HK H2 H3 H4 H5")
    desk.unfold("revealed")
    desk.pick("revealed-4", "S1")
    desk.press("players-4", "players-5")
    assert desk.cards(".question") == ["H2", "H3", "H4", "H5"]
    assert "Inès" not in desk("main").inner_text()


def test_back_closes_the_picker_and_then_returns_to_the_previous_view(visit):
    desk = visit("#score")
    desk.press("example", "tab-legal")
    desk.pick("choose-trick", "HK")
    desk.press("choose-hand", "pick-S3")
    desk.page.go_back()
    expect(desk("#picker")).to_be_hidden()
    assert desk.cards("#hand") == ["S3"]

    desk.page.go_back()
    desk.says("Garde made by 6")
    desk.page.go_forward()
    expect(desk("#held-S3")).to_be_visible()


def test_a_double_tap_does_not_land_on_what_lies_beneath(visit):
    desk = visit()
    desk("#choose-hand").evaluate(DOUBLE_TAP)
    desk.settle()
    expect(desk("#picker")).to_be_visible()
    assert desk.cards("#hand") == []

    desk("#pick-S3").evaluate(DOUBLE_TAP)
    desk.settle()
    assert desk.cards("#hand") == ["S3"]


def test_a_double_click_on_a_cell_picks_no_card(visit):
    desk = visit("#audit")
    desk.press("cell-2-1")
    desk("#led-by-1").dblclick()
    desk.settle()
    expect(desk("#picker .deck")).to_be_visible()
    assert desk.grid() == {}
