"""Clients generated from the committed spec work against a live service, and their types read well."""

import json
import re

import pytest

from tarot_rules import Game
from tests.support.serving import ROOT
from tests.support.spec import SPEC

SCHEMAS = SPEC["components"]["schemas"]
MANUAL = (ROOT / "docs/other-languages.md").read_text(encoding="utf-8")
CLIENTS = ROOT / "openapi/clients"
# openapi-generator says this of every 3.1 document, whatever it holds.
BETA = "OpenAPI 3.1 support is still in beta"


@pytest.fixture(params=["typescript", "python", "java"])
def example(request):
    return request.getfixturevalue(request.param)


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


def test_it_plays_a_hand_audits_it_and_reads_an_error(example):
    assert example.output.splitlines() == [
        "played: garde by seat 1, 15 tricks",
        f"audit: clean, scores {list(hand_of_the_examples().score.scores)}",
        "error: 422 card_twice at /hand/1",
    ]
    assert example.output in MANUAL


def test_no_generator_or_compiler_warns(example):
    assert re.search(r"generat", example.log, re.IGNORECASE), "the generator's log was not captured"
    warnings = re.findall(r"^.*(?:⚠|\b(?:warn|warning|error)s?\b(?!\.)).*$", example.log, re.I | re.M)
    assert [line for line in warnings if BETA not in line] == []


def test_typescript_types(typescript):
    source = (typescript.folder / "generated/tarot.ts").read_text(encoding="utf-8")
    code = re.sub(r"/\*\*.*?\*/", "", source, flags=re.S)
    schemas = code[code.index("    schemas: {") : code.index("    responses: {")]
    assert set(re.findall(r"^ {8}(\w+): ", schemas, re.M)) == set(SCHEMAS)
    assert re.findall(r".*\b(?:unknown|any|never)\b.*", schemas) == []
    assert schemas.count("?: ") == sum(
        len(schema.get("properties", ())) - len(schema.get("required", ())) for schema in SCHEMAS.values()
    )


def test_typescript_takes_returned_rules_and_refuses_a_wrong_card(typescript):
    (typescript.folder / "types.ts").write_text("""
        import type { HouseRules, MovesRequest, RuleSet } from "./generated/tarot.js";
        export const again = (rules: RuleSet): HouseRules => rules;
        // @ts-expect-error
        export const wrong: MovesRequest = { hand: ["T22"] };
    """)
    typescript.run("npx", "--no-install", "tsc", "--noEmit")


def test_python_types(python):
    files = [file for file in (python.folder / "tarot_client/models").glob("*.py") if file.stem != "__init__"]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"^class (\w+)", source, re.M)) == set(SCHEMAS)
    assert re.findall(r"^    (?!additional_properties)\w+: .*\bAny\b.*|VALUE_\d+", source, re.M) == []


def test_java_types(java):
    models = java.folder / "generated/src/main/java/tarot/client/model"
    assert {file.stem for file in models.iterdir()} - {"AbstractOpenApiSchema"} == set(SCHEMAS)
    for name, schema in SCHEMAS.items():
        source = (models / f"{name}.java").read_text(encoding="utf-8")
        assert not re.search(r"NUMBER_\d", source), name
        if "properties" not in schema:
            continue
        fields = re.findall(r"^  private (\S+) \w+( = .*)?;", source, re.M)
        for (key, field), (kind, default) in zip(schema["properties"].items(), fields, strict=True):
            assert not re.search(r"\b(Object|Set|BigDecimal)\b", kind), f"{name}.{key} is {kind}"
            # Null is "unknown", and an empty list is "none".
            assert not (default and "null" in field.get("type", ())), f"{name}.{key} starts as{default}"


@pytest.fixture(scope="module")
def traffic(client):
    """Each operation's example and answer, with the name of its schema."""
    found = []
    for path, item in SPEC["paths"].items():
        for method, operation in item.items():
            body = None
            if method == "post":
                body = SCHEMAS[name := schema_name(operation["requestBody"])]["examples"][0]
                found.append((name, body))
            answer = client.request(method, path, json=body).raise_for_status()
            found.append((schema_name(operation["responses"]["200"]), answer.json()))
    partial = {"hands": [None, ["SK"], None, []], "handfuls": [], "rules": {"rounding": 5}}
    return [*found, ("GameRecord", partial)]


def schema_name(message):
    return message["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]


def without_nulls(data):
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(each) for each in data] if isinstance(data, list) else data


def assert_survives(traffic, example, *command):
    lines = "".join(f"{name} {json.dumps(data)}\n" for name, data in traffic)
    copies = example.run(*command, stdin=lines).stdout.splitlines()
    for (name, data), copy in zip(traffic, copies, strict=True):
        assert without_nulls(json.loads(copy)) == without_nulls(data), name


def test_python_models_lose_nothing_and_add_nothing(python, traffic):
    script = """if True:
        import json, sys
        from tarot_client import models
        for name, _, text in (line.partition(" ") for line in sys.stdin):
            print(json.dumps(getattr(models, name).from_dict(json.loads(text)).to_dict()))
    """
    assert_survives(traffic, python, "python3", "-c", script)


def test_java_models_lose_nothing_and_add_nothing(java, traffic):
    (java.folder / "Copy.java").write_text("""
        class Copy {
            public static void main(String[] args) throws Exception {
                var mapper = new tarot.client.ApiClient().getObjectMapper();
                for (var in = new java.util.Scanner(System.in); in.hasNext(); ) {
                    Class<?> model = Class.forName("tarot.client.model." + in.next());
                    System.out.write(mapper.writeValueAsBytes(mapper.readValue(in.nextLine(), model)));
                    System.out.println();
                }
            }
        }
    """)
    assert_survives(traffic, java, "java", "-cp", java.classpath, "Copy.java")


def snippet(language, service):
    (code,) = re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.M | re.S)
    return code.replace("http://127.0.0.1:8000", service.url)


def test_the_manuals_typescript(typescript, service):
    (typescript.folder / "first.ts").write_text(snippet("ts", service))
    typescript.run("npx", "--no-install", "tsc")
    assert typescript.run("node", "build/first.js").stdout == "overtrump [ 'T20' ]\n"


def test_the_manuals_python(python, service):
    assert python.run("python3", "-c", snippet("python", service)).stdout == "overtrump T20\n"


def test_the_manuals_java(java, service):
    (java.folder / "First.java").write_text(snippet("java", service))
    assert java.run("java", "-cp", java.classpath, "First.java").stdout == "overtrump [T20]\n"


def test_the_examples_pin_the_versions_that_are_tested():
    tested = {
        pin for name in ("clients", "dev") for pin in (ROOT / f"requirements/{name}.txt").read_text().split()
    }
    for language in ("python", "java"):
        assert set((CLIENTS / language / "requirements.txt").read_text().split()) <= tested


def test_the_lock_file_names_no_registry():
    packages = json.loads((CLIENTS / "typescript/package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
