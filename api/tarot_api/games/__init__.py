"""A whole game, for a client with no rules of its own.

The paths `games/audit`, `claim`, `solve` and `review` are in `disputes`.
"""
