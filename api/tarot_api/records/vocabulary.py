"""The words of the text format. Both languages are always read, even mixed in one file.

The words that are written come from the catalogues; those of common/language/synonyms.toml are only read.
"""

import tomllib
from collections.abc import Iterable
from enum import StrEnum
from importlib.resources import files
from typing import TypeVar

from tarot_api.common.language.spelling import fold
from tarot_api.common.language.words import Language, words_in
from tarot_rules.book.declarations import MisereKind

T = TypeVar("T")


class Key(StrEnum):
    """What a header gives. Most are named after their field in `Record`."""

    PLAYERS = "players"
    NAMES = "names"
    RULES = "rules"
    RULE = "rule"
    DEALER = "dealer"
    HANDS = "hands"
    DOG = "dog"
    BIDS = "bids"
    TAKER = "taker"
    CONTRACT = "contract"
    CALLED = "called"
    PARTNER = "partner"
    DISCARD = "discard"
    SLAM_ANNOUNCED = "slam_announced"
    HANDFULS = "handfuls"
    MISERES = "miseres"
    LEAD = "lead"
    NUMBERED = "numbered"
    TRICKS = "tricks"
    REMAINING = "remaining"
    REVEALED = "revealed"
    NOTE = "note"


SEATING = {Key.PLAYERS, Key.NAMES}
# These come once for each seat or option, which the label names: `Hand South`, `Rule base`.
QUALIFIED = {Key.RULE, Key.HANDS, Key.HANDFULS, Key.MISERES, Key.REMAINING, Key.REVEALED}

_SYNONYMS = tomllib.loads((files("tarot_api.common.language") / "synonyms.toml").read_text(encoding="utf-8"))


def _spellings(table: str, name: str) -> list[str]:
    """A phrase in each language that has it, and its synonyms."""
    written = [words_in(language).catalogue.texts.get(f"{table}.{name}") for language in Language]
    return [fold(each) for each in (*written, *_SYNONYMS[table].get(name, ())) if each]


def meanings(table: str, values: Iterable[T]) -> dict[str, T]:
    """What each spelling means, for one table of the catalogues."""
    return {spelling: value for value in values for spelling in _spellings(table, str(value).lower())}


KEYS = meanings("record.key", Key)
_WRITTEN = [words_in(language).phrase(f"record.key.{key}") for language in Language for key in Key]
AS_WRITTEN = {fold(label): label for label in _WRITTEN}
SWITCHES = meanings("record.switch", (True, False))
MISERE_KINDS = meanings("record.misere", MisereKind)
NONE = _spellings("record", "none")
ALL = _spellings("record", "all")
DEFAULT = _spellings("record", "default")
SEAT = _spellings("record", "seat")
DASHES = ("-", "–", "—")


def is_blank(text: str) -> bool:
    """Left unfilled, which means unknown."""
    return text in ("", "?", *DASHES)


def split_key(label: str) -> tuple[Key | None, str]:
    """The key that a label starts with, and the rest of the label."""
    words = label.removesuffix(":").split()
    for count in range(min(len(words), 3), 0, -1):
        if key := KEYS.get(fold(" ".join(words[:count])).replace("_", " ")):
            return key, " ".join(words[count:])
    return None, " ".join(words)
