"""The evening's sheet."""

import io
import json

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.desk import NAMES, fragment, stored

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


def score_garde(desk, taker, points):
    """With two oudlers, so against 41."""
    desk.press(f"taker-{taker}", "oudlers-2")
    desk.fill("points", str(points))
    desk.press("to-evening")


@pytest.fixture
def evening(visit):
    """Anne has made a garde by 4, and Marc has lost one by 1."""
    desk = visit("#evening")
    desk.fill_seats("name", NAMES)
    desk.press("score-hand")
    score_garde(desk, taker=0, points=45)
    desk.press("score-hand")
    score_garde(desk, taker=1, points=40)
    return desk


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
    score_garde(evening, taker=3, points=41)
    assert totals(evening) == [2, -206, 2, 202]
    evening.says("Léa deals", "#next-deal")

    evening.press("row-1", "row.remove")
    assert totals(evening) == [-50, -50, -50, 150]
    evening.says("Marc deals", "#next-deal")
    evening.press("undo")
    assert totals(evening) == [2, -206, 2, 202]


def test_the_dealer_and_whoever_sits_out_rotate(visit):
    desk = visit("#evening")
    desk.press("add-person", "sits-out-0")
    desk.fill_seats("name", [*NAMES, "Inès"])
    desk.press("all-passed")
    desk.says("Anne deals. Anne sits out.", "#next-deal")
    desk.press("score-hand")
    assert desk("#taker label").all_text_contents() == ["Marc", "Léa", "Paul", "Inès"]
    score_garde(desk, taker=0, points=41)
    desk.says("Marc deals. Marc sits out.", "#next-deal")
    desk.press("score-hand")
    score_garde(desk, taker=0, points=42)
    assert totals(desk) == [156, 150, -102, -102, -102]

    desk.press("row-1", "row.correct")
    expect(desk("#taker label:has(:checked)")).to_have_text("Marc")


def test_a_latecomer_joins_with_nothing(evening):
    evening.unfold("people")
    evening.press("add-person")
    assert totals(evening) == [226, -214, -6, -6, 0]


def test_warnings_and_penalties_carry_over(evening):
    for _ in range(2):
        evening.press("tab-incident", "kind-card_exposed", "seat-0-2", "taker-0", "to-evening")
    assert totals(evening) == [226, -214, -106, -6]
    evening.says("2 warnings", "#standings")
    evening.says("Léa deals", "#next-deal")

    evening.press("add-penalty")
    evening.fill("figure-3", "-100")
    evening.press("save-figures")
    assert totals(evening) == [226, -214, -106, -106]


def test_a_ruling_goes_on_the_sheet_after_what_was_given_back(visit):
    desk = visit("#audit")
    desk.press("example.revoke", "give-back")
    desk.fill("returned-points", "4")
    desk.press("to-evening")
    assert totals(desk) == [-80, -80, 240, -80]
    desk.press("tab-audit")
    assert desk.grid() == {}


def test_a_link_from_another_table_leaves_the_evening_alone(evening):
    other = {"players": 3, "names": ["X", "Y", "Z"], "points": "41", "oudlers": 2}
    evening.page.evaluate("link => location.hash = link", fragment("score", other))
    evening.says("This is not the evening's table")
    evening.lacks("#to-evening")
    evening.press("seat-evening", "to-evening")
    assert evening("#rows .name").all_text_contents() == NAMES
    assert totals(evening) == [376, -264, -56, -56]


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


def test_another_evening_puts_this_one_on_the_shelf(evening):
    evening.page.evaluate("link => location.hash = link", FIRST_VERSION["link"])
    evening.says("Inès", "#standings")
    evening.reload()
    evening.unfold("shelf")
    evening.press("reopen-0")
    assert totals(evening) == [226, -214, -6, -6]

    evening.press("new-evening")
    evening.lacks("#rows")
    evening.says("2", "#shelf > summary")


def keep_in_storage(desk, text):
    desk.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE_KEY, text])
    desk.reload()


@pytest.mark.parametrize("form", ["saved", "link"])
def test_the_first_version_of_an_evening_still_opens(visit, form):
    desk = visit(FIRST_VERSION["link"] if form == "link" else "#evening")
    if form == "saved":
        keep_in_storage(desk, json.dumps(FIRST_VERSION["saved"]))
    assert totals(desk) == FIRST_VERSION["totals"]
    desk.says("Paul deals. Paul sits out.", "#next-deal")
    desk.says("one warning", "#standings")
    assert json.loads(desk.page.evaluate("key => localStorage[key]", STORAGE_KEY)) == FIRST_VERSION["saved"]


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
    with desk.page.expect_download() as download:
        desk.press("save-csv")
    other = visit("#evening")
    other.open_file(download.value.path().read_bytes())
    assert totals(other) == FIRST_VERSION["totals"]
    other.lacks("#rows .faulty")
