import pytest
from playwright.sync_api import expect

from tests.browser.desk import fragment


def test_a_hand_is_scored_line_by_line(visit):
    desk = visit("#score")
    desk.press("taker-1", "oudlers-2", "petit_au_bout-attack")
    desk.choose("handful-0", "Simple")
    desk.fill("points", "49")
    desk.says("Garde made by 8")
    assert desk(".lines td").all_text_contents() == ["+50", "+16", "+20", "+20", "+106"]
    assert desk.figures() == [-106, 318, -106, -106]


def test_half_points_at_three_in_french(visit):
    desk = visit("#score", locale="fr-FR")
    desk.press("players-3", "taker-0", "contract-petite", "oudlers-2")
    desk.fill("points", "40,5")
    desk.says("Petite chutée de 1")
    assert desk.figures() == [-52, 26, 26]


def test_five_players_need_a_partner(visit):
    desk = visit("#score")
    desk.press("example", "players-5")
    desk.bar_says("Who is the partner", "open")
    desk.press("partner-0")
    assert desk.figures() == [102, -102, 204, -102, -102]
    desk.press("partner-alone")
    assert desk.figures() == [-102, -102, 408, -102, -102]


def test_a_taker_who_is_alone_stays_alone_when_the_taker_changes(visit):
    desk = visit("#score")
    desk.press("example", "players-5", "partner-alone", "taker-4")
    expect(desk("#partner-alone")).to_be_checked()
    assert desk.figures() == [-102, -102, -102, -102, 408]


def test_house_rules_change_the_form_and_the_score(visit):
    desk = visit("#score")
    desk.press("example")
    expect(desk("#contract-pousse")).to_have_count(0)
    desk.unfold("house-rules")
    desk.fill("rule-multipliers-pousse", "3")
    desk.fill("rule-handful_values-0", "50")
    desk.fill("rule-misere_value", "10 ")
    desk.choose("rule-rounding", "10")
    desk.unfold("miseres")
    desk.press("contract-pousse", "misere-0-trumps")
    assert desk.figures() == [-140, -180, 500, -180]
    desk.says("South", ".transfer")


def test_a_flat_value_replaces_the_contracts_base(visit):
    desk = visit(fragment("score", {"points": "49", "oudlers": 2}))
    desk.unfold("house-rules")
    desk.fill("rule-contract_values-garde", "80")
    assert desk.figures() == [288, -96, -96, -96]


def test_the_bar_judges_the_written_figures_and_not_the_contract(visit):
    desk = visit(fragment("score", {"points": "38", "oudlers": 2}))
    desk.bar_says("Garde down by 3", "plain")
    desk.unfold("claimed")
    desk.fill_seats("claimed", ["-168", "56", "+56"])
    desk.bar_says("A written figure is missing", "open")
    desk.fill("claimed-3", "56 ")
    desk.bar_says("The table's figures are right", "good")
    desk.fill("points", "44")
    desk.bar_says("The table's figures are wrong", "bad")
    desk.says("-168 in place of 168 for South")


@pytest.mark.parametrize("typed", ["41½", "41 ½", "41,5 ", " 41 1/2"])
def test_half_a_point_is_read_as_people_type_it(visit, typed):
    desk = visit(fragment("score", {"players": 3, "oudlers": 2}))
    desk.fill("points", typed)
    assert desk.figures() == [104, -52, -52]


def test_a_slam_that_the_count_proves_is_scored(visit):
    desk = visit(fragment("score", {"points": "91", "oudlers": 3}))
    assert desk.figures() == [1080, -360, -360, -360]
    desk.lacks("#answer .warning")
    desk.bar_says("Garde made by 55", "plain")


def test_an_error_shows_beside_its_field_and_typing_goes_on(visit):
    desk = visit("#score")
    desk.press("example")
    desk.fill("points", "470")
    expect(desk("#points")).to_have_attribute("aria-invalid", "true")
    desk.says("91", "#points-errors")
    assert desk.figures() == []

    desk.page.keyboard.press("Backspace")
    desk.says("Garde made by 6")
    desk.lacks("#points-errors")


@pytest.mark.parametrize(
    ("slip", "field", "words"),
    [
        pytest.param({"points": "4o"}, "points", "un nombre de 0 à 91", id="points"),
        pytest.param({"claimed": ["x", "1", "1", "1"]}, "claimed-0", "avec son signe", id="figure"),
        pytest.param({"rules": {"base": "dix"}}, "rule-base", "un nombre entier", id="house rule"),
    ],
)
def test_a_slip_is_told_in_the_pages_own_words(visit, slip, field, words):
    desk = visit(fragment("score", {"points": "49", "oudlers": 2, **slip}), locale="fr-FR")
    desk.says(words, f"#{field}-errors")
    expect(desk(f"#{field}-errors")).to_be_visible()
    assert "chaîne" not in desk("body").inner_text()
