"""Each language's example plays a hand against a live service, whichever release its client came from."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from tarot_rules import Game
from tests.clients.building import CLIENTS, EXAMPLES
from tests.clients.later import later_release
from tests.support.serving import ROOT
from tests.support.spec import RELEASED

# openapi-generator says this of every 3.1 document, whatever it holds.
BETA = "OpenAPI 3.1 support is still in beta"

each_language = pytest.mark.parametrize("language", EXAMPLES)


def hand_of_the_examples():
    """Their player, through the library."""
    game = Game.deal(5, dealer=0, seed="example")
    while (seat := game.to_act) is not None:
        options = game.options
        if options.bids:
            game = game.act(seat, bid="garde" if "garde" in options.bids else "pass")
        elif options.calls:
            game = game.act(seat, call=options.calls[0])
        elif discard := options.discard:
            game = game.act(seat, discard=[*discard.required, *discard.choose_from][: discard.count])
        elif options.slam:
            game = game.act(seat, slam=False)
        elif options.handfuls:
            game = game.act(seat, handful=options.handfuls[0].cards)
        else:
            game = game.act(seat, card=options.cards[0])
    return game


@cache
def expected_lines():
    return [
        "played: garde by seat 1, 15 tricks",
        f"audit: clean, scores {list(hand_of_the_examples().score.scores)}",
        "error: 422 card_twice at /hand/1",
    ]


@each_language
def test_it_plays_a_hand_audits_it_and_reads_an_error(generated, language):
    assert generated(language).output.splitlines() == expected_lines()


@each_language
@pytest.mark.parametrize("release", RELEASED)
def test_a_client_generated_from_a_released_spec_still_runs(generated, language, release):
    assert generated(language, release).output.splitlines() == expected_lines()


@each_language
def test_it_runs_against_a_service_that_answers_with_fields_it_does_not_know(generated, client, language):
    with later_release(client) as url:
        output = generated(language).run(*EXAMPLES[language], url).stdout
    assert output.splitlines() == expected_lines()


@each_language
def test_no_generator_or_compiler_warns(generated, language):
    log = generated(language).log
    assert re.search(r"generat", log, re.IGNORECASE), "the generator's log was not captured"
    warnings = re.findall(r"^.*(?:⚠|\b(?:warn|warning|error)s?\b(?!\.)).*$", log, re.I | re.M)
    assert [line for line in warnings if BETA not in line] == []


@pytest.mark.parametrize("language", ["python", "java", "go"])
def test_an_example_pins_the_versions_that_are_tested(language):
    tested = {
        pin for name in ("clients", "dev") for pin in (ROOT / f"requirements/{name}.txt").read_text().split()
    }
    assert set((CLIENTS / language / "requirements.txt").read_text().split()) <= tested


@pytest.mark.parametrize(
    "folder", [CLIENTS / "typescript", Path(__file__).with_name("redocly")], ids=lambda folder: folder.name
)
def test_a_lock_file_names_no_registry(folder):
    packages = json.loads((folder / "package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
