"""What happened at the table?"""

from playwright.sync_api import expect

from tests.browser.desk import fragment


def questions(desk):
    return desk(".question [role=radiogroup]").evaluate_all("all => all.map(each => each.id)")


def test_an_exposed_card_is_ruled_on_in_four_taps(visit):
    desk = visit()
    desk.press("tab-incident", "kind-card_exposed")
    assert questions(desk) == ["players", "seat-0", "taker"]
    desk.bar_says("Who is at fault?", "open")
    desk.press("seat-0-1", "taker-0")
    desk.says("Correct it and play on · warning for East", "#status")
    desk.says("Code d'arbitrage 2012, p. 5", "#fault-0 .prescribed")
    assert questions(desk) == ["players", "seat-0", "taker"]

    desk.press("taker-1")
    expect(desk("#status")).to_have_text("Correct it and play on")


def test_every_incident_that_the_service_lists_is_offered(visit, client):
    desk = visit("#incident")
    listed = client.get("/v1/rules").json()["incidents"]
    assert desk(".kinds button").all_text_contents() == [incident["name"] for incident in listed]


def test_the_count_is_asked_for_only_once_the_ruling_turns_on_it(visit):
    desk = visit("#incident")
    desk.press("kind-revoke_consumed", "seat-0-0")
    desk.lacks("#count-points")
    desk.press("taker-0")
    desk.says("It depends on who wins", "#status")
    desk.press("contract-garde", "count-oudlers-2")
    desk.fill("count-points", "45")
    desk.bar_says("The deal is void", "bad")
    desk.says("5 points", "#tipping_point")

    desk.press("give-back")
    desk.fill("returned-points", "5")
    assert desk.figures() == [-156, 52, 52, 52]


def test_a_card_turned_in_the_deal_is_picked(visit):
    desk = visit("#incident")
    desk.press("kind-card_turned_in_deal", "seat-0-1")
    desk.pick("card-0", "H10")
    desk.says("The deal stands", "#status")
    desk.pick("card-0", "T2")
    desk.says("The deal is void", "#status")


def test_a_handfuls_incident_asks_for_the_handful(visit):
    desk = visit("#incident")
    desk.press("kind-handful_late", "seat-0-1", "taker-0", "contract-garde", "count-oudlers-2")
    desk.fill("count-points", "45")
    expect(desk("#handfuls-errors")).to_be_visible()
    desk.choose("handful-size-1", "Simple")
    assert desk.figures() == [234, -78, -78, -78]


def test_two_incidents_are_ruled_on_together(visit):
    hand = {"taker": 0, "contract": "garde_sans"}
    desk = visit(fragment("incident", {"incidents": [{"kind": "dog_seen", "seat": 1}], "hand": hand}))
    desk.press("count-oudlers-2")
    desk.fill("count-points", "38")
    desk.says("The deal is void", "#status")
    desk.press("another", "kind-dog_seen", "seat-1-0")
    assert desk.figures() == [-336, 112, 112, 112]
