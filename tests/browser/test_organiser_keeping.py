"""The organiser's page loses nothing: to a reload, a second tab, a full storage or an outage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.desk import stored
from tests.browser.organiser import field

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; size = Math.floor(size / 2)) {
        try { for (;;) localStorage.setItem(`${count++}`, "x".repeat(size)); } catch {}
    }
}"""


@pytest.fixture
def page(organise):
    """Twelve are seated, and table 1 has its result."""
    page = organise()
    page.seat(field(12, title="Saturday"))
    page.press("tab-results")
    page.start_at("1-1-2")
    page.key_in(90, -30, -20, -40)
    page.settle()
    return page


def tables_in(tournament):
    return sorted(result["table"] for result in tournament["results"])


def test_a_reload_keeps_a_table_that_is_half_typed_and_the_file_says_that_it_lacks_it(page):
    page.key_in(15, "-", "1o")
    page.reload()
    for figure, text in {"1-1-2": "90", "1-2-2": "15", "1-2-0": "-", "1-2-1": "1o"}.items():
        page.holds(figure, text)
    page.says("Type a whole number", "#sheet-1-2")
    page.says("Waiting for tables 2 and 3", "#awaited")
    assert tables_in(page.document()) == [1]
    page.says("half typed", "#alerts")


def test_a_figure_keeps_its_minus_while_it_is_corrected(page):
    page.fill("figure-1-1-0", "-0")
    page.holds("1-1-0", "-0")


def test_undo_takes_back_a_figure_at_a_time_and_then_the_seating(page):
    page.document()
    page.press("undo")
    page.holds("1-1-3", "")
    page.holds("1-1-1", "-20")
    page.says("out of date", "#status")
    page.press(*["undo"] * 4)
    page.says("not seated yet", "main")
    page.press(*["redo"] * 5)
    page.holds("1-1-3", "-40")


def test_a_second_tab_adds_to_the_first_even_if_it_has_not_heard_of_its_change(page, organise):
    second = organise("#results")
    second.page.add_init_script('addEventListener("storage", (event) => event.stopImmediatePropagation())')
    second.reload()
    page.start_at("1-2-2")
    page.key_in(3, -1, -1, -1)
    second.holds("1-2-2", "")
    second.start_at("1-3-2")
    second.key_in(6, -2, -2, -2)
    page.holds("1-3-3", "-2")
    expect(page("#undo")).to_be_disabled()
    assert tables_in(page.document()) == [1, 2, 3]


def test_starting_or_opening_another_tournament_keeps_the_earlier_one(page):
    page.press("tab-files", "new")
    page.fill("title", "Sunday")
    page.open_document(field(4, title="Monday"))
    page.press("tab-files")
    expect(page("#files h3")).to_have_text(["Monday", "Sunday", "Saturday"])
    page("#files .card").last.get_by_role("button", name="Open").click()
    page.press("tab-results")
    page.holds("1-1-2", "90")


def test_a_full_storage_is_told_in_sight_and_the_file_has_everything(page):
    page.page.evaluate(FILL_STORAGE)
    page.key_in(3, -1, -1, -1)
    page.says("could not keep your last changes", "#status")
    expect(page("#status")).to_be_in_viewport()
    page.page.once("dialog", lambda question: question.dismiss())
    page.press("tab-files", "new")
    assert tables_in(page.document()) == [1, 2]
    page.says("Only the file is up to date", "#status")


def test_a_tab_that_could_not_keep_its_changes_neither_loses_them_nor_overwrites_another(page, organise):
    page.page.evaluate(FILL_STORAGE)
    page.key_in(3, -1, -1, -1)
    page.page.evaluate("localStorage.removeItem('0')")
    second = organise("#results")
    second.fill("figure-1-3-2", "77")
    page.says("its own copy", "#alerts")
    page.reload()
    second.reload()
    page.holds("1-2-2", "3")
    second.holds("1-3-2", "77")


@pytest.mark.outage
def test_typing_goes_on_in_an_outage_and_the_standings_say_that_they_are_out_of_date(page):
    page.press("tab-standings", "tab-results")
    page.page.route("**/v1/**", lambda route: route.abort("internetdisconnected"))
    page.start_at("1-2-2")
    page.key_in(300, -100, -100, -100)
    page.says("The service is away", "#status")
    page.says("Waiting for table 3", "#awaited")
    page.press("tab-standings")
    page.says("Out of date", "#standings")
    assert page.rows("#ranking")[0]["Total"] == "90"
    expect(page("#csv")).to_be_disabled()
    page.page.unroute("**/v1/**")
    page.lacks(".stale")
    assert page.rows("#ranking")[0]["Total"] == "300"


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_service_is_asked_again_and_its_refusal_is_never_the_answer(page, status):
    problem = {"code": "busy", "errors": [{"pointer": "", "detail": "Try later."}]}

    def refuse(route):
        route.fulfill(status=status, json=problem, headers={"retry-after": "0.01"})

    page.page.route("**/v1/entrants/parse*", refuse, times=2)
    page.press("tab-players")
    page.fill("names", "Dupont")
    page.press("add")
    page.says("Add Dupont", "#proposal")
    page.page.route("**/v1/tournaments/format*", refuse)
    page.press("tab-standings")
    page.says("The service is away", "#standings")
    page.page.unroute("**/v1/tournaments/format*")
    page.says("Player 000", "#ranking")


def keep(page, texts):
    page.page.evaluate("texts => Object.assign(localStorage, texts) && null", texts)


def test_what_the_first_release_of_the_page_kept_opens_whole(organise):
    kept = stored("organiser-1.json")
    keep(organise(), {key: json.dumps(value) for key, value in kept.items()})
    page = organise()
    for name, text in {"names": "Éva", "index": "1,8", "entrant-name": "Benoît"}.items():
        expect(page(f"#{name}")).to_have_value(text)
    page.press("tab-results")
    page.holds("2-1-2", "120")
    page.press("tab-rulings")
    page.says("200 points", "#ruling-effect")  # seven minutes begin two periods of five
    assert page.document() == kept["tarot-arbiter.tournament.1001"]["tournament"]
    page.press("tab-wall")
    page.says("12:34", "#clock")


def test_what_cannot_be_read_is_left_as_it_is_and_can_be_saved(organise):
    later = '{"version": 2, "tournament": {"entrants": []}}'
    keep(organise(), {"tarot-arbiter.tournament.7": later})
    page = organise("#players/7")
    page.fill("title", "Sunday")
    page.press("tab-files")
    assert page.download("rescue-7").decode() == later
