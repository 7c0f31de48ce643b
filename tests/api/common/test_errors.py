"""Bad input gets problem details that name the field and the cause."""

import json
import random

import pytest

from tarot_api.cli.conformance import read_cases, suite_files
from tests.support import book
from tests.support.asking import respond
from tests.support.marks import thorough

SCORE = {"players": 4, "contract": "garde", "taker": 0, "points": 49, "oudlers": 2}


def refused(answer, status):
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json")
    problem = answer.json()
    assert problem["status"] == status
    assert problem["detail"] == problem["errors"][0]["detail"]
    return problem


@pytest.mark.parametrize(
    ("change", "pointer", "cause", "suggestions"),
    [
        ({"players": "4"}, "/players", "Expected a whole number, got a string.", []),
        ({"players": 4.5}, "/players", "4.5 ends in a half", []),
        ({"players": 4.25}, "/players", "Expected a whole number, got 4.25.", []),
        ({"contract": "P"}, "/contract", "could mean petite or pousse", ["petite", "pousse"]),
        ({"players": True}, "/players", "got true or false", []),
        ({"players": None}, "/players", "got null", []),
        ({"players": 10**30}, "/players", "from 3 to 5", []),
        ({"points": 40.25}, "/points", "end in a half", []),
        ({"slam_announced": 0}, "/slam_announced", "Expected true or false", []),
        ({"contract": "gard"}, "/contract", 'Did you mean "garde"?', ["garde"]),
        ({"contract": "passe"}, "/contract", "is not one of", []),
        ({"counted": "defnce"}, "/counted", "is not one of attack or defence", ["defence"]),
        ({"oudler": 2}, "/oudler", 'There is no field "oudler" here.', ["oudlers"]),
        ({"a/b~": 2}, "/a~1b~0", "There is no field", []),
        ({"handfuls": ["simple"] * 6}, "/handfuls", "the most is 5", []),
        ({"cards": ["roi de ceur"]}, "/cards/0", "is not a card", ["HK"]),
        ({"cards": ["S14"]}, "/cards/0", "is not a card", ["SK"]),
        ({"cards": []}, "/cards", "either points and oudlers, or cards", []),
        ({"rules": {"rounding": 2}}, "/rules/rounding", "1, 5 or 10", []),
        ({"rules": {"multipliers": {"garde": -1}}}, "/rules/multipliers/garde", "from 0 to 100", []),
        ({"rules": {"preset": "x" * 41}}, "/rules/preset", "41 characters", []),
    ],
)
def test_a_field_against_the_schema(client, change, pointer, cause, suggestions):
    (error,) = refused(client.post("/v1/hands/score", json=SCORE | change), 400)["errors"]
    assert (error["pointer"], error["suggestions"]) == (pointer, suggestions)
    assert cause in error["detail"]


def test_every_error_is_listed_up_to_twenty(client):
    errors = refused(client.post("/v1/tricks/resolve", json={"cards": ["S1", "?", 3]}), 400)["errors"]
    assert [error["pointer"] for error in errors] == ["/cards/1", "/cards/2", "/players"]
    assert len(refused(client.post("/v1/moves/legal", json={"hand": ["?"] * 78}), 400)["errors"]) == 20


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b" ",
        b"{",
        b"{}x",
        b"NaN",
        b'{"hand": ["\xff"]}',
        b'{"hand": ["\\ud800"]}',
        b'{"players": 1e999}',
        b"[" * 200_000,
        b'{"hand":' + b"[" * 400_000 + b"]" * 400_000 + b"}",  # how deep is too deep depends on Python
        b'{"players": ' + b"9" * 9000 + b"}",
        '{"hand": []}'.encode("utf-16"),
    ],
    ids=range(12),
)
def test_a_body_that_is_not_json(client, body):
    assert refused(client.post("/v1/moves/legal", content=body), 400)["code"] == "invalid_json"


@pytest.mark.parametrize(
    ("body", "french"),
    [
        (b'{"hand": [', "colonne 11\u00a0: il s'arrête avant sa fin"),
        (b'{"hand": [],\n}', "rien ne suit une virgule"),
        (b"{} x", "quelque chose suit sa fin"),
        (b'{"hand": []\n "trick": []}', "ligne 2, colonne 2\u00a0: il manque une virgule"),
        (b'{"hand" []}', "il manque un deux-points"),
        (b"{hand: []}", "entre guillemets"),
        (b'{"hand": ["\\x"]}', "barre oblique"),
        (b'{"players": 04}', "un nombre est mal formé"),
        (b'{"hand": ?}', "un caractère n'est pas à sa place"),
    ],
)
def test_a_mistake_in_the_json_is_told_in_french(client, body, french):
    assert french in refused(client.post("/v1/moves/legal?lang=fr", content=body), 400)["detail"]


@pytest.mark.parametrize(
    "label", [None, "application/x-www-form-urlencoded", "Application/JSON; charset=utf-8"]
)
def test_a_byte_order_mark_whole_floats_and_a_plain_curl_are_taken(client, label):
    body = b"\xef\xbb\xbf" + json.dumps(SCORE | {"players": 4.0, "rules": {"rounding": 5.0}}).encode()
    headers = {"content-type": label} if label else {}
    assert client.post("/v1/hands/score", content=body, headers=headers).json()["unit"] == 65


def test_the_other_statuses(client):
    assert refused(client.get("/v1/nothing"), 404)["code"] == "not_found"
    wrong_method = client.get("/v1/hands/score")
    assert (refused(wrong_method, 405)["code"], wrong_method.headers["allow"]) == (
        "method_not_allowed",
        "OPTIONS, POST",
    )
    for headers in ({"content-type": "application/xml"}, {"content-encoding": "gzip"}):
        assert refused(client.post("/v1/hands/score", content=b"{}", headers=headers), 415)
    assert "fr or en" in refused(client.post("/v1/hands/score?lang=de", json=SCORE), 400)["detail"]
    assert refused(client.get("/health", headers={"host": "a b"}), 400)
    assert refused(client.post("/v1/hands/score", json=SCORE | {"taker": 4}), 422)["code"] == "no_such_seat"


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def damaged(request, rng):
    """A real request with a few small slips, which reach much further than random data."""
    request = json.loads(json.dumps(request))
    for _ in range(rng.randint(1, 3)):
        owner, key = rng.choice(list(places(request)) or [({0: 0}, 0)])
        value = owner[key]
        if rng.random() < 0.25:
            del owner[key]
        elif isinstance(value, bool):
            owner[key] = not value
        elif isinstance(value, int):
            owner[key] = rng.choice([value + 1, value - 1, rng.randrange(8)])
        elif isinstance(value, list):
            owner[key] = rng.choice([None, [], value[1:], value[:-1], value + value[-1:], value[::-1]])
        else:
            owner[key] = rng.choice(book.DECK) if value in book.DECK else None
    return request


@pytest.mark.parametrize("slips", [3, thorough(25)])
def test_no_slip_in_a_real_request_is_a_crash(slips):
    rng, statuses = random.Random(0), set()
    for case in read_cases(suite_files()):
        for _ in range(slips):
            request = damaged(case.request, rng)
            statuses.add(respond(case.path, request, rng.choice(["en", "fr"]))[0])
    assert statuses == {200, 400, 422}
