"""`tarot-arbiter score`."""

import json

import pytest

GARDE = "--players 4 --contract garde --taker 1 --points 49 --oudlers 2"


@pytest.mark.parametrize(
    ("flags", "scores"),
    [
        # The federation's first and last worked examples.
        (f"{GARDE} --handful simple --petit-au-bout attack", [-106, 318, -106, -106]),
        (
            f"{GARDE} --points 87 --handful simple --petit-au-bout attaque --slam-announced --slam-by attack",
            [-582, 1746, -582, -582],
        ),
        # 91 - 50.5 = 40.5 against 41: down by 1, (25 + 1) × 4.
        (
            "--players A,B,C,D,E --contract GS --taker a --partner C"
            " --counted défense --points 50,5 --oudlers 1",
            [-208, 104, -104, 104, 104],
        ),
        # (30 + 8) × 2 = 76, rounded to 80; and 10 from each to seat 0.
        (
            f"{GARDE} --rules classic --rule base=30 --rule rounding=10"
            " --rule misere_value=10 --misere 0:trumps",
            [-50, 230, -90, -90],
        ),
        # 91 - 41.5 = 49.5, cut to 49: a margin of 8 rounded up to 10, so 40 + 10 × 2.
        (
            f"{GARDE} --contract G --counted Défense --points 41,5 --oudlers 1 --rule half_point=dropped"
            " --rule contract_values.garde=40 --rule margin_step=5"
            " --rule auction=until_all_pass --rule callable=any_court",
            [-60, 180, -60, -60],
        ),
        # A discard of six low cards and one trick of 10 points: 13 against 51, (25 + 38) × 1.
        (
            "--players 4 --contract prise --taker 0 --cards S2 S3 S4 S5 S6 S7 R♥ H2 H3 21",
            [-189, 63, 63, 63],
        ),
    ],
)
def test_scores(run, flags, scores):
    status, output, _ = run("score", *flags.split(), "--json")
    assert (status, json.loads(output)["scores"]) == (0, scores)


def test_the_report_and_a_wrong_sheet(run):
    flags = f"{GARDE} --players Ann,Bob,Cy,[b]Di --lang fr --claimed -33 99 -33 -33"
    status, output, _ = run("score", *flags.split())
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert status == 1
    assert [line.split()[0] for line in lines[:3]] == ["+50", "+16", "+66"]
    assert {"+66 Chaque défenseur paie 66.", "Ann Bob Cy [b]Di", "-66 +198 -66 -66"} <= set(lines)


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--players 6", "--players: A hand has three, four or five players"),
        ("--players 5", "--partner: At five the partner is needed"),
        ("--taker 4", "--taker: There is no seat 4"),
        ("--contract gadre", '--contract: "gadre" is not one of'),
        ("--points nan", '--points: "nan" is not a number'),
        ("--points 49.2", "--points: Points are whole or end in a half"),
        ("--points 3", "--points: With 2 oudlers"),
        ("--cards 7C", '--cards: "7C" is not a safe spelling'),
        ("--cards S1", "--cards: Give either points and oudlers, or cards"),
        ("--handful big", '--handful: "big" is not one of simple, double or triple'),
        ("--petit-au-bout us", '--petit-au-bout: "us" is not one of attack or defence'),
        ("--misere trumps", '--misere: "trumps" needs two parts'),
        ("--claimed 1 2", "--claimed: This list has 2 items"),
        ("--rules belote", "--rules: There is no preset"),
        ("--rule base", '--rule: "base" needs two parts'),
        ("--rule bse=3", '--rule: There is no field "bse" here. Did you mean "base"?'),
        ("--rule base=3 --rule base=4", '--rule: "base" is given twice'),
    ],
)
def test_an_error_names_its_flag(run, flags, error):
    status, output, errors = run("score", *GARDE.split(), *flags.split())
    assert (status, output) == (2, "")
    assert errors.startswith(f"tarot-arbiter: {error}")
