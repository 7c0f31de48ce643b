"""How a tournament's time and memory grow, and how long its operations hold the event loop.

Growth is measured as in `sheets`, and the event loop as in `costliest`.
"""

import asyncio
import gc
import random
from functools import partial
from statistics import median

import msgspec

from tarot_api.web.app import create_app
from tarot_api.web.settings import Settings
from tests.benchmarks.costliest import TARGET_MS, cost_of, least_cost_of
from tests.benchmarks.report import report
from tests.benchmarks.sheets import GROWTH, PASSES, compare, seconds
from tests.support.asking import ask, respond
from tests.support.tournaments import field, in_order, with_results

BOARD_TARGET = 13


def finished(tournament):
    return with_results(ask("tournaments/plan", tournament=tournament)["tournament"])


def contest(players):
    """By name: the operation's path, and its request."""
    room = field("free", players, rounds=7)
    over = finished(room)
    one_left = over | {"results": [each for each in over["results"] if each["round"] < 3]}
    one_left["entrants"] = [{"name": "Roux", "left_after": 2}, *over["entrants"][1:]]
    ranked = in_order(over)
    rows = [f"Martin;Jean;07{number:05};Chalon" for number in range(players)]
    return {
        "plan": ("tournaments/plan", {"tournament": room}),
        "draw": ("tournaments/plan", {"tournament": room | {"movement": "random"}}),
        "plan again": ("tournaments/plan", {"tournament": one_left, "from_round": 3}),
        "score": ("tournaments/score", {"tournament": over}),
        "next": ("tournaments/next", {"tournament": ranked, "keep": players * 11 // 15}),
        "format": ("tournaments/format", {"tournament": over}),
        "list": ("entrants/parse", {"text": "\n".join(["Nom;Prénom;Licence;Club", *rows])}),
    }


def answer(path, request):
    status, body = respond(f"/v1/{path}", request)
    assert status == 200, body


def operations(players):
    return {name: partial(answer, path, request) for name, (path, request) in contest(players).items()}


def board(scores):
    chance = random.Random(0)
    return partial(answer, "boards/score", {"scores": [2 * chance.randint(-150, 150) for _ in range(scores)]})


async def hold_of_the_event_loop():
    app = create_app(Settings())
    requests = {f"{name}: 600 players": request for name, request in contest(600).items()}
    requests["score: 100 players on 20 boards"] = (
        "tournaments/score",
        {"tournament": finished(field("individual", 100))},
    )
    bodies = {name: msgspec.json.encode(request[1]) for name, request in requests.items()}
    await cost_of(app, "/v1/tournaments/plan", "a first call, which starts the side process", b"{}")
    gc.freeze()  # as the service does
    for name, (path, _) in requests.items():
        cost = await least_cost_of(app, f"/v1/{path}", name, bodies[name])
        assert cost.status == 200
        report(f"{name}, ms held", cost.held_ms, TARGET_MS, f"{cost.whole_ms:.0f} ms in all", at_most=True)


def main():
    compare("600 players against 60", operations(600), operations(60))
    large, small = board(10_000), board(1000)
    times = [(seconds(large, 1), seconds(small, GROWTH)) for _ in range(PASSES)]
    ratio, quickest = median(long / short for long, short in times), min(long for long, _ in times)
    report(
        "board: 10,000 scores against 1,000", ratio, BOARD_TARGET, f"{quickest * 1000:.0f} ms", at_most=True
    )
    asyncio.run(hold_of_the_event_loop())


if __name__ == "__main__":
    main()
