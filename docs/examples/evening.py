"""An evening for six, five playing each deal, with no rule of Tarot: python evening.py [URL] [SEED]"""

import json
import random
import sys
import urllib.request

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
PEOPLE = ["Anne", "Bruno", "Chloé", "David", "Emma", "Farid"]
AWAY = "Farid"
HEADLINES = {"petit_sec", "contract_won", "partner_revealed"}
chance = random.Random(sys.argv[2] if len(sys.argv) > 2 else None)


def post(path, **body):
    request = urllib.request.Request(f"{URL}/v1/{path}", json.dumps(body).encode())
    with urllib.request.urlopen(request) as answer:
        return json.load(answer)


def ask_player(view):
    """Your interface goes here. A player has only his view; this one picks among its options at random."""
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
    return {"card": chance.choice(options["cards"])}


def announce(game):
    """Every event may go to every player. Only the main ones are printed here."""
    for event in game["events"]:
        if event["kind"] in HEADLINES:
            print(" ", event["explanation"])
    return game


def play_hand(names, dealer):
    """The record of a hand that is over."""
    # A real server leaves the seed out, or makes it with secrets.token_hex().
    seed = str(chance.random())
    game = announce(post("games/new", players=5, dealer=dealer, names=names, seed=seed, views=True))
    while (seat := game["state"]["to_act"]) is not None:
        record, view = game["record"], game["views"]["seats"][seat]
        if names[seat] == AWAY:
            game = announce(post("games/autoplay", record=record, seats=[seat], views=True))
            continue
        if len(view["hand"]) == 2 and chance.random() < 0.1:  # he lays his cards down
            claim = post("games/claim", record=record, seat=seat)
            print(f"  {names[seat]} claims the rest: the claim {claim['verdict']}.")
            return claim["record"]
        action = {"seat": seat, **ask_player(view)}
        game = post("games/act", record=record, action=action, views=True)
        for fault in game["faults"]:  # a person may try anything: tell him why not, and ask again
            print(" ", fault["message"])
        if game["valid"] and chance.random() < 0.01:  # his finger slipped
            print(f"  {names[seat]} asks for an undo.")
            actions = post("games/state", record=game["record"])["actions"]
            game = post("games/state", record=game["record"], at=actions - 1, views=True)
        else:
            announce(game)
    return game["record"]


rows, out = [], 0
while out < len(PEOPLE):
    print(f"{PEOPLE[out]} deals, and sits out.")
    names = PEOPLE[:out] + PEOPLE[out + 1 :]
    # The hand's own dealer is the player before him, so that the one after him speaks first.
    record = play_hand(names, dealer=(out - 1) % len(names))
    rows.append({"record": record, "sitting_out": [out]})
    if post("games/state", record=record)["state"]["annulment"] == "all_passed":
        print("  All pass.")  # `next_dealer` is for a table where the dealer plays; this one deals again
    else:
        out += 1
    sheet = post("sheets/score", names=PEOPLE, rows=rows)
    print(" ", ", ".join(f"{name} {total}" for name, total in zip(PEOPLE, sheet["totals"], strict=True)))

for place in sheet["standings"]:
    print(f"{place['rank']}. {place['name']} {place['total']}")
