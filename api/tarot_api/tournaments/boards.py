"""`/v1/boards/score`: the notes of one deal."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules.core.bounds import Amount, Input
from tarot_rules.tournament.marks import TOP, shown, takers_notes


class BoardRequest(Input, frozen=True):
    """The results of one deal, wherever it was played."""

    scores: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=10_000)]
    """Each taker's score."""


class Notes(Struct, frozen=True):
    """What one result is worth, in per cent and to three decimals."""

    attack: float
    """The share of the other results that the taker beats, a tie counting half. A lone result gets 50."""
    defence: float
    """100 less the taker's note."""


class BoardNotes(Struct):
    """One travelling sheet, or an app's deal of the day."""

    notes: list[Notes]
    """For each score, in their order."""


@operation("/v1/boards/score", {"scores": [56, 62, -56, -52, 56]}, slow=True)
def score_board(request: BoardRequest, words: Translator) -> BoardNotes:
    """Compare the scores of one deal

    Each gets its note, as in a duplicate individual (FFT Fascicule 3, p. 7).
    """
    notes = {
        unit: Notes(shown(note), shown(TOP - note)) for unit, note in takers_notes(request.scores).items()
    }
    return BoardNotes([notes[unit] for unit in request.scores])
