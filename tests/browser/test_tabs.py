"""Two tabs, the links of one evening, and the earlier evenings."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.desk import content_of, fragment, stored


def test_undo_reverses_only_this_tabs_own_hand(evening, visit):
    other = visit("#evening")
    other.write_garde("Léa", 41)
    expect(evening("#row-2")).to_be_visible()
    evening.press("undo", "tab-evening")
    assert evening.totals() == {"Anne": 124, "Marc": -108, "Léa": 92, "Paul": -108}
    expect(other("#row-2")).to_be_hidden()
    other.says("Paul deals", "#next-deal")


def test_a_correction_replaces_its_row_whatever_the_other_tab_writes_meanwhile(evening, visit):
    evening.press("row-1", "row.correct")
    other = visit("#evening")
    other.press("row-0", "row.remove")
    other.write_garde("Léa", 41)
    evening.says("correcting row 1", ".question")
    evening.score_garde("Paul", 41)
    evening.press("to-evening")
    assert evening.totals() == {"Anne": -100, "Marc": -100, "Léa": 100, "Paul": 100}


def test_an_older_link_rolls_nothing_back_and_a_newer_one_is_taken(evening, visit):
    older = evening.link()
    elsewhere = visit(older, locale="fr-FR")
    evening.write_garde("Léa", 41)
    totals = evening.totals()
    evening.follow(older)
    evening.says("an older or shorter copy", "#alerts")
    assert evening.totals() == totals
    evening.lacks("#past")

    elsewhere.follow(evening.link())
    assert elsewhere.totals() == totals
    elsewhere.lacks("#alerts p, #past")


def test_an_older_link_of_the_first_version_rolls_nothing_back(visit):
    first = stored("evening-1.json")
    content = content_of(first["link"])
    del content["evening"]["rows"][2:]
    desk = visit(first["link"])
    desk.follow(fragment("evening", content))
    desk.says("an older or shorter copy", "#alerts")
    assert list(desk.totals().values()) == first["totals"]


def test_of_two_copies_that_have_parted_neither_is_lost(evening, visit):
    elsewhere = visit(evening.link(), locale="fr-FR")
    evening.write_garde("Léa", 41)
    elsewhere.write_garde("Paul", 41)
    evening.follow(elsewhere.link())
    evening.says("has rows that this one lacks", "#alerts")
    assert evening.totals()["Paul"] == 144
    evening.unfold("past")
    evening.press("reopen-0")
    assert evening.totals()["Léa"] == 144


def test_an_earlier_evening_has_its_date_and_is_deleted_only_when_that_is_confirmed(evening):
    evening.press("new-evening")
    evening.unfold("past")
    evening.says(f"{date.today().year} · 2 rows · Anne, Marc, Léa, Paul", "#past")
    evening.press("forget-0", "picker-done")
    expect(evening("#reopen-0")).to_be_visible()
    evening.press("forget-0", "forget")
    evening.lacks("#past")


def test_a_link_that_was_touched_later_but_only_lacks_hands_rolls_nothing_back(evening, visit):
    elsewhere = visit(evening.link(), locale="fr-FR")
    evening.write_garde("Léa", 41)
    elsewhere.unfold("people")
    elsewhere.choose("dealer", "Anne")
    evening.follow(elsewhere.link())
    assert evening.totals()["Léa"] == 144


def test_a_tab_is_told_when_another_changes_the_evening_in_hand(evening, visit):
    evening.press("score-hand")
    visit("#evening").open_file(b"Anne,Marc,Paul\n60,-30,-30\n")
    evening.says("Another tab has changed the evening in hand", "#alerts")
