"""A sheet's answer: records as rows, and the names in its messages."""

import pytest

from tarot_rules import Game
from tests.support.asking import ask, fields, problem
from tests.support.bots import known_hand

NAMES = ["Ana", "Ben", "Cléo", "Dan", "Eve", "Fred", "Gus"]
HAND = {"contract": "garde", "taker": 1, "points": 49, "oudlers": 2}  # (25 + 8) x 2 = 66


def all_passed():
    game = Game.deal(4, dealer=3, seed="passed", rules={"petit_sec": "plays_on"})
    for seat in range(4):
        game = game.act(seat, bid="pass")
    return game.record


@pytest.mark.parametrize("house", [0, 1, 2], ids=["federation", "classic", "misères and halves"])
@pytest.mark.parametrize("playing", [[1, 4, 6], [0, 2, 3, 6], [1, 2, 3, 5, 6]], ids=len)
def test_a_record_scores_under_its_own_rules_for_those_who_play(playing, house):
    game = known_hand(len(playing), 0, house)[-1]
    out = [seat for seat in range(7) if seat not in playing]
    rows = [{"record": game.record, "sitting_out": out}]
    (row,) = ask("sheets/score", names=NAMES, rows=rows, rules={"base": 1})["rows"]
    assert [row["amounts"][seat] for seat in playing] == list(game.score.scores)
    assert not any(row["amounts"][seat] for seat in out)

    again = [{"summary": row["score"]["summary"], "sitting_out": out}]
    assert ask("sheets/score", seats=7, rows=again, rules=row["score"]["rules"])["totals"] == row["amounts"]


def test_an_annulled_record_scores_nothing_whatever_is_written():
    rows = [{"record": all_passed()}, {"record": all_passed(), "claimed_scores": [30, -10, -10, -10]}]
    sheet = ask("sheets/score", seats=4, rows=rows)
    assert sheet["totals"] == [0, 0, 0, 0]
    assert [[fault["code"] for fault in row["faults"]] for row in sheet["rows"]] == [[], ["score_mismatch"]]


def test_each_record_that_cannot_go_on_the_sheet_is_listed():
    games = known_hand(4, 0)
    record = games[-1].record
    rows = [
        {"record": games[-2].record, "sitting_out": [0]},
        {"record": record},
        {"record": record | {"dealer": 150}, "sitting_out": [0]},
    ]
    errors = problem("sheets/score", names=NAMES[:5], rows=rows)["errors"]
    assert [error["pointer"] for error in errors] == [
        "/rows/0/record",
        "/rows/1/sitting_out",
        "/rows/2/record/dealer",
    ]


def test_a_record_cannot_seat_the_sheets_players_in_another_order():
    record = known_hand(4, 0)[-1].record
    swapped = [{"record": record | {"names": ["Ana", "Cléo", "Ben", "Dan"]}}]
    (error,) = problem("sheets/score", names=NAMES[:4], rows=swapped)["errors"]
    assert error["pointer"] == "/rows/0/record/names/1"
    assert ask("sheets/score", names=NAMES[:4], rows=[{"record": record | {"names": list("NWSE")}}])["rows"]


def test_a_records_fault_is_told_with_the_name_on_the_sheet():
    record = all_passed() | {"bids": ["garde", "petite", "pass", "pass"]}
    refusal = problem("sheets/score", names=NAMES[:5], rows=[{"record": record, "sitting_out": [0]}])
    assert (refusal["code"], [name for name in NAMES if name in refusal["detail"]]) == (
        "record_has_fault",
        ["Cléo"],
    )


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("row", [{"summary": HAND}, {}], ids=["beside its hand", "alone"])
@pytest.mark.parametrize("written", [-666, 66, -60], ids=["a digit too many", "a sign", "no known slip"])
def test_a_wrong_figure_is_told_by_name(written, row, lang):
    rows = [row | {"claimed_scores": [-66, 198, -66, written]}]
    (fault,) = ask("sheets/score", lang, names=NAMES[:4], rows=rows)["rows"][0]["faults"]
    assert [name for name in NAMES if name in fault["message"]] == ["Dan"]
    assert f" {written} " in fault["message"]


def test_the_last_of_200_seats_can_take_and_be_named():
    rows = [{"summary": HAND | {"taker": 199}, "sitting_out": list(range(196)), "claimed_scores": [0] * 200}]
    sheet = ask("sheets/score", seats=200, rows=rows)
    assert fields(sheet["standings"][0], "seat", "name", "rank", "total", "taken") == (199, None, 1, 198, 1)
    assert [place["rank"] for place in sheet["standings"][-4:]] == [2, 198, 198, 198]
    assert "seat 199" in sheet["rows"][0]["faults"][0]["message"]


REFUSED = {
    "neither seats nor names": ({}, 400, "/seats"),
    "fewer names than seats": ({"seats": 4, "names": NAMES[:3]}, 422, "/names"),
    "one name twice": ({"names": ["Ana", "Ben", "Ana"]}, 422, "/names/2"),
    "too few totals": ({"seats": 4, "claimed_totals": []}, 422, "/claimed_totals"),
    "passed is false": ({"seats": 3, "rows": [{"passed": False}]}, 400, "/rows/0"),
    "passed with figures": (
        {"seats": 3, "rows": [{"passed": True, "claimed_scores": [0] * 3}]},
        400,
        "/rows/0",
    ),
    "a figure for one who sits out": (
        {"seats": 3, "rows": [{"claimed_scores": [5, -5, 0], "sitting_out": [1]}]},
        422,
        "/rows/0/claimed_scores/1",
    ),
}


@pytest.mark.parametrize(("sheet", "status", "pointer"), REFUSED.values(), ids=REFUSED)
def test_a_sheet_that_cannot_be_true_is_refused(sheet, status, pointer):
    refusal = problem("sheets/score", **{"rows": []} | sheet)
    assert (refusal["status"], refusal["errors"][0]["pointer"]) == (status, pointer)


def test_twenty_impossible_rows_are_listed_at_most():
    assert len(problem("sheets/score", seats=3, rows=[{"adjustment": [0]}] * 30)["errors"]) == 20
