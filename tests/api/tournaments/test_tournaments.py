"""The sentences of a tournament, and the documents that cannot be true."""

import pytest

from tarot_api.common.language.words import Language, words_in
from tarot_api.reference.rules import RulesQuery, get_rules
from tests.support.asking import ask, problem
from tests.support.tournaments import field, with_results

SIZES = {"free": 20, "individual": 20, "triplettes": 6, "quadrettes": 5, "match": 2}
PLANNED = {
    format: with_results(ask("tournaments/plan", tournament=field(format, count))["tournament"])
    for format, count in SIZES.items()
}
FIGURES = {"minutes": 7, "amount": 2}


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("format", SIZES)
def test_each_listed_kind_is_taken_with_its_needs_and_says_what_it_did(format, lang):
    (listed,) = (
        each for each in get_rules(words_in(Language(lang)), RulesQuery()).formats if each.format == format
    )
    first_table = PLANNED[format]["schedule"][0]
    board = (first_table["boards"] or [None])[0]
    taker = first_table["seats"][2 if format in ("individual", "triplettes") else 0]
    given = FIGURES | {"board": board}
    rulings = [
        {"kind": each.kind, "entrants": [taker], **{name: given[name] for name in each.needs}}
        for each in listed.kinds
    ]
    if format in ("quadrettes", "match"):
        rulings = [each | {"side": "attack"} if "board" in each else each for each in rulings]
    remedies = ask("tournaments/score", lang, tournament=PLANNED[format] | {"rulings": rulings})["remedies"]
    for kind, remedy in zip(listed.kinds, remedies, strict=True):
        assert remedy["explanation"].startswith(kind.name)
        assert f"Player {taker}" in remedy["explanation"]
        assert "(2025), p. " in remedy["source"] == kind.source


def test_a_remedy_gives_each_players_note():
    results = [{"round": 1, "table": 1, "board": 1, "score": 70}]
    rulings = [{"kind": "revoke_consumed", "entrants": [0], "board": 1}]
    answer = ask(
        "tournaments/score", tournament=PLANNED["individual"] | {"results": results, "rulings": rulings}
    )
    assert answer["remedies"][0]["explanation"] == (
        "Consumed revoke: Player 0 (round 1, table 1, board 1). The mark is adjusted: the offending side "
        "gets at most 40%, and the other side at least 60%. Each offender has a penalty of 0.5%. "
        "The board gives: Player 0 40%; Player 1 60%; Player 2 60%; Player 3 60%."
    )


def test_a_fault_names_its_round_its_table_and_which_martin():
    tournament = PLANNED["free"] | {"results": [{"round": 2, "table": 1, "balances": [90, -30, -30, -50]}]}
    tournament["entrants"] = [{"name": "Martin"}] * 20
    (fault,) = ask("tournaments/score", tournament=tournament)["faults"]
    assert fault["message"].startswith("Round 2, table 1: these figures sum to -20")
    assert "-50 in place of -30 for Martin (11)" in fault["message"]
    assert fault["source"] == "FFT Fascicule 2 (2025), p. 9-10"


def test_the_moves_and_the_warnings_in_french():
    plan = ask("tournaments/plan", "fr", tournament=field("free", 20, rounds=6))
    assert plan["moves"][0] == "Position 2\u00a0: Nord fixe, Sud +1, Est +2, Ouest -2."
    (warning,) = plan["warnings"]
    assert len(warning["entrants"]) == 30  # round 6 is round 1 again: six pairs at each of five tables
    assert warning["message"].endswith("et 18 de plus.")


def table(seats, **more):
    return {"round": 1, "table": 1, "seats": seats, **more}


def ruled(kind, entrants=(0,), **more):
    return {"rulings": [{"kind": kind, "entrants": entrants, **more}]}


IMPOSSIBLE = [
    ("free", {"schedule": [table([0, 1, 2, 20])]}, "no_such_entrant", "/schedule/0/seats/3"),
    (
        "free",
        {"schedule": [table([0, 1, 2]), table([3, 4, 5])], "results": []},
        "listed_twice",
        "/schedule/1",
    ),
    (
        "free",
        {"schedule": [table([0, 1, 2, 3]), table([4, 5, 6, 0], table=2)]},
        "listed_twice",
        "/schedule/1/seats/3",
    ),
    ("free", {"schedule": [table([0, 1, 2, 3], boards=[1])]}, "contradiction", "/schedule/0/boards"),
    ("free", {"rounds": 4}, "contradiction", "/schedule/20/round"),
    ("free", {"rules": {"preset": "mine"}}, "unknown_preset", "/rules/preset"),
    ("free", {"results": [{"round": 1, "table": 1}]}, "one_of", "/results/0"),
    ("free", {"results": [{"round": 1, "table": 1, "rows": [{}]}]}, "one_of", "/results/0/rows/0"),
    (
        "free",
        {"results": [{"round": 1, "table": 1, "balances": [2, -1, -1]}]},
        "wrong_length",
        "/results/0/balances",
    ),
    (
        "free",
        {"results": [{"round": 1, "table": 1, "board": 1, "score": 50}]},
        "contradiction",
        "/results/0/board",
    ),
    ("free", ruled("revoke_consumed"), "not_in_rule_set", "/rulings/0/kind"),
    ("free", ruled("late"), "missing_field", "/rulings/0/minutes"),
    ("free", ruled("late", minutes=5, amount=100), "contradiction", "/rulings/0/amount"),
    ("free", ruled("late", [1, 1], minutes=5), "listed_twice", "/rulings/0/entrants"),
    ("free", ruled("late", [20], minutes=5), "no_such_entrant", "/rulings/0/entrants/0"),
    ("individual", {"schedule": [table([0, 1, 2, 3])]}, "missing_field", "/schedule/0/boards"),
    ("individual", {"schedule": [table([0, 1, 2], boards=[1])]}, "wrong_length", "/schedule/0/seats"),
    ("individual", {"schedule": [table([0, 1, 2, 3], boards=[1, 1])]}, "listed_twice", "/schedule/0/boards"),
    (
        "individual",
        {"schedule": [table([0, 1, 2, 3], boards=[1]), table([0, 5, 6, 7], boards=[1], round=2)]},
        "listed_twice",
        "/schedule/1/boards",
    ),
    (
        "individual",
        {"results": [{"round": 1, "table": 1, "balances": [0] * 4}]},
        "missing_field",
        "/results/0/board",
    ),
    ("individual", ruled("revoke_consumed"), "missing_field", "/rulings/0/board"),
    ("individual", ruled("revoke_consumed", board=21), "contradiction", "/rulings/0/entrants/0"),
    ("individual", ruled("faulty_discard", board=2), "contradiction", "/rulings/0/entrants/0"),
    ("triplettes", {"schedule": [table([0, 0, 1, 1], boards=[1])]}, "contradiction", "/schedule/0/seats"),
    ("triplettes", {"ranking": "alternated"}, "contradiction", "/ranking"),
    ("quadrettes", {"schedule": [table([0, 1, 1, 2], boards=[1])]}, "contradiction", "/schedule/0/seats"),
    ("quadrettes", {"schedule": [table([0, 0, 0, 0], boards=[1])]}, "listed_twice", "/schedule/0/seats/1"),
    ("match", ruled("faulty_discard", board=1, side="defence"), "contradiction", "/rulings/0/side"),
]


@pytest.mark.parametrize(("format", "change", "code", "pointer"), IMPOSSIBLE)
def test_a_document_that_cannot_be_true(format, change, code, pointer):
    for lang in ("en", "fr"):
        error = problem("tournaments/score", lang, tournament=PLANNED[format] | change)
        assert (error["code"], error["errors"][0]["pointer"]) == (code, "/tournament" + pointer)


def test_it_points_at_twenty_things_at_most_and_suggests_a_kind():
    rulings = [{"kind": "revoke_consummed", "entrants": [0]}] * 30
    errors = problem("tournaments/score", tournament=PLANNED["match"] | {"rulings": rulings})["errors"]
    assert [error["suggestions"] for error in errors] == [["revoke_consumed"]] * 20


def test_a_field_with_no_movement_names_the_nearest():
    assert problem("tournaments/plan", tournament=field("individual", 21))["detail"].endswith("20 or 23.")
