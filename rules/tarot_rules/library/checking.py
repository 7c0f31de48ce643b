"""A caller's argument becomes a typed value, or an `Impossible` that points at what is wrong with it."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec

from tarot_rules.core.faults import Malformed
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set

Data = Mapping[str, Any]

# msgspec says where an error is only in its sentence: "Object missing required field `c` - at `$.a[0].b`".
_PATH = re.compile(r" - at (?:`key` in )?`\$([^`]*)`\Z")
_FIELD = re.compile(r"Object (?:contains unknown|missing required) field `(.*)`", re.DOTALL)


def checked(value: object, kind: Any, pointer: str) -> Any:
    """`pointer` is where the service's request would hold this value."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        value = tuple(value)  # msgspec takes no generator
    try:
        typed = msgspec.convert(value, kind)
        msgspec.json.encode(typed)  # a lone surrogate is a `str`, but could never be stored or sent
    except UnicodeEncodeError as error:
        inside = _place_of(error.object, value) or ""
        raise Malformed("invalid_request", pointer + inside, detail="Expected valid Unicode") from None
    except (ValueError, TypeError) as error:  # msgspec takes anything with an index for a mapping
        raise _malformed(str(error), pointer) from None
    return typed


def checked_rules(rules: object) -> RuleSet:
    return rule_set(checked(rules, HouseRules | None, "/rules"))


def _malformed(message: str, pointer: str) -> Malformed:
    if path := _PATH.search(message):
        message = message[: path.start()]
        pointer += "".join(f"/{name}" for name in re.findall(r"\w+", path[1]))
    if field := _FIELD.fullmatch(message):
        pointer += "/" + field[1].replace("~", "~0").replace("/", "~1")
    return Malformed("invalid_request", pointer, detail=message)


def _place_of(text: str, value: object) -> str | None:
    """The pointer to `text` inside `value`; that of its object, if it is a key."""
    if value == text or (isinstance(value, Mapping) and text in value):
        return ""
    if isinstance(value, Collection) and not isinstance(value, str):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            if (place := _place_of(text, item)) is not None:
                return f"/{key}{place}"
    return None
