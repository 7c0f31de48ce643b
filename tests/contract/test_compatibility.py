"""The spec may grow, but never breaks a client generated from the last release's copy in openapi/frozen/."""

import json

import pytest

from tarot_api.openapi.spec import spec_text
from tests.support.compatibility import breaks
from tests.support.spec import RELEASED

(FROZEN,) = RELEASED.values()
FROZEN_TEXT = json.dumps(FROZEN)
GONE = object()
ACT = "paths /v1/games/act post"
NULL = {"type": "null"}
BUSY = FROZEN["components"]["responses"]["Busy"]
USUAL_HEADERS = FROZEN["components"]["responses"]["BadRequest"]["headers"]


def test_the_spec_keeps_every_promise_of_the_last_release():
    assert breaks(FROZEN, json.loads(spec_text())) == []


def edited(edits):
    """The frozen copy with a new value, a function of the old one, or GONE at each address.

    An address is keys between spaces. `Name.field` is short for that field of that schema.
    """
    spec = json.loads(FROZEN_TEXT)
    for address, value in edits.items():
        keys = address.replace(".", " properties ").split()
        node = spec["components"]["schemas"] if address[0].isupper() else spec
        for key in keys[:-1]:
            node = node[key]
        if value is GONE:
            del node[keys[-1]]
        else:
            node[keys[-1]] = value(node[keys[-1]]) if callable(value) else value
    assert spec != FROZEN
    return spec


def plus(item):
    return lambda items: [*items, item]


def minus(item):
    return lambda items: [each for each in items if each != item]


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def exactly_one_of(*names):
    given = [{"required": [name], "properties": {name: {"not": NULL}}} for name in names]
    return {"not": {"oneOf": given}}


def dog_named(**changes):
    """The edits that give `GameRecord.dog` a schema of its own."""
    dog = FROZEN["components"]["schemas"]["GameRecord"]["properties"]["dog"]
    return {"Dog": dog | changes, "GameRecord.dog": ref("Dog")}


ACTIONS = ("bid", "call", "discard", "slam", "handful", "misere", "card")

BREAKING = {
    "/v1/games/act: path removed": {"paths /v1/games/act": GONE},
    "POST /v1/games/act: operation removed": {ACT: GONE},
    "POST /v1/games/act: operationId renamed": {f"{ACT} operationId": "play"},
    "POST /v1/games/act: tags renamed": {f"{ACT} tags": ["Hands"]},
    "POST /v1/games/act: query parameter lang removed": {f"{ACT} parameters": []},
    "POST /v1/games/act: header parameter key newly required": {
        f"{ACT} parameters": plus({"name": "key", "in": "header", "required": True, "schema": {}})
    },
    "GET /v1/cards: body newly required": {"paths /v1/cards get requestBody": {"required": True}},
    "POST /v1/games/act: body application/json removed": {f"{ACT} requestBody content": {}},
    "POST /v1/games/act: response 422 application/problem+json removed": {
        f"{ACT} responses 422": {"headers": USUAL_HEADERS}
    },
    "POST /v1/games/act: response 503 Retry-After removed": {
        f"{ACT} responses 503": BUSY | {"headers": {name: BUSY["headers"][name] for name in USUAL_HEADERS}}
    },
    "POST /v1/games/act response 200 application/json: type changed from ActionResult to Game": {
        f"{ACT} responses 200 content application/json schema": ref("Game")
    },
    "MovesRequest.called: field removed": {"MovesRequest.called": GONE},
    "Penalty.amount: field removed": {"Penalty.amount": GONE, "Penalty required": minus("amount")},
    "ErrorDetail.pointer: field removed": {"ErrorDetail.pointer": GONE},
    "Language: value fr removed": {"Language enum": minus("fr")},
    "Duty: value free removed": {"Duty enum": minus("free")},
    "Duty: value pray added": {"Duty enum": plus("pray")},
    "Card: value T22 added": {"Card enum": plus("T22")},
    "Rounding: value 10 renamed": {"Rounding x-enum-varnames": ["ONE", "FIVE", "X"]},
    "Score.unit: type changed from integer to string": {"Score.unit type": "string"},
    "Score.points: type changed from number double to number float": {"Score.points format": "float"},
    "NewGameRequest.seed: type changed from string to integer": {
        "NewGameRequest.seed type": ["integer", "null"]
    },
    "State.hands[][]: type changed from Card to string": {"State.hands items items": {"type": "string"}},
    "Score.scores[]: type changed from integer to any": {"Score.scores items": GONE},
    "Fault.card: type changed from Card to Suit": {"Fault.card anyOf": [ref("Suit"), NULL]},
    "Fault.code: type changed from string to string enum": {"Fault.code enum": ["must_trump"]},
    "Duty: type changed from string enum to string": {"Duty enum": GONE},
    "MovesRequest.players: newly required": {"MovesRequest required": plus("players")},
    "GameRecord.table: newly required": {
        "GameRecord.table": {"type": "string"},
        "GameRecord required": ["table"],
    },
    "MovesRequest.players: null no longer accepted": {"MovesRequest.players type": "integer"},
    "MovesRequest.called: null no longer accepted": {"MovesRequest.called": ref("Card")},
    "SheetRequest.rows: maxItems tightened": {"SheetRequest.rows maxItems": 999},
    "SheetRequest.rows: minItems tightened": {"SheetRequest.rows minItems": 1},
    "SheetRequest.rows: uniqueItems tightened": {"SheetRequest.rows uniqueItems": True},
    "SheetRequest.seats: minimum tightened": {"SheetRequest.seats minimum": 4},
    "SheetRow.adjustment[]: maximum tightened": {"SheetRow.adjustment items maximum": 1000},
    "NewGameRequest.seed: maxLength tightened": {"NewGameRequest.seed maxLength": 8},
    "NewGameRequest.seed: pattern tightened": {"NewGameRequest.seed pattern": "^[a-z]+$"},
    "Summary.points: multipleOf tightened": {"Summary.points multipleOf": 1},
    "Action: no longer accepted with misere": {"Action not": exactly_one_of(*minus("misere")(ACTIONS))},
    "MovesRequest: no longer accepted with called": {
        "MovesRequest not": {"required": ["called"], "properties": {"called": {"not": NULL}}}
    },
    "GameRecord.dog: null no longer accepted": dog_named(type="array"),
    "Score.unit: newly nullable": {"Score.unit type": ["integer", "null"]},
    "State.phase: newly nullable": {"State.phase": {"anyOf": [ref("Phase"), NULL]}},
    "Score.unit: newly optional": {"Score required": minus("unit")},
    "SheetRequest.seats: const changed, which this comparer cannot judge": {"SheetRequest.seats const": 4},
    "SheetRequest.seats: not changed, which this comparer cannot judge": {
        "SheetRequest.seats not": {"const": 4}
    },
}

SAFE = {
    "a path": {"paths /v1/games/undo": FROZEN["paths"]["/v1/games/act"]},
    "an operation": {"paths /v1/cards post": FROZEN["paths"]["/v1/games/act"]["post"]},
    "an optional parameter": {f"{ACT} parameters": plus({"name": "pretty", "in": "query", "schema": {}})},
    "a media type": {f"{ACT} requestBody content text/plain": {"schema": {"type": "string"}}},
    "an error status": {f"{ACT} responses 429": {"$ref": "#/components/responses/Busy"}},
    "an optional request field": {"MovesRequest.hint": {"type": ["boolean", "null"]}},
    "a response field": {"Score.bonus": {"type": "integer"}, "Score required": plus("bonus")},
    "a value that only requests hold": {"Language enum": plus("de")},
    "a request field made optional": {"NewGameRequest required": GONE},
    "a request field made nullable": {"NewGameRequest.players type": ["integer", "null"]},
    "a response field that is never null": {"State.taker type": "integer"},
    "wider bounds": {"SheetRequest.rows maxItems": 2000, "SheetRequest.seats minimum": GONE},
    "a finer step": {"Summary.points multipleOf": 0.25},
    "a bound on a response": {"Score.oudlers maximum": 3},
    "a kind of action": {
        "Action.concede": {"type": ["boolean", "null"]},
        "Action not": exactly_one_of(*ACTIONS, "concede"),
    },
    "a name for a list": dog_named(),
    "new prose": {"Score description": "Other words.", f"{ACT} summary": "Act", "MovesRequest examples": []},
}


@pytest.mark.parametrize("found", BREAKING)
@pytest.mark.thorough
def test_a_break_is_caught_and_named(found):
    assert breaks(FROZEN, edited(BREAKING[found])) == [found]


def test_a_renamed_schema_is_caught():
    renamed = json.loads(FROZEN_TEXT.replace('Penalty"', 'Fine"'))
    assert breaks(FROZEN, renamed) == [
        "Remedy.penalty: type changed from Penalty to Fine",
        "Penalty: schema removed or renamed",
    ]


@pytest.mark.parametrize("change", SAFE)
@pytest.mark.thorough
def test_a_safe_change_passes(change):
    assert breaks(FROZEN, edited(SAFE[change])) == []


@pytest.mark.thorough
@pytest.mark.parametrize("name", FROZEN["components"]["schemas"])
def test_no_schema_is_out_of_the_guards_reach(name):
    assert f"{name}: schema removed or renamed" in breaks(FROZEN, edited({name: GONE}))
