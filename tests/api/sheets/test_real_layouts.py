"""Files after real layouts, with invented names. Their right answers are model-labelled."""

from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.support.asking import ask

FILES = Path(__file__).with_name("files")


def totals_and_faults(read):
    scored = ask("sheets/score", **read["sheet"])
    faults = [fault for row in scored["rows"] for fault in row["faults"]] + scored["faults"]
    return scored["totals"], [(fault["pointer"], fault["seat"]) for fault in faults]


def codes(read):
    return [warning["code"] for warning in read["warnings"]]


READ = [
    ("federation-sheet.csv", [-446, 1346, -390, -510], [], ["hands_passed_over"]),
    ("family-name.csv", [60, 60, -60, -60], [], []),
    ("zero-and-a-slip.csv", [198, 132, -132, -132, -66], [("/rows/1/claimed_scores", None)], []),
    ("remark.csv", [165, -99, -99, 33], [], []),
    ("comment-in-a-cell.csv", [-120, 184, -808, -120], [("/rows/1/claimed_scores", 2)], []),
    ("running-totals-beside-hands.csv", [297, -99, -99, -99], [], ["running_totals"]),
    ("two-rounds.csv", [200, 200, -200, -200], [], []),
    ("subtotals.csv", [70, 50, -120, 0], [("/rows/1/subtotals/0", 0)], []),
    ("ranking.csv", [420, 60, -130, -350], [], ["numbers_passed_over"]),
    ("two-tabs.xlsx", [-110, 154, 66, -110], [], ["other_tabs"]),
    ("saved-on-another-tab.xlsx", [-34, 230, -162, -628], [("/rows/0/claimed_scores", 3)], ["other_tabs"]),
    ("merged-figure.xlsx", [154, -110, 66, -110], [], []),
]


@pytest.mark.parametrize(("name", "totals", "faults", "warnings"), READ, ids=[case[0] for case in READ])
def test_a_file_is_read(upload, name, totals, faults, warnings):
    read = upload(name).json()
    assert (*totals_and_faults(read), codes(read)) == (totals, faults, warnings)


REFUSED = [
    ("shares-and-figures.csv", {}, 'is the column "C" a player'),
    ("one-taker.csv", {}, "running totals"),
    ("no-heading.csv", {}, "each row is a player's"),
    ("uncalculated-totals.xlsx", {}, "recalculate"),
    ("uncalculated-oudlers.xlsx", {}, "recalculate"),
    ("two-tabs.xlsx", {"tab": "Table 3"}, "choose Table 1 or Table 2"),
    ("saved-on-another-tab.xlsx", {"tab": "Barème"}, 'tab "Barème", there is no score sheet'),
    ("remark.csv", {"tab": "Scores"}, "only a workbook has tabs"),
    ("remark.csv", {"running_totals": "perhaps"}, "true or false"),
    ("remark.csv", {"preset": "ours"}, "no preset"),
]


@pytest.mark.parametrize(("name", "query", "cause"), REFUSED)
def test_a_file_is_refused_with_its_cause(upload, name, query, cause):
    answer = upload(name, **query)
    assert answer.status_code in (400, 422)
    assert cause in answer.json()["detail"]


STATED = [
    ("one-taker.csv", {"running_totals": "true"}, [420, -140, -140, -140]),
    ("one-taker.csv", {"running_totals": "false"}, [900, -300, -300, -300]),
    ("no-heading.csv", {"layout": "row_per_player"}, [54, -18, -18, -18]),
    ("two-tabs.xlsx", {"tab": "Table 2"}, [-34, 230, -162, -628]),
    ("remark.csv", {"names": "Dan, Cléo, Ben, Ana"}, [33, -99, -99, 165]),
    ("remark.csv", {"names": ["Dan", "Cléo", "Ben", "Ana"]}, [33, -99, -99, 165]),
]


@pytest.mark.parametrize(("name", "query", "totals"), STATED)
def test_what_is_stated_is_obeyed(upload, name, query, totals):
    read = upload(name, **query).json()
    assert totals_and_faults(read)[0] == totals
    assert set(codes(read)) <= {"read_as_totals"}


def test_the_preset_goes_in_the_query(upload):
    assert upload("remark.csv", preset="fft-2025").json()["sheet"]["rules"]["preset"] == "fft-2025"


def test_a_line_break_in_a_name_is_a_space(upload):
    assert upload("line-break-in-a-name.xlsx").json()["sheet"]["names"][0] == "Ana Martin"


def test_a_mistake_on_the_open_tab_does_not_send_the_reader_to_another(client):
    book = Workbook()
    for tab, figure in ((book.active, "?"), (book.create_sheet(), -30)):
        for row in (["Nom", "S1"], ["Ana", 90], ["Ben", -30], ["Cléo", -30], ["Dan", figure]):
            tab.append(row)
    book.save(file := BytesIO())
    [error] = client.post("/v1/sheets/parse", content=file.getvalue()).json()["errors"]
    assert (error["line"], error["detail"].startswith('On the tab "Sheet"')) == (5, True)


def test_the_reading_is_told(upload):
    reading = upload("two-tabs.xlsx").json()["reading"]
    assert (reading["layout"], reading["tab"], reading["other_tabs"]) == (
        "row_per_hand",
        "Table 1",
        ["Table 2"],
    )
    columns = upload("family-name.csv").json()["reading"]["columns"]
    assert [column["role"] for column in columns] == ["name", "name", "series", "series", "total"]


# The two forms of the federation's score sheet (Fascicule 2, pages 10 and 21), filled in.
WITH_NAMES = """\
Position n° :;1;;15 août 2008;;;Table n° :;3
Position;;Nord;3;Sud;3;Est;3;Ouest;3
Nom Prénom;;Ana;;Ben;;Cléo;;Dan
;Contrat;+;-;+;-;+;-;+;-
Donne 1;Garde;;106;;106;318;;;106
Donne 2;G. Sans;;76;;76;;76;228
;Total;0;182;0;182;318;76;228;106
;Bilan;;-182;-182;-182;242;242;122
"""
WITH_SEATS = """\
GARDE;(25 + points) x 2;20 points
;NORD (fixe);;SUD (+ 1);;EST (+ 2);;OUEST (- 2)
;+;-;+;-;+;-;+;-
1;;106;;106;318;;;106
2;;76;;76;;76;228
3
SOUS TOTAUX;;182;;182;318;76;228;106
RÉSULTATS;;182;;182;242;;122
"""


@pytest.mark.parametrize("text", [WITH_NAMES, WITH_SEATS])
def test_the_federations_sheet_and_its_subtotals(text):
    totals = [-182, -182, 242, 122]
    assert totals_and_faults(ask("sheets/parse", text=text)) == (totals, [])
    wrong = ask("sheets/parse", text=text.replace("318;76", "318;67"))
    assert totals_and_faults(wrong) == (totals, [("/rows/1/subtotals/2", 2)])


def test_the_losses_may_come_before_the_gains():
    read = ask("sheets/parse", text="Ana;;Ben;;Cléo\n-;+;-;+;-;+\n;60;30;;30")
    assert totals_and_faults(read) == ([60, -30, -30], [])


def test_a_subtotal_may_be_that_of_its_own_rows():
    text = "N°,A,B,C\n1,60,-30,-30\nSubtotal,60,-30,-30\n2,-40,80,-40\nSubtotal,-40,80,"
    assert totals_and_faults(ask("sheets/parse", text=text)) == ([20, 50, -70], [])
    wrong = ask("sheets/parse", text=text.replace("Subtotal,-40,80", "Subtotal,-40,8"))
    assert totals_and_faults(wrong)[1] == [("/rows/1/subtotals/1", 1)]


PLAYERS = "Donne;Ana;Ben;Cléo;Dan"
FIRST, SECOND, THIRD = "1;198;-66;-66;-66", "2;-30;90;-30;-30", "3;-50;-50;150;-50"
AFTER_TWO, AFTER_THREE = [168, 24, -96, -96], [118, -26, 54, -146]
BENS_SLIP = [168, 14, -96, -96], [("/rows/1/claimed_scores", 1)]
KEPT_OTHERWISE = {
    "running totals, the newest first": (
        [PLAYERS, "3;118;-26;54;-146", "2;168;24;-96;-96", FIRST],
        AFTER_THREE,
        [],
    ),
    "a count under a club's series": (
        ["Nom;S1", "Ana;60", "Ben;-30", "Cy;-30", "Inscrits;3"],
        [60, -30, -30],
        [],
    ),
    "a word under a check": ([f"{PLAYERS};Contrôle", f"{FIRST};ok", f"{SECOND};total ok"], AFTER_TWO, []),
    "a word before the players": (
        ["Donne;Main;Ana;Ben;Cléo;Dan", "1;forte;198;-66;-66;-66", "2;moyenne;-30;80;-30;-30"],
        *BENS_SLIP,
    ),
    "a player called Petit": (["Donne;Martin;Petit;Roux;Dubois", FIRST, "2;-30;80;-30;-30"], *BENS_SLIP),
    "a player called N": (["Donne;N;S;E;O", FIRST, "2;-30;80;-30;-30"], *BENS_SLIP),
    "a last round of one hand": (
        [PLAYERS, FIRST, SECOND, "Sous-total;168;24;-96;-96", THIRD, "Sous-total;-50;-50;150;-50"],
        AFTER_THREE,
        [],
    ),
    "a total for each round": (
        [PLAYERS, FIRST, "Total;198;-66;-66;-66", SECOND, THIRD, "Total;-80;40;120;-80"],
        AFTER_THREE,
        [],
    ),
    "a total under each hand": (
        [PLAYERS, FIRST, ";198;-66;-66;-66", SECOND, ";168;24;-96;-96"],
        AFTER_TWO,
        [],
    ),
    "a net total merged over + and -": (
        ["Donne;Ana;;Ben;;Cléo", ";+;-;+;-;+;-", "1;60;;;30;;30", "Total;60;60;-30;-30;-30;-30"],
        [60, -30, -30],
        [],
    ),
    "a slip beside the tables' numbers": (
        ["Nom;Table;Score", "Ana;1;198", "Ben;1;-66", "Cléo;1;-66", "Dan;1;-56"],
        [198, -66, -66, -56],
        [("/rows/0/claimed_scores", 3)],
    ),
    "family names": (
        ["Surname;First name;S1", "Roux;Ana;60", "Petit;Ana;-30", "Martin;Dan;-30"],
        [60, -30, -30],
        [],
    ),
}


@pytest.mark.parametrize(("lines", "totals", "faults"), KEPT_OTHERWISE.values(), ids=KEPT_OTHERWISE)
def test_a_sheet_that_is_kept_in_another_way(lines, totals, faults):
    assert totals_and_faults(ask("sheets/parse", text="\n".join(lines))) == (totals, faults)


def test_hands_that_are_not_checked_are_told():
    assert codes(ask("sheets/parse", text=f"{PLAYERS};Poignée\n{FIRST};20")) == ["hands_passed_over"]


WITH_HANDS = [f"{PLAYERS};Preneur;Contrat;Points;Bouts", f"{FIRST};Ana;garde;49;2"]
NOT_READ = {
    "ditto marks": ([f"{PLAYERS};Notes", f"{FIRST};chute", f'{SECOND};"', f'{THIRD};"'], "stray quotation"),
    "a blank beside a hand": ([*WITH_HANDS, "2;-66;198;-66;;Ben;garde;49;2"], "none for Dan"),
    "a zero beside a hand": ([*WITH_HANDS, "2;-66;198;-66;0;Ben;garde;49;2"], "none for Dan"),
    "a merge that a CSV has lost": ([PLAYERS, FIRST, "2;150;-50;;"], "none for Cléo or Dan"),
    "a count under the hands": ([PLAYERS, FIRST, SECOND, "Prises;1;1;0;0"], "this row count"),
    "stakes over the hands": ([PLAYERS, "Mise;5;5;5;5", FIRST, SECOND], "this row count"),
    "seats under the names": ([PLAYERS, ";1;2;3;4", FIRST, SECOND, THIRD], "this row count"),
    "two columns that cancel": (
        [f"{PLAYERS};Plus;Moins", f"{FIRST};198;-198", f"{SECOND};90;-90"],
        'column "Plus" a player',
    ),
    "a penalty with no sign": ([PLAYERS, FIRST, "Pénalité;;100"], "taken off, or added"),
    "a figure with a mark": (
        [PLAYERS, "1;198 (P);-66;-66;-66", "2;-30 pts;90;-30;-30"],
        '"198 (P)" is not a',
    ),
    "a column of errors": ([PLAYERS, "1;#REF!;-66;-66;-66", "2;#REF!;90;-30;-30"], '"#REF!" is not a'),
    "a season's points": (["Nom;Points", "Ana;1400", "Ben;600", "Cléo;-200", "Dan;-700"], "a ranking"),
}


@pytest.mark.parametrize(("lines", "cause"), NOT_READ.values(), ids=NOT_READ)
def test_a_column_is_never_dropped_nor_a_ranking_accused(client, lines, cause):
    assert cause in client.post("/v1/sheets/parse", json={"text": "\n".join(lines)}).json()["detail"]


def test_what_lies_outside_the_figures_does_not_get_a_workbook_refused(client):
    book = Workbook()
    for row in (["Ana", "Ben", "Cléo", "Contrôle"], [60, -30, -30, "=SUM(A2:C2)"]):
        book.active.append(row)
    book.active.merged_cells.add("G1:G1048576")
    book.save(file := BytesIO())
    read = client.post("/v1/sheets/parse", content=file.getvalue()).json()
    assert totals_and_faults(read) == ([60, -30, -30], [])
