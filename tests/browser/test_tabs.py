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


def test_a_correction_that_is_opened_in_a_fresh_tab_replaces_its_row(evening, visit):
    evening.press("row-0", "row.correct")
    evening.fill("points", "41")
    fresh = visit(evening.link())
    fresh.says("correcting row 1", ".question")
    fresh.press("to-evening")
    assert fresh.totals() == {"Anne": 202, "Marc": -206, "Léa": 2, "Paul": 2}


def test_a_link_that_differs_shows_how_and_changes_nothing_until_it_is_taken(evening, visit):
    elsewhere = visit(evening.link(), locale="fr-FR")
    before = elsewhere.totals()
    elsewhere.follow(evening.link())
    elsewhere.lacks("#offer, #alerts p, #past")

    evening.press("row-1", "row.remove")
    elsewhere.follow(evening.link())
    elsewhere.bar_says("Quelle copie", "open")
    elsewhere.says("Ligne 2 · Marc · Garde chutée de 1", "#copy-kept")
    elsewhere.says("Anne +174", "#copy-received")
    assert elsewhere.totals() == before
    elsewhere.press("take-offer")
    assert elsewhere.totals() == evening.totals()

    elsewhere.unfold("past")
    elsewhere.press("reopen-0")
    assert elsewhere.totals() == before


def test_an_older_link_of_the_first_version_is_known_for_one_and_is_refused(visit):
    first = stored("evening-1.json")
    content = content_of(first["link"])
    del content["evening"]["rows"][2:]
    desk = visit(first["link"])
    desk.follow(fragment("evening", content))
    desk.press("refuse-offer")
    desk.lacks("#offer, #past")
    assert list(desk.totals().values()) == first["totals"]


def test_an_earlier_evening_has_its_date_and_is_deleted_only_when_that_is_confirmed(evening):
    evening.press("new-evening")
    evening.unfold("past")
    evening.says(f"{date.today().year} · 2 rows · Anne, Marc, Léa, Paul", "#past")
    evening.press("forget-0", "picker-done")
    expect(evening("#reopen-0")).to_be_visible()
    evening.press("forget-0", "forget")
    evening.lacks("#past")


def test_a_tab_is_told_when_another_changes_the_evening_in_hand(evening, visit):
    evening.press("score-hand")
    visit("#evening").open_file(b"Anne,Marc,Paul\n60,-30,-30\n")
    evening.says("Another tab has changed the evening in hand", "#alerts")
    evening.lacks("#undo")
