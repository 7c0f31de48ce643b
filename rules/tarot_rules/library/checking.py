"""A caller's argument becomes a typed value, or an `Impossible` that points at what is wrong with it."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec

from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set

Data = Mapping[str, Any]

# msgspec says where an error is only in its sentence: "Object missing required field `c` - at `$.a[0].b`".
_PATH = re.compile(r" - at (?:`key` in )?`\$([^`]*)`\Z")
_FIELD = re.compile(r"Object (?:contains unknown|missing required) field `(.*)`", re.DOTALL)


def checked(value: object, kind: Any, path: FieldPath) -> Any:
    """`path` is where the service's request would hold this value."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        value = tuple(value)  # msgspec takes no generator
    try:
        typed = msgspec.convert(value, kind)
        msgspec.json.encode(typed)  # a lone surrogate is a `str`, but could never be stored or sent
    except UnicodeEncodeError as error:
        inside = _place_of(error.object, value) or ()
        raise Impossible("invalid_request", path + inside, detail="Expected valid Unicode") from None
    except (ValueError, TypeError) as error:  # msgspec takes anything with an index for a mapping
        raise _malformed(str(error), path) from None
    return typed


def checked_rules(rules: object) -> RuleSet:
    return rule_set(checked(rules, HouseRules | None, ("rules",)))


def _malformed(message: str, path: FieldPath) -> Impossible:
    if place := _PATH.search(message):
        message = message[: place.start()]
        path += tuple(re.findall(r"\w+", place[1]))
    if field := _FIELD.fullmatch(message):
        path += (field[1],)
    return Impossible("invalid_request", path, detail=message)


def _place_of(text: str, value: object) -> FieldPath | None:
    """The path to `text` inside `value`; that of its object, if it is a key."""
    if value == text or (isinstance(value, Mapping) and text in value):
        return ()
    if isinstance(value, Collection) and not isinstance(value, str):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            if (place := _place_of(text, item)) is not None:
                return (key, *place)
    return None
