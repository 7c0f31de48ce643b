"""The standings as a table, and as they were after an earlier round."""

from tests.support.asking import ask, problem
from tests.support.tournaments import field, with_results

DAY = {
    "format": "free",
    "rounds": 3,
    "entrants": [{"name": "=Ana"}, {"name": "Ben", "left_after": 1}, *({"name": name} for name in "CDE")],
    "schedule": [
        {"round": 1, "table": 1, "seats": [0, 1, 2, 3]},
        {"round": 2, "table": 1, "seats": [0, 4, 2, 3]},
        {"round": 3, "table": 1, "seats": [0, 4, 2, 3]},
    ],
    "results": [
        {"round": 1, "table": 1, "balances": [10, 300, -110, -200]},
        {"round": 2, "table": 1, "balances": [40, 20, -60, 0]},
        {"round": 3, "table": 1, "balances": [0, 0, 6, -6]},
    ],
    "rulings": [
        {"kind": "penalty", "entrants": [0], "amount": 5},
        {"kind": "penalty", "entrants": [2], "amount": 100, "round": 2},
    ],
}


def cells(answer, *names):
    places = [[column["name"] for column in answer["columns"]].index(name) for name in names]
    return [tuple(row[place] for place in places) for row in answer["rows"]]


def test_an_earlier_round_knows_nothing_of_later_results_rulings_arrivals_and_departures():
    first = ask("tournaments/format", tournament=DAY, after_round=1)
    assert cells(first, "name", "total") == [("Ben", "300"), ("=Ana", "5"), ("C", "-110"), ("D", "-200")]
    second = ask("tournaments/format", tournament=DAY, after_round=2)
    expected = [("=Ana", "45"), ("E", "20"), ("D", "-200"), ("C", "-270"), ("Ben", "300")]
    assert (second["title"], cells(second, "name", "total")) == ("Provisional standings", expected)
    assert "'=Ana" in second["text"]


def test_after_the_last_round_they_are_the_final_standings_and_there_is_no_later_one():
    last = ask("tournaments/format", tournament=DAY, after_round=3)
    assert last == ask("tournaments/format", tournament=DAY)
    assert last["title"] == "Final standings"
    (error,) = problem("tournaments/format", tournament=DAY, after_round=4)["errors"]
    assert error["pointer"] == "/after_round"


def test_a_ruling_on_a_board_counts_from_the_round_in_which_the_offender_plays_it():
    day = with_results(ask("tournaments/plan", tournament=field("individual", 12))["tournament"])
    table = next(each for each in day["schedule"] if each["round"] == 2)
    day["rulings"] = [
        {"kind": "revoke_consumed", "entrants": table["seats"][:1], "board": table["boards"][0]}
    ]
    first, second = (ask("tournaments/format", tournament=day, after_round=round) for round in (1, 2))
    assert "penalties" not in [column["name"] for column in first["columns"]]
    assert (str(table["seats"][0]), "0.500") in cells(second, "number", "penalties")
    # At three tables the players change lines, though the first round alone does not show it.
    assert first["title"] == "Provisional standings"
