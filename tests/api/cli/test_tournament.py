import csv
import json
from pathlib import Path

from tests.support.asking import ask
from tests.support.tournaments import field, with_results

NAMES = ["=1+1", "@Roux", "Martin;-2", "[bold]\x1b[2JÉlise"]
CONTEST = {
    "title": "Open\x1b[2J",
    "format": "free",
    "rounds": 1,
    "weight": 1.5,
    "entrants": [{"name": name} for name in NAMES],
    "schedule": [{"round": 1, "table": 1, "seats": [0, 1, 2, 3]}],
    "results": [{"round": 1, "table": 1, "balances": [75, -25, -24, -26]}],
}


def saved(tournament, encoding="utf-8"):
    Path("contest.json").write_text(json.dumps(tournament, ensure_ascii=False), encoding=encoding)
    return "contest.json"


def test_json_is_the_services_answer_and_can_be_read_back(run):
    status, output, _ = run("tournament", "plan", saved(field("triplettes", 6)), "--json")
    assert (status, json.loads(output)) == (0, ask("tournaments/plan", tournament=field("triplettes", 6)))
    assert run("tournament", "plan", saved(json.loads(output), "utf-16"), "--json")[1] == output


def test_the_saved_document_has_no_nulls_but_empty_seats_and_loses_nothing(run):
    run("tournament", "plan", saved(field("free", 11, seed="é")), "--save", "contest.json")
    text = Path("contest.json").read_text(encoding="utf-8")
    assert text.count("null") == 5
    assert ask("tournaments/plan", tournament=json.loads(text)) == ask(
        "tournaments/plan", tournament=field("free", 11, seed="é")
    )


def test_no_name_is_a_formula_in_a_csv(run):
    for action in ("plan", "score"):
        output = run("tournament", action, saved(CONTEST), "--csv", "--lang", "fr")[1]
        rows = list(csv.reader(output.removeprefix("\ufeff").splitlines(), delimiter=";"))
        assert {"'=1+1", "'@Roux"} <= {cell for row in rows for cell in row}
        assert "Martin;-" not in output
    assert rows[:2] == [["Rang", "N°", "Nom", "Total", "P1"], ["1", "0", "'=1+1", "112,5", "75"]]


def test_no_name_drives_the_terminal(run):
    late = CONTEST | {"rulings": [{"kind": "late", "entrants": [3], "minutes": 1}]}
    for action in ("plan", "score"):
        output = run("tournament", action, saved(late))[1]
        assert "[bold]" in output
        assert "\x1b" not in output


def test_a_wrong_result_is_told_beside_a_csv_and_in_the_status(run):
    wrong = CONTEST | {"results": [{"round": 1, "table": 1, "balances": [1, 0, 0, 0]}]}
    status, output, errors = run("tournament", "score", saved(wrong), "--csv")
    assert (status, len(output.splitlines())) == (1, 5)
    assert errors.startswith("Round 1, table 1: these figures sum to 1")


def test_a_relay_and_what_is_missing(run):
    tournament = with_results(ask("tournaments/plan", tournament=field("individual", 19))["tournament"])
    del tournament["results"][-2:]
    assert run("tournament", "plan", saved(tournament))[1].count("relay") == 5
    status, output, _ = run("tournament", "score", saved(tournament))
    assert (status, output.splitlines()[-1]) == (0, "Round 5: waiting for table 5 (boards 15, 16).")


def test_a_document_that_cannot_be_read(run):
    status, output, errors = run("tournament", "score", saved(CONTEST | {"rond": 5}))
    assert (status, output) == (2, "")
    assert errors.startswith("contest.json: /tournament/rond: There is no field")
    assert run("tournament", "score", "absent.json")[0] == 2
    assert run("tournament", "score", saved(CONTEST), "--save", "other.json")[0] == 2
