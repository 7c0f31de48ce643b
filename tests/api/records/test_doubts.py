"""A text that may mean something else is read as it was meant, refused, or read with a warning."""

import pytest

from tarot_api.records.reading import read_text
from tarot_rules import Impossible
from tests.api.records.helpers import HANDS, parsed, refused, warnings
from tests.support.asking import ask

FOUR = "Joueurs : Ana, Bob, Cy, Di\n"
LED = FOUR + "Entame : Ana\n"
FIRST_TRICK = "1. R♥ 9♥ 5♥ 2♥\n"


def doubts(text):
    return [(warning.line, warning.code) for warning in warnings(text)]


@pytest.mark.parametrize(
    ("players", "written", "handful"),
    [
        (4, "10 atouts", {"size": "simple"}),
        (4, "10", {"size": "simple"}),
        (4, "13 Trumps", {"size": "double"}),
        (3, "13 atouts", {"size": "simple"}),
        (5, "13 cartes", {"size": "triple"}),
        (4, "simple (10 atouts)", {"size": "simple"}),
        (4, "15 atouts, triple", {"size": "triple"}),
        (4, "10 atouts : 1 2 3", {"size": "simple", "cards": ["T1", "T2", "T3"]}),
        (4, "10 d'atout, 11 d'atout", {"cards": ["T10", "T11"]}),
    ],
)
def test_a_handful_may_be_given_by_its_number_of_trumps(players, written, handful):
    text = f"Players: {players}\nHandful Seat 1: {written}"
    assert (parsed(text)["handfuls"], doubts(text)) == ([{"seat": 1, **handful}], [])


REFUSED = {
    "too few trumps for a handful": (FOUR + "Poignée Bob : 8 atouts", "handful_count"),
    "a count against the size": (FOUR + "Poignée Bob : double, 10 atouts", "handful_count"),
    "a count in the discard": (FOUR + "Écart : 2 atouts", "count"),
    "a count of a suit": (FOUR + "Reste Bob : R♠, trois cœurs", "count"),
    "a suit named last": (FOUR + "Chien : 4, 6, 8 de carreau", "suit_run"),
    "a suit named first": (FOUR + "Main Bob : ♠ 7 3 2", "suit_run"),
    "four trumps among numbered tricks": (LED + FIRST_TRICK + "2 9 12 20", "number_or_trump"),
    "a trump led, with commas": (LED + FIRST_TRICK + "5, 9, 3♣", "number_or_trump"),
    "four trumps alone": (LED + "7 9 12 20", "number_or_trump"),
    "a handful before its colon": (FOUR + "Poignée double Bob :", "header_or_title"),
    "a rule before its colon": (FOUR + "Règle base 30 :", "header_or_title"),
    "a slam with no yes or no": (FOUR + "Chelem annoncé", "slam"),
    "a count or a card in English": (FOUR + "Remaining Bob: 3 hearts", "count"),
    "a count beside its own suit": (FOUR + "Reste Bob : 3 coeurs, R♥", "count"),
    "a low trump among high ones": (FOUR + "Chien : 5, 7 de pique, 15", "suit_run"),
    "a run after a sign": (FOUR + "Main Bob : ♠R 7", "suit_run"),
    "a run in a trick": (LED + "1. 4, 6, 8, 9 de carreau", "suit_run"),
    "a trick of plain cards without a stop": (LED + FIRST_TRICK + "2 D♥ 3♥ 4♥", "number_or_trump"),
    "a number alone": (LED + FIRST_TRICK + "14", "number_or_trump"),
    "a card in bold": (LED + "Pli;Ana;Bob;Cy;Di\n1;**R♥**;9♥", "lead_mark"),
    "the compass": ("Players: North, South, East, West", "compass_order"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused_on_its_line(case):
    text, reason = REFUSED[case]
    with pytest.raises(Impossible) as caught:
        read_text(text)
    [cause] = caught.value.causes
    assert (cause.line, cause.because.reason) == (len(text.splitlines()), f"unreadable_record.{reason}")


ASKED = {
    "a handful as a title": ("Poignée double Bob\n" + FOUR, 1, "part of the hand?"),
    "a misspelt one": ("Poigne double\n" + FOUR, 1, "part of the hand?"),
    "one in other words": ("Bob a une misère\n" + FOUR, 1, "part of the hand?"),
    "one over the table": (LED + "Misère Bob atout\nPli;Ana;Bob;Cy;Di", 3, "part of the hand?"),
    "a fifth column": ("Entame;A\nPli;A;B;C;D;Divers\n1;R♥;9♥;5♥;2♥", 2, "turn has not come?"),
    "a fourth column": ("Entame;A\nPli;A;B;C;D\n1;R♥;9♥;5♥", 2, "turn has not come?"),
    "suit-run.txt": ((HANDS / "suit-run.txt").read_bytes(), 6, "same suit"),
    "title-swallows-handful.txt": (
        (HANDS / "title-swallows-handful.txt").read_bytes(),
        1,
        "part of the hand?",
    ),
    "compass-order.txt": ((HANDS / "compass-order.txt").read_bytes(), 1, "not the playing order"),
}


@pytest.mark.parametrize(("text", "line", "question"), ASKED.values(), ids=ASKED)
def test_asked_about_on_its_line(text, line, question):
    [error] = refused(text)
    assert (error.line, question in error.detail) == (line, True)


@pytest.mark.parametrize("layout", ["in_order", "by_seat"])
def test_compass_names_and_a_handful_of_one_card_are_written_so_that_they_read_back(layout):
    record = {"players": 4, "names": ["Nord", "Sud", "Est", "Ouest"], "taker": 1}
    record |= {"handfuls": [{"seat": 0, "cards": ["T10"]}], "tricks": [{"leader": 0, "cards": ["HK"]}]}
    assert parsed(ask("records/format", "fr", record=record, layout=layout)["text"]) == record


def test_french_initials():
    audit = ask("games/audit", record=parsed((HANDS / "french-initials.txt").read_bytes()))
    assert (audit["faults"], [trick["winner"] for trick in audit["tricks"]]) == ([], [0, 2, 0, 3])


@pytest.mark.parametrize(
    ("written", "cards"), [("RK CK 8T", "DK DN C8"), ("DK CK", "DK CK"), ("1P CK HQ", "S1 CK HQ")]
)
def test_a_card_that_can_only_be_french_settles_the_others_unless_one_is_english(written, cards):
    assert parsed(f"{FOUR}1. {written}")["tricks"] == [{"cards": cards.split()}]


DOUBTFUL = {
    "a dog of one card": (FOUR + "Chien : 6", 2, "count_or_card"),
    "a count between two sizes": (FOUR + "Poignée Bob : 11 atouts", 2, "handful_count"),
    "a run before a sign": (FOUR + "Écart : 4 6 8♦", 2, "suit_run"),
    "two names as one": ("Players: Ana, Bob, Cy & Di", 1, "two_names"),
    "a column of words": ("Entame;A\nPli;A;B;C;D;Divers\n1;R♥;9♥;5♥;2♥;vu", 2, "column_passed_over"),
}


@pytest.mark.parametrize("case", DOUBTFUL)
def test_read_with_a_warning_in_both_languages(case):
    text, line, code = DOUBTFUL[case]
    assert doubts(text) == [(line, code)]
    assert warnings(text)[0].message.startswith(f"Line {line}: ")
    assert warnings(text, "fr")[0].message.startswith(f"Ligne {line}\u00a0: ")


PLAIN = {
    "counts that fill the dog as cards": "Joueurs : 5\nChien : 2 piques, R♥, 21",
    "tricks that are all numbered without a stop": LED + "1 R♥ 9♥ 5♥ 2♥\n2 9 12 20",
    "a title that opens like a header": "Hand 12\n" + FOUR,
    "a title": "Tournoi de Noël\nDonne 7\nLa revanche de Bob\n" + FOUR,
    "a title with a bid's letter": "Groupe : G\n" + FOUR,
    "an unfilled form": FOUR + "Poignée Bob :\nMain de Cy :\nRègle base :\nChien :\n1\n2",
    "trumps in a trick": LED + "1. 8♦ 4 6 9♦\n2. 4 6 8 3♣",
    "high trumps beside a suit": FOUR + "Chien : 4, 16, 8 de carreau",
    "one trump left": FOUR + "Reste Bob : 10\nMontre Cy : 13",
    "the compass in playing order": "Joueurs : Sud, Est, Nord, Ouest",
    "a known column": "Entame;A\nPli;A;B;C;Observations\n1;R♥;9♥;5♥;",
    "any column, once the players are named": LED + "Pli;Ana;Divers;Bob;Cy;Di\n1;R♥;vu;9♥",
}


@pytest.mark.parametrize("case", PLAIN)
def test_no_warning(case):
    assert doubts(PLAIN[case]) == []


@pytest.mark.parametrize(
    ("headers", "rows", "names"),
    [
        pytest.param("", "1;R♥;9♥", "ABCDE", id="too few cards to tell"),
        pytest.param("", "1;R♥;9♥;5♥\n2;R♠;9♠;5♠", "ABC", id="a finished trick"),
        pytest.param("Preneur;E\n", "1;R♥;9♥;5♥;2♥", "ABCDE", id="a header names him"),
        pytest.param("Appel;R♠\n", "1;R♥;9♥;5♥;2♥", "ABCDE", id="a call is made at five"),
        pytest.param("Joueurs;5\n", "1;R♥;9♥;5♥;2♥", "ABCDE", id="five are stated"),
        pytest.param("Joueurs;3\n", "1;R♥;9♥;5♥", "ABC", id="three are stated"),
    ],
)
def test_what_shows_that_a_column_is_a_player(headers, rows, names):
    assert parsed(f"{headers}Entame;A\nPli;A;B;C;D;E\n{rows}")["names"] == list(names)


def test_a_handful_of_cards_that_look_like_counts():
    assert parsed(FOUR + "Handful Bob: 13 trumps, 12 trumps")["handfuls"][0]["cards"] == ["T13", "T12"]


@pytest.mark.parametrize(("cell", "players"), [("2♥", 4), ("9♥", 3)], ids=["his own card", "another's card"])
def test_a_player_may_be_called_like_a_column(cell, players):
    assert parsed(f"Pli;A;B;C;Faute\n1;*R♥;9♥;5♥;{cell}")["players"] == players


def test_a_trick_in_words_on_top_is_no_title():
    assert parsed("1. roi de cœur, dame de cœur\n" + LED)["tricks"] == [{"leader": 0, "cards": ["HK", "HQ"]}]
