import json
from pathlib import Path

import pytest

from tests.support.asking import ask

SHEET = """\
Soirée du jeudi
Ana;Ben;Cléo;Preneur;Contrat;Points;Bouts
-66;132;-66;Ben;garde;49;2
7;7;-14;Cléo;petite;44;1
"""


@pytest.fixture
def sheet(run):
    def check(text, *flags):
        Path("sheet.csv").write_text(text, encoding="utf-8")
        return run("sheet", "sheet.csv", *flags)

    return check


def test_a_wrong_row_is_reported_on_its_line_above_the_right_standings(sheet):
    status, report, errors = sheet(SHEET)
    assert (status, errors) == (1, "")
    assert "Line 4: the score is written wrongly: 7 in place of 32 for Ana and Ben" in report
    assert "the contract's 25 points were left out" in report
    standings = [line.split() for line in report.splitlines()[-3:]]
    assert standings == [
        ["1", "Ben", "+164", "1", "1"],
        ["2", "Ana", "-34", "0", "0"],
        ["3", "Cléo", "-130", "1", "0"],
    ]


def test_house_rules_come_from_the_flags(sheet):
    assert sheet(SHEET, "--rule", "contract_values.petite=0")[0] == 0


def test_json_is_the_answer_of_the_api_and_a_request_is_read_too(sheet):
    request = ask("sheets/parse", text=SHEET)["sheet"]
    for text in (SHEET, json.dumps(request)):
        assert json.loads(sheet(text, "--json", "--lang", "fr")[1]) == ask("sheets/score", "fr", **request)


def test_a_series_is_reported_by_its_column_and_a_total_by_its_player(sheet):
    status, report, _ = sheet("Nom,S1,S2,Total\nAna,10,5,15\nBen,-4,-1,-6\nCléo,-6,-1,-7")
    assert (status, 'Column "S2"' in report, "total written for Ben" in report) == (1, True, True)


def test_hands_alone_need_the_players(sheet):
    hands = "Taker,Contract,Points,Oudlers\nBen,G,49,2"
    assert (sheet(hands)[0], sheet(hands, "--players", "Ana,Ben,Cléo")[0]) == (2, 0)


def test_a_warning_goes_to_standard_error_and_is_no_fault(sheet):
    status, _, errors = sheet("A,B,C\n60,-30,-30\n20,50,-70\n-5,25,-20")
    assert (status, "running totals" in errors) == (0, True)


def test_a_question_names_the_flag_that_settles_it(sheet):
    hands, players = "Taker,Contract,Points,Oudlers,Pour\nBen,G,42,1,defence", "--players=Ana,Ben,Cléo"
    assert sheet(hands)[2].endswith("To settle it: --players\n")
    assert "To settle it: --column Pour=counted, " in sheet(hands, players)[2]
    assert sheet(hands, players, "--column", "Pour=counted")[1].splitlines()[-3].split()[:3] == [
        "1",
        "Ben",
        "+132",
    ]
    assert sheet("A,B,C\n60,-30,-30\n140,-70,-70")[2].endswith("--running-totals, --no-running-totals\n")


def test_the_first_line_says_how_the_sheet_was_read(sheet):
    report = sheet("N°,A,B,C\n1,60,-30,-30\n2,140,-70,-70", "--running-totals")[1]
    told = 'Read with a row for each hand. The figures are running totals. Columns passed over: "N°".'
    assert report.splitlines()[0] == told


def test_a_name_cannot_drive_the_terminal(sheet):
    assert "\x1b" not in "".join(sheet("A\x1b[2J,B,C\n60,-30,-31\n")[1:])


FLAGS = {
    "--players": "Ana,Ben",
    "--rules": "ours",
    "--rule": "base=lots",
    "--layout": "sideways",
    "--column": "A=x",
}


@pytest.mark.parametrize(("flag", "value"), FLAGS.items())
def test_a_wrong_flag_is_named(sheet, flag, value):
    status, _, errors = sheet(SHEET, flag, value)
    assert (status, errors.startswith(f"tarot-arbiter: {flag}: ")) == (2, True)


def test_a_missing_file(run):
    assert run("sheet", "none.csv") == (2, "", "none.csv: There is no such file.\n")
