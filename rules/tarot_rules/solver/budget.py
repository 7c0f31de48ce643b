"""How far a search may go."""

from typing import Annotated

from msgspec import Meta

# The budget of one question. Changing it changes which are decided: it may grow, and must never shrink.
POSITIONS = 1_000_000
Positions = Annotated[int, Meta(ge=0, le=POSITIONS)]


class BudgetSpent(Exception):
    pass


class Budget:
    """Counts positions, not seconds, so that a question gets the same answer on every machine."""

    def __init__(self, positions: int | None = None) -> None:
        self.positions, self.spent = POSITIONS if positions is None else positions, 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self.positions:
            self.spent = self.positions
            raise BudgetSpent
