"""Real requests for every operation, since data generated from the spec hardly ever forms a deal."""

import random
from collections import defaultdict
from functools import cache

from tarot_api.cli.conformance import read_cases, suite_files
from tests.support.asking import ask
from tests.support.bots import HOUSE_RULES, as_json, choose, played_hand
from tests.support.spec import OPERATIONS, errors_against
from tests.support.tournaments import field, with_results

NAMES = ["Ana", "Ben", "Cléo", "Dan", "Élise", "Farid"]


def _about_a_hand(games):
    """The path and the request of each question, at the start of a hand and near its end."""
    rng, players = random.Random(0), games[0].record["players"]
    for game in games[: players + 4] + games[-3:-1]:
        action = {"seat": game.to_act, **choose(as_json(game.options), rng)}
        yield "games/act", {"record": game.record, "action": action, "views": True}
        for path in ("games/state", "games/history", "games/suggest", "games/audit", "records/format"):
            yield path, {"record": game.record}
        yield "games/autoplay", {"record": game.record, "seats": [game.to_act, 0], "views": True}
        yield "records/parse", ask("records/format", record=game.record)
    ending, finished = games[-2 * players].record, games[-1].record
    yield "games/claim", {"record": ending, "seat": 0}
    yield "games/solve", {"record": ending}
    yield "games/solve", {"record": finished, "trick_number": len(finished["tricks"]) - 1, "seat": 1}
    yield "games/review", {"record": finished, "budget": 2000}
    yield "games/history", {"record": finished}
    yield "games/state", {"record": finished, "at": len(games) // 2, "views": True}


def _sheet_of(game):
    """A row of each kind, with the last seat sitting out and wrong figures to find."""
    players = game.record["players"]
    out, wrong = [players], [1] * (players + 1)
    score = ask("games/audit", record=game.record)["score"]
    rows = [
        {"record": game.record, "sitting_out": out},
        {"summary": score["summary"], "sitting_out": out, "claimed_scores": [*[1] * players, 0]},
        {"passed": True},
        {"adjustment": wrong},
        {"claimed_scores": wrong},
    ]
    return {"names": NAMES[: players + 1], "rows": rows, "rules": score["rules"], "claimed_totals": wrong}


@cache
def real_requests():
    """By path: the suite's requests, and questions about hands that bots played."""
    found = defaultdict(list)
    for case in read_cases(suite_files()):
        if case.status == 200:
            found[case.path].append(case.request)
    for players in (3, 4, 5):
        games = played_hand(players, 0, HOUSE_RULES[players - 2])
        for path, request in _about_a_hand(games):
            found[f"/v1/{path}"].append(request)
        found["/v1/sheets/score"].append(_sheet_of(games[-1]))
    for sheet in found["/v1/sheets/score"]:
        found["/v1/sheets/format"].append({"sheet": sheet})
        found["/v1/sheets/parse"].append(ask("sheets/format", sheet=sheet))
    for format, count in (("free", 12), ("individual", 20), ("quadrettes", 5)):
        session = with_results(ask("tournaments/plan", tournament=field(format, count))["tournament"])
        following = ask("tournaments/next", tournament=session)["tournament"]
        found["/v1/tournaments/next"].append({"tournament": session})
        found["/v1/tournaments/plan"].append({"tournament": following, "from_round": 2})
        found["/v1/tournaments/format"].append({"tournament": with_results(following)})
        found["/v1/entrants/parse"].append({"text": ask("tournaments/format", tournament=session)["text"]})
    return dict(found)


@cache
def in_the_specs_terms(path):
    """People's spellings are accepted too, but the spec publishes only the codes."""
    return [body for body in real_requests()[path] if not errors_against(OPERATIONS[path].request, body)]
