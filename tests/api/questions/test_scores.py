"""The players' names in the messages of hands/score."""

from tests.support.asking import ask, problem

GARDE = {"players": 3, "contract": "garde", "taker": 0, "points": 41, "oudlers": 2}


def test_a_wrong_figure_is_told_by_name():
    score = ask("hands/score", **GARDE, names=["Zoé", "Luc", "Ève"], claimed_scores=[100, -50, -40])
    [fault] = score["faults"]
    assert "Ève" in fault["message"]


def test_there_are_as_many_names_as_seats():
    refusal = problem("hands/score", **GARDE, names=["Zoé", "Luc", "Ève", "Max"])
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("wrong_length", "/names")
