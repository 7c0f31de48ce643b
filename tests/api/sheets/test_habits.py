"""Habits of scorers that change what a row or a column means. The totals are worked out in the comments."""

import pytest

from tests.api.sheets.test_real_layouts import totals_and_faults
from tests.support.asking import ask, fields, problem

NAMES = "Ana;Ben;Cy;Dan"
A, B, C = "90;-30;-30;-30", "-50;150;-50;-50", "26;26;-78;26"
A_B, A_B_C = "40;120;-80;-80", "66;146;-158;-54"
TOTALS = [66, 146, -158, -54]
NUMBERED = [f"1;{A}", f"2;{B}", f"3;{C}"]


def text(*lines):
    return "\n".join(lines)


SAME_EVENING = {
    "totals on top, under a word of their own": [f"Donne;{NAMES}", f"Score;{A_B_C}", *NUMBERED],
    "totals on top, with no label": [NAMES, A_B_C, A, B, C],
    "each day's total over its hands": [
        *(f"Donne;{NAMES}", f"Samedi;{A_B}", f"1;{A}", f"2;{B}", f"Dimanche;{C}", f"3;{C}"),
    ],
    "a sum under each hand, even the first": [NAMES, A, A, B, A_B, C, A_B_C],
    "the players change seats": [NAMES, A, B, "Cy;Ana;Dan;Ben", "-78;26;26;26"],
    "each name over a figure and its sum": [
        *("Ana;;Ben;;Cy;;Dan", ";".join(["Donne;Cumul"] * 4), "90;90;-30;-30;-30;-30;-30;-30"),
        *("-50;40;150;120;-50;-80;-50;-80", "26;66;26;146;-78;-158;26;-54"),
    ],
    "units, stars and bold": [NAMES, "90*;-30;-30;-30", "-50 pts;150 pts;-50;-50", "26;26;**-78**;26"],
    "running totals, the newest first": [NAMES, A_B_C, A_B, A],
    "running totals that start again": [
        f"Donne;{NAMES}",
        f"1;{A}",
        f"2;{A_B}",
        "3;14;94;-2;-106",
        f"1;{C}",
        "2;52;52;-156;52",
    ],
    "totals of gains and of losses": [
        f"Donne;{NAMES}",
        *NUMBERED,
        "Total +;116;176;0;26",
        "Total -;-50;-30;-158;-80",
    ],
    "the season's totals too": [
        f"Donne;{NAMES}",
        *NUMBERED,
        f"Total;{A_B_C}",
        "Total saison;700;-100;-250;-350",
    ],
    "a ranking under the table": [
        f"Donne;{NAMES}",
        *NUMBERED,
        "Classement",
        "1;Ben;146",
        "2;Ana;66",
        "3;Dan;-54",
    ],
    "running totals, with the latest on top too": [
        f"Donne;{NAMES}",
        f"Score;{A_B_C}",
        f"1;{A}",
        f"2;{A_B}",
        f"3;{A_B_C}",
    ],
    "everybody passes": [f"Donne;{NAMES}", *NUMBERED, "4;Tout le monde passe"],
}


@pytest.mark.parametrize("lines", SAME_EVENING.values(), ids=SAME_EVENING)
def test_the_evening_is_the_same(lines):
    assert totals_and_faults(ask("sheets/parse", text=text(*lines))) == (TOTALS, [])


def test_a_sum_that_looks_like_a_hand_is_known_by_the_sums_after_it():
    # Ana takes twice, for 90 and 120, and then Ben for 150.
    lines = [NAMES, A, "120;-40;-40;-40", "210;-70;-70;-70", B, "160;80;-120;-120"]
    assert totals_and_faults(ask("sheets/parse", text=text(*lines))) == ([160, 80, -120, -120], [])


def test_m_is_the_player_who_sits_out():
    read = ask("sheets/parse", text=text(f"{NAMES};Eve", f"{A};M", f"M;{A}"))
    assert totals_and_faults(read) == ([90, 60, -60, -60, -30], [])


UNCLEAR_ROWS = {
    "a hand or the totals": ([NAMES, A, "120;-40;-40;-40", "210;-70;-70;-70"], 4, "a hand, or the totals"),
    "last week's, under the totals": (
        [f"Donne;{NAMES}", *NUMBERED, f"Total;{A_B_C}", f"Jeudi dernier;{A}"],
        6,
        "count",
    ),
    "euros under the totals": ([NAMES, A, B, C, A_B_C, "7;15;-16;-6"], 6, "count"),
    "a stake": ([NAMES, "190;70;70;70", "140;220;20;20", "166;246;-58;46"], 2, "start with 100 points"),
    "a new game with no number": ([NAMES, A, A_B, A_B_C, A, A_B], 5, "start again"),
    "a partner with the wrong sign": (
        [f"Preneur;Contrat;Points;Bouts;{NAMES};Eve", "Ana;petite;46;2;60;-30;-30;-30;-30"],
        2,
        "partner",
    ),
    "running totals or not, with a slip": (
        [NAMES, A, "180;-60;-60;-60", "310;-100;-100;-100"],
        3,
        "running totals",
    ),
    "a defender with the wrong sign": (
        [f"Preneur;Contrat;Points;Bouts;{NAMES};Eve", "Ana;petite;46;2;120;30;-30;-30;-30"],
        2,
        "partner",
    ),
    "labelled as void": ([f"Donne;{NAMES}", *NUMBERED, f"annulée;{A}"], 5, '"annulée"'),
    "void in a remark": ([f"{NAMES};Notes", A, f"{B};ne compte pas", C], 3, '"ne compte pas"'),
}


@pytest.mark.parametrize(("lines", "line", "words"), UNCLEAR_ROWS.values(), ids=UNCLEAR_ROWS)
def test_a_row_that_reads_two_ways_is_a_question(lines, line, words):
    [error] = problem("sheets/parse", text=text(*lines))["errors"]
    assert error["line"] == line
    assert words in error["detail"]


def hands(heading, figures, remark="", usual=""):
    """Ana's petite is worth 30 and Ben's garde 50. Cy's petite, down by 1, is worth 26 with no bonus."""
    return text(
        f"Preneur;Contrat;Points;Bouts;{NAMES};{heading}",
        f"Ana;petite;46;2;{A};{usual}",
        f"Ben;garde;41;2;{B};{usual}",
        f"Cy;petite;40;2;{figures};{remark}",
    )


UNWRITTEN = {
    "a handful": (hands("", "46;46;-138;46"), (4, "Points"), [86, 166, -218, -34]),
    "a petit au bout": (hands("", "16;16;-48;16"), (4, "Points"), [56, 136, -128, -64]),
    "a misère in a remark": (
        hands("Notes", "56;16;-88;16", "misère Ana"),
        (1, "Notes"),
        [96, 136, -168, -64],
    ),
    "a coefficient": (hands("Coef", "52;52;-156;52", "2", "1"), (1, "Coef"), [92, 172, -236, -28]),
}


@pytest.mark.parametrize(("sheet", "place", "as_written"), UNWRITTEN.values(), ids=UNWRITTEN)
def test_figures_that_may_hold_a_bonus_are_not_called_wrong(sheet, place, as_written):
    [error] = problem("sheets/parse", text=sheet)["errors"]
    assert fields(error, "pointer", "line", "excerpt") == ("/columns", *place)
    read = ask("sheets/parse", text=sheet, columns=[{"column": "Points", "role": "passed_over"}])
    assert totals_and_faults(read) == (as_written, [])


@pytest.mark.parametrize(
    ("sheet", "columns"),
    [
        (hands("Poignée", "46;46;-138;46"), None),
        (hands("", "46;46;-138;46"), [{"column": "Points", "role": "points"}]),
        (hands("Notes", "27;27;-81;27", "bien joué"), None),
    ],
)
def test_they_are_wrong_once_no_bonus_can_explain_them(sheet, columns):
    totals, faults = totals_and_faults(ask("sheets/parse", text=sheet, columns=columns))
    assert (totals, [pointer for pointer, _ in faults]) == (TOTALS, ["/rows/2/claimed_scores"])


def test_a_bonus_in_a_remark_is_a_question_without_figures_too():
    sheet = text("Preneur;Contrat;Points;Bouts;Notes", "Ana;petite;46;2;poignée", "Ben;garde;41;2")
    [error] = problem("sheets/parse", text=sheet, names=NAMES.split(";"))["errors"]
    assert fields(error, "pointer", "excerpt") == ("/columns", "Notes")


def test_a_sheet_on_which_most_hands_disagree_may_have_other_rules():
    rounded = "Cy;petite;40;2;25;25;-75;25"
    [error] = problem("sheets/parse", text=text(hands("", C), *[rounded] * 4))["errors"]
    assert "other rules" in error["detail"]


def test_margins_are_not_taken_for_card_points():
    sheet = text("Preneur;Contrat;Points;Bouts", "Ana;petite;15;1", "Ben;garde;12;0")
    [error] = problem("sheets/parse", text=sheet, names=NAMES.split(";"))["errors"]
    assert fields(error, "pointer", "excerpt") == ("/columns", "Points")


def test_a_heading_may_say_whose_score_it_is():
    sheet = hands("", C).replace(NAMES, "score_Ana;score_Ben;Score Cy;Score Dan")
    read = ask("sheets/parse", text=sheet)
    assert (read["sheet"]["names"], totals_and_faults(read)) == (NAMES.split(";"), (TOTALS, []))


def test_series_that_each_follow_the_last_may_be_running_totals():
    rows = ["Ana;310;352;290;404", "Ben;-122;-60;-174;-130", "Cy;46;-18;72;20", "Dan;-234;-274;-188;-294"]
    sheet = text("Nom;Tour 1;Tour 2;Tour 3;Tour 4", *rows)
    assert problem("sheets/parse", text=sheet)["errors"][0]["pointer"] == "/running_totals"
    read = ask("sheets/parse", text=sheet, running_totals=True)["sheet"]
    assert ask("sheets/score", **read)["totals"] == [404, -130, 20, -294]
