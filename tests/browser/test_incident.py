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
    desk.says("FFT Fascicule 2 (2025), p. 38", "#fault-0 .prescribed")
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
    desk.bar_says("Which handful was it?", "open")
    desk.lacks(".error")
    desk.press("handful-at-fault-1-simple")
    assert desk.figures() == [234, -78, -78, -78]
    desk.press("seat-0-2")
    assert desk.figures() == [234, -78, -78, -78]

    desk.press("another", "kind-cards_touched", "seat-1-1", "remove-0")
    assert desk.figures() == [174, -58, -58, -58]


def test_a_second_fault_in_one_deal_asks_about_a_repeat(visit):
    desk = visit("#incident")
    desk.press("kind-card_exposed", "seat-0-1", "taker-0", "another", "kind-played_out_of_turn", "seat-1-1")
    desk.says("penalty of 100 for East", "#status")
    desk.lacks("#repeat-0")
    desk.press("repeat-1-false")
    desk.says("warning for East", "#status")


def test_two_incidents_are_ruled_on_together(visit):
    hand = {"taker": 0, "contract": "garde_sans"}
    desk = visit(fragment("incident", {"incidents": [{"kind": "dog_seen", "seat": 1}], "hand": hand}))
    desk.press("count-oudlers-2")
    desk.fill("count-points", "38")
    desk.says("The deal is void", "#status")
    desk.press("another", "kind-dog_seen", "seat-1-0")
    assert desk.figures() == [-336, 112, 112, 112]


def test_a_revoke_beside_a_dropped_card_still_asks_for_the_count(visit):
    desk = visit("#incident")
    desk.press("kind-revoke_consumed", "seat-0-0", "taker-0", "another", "kind-card_exposed", "seat-1-1")
    desk.lacks("#to-evening")
    desk.press("contract-garde", "count-oudlers-2")
    desk.fill("count-points", "45")
    desk.bar_says("The deal is void · warning for East", "bad")


def test_at_five_the_partner_is_asked_for_where_a_warning_turns_on_him(visit):
    desk = visit("#incident")
    desk.press("kind-revoke_in_time", "players-5", "seat-0-1", "taker-0")
    desk.bar_says("Who is the partner", "open")
    desk.press("partner-2")
    desk.bar_says("warning for East", "bad")


def test_a_misdeal_asks_for_the_wrong_hands_and_then_for_the_takers_choice(visit):
    desk = visit("#incident")
    desk.press("kind-misdeal_after_bid", "seat-0-3")
    desk.bar_says("Who was dealt a wrong number of cards?", "open")
    desk.press("wrong_hands-0-1", "wrong_hands-0-2", "taker-0")
    desk.bar_says("The taker chooses · penalty of 100 for West", "bad")
    desk.lacks("#to-evening")
    desk.press("taker_accepts-false")
    desk.says("The deal is void", "#status")

    desk.press("to-evening")
    assert desk.totals() == {"South": 0, "East": 0, "North": 0, "West": -100}


def test_an_answer_of_the_taker_that_no_longer_fits_is_withdrawn(visit):
    desk = visit("#incident")
    desk.press("kind-revoke_consumed", "seat-0-1", "taker-0", "contract-garde", "count-oudlers-2")
    desk.fill("count-points", "38")
    desk.press("taker_accepts-true", "seat-0-0")
    desk.lacks("#taker_accepts, .error")
    assert desk.figures() == [-168, 56, 56, 56]


def test_each_choice_of_the_taker_has_its_own_answer(visit):
    desk = visit("#incident")
    desk.press("kind-misdeal_after_bid", "seat-0-3", "wrong_hands-0-1", "wrong_hands-0-2", "taker-0")
    desk.press("taker_accepts-true", "another", "kind-overcontract_refused")
    expect(desk("#taker_accepts-null")).to_be_checked()
    desk.press("taker_accepts-0-true")
    desk.says("The taker chooses", "#status")
    desk.press("taker_accepts-false")
    desk.says("The deal is void", "#status")
    desk.press("taker_accepts-true")
    desk.says("Correct it and play on", "#status")
    desk.press("taker_accepts-0-false")
    visit(desk.link()).says("The deal is void", "#status")


def test_a_ruling_that_waits_for_the_dealer_asks_who_dealt(visit):
    desk = visit("#incident")
    desk.press("kind-wrong_card_count", "seat-0-1", "taker-0", "contract-garde", "count-oudlers-2")
    desk.fill("count-points", "46")
    desk.bar_says("The ruling awaits an answer · Who dealt?", "open")
    desk.press("dealer-3")
    assert desk.figures() == [180, -60, -60, -60]


def test_a_stand_ins_misdeal_after_a_bid_asks_for_the_wrong_hands(visit):
    hand = {"taker": 0, "contract": "garde"}
    desk = visit(fragment("incident", {"incidents": [{"kind": "misdeal_by_stand_in"}], "hand": hand}))
    desk.says("Who was dealt a wrong number of cards?", "#status")
    desk.press("wrong_hands-0-1", "wrong_hands-0-2")
    desk.says("Who dealt?", "#status")
    desk.press("dealer-3")
    desk.bar_says("The taker chooses", "open")
