"""Links: they ask the same question as the page that made them, and those of version 1.0 still open whole."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.desk import content_of, fragment, stored

RELEASED_LINKS = stored("links-1.0.json")
LATER_LINKS = stored("links-2.0.json")
EXAMPLES = [
    ("legal", "example"),
    ("score", "example"),
    ("audit", "example.revoke"),
    ("audit", "example.claim"),
]
ODD_NAMES = ["<img src=x onerror=alert(1)>", 'O\'Neil "$(echo no)" `x` \\ !', "W" * 40, "</td><b>Zoé 🃏"]


def curls_and_answers(desk, act):
    """What each command on the page prints, and what the page itself was told."""
    responses = []

    def keep(response):
        if "/v1/" in response.url and "/records/format" not in response.url:
            responses.append(response)

    desk.page.on("response", keep)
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

    assert desk.page.url.endswith(desk.link())
    other = visit(desk.link(), locale="fr-FR")
    expect(other("#answer .verdict").first).to_be_in_viewport()
    assert other(".panel").all_inner_texts() == desk(".panel").all_inner_texts()


def test_names_stay_text_on_the_page_and_in_the_shell(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    desk.unfold("names")
    for seat in (0, 2, 3):
        desk.fill(f"name-{seat}", ODD_NAMES[seat])
    printed, told = curls_and_answers(desk, lambda: desk.fill("name-1", ODD_NAMES[1]))
    assert printed == told
    assert ODD_NAMES[1] in printed[0]["faults"][0]["message"]
    assert desk("#table .name").all_text_contents() == ODD_NAMES
    assert desk("main img, main b").count() == desk.overflow() == 0

    score = visit(fragment("score", {"names": ODD_NAMES, "points": "50", "oudlers": 1}))
    assert score("#figures .name").all_text_contents() == ODD_NAMES
    assert score("main img, main b").count() == score.overflow() == 0


def shown_by(desk):
    """The same things that were read off the released desk when its links were stored."""
    cards = {
        "legal": desk.cards("#legal-cards"),
        "offending": desk.cards("#hand .is-fault") + desk.cards("#table .is-fault"),
        "proof": desk.cards("#table .is-proof"),
        "tricks_by_seat": desk.cards("#table"),
    }
    shown = {name: " ".join(codes) for name, codes in cards.items()}
    shown |= {"figures": desk.figures(), "claim_figures": desk.figures("#claim-figures")}
    return {name: value for name, value in shown.items() if value}


@pytest.mark.parametrize("name", RELEASED_LINKS)
def test_a_link_of_the_released_desk_shows_what_it_showed(visit, name):
    released = RELEASED_LINKS[name]
    desk = visit(released["link"])
    if name == "a revoke with points given back":
        # It names no edition. By the code in force, the taker chooses after a defender's revoke.
        assert desk.figures() == []
        desk.press("taker_accepts-true")
    assert shown_by(desk) == released["shown"]
    expect(desk("#answer .verdict").first).to_be_visible()
    assert shown_by(visit(desk.link())) == released["shown"]


@pytest.mark.parametrize("name", LATER_LINKS)
def test_a_link_of_a_later_version_gives_its_ruling(visit, name):
    desk = visit(LATER_LINKS[name]["link"])
    for each in (desk, visit(desk.link())):
        each.says(LATER_LINKS[name]["says"], "#status")
        assert each.figures() == LATER_LINKS[name]["figures"]


def test_a_released_link_keeps_its_names_its_text_and_its_claim(visit):
    typed = visit(RELEASED_LINKS["a typed record with a gap"]["link"])
    assert "# à vérifier" in typed("#text").input_value()
    assert typed("#table .name").all_text_contents() == ["Zoé", "Éric", "Noël"]

    claim = visit(RELEASED_LINKS["a claim"]["link"])
    claim.bar_says("holds only if played right", "open")
    assert claim.cards("#remaining-1") == ["S4", "H9", "T15"]

    alone = visit(RELEASED_LINKS["a taker alone, with house rules and written figures"]["link"])
    expect(alone("#partner-alone")).to_be_checked()
    alone.bar_says("figures are wrong", "bad")


def test_a_released_link_whose_record_is_refused_opens_as_a_text_to_mend(visit):
    tricks = [{"leader": 0, "cards": ["HK"]}, {"cards": ["S1", "S2", "S3"]}]
    desk = visit(fragment("audit", {"entry": "taps", "record": {"players": 3, "tricks": tricks}}))
    expect(desk("#text-errors")).to_be_visible()
    assert all(card in desk("#text").input_value() for card in ["HK", "S1", "S2", "S3"])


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
        fragment("audit", {"grid": [{"cards": "S1"}]}),
        fragment("incident", {"incidents": [None]}),
        fragment("evening", {"version": 1, "evening": {"names": []}}),
        fragment("evening", {**stored("evening-1.json")["saved"], "version": 2}),
        fragment("evening", {**content_of(stored("evening-1.json")["link"]), "version": 4}),
        fragment("score", {"version": 4}),
        "#correction",
    ]
    desk = visit(bad[0])
    for each in bad:
        desk.page.evaluate("fragment => location.hash = fragment", each)
        desk.says("cut short or damaged", "#alerts")
        desk.press("example")
        desk.lacks("#alerts p")
        desk.says("not legal")


def test_a_link_that_only_the_service_can_refuse_shows_its_reason(visit):
    desk = visit(fragment("legal", {"hand": ["S1", "Z9"]}))
    desk.says("Z9", "#hand-errors")


def test_what_a_released_link_held_on_a_lost_seat_still_counts_for_nothing(visit):
    on_a_fifth_seat = {"miseres": [{"seat": 4, "kind": "trumps"}], "claimed": ["", "", "", "", "10"]}
    desk = visit(
        fragment("score", {"points": "41", "oudlers": 2, "rules": {"misere_value": 10}, **on_a_fifth_seat})
    )
    assert desk.figures() == [150, -50, -50, -50]
    desk.bar_says("Garde made exactly", "plain")
