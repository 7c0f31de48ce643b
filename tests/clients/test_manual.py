"""The programs of docs/other-languages.md run, and print what the page says."""

import re

import pytest

from tests.clients.building import CLIENTS, JAVA
from tests.support.serving import ROOT

MANUAL = (ROOT / "docs/other-languages.md").read_text(encoding="utf-8")


@pytest.fixture
def programs(service):
    """Gives the page's programs in a language, aimed at the running service."""
    page = MANUAL.replace("http://127.0.0.1:8000", service.url)
    return lambda language: re.findall(rf"^```{language}\n(.*?)^```", page, re.M | re.S)


def test_the_page_shows_what_the_examples_print(generated):
    assert f"```text\n{generated('python').output}```" in MANUAL


def test_typescript(generated, programs):
    typescript, (program,) = generated("typescript"), programs("ts")
    typescript.write("first.ts", program)
    typescript.run("npx", "--no-install", "tsc")
    assert typescript.run("node", "build/first.js").stdout == "overtrump [ 'T20' ]\n"


def test_python_asks_a_question_then_sends_a_file(generated, programs):
    python = generated("python")
    (python.folder / "hand.txt").write_bytes("Joueurs : Zoé, Léo, Anaïs\nPreneur : Zoé\n".encode("cp1252"))
    output = python.run("python3", "-c", "".join(programs("python"))).stdout
    assert output == "overtrump T20\n['Zoé', 'Léo', 'Anaïs']\n"


def test_java(generated, programs):
    java, (program,) = generated("java"), programs("java")
    java.write("First.java", program)
    assert java.run(*JAVA, "First.java").stdout == "overtrump [T20]\n"


def test_go(generated, programs):
    go, (program,) = generated("go"), programs("go")
    go.write("first.go", program)
    assert go.run("go", "run", "first.go").stdout == "overtrump [T20]\n"


def test_the_page_and_the_generators_options_give_the_same_lines_of_rust(programs):
    (lines,) = programs("rust")
    options = (CLIENTS / "rust/generator.yaml").read_text(encoding="utf-8").splitlines()
    assert lines.splitlines() == [line.lstrip("# ") for line in options if "pub type" in line]
