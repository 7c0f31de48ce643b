from playwright.sync_api import expect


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
    desk.press("players-3", "contract-petite", "oudlers-2")
    desk.fill("points", "40,5")
    desk.says("Petite chutée de 1")
    assert desk.figures() == [-52, 26, 26]


def test_five_players_need_a_partner(visit):
    desk = visit("#score")
    desk.press("example", "players-5")
    expect(desk("#partner-errors")).to_be_visible()
    desk.press("partner-0")
    assert desk.figures() == [102, -102, 204, -102, -102]
    desk.press("partner-2")
    assert desk.figures() == [-102, -102, 408, -102, -102]


def test_house_rules_change_the_form_and_the_score(visit):
    desk = visit("#score")
    desk.press("example")
    expect(desk("#contract-pousse")).to_have_count(0)
    desk.unfold("house-rules")
    desk.fill("rule-multipliers-pousse", "3")
    desk.fill("rule-handful_values-0", "50")
    desk.fill("rule-misere_value", "10")
    desk.choose("rule-rounding", "10")
    desk.unfold("miseres")
    desk.press("contract-pousse", "misere-0-trumps")
    assert desk.figures() == [-140, -180, 500, -180]
    desk.says("Misère: Anne +30, Marc −10")


def test_what_the_table_wrote_is_checked(visit):
    desk = visit("#score")
    desk.press("example")
    desk.unfold("claimed")
    for seat, figure in enumerate(["-102", "-102", "+306"]):
        desk(f"#claimed-{seat}").fill(figure)
    desk.fill("claimed-3", "-100")
    desk.says("The table's figures are wrong")
    desk.fill("claimed-3", "−102")
    desk.says("The table's figures match")


def test_an_error_shows_beside_its_field_and_typing_goes_on(visit):
    desk = visit("#score")
    desk.press("example")
    desk.fill("points", "470")
    expect(desk("#points")).to_have_attribute("aria-invalid", "true")
    desk.says("91", "#points-errors")
    assert desk.figures() == []

    desk.page.keyboard.press("Backspace")
    desk.says("Garde made by 6")
    expect(desk("#points-errors")).to_have_count(0)
