"""A file as people really save it gives the same record as a clean one."""

import json
import re

import pytest

from tests.api.records.helpers import BY_SEAT, IN_ORDER, RECORD, parsed

PLAYERS = "Players: Ann, Bob, Cy, Di\n"


def each_line(change, text):
    return "".join(change(line) + "\n" for line in text.splitlines())


def in_table(change):
    headers, table = BY_SEAT.split("\n\n")
    return f"{headers}\n\n{each_line(change, table)}"


SAME_HAND = {
    "in order": IN_ORDER,
    "by seat": BY_SEAT,
    "json": json.dumps(RECORD),
    "audit request": json.dumps({"record": RECORD}, indent=2),
    "a comment after each trick": re.sub(r"(?m)^[0-9]+\..*", r"\g<0>  # vu, 21", IN_ORDER),
    "dashes between the cards": re.sub(r"(?m)(?<=[A-Z][0-9]) (?=[A-Z])", " - ", IN_ORDER),
    "commas": BY_SEAT.replace(";", ","),
    "tabs": BY_SEAT.replace(";", "\t"),
    "spaces round cells": BY_SEAT.replace(";", " ; "),
    "lined up with spaces": BY_SEAT.replace(";", "   "),
    "markdown": in_table(lambda line: f"| {line.replace(';', ' | ')} |").replace("s |\n", "s |\n|--|--|\n"),
    "all quoted": each_line(lambda line: ";".join(f'"{cell}"' for cell in line.split(";")), BY_SEAT),
    "one quoted column": each_line(lambda line: f'"{line}"', IN_ORDER),
    "padded": each_line(lambda line: line + ";;;", IN_ORDER),
    "empty first column": each_line(lambda line: ";" + line, BY_SEAT),
    "empty columns between": BY_SEAT.replace(";", ";;"),
    "empty rows": BY_SEAT.replace("\n", "\n;;;;\n"),
    "unfilled rows of a form": BY_SEAT + "19;;;;\n20;-;-;-;-\n",
    "empty corner": BY_SEAT.replace("Pli;", ";"),
    "heading repeated": BY_SEAT.replace("\n10;", "\nPli;Anne;Benoît;Chloé;Denis\n10;"),
    "title": "sep=;\nTournoi de Noël, table 3\n12 mars 2024\nDonne;7\n\n" + BY_SEAT,
    "title over the table": BY_SEAT.replace("Pli;", "Le jeu de la carte;;;;\nPli;"),
    "comments and notes": IN_ORDER.replace("8. HK", "# here, I think\nNote: Anne hesitated\n8. HK"),
    "remarks column": in_table(lambda line: line + (";Remarques" if line.startswith("Pli") else ";vu")),
    "numbers last": in_table(lambda line: ";".join([*line.split(";")[1:], line.split(";")[0]])),
    "numbers after the deal's": in_table(lambda line: ("Donne;" if line.startswith("Pli") else "7;") + line),
    "numbers after the table's": in_table(lambda line: ("Table;" if line.startswith("Pli") else "2;") + line),
    "numbers after remarks": in_table(
        lambda line: {"P": "Notes;", "2": "club calme;"}.get(line[0], ";") + line
    ),
    "numbers twice": in_table(
        lambda line: ("N°" if line.startswith("Pli") else line.split(";")[0]) + ";" + line
    ),
    "an empty column": BY_SEAT.replace(";Chloé;Denis", ";Chloé;Denis;Divers"),
    "a column of words": in_table(lambda line: line + (";Vu par" if line.startswith("Pli") else ";Luc")),
    "a column of figures": in_table(lambda line: line + (";Temps" if line.startswith("Pli") else ";6")),
    "bare numbers": re.sub(r"(?m)^(\d+)\.", r"\1", IN_ORDER),
    "comments of every kind": '#\n # a, b, c, d\n;;#x\n"# y";;\n#;z\n' + "# more\n" * 9000 + IN_ORDER,
    "# over the numbers": BY_SEAT.replace("Pli;", "#;"),
    "Pli 3": re.sub(r"(?m)^(\d+);", "Pli\u00a0\\1;", BY_SEAT),
    "Trick 3:": re.sub(r"(?m)^(\d+)\.", r"TRICK \1:", IN_ORDER),
    "numbers as floats": re.sub(r"(?m)(^|;)(\d+)(?=;|$)", r"\1\2.0", BY_SEAT),
    "typed headers over a table": BY_SEAT.replace("Preneur;", "PRENEUR\u202f: ").replace(
        "Entame;", "entame "
    ),
    "lower case": IN_ORDER[:36] + IN_ORDER[36:].lower(),
    "emoji suits": BY_SEAT.replace("♥", "♥\ufe0f"),
    "commas between cards": re.sub(r"(?<=[\dJNQKX]) (?=[A-Z])", ", ", IN_ORDER),
    "headers last": "\n".join(reversed(BY_SEAT.split("\n\n"))),
    "crlf": BY_SEAT.replace("\n", "\r\n").encode(),
    "cr": BY_SEAT.replace("\n", "\r").encode(),
    "pasted byte-order mark": "\ufeff" + IN_ORDER,
    "windows-1252": IN_ORDER.encode("cp1252"),
    "json in windows-1252": json.dumps(RECORD, ensure_ascii=False).encode("cp1252"),
    "json in utf-16": json.dumps(RECORD).encode("utf-16"),
    **{code: BY_SEAT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-32")},
    "utf-16-be": ("\ufeff" + BY_SEAT).encode("utf-16-be"),
}


@pytest.mark.parametrize("variant", SAME_HAND)
def test_the_same_hand(variant):
    assert parsed(SAME_HAND[variant]) == RECORD


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("C♣ D♥ R♦ V♠", "CN HQ DK SJ"),
        ("D♦ C♥ D10 C1", "DQ HN D10 C1"),
        ("1 21 Exc 1♣", "T1 T21 EX C1"),
        ("roi de cœur 3 de pique le Petit as d'atout", "HK S3 T1 T1"),
        ("R ♦ C ♦ V ♦ 16", "DK DN DJ T16"),
        ("5 ♦, 10, ♦ 10, 21 A", "D5 T10 D10 T21"),
    ],
)
def test_cards(written, cards):
    assert parsed(f"{PLAYERS}1. {written}")["tricks"] == [{"cards": cards.split()}]


def test_every_header_in_french():
    text = """
        Joueurs : Anne, Jean Luc, Zoé, Petit, Éric
        Règles : classic
        Règle partner_call : oui
        Règle handful_values : 20, 40, 60
        Règle multipliers.pousse : 3
        Donneur : eric
        Main d'Anne : R♠ 1
        Main de Jean Luc : ?
        Chien : 2♣ 3♣ 4♣
        Enchères : passe prise garde sans passe passe
        Roi appelé : R♥
        Partenaire : Petit
        Écart : aucun
        Chelem : non
        Poignée Zoé : double
        Poignée;Petit;simple;2 3 4
        Misère Éric : de têtes
        Reste Zoé : 21
        Montre Anne : R♠
    """
    rules = {"preset": "classic", "partner_call": True, "handful_values": [20, 40, 60]}
    assert parsed(text) == {
        "players": 5,
        "names": ["Anne", "Jean Luc", "Zoé", "Petit", "Éric"],
        "rules": {**rules, "multipliers": {"pousse": 3}},
        "dealer": 4,
        "hands": [["SK", "T1"], None, None, None, None],
        "dog": ["C2", "C3", "C4"],
        "bids": ["pass", "petite", "garde_sans", "pass", "pass"],
        "called": "HK",
        "partner": 3,
        "discard": [],
        "slam_announced": False,
        "handfuls": [
            {"seat": 2, "size": "double"},
            {"seat": 3, "size": "simple", "cards": ["T2", "T3", "T4"]},
        ],
        "miseres": [{"seat": 4, "kind": "courts"}],
        "remaining": [None, None, ["T21"], None, None],
        "revealed": [["SK"], None, None, None, None],
    }


def test_an_auction_of_several_rounds_and_its_house_rules():
    text = f"""{PLAYERS}
        Rule auction: until all pass
        Rule callable: any_court
        Rule contract_values.garde: 40
        Rule margin_step: 5
        Rule half_point: dropped
        Dealer: Di
        Bids: take, pass, G, pass, Garde S, pass
    """
    record = parsed(text)
    assert record["bids"] == ["petite", "pass", "garde", "pass", "garde_sans", "pass"]
    assert record["rules"] == {
        "auction": "until_all_pass",
        "callable": "any_court",
        "contract_values": {"garde": 40},
        "margin_step": 5,
        "half_point": "dropped",
    }


def test_the_last_two_of_three_names_may_have_and_between_them():
    assert parsed("Joueurs : Anne, Luc et Zoé")["names"] == ["Anne", "Luc", "Zoé"]


@pytest.mark.parametrize(
    "tricks",
    [
        "1. S3 S9 S2\n2. H5 H1 H4\n7. Ann: T4 T9 EX\n8. D2",
        "1. S3 S9 S2\n2. H5 H1 H4\n3.\n7 (Ann) T4 T9 EX\n8. D2",
        "Trick,Ann,Bob,Cy\n1,2♠,3♠,9♠\n2,1♥,4♥,5♥\n7,4*,9,Exc\n8,,2♦,",
        "Trick,Cy,Bob,Ann,Winner\n1,9♠,3♠,2♠,Cy\n2,5♥,4♥,1♥,Cy\n7,Exc,9,*4,Bob\n8,-,2♦,-",
        "Trick,Leader,Card 1,Card 2,Card 3\n1,,S3,S9,S2\n2,,H5,H1,H4\n7,Ann,4,9,Exc\n8,,D2",
    ],
)
def test_three_players_with_a_gap_and_an_open_trick(tricks):
    assert parsed(f"Players: Ann, Bob, Cy\nDealer: Ann\n{tricks}")["tricks"] == [
        {"cards": ["S3", "S9", "S2"]},
        {"cards": ["H5", "H1", "H4"]},
        {"trick_number": 7, "leader": 0, "cards": ["T4", "T9", "EX"]},
        {"cards": ["D2"]},
    ]


def test_the_taker_leads_after_announcing_a_slam():
    text = "Dealer;A\nTaker;D\nSlam announced;yes\nTrick;A;B;C;D;E\n1;1;2;3;4;5"
    assert parsed(text)["tricks"] == [{"cards": ["T4", "T5", "T1", "T2", "T3"]}]


def test_a_lead_out_of_turn_is_kept():
    text = "Lead;A\nTrick;A;B;C\n1;1;2;3\n2;4;5*;6"
    assert parsed(text)["tricks"][1] == {"leader": 1, "cards": ["T5", "T6", "T4"]}


def test_a_comma_in_a_name_needs_no_quotes_among_semicolons():
    record = parsed("Preneur;Roy, J.\nPli;Roy, A.;Roy, J.;Luc")
    assert record == {"players": 3, "names": ["Roy, A.", "Roy, J.", "Luc"], "taker": 1}
