"""A club's list of players, as people keep it."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.asking import ask, problem

CLUB = [
    {"name": "Martin Jean", "licence": "0700100", "club": "Chalon"},
    {"name": "Martin Éric", "licence": "0700125", "club": "Mâcon"},
    {"name": "Mort 1", "ranked": False},
]
ROWS = [["Nom", "Prénom", "Licence", "Club"], ["Martin", "Jean", "0700100", "Chalon"]]
ROWS += [["Martin", "Éric", "0700125", "Mâcon"], ["Mort", "1", "", ""]]


def written(rows, separator=";"):
    return "\n".join(separator.join(row) for row in rows)


def read(text):
    for lang in ("fr", "en"):
        answer = ask("entrants/parse", lang, text=text)
    return answer["entrants"], [(each["code"], each["line"]) for each in answer["warnings"]]


SAME_LIST = {
    **{f"separated by {each!r}": written(ROWS, each) for each in (";", ",", "\t", " | ")},
    "columns reversed": written(row[::-1] for row in ROWS),
    "a title and empty rows": "Tournoi de la Saint-Jean, 2025;;;\n;;;\n"
    + written(ROWS).replace("\n", "\r\n;;;\r\n"),
    "headings again": written([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "other headings": written([["NOM DU JOUEUR", "prenom", "N° de licence FFT", "Nom du club"], *ROWS[1:]]),
    "in English": written([["Last name", "First name", "License no.", "Club"], *ROWS[1:]]),
    "numbered in the margin": written([str(number or ""), *row] for number, row in enumerate(ROWS)),
    "kept as text": written(ROWS).replace("0700100", "'0700100").replace("0700125", '="0700125"'),
    "one column for both names": written([" ".join(row[:2]), *row[2:]] for row in ROWS),
}


@pytest.mark.parametrize("form", SAME_LIST)
def test_a_table_is_read_however_it_is_laid_out(form):
    assert read(SAME_LIST[form]) == (CLUB, [])


def test_a_file_is_read_in_its_encoding_and_a_workbook_on_the_tab_with_headings(client):
    book, saved = Workbook(), BytesIO()
    book.active.append(["Bienvenue"])
    tab = book.create_sheet("Inscrits")
    for row in ROWS:
        tab.append(row)
    book.save(saved)
    for body, warned in ((written(ROWS).encode("cp1252"), []), (saved.getvalue(), ["tabs_not_read"])):
        answer = client.post("/v1/entrants/parse", content=body).json()
        assert (answer["entrants"], [each["code"] for each in answer["warnings"]]) == (CLUB, warned)


@pytest.mark.parametrize(
    "text",
    [
        "Anne B.\nMartin, Jean\n\nJoueur 1\nAnne B.",
        "Joueurs\n1. Anne B.\n2) Martin, Jean\n3;Joueur 1\n- Anne B.;;",
    ],
)
def test_one_name_a_line(text):
    assert read(text) == ([{"name": name} for name in ("Anne B.", "Martin, Jean", "Joueur 1", "Anne B.")], [])


def test_a_team_is_a_column_or_the_entrant_itself():
    assert read("Joueur;Équipe\nRoux;Dijon 2025")[0] == [{"name": "Roux", "team": "Dijon 2025"}]
    assert read("Triplette;Club\nLes Joueurs;Dijon")[0] == [{"name": "Les Joueurs", "club": "Dijon"}]


def test_whatever_is_passed_over_is_said():
    assert read("Concours du samedi\nRoux\nPetit\n2 joueurs") == (
        [{"name": "Roux"}, {"name": "Petit"}],
        [("not_an_entrant", 1), ("not_an_entrant", 4)],
    )
    assert read("Nom;Licence;Payé\nRoux;en cours;oui\nPetit;en cours\nMort;0712\nTotal;3") == (
        [{"name": "Roux"}, {"name": "Petit"}, {"name": "Mort", "licence": "0712"}],
        [("columns_not_read", 1), ("not_a_licence", 2), ("not_a_licence", 3), ("not_an_entrant", 5)],
    )


@pytest.mark.parametrize(
    ("text", "lines", "said"),
    [
        ("", [None], "no player"),
        ("Nom;Licence\nRoux;0712\nPetit;712\nDuval;0712", [3, 4], 'already that of "Roux", on line 2'),
        ("Roux;Guy;0712\nPetit;Anne;0713", [1, 2], "Head the columns"),
        ("Nom;Joueur\nRoux;Petit", [1], "the same thing"),
        ("Nom,Club\nRoux,Guy,Dijon", [2], "no heading"),
        ("Nom;Club\n;Dijon", [2], "no name"),
        ("Nom;Club\nRoux;#REF!", [2], "formula"),
        ("Nom;Club\nRoux;" + "Dijon" * 20, [2], "80 characters"),
        ("Roux" * 11, [1], "40 characters"),
        ("Roux\n" * 601, [None], "600"),
        ("Nom;Licence\n" + "Roux;1\n" * 30, list(range(3, 23)), "already"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_list_that_cannot_be_true(text, lines, said):
    error = problem("entrants/parse", text=text)
    assert (error["status"], [each["line"] for each in error["errors"]]) == (422, lines)
    assert said in error["detail"]
    assert problem("entrants/parse", "fr", text=text)["detail"] != error["detail"]
