"""Sentences in the caller's language, from the catalogues under messages/.

In a template, `{best:card}` writes the fact `best` as a card, and `{card}` is short for `{card:card}`.
A style is one of `_STYLES`, or a table under `[term]` or `[plural]` in the catalogue.
"""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

from tarot_rules.core.bounds import MOST_SEATS
from tarot_rules.core.cards import DECK, JACK, Card, Suit
from tarot_rules.core.table import TABLES
from tarot_rules.scoring.figures import WrongFigure

SUIT_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_LONGEST_QUOTE = 40


class Language(StrEnum):
    """The language of every message and explanation. Codes never change with it."""

    EN = "en"
    FR = "fr"


Style = Callable[["Translator", Any], object]


class Translator:
    """One language, and the names of the players if they have any."""

    __slots__ = ("catalogue", "names")

    def __init__(self, catalogue: "Catalogue", names: Sequence[str] | None = None) -> None:
        self.catalogue, self.names = catalogue, names

    def naming(self, names: Sequence[str] | None) -> "Translator":
        return Translator(self.catalogue, names) if names else self

    def say(self, key: str, /, **facts: object) -> str:
        """A sentence. It starts with a capital, unless it starts with a name as the user wrote it."""
        text, styled, opens_with = self.catalogue.templates[key]
        for slot, name, style in styled:
            facts[slot] = style(self, facts[name])
        said = text.format_map(facts)
        if opens_with is None or (self.names and opens_with and facts[opens_with] is not None):
            return said
        return said[:1].upper() + said[1:]

    def phrase(self, key: str, /, **facts: object) -> str:
        """A part of a sentence."""
        text, styled, _ = self.catalogue.templates[key]
        return text.format_map(facts | {slot: style(self, facts[name]) for slot, name, style in styled})

    def card(self, card: Card) -> str:
        return self.catalogue.cards[card]

    def seat(self, seat: int | None, unknown: str = "word.player") -> str:
        if seat is None:
            return self.catalogue.texts[unknown]
        return self.names[seat] if self.names else self.catalogue.seats[seat]

    def listed(self, items: Sequence[str], last: str = "word.and") -> str:
        if len(items) < 2:
            return items[0] if items else ""
        return f"{', '.join(items[:-1])} {self.catalogue.texts[last]} {items[-1]}"

    def row(self, amounts: Sequence[int]) -> str:
        """Figures by seat. On a sheet with more seats than a table, those with nothing are left out."""
        crowded = len(amounts) > max(TABLES) and any(amounts)
        figures = {seat: amount for seat, amount in enumerate(amounts) if amount or not crowded}
        if self.names:
            return ", ".join(f"{self.names[seat]} {amount}" for seat, amount in figures.items())
        return self.listed([self.phrase("word.figure", amount=figures[seat], seat=seat) for seat in figures])

    def wrong_figures(self, wrong: Sequence[WrongFigure]) -> str:
        """Each wrong figure beside the right one, once for all the seats that share both."""
        alike: dict[tuple[int, int], list[str]] = {}
        for figure in wrong:
            alike.setdefault((figure.written, figure.right), []).append(self.seat(figure.seat))
        return self.phrase("word.semicolon").join(
            self.phrase("word.wrong_figure", written=written, right=right, whose=self.listed(seats))
            for (written, right), seats in alike.items()
        )

    def points(self, half_points: int) -> str:
        return f"{half_points // 2}{self.catalogue.half}" if half_points % 2 else str(half_points // 2)

    def points_with_noun(self, half_points: int) -> str:
        """A number of points, with its noun.

        French has the singular below two, and English only for exactly one.
        """
        singular = half_points < 4 if self.catalogue.language is Language.FR else half_points == 2
        return self.phrase("word.point" if singular else "word.points", n=self.points(half_points))

    def quoted(self, text: object) -> str:
        shown = "".join(char if char.isprintable() else "�" for char in str(text)[: _LONGEST_QUOTE + 1])
        cut = shown if len(shown) <= _LONGEST_QUOTE else f"{shown[:-1]}…"
        return self.catalogue.texts["word.quoted"].format(text=cut)


_STYLES: dict[str, Style] = {
    "card": Translator.card,
    "cards": lambda words, cards: words.listed([words.card(card) for card in cards]),
    "ranks": lambda words, cards: words.listed([words.phrase("word.rank", n=card.rank) for card in cards]),
    "coded": lambda words, cards: words.listed([f"{words.card(card)} ({card})" for card in cards], "word.or"),
    "seat": Translator.seat,
    "taker": lambda words, seat: words.seat(seat, "word.taker"),
    "points": Translator.points,
    "n_points": Translator.points_with_noun,
    "quoted": Translator.quoted,
    "choices": lambda words, choices: words.listed([str(choice) for choice in choices], "word.or"),
    "row": Translator.row,
    "wrong_figures": Translator.wrong_figures,
}


class Catalogue:
    """Every file of one language, with its templates parsed once."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.texts: dict[str, str] = {}
        for file in (files("tarot_api.common.language") / "messages" / language).iterdir():
            self.texts.update(_flattened(tomllib.loads(file.read_text(encoding="utf-8"))))
        self.half = self.texts["word.half"]
        self.seats = [self.texts["word.seat"].format(n=seat) for seat in range(MOST_SEATS)]
        self.cards = {card: self._card(card, "card") for card in DECK}
        self.card_names = {card: self._card(card, "card_name") for card in DECK}
        self.templates = {key: self._parsed(text) for key, text in self.texts.items()}

    def _card(self, card: Card, table: str) -> str:
        if card.suit is None or f"{table}.{card}" in self.texts:
            return self.texts[f"{table}.{card}"]
        if card.suit is Suit.TRUMPS:
            form = "trump"
        else:
            form = card[1] if card.rank >= JACK or card.rank == 1 else "pip"
        of = self.texts[f"term.suit.{card.suit}"]
        return self.texts[f"{table}.{form}"].format(n=card.rank, of=of, symbol=SUIT_SYMBOLS.get(card.suit))

    def _parsed(self, template: str) -> tuple[str, list[tuple[str, str, Style]], str | None]:
        """The text with plain slots; each slot that takes a styled fact; and how the text opens.

        It opens with None for plain text, the fact's name for a seat, and "" for another fact.
        """
        text, styled = "", []
        opens_with = None
        for literal, name, style_name, _ in Formatter().parse(template):
            text += literal.replace("{", "{{").replace("}", "}}")
            if name is None:
                continue
            if not text:
                opens_with = name if (style_name or name) in ("seat", "taker") else ""
            slot = name
            if style := self._style(style_name or name):
                slot = f"{name} as {style_name}"
                styled.append((slot, name, style))
            text += f"{{{slot}}}"
        return text, styled, opens_with

    def _style(self, style: str) -> Style | None:
        if style in _STYLES:
            return _STYLES[style]
        if f"plural.{style}.one" in self.texts:
            one, other = self.texts[f"plural.{style}.one"], self.texts[f"plural.{style}.other"]
            singular = (0, 1) if self.language is Language.FR else (1,)
            return lambda words, count: (one if count in singular else other).format(n=count)
        prefix = f"term.{style}."
        terms = {key.removeprefix(prefix): text for key, text in self.texts.items() if key.startswith(prefix)}
        return (lambda words, value: terms[value]) if terms else None


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, str):
            yield prefix + key, value
        else:
            yield from _flattened(value, f"{prefix}{key}.")


@cache
def words_in(language: Language) -> Translator:
    return Translator(Catalogue(language))


def after_colon(sentence: str, names: Sequence[str] | None = None) -> str:
    """A sentence without its capital, unless it opens with a player's name."""
    return sentence if sentence.startswith(tuple(names or ())) else sentence[:1].lower() + sentence[1:]
