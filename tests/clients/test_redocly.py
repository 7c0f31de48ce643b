"""The spec passes Redocly's recommended rules, the licence aside."""

import json
from pathlib import Path

import pytest

from tests.clients.building import copy_of
from tests.support.spec import SPEC, SPEC_FILE

LINT = ("npx", "--no-install", "redocly", "lint", "--format", "json")


@pytest.fixture(scope="module")
def redocly(tmp_path_factory):
    workspace = copy_of(Path(__file__).with_name("redocly"), tmp_path_factory.mktemp("redocly"))
    workspace.run("npm", "ci", "--no-audit", "--no-fund")
    return workspace


def test_the_spec_passes(redocly):
    assert json.loads(redocly.run(*LINT, SPEC_FILE).stdout)["problems"] == []


def test_the_rules_are_in_force(redocly):
    redocly.write("faulty.json", json.dumps(SPEC | {"servers": []}))
    problems = json.loads(redocly.run(*LINT, "faulty.json", status=1).stdout)["problems"]
    assert [problem["ruleId"] for problem in problems] == ["no-empty-servers"]
