"""A caller's argument becomes a typed value, or an `Impossible` that points at what is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec

from tarot_rules.core.faults import FieldPath, Impossible
from tarot_rules.core.ruleset import HouseRules, RuleSet, rule_set
from tarot_rules.core.walk import Walk

Data = Mapping[str, Any]
T = TypeVar("T")


def checked(value: object, kind: Any, path: FieldPath) -> Any:
    """`path` is where the service's request would hold this value."""
    value = _listed(value)
    try:
        typed = msgspec.convert(value, kind)
        msgspec.json.encode(typed)  # only this finds a lone surrogate
    except (ValueError, TypeError):
        walk = Walk()
        walk.read(value, msgspec.inspect.type_info(kind), path)
        raise (Impossible.of(walk.errors) if walk.errors else Impossible("invalid_request", path)) from None
    return typed


def question(kind: type[T], **fields: object) -> T:
    """The service's request, from a function's arguments."""
    request: T = checked({name: _listed(value) for name, value in fields.items()}, kind, ())
    return request


def checked_rules(rules: object) -> RuleSet:
    return rule_set(checked(rules, HouseRules | None, ("rules",)))


def _listed(value: object) -> object:
    """msgspec takes no generator."""
    return (
        tuple(value)
        if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
        else value
    )
