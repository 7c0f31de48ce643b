import csv
import json
import os
import resource
import subprocess
from pathlib import Path

import pytest

from tests.support.asking import ask
from tests.support.serving import COMMAND
from tests.support.tournaments import field, in_order, with_results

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
        assert {"'=1+1", "'@Roux"} <= {cell.split(" ")[0] for row in rows for cell in row if cell}
        assert "Martin;-" not in output
    assert output == "\ufeff" + ask("tournaments/format", "fr", tournament=CONTEST)["text"]
    assert rows[0] == ["Rang", "N°", "Nom", "Total", "P1", "Licence", "Club", "PCN"]
    assert rows[1] == ["1", "0", "'=1+1", "112,5", "75", "", "", ""]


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


def stored(name="contest.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def test_from_the_list_to_the_next_session(run):
    Path("club.csv").write_text("Nom;Licence\n" + "".join(f"Roux;0{n}\n" for n in range(1, 12)), "cp1252")
    output = run(
        "tournament", "plan", "club.csv", "--format", "free", "--rounds", 2, "--save", "contest.json"
    )[1]
    assert output.splitlines()[1].split() == ["Table", "North", "South", "East", "West"]
    assert output.splitlines()[3].split()[2::2] == ["(0)", "(1)", "(2)", "(3)"]
    late = stored() | {"entrants": [*stored()["entrants"], {"name": "Petit"}]}
    assert run("tournament", "plan", saved(late), "--from-round", 2, "--save", "contest.json")[0] == 0
    assert [each["round"] for each in stored()["schedule"] if 11 in each["seats"]] == [2]
    finished = in_order(stored())
    output = run("tournament", "next", saved(finished), "--keep", 8, "--save", "final.json", "--json")[1]
    assert json.loads(output) == ask("tournaments/next", tournament=finished, keep=8)
    assert stored("final.json") == json.loads(output)["tournament"]
    assert run("tournament", "plan", "final.json")[1].startswith("Session 2, at a weight of 1.2.")
    assert run("tournament", "score", "final.json")[1].count(" cut ") == 3  # the latecomer has no licence


@pytest.mark.parametrize(
    "arguments",
    [
        "next contest.json --save contest.json",
        "plan club.txt --format free --save contest.json",
        "plan club.txt --format free --save club.txt",
        "plan club.txt --save contest.json",
        "plan contest.json --format free",
        "plan contest.json --rounds 2",
        "plan contest.json --keep 2",
    ],
)
def test_a_slip_in_the_arguments_loses_nothing(run, arguments):
    Path("club.txt").write_text("Anne\nBruno\nDenis\n")
    saved(CONTEST)
    status, output, errors = run("tournament", *arguments.split())
    assert (status, output, "--" in errors) == (2, "", True)
    assert (stored(), Path("club.txt").read_text()) == (CONTEST, "Anne\nBruno\nDenis\n")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        (json.dumps(CONTEST)[:-1] + ', "results": []}', '"results" comes twice'),
        (json.dumps({"tournament": CONTEST, "notes": "paid"}), '"notes" is outside'),
    ],
)
def test_a_field_that_saving_would_drop_is_refused(run, text, field):
    Path("contest.json").write_text(text)
    status, _, errors = run("tournament", "plan", "contest.json", "--save", "contest.json")
    assert (status, field in errors, Path("contest.json").read_text()) == (2, True, text)


def test_a_save_under_a_limit_on_file_size_leaves_the_only_copy_whole():
    tournament = field("free", 40)
    done = subprocess.run(
        [COMMAND, "tournament", "plan", saved(tournament), "--save", "contest.json"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, "is left as it was" in done.stderr) == (2, "", True)
    assert (stored(), os.listdir()) == (tournament, ["contest.json"])


def test_so_does_an_interrupt(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    assert run("tournament", "plan", saved(CONTEST), "--save", "contest.json")[0] == 130
    assert (stored(), os.listdir()) == (CONTEST, ["contest.json"])


def test_a_save_keeps_a_link_the_permissions_and_an_answers_own_fields(run):
    answer = ask("tournaments/plan", tournament=field("free", 12))
    Path("link.json").symlink_to(saved(answer))
    Path("contest.json").chmod(0o600)
    assert run("tournament", "plan", "link.json", "--save", "link.json")[0] == 0
    assert (Path("link.json").is_symlink(), Path("contest.json").stat().st_mode & 0o777) == (True, 0o600)
    assert stored() == answer


@pytest.mark.thorough
def test_a_document_near_the_limit_is_saved_so_that_it_opens_again(run):
    results = [{"round": 1, "table": 1, "rows": [{"claimed_scores": [0] * 4}] * 100}] * 325
    Path("contest.json").write_text(json.dumps(CONTEST | {"results": results}, separators=(",", ":")))
    for _ in range(2):
        assert run("tournament", "plan", "contest.json", "--save", "contest.json")[0] == 0
    assert len(stored()["results"]) == 325
