"""House rules as pairs of an option and its value, such as `multipliers.pousse` and `3`."""

from collections.abc import Iterator
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import asdict

from tarot_api.common.decoding import Reader
from tarot_api.common.language.spelling import fold
from tarot_api.common.language.words import Translator
from tarot_api.files.mistakes import mistake
from tarot_api.records.cards import whole_number
from tarot_api.records.vocabulary import DEFAULT, SWITCHES
from tarot_rules.core.bounds import Input
from tarot_rules.core.ruleset import HouseRules

_READER = Reader(HouseRules)


class RuleOptions:
    """House rules, read one option at a time so that an error falls on its own line."""

    def __init__(self) -> None:
        self._data: dict[str, Any] = {}

    def set(self, option: str, text: str) -> None:
        """`option` is empty for the preset, which may be `default`."""
        if not option and fold(text) in DEFAULT:
            return
        option = option or "preset"
        name, _, part = fold(option).replace(" ", "_").partition(".")
        value = text.strip() if name == "edition" else _value(fold(text))  # a year here is not an amount
        _READER.from_data({name: {part: value} if part else value})
        group = self._data.setdefault(name, {}) if part else self._data
        if (part or name) in group:
            raise mistake("twice", text=option)
        group[part or name] = value

    def rules(self) -> HouseRules:
        return _READER.from_data(self._data)


def _value(text: str) -> object:
    if text in DEFAULT:
        return {}
    if (number := whole_number(text)) is not None:
        return number
    numbers = [whole_number(word) for word in text.replace(",", " ").replace("/", " ").split()]
    return numbers if numbers and None not in numbers else SWITCHES.get(text, text.replace(" ", "_"))


def overridden(rules: HouseRules | None, overrides: HouseRules | None) -> HouseRules | None:
    if rules is None or overrides is None:
        return rules or overrides
    return convert(_merged(to_builtins(rules), to_builtins(overrides)), HouseRules)


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return {name: _merged(value, second[name]) for name, value in first.items()}
    return first if second is None else second


def options_of(rules: Input, words: Translator) -> Iterator[tuple[str, str]]:
    for name, value in asdict(rules).items():
        if isinstance(value, Input):
            parts = [(f"{name}.{part}", text) for part, text in options_of(value, words)]
            yield from parts or [(name, words.phrase("record.default"))]
        elif isinstance(value, bool):
            yield name, words.phrase(f"record.switch.{str(value).lower()}")
        elif value is not None:
            yield name, " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
