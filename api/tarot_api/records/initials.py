"""Cards written with the French initials of their suits: pique, cœur, carreau (K) and trèfle."""

import re

from tarot_api.records.outline import Outline
from tarot_api.records.vocabulary import SEATING

_SYMBOLS = {"P": "♠", "C": "♥", "K": "♦", "T": "♣"}
_FRENCH = re.compile(r"(10|[1-9AVCDR])([PCKT])")
_ONLY_FRENCH = re.compile(r".+P|[VR].|[0-9]+K")
_ONLY_ENGLISH = re.compile(r"[SHDCT](?:[0-9]+|[JNQ])|[SH]K|(?:[0-9]+|[AJNQK])[SHD]|[JNQK]C|(?:1[1-9]|2.)T")
_WORD = re.compile(r"\w+")


def with_suits_for_initials(outline: Outline) -> Outline:
    """The text with symbols for initials, if a card can only be French and none can only be English."""
    named = [header.values for header in outline.headers if header.key in SEATING]
    names = set(_WORD.findall(" ".join(sum(named, outline.heading.cells if outline.heading else [])).upper()))
    texts = [header.values for header in outline.headers] + [row.columns for row in outline.tricks]
    words = {word for cells in texts for word in _WORD.findall(" ".join(cells).upper())} - names
    french = {word: card[1] + _SYMBOLS[card[2]] for word in words if (card := _FRENCH.fullmatch(word))}
    if not any(map(_ONLY_FRENCH.fullmatch, french)) or any(map(_ONLY_ENGLISH.fullmatch, words)):
        return outline

    def spelt(text: str) -> str:
        return _WORD.sub(lambda word: french.get(word[0].upper(), word[0]), text)

    for cells in [*(header.values for header in outline.headers), *(row.cells for row in outline.tricks)]:
        cells[:] = map(spelt, cells)
    outline.tricks = [row._replace(typed=spelt(row.typed)) for row in outline.tricks]
    return outline
