"""Sheets that were once misread, the reader's questions and their answers. Totals are model-labelled."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.api.sheets.test_real_layouts import FILES, totals_and_faults
from tests.support.asking import ask, fields, problem

FOUR = "Anne,Bruno,Chloé,Denis"
READ = [
    ("bonus-columns.csv", {}, [166, -197, -114, -16, 161]),
    ("totals-beside-figures.csv", {}, [-16, -78, 186, -26, -66]),
    ("heading-repeated.csv", {}, [178, 122, -214, -86]),
    ("side-counted.csv", {"names": FOUR, "column": "Pour:counted"}, [153, 69, -111, -111]),
    ("both-ways.csv", {"running_totals": "true"}, [330, -110, -110, -110]),
    ("player-called-petit.csv", {}, [198, -66, -66, -66]),
    ("player-called-petit.csv", {"names": "Martin,Petit,Roux,Durand"}, [198, -66, -66, -66]),
    ("player-called-rang.csv", {}, [80, 1, -40, -41]),
    ("merged.ods", {}, [182, -18, -146, -18]),
    ("plain.xls", {}, [116, 180, -212, -84]),
    ("strict.xlsx", {}, [116, 180, -212, -84]),
]


@pytest.mark.parametrize(("name", "query", "totals"), READ)
def test_a_file_gives_its_standings(upload, name, query, totals):
    assert totals_and_faults(upload(name, **query).json()) == (totals, [])


@pytest.mark.parametrize("names", [None, ["Anne", "Bruno", "Chloé", "Denis", "Emma"]])
def test_running_sums_may_repeat_the_bare_names(names):
    text = (FILES / "totals-beside-figures.csv").read_text(encoding="utf-8").replace(" (cumul)", "")
    assert totals_and_faults(ask("sheets/parse", text=text, names=names)) == ([-16, -78, 186, -26, -66], [])


ASKED = [
    ("side-counted.csv", {"names": FOUR}, ("/columns", 1, "Pour"), "counted"),
    ("side-counted.csv", {}, ("/names", 1, None), None),
    ("unknown-bonus.csv", {}, ("/columns", 1, "Primes"), "handfuls"),
    ("both-ways.csv", {}, ("/running_totals", 3, None), "true"),
    ("no-heading.csv", {}, ("/layout", 1, None), "row_per_player"),
    ("forgotten-figure.csv", {}, ("/text", 2, "Cy"), None),
    ("error.ods", {}, ("/text", 3, "#REF!"), None),
    ("uncalculated.ods", {}, ("/text", None, None), None),
    ("remark.csv", {"column": "Roy, J.:player"}, ("/columns", 1, "Roy, J."), None),
    ("remark.csv", {"column": ["A:series", "B:player"]}, ("/columns", 1, "Hand"), "passed_over"),
]


@pytest.mark.parametrize(("name", "query", "place", "choice"), ASKED)
def test_a_question_points_at_what_settles_it(upload, name, query, place, choice):
    answer = upload(name, **query)
    [error] = answer.json()["errors"]
    assert (answer.status_code, fields(error, "pointer", "line", "excerpt")) == (422, place)
    assert choice in error["suggestions"] if choice else not error["suggestions"]


def test_an_unknown_role_is_a_400(upload):
    answer = upload("remark.csv", column="A:playr")
    assert (answer.status_code, answer.json()["errors"][0]["suggestions"]) == (400, ["player"])


def stated(**roles):
    return [{"column": column, "role": role} for column, role in roles.items()]


def test_a_column_that_explains_no_difference_is_only_passed_over():
    text = (FILES / "unknown-bonus.csv").read_text(encoding="utf-8").replace("258", "198").replace("86", "66")
    read = ask("sheets/parse", text=text)
    assert totals_and_faults(read) == ([198, -66, -66, -66], [])
    assert [warning["code"] for warning in read["warnings"]] == ["words_passed_over"]


def test_an_unknown_layout_opens_once_its_columns_are_stated():
    columns = stated(Qui="taker", B="contract", Fait="points", d="oudlers")
    read = ask(
        "sheets/parse", text="Qui;Quoi;Fait;Nb\nBen;garde;49;2", names=["Ana", "Ben", "Cy"], columns=columns
    )
    assert totals_and_faults(read) == ([-66, 132, -66], [])


def test_each_column_has_a_name_of_its_own():
    columns = ask("sheets/parse", text=";A;B;C;Vu;Vu\n1;60;-30;-30;x;y")["reading"]["columns"]
    assert [column["column"] for column in columns] == ["$A", "A", "B", "C", "E", "F"]
    assert [column["letter"] for column in columns] == list("ABCDEF")


def test_points_that_no_figure_agrees_with_are_a_question():
    rows = ["132;-66;-66;A;garde;42;2", "-27;54;-27;B;petite;48;2", "-30;-30;60;C;petite;45;2"]
    text = "\n".join(["A;B;C;Preneur;Contrat;Points;Bouts", *rows])
    assert fields(problem("sheets/parse", text=text)["errors"][0], "pointer", "excerpt") == (
        "/columns",
        "Points",
    )
    read = ask("sheets/parse", text=text, columns=stated(Points="passed_over"))
    assert totals_and_faults(read) == ([75, -42, -33], [])


@pytest.mark.parametrize(
    ("totals", "expected"), [((110, -30, -30), [110, -30, -30]), ((60, -30, -30), [60, -30, -30])]
)
def test_the_total_shows_whether_a_bonus_counts(totals, expected):
    text = "Nom;S1;Bonus;Total\nAna;60;50;{}\nBen;-30;;{}\nCy;-30;;{}".format(*totals)
    assert totals_and_faults(ask("sheets/parse", text=text)) == (expected, [])


def test_a_question_on_one_of_several_tabs_keeps_its_column(client):
    book = Workbook()
    for tab in (book.active, book.create_sheet()):
        for line in (FILES / "unknown-bonus.csv").read_text(encoding="utf-8").splitlines():
            tab.append(line.split(","))
    book.save(file := BytesIO())
    [error] = client.post("/v1/sheets/parse", content=file.getvalue()).json()["errors"]
    assert fields(error, "pointer", "excerpt") == ("/columns", "Primes")
