"""How far a search may go."""

# The budget of one question. Changing it changes which are decided: it may grow, and must never shrink.
POSITIONS = 1_000_000


class BudgetSpent(Exception):
    pass


class Budget:
    """Counts positions, not seconds, so that a question gets the same answer on every machine."""

    def __init__(self, positions: int) -> None:
        self.positions, self.spent = positions, 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self.positions:
            self.spent = self.positions
            raise BudgetSpent
