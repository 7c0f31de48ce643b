"""What in a new OpenAPI document would break a client that was generated from an old one.

The service may come to accept more and to promise more, never less. So a schema is judged by the way in
which it travels: in a request, in a response, or both.
"""

import json
from itertools import combinations

from jsonschema import Draft202012Validator

REQUEST, RESPONSE = "request", "response"

_PROSE = {"title", "description", "examples", "deprecated"}
_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}
_CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
_RESTRICTIONS = {"multipleOf", "pattern", "uniqueItems", "additionalProperties"}
_STRUCTURE = {"$ref", "type", "format", "enum", "x-enum-varnames", "items", "properties", "required", "not"}
_UNDERSTOOD = _PROSE | _FLOORS | _CEILINGS | _RESTRICTIONS | _STRUCTURE


def breaks(old, new):
    """Each break, as `where: what`."""
    new = _without_new_list_names(new, old)
    found = []
    for path, methods in old["paths"].items():
        if path not in new["paths"]:
            found.append(f"{path}: path removed")
            continue
        for method, was in methods.items():
            where = f"{method.upper()} {path}"
            if now := new["paths"][path].get(method):
                found += _operation(where, _parts(old, was), _parts(new, now))
            else:
                found.append(f"{where}: operation removed")
    for name, ways in _ways(old).items():
        if now := new["components"]["schemas"].get(name):
            found += _schema(name, old["components"]["schemas"][name], now, ways)
        else:
            found.append(f"{name}: schema removed or renamed")
    return found


def _without_new_list_names(new, old):
    """Generators see through a name that is given to a list, so the list is compared in its place."""
    lists = {
        f"#/components/schemas/{name}": schema
        for name, schema in new["components"]["schemas"].items()
        if "items" in schema and name not in old["components"]["schemas"]
    }
    return json.loads(json.dumps(new), object_hook=lambda node: lists.get(node.get("$ref"), node))


def _resolved(spec, node):
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return spec["components"][kind][name]


def _parts(spec, operation):
    """An operation, flattened: the schema of everything that it takes and gives, by label."""
    takes, gives, needs = {}, {}, set()
    for parameter in (_resolved(spec, each) for each in operation.get("parameters", ())):
        label = f"{parameter['in']} parameter {parameter['name']}"
        takes[label] = parameter["schema"]
        if parameter.get("required"):
            needs.add(label)
    body = _resolved(spec, operation.get("requestBody", {}))
    takes |= {f"body {media}": each["schema"] for media, each in body.get("content", {}).items()}
    if body.get("required"):
        needs.add("body")
    for status, response in operation["responses"].items():
        response = _resolved(spec, response)
        for name, each in (response.get("content", {}) | response.get("headers", {})).items():
            gives[f"response {status} {name}"] = _resolved(spec, each)["schema"]
    # Generators name a method after the id, and its class or module after the tag.
    names = {"operationId": operation["operationId"], "tags": operation["tags"]}
    return {REQUEST: takes, RESPONSE: gives, "needs": needs, "names": names}


def _operation(where, old, new):
    yield from (f"{where}: {key} renamed" for key, name in old["names"].items() if new["names"][key] != name)
    yield from (f"{where}: {label} newly required" for label in sorted(new["needs"] - old["needs"]))
    for way in (REQUEST, RESPONSE):
        for label, schema in old[way].items():
            if label in new[way]:
                yield from _schema(f"{where} {label}", schema, new[way][label], {way})
            else:
                yield f"{where}: {label} removed"


def _ways(spec):
    """The ways in which each named schema travels."""
    ways = {}

    def visit(node, way):
        for inner in _nodes(node):
            name = inner.get("$ref", "").rpartition("/")[2]
            if name and way not in ways.setdefault(name, set()):
                ways[name].add(way)
                visit(spec["components"]["schemas"][name], way)

    for methods in spec["paths"].values():
        for operation in methods.values():
            for way in (REQUEST, RESPONSE):
                visit(_parts(spec, operation)[way], way)
    return ways


def _nodes(data):
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for value in data:
            yield from _nodes(value)


def _without_null(schema):
    """The schema without its null, and whether it had one."""
    members = schema.get("anyOf", [])
    if len(members) == 2 and {"type": "null"} in members:
        (inner,) = (member for member in members if member != {"type": "null"})
        return {key: value for key, value in schema.items() if key != "anyOf"} | inner, True
    types = schema.get("type")
    if isinstance(types, list) and len(types) == 2 and "null" in types:
        return schema | {"type": types[1 - types.index("null")]}, True
    return schema, False


def _schema(where, old, new, ways):
    (old, was_nullable), (new, is_nullable) = _without_null(old), _without_null(new)
    if REQUEST in ways and was_nullable and not is_nullable:
        yield f"{where}: null no longer accepted"
    if RESPONSE in ways and is_nullable and not was_nullable:
        yield f"{where}: newly nullable"
    if _type(old) != _type(new):
        yield f"{where}: type changed from {_type(old)} to {_type(new)}"
        return
    if "enum" in old:
        yield from _enum(where, old, new, ways)
    if "items" in old:
        yield from _schema(f"{where}[]", old["items"], new.get("items", {}), ways)
    yield from _fields(where, old, new, ways)
    if REQUEST in ways:
        yield from (f"{where}: {key} tightened" for key in new if _tightened(key, old.get(key), new[key]))
        yield from _combinations(where, old, new)
    for key in sorted((old.keys() | new.keys()) - _UNDERSTOOD):
        if old.get(key) != new.get(key):
            yield f"{where}: {key} changed, which this comparer cannot judge"


def _type(schema):
    words = [schema.get("$ref", "").rpartition("/")[2], schema.get("type"), schema.get("format")]
    return " ".join(str(word) for word in [*words, "enum" in schema and "enum"] if word) or "any"


def _enum(where, old, new, ways):
    was, now = (
        dict(zip(each["enum"], each.get("x-enum-varnames", each["enum"]), strict=False))
        for each in (old, new)
    )
    for value, name in was.items():
        if value not in new["enum"]:
            yield f"{where}: value {value} removed"
        elif now.get(value) != name:
            yield f"{where}: value {value} renamed"
    if RESPONSE in ways:
        yield from (f"{where}: value {value} added" for value in new["enum"] if value not in old["enum"])


def _fields(where, old, new, ways):
    was_required, is_required = old.get("required", []), new.get("required", [])
    for name, field in old.get("properties", {}).items():
        if name not in new.get("properties", {}):
            yield f"{where}.{name}: field removed"
            continue
        if RESPONSE in ways and name in was_required and name not in is_required:
            yield f"{where}.{name}: newly optional"
        yield from _schema(f"{where}.{name}", field, new["properties"][name], ways)
    if REQUEST in ways:
        yield from (f"{where}.{name}: newly required" for name in is_required if name not in was_required)


def _tightened(key, old, new):
    if key in _FLOORS:
        return old is None or new > old
    if key in _CEILINGS:
        return old is None or new < old
    if key == "multipleOf":
        return old is None or old % new != 0
    lenient = {"uniqueItems": False, "additionalProperties": True}.get(key)
    return key in _RESTRICTIONS and new not in (old, lenient)


def _combinations(where, old, new):
    """`not` says which fields may be given together. Try every combination of the fields that it names."""
    if old.get("not") == new.get("not"):
        return
    conditions = [{"not": each.get("not", False)} for each in (old, new)]
    if "properties" not in old:
        yield f"{where}: not changed, which this comparer cannot judge"
        return
    was, now = (Draft202012Validator(condition).is_valid for condition in conditions)
    named = {name for node in _nodes(conditions) for name in (*node, *node.get("required", ()))}
    always = dict.fromkeys(old.get("required", ()), "given")
    names = [name for name in old["properties"] if name in named and name not in always]
    for size in range(len(names) + 1):
        for given in combinations(names, size):
            body = always | dict.fromkeys(given, "given")
            if any(was(each) and not now(each) for each in (body, dict.fromkeys(names) | body)):
                yield f"{where}: no longer accepted with {' and '.join(given) or 'no optional field'}"
                return
