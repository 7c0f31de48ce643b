"""One evening as people keep it, in each layout; and the texts that cannot be taken."""

import pytest

from tarot_api.files.text import text_of
from tests.api.records.helpers import workbook_of
from tests.support.asking import ask, problem

NAMES = ["Ana", "Ben", "Cléo", "Dan"]
FIGURES = [[-66, 198, -66, -66], [32, 32, -96, 32], [1746, -582, -582, -582]]
TOTALS = [1712, -352, -744, -616]
CLEAN = """\
Hand,Ana,Ben,Cléo,Dan
1,-66,198,-66,-66
2,32,32,-96,32
3,1746,-582,-582,-582
Total,1712,-352,-744,-616
"""
SEMICOLONS = CLEAN.replace(",", ";")
BY_PLAYER = """\
N°;Nom;S1;S2;S3;Total;Classement;Points
0,42;Ana;-66;32;1746;1712;1;4
0,17;Ben;198;32;-582;-352;2;3
0,99;Cléo;-66;-96;-582;-744;4;1
0,08;Dan;-66;32;-582;-616;3;2
"""


def parsed(text, **more):
    answer = ask("sheets/parse", text=text, **more)
    return answer["sheet"], [(warning["code"], warning["line"]) for warning in answer["warnings"]]


def with_column(text, *cells, first=False):
    pairs = zip(text.splitlines(), cells, strict=True)
    return "\n".join(f"{cell},{line}" if first else f"{line},{cell}" for line, cell in pairs)


def without_first_column(text):
    return "\n".join(line.partition(",")[2] for line in text.splitlines())


SAME_EVENING = {
    "clean": CLEAN,
    "semicolons and decimal commas": SEMICOLONS.replace("32;", "32,00;"),
    "tabs": CLEAN.replace(",", "\t"),
    "a Markdown table": "".join(
        f"| {line} |\n|---|---|\n" for line in CLEAN.replace(",", " | ").splitlines()
    ),
    "spaces": CLEAN.replace(",", " "),
    "spaces, and no heading over the numbers": CLEAN.replace("Hand,", "").replace(",", "   "),
    "titles and empty rows": "Tarot; jeudi; salle B\nDate;12/03/2026\n;;;\n"
    + SEMICOLONS.replace("\n", "\n;;\n"),
    "a comment": CLEAN.replace("2,32", "# Dan, then Ana, then Ben dealt\n2,32"),
    "the heading again on a new page": CLEAN.replace("3,1746", "Hand,Ana,Ben,Cléo,Dan\n3,1746"),
    "rows numbered in advance": CLEAN.replace("Total", "4,,,,\n5,,,,\nTotal"),
    "the totals on top": "\n".join(CLEAN.splitlines()[line] for line in (0, 4, 1, 2, 3)),
    "ranks under the totals": CLEAN + "Rank,1,2,4,3\n",
    "signs as they are typed": CLEAN.replace("-66", "−66").replace("-96", "(96)").replace(",198", ",+198"),
    "thousands": CLEAN.replace("1746", "1\u202f746").replace("1712", '"1,712"'),
    "a time first": with_column(CLEAN, "Time", "20:15", "20:31", "20:50", "", first=True),
    "a comment over two lines": with_column(CLEAN, "Story", "", '"so\nclose"', "a slam", ""),
    "a check that is all zeros": with_column(CLEAN, "Vérif", 0, 0, 0, 0),
    "a running total beside": with_column(CLEAN, "Total Ana", -66, -34, 1712, ""),
    "a longer label for the totals": CLEAN.replace("Total", "Total des points"),
    "a subtotal": CLEAN.replace("3,1746", "Total 1,-34,230,-162,-34\n3,1746"),
    "a total left blank": CLEAN.replace(",-616", ","),
    "an unknown heading over the numbers": CLEAN.replace("Hand", "Jeu n°"),
    "Players in the corner, and words for labels": CLEAN.replace("Hand", "Players")
    .replace("\n1,", "\nMonday,")
    .replace("\n2,", "\nTuesday,")
    .replace("\n3,", "\nFriday,"),
    "a last series with its own name": BY_PLAYER.replace("S3", "Finale"),
    "series that are all headed alike": BY_PLAYER.replace("S1;S2;S3", "Score;Score;Score"),
    "a row that checks each series": BY_PLAYER + ";Contrôle;0;0;0;0\n",
    "a row for each player": BY_PLAYER,
    "series that are bare numbers": BY_PLAYER.replace("S1;S2;S3", "1;2;3"),
    "series that are dates": BY_PLAYER.replace("S1;S2;S3", "5 mars;12 mars;19 mars"),
    "no heading over the names": BY_PLAYER.replace("Nom", ""),
    "a sum under each series, and an absent member": BY_PLAYER + ";Eve\n;Total;0;0;0;0\n",
}


@pytest.mark.parametrize("text", SAME_EVENING.values(), ids=SAME_EVENING)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(text):
    sheet, warnings = parsed(text)
    assert [row["claimed_scores"] for row in sheet["rows"]] == FIGURES
    assert (sheet["names"], sheet["claimed_totals"], warnings) == (NAMES, TOTALS, [])


RUNNING = "Hand,Ana,Ben,Cléo,Dan\n1,-66,198,-66,-66\n2,-34,230,-162,-34\n3,1712,-352,-744,-616\n"
DOUBTFUL = {
    "running totals": (RUNNING, "running_totals", 3),
    "totals without a label": (without_first_column(CLEAN), "read_as_totals", 5),
    "winnings under the totals": (CLEAN + "Euros,17.12,-3.52,-7.44,-6.16", "under_the_totals", 6),
    "a bonus on one row": (with_column(CLEAN, "Bonus", "", "", 400, ""), "numbers_passed_over", 1),
    "a club's table numbers": (
        "Nom;T1;S1;S2;S3\nAna;1;-66;32;1746\nBen;1;198;32;-582\nCléo;1;-66;-96;-582\nDan;1;-66;32;-582",
        "numbers_passed_over",
        1,
    ),
    "a score that is no card points": (
        with_column(CLEAN, "Taker,Contract,Oudlers,Score", "Ben,G,2,66", "Cléo,P,1,-32", "Ana,G,2,582", ""),
        "hands_passed_over",
        1,
    ),
    "the season's totals too": (BY_PLAYER.replace("Points", "Cumul"), "numbers_passed_over", 1),
    "a row that is commented out": (CLEAN + "# void,90,-30,-30,-30", "row_passed_over", 6),
    "numbers without a heading": (with_column(CLEAN, "", 12, 9, 15, ""), "numbers_passed_over", 1),
    "a column of minutes": (with_column(CLEAN, "Minutes", 12, 9, 15, 36), "numbers_passed_over", 1),
    "a remark among the rows": (CLEAN.replace("3,1746", "Coffee\n3,1746"), "row_passed_over", 4),
    "contracts without points": (with_column(CLEAN, "Contract", "G", "P", "G", ""), "hands_passed_over", 1),
}


@pytest.mark.parametrize(("text", "code", "line"), DOUBTFUL.values(), ids=DOUBTFUL)
def test_what_is_inferred_or_passed_over_is_told(text, code, line):
    sheet, warnings = parsed(text)
    assert [row["claimed_scores"] for row in sheet["rows"]] == FIGURES
    assert (sheet["names"], warnings) == (NAMES, [(code, line)])


def totals_of(text):
    return ask("sheets/score", **parsed(text)[0])["totals"]


NOT_COUNTED_TWICE = {
    "a wrong total under another word": (CLEAN.replace("Total,1712", "Bilan,1702"), TOTALS),
    "a sum after each hand": (
        CLEAN.replace("3,1746", ",-34,230,-162,-34\n3,1746").replace("Total", ""),
        TOTALS,
    ),
    "totals on a numbered row": (CLEAN.replace("Total", "4"), TOTALS),
    "a sum that could be a hand": ("N°,A,B,C\n1,60,-30,-30\n2,80,-40,-40\n,140,-70,-70", [140, -70, -70]),
    "a hand that could be a sum": ("N°,A,B,C\n1,60,-30,-30\n2,-30,60,-30\n3,30,30,-60", [60, 60, -120]),
    "running totals, then a form's zeros": (RUNNING + "4,0,0,0,0", TOTALS),
    "running totals, with the first hand again": (
        RUNNING.replace("1712,-352,-744,-616", "-100,428,-228,-100"),
        [-100, 428, -228, -100],
    ),
}


@pytest.mark.parametrize(("text", "totals"), NOT_COUNTED_TWICE.values(), ids=NOT_COUNTED_TWICE)
def test_sums_are_told_from_hands(text, totals):
    assert totals_of(text) == totals


@pytest.mark.parametrize("name", ["Ana total", "Total Ana", "Petit ?", "N"])
def test_a_name_like_a_heading_is_written_so_that_it_reads_back(name):
    sheet = {"names": [name, "Ben", "Cléo"], "rows": [{"claimed_scores": [60, -30, -30]}]}
    assert parsed(ask("sheets/format", sheet=sheet)["text"])[0]["names"] == sheet["names"]


def test_several_columns_of_other_numbers_are_each_reported():
    text = with_column(with_column(CLEAN, "Value", 66, 32, 582, ""), "Minutes", 12, 9, 15, "", first=True)
    sheet, warnings = parsed(text)
    assert (sheet["names"], warnings) == (NAMES, [("numbers_passed_over", 1)] * 2)


def test_north_is_not_the_column_of_numbers():
    assert parsed(CLEAN.replace("Ana,Ben,Cléo,Dan", "N,O,S,E"))[0]["names"] == list("NOSE")


def test_a_heading_on_two_rows():
    sheet, warnings = parsed("Taker,Contract,Points,Oudlers,Scores\n,,,,A,B,C\nA,garde,49,2,132,-66,-66")
    assert (sheet["names"], sheet["rows"][0]["claimed_scores"], warnings) == (
        list("ABC"),
        [132, -66, -66],
        [],
    )


WRONG_ROWS = {
    "one row": "132,-66,-66,-66",
    "his only row": "60,-30,-30,\n132,-66,-66,-66",
    "he also has a right one": "132,-66,-66,-66\n80,-40,-40,-40\n90,-30,-30,-30",
}


@pytest.mark.parametrize("rows", WRONG_ROWS.values(), ids=WRONG_ROWS)
def test_a_wrong_row_does_not_cost_a_player_his_column(rows):
    assert parsed(f"Ana,Ben,Cléo,Dan\n{rows}")[0]["names"] == NAMES


@pytest.mark.parametrize("name", ["Petit", "Dan;"], ids=["a column's word", "another separator"])
def test_a_name_may_look_like_something_else(name):
    assert parsed(CLEAN.replace("Dan", f'"{name}"'))[0]["names"] == [*NAMES[:3], name]


def test_names_that_are_given_choose_the_columns_and_their_order():
    sheet, _ = parsed(CLEAN, names=["dan", "Cleo", "Ben", "Ana"])
    assert sheet["claimed_totals"] == TOTALS[::-1]
    assert parsed("Players: Ana, Ben, Cléo\n60,-30,-30")[0]["rows"][0]["claimed_scores"] == [60, -30, -30]


def test_each_kind_of_row():
    sheet, _ = parsed("Donne;A;B;C;D\n1;60;-30;;-30\n2;passe\nPénalité;;-100\n3;mort;-30;60;-30")
    assert [{name: value for name, value in row.items() if value} for row in sheet["rows"]] == [
        {"claimed_scores": [60, -30, 0, -30], "sitting_out": [2]},
        {"passed": True},
        {"adjustment": [0, -100, 0, 0]},
        {"claimed_scores": [0, -30, 60, -30], "sitting_out": [0]},
    ]


def hand(**cells):
    cells = {"Preneur": "Ana", "Appelé": "Ben", "Contrat": "Garde", "Score": "49", "Bouts": "2"} | cells
    return f"Joueurs : Ana, Ben, Cléo, Dan, Eve\n{';'.join(cells)}\n{';'.join(cells.values())}"


HANDS = {
    "P without a pousse": (hand(Contrat="P"), {"contract": "petite"}),
    "a half point": (hand(Score="40,5"), {"points": 40.5}),
    "points before a score": (hand(Score="132", Points="49"), {"points": 49}),
    "alone": (hand(Appelé="Personne"), {"partner": 0}),
    "a blank partner": (hand(Appelé=""), {"partner": 0}),
    "no handful": (hand(Poignée="Pas de poignée"), {"handfuls": None}),
    "handfuls in trumps": (hand(Poignée="10 atouts + 8"), {"handfuls": ["double", "simple"]}),
    "the partner's Petit": (hand(Petit="ben"), {"petit_au_bout": "attack"}),
    "a defender's Petit": (hand(Petit="Cleo"), {"petit_au_bout": "defence"}),
    "a slam missed": (hand(Chelem="Annoncé et chuté"), {"slam_announced": True, "slam_by": None}),
    "a slam made": (
        hand(Score="87", Slam="announced and made"),
        {"slam_announced": True, "slam_by": "attack"},
    ),
    "a silent slam": (hand(Score="87", Chelem="Non annoncé"), {"slam_announced": None, "slam_by": "attack"}),
    "a remark that is a row's word": (hand(Remarque="Total"), {"points": 49}),
    "one sits out": (hand(Appelé="", Mort="Eve"), {"partner": None}),
    "a misère": (
        "Rule misere_value: 10\n" + hand(Misère="Dan: têtes"),
        {"miseres": [{"seat": 3, "kind": "courts"}]},
    ),
}


@pytest.mark.parametrize(("text", "expected"), HANDS.values(), ids=HANDS)
def test_a_hand_in_the_tables_words(text, expected):
    summary = parsed(text)[0]["rows"][0]["summary"]
    assert {name: summary[name] for name in expected} == expected


def test_a_bonus_under_an_unknown_heading_is_not_dropped_in_silence():
    assert problem("sheets/parse", text=hand(Primes="poignée"))["errors"][0]["excerpt"] == "Primes"
    assert parsed(hand(Primes="non"))[1] == []


BESIDE = "A,B,C,D,E,Taker,Contract,Points,Oudlers\n{},A,garde,49,2"
SIDES = {
    "the partner has the taker's sign": ("132,-66,66,-66,-66", 2, None),
    "nobody else has it": ("264,-66,-66,-66,-66", 0, None),
    "a blank sits out": ("198,-66,,-66,-66", None, [2]),
    "so does a zero": ("198,-66,0,-66,-66", None, [2]),
}


@pytest.mark.parametrize(("figures", "partner", "sitting_out"), SIDES.values(), ids=SIDES)
def test_the_figures_show_the_partner_and_who_sat_out(figures, partner, sitting_out):
    sheet, _ = parsed(BESIDE.format(figures), names=list("ABCDE"))
    assert (sheet["rows"][0]["summary"]["partner"], sheet["rows"][0]["sitting_out"]) == (partner, sitting_out)
    assert ask("sheets/score", **sheet)["rows"][0]["faults"] == []


def test_the_requests_rules_go_on_top_of_the_texts():
    text = "Rule base: 30\nRule multipliers.garde: 3\n" + hand()
    sheet, _ = parsed(text, rules={"multipliers": {"petite": 2}, "base": 10})
    assert ask("sheets/score", **sheet)["rows"][0]["score"]["unit"] == (10 + 8) * 3


UNCLEAR = {
    "gains and losses in columns of their own": (
        "Ana +;Ana -;Ben +;Ben -;Cléo +;Cléo -\n100;;;50;;50\n;30;60;;;30\n",
        [1],
        "minus sign",
    ),
    "a season's ranking": (
        "Rang;Nom;Parties;Points\n1;Ana;9;840\n2;Ben;7;120\n3;Cléo;9;-310",
        [1],
        "ranking",
    ),
    "a season's evenings, each out of 100": (
        "Nom;S1;S2\nAna;64;51\nBen;48;57\nCléo;41;39",
        [1],
        "ranking",
    ),
    "the top of a season's evenings": (
        "Nom;S1;S2;S3\nAna;640;510;90\nBen;480;-70;300\nCléo;-10;390;35",
        [1],
        "ranking",
    ),
    "a row for each player of each hand": (
        "game,player,score\n1,Ana,60\n1,Ben,-30\n1,Cléo,-30\n2,Ana,-40\n2,Ben,80\n2,Cléo,-40",
        [1],
        "each player of each hand",
    ),
    "the same, with the hand on each row": (
        "Players: A, B, C\nPlayer,Taker,Contract,Points,Oudlers\n"
        + "A,A,garde,49,2\nB,A,garde,49,2\nC,A,garde,49,2\n" * 2,
        [2],
        "each player of each hand",
    ),
    "nothing": ("", [None], "empty"),
    "prose": ("We played until midnight.", [None], "no score sheet"),
    "figures without names": ("60,-30,-30\n-30,60,-30", [1], "no heading"),
    "one heading missing": ("Ana,Ben,,Dan\n90,-30,-30,-30", [1], "no heading"),
    "one name twice": (CLEAN.replace("Dan", "Ana"), [1], "two players"),
    "words for figures": (CLEAN.replace("198", "lots").replace("-96", "#REF!"), [2, 3], "not a figure"),
    "a half": (SEMICOLONS.replace("198", "198,5"), [2], "not a whole number"),
    "thousands or decimals": (CLEAN.replace("1746", "1.500"), [4], "thousands or decimals"),
    "a figure out of all bounds": (CLEAN.replace("198", "9e99"), [2], "too large"),
    "a blank among spaces": ("Ana Ben Cléo Dan\n90 -30 -30 -30\n60 -30 -30", [3], "spaces do not show"),
    "a quote that never closes": (CLEAN.replace("2,32", '2,"32'), [3], "never closes"),
    "a club's figure, on its own line": (BY_PLAYER.replace("-96", "?"), [4], "not a figure"),
    "a club's row without a name": (BY_PLAYER.replace("Ben", ""), [3], "names no player"),
    "hands without players": (hand().partition("\n")[2], [1], "players must be given"),
    "hands without oudlers": ("Taker,Contract,Points\nAna,garde,49", [1], "needs columns"),
    "two columns of points": (hand(Points="49", Pts="42"), [2], "the same thing"),
    "an unknown taker": (hand(Preneur="Anna"), [3], 'Did you mean "Ana"'),
    "P where there is a pousse": ("Rule multipliers.pousse: 3\n" + hand(Contrat="P"), [4], "could mean"),
    "a score for points": (hand(Score="132"), [3], "0 to 91"),
    "a Petit of no side": (hand(Petit="oui"), [3], "which side"),
    "a slam of no kind": (hand(Chelem="oui"), [3], "what became"),
    "20: trumps or points": (hand(Poignée="20"), [3], "not a handful"),
    "two who might be the partner": (BESIDE.format("132,66,66,-66,-66"), [2], "partner"),
    "a hand that cannot be": (hand(Bouts="3", Petit="défense"), [3], "does not have it"),
    "an unknown preset": ("Rules: ours\n" + CLEAN, [1], "no preset"),
    "an unknown house rule": ("Rule bass: 30\n" + CLEAN, [1], 'Did you mean "base"'),
    "1,001 rows": ("A,B,C\n" + "2,-1,-1\n" * 1001, [None], "too large"),
    "201 players": ("Name,S1\n" + "".join(f"P{n},{n - 100}\n" for n in range(201)), [1], "3 to 200"),
}


@pytest.mark.parametrize(("text", "lines", "cause"), UNCLEAR.values(), ids=UNCLEAR)
def test_what_is_unclear_is_refused_with_its_line_and_cause(text, lines, cause):
    refusal = problem("sheets/parse", text=text)
    assert (refusal["status"], [error["line"] for error in refusal["errors"]]) == (422, lines)
    assert cause in refusal["detail"]
    assert problem("sheets/parse", "fr", text=text)["detail"] != refusal["detail"]


def test_typographic_minus_signs_do_not_make_utf_8_pass_for_windows_1252():
    text = "A,B,C,Preneur,Contrat,Date\n−50,25,25,A,petite,2026-03-12 20:15:00\n"
    text += "70,−35,−35,A,petite,2026-03-12 20:30:00\n"
    assert text_of(text.encode()) == text


FILES = {"Windows-1252": SEMICOLONS.encode("cp1252"), "a workbook": workbook_of(SEMICOLONS)}


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_the_file_itself_may_be_sent(client, file):
    answer = client.post(
        "/v1/sheets/parse", content=file, headers={"content-type": "application/octet-stream"}
    )
    assert answer.json()["sheet"] == parsed(CLEAN)[0]


def test_a_total_that_repeats_the_last_row_shows_running_totals_with_one_taker():
    text = "Hand,Ana,Ben,Cléo\n1,100,-50,-50\n2,160,-80,-80\n3,280,-140,-140\n"
    running = ask("sheets/parse", text=text + "Total,280,-140,-140\n")
    assert [row["claimed_scores"][0] for row in running["sheet"]["rows"]] == [100, 60, 120]
    assert [warning["code"] for warning in running["warnings"]] == ["running_totals"]
    assert ask("sheets/score", **running["sheet"])["faults"] == []
    hands = ask("sheets/parse", text=text + "Total,540,-270,-270\n")
    assert [row["claimed_scores"][0] for row in hands["sheet"]["rows"]] == [100, 160, 280]
