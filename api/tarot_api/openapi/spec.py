"""The OpenAPI document, derived from the operations. `python -m tarot_api.openapi.spec FILE` writes it."""

import json
import sys
from inspect import getdoc
from pathlib import Path

from tarot_api.common import limits
from tarot_api.common.language.words import Language
from tarot_api.common.operation import Operation
from tarot_api.common.problems import Problem
from tarot_api.openapi.schemas import Schema, name_of, one_line, parameters_of, ref_to, schemas_of
from tarot_api.operations import OPERATIONS, TOPICS
from tarot_api.reference.health import VERSION

_INTRODUCTION = f"""\
A stateless referee for French Tarot at 3, 4 or 5 players, after the federation's rules of 2025.

- **Cards** are suit then rank: `S1` to `S10`, `SJ`, `SN` (knight), `SQ`, `SK`, likewise `H`, `D`, `C`; \
trumps `T1` to `T21`; the Excuse `EX`. Input also takes spellings that can mean nothing else, such as `KH`, \
`R♥` or `roi de cœur`, and likewise for contracts.
- **Seats** count from 0 in playing order, and lists "by seat" are indexed by them. Tricks count from 1.
- **An illegal move is an answer**: 200, with `faults`. Bad input is an error, as problem details.
- **Null** for an optional field is the same as leaving it out. Every response field is always present.
- **Language**: `?lang=fr` or `en`, else `Accept-Language`, else English.
- **Limits**: a body of {limits.BODY_BYTES} bytes that arrives within {limits.BODY_SECONDS} seconds, \
at most {limits.HEADER_COUNT} headers of {limits.HEADER_BYTES} bytes in all that arrive within \
{limits.HEADER_SECONDS} seconds (an operator may change both times), no nesting beyond the schema's, and the \
lengths given for each list and string.
"""

_ERRORS = {
    "400": ("BadRequest", "Not JSON, or against the schema."),
    "408": ("RequestTimeout", f"The body did not arrive within {limits.BODY_SECONDS} seconds."),
    "413": ("ContentTooLarge", f"The body is larger than {limits.BODY_BYTES} bytes."),
    "415": ("UnsupportedMediaType", "The body is labelled as something that is not taken."),
    "422": ("ImpossiblePremises", "Well formed, but the premises cannot be true."),
    "503": ("Busy", "Too many searches or large requests are waiting, or the work was interrupted."),
}

_HEADERS = {
    "X-Request-Id": "The caller's own id, if he sent a plain one, or else a new one. The log has it too.",
    "Content-Language": "The language of the sentences.",
    "Vary": "The headers of the request on which the answer depends.",
    "X-Content-Type-Options": "Always `nosniff`.",
    "ETag": "Send it back as `If-None-Match` to get a 304 while the answer is the same.",
    "Cache-Control": "Always `no-cache`: an answer may be kept, and is checked by its `ETag`.",
}
_OF_EVERY_ANSWER = ("X-Request-Id", "Vary", "X-Content-Type-Options")
_OF_A_BODY = (*_OF_EVERY_ANSWER, "Content-Language")
_OF_A_GET = ("ETag", "Cache-Control")

# Text, CSV, the three kinds of workbook, and last the label that suits any of them.
_FILE_TYPES = (
    "text/plain",
    "text/csv",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.ms-excel.sheet.macroEnabled.12",
    "application/vnd.oasis.opendocument.spreadsheet",
    "application/octet-stream",
)
_FILE_BODY = (
    "The request as JSON, or the file itself, byte for byte: text, CSV or a workbook (.xlsx, .xls, .ods). "
    "`application/octet-stream` suits any file. A text's encoding is recognised, unless `charset` gives it."
)


def _ref(kind: type) -> Schema:
    return ref_to(kind.__name__)


def _headers(*names: str) -> Schema:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}


def _request_body(request: type, takes_file: bool) -> Schema:
    # JSON comes first, since most generators write a method for the first media type alone.
    content = {"application/json": {"schema": _ref(request)}}
    if not takes_file:
        return {"required": True, "content": content}
    files = {label: {"schema": {"type": "string", "format": "binary"}} for label in _FILE_TYPES}
    return {"description": _FILE_BODY, "required": True, "content": content | files}


def _operation(operation: Operation, tag: str) -> Schema:
    first, *others = operation.answer.__name__.split("_")
    summary, _, description = (getdoc(operation.answer) or "").partition("\n\n")
    errors = ["400"] if operation.request is None else list(_ERRORS)
    if operation.query and operation.request is None:
        errors.append("422")
    answer = {
        "description": one_line(operation.response.__doc__ or ""),
        "headers": _headers(*_OF_A_BODY, *(() if operation.request else _OF_A_GET)),
        "content": {"application/json": {"schema": _ref(operation.response)}},
    }
    described: Schema = {
        "operationId": first + "".join(word.title() for word in others),
        "tags": [tag],
        "summary": summary,
        "description": one_line(description or f"{summary}."),
        "parameters": [{"$ref": "#/components/parameters/lang"}, *parameters_of(operation.query)],
        "responses": {
            "200": answer,
            **({} if operation.request else {"304": {"$ref": "#/components/responses/NotModified"}}),
            **{code: {"$ref": f"#/components/responses/{_ERRORS[code][0]}"} for code in errors},
        },
    }
    if operation.request is not None:
        takes_file = operation.from_file is not None
        described["requestBody"] = _request_body(operation.request, takes_file)
    return {"get" if operation.request is None else "post": described}


def _shared_responses() -> Schema:
    problem = {"application/problem+json": {"schema": _ref(Problem)}}
    responses: Schema = {
        name: {"description": description, "headers": _headers(*_OF_A_BODY), "content": problem}
        for name, description in _ERRORS.values()
    }
    responses["NotModified"] = {
        "description": "The answer is still the one whose `ETag` was sent as `If-None-Match`.",
        "headers": _headers(*_OF_EVERY_ANSWER, *_OF_A_GET),
    }
    wait = {"description": "Seconds to wait before trying again.", "schema": {"type": "integer"}}
    responses["Busy"]["headers"]["Retry-After"] = wait
    return responses


def _schemas() -> Schema:
    kinds = [kind for operation in OPERATIONS for kind in (operation.request, operation.response) if kind]
    schemas = schemas_of([*kinds, Problem, Language])
    # An example sits in its request's schema: beside it, openapi-generator warns and drops it.
    for operation in OPERATIONS:
        if operation.request is not None:
            schemas[name_of(operation.request)].setdefault("examples", []).append(operation.example)
    return schemas


def build_spec() -> Schema:
    language = {
        "name": "lang",
        "in": "query",
        "description": "The language of every message and explanation. It overrides `Accept-Language`.",
        "schema": _ref(Language),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tarot arbiter", "version": VERSION, "description": _INTRODUCTION},
        "servers": [{"url": "/", "description": "The service that serves this document."}],
        "security": [],  # no operation asks for credentials
        "tags": [{"name": topic.name, "description": topic.description} for topic in TOPICS],
        "paths": {
            operation.path: _operation(operation, topic.name)
            for topic in TOPICS
            for operation in topic.operations
        },
        "components": {
            "parameters": {"lang": language},
            "headers": {
                name: {"description": description, "schema": {"type": "string"}}
                for name, description in _HEADERS.items()
            },
            "responses": _shared_responses(),
            "schemas": _schemas(),
        },
    }


def spec_text() -> str:
    return json.dumps(build_spec(), indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(spec_text(), encoding="utf-8")
