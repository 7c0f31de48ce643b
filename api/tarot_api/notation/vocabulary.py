"""The words of the text format. Both languages are always read, even mixed in one file.

The words that are written come from the catalogues; the synonyms here are only read.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeVar

from tarot_api.language.spelling import fold
from tarot_api.language.words import Language, words_in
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

_SYNONYMS = {
    Key.PLAYERS: "number of players, nombre de joueurs",
    Key.NAMES: "names, noms",
    Key.RULES: "preset, préréglage",
    Key.DEALER: "donneuse",
    Key.HANDS: "hands, mains",
    Key.BIDS: "auction, bidding",
    Key.TAKER: "declarer, preneuse",
    Key.CALLED: "call, called card, called king, carte appelée, roi appelé",
    Key.DISCARD: "discards",
    Key.SLAM_ANNOUNCED: "slam, chelem",
    Key.HANDFULS: "handfuls, poignées",
    Key.MISERES: "misères",
    Key.LEAD: "leader, opening lead, entameur",
    Key.TRICKS: "trick, pli, levée, levées",
    Key.REMAINING: "restes, cartes restantes",
    Key.REVEALED: "shows, shown",
    Key.NOTE: "notes, comment, comments, commentaire, commentaires, remark, remarks, remarque, remarques,"
    "title, titre, date, event, tournament, tournoi, club, table, venue, lieu, referee, arbitre, source",
}


def _spellings(phrase: str, synonyms: str = "") -> list[str]:
    """A phrase in each language that has it, and its synonyms."""
    written = [words_in(language).catalogue.texts.get(phrase) for language in Language]
    return [fold(each) for each in (*written, *synonyms.split(",")) if each]


def meanings(table: str, values: Iterable[T], synonyms: Mapping[T, str]) -> dict[str, T]:
    """What each spelling means, for one table of the catalogues."""
    return {
        spelling: value
        for value in values
        for spelling in _spellings(f"{table}.{str(value).lower()}", synonyms.get(value, ""))
    }


KEYS = meanings("record.key", Key, _SYNONYMS)
_WRITTEN = [words_in(language).phrase(f"record.key.{key}") for language in Language for key in Key]
AS_WRITTEN = {fold(label): label for label in _WRITTEN}
SWITCHES = meanings("record.switch", (True, False), {True: "true, vrai", False: "false, faux"})
MISERE_KINDS = meanings(
    "record.misere",
    MisereKind,
    {
        MisereKind.TRUMPS: "trump, no trump, atouts, d'atout",
        MisereKind.COURTS: "court, no court card, tête, de tête, de têtes",
    },
)
NONE = _spellings("record.none", "aucun, aucune, rien")
ALL = _spellings("record.all", "toutes")
DEFAULT = _spellings("record.default")
SEAT = _spellings("record.seat")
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
