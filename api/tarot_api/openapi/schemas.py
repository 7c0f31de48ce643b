"""JSON Schemas of the requests and responses, from their structs and the docstrings of their fields."""

import ast
import inspect
from collections.abc import Iterable
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any, get_args, get_type_hints

import msgspec

from tarot_rules.core.bounds import Input
from tarot_rules.core.ruleset import (
    ContractValueOverrides,
    ContractValues,
    HouseRules,
    MultiplierOverrides,
    Multipliers,
    Rounding,
    RuleSet,
    SlamValueOverrides,
    SlamValues,
)
from tarot_rules.game.action import PHASE_OF, Action
from tarot_rules.record.record import Record
from tarot_rules.scoring.sheet import SheetRow
from tarot_rules.scoring.summary import Summary

Schema = dict[str, Any]

# An override is described by the value that it overrides.
_DESCRIBED_BY: dict[type, type] = {
    HouseRules: RuleSet,
    MultiplierOverrides: Multipliers,
    SlamValueOverrides: SlamValues,
    ContractValueOverrides: ContractValues,
}
# Java and TypeScript each have a `Record` of their own.
_RENAMED = {Record.__name__: "GameRecord"}
# Left inline and nullable, this enum becomes three classes in a Python client.
_ROUNDING: Schema = {
    "title": "Rounding",
    "description": "The multiple to which the unit is rounded.",
    "type": "integer",
    "enum": list(get_args(Rounding)),
    "x-enum-varnames": ["ONE", "FIVE", "TEN"],
}


def name_of(kind: type) -> str:
    return _RENAMED.get(kind.__name__, kind.__name__)


def ref_to(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{_RENAMED.get(name, name)}"}


def schemas_of(roots: Iterable[type]) -> dict[str, Schema]:
    roots = list(roots)
    _, components = msgspec.json.schema_components(roots, ref_template="{name}")
    schemas = {"Rounding": _ROUNDING}
    for kind in _named_types(roots, set()):
        schema = schemas[name_of(kind)] = components[kind.__name__]
        schema.update(title=name_of(kind), description=one_line(kind.__doc__ or ""))
        if issubclass(kind, Enum):
            schema.update(type="string", enum=[member.value for member in kind])
        else:
            _describe_struct(kind, schema)
    return dict(sorted(schemas.items()))


def one_line(text: str) -> str:
    return " ".join(text.split())


def _named_types(kinds: Iterable[Any], found: set[type]) -> set[type]:
    for kind in kinds:
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct | Enum) and kind not in found:
            found.add(kind)
            if issubclass(kind, msgspec.Struct):
                _named_types(get_type_hints(kind).values(), found)
        _named_types(get_args(kind), found)
    return found


def _describe_struct(kind: type, schema: Schema) -> None:
    docs = {
        name: text
        for base in reversed(_DESCRIBED_BY.get(kind, kind).__mro__)
        for name, text in _field_docs(base)
    }
    fields = schema["properties"]
    if kind is RuleSet:
        fields["rounding"] = fields["margin_step"] = {"$ref": "Rounding"}
    elif kind is HouseRules:
        fields["rounding"] = fields["margin_step"] = {"anyOf": [{"$ref": "Rounding"}, {"type": "null"}]}
    for name, field in fields.items():
        fields[name] = {**_plain(field), "description": docs[name]}
    if not issubclass(kind, Input):
        schema["required"] = list(fields)
    if not schema.get("required"):
        schema.pop("required", None)
    schema.update(_exclusions(kind))


@cache
def _field_docs(kind: type) -> list[tuple[str, str]]:
    """The string that follows each field in the class's source."""
    if not kind.__module__.startswith("tarot_"):
        return []
    definition = ast.parse(inspect.getsource(kind)).body[0]
    return [
        (field.target.id, one_line(str(doc.value.value)))
        for field, doc in pairwise(ast.iter_child_nodes(definition))
        if isinstance(field, ast.AnnAssign)
        and isinstance(field.target, ast.Name)
        and isinstance(doc, ast.Expr)
        and isinstance(doc.value, ast.Constant)
    ]


def _plain(schema: Schema) -> Schema:
    """The same schema in the forms that client generators take best: no defaults, and few unions."""
    if "$ref" in schema:
        return ref_to(schema["$ref"])
    schema = {key: value for key, value in schema.items() if key != "default"}
    if "anyOf" in schema:
        (inner,) = (_plain(member) for member in schema["anyOf"] if member != {"type": "null"})
        if "type" not in inner:
            return {"anyOf": [inner, {"type": "null"}]}
        return {**inner, "type": [inner["type"], "null"]}
    if "items" in schema:
        schema["items"] = _plain(schema["items"])
    if schema.get("type") == "number":
        schema["format"] = "double"
    return schema


def _exclusions(kind: type) -> Schema:
    """Fields that exclude each other, as a condition: generators turn a bare `oneOf` into a union."""
    choices: list[tuple[str, ...]]
    if issubclass(kind, Summary):
        choices = [("points", "oudlers"), ("cards",)]
    elif kind is SheetRow:
        choices = [("summary",), ("adjustment",)]
    elif kind is Action:
        choices = [(name,) for name in PHASE_OF]
    else:
        return {}
    names = [name for choice in choices for name in choice]

    def only(choice: tuple[str, ...]) -> Schema:
        null = {"type": "null"}
        return {
            "required": list(choice),
            "properties": {name: {"not": null} if name in choice else null for name in names},
        }

    condition = only(choices[-1])
    for choice in reversed(choices[:-1]):
        given = {"required": [choice[0]], "properties": {choice[0]: {"not": {"type": "null"}}}}
        condition = {"if": given, "then": only(choice), "else": condition}
    # Negated twice: openapi-generator types a field as `Object` when its schema has a bare `if`.
    return {"not": {"not": condition}}
