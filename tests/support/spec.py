"""The committed OpenAPI document, and data checked against its schemas."""

import json

from jsonschema import Draft202012Validator

from tests.support.serving import ROOT

SPEC = json.loads((ROOT / "openapi" / "openapi.json").read_text(encoding="utf-8"))


def errors_of(schema, data):
    validator = Draft202012Validator({**schema, "components": SPEC["components"]})
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(data)]
