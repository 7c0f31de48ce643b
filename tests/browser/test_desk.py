"""What holds in every view: links, curl, languages, and keeping what was typed."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.desk import fragment

EXAMPLES = [
    ("legal", "example"),
    ("score", "example"),
    ("audit", "example.revoke"),
    ("audit", "example.claim"),
]
NAMES = ["<img src=x onerror=alert(1)>", 'O\'Neil "$(echo no)" `x` \\ !', "W" * 40, "</td><b>Zoé 🃏"]


def curls_and_answers(desk, act):
    """What each command on the page prints, and what the page itself was told."""
    responses = []
    desk.page.on("response", lambda response: "/v1/" in response.url and responses.append(response))
    act()
    commands = desk("#curl pre").all_text_contents()
    assert commands
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    printed = [json.loads(subprocess.check_output(["sh", "-c", each], env=environment)) for each in commands]
    return printed, [response.json() for response in responses[-len(commands) :]]


@pytest.mark.parametrize(("view", "example"), EXAMPLES)
def test_the_link_and_the_curl_ask_the_same_question(visit, view, example):
    desk = visit(f"#{view}", locale="fr-FR")
    printed, told = curls_and_answers(desk, lambda: desk.press(example))
    assert printed == told

    link = desk("#link").input_value()
    assert link == desk.page.url
    other = visit(link[link.index("#") :], locale="fr-FR")
    expect(other("#answer .verdict").first).to_be_in_viewport()
    assert other(".panel").all_inner_texts() == desk(".panel").all_inner_texts()


def test_names_stay_text_on_the_page_and_in_the_shell(visit):
    desk = visit("#audit")
    desk.press("example.revoke", "entry-taps")
    desk.unfold("names")
    for seat in (0, 2, 3):
        desk.fill(f"name-{seat}", NAMES[seat])
    printed, told = curls_and_answers(desk, lambda: desk.fill("name-1", NAMES[1]))
    assert printed == told
    assert NAMES[1] in printed[0]["faults"][0]["message"]
    assert desk("#table .name").all_text_contents() == NAMES
    assert desk("main img, main b").count() == desk.overflow() == 0

    score = visit(fragment("score", {"names": NAMES, "points": "50", "oudlers": 1}))
    assert score("#figures .name").all_text_contents() == NAMES
    assert score("main img, main b").count() == score.overflow() == 0


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_everything_fits_a_phone_and_every_control_is_named_and_large(visit, locale):
    desk = visit(locale=locale)
    steps = [
        ["example", "players-5"],
        ["tab-score", "example", "players-5", "partner-0"],
        ["tab-audit", "example.revoke"],
        ["example.claim", "entry-taps"],
        ["play"],
    ]
    for ids in steps:
        desk.press(*ids)
        desk("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        assert desk.overflow() == 0
        poor = desk("button, select, textarea, input[type=text], input[type=radio]").evaluate_all(
            """controls => controls.filter(c => c.offsetHeight < 44 || c.offsetWidth < 44
                 || !(c.labels.length || c.ariaLabel || c.textContent.trim())).map(c => c.outerHTML)"""
        )
        assert poor == []
        ids_in_use = desk("[id]").evaluate_all("all => all.map(each => each.id)")
        assert len(ids_in_use) == len(set(ids_in_use))


def test_both_languages_have_words_for_everything(visit, client):
    english, french = visit().page.evaluate(
        "Promise.all(['en', 'fr'].map(async code => (await import(`/desk/words/${code}.js`)).default))"
    )
    assert english.keys() == french.keys()
    for option in client.get("/v1/rules").json()["options"]:
        assert f"rule.{option['name']}" in english
        assert {f"choice.{each}" for each in option["choices"] if not each.isdigit()} <= english.keys()


def test_what_was_typed_outlives_views_languages_clearing_and_a_reload(visit):
    desk = visit("#audit")
    desk.fill("text", "half a record")
    desk.press("tab-score", "oudlers-2")
    desk.fill("points", "49")
    desk.press("clear", "undo", "lang-fr")
    desk.says("Garde faite de 8")

    desk.page.reload()
    desk.says("Garde faite de 8")
    expect(desk("html")).to_have_attribute("lang", "fr")
    desk.press("tab-audit")
    expect(desk("#text")).to_have_value("half a record")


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
    held = []
    desk.page.route("**/v1/hands/score*", lambda route: held.append(route), times=1)
    with desk.page.expect_request("**/v1/hands/score*"):
        desk("#oudlers-0").click()
    desk.press("oudlers-3")
    desk.says("Garde made by 11")

    with desk.page.expect_event("requestfinished"):
        held[0].continue_()
    desk.page.wait_for_timeout(200)
    assert desk("#status").inner_text() == "Garde made by 11"


def test_a_bad_link_gives_a_message_and_a_working_page(visit):
    bad = [
        "#nowhere",
        "#legal/%%%",
        "#legal/",
        fragment("score", {"points": "49", "oudlers": 2})[:-5],
        fragment("legal", None),
        fragment("legal", {"hand": "S1"}),
        fragment("legal", {"hand": ["<b>"]}),
        fragment("score", {"players": 10**9}),
        fragment("score", {"__proto__": {"players": 3}}),
        fragment("score", {"rules": {"base": {"toString": 1}}}),
        fragment("audit", {"record": {"players": 4, "tricks": [None]}}),
    ]
    desk = visit(bad[0])
    for each in bad:
        desk.page.evaluate("fragment => location.hash = fragment", each)
        desk.says("cut short or damaged", "#bad-link")
        desk.press("example")
        expect(desk("#bad-link")).to_have_count(0)
        desk.says("not legal")


def test_a_link_that_only_the_service_can_refuse_shows_its_reason(visit):
    desk = visit(fragment("legal", {"hand": ["S1", "Z9"]}))
    desk.says("Z9", "#hand-errors")
