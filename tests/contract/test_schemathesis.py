"""Schemathesis, with all its checks, against the committed spec: on its own data, then on real positions."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis

from tests.support.real_positions import real_requests
from tests.support.serving import ROOT

SPEC = ROOT / "openapi" / "openapi.json"
CONFIG = Path(__file__).with_name("schemathesis.toml")
OPERATIONS = [
    (path, method) for path, item in json.loads(SPEC.read_text())["paths"].items() for method in item
]


def test_generated_requests(service, tmp_path):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "--config-file",
        CONFIG,
        "--no-color",
        "run",
        SPEC,
    ]
    options = [
        "--url",
        service.url,
        "--checks",
        "all",
        "--max-examples",
        "20",
        "--generation-database",
        "none",
    ]
    env = os.environ | {"PYTHONPATH": str(ROOT), "SCHEMATHESIS_HOOKS": "tests.support.real_positions"}
    done = subprocess.run([*command, *options], capture_output=True, text=True, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert f"Tested: {len(OPERATIONS)}" in done.stdout


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_path(SPEC, config=schemathesis.Config.from_path(CONFIG))


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_real_positions_are_answered_as_the_spec_says(service, schema, path, method):
    operation = schema[path][method.upper()]
    if method == "get":
        cases = [operation.Case()]
    else:
        cases = [operation.Case(body=body, media_type="application/json") for body in real_requests()[path]]
    assert {case.call_and_validate(base_url=service.url).status_code for case in cases} == {200}
