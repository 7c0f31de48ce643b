"""The evening's sheet."""

import io
import json
from itertools import pairwise

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.desk import NAMES, SMALL, fragment, stored

FIRST_VERSION = stored("evening-1.json")
STORAGE_KEY = "tarot-arbiter.evenings"

# The second row leaves out the 25 of its petite, and the third does not sum to zero.
KEPT_BY_HAND = [
    ["Preneur", "Contrat", "Points", "Bouts", *NAMES],
    ["Léa", "garde", 45, 2, -58, -58, 174, -58],
    ["Anne", "petite", 46, 2, 15, -5, -5, -5],
    ["", "", "", "", 90, -30, -30, -20],
]


def totals(desk):
    return desk.figures("#totals")


def test_hands_add_up_to_totals_standings_and_a_chart(evening):
    assert totals(evening) == [226, -214, -6, -6]
    assert evening("#rows .total").all_text_contents()[:4] == ["+174", "−58", "−58", "−58"]
    assert evening("#standings bdi").all_text_contents() == ["Anne", "Léa", "Paul", "Marc"]
    assert evening("#standings td:first-child").all_text_contents() == ["1", "2", "2", "4"]
    expect(evening("#chart > svg polyline")).to_have_count(4)
    evening.bar_says("Anne leads", "plain")
    evening.says("Léa deals", "#next-deal")


def test_a_row_is_corrected_or_removed(evening):
    evening.press("row-0", "row.correct")
    expect(evening("#points")).to_have_value("45")
    evening.score_garde("Paul", 41)
    evening.press("to-evening")
    assert totals(evening) == [2, -206, 2, 202]
    evening.says("Léa deals", "#next-deal")

    evening.press("row-1", "row.remove")
    assert totals(evening) == [-50, -50, -50, 150]
    evening.says("Marc deals", "#next-deal")
    evening.press("undo")
    assert totals(evening) == [2, -206, 2, 202]


def test_the_dealer_and_whoever_sits_out_rotate(visit):
    desk = visit("#evening")
    desk.press("add-person", "seats-4")
    desk.fill_seats("name", [*NAMES, "Inès"])
    desk.press("all-passed")
    desk.says("Anne deals. Anne sits out.", "#next-deal")
    desk.press("score-hand")
    assert desk("#taker label").all_text_contents() == ["Marc", "Léa", "Paul", "Inès"]
    desk.score_garde("Marc", 41)
    desk.press("to-evening")
    desk.says("Marc deals. Marc sits out.", "#next-deal")
    desk.write_garde("Anne", 42)
    assert totals(desk) == [156, 150, -102, -102, -102]

    desk.press("row-1", "row.correct")
    expect(desk("#taker label:has(:checked)")).to_have_text("Marc")


def test_a_latecomer_joins_with_nothing(evening):
    evening.unfold("people")
    evening.press("add-person")
    assert totals(evening) == [226, -214, -6, -6, 0]
    evening.says("Léa deals. Léa sits out.", "#next-deal")
    evening.press("dealer-sits-out")
    evening.says("Léa deals. Marc sits out.", "#next-deal")


def test_warnings_and_penalties_carry_over(evening):
    for _ in range(2):
        evening.press("tab-incident", "kind-card_exposed", "seat-0-2", "taker-0", "to-evening")
    assert totals(evening) == [226, -214, -106, -6]
    evening.says("2 warnings", "#standings")
    evening.says("Léa deals", "#next-deal")

    evening.press("add-penalty")
    evening.fill("figure-3", "100")
    evening.says("loses 100", "#picker")
    evening.press("save-figures")
    assert totals(evening) == [226, -214, -106, -106]

    evening.press("row-4", "row.correct")
    evening.fill_seats("figure", ["+50", "-10"])
    evening.press("save-figures")
    assert totals(evening) == [276, -224, -106, -106]


def test_a_new_row_comes_into_sight_with_the_names_and_the_totals(visit):
    desk = visit(FIRST_VERSION["link"], viewport=SMALL)
    desk.write_garde("Anne", 41)
    for part in ("#row-6", "#rows tfoot .name >> nth=0", "#totals"):
        expect(desk(part)).to_be_in_viewport(ratio=0.9)


def test_seven_columns_fit_a_small_phone(visit):
    desk = visit("#evening", viewport=SMALL)
    desk.open_file(b"Anne,Bruno,Carla,Denis,Emma,Farid,Gus\n480,-120,-120,-120,-120,0,0\n0,0,0,0,-60,30,30\n")
    assert desk(".scrolls").evaluate("table => table.scrollWidth - table.clientWidth") == 0
    desk.open_file(b"Anne,Bruno,Carla,Denis,Emma,Farid,Gus\n4800,-1200,-1200,-1200,-1200,0,0\n")
    boxes = [each.bounding_box() for each in desk("#totals strong").all()]
    assert min(right["x"] - left["x"] - left["width"] for left, right in pairwise(boxes)) >= 5


@pytest.mark.outage
def test_during_a_cut_the_last_totals_stay_and_the_rest_is_counted_when_the_network_returns(evening):
    evening.press("add-penalty")
    evening.fill("figure-0", "26")
    evening.page.context.set_offline(True)
    try:
        evening.press("save-figures", "tab-score", "tab-evening", "lang-fr", "lang-en")
        evening.says("These are the last totals", "#stale")
        evening.says("Not yet counted", "tbody:has(#row-2)")
        assert totals(evening) == [226, -214, -6, -6]
    finally:
        evening.page.context.set_offline(False)
    evening.says("+200", "#totals")
    evening.lacks("#stale")


def test_a_record_of_a_passed_hand_is_dealt_again_by_a_dealer_who_sits_out(visit):
    desk = visit(FIRST_VERSION["link"])
    desk.press("tab-audit")
    desk.open_file(b"Dealer: Anne\nBids: pass, pass, pass, pass\nPlayers: Anne, Marc, L\xe9a, In\xe8s\n")
    desk.press("to-evening")
    desk.says("All passed", "#row-6")
    desk.says("Paul deals. Paul sits out.", "#next-deal")


def test_a_ruling_goes_on_the_sheet_after_what_was_given_back(visit):
    desk = visit("#audit")
    desk.press("example.revoke", "give-back")
    desk.fill("returned-points", "4")
    desk.press("taker_accepts-true", "to-evening")
    assert totals(desk) == [-80, -80, 240, -80]
    desk.press("tab-audit")
    assert desk.grid() == {}


def test_a_link_from_another_table_leaves_the_evening_alone(evening):
    other = {"players": 3, "names": ["X", "Y", "Z"], "points": "41", "oudlers": 2}
    other["rules"] = {"preset": "fft-2012"}
    evening.page.evaluate("link => location.hash = link", fragment("score", other))
    evening.says("X, Y and Z have not been matched")
    evening.lacks("#to-evening")
    evening.press("say-who-played")
    for seat, name in enumerate(["Paul", "Anne", "Marc"]):
        evening.choose(f"person-{seat}", name)
    evening.says("other rules than the evening's")
    evening.press("evening-rules", "to-evening")
    assert evening.totals() == {"Anne": 176, "Marc": -264, "Léa": -6, "Paul": 94}


def test_the_evening_outlives_its_tab_and_travels_as_a_link(evening, visit):
    for desk in (visit("#evening"), visit(evening.link(), locale="fr-FR")):
        assert totals(desk) == [226, -214, -6, -6]
        desk.press("tab-score")
        assert desk("#taker label").all_text_contents() == NAMES


def test_two_tabs_keep_one_evening(evening, visit):
    other = visit("#evening")
    other.press("all-passed")
    expect(evening("#row-2")).to_be_visible()
    evening.press("all-passed")
    expect(other("#row-3")).to_be_visible()


def test_another_evening_puts_this_one_among_the_earlier_ones(evening):
    evening.page.evaluate("link => location.hash = link", FIRST_VERSION["link"])
    evening.says("Inès", "#standings")
    evening.says("under “Earlier evenings”", "#alerts")
    evening.reload()
    evening.unfold("past")
    evening.press("reopen-0")
    assert totals(evening) == [226, -214, -6, -6]

    evening.press("new-evening")
    evening.lacks("#rows")
    evening.says("2", "#past > summary")


def keep_in_storage(desk, text):
    desk.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE_KEY, text])
    desk.reload()


def opened(visit, version, form):
    desk = visit(version["link"] if form == "link" else "#evening")
    if form == "saved":
        keep_in_storage(desk, json.dumps(version["saved"]))
    return desk


@pytest.mark.parametrize("form", ["saved", "link"])
def test_the_first_version_of_an_evening_opens_whole_and_is_saved_anew(visit, form):
    desk = opened(visit, FIRST_VERSION, form)
    for _ in range(2):
        assert totals(desk) == FIRST_VERSION["totals"]
        desk.says("Paul deals. Paul sits out.", "#next-deal")
        desk.says("Exposed card · warning for Anne", "#row-3")
        expect(desk("#house-rules > summary .aside")).to_have_text("one change")
        desk.says("FFT rules of 2025", "footer")
        desk.press("all-passed")
        assert json.loads(desk.page.evaluate("key => localStorage[key]", STORAGE_KEY))["version"] == 3
        desk.reload()


def test_the_shelf_of_the_first_version_becomes_the_earlier_evenings(visit):
    whole = FIRST_VERSION["saved"]["evening"]
    shelf = [whole | {"rows": whole["rows"][:rows]} for rows in (1, 3)]
    desk = opened(visit, {"saved": {**FIRST_VERSION["saved"], "shelf": shelf}}, "saved")
    told = [line.split(" · ")[:2] for line in desk("#past p").all_text_contents()]
    assert told == [["No date", "One row"], ["No date", "3 rows"]]
    desk.unfold("past")
    desk.press("reopen-0")
    assert totals(desk) == [0, 174, -58, -58, -58]


@pytest.mark.parametrize("form", ["saved", "link"])
@pytest.mark.parametrize("name", ["evening-2.json", "evening-3.json"])
def test_the_later_versions_of_an_evening_open_whole(visit, name, form):
    version = stored(name)
    desk = opened(visit, version, form)
    assert desk.totals() == version["totals"]
    desk.says("left after row 1", "#standings")
    desk.says("one warning", "#standings")
    desk.says(version["next_deal"], "#next-deal")
    desk.press("tab-incident", "kind-card_exposed", "taker-0")
    desk("#seat-0").get_by_label("Paul").click()
    desk.says("penalty of 100 for Paul", "#status")


def test_an_evening_comes_back_whole_from_its_file_and_says_when_it_is_not_in_one(visit):
    desk = visit(stored("evening-3.json")["link"])
    desk.says("Not saved to a file", "#keeping")
    saved = desk.download("save-evening")
    desk.reload()
    desk.says("Saved to a file", "#keeping")

    elsewhere = visit("#evening", locale="fr-FR")
    elsewhere.open_evening(saved)
    assert elsewhere.link() == stored("evening-3.json")["link"]
    elsewhere.says("Enregistrée dans un fichier", "#keeping")
    desk.press("all-passed")
    desk.says("Not saved to a file", "#keeping")


def test_a_row_that_the_browser_would_not_keep_says_so_in_sight(evening):
    evening.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    evening.write_garde("Léa", 41)
    evening.bar_says("would not keep the evening", "bad")
    expect(evening("#rows .error")).to_have_count(1)
    expect(evening("tbody:has(#row-2) .error")).to_be_in_viewport()


def test_the_browser_is_asked_for_lasting_storage_and_can_install_the_page(visit):
    desk = visit("#evening")
    desk.page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true; }; }")
    desk.press("all-passed")
    assert desk.page.evaluate("window.asked") is True
    tools = desk.page.context.new_cdp_session(desk.page)
    assert json.loads(tools.send("Page.getAppManifest")["data"])["display"] == "standalone"
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_saved_evening_that_cannot_be_read_is_put_aside(visit):
    desk = visit("#evening")
    keep_in_storage(desk, '{"version": 99}')
    desk.says("put aside", "#alerts")
    desk.press("all-passed")
    assert desk.page.evaluate("key => localStorage[key]", f"{STORAGE_KEY}.unread") == '{"version": 99}'


def as_csv(rows):
    return "\r\n".join(";".join(map(str, row)) for row in rows).encode("cp1252")


def as_workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("as_file", [as_csv, as_workbook])
def test_a_file_is_checked_and_each_wrong_row_is_explained(visit, as_file):
    desk = visit("#evening")
    desk.open_file(as_file(KEPT_BY_HAND))
    desk.bar_says("2 rows are wrong", "bad")
    assert desk("#rows .faulty button b").all_text_contents() == ["2", "3"]
    desk.says("15 in place of 90 for Anne", "#rows")

    desk.press("row-1", "row.put_right", "row-2", "row.correct")
    desk.fill("figure-3", "-30")
    desk.press("save-figures")
    desk.lacks("#rows .faulty")
    assert totals(desk) == [122, -118, 114, -118]


def test_a_saved_csv_opens_to_the_same_totals(visit):
    desk = visit(FIRST_VERSION["link"], locale="fr-FR")
    other = visit("#evening")
    other.open_file(desk.download("save-csv"))
    assert totals(other) == FIRST_VERSION["totals"]
    other.lacks("#rows .faulty")
