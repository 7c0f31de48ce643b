import random

import pytest

from tests.support import book
from tests.support.bots import HOUSE_RULES, choose
from tests.support.marks import thorough


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("rules", [HOUSE_RULES[0], *map(thorough, HOUSE_RULES[1:])])
def test_bots_that_see_only_their_view_play_a_hand_over_http(client, players, rules):
    rng, phase = random.Random(players), None
    while phase != "finished":
        deal = {"players": players, "seed": str(rng.random()), "rules": rules, "views": True}
        game = client.post("/v1/games/new", json=deal).json()
        while (seat := game["views"]["public"]["to_act"]) is not None:
            action = {"seat": seat, **choose(game["views"]["seats"][seat]["options"], rng)}
            game = client.post(
                "/v1/games/act", json={"record": game["record"], "action": action, "views": True}
            ).json()
            assert game["valid"], game["faults"]
        phase = game["state"]["phase"]
    state = game["state"]
    assert (len(state["tricks"]), state["next_dealer"], sum(state["score"]["scores"])) == (
        book.HAND[players],
        1,
        0,
    )
    assert client.post("/v1/games/audit", json={"record": game["record"]}).json()["score"] == state["score"]
