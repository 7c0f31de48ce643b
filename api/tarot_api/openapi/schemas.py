"""JSON Schemas of the requests and responses, from their structs and the docstrings of their fields.

A struct whose fields exclude each other says so itself, in two class variables:

- `one_of` lists the ways in which they may be given, each as the names of the fields that go together.
- `flags` names those of them for which false is the same as leaving the field out.
"""

import ast
import inspect
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any, get_args

import msgspec

from tarot_rules.core.bounds import Input
from tarot_rules.core.ruleset import HouseRules, RuleSet
from tarot_rules.record.record import Record

Schema = dict[str, Any]

_NULL = {"type": "null"}
# Java and TypeScript each have a `Record` of their own, and our library has a `Game`.
_RENAMED = {Record.__name__: "GameRecord", "GameAndEvents": "Game"}
_NUMBER_NAMES = {1: "ONE", 5: "FIVE", 10: "TEN"}
# By the field's name, or else by the item's type, for which the API then has only one meaning.
_NULLABLE_ITEMS = {
    "subtotals": ("SeatSubtotal", "One seat's subtotal; null if it was left blank."),
    "array": ("SeatCards", "One seat's cards; null if unknown."),
    "integer": ("SeatEntrant", "The entrant in one seat; null if it is empty."),
    "number": ("RoundFigure", "An entrant's figure for one round; null if he has none."),
}


def name_of(kind: type) -> str:
    return _RENAMED.get(kind.__name__, kind.__name__)


def ref_to(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{_RENAMED.get(name, name)}"}


def one_line(text: str) -> str:
    return " ".join(text.split())


def schemas_of(roots: Sequence[type]) -> dict[str, Schema]:
    _, components = msgspec.json.schema_components(roots, ref_template="{name}")
    overridden = _overridden_types(HouseRules, RuleSet)
    schemas: dict[str, Schema] = {}
    for kind in _named_types(roots, set()):
        if kind.__name__ not in components:
            raise TypeError(f"Two types in the API are named {kind.__name__}: rename one.")
        schema = schemas[name_of(kind)] = components[kind.__name__]
        schema.update(title=name_of(kind), description=one_line(kind.__doc__ or ""))
        if issubclass(kind, Enum):
            schema.update(type="string", enum=[member.value for member in kind])
        else:
            _describe_struct(kind, schema, documented_by=overridden.get(kind, kind))
            schemas |= _name_inline_enums(schema["properties"])
            schemas |= _name_nullable_items(schema["properties"])
    _share_types(schemas[name_of(HouseRules)]["properties"], schemas[name_of(RuleSet)]["properties"])
    return dict(sorted(schemas.items()))


def parameters_of(query: type | None) -> list[Schema]:
    """The parameters of a URL, one for each field of the struct that they fill."""
    if query is None:
        return []
    _, components = msgspec.json.schema_components([query], ref_template="#/components/schemas/{name}")
    fields = components[query.__name__]["properties"]
    return [
        {"name": name, "in": "query", "description": doc, "schema": fields[name]["anyOf"][0]}
        for name, doc in _field_docs(query)
    ]


def _field_types(kind: type) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _named_types(kinds: Iterable[Any], found: set[type]) -> set[type]:
    for kind in kinds:
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct | Enum) and kind not in found:
            found.add(kind)
            if issubclass(kind, msgspec.Struct):
                _named_types(_field_types(kind).values(), found)
        _named_types(get_args(kind), found)
    return found


def _overridden_types(overrides: type, values: type) -> dict[type, type]:
    """For each struct of house rules, the struct that it overrides, whose docstrings describe both."""
    pairs = {overrides: values}
    value_types = _field_types(values)
    for name, kind in _field_types(overrides).items():
        inner_overrides, inner_values = _without_none(kind), _without_none(value_types[name])
        if isinstance(inner_overrides, type) and issubclass(inner_overrides, Input):
            pairs |= _overridden_types(inner_overrides, inner_values)
    return pairs


def _without_none(kind: Any) -> Any:
    return get_args(kind)[0] if type(None) in get_args(kind) else kind


def _describe_struct(kind: type, schema: Schema, documented_by: type) -> None:
    docs = {name: text for base in reversed(documented_by.__mro__) for name, text in _field_docs(base)}
    fields = schema["properties"]
    for name, field in fields.items():
        if name not in docs:
            raise TypeError(f"{documented_by.__name__}.{name} needs a docstring, which the spec shows.")
        fields[name] = {**_plain(field), "description": docs[name]}
    if not issubclass(kind, Input):
        schema["required"] = list(fields)
    if not schema.get("required"):
        schema.pop("required", None)
    if one_of := getattr(kind, "one_of", ()):
        # Negated twice: openapi-generator types a field as `Object` when its schema has a bare `if`.
        schema["not"] = {"not": _one_of(one_of, flags=getattr(kind, "flags", ()))}


def _one_of(ways: Sequence[Sequence[str]], flags: Sequence[str]) -> Schema:
    """The condition that, of all the fields named, just those of one way are given.

    It is a chain of `if`: generators would make a class of each branch of a `oneOf`.
    """
    names = dict.fromkeys(name for way in ways for name in way)

    def given(name: str) -> Schema:
        return {"const": True} if name in flags else {"not": _NULL}

    def left_out(name: str) -> Schema:
        return {"enum": [None, False]} if name in flags else _NULL

    def with_all_of(way: Sequence[str]) -> Schema:
        return {"required": list(way), "properties": {name: given(name) for name in way}}

    def only(way: Sequence[str]) -> Schema:
        fields = {name: given(name) if name in way else left_out(name) for name in names}
        return {"required": list(way), "properties": fields}

    # The longest ways are tried first, since one way may hold another.
    *others, last = sorted(ways, key=len, reverse=True)
    condition = only(last)
    for way in reversed(others):
        condition = {"if": with_all_of(way), "then": only(way), "else": condition}
    return condition


def _name_inline_enums(fields: dict[str, Schema]) -> dict[str, Schema]:
    """Moves each choice of numbers to a schema named after its field.

    Left inline and nullable, such an enum becomes three classes in a Python client.
    """
    named = {}
    for name, field in fields.items():
        choice = field.get("anyOf", [field])[0]
        if "enum" in choice:
            title = name.title().replace("_", "")
            numbers = choice.pop("enum")
            choice.update(ref_to(title))
            named[title] = {
                "title": title,
                "description": field["description"],
                "type": "integer",
                "enum": numbers,
                "x-enum-varnames": [_NUMBER_NAMES[number] for number in numbers],
            }
    return named


def _share_types(overrides: dict[str, Schema], values: dict[str, Schema]) -> None:
    """Gives a number in a rule set its house rule's enum, so that a typed client can send the set back."""
    for name, value in values.items():
        if value.get("type") == "integer" and "anyOf" in overrides[name]:
            values[name] = {**overrides[name]["anyOf"][0], "description": value["description"]}


def _name_nullable_items(fields: dict[str, Schema]) -> dict[str, Schema]:
    """Moves the item of a list, when it may be null, to a schema of its own.

    The generator of Rust clients loses the null of a list's item, unless it can be told a type by name.
    """
    named = {}
    for name, field in fields.items():
        item = field.get("items", {})
        if isinstance(item.get("type"), list):
            title, description = _NULLABLE_ITEMS.get(name) or _NULLABLE_ITEMS[item["type"][0]]
            field["items"] = ref_to(title)
            named[title] = {"title": title, "description": description, **item}
    return named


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
        (inner,) = (_plain(member) for member in schema["anyOf"] if member != _NULL)
        if "type" not in inner:
            return {"anyOf": [inner, _NULL]}
        return {**inner, "type": [inner["type"], "null"]}
    if "items" in schema:
        schema["items"] = _plain(schema["items"])
    if schema.get("type") == "number":
        schema["format"] = "double"
    return schema
