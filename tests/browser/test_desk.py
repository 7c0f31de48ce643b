"""What holds in every view: the layout, the languages, and the wait for an answer."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.desk import NARROW, SMALL, fragment, stored

POOR_CONTROLS = """controls => controls.filter(control => {
    const isNamed = control.labels.length || control.ariaLabel || control.textContent.trim();
    const leastWidth = control.matches(".key, th .cell") ? 24 : 44;
    return !isNamed || control.offsetHeight < 44 || control.offsetWidth < leastWidth;
}).map(control => control.outerHTML)"""

BROKEN_WORDS = """elements => elements.filter(element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const isWiderThanItsPlace = range.getBoundingClientRect().width > element.parentElement.offsetWidth;
    return range.getClientRects().length > 1 || isWiderThanItsPlace;
}).map(element => element.textContent)"""


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_everything_fits_a_phone_and_every_control_is_named_and_large(visit, locale):
    desk = visit(stored("evening-1.json")["link"], locale=locale, viewport=NARROW)
    steps = [
        ["tab-evening"],
        ["tab-legal", "example", "players-5"],
        ["tab-score", "example", "players-5", "partner-0"],
        ["tab-incident"],
        ["kind-revoke_consumed", "seat-0-1", "taker-0"],
        ["tab-audit", "example.revoke"],
        ["example.claim"],
        ["cell-1-0"],
        ["led-by-0"],
    ]
    for ids in steps:
        desk.press(*ids)
        desk("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        assert desk.overflow() == 0
        controls = desk("button, select, textarea, input[type=text], input[type=radio]")
        assert controls.evaluate_all(POOR_CONTROLS) == []
        ids_in_use = desk("[id]").evaluate_all("all => all.map(each => each.id)")
        assert len(ids_in_use) == len(set(ids_in_use))


def test_the_picker_shows_every_card_on_a_small_phone(visit):
    desk = visit("#audit", viewport=SMALL)
    desk.press("cell-1-0", "led-by-0")
    for card in ("S1", "T21", "EX"):
        expect(desk(f"#pick-{card}")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_with_large_text_no_tab_runs_off_the_screen(visit, locale):
    desk = visit(stored("evening-1.json")["link"], locale=locale, viewport=SMALL)
    desk.page.evaluate("document.documentElement.style.fontSize = '150%'")
    for view in ("legal", "score", "audit", "incident", "evening"):
        desk.press(f"tab-{view}")
        expect(desk(f"#tab-{view}")).to_be_in_viewport(ratio=0.99)
        assert desk.overflow() == 0


def test_names_and_figures_stay_whole_on_the_narrowest_phone(visit):
    slam = {"contract": "garde_contre", "points": "91", "oudlers": 3, "slam_by": "attack", "partner": "alone"}
    names = ["Nicolas", "Sophie", "Hélène", "Bernard", "Claire"]
    desk = visit(fragment("score", {"players": 5, "names": names, **slam}), viewport=NARROW)
    assert desk.figures() == [2720, -680, -680, -680, -680]
    assert desk("#figures :is(.name, .amount)").evaluate_all(BROKEN_WORDS) == []


def test_the_first_screen_asks_only_about_one_card(visit):
    desk = visit()
    ids = desk("main :is(button, select, textarea, summary)").evaluate_all("all => all.map(each => each.id)")
    assert [each for each in ids if each] == ["example", "clear", "choose-trick", "choose-hand", "copy-link"]
    desk.lacks(".bar button")


def test_both_languages_have_words_for_everything(visit, client):
    english, french = visit().page.evaluate(
        "Promise.all(['en', 'fr'].map(async code => (await import(`/desk/words/${code}.js`)).default))"
    )
    assert english.keys() == french.keys()
    for key, sentence in english.items():
        assert set(re.findall(r"{\w+}", sentence)) == set(re.findall(r"{\w+}", french[key])), key
    for option in client.get("/v1/rules").json()["options"]:
        assert f"rule.{option['name']}" in english
        assert {f"choice.{each}" for each in option["choices"] if not each.isdigit()} <= english.keys()


def test_what_pages_share_imports_nothing_from_a_page():
    common = Path(__file__).parents[2] / "api" / "tarot_api" / "pages" / "common"
    sources = "".join(file.read_text(encoding="utf-8") for file in common.rglob("*.js"))
    imported = set(re.findall(r'(?:from|import)[ (]"(.+?)"', sources))
    assert imported
    assert imported <= {f"./{file.name}" for file in common.glob("*.js")}


def test_the_bar_shows_that_an_answer_is_awaited(visit):
    desk = visit()
    desk.press("example", "held-T15")
    held = desk.held_request("moves/check", lambda: desk.tap("held-T3"))
    desk.bar_says("Asking the arbiter", "awaited")

    held.continue_()
    desk.bar_says("3 of trumps: not legal", "bad")


def test_a_network_failure_loses_nothing_and_shows_no_old_answer(visit):
    desk = visit("#score")
    desk.press("example")
    desk.page.route("**/v1/**", lambda route: route.abort())
    desk.fill("points", "50")
    desk.says("did not answer")
    assert desk.figures() == []

    desk.page.unroute("**/v1/**")
    desk.press("retry")
    desk.says("Garde made by 9")


def test_the_page_recovers_if_the_cards_could_not_be_loaded(new_page, service):
    page = new_page()
    page.route("**/v1/cards*", lambda route: route.abort(), times=1)
    page.goto(service.url)
    page.click("#retry")
    expect(page.locator("h1")).to_have_text("Was that card legal?")


def test_a_late_answer_never_replaces_a_newer_one(visit):
    desk = visit("#score")
    desk.press("example")
    held = desk.held_request("hands/score", lambda: desk.tap("oudlers-0"))
    desk.press("oudlers-3")
    desk.says("Garde made by 11")

    with desk.page.expect_event("requestfinished"):
        held.continue_()
    desk.page.wait_for_timeout(200)
    assert desk("#status").inner_text() == "Garde made by 11"
