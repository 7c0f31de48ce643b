"""The operations of the API, a module for each part of the game.

Each is a plain function from a request and a language to a response. The routes, the spec and the
commands are all derived from them.
"""

from tarot_api.operations import (
    before_play,
    games,
    play,
    records,
    reference,
    review,
    scoring,
    sheets,
    tournaments,
)
from tarot_api.operations.operation import Operation

OPERATIONS: list[Operation] = [
    *play.GROUP.operations,
    *before_play.GROUP.operations,
    *scoring.GROUP.operations,
    *sheets.GROUP.operations,
    *games.GROUP.operations,
    *review.GROUP.operations,
    *records.GROUP.operations,
    *tournaments.GROUP.operations,
    *reference.GROUP.operations,
]
