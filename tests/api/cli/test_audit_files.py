"""What `tarot-arbiter audit` opens, and the doubts that it shows."""

import json
from pathlib import Path

from tests.api.records.helpers import BY_SEAT, IN_ORDER, workbook_of


def test_a_workbook(run):
    Path("hand.xlsx").write_bytes(workbook_of(BY_SEAT))
    Path("hand.csv").write_bytes(BY_SEAT.encode())
    assert run("audit", "hand.xlsx") == run("audit", "hand.csv")


def test_a_warning_goes_to_standard_error_and_leaves_the_status(run):
    Path("hand.txt").write_bytes(f"{IN_ORDER}Poignée Anne : 11 atouts".encode())
    status, output, errors = run("audit", "--json", "hand.txt")
    assert (status, json.loads(output)["verdict"]) == (1, "faulty")
    assert errors.startswith("hand.txt: warning: Line ") and "11 trumps are taken" in errors


def test_a_whole_request_alone_or_in_an_archive(run, client):
    request = {
        "record": {"players": 4, "taker": 0, "contract": "garde"},
        "count": {"points": 49, "oudlers": 2},
        "incidents": [{"kind": "hesitation", "seat": 1}],
        "earlier_warnings": [0, 1, 0, 0],
    }
    answer = client.post("/v1/games/audit", json=request)
    assert answer.json()["score"]["unit"] == (25 + 8) * 2
    Path("hand.json").write_text(json.dumps(request, indent=1))
    Path("hands").write_text(f"{json.dumps(request)}\n" * 2)
    assert run("audit", "--json", "hand.json")[1] == f"{answer.text}\n"
    assert run("audit", "--json", "--archive", "hands")[1] == f"{answer.text}\n" * 2


def test_a_file_too_large_for_one_hand(run):
    Path("hand.txt").write_bytes(b"# a comment\n" * 100_000)
    assert run("audit", "hand.txt") == (2, "", "hand.txt: The file has more than 1048576 bytes.\n")
