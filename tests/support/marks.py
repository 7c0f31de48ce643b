import pytest


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


TABLES = pytest.mark.parametrize("players", [thorough(3), thorough(4), 5])
