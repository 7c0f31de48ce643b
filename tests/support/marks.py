import pytest


def thorough(*values):
    """A case that is more of the same, which `make test` leaves to `make test-thorough`."""
    return pytest.param(*values, marks=pytest.mark.thorough)


TABLES = pytest.mark.parametrize("players", [thorough(3), thorough(4), 5])
