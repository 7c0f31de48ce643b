"""The words that head a score sheet's columns and label its rows, in both languages."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from tarot_api.common.language.spelling import fold
from tarot_api.records.vocabulary import DASHES, NONE, SWITCHES, meanings


class Role(StrEnum):
    """What a column gives. Most are named after their field in a summary."""

    NUMBER = "number"
    TAKER = "taker"
    PARTNER = "partner"
    CONTRACT = "contract"
    POINTS = "points"
    OUDLERS = "oudlers"
    CARDS = "cards"
    COUNTED = "counted"
    HANDFULS = "handfuls"
    PETIT_AU_BOUT = "petit_au_bout"
    SLAM_ANNOUNCED = "slam_announced"
    SLAM_BY = "slam_by"
    MISERES = "miseres"
    SITTING_OUT = "sitting_out"
    RECORD = "record"
    ENTRY = "entry"
    # These are never written.
    SCORE = "score"  # the card points, where no other column gives them
    NAME = "name"
    TOTAL = "total"
    REMARK = "remark"
    PASSED_OVER = "passed_over"
    PLAYER = "player"
    SERIES = "series"
    ADJUSTMENT = "adjustment"


_BONUSES = (Role.HANDFULS, Role.PETIT_AU_BOUT, Role.SLAM_ANNOUNCED, Role.SLAM_BY, Role.MISERES)
NEEDED = (Role.TAKER, Role.CONTRACT, Role.POINTS, Role.OUDLERS)
OPTIONAL = (Role.COUNTED, *_BONUSES, Role.PARTNER, Role.SITTING_OUT)
OF_A_HAND = (*NEEDED, *OPTIONAL, Role.CARDS, Role.RECORD, Role.ENTRY)
OF_A_SERIES = (Role.NAME, Role.SERIES, Role.ADJUSTMENT)


class Entry(StrEnum):
    """What a row says of itself."""

    WRITTEN = "written"
    COMPUTED = "computed"  # its figures come from the arbiter, and were claimed by nobody
    PASSED = "passed"
    ADJUSTMENT = "adjustment"
    TOTAL = "total"
    RANK = "rank"  # or an average


BALANCE = ("bilan", "resultat", "resultats", "balance", "result", "results")  # a total, net of the losses
_SERIES_WORDS = "s|series?|m|manche|t|tour|r|round|d|donne|hand|deal|partie|game|position"
_ORDINAL = rf"(?:ere?|re|e|eme|st|nd|rd|th) (?:{_SERIES_WORDS})"
_SERIES = re.compile(rf"(?:(?:{_SERIES_WORDS}) ?(?:n°|no|#)? ?)?[0-9]{{1,4}}(?:{_ORDINAL})?")
_PLAYERS_TOTAL = re.compile(r"(?:total|cumul) .+|[^'].* (?:total|cumul)")  # an apostrophe marks a name
_TOTAL_OF_SOMETHING = re.compile(r"(?:sous[- ]|sub-?|s/)?(?:totals?|totaux|cumul)(?: .+)?")
_NOTHING = {"", "0", "/", "sans", "personne", "nobody", *DASHES, *NONE}
_NOTHING |= {word for word, value in SWITCHES.items() if not value}
ALONE = ("seul", "seule", "alone", "lui-meme", "himself")
SITS_OUT = ("", "x", "/", "m", "mort", "out", "abs", "absent", "absente", *DASHES)
_LONGEST_WORD = 60


def plain(cell: str) -> str:
    """A cell as it is looked up: folded, and without the stop, the colon or the unit that ends it."""
    return _plain(cell[:_LONGEST_WORD])


@lru_cache(maxsize=4096)  # the same few words come on every row
def _plain(cell: str) -> str:
    folded = fold(unicodedata.normalize("NFKC", cell).replace("_", " "))
    return re.sub(r"(?<=.) \(.*\)$", "", folded).rstrip(" .:")


_ROLE_OF = {plain(word): role for word, role in meanings("sheet.column", Role).items()}
_ENTRY_OF = {plain(word): entry for word, entry in meanings("sheet.entry", Entry).items()}


def role_of(heading: str) -> Role | None:
    word = plain(heading).rstrip(" ?")
    return Role.TOTAL if _PLAYERS_TOTAL.fullmatch(word) else _ROLE_OF.get(word)


def entry_of(cell: str) -> Entry | None:
    word = plain(cell)
    return Entry.TOTAL if _TOTAL_OF_SOMETHING.fullmatch(word) else _ENTRY_OF.get(word)


def names_a_series(cell: str) -> bool:
    """`S1`, `Manche 2`, `3e position`, or a bare number."""
    return _SERIES.fullmatch(plain(cell)) is not None


def says_nothing(cell: str) -> bool:
    """An empty cell, or one such as `non` or `Pas de poignée`."""
    word = plain(cell)
    return word in _NOTHING or word.startswith(("pas de ", "no ", "aucun ", "aucune "))


def is_a_word_of_sheets(name: str) -> bool:
    return bool(role_of(name) or entry_of(name)) or names_a_series(name) or says_nothing(name)
