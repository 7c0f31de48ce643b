"""Play a five-player hand with no rule of Tarot: python five_players.py [URL] [SEED]"""

import json
import random
import sys
import urllib.request

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
NAMES = ["South", "East", "Northeast", "Northwest", "West"]
chance = random.Random(sys.argv[2] if len(sys.argv) > 2 else None)


def post(path, **body):
    request = urllib.request.Request(URL + path, json.dumps(body).encode())
    with urllib.request.urlopen(request) as answer:
        return json.load(answer)


def choose(view):
    """A player's part. He has only his view, and picks among its options."""
    options = view["options"]
    if options["bids"]:
        return {"bid": chance.choice(options["bids"][:2])}
    if options["calls"]:
        return {"call": chance.choice(options["calls"])}
    if discard := options["discard"]:
        more = discard["count"] - len(discard["required"])
        return {"discard": discard["required"] + chance.sample(discard["choose_from"], more)}
    if options["slam"]:
        return {"slam": False}
    if options["handfuls"]:
        return {"handful": options["handfuls"][-1]["cards"]}
    return {"card": chance.choice(options["cards"])}


dealer, state = 0, None
while state is None or state["phase"] == "annulled":
    # A real server leaves the seed out, or makes it with secrets.token_hex().
    game = post("/v1/games/new", players=5, dealer=dealer, seed=str(chance.random()), names=NAMES, views=True)
    while (seat := game["state"]["to_act"]) is not None:
        action = choose(game["views"]["seats"][seat])
        game = post("/v1/games/act", record=game["record"], action={"seat": seat, **action}, views=True)
        for fault in game["faults"]:  # a person may try anything: tell him why not, and ask again
            print(fault["message"])
    state = game["state"]
    dealer = state["next_dealer"]

print(f"{NAMES[state['taker']]} took a {state['contract']}, and called {state['called']}.")
for line in state["score"]["lines"]:
    print(f"{line['amount']:5}  {line['explanation']}")
print(dict(zip(NAMES, state["score"]["scores"], strict=True)))
