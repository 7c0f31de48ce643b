"""A sheet that is written reads back whole, and holds no formula."""

import csv
import random
import re

import pytest

from tests.support.asking import ask, problem
from tests.support.bots import known_hand
from tests.support.stacking import cards

AWKWARD_NAMES = [
    *(
        "=1+1",
        "+A1",
        "-2",
        "@SUM(A1)",
        "a,=b",
        "a;=b",
        "\t=x",
        "x\n=y",
        '"',
        "'Ana",
        "a\\u{41}",
        " Ana",
        "a\u00a0b",
    ),
    *("Total", "Taker", "Petit", "passe", "none", "S1", "12", "Seat 1", "attack", "alone", "Entry", "No one"),
    *("Ana", "ana", "Ana: courts", "Ben + Ana", "# Dan", "Rule base", "Players", "Cléo", "Cleo", "王芳", "x"),
    *(" ", "\u0301", "Bilan", "Subtotal"),
]
RULES = {"misere_value": 10, "multipliers": {"pousse": 3}, "handful_values": [20, 40, 60]}
PRESETS = [{"preset": "fft-2012"}, {"preset": "fft-2025"}, {"preset": "fft-2012", "edition": "2025"}]


def random_summary(rng, playing):
    count = {"points": rng.randrange(28, 156) / 2, "oudlers": rng.choice([1, 2])}
    count |= {"petit_au_bout": rng.choice([None, "attack", "defence"])}
    slam = {"points": 91, "oudlers": 3, "slam_by": "attack"}
    piles = [{"cards": cards("S1-SK"), "counted": "defence"}, {"cards": []}]
    return rng.choice([count, count, slam, *piles]) | {
        "contract": rng.choice(["petite", "pousse", "garde_sans"]),
        "taker": rng.choice(playing),
        "partner": rng.choice(playing) if len(playing) == 5 else None,
        "handfuls": rng.choice([None, ["triple"]]),
        "slam_announced": rng.choice([None, True]),
        "miseres": rng.choice(
            [None, [{"seat": rng.choice(playing), "kind": kind} for kind in ("courts", "trumps")]]
        ),
    }


def random_row(rng, seats):
    playing = sorted(rng.sample(range(seats), rng.randint(3, min(seats, 5))))
    out = {"sitting_out": [seat for seat in range(seats) if seat not in playing] or None}
    figures = [rng.choice([0, -30, 60, 1500]) for _ in range(seats)]
    record = known_hand(len(playing), 0)[-1].record | {
        "names": ["=A", "b,=c", "d;@e", '"q"', "f|+g"][: len(playing)]
    }
    hand = rng.choice([{"summary": random_summary(rng, playing)}] * 3 + [{"record": record}])
    alone = [figure if seat in playing else 0 for seat, figure in enumerate(figures)]
    kinds = [hand, hand | {"claimed_scores": figures}, {"passed": True}, {"claimed_scores": alone}]
    subtotals = {"subtotals": rng.choice([None, None, [50, None, *figures[2:]]])}
    return rng.choice([*(kind | out for kind in kinds), {"adjustment": figures}]) | subtotals


def random_sheet(seed):
    rng = random.Random(seed)
    seats = rng.choice([3, 4, 5, 7, 12])
    return {
        "seats": seats,
        "names": rng.choice([None, *[rng.sample(AWKWARD_NAMES, seats)] * 4]),
        "rows": [random_row(rng, seats) for _ in range(rng.choice([0, 1, 2, 6]))],
        "claimed_totals": rng.choice([None, [rng.choice([0, 50]) for _ in range(seats)]]),
        "rules": RULES | rng.choice(PRESETS),
    }


def without_nulls(data):
    if isinstance(data, dict):
        return {name: without_nulls(value) for name, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_any_sheet_reads_back_whole_and_holds_no_formula(lang):
    for seed in range(100):
        sheet = random_sheet(seed)
        text = ask("sheets/format", lang, sheet=sheet)["text"]
        read = ask("sheets/parse", text=text)
        assert (without_nulls(read["sheet"]), read["warnings"]) == (without_nulls(sheet), []), text
        for separator in ",;\t":  # a spreadsheet may well split on the wrong one
            cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
            assert [cell for cell in cells if re.match(r"\s*(?:[=+@]|-(?![0-9]+(?:$|[,;])))", cell)] == []


SHEET = {
    "names": ["Ana", "Ben", "Cléo"],
    "rows": [{"summary": {"contract": "garde", "taker": 1, "points": 49, "oudlers": 2}}],
}


def test_the_rules_are_always_written_and_the_figures_go_beside_their_hand():
    assert ask("sheets/format", sheet=SHEET)["text"].splitlines() == [
        "Rules,fft-2025",
        "Hand,Ana,Ben,Cléo,Taker,Contract,Points,Oudlers,Entry",
        "1,-66,132,-66,Ben,garde,49,2,computed",
        "Total,-66,132,-66,,,,,computed",
    ]


def test_a_file_without_rules_is_scored_by_those_in_force():
    text = ask("sheets/format", sheet=SHEET)["text"].removeprefix("Rules,fft-2025\n")
    answer = ask("sheets/score", **ask("sheets/parse", text=text)["sheet"])
    assert answer["rows"][0]["score"]["rules"]["preset"] == "fft-2025"


def test_a_computed_figure_that_somebody_changed_is_checked():
    text = ask("sheets/format", sheet=SHEET)["text"].replace("1,-66,132", "1,-66,232")
    answer = ask("sheets/score", **ask("sheets/parse", text=text)["sheet"])
    faults = answer["rows"][0]["faults"] + answer["faults"]
    assert [fault["code"] for fault in faults] == ["score_mismatch", "total_mismatch"]


def test_a_sheet_that_cannot_be_scored_is_not_written():
    refusal = problem("sheets/format", sheet={"seats": 3, "rows": [{"adjustment": [0]}]})
    assert refusal["errors"][0]["pointer"] == "/sheet/rows/0/adjustment"
