"""The generated types read well: one for each schema, none untyped, and null kept apart from empty."""

import re

from tests.clients.building import CLIENTS, copy_of
from tests.support.spec import SCHEMAS, SPEC_FILE

STRUCTS = {name: schema for name, schema in SCHEMAS.items() if "properties" in schema}
# A named list or number becomes the language's own.
CLASSES = {name for name, schema in SCHEMAS.items() if "properties" in schema or "enum" in schema}


def test_typescript_types(generated):
    code = re.sub(r"/\*\*.*?\*/", "", generated("typescript").read("generated/tarot.ts"), flags=re.S)
    schemas = code[code.index("    schemas: {") : code.index("    responses: {")]
    optional_fields = sum(
        len(each["properties"]) - len(each.get("required", ())) for each in STRUCTS.values()
    )
    assert set(re.findall(r"^ {8}(\w+): ", schemas, re.M)) == set(SCHEMAS)
    assert re.findall(r".*\b(?:unknown|any|never)\b.*", schemas) == []
    assert schemas.count("?: ") == optional_fields


def test_typescript_takes_returned_rules_and_refuses_a_wrong_card(generated):
    typescript = generated("typescript")
    typescript.write(
        "types.ts",
        """
        import type { HouseRules, MovesRequest, RuleSet } from "./generated/tarot.js";
        export const again = (rules: RuleSet): HouseRules => rules;
        // @ts-expect-error
        export const wrong: MovesRequest = { hand: ["T22"] };
        """,
    )
    typescript.run("npx", "--no-install", "tsc", "--noEmit")


def source_of(files):
    return "".join(file.read_text(encoding="utf-8") for file in files)


def test_python_types(generated):
    source = source_of((generated("python").folder / "tarot_client/models").glob("[a-z]*.py"))
    assert set(re.findall(r"^class (\w+)", source, re.M)) == CLASSES
    assert re.findall(r"^    (?!additional_properties)\w+: .*\bAny\b.*|VALUE_\d+", source, re.M) == []


def test_java_types(generated):
    models = generated("java").folder / "generated/src/main/java/tarot/client/model"
    assert {file.stem for file in models.iterdir()} - {"AbstractOpenApiSchema"} == CLASSES
    assert re.findall(r"NUMBER_\d+", source_of(models.iterdir())) == []
    for name, schema in STRUCTS.items():
        fields = re.findall(r"^  private (\S+) \w+( = .*)?;", source_of([models / f"{name}.java"]), re.M)
        for (key, field), (kind, default) in zip(schema["properties"].items(), fields, strict=True):
            assert not re.search(r"\b(Object|Set|BigDecimal)\b", kind), f"{name}.{key} is {kind}"
            # Null is "unknown", and an empty list is "none".
            assert not (default and "null" in field.get("type", ())), f"{name}.{key} starts as{default}"


def test_go_types(generated):
    source = source_of((generated("go").folder / "generated").glob("model_*.go"))
    assert set(re.findall(r"^type (?!Nullable)([A-Z]\w+) ", source, re.M)) == CLASSES
    assert re.findall(r"^\t\w+ .*(?:interface\{\}|float32).* `json:.*", source, re.M) == []


def test_rust_types_leave_room_for_a_seat_that_is_unknown(tmp_path):
    """The client is generated but not compiled, which would take crates."""
    rust = copy_of(CLIENTS / "rust", tmp_path)
    rust.run("openapi-generator-cli", "generate", "-i", SPEC_FILE, "-c", "generator.yaml", "-o", "generated")
    record = rust.read("generated/src/models/game_record.rs")
    by_seat = re.findall(r"pub (\w+): Option<Option<Vec<models::SeatCards>>>,", record)
    assert by_seat == ["hands", "remaining", "revealed"]
    source = source_of((rust.folder / "generated/src/models").iterdir())
    assert re.findall(r"deny_unknown_fields|serde_json::Value", source) == []
