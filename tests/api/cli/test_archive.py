"""`tarot-arbiter audit` on JSON Lines."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

import pytest

from tarot_api.cli import archive
from tests.api.records.helpers import RECORD
from tests.support.bots import as_json, finished_record
from tests.support.serving import COMMAND

FAULTY = json.dumps(RECORD, ensure_ascii=False)
CLEAN = json.dumps({"record": as_json(finished_record(5, 1))})
UNPROVEN = '{"players": 3}'
MIXED = ["{oops", CLEAN, "", FAULTY, UNPROVEN, '{"players": 9}', "[]"]


def saved(lines, name="hands.jsonl", encoding="utf-8", ending="\n"):
    Path(name).write_bytes(ending.join(lines).encode(encoding))
    return name


@pytest.mark.parametrize(
    ("name", "encoding", "ending"),
    [("a.jsonl", "utf-8", "\n"), ("a", "utf-8-sig", "\r\n")],
)
def test_a_bad_line_is_reported_by_its_number_and_stops_nothing(run, name, encoding, ending):
    status, output, errors = run("audit", "--archive", saved(MIXED, name, encoding, ending))
    assert status == 2
    assert [line.split()[0] for line in errors.splitlines()] == [f"{name}:1:", f"{name}:6:", f"{name}:7:"]
    fault, summary, by_code = output.splitlines()
    assert fault.startswith(f"{name}:4: Anne ")
    assert summary == "6 hands: 1 clean, 1 unproven, 1 faulty, 3 unreadable."
    assert by_code.split() == ["1", "must_follow_suit"]


def test_a_line_that_is_not_utf_8_is_reported(run):
    status, _, errors = run("audit", saved([UNPROVEN, FAULTY], encoding="cp1252"))
    assert (status, errors.startswith("hands.jsonl:2: "), "UTF-8" in errors) == (2, True, True)


@pytest.mark.parametrize(("lines", "status"), [([CLEAN, UNPROVEN], 0), ([CLEAN, FAULTY], 1), ([], 2)])
def test_status(run, lines, status):
    assert run("audit", saved(lines))[0] == status


def test_a_line_that_is_too_long_keeps_the_numbering(run):
    _, output, errors = run("audit", saved([" " * 3_000_000 + UNPROVEN, FAULTY]))
    assert errors.startswith("hands.jsonl:1: This line has more than")
    assert output.startswith("hands.jsonl:2: ")


def test_answers_come_in_order_from_several_processes():
    lines = [json.dumps({"players": 3 + n % 3}) if n % 250 else "no" for n in range(1, 1301)]
    done = subprocess.run(
        [COMMAND, "audit", "-", "--archive", "--json", "--jobs", "3"],
        input="\n".join(lines),
        capture_output=True,
        text=True,
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    found = [answer.get("players") or answer["errors"][0]["line"] for answer in answers]
    assert found == [3 + n % 3 if n % 250 else n for n in range(1, 1301)]
    assert done.stderr.endswith("1300 hands: 0 clean, 1295 unproven, 0 faulty, 5 unreadable.\n")


def test_only_a_few_batches_are_read_ahead():
    read = count(1)
    results = archive._in_order(len, ([next(read)] for _ in range(10**9)), jobs=2)
    assert list(islice(results, 10)) == [1] * 10
    results.close()
    assert next(read) <= 16


@pytest.mark.thorough
def test_a_closed_pipe_ends_it_quietly():
    arguments = [COMMAND, "audit", "--json", "--jobs", "2", saved([FAULTY] * 1000)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
@pytest.mark.thorough
def test_no_worker_is_left_behind(sent, status):
    arguments = [COMMAND, "audit", "--json", "--jobs", "2", saved([FAULTY] * 1000)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(sent)
        process.send_signal(sent)
        process.communicate(timeout=30)  # the pipe closes only when every worker has gone
    assert process.returncode == status


def test_the_progress_bar_shows_on_a_terminal():
    terminal, its_end = pty.openpty()
    arguments, environment = [COMMAND, "audit", saved([UNPROVEN] * 450)], os.environ | {"TERM": "xterm"}
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=its_end, env=environment) as process:
        os.close(its_end)
        drawn = b""
        with suppress(OSError), open(terminal, "rb", buffering=0) as screen:
            while chunk := screen.read(4096):
                drawn += chunk
        assert process.stdout.read() == b"450 hands: 0 clean, 450 unproven, 0 faulty, 0 unreadable.\n"
    assert b"200 hands" in drawn
    assert b"100%" in drawn
