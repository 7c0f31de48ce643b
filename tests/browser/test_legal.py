import pytest
from playwright.sync_api import expect

from tests.browser.desk import fragment


def test_the_legal_cards_light_up_and_a_tapped_card_is_judged(visit):
    desk = visit()
    desk.pick("choose-trick", "HK T9")
    desk.pick("choose-hand", "EX T15 S3 T3")
    assert desk.cards("#trick") == ["HK", "T9"]
    assert desk.cards("#hand .is-legal") == ["T15", "EX"]
    desk.says("must overtrump")

    desk.press("held-T3")
    desk.says("3 of trumps: not legal", "#status")
    expect(desk("#held-T3")).to_have_accessible_name("3 of trumps (offending card)")
    desk.press("held-T15")
    desk.says("15 of trumps: legal", "#status")


def test_the_call_and_the_house_rules_count_at_five(visit):
    desk = visit()
    desk.press("players-5")
    desk.pick("choose-hand", "H3 S3")
    desk.press("called", "pick-HK")
    desk.press("first-trick-true")
    assert desk.cards("#legal-cards") == ["S3"]

    desk.unfold("house-rules")
    desk.choose("rule-called_suit_lead", "Allowed")
    assert desk.cards("#legal-cards") == ["S3", "H3"]


def test_an_opening_lead_at_five_is_not_called_legal_until_the_trick_is_known(visit):
    desk = visit(fragment("legal", {"players": 5, "hand": ["S3", "H3"], "card": "H3"}))
    desk.bar_says("depends on the card called", "open")
    desk.pick("called", "HK")
    desk.bar_says("Is it the first trick?", "open")
    assert desk.cards("#hand .is-legal") == []

    desk.press("first-trick-true")
    desk.bar_says("3 of hearts: not legal", "bad")
    desk.press("first-trick-false")
    desk.bar_says("3 of hearts: legal", "good")


def test_a_trick_too_long_for_the_table_is_refused_beside_the_trick(visit):
    desk = visit()
    desk.press("example", "players-3")
    desk.says("3 cards", "#trick-errors")
    assert desk.cards("#hand .is-legal") == []
    assert len(desk.cards("#hand")) == 9


@pytest.mark.parametrize(
    ("locale", "indices", "name"), [("fr-FR", "VCDR", "roi de cœur"), ("de-DE", "JNQK", "king of hearts")]
)
def test_cards_follow_the_language_of_the_browser(visit, locale, indices, name):
    desk = visit(locale=locale)
    desk.pick("choose-hand", "HJ HN HQ HK")
    assert "".join(desk("#hand .index").all_text_contents()) == indices
    expect(desk("#held-HK svg")).to_have_accessible_name(name)


def test_a_question_is_asked_by_keyboard_alone(visit):
    desk = visit()

    def tab_to(target):
        for _ in range(30):
            desk.page.keyboard.press("Tab")
            if desk.page.evaluate("document.activeElement.id") == target:
                return
        pytest.fail(f"Tab never reaches {target}")

    def keys(names):
        for name in names.split():
            desk.page.keyboard.press(name)
            desk.settle()

    tab_to("choose-trick")
    keys("Enter Space Escape")
    expect(desk("#choose-trick")).to_be_focused()
    tab_to("choose-hand")
    keys("Enter ArrowDown ArrowRight Space ArrowDown Enter Escape")
    assert (desk.cards("#trick"), desk.cards("#hand")) == (["S1"], ["S9", "H2"])

    keys("Shift+Tab Enter")
    desk.says("2 of hearts: not legal")
    expect(desk("#held-H2")).to_be_focused()
    expect(desk("#held-H2")).to_have_css("outline-style", "solid")
