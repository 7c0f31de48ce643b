"""Real requests and answers of every operation, read into each client's classes and written back.

TypeScript has no classes to try: its types are gone once it is compiled.
"""

import json
from typing import NamedTuple

import pytest

from tests.clients.building import JAVA
from tests.clients.later import with_new_field
from tests.support.real_positions import in_the_specs_terms
from tests.support.spec import OPERATIONS, RELEASED, SPEC, without_nulls

REAL_REQUESTS_EACH = 25
PARTIAL_RECORD = {"hands": [None, ["SK"], None, []], "handfuls": [], "rules": {"rounding": 5}}

# Each program reads lines of a schema's name and some JSON, and writes back what that class kept of it.
COPY_IN_PYTHON = """
import json, sys
from tarot_client import models
for name, _, text in (line.partition(" ") for line in sys.stdin):
    print(json.dumps(getattr(models, name).from_dict(json.loads(text)).to_dict()))
"""
COPY_IN_JAVA = """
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
"""
COPY_IN_GO = """
package main

import ("bufio"; "encoding/json"; "log"; "os"; "strings"; tarot "example/generated")

func blank(name string) any {
    switch name { CASES }
    return nil
}

func main() {
    in, out := bufio.NewReader(os.Stdin), json.NewEncoder(os.Stdout)
    for line, err := in.ReadString('\\n'); err == nil; line, err = in.ReadString('\\n') {
        name, text, _ := strings.Cut(line, " ")
        model := blank(name)
        if err := json.Unmarshal([]byte(text), model); err != nil { log.Fatal(name, ": ", err) }
        out.Encode(model)
    }
}
"""

each_language = pytest.mark.parametrize("language", ["python", "java", "go"])


class Message(NamedTuple):
    schema: str
    data: dict


@pytest.fixture(scope="module")
def requests():
    """By path: the spec's example, and real requests picked evenly."""
    picked = {}
    for path, operation in OPERATIONS.items():
        if operation.request:
            real = in_the_specs_terms(path)
            step = 1 + len(real) // REAL_REQUESTS_EACH
            picked[path] = [operation.example, *real[::step]]
    return picked


@pytest.fixture(scope="module")
def answers(client, requests):
    return [
        Message(operation.answer, client.request(operation.method, path, json=body).raise_for_status().json())
        for path, operation in OPERATIONS.items()
        for body in requests.get(path, [None])
    ]


def copies(language, workspace, messages):
    if language == "python":
        command = ("python3", "-c", COPY_IN_PYTHON)
    elif language == "java":
        workspace.write("Copy.java", COPY_IN_JAVA)
        command = (*JAVA, "Copy.java")
    else:
        names = sorted({message.schema for message in messages})
        cases = "".join(f'case "{name}": return new(tarot.{name})\n' for name in names)
        workspace.write("copy.go", COPY_IN_GO.replace("CASES", cases))
        command = ("go", "run", "copy.go")
    lines = "".join(f"{name} {json.dumps(data)}\n" for name, data in messages)
    return [json.loads(line) for line in workspace.run(*command, stdin=lines).stdout.splitlines()]


def known_part(data, schema, schemas):
    """The fields of `data` that a client generated from `schemas` has heard of."""
    schema = schema.get("anyOf", [schema])[0]
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if isinstance(data, dict):
        fields = schema["properties"]
        return {key: known_part(value, fields[key], schemas) for key, value in data.items() if key in fields}
    return [known_part(each, schema["items"], schemas) for each in data] if isinstance(data, list) else data


def assert_known_fields_are_read(language, workspace, messages, spec):
    schemas = spec["components"]["schemas"]
    for (name, data), copy in zip(messages, copies(language, workspace, messages), strict=True):
        read, sent = (without_nulls(known_part(each, schemas[name], schemas)) for each in (copy, data))
        assert read == sent, name


@each_language
def test_models_lose_nothing_and_add_nothing(generated, language, requests, answers):
    messages = [Message(OPERATIONS[path].request, body) for path in requests for body in requests[path]]
    messages += [*answers, Message("GameRecord", PARTIAL_RECORD)]
    for (name, data), copy in zip(messages, copies(language, generated(language), messages), strict=True):
        assert without_nulls(copy) == without_nulls(data), name


@each_language
def test_models_read_an_answer_with_a_field_that_they_do_not_know(generated, language, answers):
    later = [Message(name, with_new_field(data)) for name, data in answers]
    assert_known_fields_are_read(language, generated(language), later, SPEC)


@each_language
@pytest.mark.parametrize("release", RELEASED)
def test_models_of_a_released_spec_read_todays_answers(generated, language, release, answers):
    spec = RELEASED[release]
    its_answers = [answer for answer in answers if answer.schema in spec["components"]["schemas"]]
    assert_known_fields_are_read(language, generated(language, release), its_answers, spec)
