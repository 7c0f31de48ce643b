"""The examples in the README and under docs/ are run, and their links and lists are checked."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tarot_api.cli.conformance import differences
from tarot_api.common.language.words import Language, words_in
from tarot_api.operations import OPERATIONS
from tarot_rules.core.faults import FaultCode
from tarot_rules.core.ruleset import HouseRules
from tests.support.serving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)(?: title=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_EXAMPLES = [
    page for page in PAGES if re.search(r"^```(console|python)$", page.read_text(), re.MULTILINE)
]


def commands(block):
    """Each command of a console block, with what it prints. A backslash or an open quote continues it."""
    for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *lines = entry.splitlines()
        while command.endswith("\\") or command.count("'") % 2:
            command += "\n" + lines.pop(0)
        yield command, "\n".join(lines)


def mismatches(expected, printed):
    """JSON is compared on the fields shown; text word for word, where a line `...` skips anything."""
    if expected.startswith("{") and not re.search(r"^\.\.\.$", expected, re.MULTILINE):
        return differences(json.loads(expected), json.loads(printed.replace("\u00a0", " ")))
    parts = [
        re.escape(" ".join(part.split())) for part in re.split(r"^\.\.\.$", expected, flags=re.MULTILINE)
    ]
    return [] if re.fullmatch(".*".join(parts), " ".join(printed.split())) else [printed]


def test_a_wrong_example_would_be_seen():
    assert mismatches('{"a": 1}', '{"a": 2}')
    assert mismatches("one\n...\nthree", "one two four")
    assert not mismatches("one\n...\nthree", "one two  three")


@pytest.mark.skipif(not shutil.which("curl"), reason="the examples use curl")
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run_and_print_what_the_page_shows(page, service, tmp_path):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "no_proxy": "127.0.0.1"}
    for kind, title, block in FENCE.findall(page.read_text()):
        if title:
            (tmp_path / title).write_text(block)
        elif kind == "python" and "tarot_client" not in block:  # that one needs a generated client
            subprocess.run([sys.executable, "-c", block], check=True, cwd=tmp_path)
        elif kind == "console":
            for command, expected in commands(block.replace("http://127.0.0.1:8000", service.url)):
                done = subprocess.run(
                    ["bash", "-c", command],
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                    cwd=tmp_path,
                    env=env,
                )
                assert mismatches(expected, done.stdout) == [], command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(
        r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', FENCE.sub("", page.read_text())
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_manual_lists_every_page_operation_option_and_code():
    def missing(names, *pages):
        text = "".join((ROOT / page).read_text() for page in pages)
        return [name for name in names if name not in text]

    errors = {key.split(".")[1] for key in words_in(Language.EN).catalogue.texts if key.startswith("error.")}
    assert missing([f"docs/{page.name}" for page in PAGES[1:]], "README.md") == []
    assert missing([operation.path for operation in OPERATIONS], "docs/api.md") == []
    assert missing(HouseRules.__struct_fields__, "docs/house-rules.md") == []
    assert (
        missing(
            [*FaultCode, *errors - {"did_you_mean"}], "docs/errors.md", "docs/records.md", "docs/command.md"
        )
        == []
    )
