"""A record that is typed, pasted or opened, and the ruling on it."""

import io
import json

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.desk import DESKTOP, content_of, fragment
from tests.support.bots import as_json, finished_record

REVOKE = """\
Joueurs : Zoé, Éric, Noël
Preneur : Zoé
Contrat : garde
Entame : Zoé

1. HK D9 H5
2. HQ H10 H7
"""
FIRST_TRICK = REVOKE.replace("2. HQ H10 H7\n", "")


def test_the_example_marks_the_fault_and_its_proof_and_keeps_the_ruling_apart(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    assert desk.cards("#table .is-fault") == ["C3"]
    assert desk.cards("#table .is-proof") == ["T11"]
    assert desk("#table .card .badge").all_text_contents() == ["✕", "!"]
    assert [desk.grid()[5, seat] for seat in range(4)] == ["T13", "C3", "T6", "T8"]
    desk.says("East", "#fault-0 .fact")
    desk.says("Fascicule 2 (2025), p. 39", "#fault-0 .prescribed")
    desk.says("How many points", "#fault-0 .discretion")
    desk.bar_says("Does the taker accept the deal?", "bad")
    desk.press("taker_accepts-false")
    desk.says("the deal is void", "#status")
    desk.press("taker_accepts-true")
    assert desk.figures() == [-72, -72, 216, -72]
    assert "Taker: North" in desk("#text").input_value()

    desk.says("Nothing", "#gone_back")
    desk.press("give-back")
    desk.fill("returned-points", "4")
    assert desk.figures() == [-80, -80, 240, -80]
    desk.says("4 points", "#gone_back")


def test_the_tables_count_finishes_a_ruling_and_shows_the_tipping_point(visit):
    desk = visit(fragment("audit", {"text": REVOKE}))
    desk.bar_says("it depends on who wins", "bad")
    desk.unfold("count")
    desk.fill("count-points", "38")
    desk.says("needs both points and oudlers", "#status")
    desk.press("count-oudlers-2")
    desk.says("the taker chooses", "#status")
    desk.press("taker_accepts-true")
    assert desk.figures() == [-112, 56, 56]
    desk.says("3 points", "#tipping_point")

    desk.press("give-back")
    desk.fill("returned-points", "3")
    assert desk.figures() == [100, -50, -50]


def test_one_card_seen_in_a_hand_proves_a_revoke(visit):
    desk = visit(fragment("audit", {"text": FIRST_TRICK}))
    desk.bar_says("No fault can be shown", "open")
    desk.unfold("revealed")
    desk.pick("revealed-1", "H2")
    assert (desk.cards("#table .is-fault"), desk.cards("#revealed .is-proof")) == (["D9"], ["H2"])

    desk.press("undo")
    expect(desk("#text")).to_have_value(FIRST_TRICK)


def test_a_card_seen_in_a_hand_is_ruled_on_once_it_is_known_whether_play_went_on(visit):
    desk = visit("#audit")
    desk.unfold("record")
    desk.fill("text", FIRST_TRICK)
    desk.unfold("revealed")
    desk.pick("revealed-1", "H2")
    desk.bar_says("did play go on?", "bad")
    desk.lacks(".prescribed, #ruling")
    desk.press("play_went_on-false")
    desk.bar_says("One fault · correct it and play on", "bad")
    desk.press("play_went_on-true")
    desk.says("the revoke is consumed", ".prescribed")
    desk.says('"play_went_on":true', "main")

    desk.pick("cell-2-0", "HQ H2 H7")
    assert desk.cards("#revealed") == []
    desk.bar_says("One fault", "bad")
    desk.lacks("#play_went_on")


def test_a_revoke_that_was_caught_in_time_stays_so_once_the_hand_is_counted(visit):
    desk = visit("#audit")
    desk.unfold("record")
    desk.fill("text", f"{FIRST_TRICK}Montre Éric : H2")
    desk.press("play_went_on-false")
    expect(desk("#to-evening")).to_be_visible()
    desk.unfold("count")
    desk.press("count-oudlers-2")
    desk.fill("count-points", "38")
    desk.bar_says("One fault · the deal stands", "bad")
    desk.press("to-evening")
    assert desk.totals() == {"Zoé": -112, "Éric": 56, "Noël": 56}
    desk.says("warning for Éric", "#row-1")


def test_the_cards_still_held_leave_open_whether_play_went_on(visit):
    tricks = [{"trick_number": 22, "leader": 0, "cards": ["HK", "D9", "H5"]}]
    remaining = [["S1", "S2"], ["H2", "S3"], ["S4", "S5"]]
    record = {"taker": 0, "contract": "garde", "tricks": tricks, "remaining": remaining}
    desk = visit(fragment("audit", {"record": record}))
    desk.bar_says("did play go on?", "bad")
    desk.says("after trick 22", "#play_went_on")
    desk.press("play_went_on-true")
    desk.says("the revoke is consumed", ".prescribed")


def test_the_takers_answer_goes_with_the_revoke(visit):
    desk = visit("#audit")
    desk.press("example.revoke", "taker_accepts-true")
    desk.pick("cell-5-1", "T11")
    desk.pick("cell-8-1", "C3")
    desk.bar_says("No fault", "good")
    desk.lacks("#taker_accepts")

    desk.press("example.revoke", "taker_accepts-true")
    desk.choose("taker", "East")
    desk.lacks("#taker_accepts, .error")
    assert "taker_accepts" not in content_of(desk.link())


def test_a_count_that_the_tricks_refute_is_asked_for_again(visit):
    desk = visit(fragment("audit", {"text": FIRST_TRICK}))
    desk.unfold("count")
    desk.press("count-oudlers-0")
    desk.fill("count-points", "4")  # The king that Zoé has won is worth more.
    desk.bar_says("count again", "bad")
    desk.lacks("#figures, #to-evening")
    desk.fill("count-points", "56")
    assert desk.figures() == [100, -50, -50]


def test_who_won_the_petit_is_asked_for_where_the_last_trick_is_unfinished(visit):
    tricks = [{"trick_number": 18, "leader": 0, "cards": ["SJ", "T1"]}]
    desk = visit(fragment("audit", {"record": {"taker": 0, "contract": "garde", "tricks": tricks}}))
    desk.unfold("count")
    desk.press("count-oudlers-1")
    desk.fill("count-points", "37")
    desk.says("which side won it", "#count-petit_au_bout-errors")
    desk.press("count-petit_au_bout-defence")
    assert desk.figures() == [-294, 98, 98, 98]


def last_trick_claimed_by_east(visit, card):
    tricks = [{"trick_number": 18, "leader": 1, "cards": []}]
    record = {
        "taker": 0,
        "contract": "garde",
        "tricks": tricks,
        "remaining": [["S4"], [card], ["S2"], ["S3"]],
    }
    return visit(fragment("audit", {"record": record, "claim_seat": 1}))


def test_a_claim_asks_for_the_tricks_won_where_a_slam_is_in_doubt(visit):
    desk = last_trick_claimed_by_east(visit, "T21")
    desk.lacks("#won_so_far-tricks")
    desk.press("give-won", "won_so_far-oudlers-0")
    desk.fill("won_so_far-points", "9")
    desk.says("How many tricks had that side already won?", "#claim")
    desk.press("give-won")
    expect(desk("#won_so_far-tricks")).to_be_focused()
    desk.fill("won_so_far-tricks", "x")
    desk.says("whole number", "#won_so_far-tricks-errors")
    desk.fill("won_so_far-tricks", "1")
    assert desk.figures("#claim-figures") == [-432, 144, 144, 144]
    desk.fill("won_so_far-tricks", "0")
    assert visit(desk.link()).figures("#claim-figures") == [-1032, 344, 344, 344]


def test_a_claim_with_the_excuse_asks_for_the_pile_and_then_for_the_trick_before(visit):
    desk = last_trick_claimed_by_east(visit, "EX")
    desk.bar_says("cannot be tested yet", "open")
    desk.press("give-won", "won_so_far-oudlers-0")
    desk.fill("won_so_far-points", "3")
    desk.says("trick 17", "#claim")


def test_a_slip_of_the_pen_is_said_to_be_one_beside_the_faults(visit):
    visit(fragment("audit", {"text": REVOKE.replace("HQ", "HK")})).says("slip of the pen", ".verdict")


def test_a_link_keeps_only_an_edition_that_it_names(visit):
    visit(fragment("audit", {"text": REVOKE})).says("Fascicule 2 (2025)", ".prescribed")
    desk = visit(fragment("audit", {"text": REVOKE, "rules": {"preset": "fft-2012"}}))
    desk.says("Code d'arbitrage 2012", ".prescribed")
    desk.says("FFT rules of 2012", "footer")
    visit(desk.link()).says("Code d'arbitrage 2012", ".prescribed")
    desk.press("clear")
    desk.says("FFT rules of 2025", "footer")


def test_a_house_preset_keeps_the_edition(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    desk.unfold("house-rules")
    desk.choose("rule-preset", "Classic")
    desk.says("Fascicule 2 (2025)", ".prescribed")


def test_the_link_of_a_file_keeps_its_warnings(visit):
    desk = visit("#audit")
    desk.open_file(REVOKE.replace("Noël", "Noël et Marie").encode())
    visit(desk.link()).says("Line 1", "#record .warning")


def test_best_play_values_a_late_revoke(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    # East's club and his last diamond change places, and so do his trump and his heart.
    for cell, card in [("cell-5-1", "T11"), ("cell-8-1", "C3")]:
        desk.pick(cell, card)
    desk.bar_says("No fault", "good")
    grid = desk.grid()
    desk.pick("cell-16-1", grid[18, 1])
    desk.pick("cell-18-1", grid[16, 1])
    desk.pick("cell-15-1", grid[17, 1])
    desk.pick("cell-17-1", grid[15, 1])
    desk.press("best-play-0")
    desk.says("trick 15", "#best-play")
    assert desk.cards("#best-play .values .is-legal") == [grid[15, 1]]
    assert desk.cards("#best-play .values .is-fault") == [grid[17, 1]]


def test_best_play_needs_only_the_cards_from_the_revoke_onward(visit):
    tricks = [{"trick_number": 23, "leader": 0, "cards": ["SK", "T2", "S3"]}, {"cards": ["S2", "H3", "T5"]}]
    desk = visit(
        fragment("audit", {"record": {"players": 3, "taker": 0, "contract": "garde", "tricks": tricks}})
    )
    desk.press("best-play-0")
    desk.says("needs the points that one side had already won", "#best-play")
    desk.press("won_before_fault-oudlers-1")
    desk.fill("won_before_fault-points", "45")
    # The king and two low cards would have been the taker's.
    desk.says("Give back exactly that: 5.5 points", "#give-gain-back")


def test_best_play_says_why_nothing_goes_back(visit):
    tricks = [{"trick_number": 23, "leader": 0, "cards": ["SK", "D2", "S3"]}, {"cards": ["T5", "S2", "H3"]}]
    desk = visit(
        fragment("audit", {"record": {"players": 3, "taker": 0, "contract": "garde", "tricks": tricks}})
    )
    desk.press("best-play-0", "won_before_fault-oudlers-1")
    desk.fill("won_before_fault-points", "45")
    desk.says("gained nothing", "#no-gain-back")


@pytest.fixture
def late_revoke(visit, client):
    """The desk once East's last two cards have changed places, and the figures of the legal hand."""
    record = as_json(finished_record(4, "gain 12"))
    legal = client.post("/v1/games/audit", json={"record": record}).json()
    desk = visit(fragment("audit", {"text": json.dumps(record)}))
    grid = desk.grid()
    desk.pick("cell-17-1", grid[18, 1])
    desk.pick("cell-18-1", grid[17, 1])
    desk.press("taker_accepts-true")
    return desk, legal["score"]["scores"]


def test_giving_back_what_best_play_finds_restores_the_legal_hands_figures(late_revoke):
    desk, legal_figures = late_revoke
    assert desk.figures() != legal_figures
    desk.press("best-play-0")
    desk.says("2 card points", "#best-play")
    desk.says("Give back exactly that: 2 points", "#give-gain-back")
    desk.press("give-gain-back")
    assert desk.figures() == legal_figures


def test_the_ruling_stays_while_best_play_is_awaited_and_when_the_service_is_busy(late_revoke):
    desk, _ = late_revoke
    figures = desk.figures()
    held = desk.held_request("games/solve", lambda: desk.tap("best-play-0"))
    assert desk.figures() == figures
    busy = {"status": 503, "json": {"code": "busy"}}
    desk.page.route("**/v1/games/solve*", lambda route: route.fulfill(**busy), times=2)  # it is tried again
    held.fulfill(**busy)
    desk.says("too busy", "#best-play")
    assert desk.figures() == figures
    desk.press("retry-best-play")
    desk.says("2 card points", "#best-play")


def test_the_bar_judges_what_the_table_wrote(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    desk.unfold("claimed")
    desk.fill_seats("claimed", [-72, -72, 216, -72])
    desk.says("The table's figures await the ruling · One fault", "#status")
    desk.press("taker_accepts-true")
    desk.says("The table's figures are right · One fault", "#status")
    desk.press("give-back")
    desk.fill("returned-points", "4")
    desk.says("as played, but the ruling orders others", "#status")
    desk.fill("claimed-0", "-70")
    desk.says("The table's figures are wrong · One fault", "#status")


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_whole_hand_is_shown_and_can_be_wound_back_to_a_claim(visit, client, players):
    record = as_json(finished_record(players, "desk"))
    audit = client.post("/v1/games/audit", json={"record": record}).json()
    desk = visit(fragment("audit", {"text": json.dumps(record)}))
    desk.bar_says("No fault", "good")
    assert desk.figures() == audit["ruling"]["scores"]
    desk.says("Hands as dealt", "#deal > summary")

    desk.unfold("claim-form")
    desk.choose("claim-seat", "East")
    last_two = [card for trick in audit["tricks"][-2:] for card in trick["cards"]]
    assert sorted(desk.cards("#continuation")) == sorted(last_two)

    desk.unfold("names")
    desk.fill("name-0", "Zoé")
    desk.reload()
    desk.says("Zoé", "#figures")
    assert desk.figures() == audit["ruling"]["scores"]


def test_a_claim_is_tested_from_the_empty_view_and_finds_its_trick(visit):
    desk = visit("#audit")
    desk.press("players-3")
    desk.choose("taker", "South")
    desk.choose("contract", "Garde")
    desk.unfold("claim-form")
    desk.choose("claim-seat", "South")
    desk.bar_says("cannot be tested yet", "open")
    for seat, cards in enumerate(["T20 SK", "S2 S3", "H2 H3"]):
        desk.pick(f"remaining-{seat}", cards)
    desk.bar_says("Who leads trick 23?", "open")
    desk.choose("claim-leader", "South")
    desk.bar_says("The claim holds", "good")
    assert desk("#continuation tbody th").all_text_contents() == ["23", "24"]

    desk.press("give-won")
    desk.fill("won_so_far-points", "40")
    desk.press("won_so_far-oudlers-2")
    assert desk.figures("#claim-figures") == [124, -62, -62]

    desk.pick("remaining-2", "H3 T5")
    desk.choose("claim-leader", "East")
    desk.bar_says("The claim fails", "bad")

    desk.press("undo", "undo", "undo", "claim-to-evening")
    assert desk.totals() == {"South": 124, "East": -62, "West": -62}


def test_the_example_of_a_claim_follows_the_cards_still_held(visit):
    desk = visit("#audit")
    desk.press("example.claim")
    desk.says("holds only if played right", "#claim")
    assert desk.cards("#continuation .won")[0] == "T15"
    desk.unfold("claim-form")
    desk.pick("remaining-1", "T15 T5")
    desk.bar_says("The claim holds", "good")


def workbook(text):
    book, saved = Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([line])
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [REVOKE.encode("utf-16"), REVOKE.encode("cp1252"), workbook(REVOKE)],
    ids=["utf-16", "cp1252", "xlsx"],
)
def test_a_file_is_opened_whatever_its_encoding(visit, content):
    desk = visit("#audit", locale="fr-FR")
    desk.open_file(content)
    desk.says("Éric", "#fault-0")
    assert "Preneur : Zoé" in desk("#text").input_value()


def test_a_bad_card_is_shown_and_selected_alone(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("H10", "RC")}), viewport=DESKTOP)
    desk.says("Line 7", "#text-errors")
    desk("#text-errors button").click()
    assert desk("#text").evaluate("t => t.value.slice(t.selectionStart, t.selectionEnd)") == "RC"
    desk.lacks("#table")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(REVOKE.replace("H10", "RC").encode("cp1252"), "hand.csv — Line 7", id="a bad line"),
        pytest.param(b"PK\x03\x04" + bytes(200), "hand.csv", id="not a text"),
        pytest.param(bytes(1_100_000), "too large for the arbiter", id="too large"),
    ],
)
def test_a_file_that_is_refused_leaves_the_hand_alone(visit, content, words):
    desk = visit(fragment("audit", {"text": REVOKE}))
    desk.open_file(content)
    desk.says(words, "#alerts")
    desk.bar_says(words, "bad")
    expect(desk("#text")).to_have_value(REVOKE)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_the_sample_in_the_empty_box_is_a_record(visit, client, locale):
    sample = visit("#audit", locale=locale)("#text").get_attribute("placeholder")
    record = client.post("/v1/records/parse", json={"text": sample}).json()["record"]
    assert record["tricks"][1]["cards"] == ["T5", "T12", "EX", "T18"]


def test_both_copies_of_a_card_played_twice_are_marked(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("D9", "H2").replace("HQ", "HK")}))
    assert (desk.cards("#table .is-fault"), desk.cards("#table .is-proof")) == (["HK"], ["HK"])


def test_a_doubt_about_how_a_text_was_read_is_shown(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("Noël", "Noël et Marie")}))
    desk.says("Check how the record was read", "#status")
    expect(desk("#record .warning")).to_be_visible()
    desk.says("Line 1", "#record .warning")


def test_a_house_rule_is_told_in_words_and_not_by_its_field(visit):
    desk = visit(fragment("audit", {"text": REVOKE.replace("Entame", "Partenaire : Noël\nEntame")}))
    desk.says("five players, and rules that allow a call.", "#text-errors")


def test_a_call_at_a_table_that_has_none_is_shown_and_judged(visit):
    desk = visit(fragment("audit", {"record": {"players": 3, "called": "SK"}}))
    desk.says("One fault", "#status")
    desk.pick("called", "SK")
    desk.says("No fault", "#status")


def test_a_claim_adds_no_trick_after_one_that_is_unfinished(visit):
    desk = visit("#audit")
    desk.press("example.claim")
    desk.lead(2, 0, "C1")
    desk.says("cannot be tested yet", "#claim")
    desk.lacks("#tricks-errors")
