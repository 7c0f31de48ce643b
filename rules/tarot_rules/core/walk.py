"""Everything that is wrong with some data, field by field. msgspec stops at the first error."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import inspect

from tarot_rules.core.bounds import MOST_CAUSES
from tarot_rules.core.faults import Cause, FieldPath, Impossible

_JSON_TYPES: dict[Any, str] = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
    list | tuple | set | frozenset: "array",
    Mapping: "object",
}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # it is a `str`, but could never be stored or sent


def _json_type(value: object) -> str:
    names = (name for kind, name in _JSON_TYPES.items() if isinstance(value, kind))
    return next(names, None) or f"Python's {type(value).__name__}"


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not _LONE_SURROGATE.search(value)


class Walk:
    """Reads JSON data against a type, and returns it in the spelling that msgspec takes."""

    def __init__(self) -> None:
        self.errors: list[Cause] = []

    def word(self, text: str, kind: Any, path: FieldPath) -> str:
        """The value of an enum that a text stands for."""
        if text not in list(kind):
            raise Impossible("invalid_request.choice", path, text=text, choices=[each.value for each in kind])
        return text

    def nearest(self, text: str, choices: Iterable[str]) -> str | None:
        """What a misspelt name may have meant."""
        return None

    def _fail(self, case: str, path: FieldPath, **facts: object) -> None:
        if len(self.errors) < MOST_CAUSES:
            self.errors.append(Cause(f"invalid_request.{case}", path, facts))

    def read(self, value: Any, shape: Any, path: FieldPath) -> object:
        if len(self.errors) >= MOST_CAUSES:
            return None
        if isinstance(shape, inspect.UnionType):  # the only union is "or null"
            if value is None:
                return None
            shape = next(member for member in shape.types if not isinstance(member, inspect.NoneType))
        if isinstance(shape, inspect.Metadata):  # which only the spec reads
            shape = shape.type
        expected, read = _READERS[type(shape)]
        got = _json_type(value)
        if (expected, got) == ("integer", "number"):
            if not value.is_integer():
                self._fail("half" if (2 * value).is_integer() else "fraction", path, number=value)
                return None
            value = int(value)
        elif got != expected and (expected, got) != ("number", "integer"):
            self._fail("type", path, expected=expected, got=got)
            return None
        return read(self, value, shape, path)

    def struct(self, value: dict[str, Any], shape: inspect.StructType, path: FieldPath) -> object:
        fields = {field.name: field for field in shape.fields}
        plain = {}
        for name, item in value.items():
            if not _is_text(name):
                self._fail("not_text", path)
            elif name in fields:
                plain[name] = self.read(item, fields[name].type, (*path, name))
            elif len(self.errors) < MOST_CAUSES:
                self._fail("unknown_field", (*path, name[:100]), text=name, near=self.nearest(name, fields))
        for name, field in fields.items():
            if field.required and name not in value:
                self._fail("required", (*path, name), name=name)
        return plain

    def items(self, value: list[Any], shape: inspect.VarTupleType, path: FieldPath) -> object:
        if shape.max_length is not None and len(value) > shape.max_length:
            self._fail("too_many", path, count=len(value), most=shape.max_length)
            return None
        if len(value) < (shape.min_length or 0):
            self._fail("too_few", path, count=len(value), least=shape.min_length)
        return [self.read(item, shape.item_type, (*path, index)) for index, item in enumerate(value)]

    def number(self, value: float, shape: inspect.FloatType, path: FieldPath) -> object:
        if shape.ge is not None and shape.le is not None and not shape.ge <= value <= shape.le:
            self._fail("range", path, least=int(shape.ge), most=int(shape.le))
        elif shape.multiple_of and value % shape.multiple_of:
            self._fail("half_points", path)
        return value

    def text(self, value: str, shape: inspect.StrType, path: FieldPath) -> object:
        least, most = shape.min_length or 0, shape.max_length or len(value)
        if not _is_text(value):
            self._fail("not_text", path)
        elif not least <= len(value) <= most:
            self._fail("text_length", path, count=len(value), least=least, most=most)
        return value

    def literal(self, value: int, shape: inspect.LiteralType, path: FieldPath) -> object:
        if value not in shape.values:
            self._fail("choice", path, text=value if abs(value) < 10**9 else "…", choices=shape.values)
        return value

    def member(self, value: str, shape: inspect.EnumType, path: FieldPath) -> object:
        kind: Any = shape.cls
        try:
            return self.word(value, kind, path)
        except Impossible as error:
            self.errors += error.causes
            return None


_READERS: dict[type, tuple[str, Callable[[Walk, Any, Any, FieldPath], object]]] = {
    inspect.StructType: ("object", Walk.struct),
    inspect.VarTupleType: ("array", Walk.items),
    inspect.IntType: ("integer", Walk.number),
    inspect.FloatType: ("number", Walk.number),
    inspect.StrType: ("string", Walk.text),
    inspect.LiteralType: ("integer", Walk.literal),
    inspect.EnumType: ("string", Walk.member),
    inspect.BoolType: ("boolean", lambda walk, value, shape, path: value),
}
