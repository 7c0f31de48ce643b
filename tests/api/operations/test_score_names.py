"""The players' names in the messages of hands/score."""

GARDE = {"players": 3, "contract": "garde", "taker": 0, "points": 41, "oudlers": 2}


def test_a_wrong_figure_is_told_by_name(client):
    request = GARDE | {"names": ["Zoé", "Luc", "Ève"], "claimed_scores": [100, -50, -40]}
    [fault] = client.post("/v1/hands/score", json=request).json()["faults"]
    assert "Ève" in fault["message"]


def test_every_seat_needs_its_name(client):
    refusal = client.post("/v1/hands/score", json=GARDE | {"names": ["Zoé", "Luc", "Ève", "Max"]})
    assert (refusal.status_code, refusal.json()["errors"][0]["pointer"]) == (422, "/names")
