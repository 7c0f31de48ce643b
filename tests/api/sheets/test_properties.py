"""What holds for any evening, in each layout, with any remarks, sitters and separator."""

import random

import pytest

from tests.api.sheets.evenings import LAYOUTS, Evening
from tests.support.asking import ask

SEEDS = range(60)


def checked(evening, rows, layout):
    """The answer of `sheets/parse`, the totals, and each fault's row with the players that it names."""
    names = evening.names if layout == "hands" else None
    read = ask("sheets/parse", text=evening.text(rows), names=names)
    scored = ask("sheets/score", **read["sheet"])
    faults = [
        (index, [name for name in evening.names if name in fault["message"]])
        for index, row in enumerate(scored["rows"])
        for fault in row["faults"]
    ]
    return read, scored["totals"], faults


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_evening_reads_back_to_its_totals(layout):
    for seed in SEEDS:
        evening = Evening(random.Random(seed))
        read, totals, faults = checked(evening, evening.table(layout), layout)
        assert (read["sheet"]["names"], totals, faults) == (evening.names, evening.totals, []), seed


@pytest.mark.parametrize("layout", [layout for layout in LAYOUTS if layout != "hands"])
def test_one_slip_names_only_its_row_and_its_player(layout):
    for seed in SEEDS:
        evening = Evening(rng := random.Random(seed))
        row = rng.randrange(len(evening.figures))
        seat = rng.choice([seat for seat, figure in enumerate(evening.figures[row]) if figure])
        evening.figures[row][seat] += rng.choice([-10, 1, 1000])
        assert checked(evening, evening.table(layout), layout)[2] == [(row, [evening.names[seat]])], seed


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_column_of_other_numbers_is_reported_and_changes_nothing(layout):
    for seed in SEEDS:
        evening = Evening(rng := random.Random(seed))
        heading, *rows = evening.table(layout)
        place = rng.randint(1, len(heading))
        heading.insert(place, "Cagnotte")
        for row in rows:
            row.insert(place, rng.randint(1001, 2000) * rng.choice([1, 1, 1, -1]))
        read, totals, faults = checked(evening, [heading, *rows], layout)
        assert (totals, faults) == (evening.totals, []), seed
        assert any("Cagnotte" in warning["message"] for warning in read["warnings"]), seed
