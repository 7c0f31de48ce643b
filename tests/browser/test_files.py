"""A sheet that is opened from a file, and how it was read."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.desk import NAMES, fragment, stored

FILES = Path(__file__).parents[1] / "api" / "sheets" / "files"
HANDS_ALONE = "Taker,Contract,Points,Oudlers\nLéa,garde,49,2\n".encode()


def open_sheet(desk, name):
    desk.open_file((FILES / name).read_bytes(), name)


def read_again(desk, field, label):
    desk.unfold("stated")
    desk.choose(f"stated-{field}", label)


def roles(desk):
    return desk("#reading select[id^=column-] option:checked").all_text_contents()


def test_a_file_without_players_takes_the_evenings_and_says_so(evening):
    evening.open_file(HANDS_ALONE)
    assert evening.totals() == {"Anne": -66, "Marc": -66, "Léa": 198, "Paul": -66}
    evening.says("hand.csv was read with a row for each hand", "#reading")
    evening.says("the evening's were used", "#reading")
    assert roles(evening) == ["taker", "contract", "points", "oudlers"]
    evening.bar_says("The sheet is right", "good")


def test_a_file_does_not_take_another_files_players_and_its_refusal_is_in_sight(visit):
    desk = visit("#evening")
    desk.open_file("Anne,Marc,Léa,Paul\n60,-20,-20,-20\n".encode())
    desk.bar_says("The sheet is right", "good")
    desk.open_file(HANDS_ALONE)
    desk.bar_says("The file could not be read", "open")
    desk.lacks(".verdict.good")
    desk.says("They are Anne, Marc, Léa and Paul", "#answer-0-names")
    desk.press("answer-0-names")
    assert desk.totals()["Léa"] == 198


def test_a_file_is_read_again_with_the_names_just_typed(visit):
    desk = visit("#evening")
    desk.open_file(HANDS_ALONE)
    desk.fill_seats("name", NAMES)
    desk.press("read-again")
    assert desk.totals() == {"Anne": -66, "Marc": -66, "Léa": 198, "Paul": -66}


def test_a_file_keeps_its_own_players_and_is_not_scored_under_this_phones_rules(evening):
    evening.unfold("house-rules")
    evening.fill("rule-base", "10")
    evening.open_file(b"Players: Ana, Ben, Eve\nTaker,Contract,Points,Oudlers\nBen,garde,49,2\n")
    assert evening.totals() == {"Ana": -66, "Ben": 132, "Eve": -66}
    evening.says("It states no rules", "#reading")
    evening.says("FFT rules of 2025", "footer")


def test_a_file_keeps_only_an_edition_that_it_names_and_the_next_evening_has_todays(visit):
    desk = visit("#evening")
    desk.open_file(b"Hand,Ana,Ben,Eve,Entry\n1,-66,132,-66,written\n")
    assert desk.totals() == {"Ana": -66, "Ben": 132, "Eve": -66}
    desk.says("FFT rules of 2025", "footer")
    desk.open_file(b"Rules: fft-2012\nAna,Ben,Eve\n-60,120,-60\n")
    desk.says("FFT rules of 2012", "footer")
    desk.press("new-evening")
    desk.says("FFT rules of 2025", "footer")


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        ({"preset": "fft-2012", "base": 10}, "one change"),
        ({"preset": "classic", "edition": "2012"}, "Classic"),
    ],
)
def test_the_next_evening_keeps_the_house_rules_but_not_the_edition(visit, rules, kept):
    evening = stored("evening-1.json")["saved"]["evening"] | {"rules": rules}
    desk = visit(fragment("evening", {"version": 1, "evening": evening}))
    desk.says("FFT rules of 2012", "footer")
    desk.press("new-evening")
    desk.says("FFT rules of 2025", "footer")
    expect(desk("#house-rules > summary .aside")).to_have_text(kept)


def test_the_house_rules_of_a_file_do_not_govern_the_next_evening(visit):
    desk = visit("#evening")
    desk.open_file(b"Rules: classic\nAna,Ben,Eve\n-60,120,-60\n")
    desk.says("Classic", "#house-rules > summary")
    desk.press("new-evening")
    desk.lacks("#house-rules > summary .aside")


def test_running_totals_are_asked_about_and_the_answer_can_be_changed(visit):
    desk = visit("#evening")
    open_sheet(desk, "one-taker.csv")
    desk.lacks("#rows")
    desk.press("answer-0-true")
    assert list(desk.totals().values()) == [420, -140, -140, -140]

    read_again(desk, "running_totals", "No")
    assert list(desk.totals().values()) == [900, -300, -300, -300]
    desk.lacks("#past")


def test_a_file_that_is_refused_is_read_once_its_layout_is_chosen(visit):
    desk = visit("#evening")
    open_sheet(desk, "no-heading.csv")
    desk.says("this table has no heading", "#reading")
    desk.says("A row for each player", "#answer-0-row_per_player")
    desk.press("answer-0-row_per_player")
    assert list(desk.totals().values()) == [54, -18, -18, -18]


def test_an_unclear_column_is_asked_about_and_any_role_can_be_changed(visit):
    desk = visit("#evening")
    desk.open_file(
        b"Ana,Ben,Cy,Dan,Taker,Contract,Points,Oudlers,Primes\n258,-86,-86,-86,Ana,garde,49,2,simple\n"
    )
    desk.says("Primes", "#reading")
    desk.press("answer-0-passed_over")
    desk.says("is this a slip", "#reading")
    desk.press("answer-0-points")
    assert roles(desk) == [*["player"] * 4, "taker", "contract", "points", "oudlers", "passed over"]
    desk.bar_says("One row is wrong", "bad")

    desk.choose("column-8", "series")
    desk.bar_says("The file could not be read", "open")
    desk.choose("column-8", "handfuls")
    assert desk.totals() == {"Ana": 258, "Ben": -86, "Cy": -86, "Dan": -86}
    desk.bar_says("The sheet is right", "good")


def test_the_players_and_a_column_are_stated_for_a_sheet_of_hands(visit):
    desk = visit("#evening")
    open_sheet(desk, "side-counted.csv")
    desk.fill("stated-names", "Anne, Bruno, Chloé, Denis")
    desk.press("read-again")
    desk.press("answer-0-counted")
    # A garde made by 8, then a petite made by 20.
    assert desk.totals() == {"Anne": 153, "Bruno": 69, "Chloé": -111, "Denis": -111}


def test_the_link_of_a_file_keeps_its_columns_and_its_warnings(visit):
    desk = visit("#evening")
    open_sheet(desk, "two-tabs.xlsx")
    desk.bar_says("Check how the file was read", "open")
    elsewhere = visit(desk.link())
    elsewhere.says("other tabs are not read", "#reading .warning")
    assert elsewhere("#reading .role").all_text_contents() == roles(desk)


def test_another_tab_of_a_workbook_is_chosen(visit):
    desk = visit("#evening")
    open_sheet(desk, "two-tabs.xlsx")
    desk.lacks("#rows .faulty")
    other = desk("#stated-tab option").all_text_contents()[-1]
    read_again(desk, "tab", other)
    desk.says(f"The tab is “{other}”", "#reading")
    expect(desk("#rows .faulty")).to_have_count(1)


def test_a_wrong_subtotal_is_shown_and_can_be_dropped(visit):
    desk = visit("#evening")
    open_sheet(desk, "subtotals.csv")
    desk.bar_says("One row is wrong", "bad")
    desk("#rows .faulty button").click()
    desk.press("row.put_right")
    desk.lacks("#rows .faulty")


def test_the_page_says_that_it_is_reading(visit):
    desk = visit("#evening")
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": (FILES / "remark.csv").read_bytes()}
    held = desk.held_request("sheets/parse", lambda: desk("#file").set_input_files(file))
    desk.bar_says("Reading the file", "awaited")
    held.continue_()
    desk.says("The sheet is right", "#status")
