"""Real requests for every operation, since data generated from the spec hardly ever forms a deal."""

import random
from functools import cache

from tarot_api.cli.suite import read_cases, suite_files
from tests.support.asking import ask
from tests.support.bots import HOUSE_RULES, as_json, choose, played_hand
from tests.support.spec import OPERATIONS, errors_against


@cache
def real_requests():
    """By path: the suite's requests, and the steps of hands that bots played."""
    found = {}

    def add(path, **request):
        found.setdefault(f"/v1/{path}", []).append(request)

    for case in read_cases(suite_files()):
        if case.status == 200:
            add(case.path.removeprefix("/v1/"), **case.request)
    rng = random.Random(0)
    for players in (3, 4, 5):
        games = played_hand(players, 0, HOUSE_RULES[players - 2])
        for game in games[: players + 4] + games[-3:-1]:
            action = {"seat": game.to_act, **choose(as_json(game.options), rng)}
            add("games/act", record=game.record, action=action, views=True)
            for path in ("games/state", "games/audit", "records/format"):
                add(path, record=game.record)
            add("records/parse", **ask("records/format", record=game.record))
        add("games/claim", record=games[-2 * players].record, seat=0)
    return found


@cache
def in_the_specs_terms(path):
    """People's spellings are accepted too, but the spec publishes only the codes."""
    return [body for body in real_requests()[path] if not errors_against(OPERATIONS[path].request, body)]
