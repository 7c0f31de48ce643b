"""What holds for any evening, in each layout, with any remarks, sitters and separator."""

import json
import random
from itertools import accumulate

import pytest

from tests.api.sheets.evenings import LAYOUTS, Evening
from tests.support.asking import ask, respond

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


@pytest.mark.parametrize("layout", LAYOUTS[:2] + LAYOUTS[3:4])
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


BLOCKS = {
    "totals": lambda his, rng: list(accumulate(his)),
    "averages": lambda his, rng: [round(total / count) for count, total in enumerate(accumulate(his), 1)],
    "bonuses": lambda his, rng: [rng.choice([0, 0, 0, 20]) for _ in his],
    "takes": lambda his, rng: [int(abs(figure) > 150) for figure in his],
    "stakes": lambda his, rng: [rng.randint(-900, 900) for _ in his],
}


def with_a_block(evening, layout, block):
    """The table with one more column for each player, on either side; and those columns' headings."""
    rng, rows = evening.rng, evening.table(layout)
    columns = [BLOCKS[block]([f or 0 for f in his], rng) for his in zip(*evening.figures, strict=True)]
    headings = [f"X{name}" for name in evening.names]
    if layout == "by player":
        columns, headings = list(zip(*columns, strict=True))[-2:], ["Xa", "Xb"]
    place = rng.choice([1, len(rows[0])])
    for row, cells in zip(rows, [headings, *zip(*columns, strict=True)], strict=True):
        row[place:place] = cells
    return evening.text(rows), headings


@pytest.mark.parametrize("block", BLOCKS)
@pytest.mark.parametrize("layout", ["figures", "figures and hands", "hands", "by player"])
def test_extra_columns_never_change_the_standings_in_silence(layout, block):
    """They are passed over, or asked about; and once they are stated, the sheet is read."""
    for seed in SEEDS[:15]:
        evening = Evening(random.Random(seed))
        text, extra = with_a_block(evening, layout, block)
        request = {"text": text, "names": evening.names if layout == "hands" else None}
        status, body = respond("/v1/sheets/parse", request)
        read = json.loads(body)
        if status != 200:
            assert {error["pointer"] for error in read["errors"]} == {"/columns"}, seed
            read = ask(
                "sheets/parse", **request, columns=[{"column": c, "role": "passed_over"} for c in extra]
            )
        assert ask("sheets/score", **read["sheet"])["totals"] == evening.totals, seed


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_reading_that_is_stated_again_gives_the_same_sheet(layout):
    for seed in SEEDS[:15]:
        evening = Evening(random.Random(seed))
        request = {"text": evening.text(evening.table(layout))}
        request["names"] = evening.names if layout == "hands" else None
        read = ask("sheets/parse", **request)
        stated = [{"column": each["column"], "role": each["role"]} for each in read["reading"]["columns"]]
        again = ask("sheets/parse", **request, columns=stated)
        assert (again["sheet"], again["reading"]) == (read["sheet"], read["reading"]), seed


@pytest.mark.parametrize("word", ["Petit", "Rang", "Place", "Club", "Moyenne", "Bout"])
@pytest.mark.parametrize("layout", ["figures", "by player"])
def test_a_word_of_ours_takes_nothing_from_a_player(layout, word):
    for seed in SEEDS[:10]:
        evening = Evening(rng := random.Random(seed))
        evening.names[rng.randrange(len(evening.names))] = word
        read, totals, _ = checked(evening, evening.table(layout), layout)
        assert (read["sheet"]["names"], totals) == (evening.names, evening.totals), seed
