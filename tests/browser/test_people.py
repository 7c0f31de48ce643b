"""Hands and warnings stay with people, wherever the seats move."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk import fragment

SIX = ["Anne", "Bruno", "Chloé", "Denis", "Emma", "Farid"]
A_WARNING_FOR_LEA = ("tab-incident", "kind-card_exposed", "seat-0-2", "taker-0")


@pytest.fixture
def six(visit):
    """Anne deals and sits out."""
    desk = visit("#evening")
    desk.press("add-person", "add-person")
    desk.fill_seats("name", SIX)
    return desk


def seated(desk):
    return desk("#taker label").all_text_contents()


def test_somebody_who_leaves_is_never_seated_again_and_keeps_his_total(six):
    six.press("score-hand", "partner-alone")
    six.score_garde("Bruno", 41)
    six.press("to-evening")
    six.unfold("people")
    six.press("leave-1")
    six.says("left after row 1", "#standings")
    for _ in range(3):
        six.press("all-passed", "score-hand")
        assert seated(six) == [name for name in SIX if name != "Bruno"]
        six.press("tab-evening")
    assert six.totals()["Bruno"] == 200

    six.unfold("people")
    six.press("come-back-1")
    six.says("Farid deals. Farid sits out.", "#next-deal")


def test_a_latecomer_takes_any_place_and_one_added_by_mistake_is_removed(evening):
    before = evening.totals()
    evening.unfold("people")
    evening.press("add-person")
    evening.fill("name-4", "Inès")
    evening.press("move-up-4", "move-up-3")
    assert list(evening.totals()) == ["Anne", "Marc", "Inès", "Léa", "Paul"]
    assert evening.totals() == before | {"Inès": 0}
    evening.says("Léa deals", "#next-deal")

    evening.press("remove-2")
    assert evening.totals() == before
    evening.lacks("#remove-0")


def test_a_correction_changes_who_played(six):
    six.press("score-hand", "partner-alone")
    six.score_garde("Chloé", 41)
    six.press("to-evening", "row-0", "row.correct")
    six.unfold("who-played")
    six.choose("person-0", "Anne")
    six.press("to-evening")
    assert six.totals() == dict.fromkeys(SIX, -50) | {"Chloé": 200, "Bruno": 0}


@pytest.mark.parametrize("in_another_tab", [False, True])
def test_a_hand_that_is_being_typed_stays_with_its_people_when_the_seats_move(six, visit, in_another_tab):
    six.press("score-hand")
    six.score_garde("Chloé", 41)
    six("#partner").get_by_label("Bruno").click()
    mover = visit("#evening") if in_another_tab else six
    mover.press("tab-evening", "all-passed")
    mover.unfold("people")
    mover.choose("dealer", "Bruno")
    six.press("tab-score")
    six.says("This hand is for Bruno, Chloé, Denis, Emma and Farid. The next deal is for Anne, Chloé")
    six.press("to-evening")
    assert six.totals() == dict.fromkeys(SIX, -50) | {"Chloé": 100, "Bruno": 50, "Anne": 0}


def test_backing_out_of_a_correction_leaves_the_next_hand_alone(six):
    six.press("score-hand", "partner-alone")
    six.score_garde("Bruno", 41)
    six.press("to-evening", "row-0", "row.correct")
    six.page.go_back()
    six.press("tab-score")
    assert seated(six) == [name for name in SIX if name != "Bruno"]
    expect(six("#points")).to_have_value("")


def test_nobody_is_the_taker_until_he_is_chosen(visit):
    desk = visit("#score")
    desk.press("oudlers-2")
    desk.fill("points", "45")
    desk.bar_says("Who is the taker?", "open")
    visit(desk.link()).bar_says("Who is the taker?", "open")


def test_a_rulings_own_link_is_no_repeat_and_replaces_its_row(evening, visit):
    evening.press(*A_WARNING_FOR_LEA)
    evening.says("only once it is on the evening's sheet", "#once-recorded")
    link = evening.link()
    evening.press("to-evening")
    again = visit(link)
    again.says("warning for Léa", "#status")
    again.says("Replace row 3", "#to-evening")
    again.press("to-evening")
    again.says("one warning", "#standings")

    evening.press(*A_WARNING_FOR_LEA)
    evening.says("penalty of 100 for Léa", "#status")
    evening.press("repeat-0-false")
    evening.says("warning for Léa", "#status")


def test_an_earlier_link_of_the_table_takes_no_warning_away(evening):
    evening.press("tab-incident", "kind-played_out_of_turn", "seat-0-2", "taker-0")
    earlier = evening.link()
    evening.press("clear", *A_WARNING_FOR_LEA, "to-evening")
    evening.follow(earlier)
    evening.says("warnings that this link lacks", "#alerts")
    evening.says("penalty of 100 for Léa", "#status")


def test_a_repeat_is_a_fault_of_the_same_kind(evening):
    a_ring = ("tab-incident", "kind-phone_rang", "seat-0-2")
    evening.press(*a_ring, "to-evening", *A_WARNING_FOR_LEA)
    evening.says("warning for Léa", "#status")
    evening.press("to-evening", *a_ring)
    evening.says("penalty of 500 for Léa", "#status")


def test_a_warning_that_is_set_by_hand_holds_for_that_hand_only(evening):
    evening.press(*A_WARNING_FOR_LEA)
    evening.unfold("warnings")
    evening.choose("warnings-2", "1")
    evening.says("penalty of 100 for Léa", "#status")
    evening.press("clear", "tab-evening")
    evening.lacks("#row-2")


def test_a_dealer_who_sits_out_pays_for_his_misdeal(six, visit):
    six.press("tab-incident", "kind-misdeal_after_bid", "seat-0-dealer", "wrong_hands-0-1", "wrong_hands-0-2")
    six.press("taker-0", "taker_accepts-false")
    six.says("penalty of 100 for Anne", "#status")
    again = visit(six.link())
    again.press("to-evening")
    assert again.totals() == dict.fromkeys(SIX, 0) | {"Anne": -100}


def test_whoever_may_not_bid_is_shown_on_the_next_deal_only(evening):
    evening.press("tab-audit", "example.revoke", "taker_accepts-true", "to-evening")
    evening.says("Marc may not bid on this deal", "#barred")
    evening.press("score-hand")
    evening.says("Marc may not bid on this deal", "#barred")
    evening.press("tab-evening", "all-passed")
    evening.lacks("#barred")


def test_a_draft_that_seats_a_leaver_is_written_only_if_he_played_it(evening):
    evening.press("score-hand")
    evening.score_garde("Léa", 41)
    evening.press("tab-evening")
    evening.unfold("people")
    evening.press("leave-1", "score-hand")
    assert seated(evening) == ["Anne", "Léa", "Paul"]

    evening.press("undo", "tab-score")
    evening.says("Marc has left the evening")
    evening.lacks("#to-evening")
    evening.press("played-before-leaving", "to-evening")
    assert evening.totals()["Marc"] == -264


def test_a_hands_form_changes_the_evenings_rules_only_when_that_is_confirmed(evening):
    before = evening.totals()
    evening.press("score-hand")
    evening.lacks("#names")
    evening.score_garde("Léa", 41)
    evening.unfold("house-rules")
    evening.fill("rule-base", "10")
    evening.lacks("#to-evening")
    evening.press("tab-evening")
    assert evening.totals() == before

    evening.press("score-hand")
    evening.says("score its 2 rows again", "#rules-for-evening")
    evening.press("rules-for-evening", "to-evening")
    assert evening.totals() == {"Anne": 86, "Marc": -114, "Léa": 54, "Paul": -26}


def test_the_rules_of_a_first_hand_are_the_evenings_only_when_that_is_confirmed(visit):
    desk = visit(fragment("score", {"rules": {"base": 10}, "points": "41", "oudlers": 2}))
    desk.lacks("#to-evening")
    desk.press("evening-rules", "to-evening")
    assert desk.totals()["South"] == 150


def test_the_rules_of_a_record_do_not_govern_the_next_one(visit):
    hand = "Players: Zoé, Éric, Noël\nTaker: Zoé\nContract: garde\nLead: Zoé\n1. HK H2 H3\n"
    desk = visit("#audit")
    desk.open_file(f"Rules: classic\nRule base: 10\n{hand}".encode())
    desk.says("Classic · one change", "#house-rules > summary")
    desk.open_file(hand.encode())
    desk.lacks("#house-rules > summary .aside")

    desk.unfold("record")
    desk.fill("text", f"Rules: classic\n{hand}")
    desk("#text").evaluate("area => area.setSelectionRange(0, 'Rules: classic'.length)")
    desk("#text").press("Delete")
    desk.settle()
    desk.lacks("#house-rules > summary .aside")


def test_a_place_name_that_somebody_has_is_not_given_to_another(visit):
    desk = visit("#evening", locale="fr-FR")
    desk.press("all-passed")
    desk.unfold("people")
    desk.press("add-person")
    assert list(desk.totals()) == ["Sud", "Est", "Nord", "Ouest", "Joueur 5"]


def test_a_hand_with_no_names_is_seated_only_when_the_user_says_so(evening):
    evening.follow(fragment("score", {"rules": {"preset": "fft-2025"}, "points": "41", "oudlers": 2}))
    evening.says("They are Anne, Marc, Léa and Paul, in this order", "#seat-evening")
    evening.press("seat-evening", "to-evening")
    assert evening.totals() == {"Anne": 376, "Marc": -264, "Léa": -56, "Paul": -56}


def test_a_records_names_are_matched_whatever_their_case_and_accents(evening):
    hand = {"rules": {"preset": "fft-2025"}, "taker": 2, "points": "41", "oudlers": 2}
    evening.follow(fragment("score", hand | {"names": ["lea", "Polo", "Anne", "Marco"]}))
    evening.lacks("#seat-evening")
    evening.follow(fragment("score", hand | {"names": ["lea", "PAUL", "Anne", "Marc"]}))
    evening.press("to-evening")
    assert evening.totals()["Anne"] == 376


def test_the_warnings_of_a_link_go_to_nobody_else_and_are_not_written_again(six):
    incident = {"incidents": [{"kind": "card_exposed", "seat": 0}], "hand": {"taker": 1}}
    table = {"players": 5, "names": SIX[1:], "rules": {"preset": "fft-2025"}, "warnings": [1]}
    six.follow(fragment("incident", table | incident))
    six.says("a warning that the evening's sheet lacks", "#alerts")
    six.says("penalty of 100 for Bruno", "#status")
    six.unfold("who-played")
    six.choose("person-0", "Anne")
    six.press("to-evening")
    six.says("warning for Anne", "#row-0")
    assert set(six.totals().values()) == {0}
    six.lacks("#row-1")


def test_a_nameless_taker_keeps_his_name_when_somebody_arrives(visit):
    desk = visit("#score")
    desk.score_garde("West", 41)
    desk.press("tab-evening", "add-person", "tab-score", "to-evening")
    assert desk.totals()["West"] == 150
