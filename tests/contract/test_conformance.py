import json
import re
import subprocess

import pytest

from tarot_api.cli.suite import differences, judge, read_cases, suite_files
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
        r"FFT (Règlement officiel|Code d'arbitrage) 2012, p\. \d|This project's choice|House rule: "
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


@pytest.mark.parametrize(
    ("want", "got"),
    [
        ({"a": 1}, {"a": 2}),
        ({"a": None}, {}),
        ([1], [1, 2]),
        ({"a": [True]}, {"a": [1]}),
        ({"a": {}}, {"a": None}),
    ],
)
def test_a_difference_is_seen(want, got):
    assert len(differences(want, got)) == 1


def conformance(*arguments):
    return subprocess.run([COMMAND, "conformance", *arguments], capture_output=True, text=True)


def test_the_command_reports_a_pass_a_failure_and_a_bad_file(service, tmp_path):
    done = conformance(service.url, "--only", "/v1/auctions")
    assert (done.returncode, done.stdout.endswith("passed, 0 failed\n")) == (0, True)

    file = tmp_path / "wrong.json"
    case = {"name": "n", "source": "s", "path": "/v1/moves/legal", "request": {"hand": ["S1"]}}
    file.write_text(json.dumps([{**case, "expect": {"duty": "free"}}]))
    done = conformance(service.url, file)
    assert done.returncode == 1
    assert '/duty: expected "free", got "lead"' in done.stdout

    file.write_text(json.dumps([case]))
    done = conformance(service.url, file)
    assert (done.returncode, "wrong.json" in done.stderr, "expect" in done.stderr) == (2, True, True)
