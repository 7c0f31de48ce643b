"""A volunteer's slips on the organiser's page are shown to him, and change nothing unseen."""

import pytest
from playwright.sync_api import expect

from tests.browser.organiser import field


@pytest.fixture
def page(organise):
    """Twelve are seated, and the caret is at North of table 1."""
    page = organise()
    page.seat(field(12))
    page.press("tab-results")
    page.start_at("1-1-2")
    return page


def mark_absent(page, entrant):
    page.press("tab-players", f"entrant-{entrant}")
    page("#entrant-left").select_option("0")
    page.press("entrant-save")


def test_a_departure_dated_too_early_is_warned_of_and_his_figure_is_not_erased(page):
    page.key_in(90, -30, -20, -40)
    mark_absent(page, 0)
    page.says("Player 000", "#proposal .error")
    page.press("confirm", "tab-results")
    page.holds("1-1-2", "90")
    page.fill("figure-1-1-0", "-31")
    assert page.document()["results"][0]["balances"] == [-31, -20, 90, -40]
    page.fill("figure-1-1-2", "")
    assert page.document()["results"][0]["balances"] == [-31, -20, 0, -40]
    for seat in (0, 1, 3):
        page.fill(f"figure-1-1-{seat}", "")
    page.press("tab-players")
    expect(page("#unseat")).to_be_visible()  # nothing is left of the table


def test_three_figures_become_the_result_once_the_fourth_player_has_left(page):
    page.key_in(50, -30, -20)
    mark_absent(page, 3)
    page.press("confirm")
    assert page.document()["results"] == [{"round": 1, "table": 1, "balances": [-30, -20, 50, 0]}]


def test_an_older_file_says_that_the_browser_has_more(page):
    older = page.document()
    page.start_at("1-1-2")
    page.key_in(90, -30, -20, -40)
    page.open_document(older)
    page.says("with more results than this file", "#alerts")
    page.press("tab-files")
    expect(page("#files .card")).to_contain_text(["0 results", "1 result"])
    page.open_document(field(13))
    page.lacks("#alerts p")


def test_a_list_that_is_opened_twice_is_added_once(organise):
    page = organise()
    for _ in range(2):
        page.give_file("club.csv", b"Name;Licence\nAna;11\nBen;12\nGuy;13")
    page.says("11", "#names-errors")
    expect(page("#entrants td button")).to_have_text(["Ana", "Ben", "Guy"])


def test_a_ruling_that_was_begun_does_not_pass_to_the_next_in_the_list(page):
    page.press("tab-rulings")
    page.choose("ruling-who", "Player 002")
    page.says("Player 002", "#offender-2")
    page.press("tab-players", "unseat", "entrant-0", "entrant-remove", "seat", "tab-rulings")
    page.lacks("#offender-2")


def test_a_later_session_keeps_its_format(organise):
    page = organise()
    page.open_document(field(12, earlier_tables=[3]))
    expect(page("#format option")).to_have_text(["Free deals"])
