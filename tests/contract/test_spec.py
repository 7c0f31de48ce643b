"""The OpenAPI document is valid, current, described, and true to the service."""

import re

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.support.spec import SPEC, errors_of

SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = [(method, path, each) for path, item in SPEC["paths"].items() for method, each in item.items()]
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
    things = SCHEMAS | FIELDS | {path: each for _, path, each in OPERATIONS}
    things |= SPEC["components"]["parameters"] | SPEC["components"]["responses"]
    assert [name for name, thing in things.items() if not thing.get("description", "").strip()] == []
    assert [path for _, path, each in OPERATIONS if not each.get("summary")] == []


def test_operation_ids_are_plain_and_unique():
    ids = [each["operationId"] for _, _, each in OPERATIONS]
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


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS, ids=[path for _, path, _ in OPERATIONS])
def test_each_example_is_valid_and_gets_the_documented_answer(client, method, path, operation):
    examples = [None]
    if method == "post":
        request = operation["requestBody"]["content"]["application/json"]["schema"]
        examples = SCHEMAS[request["$ref"].rpartition("/")[2]]["examples"]
        assert examples
        assert [error for example in examples for error in errors_of(request, example)] == []
    for example in examples:
        answer = client.request(method, path, json=example)
        assert answer.status_code == 200, answer.text
        documented = operation["responses"]["200"]["content"][answer.headers["content-type"].split(";")[0]]
        assert errors_of(documented["schema"], answer.json()) == []


RECORD = SCHEMAS["ActionRequest"]["examples"][0]["record"]
HAND = {"contract": "garde", "taker": 0}
COUNT = {"points": 41, "oudlers": 2}
ADJUSTMENT = [1, -1, 0, 0]


def action(**fields):
    return "/v1/games/act", {"record": RECORD, "action": {"seat": 0, **fields}}


def summary(**fields):
    return "/v1/hands/score", {"players": 4, **HAND, **fields}


def row(**fields):
    return "/v1/sheets/score", {"seats": 4, "rows": [fields]}


@pytest.mark.parametrize(
    ("question", "well_formed"),
    [
        (action(card="SK"), True),
        (action(slam=False, bid=None), True),
        (action(), False),
        (action(card=None), False),
        (action(bid="pass", card="SK"), False),
        (summary(**COUNT, cards=None), True),
        (summary(cards=["SK"], points=None), True),
        (summary(), False),
        (summary(points=41), False),
        (summary(oudlers=2, cards=["SK"]), False),
        (summary(**COUNT, cards=["SK"]), False),
        (summary(**COUNT, rules={"rounding": 5}), True),
        (summary(**COUNT, rules={"rounding": None}), True),
        (summary(**COUNT, rules={"rounding": 2}), False),
        (row(summary=HAND | COUNT), True),
        (row(adjustment=ADJUSTMENT, summary=None), True),
        (row(), False),
        (row(summary=HAND), False),
        (row(summary=HAND | COUNT, adjustment=ADJUSTMENT), False),
    ],
)
def test_the_spec_and_the_service_agree_where_the_schema_is_written_by_hand(client, question, well_formed):
    path, body = question
    schema = SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert (errors_of(schema, body) == []) is well_formed
    assert client.post(path, json=body).status_code in ((200, 422) if well_formed else (400,))
