import json
import re
import subprocess

import pytest

from tarot_api.cli.conformance import differences, judge, read_cases, suite_files
from tarot_rules.book.play import Duty
from tarot_rules.book.trick import Fate
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import HouseRules
from tests.support.serving import COMMAND

CASES = read_cases(suite_files())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_service_passes(client, case):
    answer = client.post(case.path, json=case.request)
    assert judge(case, answer.status_code, answer.content) == []


def values_of(name, data):
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if key == name else values_of(name, value)
    elif isinstance(data, list):
        for value in data:
            yield from values_of(name, value)


def expected(name):
    return [value for case in CASES for value in values_of(name, case.expect)]


def test_the_suite_is_large_and_each_case_has_a_name_and_a_source():
    assert len({case.name for case in CASES}) == len(CASES) >= 300
    source = re.compile(
        r"FFT (Règlement officiel 2012|Code d'arbitrage 2012|Fascicule \d \(2025\)), p\. \d"
        r"|This project's choice|House rule: "
    )
    assert [case.name for case in CASES if not source.match(case.source)] == []


def test_the_suite_covers_every_fault_duty_and_row_of_the_excuse():
    assert set(FaultCode) <= {fault.get("code") for faults in expected("faults") for fault in faults}
    assert set(Duty) == set(expected("duty"))
    assert set(Fate) == set(expected("fate"))
    assert {case.name[11] for case in CASES if case.name.startswith("Excuse row ")} == set("123456")


def test_the_suite_covers_every_house_rule_and_table_size():
    options = {name for case in CASES for rules in values_of("rules", case.request) for name in rules or ()}
    assert options >= set(HouseRules.__struct_fields__)
    for path in ("/v1/hands/score", "/v1/tricks/resolve", "/v1/handfuls/check", "/v1/games/new"):
        assert {case.request.get("players") for case in CASES if case.path == path} >= {3, 4, 5}


DIFFERING = {
    "another value": ({"a": 1}, {"a": 2}),
    "a null left out": ({"a": None}, {}),
    "a longer list": ([1], [1, 2]),
    "one for true": ({"a": [True]}, {"a": [1]}),
    "null for an object": ({"a": {}}, {"a": None}),
}


@pytest.mark.parametrize("case", DIFFERING)
def test_a_difference_is_seen(case):
    wanted, got = DIFFERING[case]
    assert len(differences(wanted, got)) == 1


def conformance(*arguments):
    return subprocess.run([COMMAND, "conformance", *arguments], capture_output=True, text=True)


def file_of(folder, **fields):
    file = folder / "cases.json"
    case = {"name": "n", "source": "s", "path": "/v1/moves/legal", "request": {"hand": ["S1"]}}
    file.write_text(json.dumps([case | fields]))
    return file


def test_the_command_runs_a_part_of_the_suite(service):
    done = conformance(service.url, "--only", "/v1/auctions")
    assert done.returncode == 0
    assert done.stdout == f"{sum('/v1/auctions' in case.path for case in CASES)} passed, 0 failed\n"


def test_the_command_points_at_a_difference(service, tmp_path):
    done = conformance(service.url, file_of(tmp_path, expect={"duty": "free"}))
    assert done.returncode == 1
    assert '/duty: expected "free", got "lead"' in done.stdout


def test_the_command_names_a_bad_file_and_what_it_lacks(service, tmp_path):
    done = conformance(service.url, file_of(tmp_path))
    assert done.returncode == 2
    assert "cases.json" in done.stderr
    assert "`expect`" in done.stderr
