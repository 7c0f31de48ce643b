"""The grid of tricks by seat, as an editor."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.desk import content_of, fragment
from tests.support.bots import as_json, finished_record


@pytest.fixture
def example(visit):
    desk = visit("#audit")
    desk.press("example.revoke")
    return desk


def without_trick(grid, number):
    return {(trick, seat): card for (trick, seat), card in grid.items() if trick != number}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_an_edit_changes_no_other_cell(visit, client, players):
    chance = random.Random(players)
    deck = [card["code"] for card in client.get("/v1/cards").json()["cards"]]
    desk = visit(fragment("audit", {"text": json.dumps(as_json(finished_record(players, "grid")))}))
    expected = desk.grid()
    history = []
    for edit in chance.sample(["set", "set", "empty cell", "empty trick", "leader"] * 2, k=10):
        number, seat = chance.choice(sorted(cell for cell in expected if cell[0] <= 6))
        history.append(dict(expected))
        if edit == "set":
            seat = chance.randrange(players)
            card = chance.choice([each for each in deck if each != expected.get((number, seat))])
            expected[number, seat] = card
            desk.pick(f"cell-{number}-{seat}", card)
        elif edit == "empty cell":
            del expected[number, seat]
            desk.press(f"cell-{number}-{seat}", "cell-empty")
        elif edit == "empty trick":
            expected = without_trick(expected, number)
            desk.press(f"trick-{number}", "trick.empty")
        else:
            other = (desk.leaders().get(number, 0) + 1) % players
            desk.press(f"trick-{number}", f"leader-{other}")
            if desk("#same_players").is_visible():
                desk.press("same_players")
        assert desk.grid() == expected, edit

    assert visit(desk.link()).grid() == expected
    for earlier in reversed(history):
        desk.tap("undo")
        assert desk.grid() == earlier


def test_replacing_a_card_leaves_the_ruling_on_the_others(example):
    leaders = example.leaders()
    example.press("cell-4-0")
    expect(example("#picker-title")).to_have_text("South")
    example.says("Trick 4", "#picker-hint")
    example.press("pick-S7")
    expect(example("#picker")).to_be_hidden()
    assert example.leaders() == leaders
    assert example.cards("#table .is-fault") == ["C3"]
    example.bar_says("One fault · the taker chooses", "bad")


def test_a_trick_that_is_removed_leaves_a_gap_and_invents_no_fault(example):
    before = example.grid()
    example.press("trick-3", "trick.empty")
    assert example.grid() == without_trick(before, 3)
    example.bar_says("15 tricks are not judged, from trick 4", "open")
    example.press("trick-4", "leader-3")
    assert example.cards("#table .is-fault") == ["C3"]
    example.says("One fault", "#status")


def test_a_trick_with_a_hole_is_left_out_and_the_bar_says_so(example):
    example.press("cell-5-1", "cell-empty")
    example.bar_says("14 tricks are not judged, from trick 5", "open")
    example.says("Trick 5 lacks a card", "#table")


def test_a_correction_that_changes_the_winner_accuses_nobody_until_the_user_says_who_led(example):
    example.pick("cell-1-0", "H10")
    example.bar_says("17 tricks are not judged, from trick 2", "open")
    example.says("South had the lead at trick 2, but its cards were entered from East on", "#table")
    before = example.grid()

    example.press("same_players-2")
    assert (example.leaders()[2], example.grid()) == (0, before)
    example.press("undo", "out_of_turn-2")
    assert (example.leaders()[2], example.grid()) == (1, before)
    example.says("East led", "#answer")


# South wins the first trick, East the second, and West the other two.
LEGAL_TRICKS = ["HK H2 H3", "S2 SK S3", "D2 DK D3", "CK C2 C3"]


def test_a_skipped_trick_is_put_in_and_the_later_cards_go_to_their_players(visit):
    whole, skipping = visit(fragment("audit", {"players": 3})), visit(fragment("audit", {"players": 3}))
    whole.lead(1, 0, " ".join(LEGAL_TRICKS))
    skipping.lead(1, 0, " ".join([LEGAL_TRICKS[0], *LEGAL_TRICKS[2:]]))

    skipping.press("trick-2", "trick.insert")
    skipping.pick("cell-2-0", LEGAL_TRICKS[1])
    skipping.bar_says("2 tricks are not judged, from trick 3", "open")
    skipping.lacks(".finding")
    skipping.says("The same cards in the same order, led by East", "#same_order-3")
    skipping.press("same_order-3")
    assert skipping.grid() == whole.grid()
    assert skipping.leaders() == {1: 0, 2: 0, 3: 1, 4: 2, 5: 2}
    skipping.bar_says("No fault can be shown", "open")


def test_naming_another_leader_asks_whether_the_order_or_the_players_stay(visit):
    desk = visit(fragment("audit", {"players": 3}))
    desk.lead(1, 0, " ".join(LEGAL_TRICKS))
    before = desk.grid()
    desk.press("trick-1", "leader-1")
    assert desk.grid() == before
    desk.press("same_order")
    assert desk.grid() == {(trick, (seat + 1) % 3): card for (trick, seat), card in before.items()}
    desk.bar_says("No fault can be shown", "open")

    desk.press("undo", "cell-1-0", "cell-leader", "led-by-1", "same_players")
    assert (desk.leaders()[1], desk.grid()) == (1, before)


def test_a_text_that_says_less_than_the_grid_cannot_replace_it(example):
    example.unfold("record")
    expect(example("#text")).to_be_editable()
    example.press("trick-3", "trick.empty")
    expect(example("#text")).not_to_be_editable()
    example.says("does not say all that you entered", "#text-hint")

    example.page.route("**/v1/**", lambda route: route.abort())
    example.press("undo")
    expect(example("#text")).not_to_be_editable()


def test_only_a_leader_that_the_user_gave_is_sent(visit):
    desk = visit(fragment("audit", {"players": 3}))
    desk.lead(1, 0, " ".join(LEGAL_TRICKS))
    assert desk("#curl-0").text_content().count('"leader"') == 1
    assert [row["leader"] for row in content_of(desk.link())["grid"]] == [0, None, None, None]


def test_cards_are_tapped_in_the_order_played_and_come_back_as_text(visit):
    desk = visit(fragment("audit", {"players": 3}))
    desk.choose("taker", "South")
    desk.choose("contract", "Garde")
    desk.press("cell-1-0", "led-by-0", "pick-H5")
    expect(desk("#picker-title")).to_have_text("East")
    desk.tap("pick-D9", "pick-HK", "pick-S1", "picker-undo", "pick-HQ", "pick-H7", "pick-H10")
    desk.press("picker-done")
    assert desk.cards("#table") == ["H5", "D9", "HK", "H7", "H10", "HQ"]
    assert (desk.cards("#table .is-fault"), desk.cards("#table .is-proof")) == (["D9"], ["H10"])

    desk.unfold("record")
    desk.fill("text", desk("#text").input_value() + "\n# the same hand")
    assert desk.cards("#table .is-fault") == ["D9"]


def test_only_tricks_6_and_11_are_entered(visit):
    desk = visit("#audit")
    desk.lead(6, 2, "HK H2 S4 H5")
    desk.lead(11, 3, "H7 H9")
    assert desk("#table .is-fault").count() == 1
    desk.says("South", "#fault-0 .fact")
    desk.says("trick 6", "#fault-0 .fact")
    desk.says("trick 11", "#fault-0 .fact")


def test_a_cell_that_was_tapped_and_emptied_leaves_no_leader_to_hide_a_revoke(visit):
    desk = visit("#audit")
    desk.lead(6, 0, "S4")
    desk.press("cell-6-0", "cell-empty")
    assert (desk.grid(), desk.leaders()) == ({}, {})

    desk.lead(6, 2, "HK H2 S4 H5")
    desk.lead(11, 0, "H7")
    assert desk.cards("#table .is-fault") == ["S4"]


def test_a_forgotten_trick_is_inserted_and_a_gap_is_closed(visit):
    desk = visit(fragment("audit", {"players": 3}))
    desk.lead(1, 0, "HK H2 H3 SK S2 S3")
    before = desk.grid()
    desk.press("trick-2", "trick.insert")
    assert desk.grid() == without_trick(before, 2) | {(3, 0): "SK", (3, 1): "S2", (3, 2): "S3"}
    desk.press("trick-2", "trick.close_gap")
    assert desk.grid() == before
