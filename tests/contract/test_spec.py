"""The OpenAPI document is valid, current, described, and true to the service."""

import re

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.support.spec import OPERATIONS, SCHEMAS, SPEC, errors_against

FIELDS = {
    f"{name}.{key}": field
    for name, schema in SCHEMAS.items()
    for key, field in schema.get("properties", {}).items()
}


def parts_of(schema):
    yield schema
    for inner in [*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]:
        yield from parts_of(inner)


def test_it_is_valid_openapi():
    assert [error.message for error in OpenAPIV31SpecValidator(SPEC).iter_errors()] == []


def test_the_committed_file_is_what_the_service_serves(client):
    assert client.get("/openapi.json").json() == SPEC, "run `make openapi`"


def test_everything_is_described():
    things = SCHEMAS | FIELDS | {path: each.definition for path, each in OPERATIONS.items()}
    things |= SPEC["components"]["parameters"] | SPEC["components"]["responses"]
    assert [name for name, thing in things.items() if not thing.get("description", "").strip()] == []
    assert [path for path, each in OPERATIONS.items() if not each.definition.get("summary")] == []


def test_operation_ids_are_plain_and_unique():
    ids = [each.definition["operationId"] for each in OPERATIONS.values()]
    assert len(set(ids)) == len(ids)
    assert [name for name in ids if not re.fullmatch(r"[a-z]+([A-Z][a-z]+){0,2}", name)] == []


def test_every_field_has_a_form_that_generators_take_well():
    """No default, set, union, untyped list, or enum or object without a name."""
    awkward = {"default", "uniqueItems", "oneOf", "allOf", "enum", "const", "properties", "prefixItems"}

    def plain(part):
        if "anyOf" in part:
            return len(part["anyOf"]) == 2 and part["anyOf"][1] == {"type": "null"}
        kind = part.get("type", ())
        return "$ref" in part or bool(
            kind and "object" not in kind and ("items" in part) == ("array" in kind)
        )

    parts = [(name, part) for name, field in FIELDS.items() for part in parts_of(field)]
    assert [name for name, part in parts if awkward & part.keys() or not plain(part)] == []


def test_no_list_has_a_null_item_without_a_name():
    """The generator of Rust clients would lose that null."""
    items = [(name, part.get("items", {})) for name, field in FIELDS.items() for part in parts_of(field)]
    assert [name for name, item in items if "anyOf" in item or "null" in item.get("type", ())] == []


def test_no_schema_has_a_name_that_a_go_client_makes_from_another():
    """The constructor of a `GameRequest` would be `NewGameRequest`, and the client would not compile."""
    made = {prefix + name for name in SCHEMAS for prefix in ("New", "Nullable", "NewNullable")}
    assert made & set(SCHEMAS) == set()


def test_every_code_but_a_cards_is_an_open_string():
    codes = {name: field for name, field in FIELDS.items() if name.endswith(".code")}
    assert "Fault.code" in codes
    assert [name for name, field in codes.items() if field.get("type") != "string"] == ["CardFacts.code"]


@pytest.mark.parametrize("path", OPERATIONS)
def test_each_example_is_valid_and_gets_the_documented_answer(client, path):
    operation = OPERATIONS[path]
    # Two operations that take the same request share its examples.
    for example in SCHEMAS[operation.request]["examples"] if operation.request else [None]:
        if operation.request:
            assert errors_against(operation.request, example) == []
        answer = client.request(operation.method, path, json=example)
        assert answer.status_code == 200, answer.text
        assert answer.headers["content-type"] == "application/json"
        assert errors_against(operation.answer, answer.json()) == []


@pytest.mark.parametrize("path", [path for path, operation in OPERATIONS.items() if operation.request])
def test_a_file_is_taken_just_where_the_spec_says(client, path):
    operation = OPERATIONS[path]
    if not operation.file_types:
        assert client.post(path, content="a;b", headers={"content-type": "text/csv"}).status_code == 415
    for label in operation.file_types:
        answer = client.post(path, content=operation.example["text"], headers={"content-type": label})
        assert answer.json() == client.post(path, json=operation.example).json(), label


RECORD = OPERATIONS["/v1/games/act"].example["record"]
HAND = {"contract": "garde", "taker": 0}
COUNT = {"points": 41, "oudlers": 2}
AMOUNTS = [3, -1, -1, -1]


def action(**fields):
    return "/v1/games/act", {"record": RECORD, "action": {"seat": 0, **fields}}


def summary(**fields):
    return "/v1/hands/score", {"players": 4, **HAND, **fields}


def row(**fields):
    return "/v1/sheets/score", {"seats": 4, "rows": [fields]}


def sheet(**fields):
    return "/v1/sheets/score", {"rows": [], **fields}


def counted(**fields):
    return "/v1/games/audit", {"record": {"players": 4, **HAND}, "count": fields}


def turn(**fields):
    return "/v1/games/solve", {"record": RECORD, **fields}


WELL_FORMED = {
    "one action": action(card="SK"),
    "a slam declined, beside a null": action(slam=False, bid=None),
    "a count, beside a null pile": summary(**COUNT, cards=None),
    "a pile, beside null points": summary(cards=["SK"], points=None),
    "a rounding on offer": summary(**COUNT, rules={"rounding": 5}),
    "a null rounding": summary(**COUNT, rules={"rounding": None}),
    "a margin's step on offer": summary(**COUNT, rules={"margin_step": 10}),
    "a row with a summary": row(summary=HAND | COUNT),
    "an adjustment, beside a null summary": row(adjustment=AMOUNTS, summary=None),
    "a row with a record": row(record=RECORD),
    "a passed deal": row(passed=True),
    "a summary, in a deal that was not passed": row(summary=HAND | COUNT, passed=False),
    "figures alone": row(claimed_scores=AMOUNTS),
    "figures with a summary": row(summary=HAND | COUNT, claimed_scores=AMOUNTS),
    "figures with a record": row(record=RECORD, claimed_scores=AMOUNTS),
    "a sheet with names alone": sheet(names=["A", "B", "C"], seats=None),
    "a sheet with seats and names": sheet(names=["A", "B", "C"], seats=3),
    "the table's count": counted(**COUNT),
    "the table's pile": counted(cards=["SK"]),
    "the turn to come": turn(seat=None),
    "a listed turn": turn(trick_number=1, seat=0),
}
MALFORMED = {
    "no action": action(),
    "a null action": action(card=None),
    "two actions": action(bid="pass", card="SK"),
    "neither a count nor a pile": summary(),
    "points without oudlers": summary(points=41),
    "oudlers and a pile": summary(oudlers=2, cards=["SK"]),
    "a count and a pile": summary(**COUNT, cards=["SK"]),
    "a rounding not on offer": summary(**COUNT, rules={"rounding": 2}),
    "a margin's step not on offer": summary(**COUNT, rules={"margin_step": 2}),
    "an empty row": row(),
    "a row whose summary has no count": row(summary=HAND),
    "a row with a summary and an adjustment": row(summary=HAND | COUNT, adjustment=AMOUNTS),
    "a row with a summary and a record": row(summary=HAND | COUNT, record=RECORD),
    "a row that only says that it was not passed": row(passed=False),
    "a passed deal with a summary": row(passed=True, summary=HAND | COUNT),
    "a passed deal with figures": row(passed=True, claimed_scores=AMOUNTS),
    "an adjustment with figures": row(adjustment=AMOUNTS, claimed_scores=AMOUNTS),
    "a sheet with neither seats nor names": sheet(),
    "an empty count": counted(),
    "the table's points without oudlers": counted(points=41),
    "the table's count and its pile": counted(**COUNT, cards=["SK"]),
    "a seat without its trick": turn(seat=0),
    "a trick without its seat": turn(trick_number=1),
}


@pytest.mark.parametrize("case", WELL_FORMED)
def test_the_spec_and_the_service_both_take(client, case):
    path, body = WELL_FORMED[case]
    assert errors_against(OPERATIONS[path].request, body) == []
    assert client.post(path, json=body).status_code in (200, 422)


@pytest.mark.parametrize("case", MALFORMED)
def test_the_spec_and_the_service_both_refuse(client, case):
    path, body = MALFORMED[case]
    assert errors_against(OPERATIONS[path].request, body) != []
    assert client.post(path, json=body).status_code == 400


def test_answers_have_just_the_headers_that_the_spec_gives(client):
    of_http_itself = {"content-type", "content-length", "content-encoding", "date", "server"}
    cards = client.get("/v1/cards")
    answers = [
        cards,
        client.get("/v1/cards", headers={"if-none-match": cards.headers["etag"]}),
        client.post("/v1/moves/legal", json={"hand": ["S2"]}),
        client.post("/v1/moves/legal", json={}),
    ]
    assert [answer.status_code for answer in answers] == [200, 304, 200, 400]
    for answer in answers:
        given = OPERATIONS[answer.url.path].definition["responses"][str(answer.status_code)]
        if "$ref" in given:
            given = SPEC["components"]["responses"][given["$ref"].rpartition("/")[2]]
        assert set(answer.headers) - of_http_itself == {name.lower() for name in given["headers"]}
