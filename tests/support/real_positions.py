"""Real requests for Schemathesis, whose random data hardly ever forms a deal. It loads this as its hooks."""

import random
from functools import cache

import schemathesis
from hypothesis import strategies

from tarot_api.cli.suite import read_cases, suite_files
from tests.support.asking import ask
from tests.support.bots import HOUSE_RULES, as_json, choose, played_hand
from tests.support.spec import SPEC, errors_of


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
    if path not in real_requests():
        return []
    schema = SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
    return [body for body in real_requests()[path] if not errors_of(schema, body)]


@schemathesis.hook
def flatmap_case(context, case):
    """About half of the valid cases of the fuzzing phase get a real body."""
    bodies = in_the_specs_terms(case.path)
    if not bodies or case.meta.phase.name != "fuzzing" or not case.meta.generation.mode.is_positive:
        return strategies.just(case)

    def with_body(body):
        case.body = body
        return case

    return (strategies.sampled_from(bodies) | strategies.just(case.body)).map(with_body)
