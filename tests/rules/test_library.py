import json

import pytest

import tarot_rules
from tarot_rules import Card, Game, Impossible, Refused, score_sheet
from tests.support.asking import ask
from tests.support.bots import played_hand


def test_the_exported_names_stay():
    assert set(tarot_rules.__all__) >= {"Card", "Game", "Impossible", "Refused", "score_sheet"}


def test_a_game_is_the_services_and_resumes_from_its_json():
    dealt = {"players": 3, "dealer": 2, "seed": "a", "names": ["A", "B", "C"], "rules": {"base": 10}}
    assert Game.deal(**dealt).record == ask("games/new", **dealt)["record"]
    assert Game.deal(4).record["dealer"] == 0
    for game in played_hand(5, 3)[::7]:
        again = Game(json.loads(json.dumps(game.record)))
        assert (again.view(2), again.options, again.score) == (game.view(2), game.options, game.score)


def test_deals_without_a_seed_differ():
    assert Game.deal(4).record["hands"] != Game.deal(4).record["hands"]


def test_a_view_is_that_seats():
    game = Game.deal(4, seed="example")
    assert (list(game.view(2).hand), game.view(None).hand) == (game.record["hands"][2], ())


def test_an_error_says_what_and_where():
    with pytest.raises(Impossible, match=r"^no_such_seat at /seat: \{'number': 4, 'last': 3\}$"):
        Game.deal(4).view(4)
    with pytest.raises(Impossible, match=r"^missing_field.players at /record/players$"):
        Game({})
    with pytest.raises(Impossible, match=r"^invalid_request at /: .*players"):
        Game.deal(6)


def test_a_game_never_changes_and_refuses_a_fault():
    game = Game.deal(4, seed="example")
    after = game.act(1, bid="garde")
    assert (game.to_act, after.to_act) == (1, 2)
    with pytest.raises(Refused, match=r"^bid_too_low at /action/bid$") as refusal:
        after.act(2, bid="petite")
    assert [fault.seat for fault in refusal.value.faults] == [2]
    with pytest.raises(Refused, match="wrong_phase"):
        after.act(2, card=Card.S1)


@pytest.mark.parametrize(
    ("misuse", "code"),
    [
        (lambda: Game.deal(6), "invalid_request"),
        (lambda: Game.deal(4, dealer=4), "no_such_seat"),
        (lambda: Game.deal(4, rules={"bass": 1}), "invalid_request"),
        (lambda: Game({"players": 4}), "missing_field"),
        (lambda: Game.deal(4).act(-1, bid="pass"), "invalid_request"),
        (lambda: Game.deal(4).act(1, card="S15"), "invalid_request"),
        (lambda: Game.deal(4).act(1), "one_of"),
        (lambda: Game.deal(4).view(-1), "invalid_request"),
        (lambda: Game.deal(4).view(4), "no_such_seat"),
        (lambda: score_sheet(2, []), "invalid_request"),
    ],
)
def test_bad_input_is_refused(misuse, code):
    with pytest.raises(Impossible, match=code) as error:
        misuse()
    assert error.value.code == code


def test_a_sheet_keeps_running_totals():
    hand = {"contract": "petite", "taker": 1, "points": 56, "oudlers": 0}
    rows = [{"summary": hand, "sitting_out": [3]}, {"adjustment": [0, 0, 0, -100]}]
    assert score_sheet(4, rows, {"base": 10}) == [(-10, 20, -10, 0), (-10, 20, -10, -100)]
