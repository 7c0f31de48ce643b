"""The sentences of a tournament, and the documents that cannot be true."""

import csv

import pytest

from tarot_api.common.language.words import Language, words_in
from tarot_api.reference.rules import RulesQuery, get_rules
from tests.support.asking import ask, problem
from tests.support.tournaments import field, in_order, with_results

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
    board = first_table.get("boards", [None])[0]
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
    ("free", {"entrants": [{"name": "Roux", "licence": "012"}] * 20}, "listed_twice", "/entrants/1/licence"),
    ("free", {"entrants": [{"name": "Roux", "eliminated": 3}] * 20}, "contradiction", "/schedule/0/seats/0"),
    ("free", ruled("card_exposed", board=1), "contradiction", "/rulings/0/board"),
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
    (error,) = problem("tournaments/plan", tournament=field("individual", 21))["errors"]
    assert (error["detail"].endswith("20 or 23."), error["suggestions"]) == (True, ["20", "23"])


def test_a_wrong_sign_among_the_balances_of_several_hands_is_named():
    results = [{"round": 1, "table": 1, "balances": [1346, 390, -446, -510]}]
    (fault,) = ask("tournaments/score", tournament=PLANNED["free"] | {"results": results})["faults"]
    assert (fault["seat"], fault["message"].endswith("the sign for Player 2 is reversed.")) == (1, True)


def test_a_second_ring_is_explained_and_the_warning_stays_on_his_standing():
    answer = ask(
        "tournaments/score", tournament=PLANNED["free"] | {"rulings": ruled("phone_rang")["rulings"] * 2}
    )
    assert [each["explanation"].partition("Player 0. ")[2] for each in answer["remedies"]] == [
        "This is a warning. Each later fault of this kind costs 500 points.",
        "It follows a warning for the same kind of fault, so each offender has a penalty of 500 points.",
    ]
    assert answer["remedies"][1]["source"] == "FFT Fascicule 2 (2025), p. 40"
    assert [each["entrant"] for each in answer["standings"] if each["warned_for"] == ["phone_rang"]] == [0]


def changed(format, number, played=5, **fields):
    """That entrant is changed, or is added if he is one more."""
    tournament = PLANNED[format]
    entrants = list(tournament["entrants"])
    entrants[number : number + 1] = [{"name": "Roux", **fields}]
    results = [each for each in tournament["results"] if each["round"] <= played]
    return tournament | {"entrants": entrants, "results": results}


def planned(format, count, **more):
    return ask("tournaments/plan", tournament=field(format, count, **more))["tournament"]


SHORT = planned("free", 19) | {
    "entrants": [*field("free", 18)["entrants"], {"name": "Roux", "left_after": 0}]
}
BY_RANK = planned("free", 8, movement="by_rank")
FAR_OUT = [{"round": 1, "table": 1, "balances": [9000, 0, 0, 0]}]
WARNED = [
    (
        "plan",
        {"tournament": changed("free", 20, played=2)},
        "not_seated",
        ("from round 3", "de la position 3"),
    ),
    ("score", {"tournament": changed("free", 20)}, "not_seated", ("as absent", "forfait")),
    ("plan", {"tournament": changed("individual", 20, played=2)}, "not_seated", "15 minutes"),
    ("plan", {"tournament": changed("free", 20, played=2), "from_round": 3}, "drawn_again", "3, 4"),
    ("plan", {"tournament": SHORT}, "table_cannot_play", ("from round 1", "de la position 1")),
    ("score", {"tournament": SHORT | {"results": FAR_OUT}}, "table_cannot_play", "Player 16"),
    ("plan", {"tournament": changed("individual", 0, 1, left_after=1)}, "left_in_duplicate", "neutralis"),
    ("score", {"tournament": changed("individual", 0, 4, left_after=4)}, "left_in_duplicate", "Roux"),
    ("score", {"tournament": changed("free", 0, team="Lyon")}, "uneven_teams", ("teams", "équipes")),
    ("plan", {"tournament": BY_RANK}, "results_awaited", "table 2"),
    ("plan", {"tournament": BY_RANK | {"results": FAR_OUT}}, "results_awaited", "table 1"),
    (
        "plan",
        {"tournament": field("free", 17, movement="fft", odd_tables="five")},
        "no_tables_of_five",
        ("no table of five", "pas de table de cinq"),
    ),
    ("score", {"tournament": BY_RANK | {"results": FAR_OUT}}, "far_out", "9000"),
    (
        "score",
        {"tournament": PLANNED["match"] | {"results": [{"round": 1, "table": 1, "board": 1, "score": 802}]}},
        "far_out",
        "802",
    ),
    ("score", {"tournament": PLANNED["free"] | ruled("late", minutes=20)}, "may_forfeit", "20 minutes"),
    ("score", {"tournament": changed("free", 0, carried=50)}, "points_of_one_session", "earlier_tables"),
    ("score", {"tournament": with_results(planned("triplettes", 10))}, "too_few_boards", "18"),
    ("next", {"tournament": in_order(planned("quadrettes", 11)), "keep": 5}, "cut_too_deep", "6"),
]


@pytest.mark.parametrize(("operation", "asked", "code", "said"), WARNED, ids=[each[2] for each in WARNED])
def test_each_warning_is_worded_in_both_languages(operation, asked, code, said):
    for lang in ("en", "fr"):
        warnings = ask(f"tournaments/{operation}", lang, **asked)["warnings"]
        expected = said if isinstance(said, str) else said[lang == "fr"]
        assert [each for each in warnings if each["code"] == code and expected in each["message"]]


@pytest.mark.parametrize(
    ("operation", "asked", "code", "pointer"),
    [
        ("plan", {"tournament": PLANNED["free"], "from_round": 5}, "contradiction", "/tournament/results/20"),
        ("score", {"tournament": PLANNED["free"], "from_round": 5}, "contradiction", "/from_round"),
        ("next", {"tournament": PLANNED["free"], "keep": 21}, "contradiction", "/keep"),
        ("next", {"tournament": PLANNED["individual"], "keep": 18}, "no_movement", "/keep"),
        (
            "next",
            {"tournament": in_order(PLANNED["free"]) | {"rulings": []}, "keep": 8},
            "tie_at_cut",
            "/keep",
        ),
        ("next", {"tournament": changed("free", 20)}, "not_final", "/tournament/entrants/20"),
        (
            "next",
            {"tournament": BY_RANK | {"results": FAR_OUT}},
            "not_final",
            "/tournament/results/0/balances",
        ),
        (
            "next",
            {"tournament": PLANNED["free"] | {"earlier_tables": [5] * 30}},
            "beyond_limits",
            "/tournament",
        ),
    ],
)
def test_what_cannot_be_planned(operation, asked, code, pointer):
    for lang in ("en", "fr"):
        error = problem(f"tournaments/{operation}", lang, **asked)
        assert (error["code"], error["errors"][0]["pointer"]) == (code, pointer)


def test_a_document_comes_back_without_its_nulls_and_with_its_defaults():
    summary = {"contract": "garde", "taker": 0, "points": 49, "oudlers": 2, "slam_by": None}
    results = [{"round": 1, "table": 1, "rows": [{"summary": summary}]}]
    document = planned("free", 4, title=None, rules={"rounding": 10}, results=results)
    assert ("None" in repr(document), document["rounds"], document["deals"]) == (False, 5, 5)


def test_the_half_way_move_says_who_carries_the_boards():
    moves = ask("tournaments/plan", tournament=field("quadrettes", 5))["moves"]
    assert ["a defender carries the boards" in move for move in moves] == [False, True, False]


def test_the_csv_has_licence_club_and_points_and_no_formula():
    tournament = in_order(changed("free", 0, name="=A1", licence="0700100", club="@Dijon,=1"))
    headings, first, *others = csv.reader(
        ask("tournaments/format", tournament=tournament)["text"].splitlines()
    )
    assert headings[-3:] == ["Licence", "Club", "PCN"]
    assert [first[2], *first[-3:]] == ["'=A1", "'0700100", "'@Dijon,\\u{3d}1", "200"]
    assert [row[-1] for row in others] == ["142", "100", "71", *["50"] * 6, *["0"] * 10]


@pytest.mark.parametrize("language", Language)
def test_no_sentence_sends_a_person_to_a_url(language):
    assert [text for text in words_in(language).catalogue.texts.values() if "GET /" in text] == []
