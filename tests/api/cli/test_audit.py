"""`tarot-arbiter audit`, a hand to a file."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tarot_api.cli.source import opened
from tests.api.records.helpers import BY_SEAT, HANDS, IN_ORDER, RECORD
from tests.support.serving import COMMAND

CLEAN = IN_ORDER.replace("HK C4", "HK H8").replace("T16 H8", "T16 C4")


def rows(output):
    return [" ".join(line.split()) for line in output.splitlines()]


def saved(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize("name", ["in-order.txt", "by-seat.csv", "record.json"])
def test_the_report(run, name):
    status, output, errors = run("audit", HANDS / name)
    assert (status, errors) == (1, "")
    assert "Trick Anne Benoît Chloé Denis Winner Points" in rows(output)
    assert "8 4♣ !1 1♥ 6♥ K♥* Denis 6" in rows(output)
    assert "9 7♥ ^1 Exc 3♥ 5♥* Anne 6" in rows(output)
    assert "the revoke is consumed" in output
    # The defence's tricks hold 30 points, so the attack has 61 with two oudlers: (25 + 20) × 2.
    assert rows(output)[-1] == "-90 -90 -90 +270"


def test_french_by_flag_or_by_locale(run, monkeypatch):
    output = run("audit", "--lang", "fr", HANDS / "in-order.txt")[1]
    assert "8 4♣ !1 1♥ 6♥ R♥* Denis 6" in rows(output)
    assert "la renonce est consommée" in output
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert run("audit", HANDS / "in-order.txt")[1] == output


def test_json_is_the_answer_of_the_api(run, client):
    request = {"record": RECORD, "claimed_scores": [1, 1, 1, -3], "returned": {"points": 4}}
    output = run("audit", "--json", saved("request.json", json.dumps(request, indent=1)))[1]
    assert output == client.post("/v1/games/audit", json=request).text + "\n"


def test_a_ruling_from_the_count_is_printed_with_both_scores(run):
    request = {
        "record": {"players": 4, "names": ["Ann", "Bob", "Cy", "Di"], "taker": 0, "contract": "garde"},
        "incidents": [{"kind": "revoke_consumed", "seat": 1}, {"kind": "phone_used", "seat": 2}],
        "count": {"points": 38, "oudlers": 2},
        "taker_accepts": True,
        "returned": {"points": 4},
    }
    status, output, _ = run("audit", saved("request.json", json.dumps(request)))
    assert (status, "From 3 points given back" in output, "Cy loses 500" in output) == (1, True, True)
    # Down by 3 as played, and made by 1 after the ruling.
    shown = ["Score as played", "-168 +56 +56 +56", "Score after the ruling", "+156 -52 -52 -52"]
    assert [row for row in rows(output) if row in shown] == shown


def test_no_line_opens_with_french_punctuation(run, monkeypatch):
    for width in range(40, 50):
        monkeypatch.setenv("COLUMNS", str(width))
        output = run("audit", "--lang", "fr", HANDS / "record.json")[1]
        assert [row for row in rows(output) if row.startswith((":", ";"))] == []


def test_the_worst_status_wins_and_no_file_stops_another(run):
    clean = saved("clean.txt", CLEAN)
    assert run("audit", clean)[0] == 0
    assert run("audit", HANDS / "record.json", clean)[0] == 1
    status, output, errors = run("audit", "--json", "absent", ".", saved("bad.txt", CLEAN + "19. 7C"), clean)
    answers = [json.loads(line) for line in output.splitlines()]
    assert (status, [answer.get("verdict") for answer in answers]) == (2, [None, None, None, "clean"])
    assert [line[:23] for line in errors.splitlines()] == [
        "absent: There is no suc",
        ".: This is a folder: na",
        'bad.txt: Line 24: "7C" ',
    ]


def test_an_error_of_the_audit_names_its_line_or_its_pointer(run):
    errors = run("audit", saved("a.txt", CLEAN.replace("Lead: Denis\n", "")))[2]
    assert errors == "a.txt: Line 5: nothing shows who led to trick 1: give its leader.\n"
    errors = run("audit", saved("a.json", '{"players": 3, "taker": 3}'))[2]
    assert errors == "a.json: /record/taker: There is no seat 3: the seats are 0 to 2.\n"


def test_names_are_neither_markup_nor_escape_sequences(run):
    record = {**RECORD, "names": ["\x1b[2J\x9b", "[/red]", ":smile:", "a\nb"]}
    output = run("audit", saved("a.json", json.dumps(record)))[1]
    assert r"Trick \u{1b}[2J\u{9b} [/red] :smile: a\u{a}b Winner Points" in rows(output)
    assert not {"\x1b", "\x9b"} & set(output)


def test_a_narrow_terminal_cuts_no_card(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    assert "8 4♣ !1 1♥ 6♥ K♥* Denis 6" in rows(run("audit", HANDS / "record.json")[1])


def test_standard_input_and_a_terminal_without_suit_symbols():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [COMMAND, "audit", "-"], input=BY_SEAT.encode("utf-16"), capture_output=True, env=environment
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert "8 C4 !1 H1 H6 HK* Denis 6" in rows(done.stdout.decode().replace("|", " "))


def test_a_closed_stream_is_passed_over():
    def closing(stream, file):
        done = subprocess.run(
            ["sh", "-c", f'"$0" audit "$1" {stream}>&-', COMMAND, file], capture_output=True
        )
        return done.returncode, done.stdout, done.stderr

    assert closing(1, HANDS / "record.json") == (1, b"", b"")
    assert closing(2, "absent.txt") == (2, b"", b"")


def test_starting_the_command_imports_nothing_heavy():
    script = "import sys, tarot_api.cli.main; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"litestar", "prometheus_client", "rich", "tarot_api.operations"} & set(modules)


@pytest.mark.parametrize("spaces", range(4))
def test_utf_8_is_read_whatever_its_length(tmp_path, spaces):
    text = f"Joueurs : Ana, Ben, Cy{' ' * spaces}\nEntame : Ben\n1. D❤️ 8❤️ 3❤️\n"
    with opened(saved(str(tmp_path / "hand.txt"), text)) as source:
        assert source.whole() == text.encode()
