"""Schemathesis, with all its checks, against the committed spec: on its own data, then on real positions."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import schemathesis

from tests.support.real_positions import real_requests
from tests.support.serving import ROOT
from tests.support.spec import OPERATIONS, SCHEMAS, SPEC_FILE

CONFIG = Path(__file__).with_name("schemathesis.toml")
COMMAND = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "--no-color"]
OPTIONS = ["--checks=all", "--generation-database=none"]
IN_DEPTH = ["--max-examples=20"]
BRIEFLY = ["--max-examples=3", "--phases=fuzzing"]  # without the walk over every field's bounds
RULINGS = ["/v1/deals/validate", "/v1/moves/legal", "/v1/tricks/resolve", "/v1/hands/score"]
OTHERS = [path for path in OPERATIONS if path not in RULINGS]
# Nothing else: each request would search the whole environment for proxies.
ENVIRONMENT = {"PYTHONPATH": str(ROOT), "SCHEMATHESIS_HOOKS": "tests.contract.schemathesis_hooks"}


def size_of(schema):
    """Its length with every reference written out. Schemathesis's work on a request grows with it."""
    text = json.dumps(schema)
    return len(text) + sum(size_of(SCHEMAS[name]) for name in re.findall(r"/schemas/(\w+)", text))


def run(paths, depth, service, folder):
    chosen = [f"--include-path={path}" for path in paths]
    command = [*COMMAND, "run", SPEC_FILE, "--url", service.url, *OPTIONS, *depth, *chosen]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder, env=ENVIRONMENT)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert f"Tested: {len(paths)}\n" in done.stdout


def test_the_four_rulings_in_depth(service, tmp_path):
    run(RULINGS, IN_DEPTH, service, tmp_path)


def test_every_other_operation_briefly(service, tmp_path):
    run(OTHERS, BRIEFLY, service, tmp_path)


@pytest.mark.thorough
def test_every_other_operation_in_depth(service, tmp_path):
    """Schemathesis tries every field of every request on one core, so two runs share the operations."""
    paths = sorted(OTHERS, key=lambda path: size_of(OPERATIONS[path].definition.get("requestBody")))
    with ThreadPoolExecutor() as runs:
        list(runs.map(lambda half: run(half, IN_DEPTH, service, tmp_path), [paths[0::2], paths[1::2]]))


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_path(SPEC_FILE, config=schemathesis.Config.from_path(CONFIG))


@pytest.mark.parametrize("path", OPERATIONS)
def test_real_positions_are_answered_as_the_spec_says(service, schema, path):
    operation = schema[path][OPERATIONS[path].method.upper()]
    if OPERATIONS[path].request:
        cases = [operation.Case(body=body, media_type="application/json") for body in real_requests()[path]]
    else:
        cases = [operation.Case()]
    assert {case.call_and_validate(base_url=service.url).status_code for case in cases} == {200}
