"""The committed OpenAPI document, its released copies, and data checked against its schemas."""

import json
from dataclasses import dataclass

from jsonschema import Draft202012Validator

from tests.support.serving import ROOT


def _read(file):
    return json.loads(file.read_text(encoding="utf-8"))


SPEC_FILE = ROOT / "openapi/openapi.json"
SPEC = _read(SPEC_FILE)
SCHEMAS = SPEC["components"]["schemas"]
RELEASED = {file.stem: _read(file) for file in sorted((ROOT / "openapi/frozen").glob("*.json"))}


@dataclass(frozen=True)
class Operation:
    """An operation as the spec gives it. `request` and `answer` are the names of schemas."""

    method: str
    path: str
    definition: dict

    @property
    def request(self):
        return _schema_name(self.definition["requestBody"]) if self.method == "post" else None

    @property
    def answer(self):
        return _schema_name(self.definition["responses"]["200"])

    @property
    def example(self):
        return SCHEMAS[self.request]["examples"][0] if self.request else None

    @property
    def file_types(self):
        labels = self.definition["requestBody"]["content"] if self.request else ()
        return [label for label in labels if label != "application/json"]


def _schema_name(message):
    return message["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]


OPERATIONS = {
    path: Operation(method, path, definition)
    for path, methods in SPEC["paths"].items()
    for method, definition in methods.items()
}


def errors_against(name, data):
    """How the data departs from the schema of that name."""
    validator = Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": SPEC["components"]}
    )
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(data)]


def without_nulls(data):
    """A null field is the same as one left out."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(each) for each in data] if isinstance(data, list) else data
