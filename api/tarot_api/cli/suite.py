"""The conformance suite: its cases, and how an answer is compared with one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec


class Case(msgspec.Struct, frozen=True):
    """An object in `expect` names only the fields that matter; a list must match item by item."""

    name: str
    source: str
    path: str
    request: Any
    expect: Any
    status: int = 200


def suite_files() -> list[Path]:
    """The suite that a wheel carries, or the checkout's in an editable install."""
    package = Path(__file__).parents[1]
    folder = package / "conformance_cases"
    return sorted(
        (folder if folder.is_dir() else package.parents[1] / "openapi" / "conformance").glob("*.json")
    )


def read_cases(files: Iterable[Path]) -> list[Case]:
    cases = []
    for file in files:
        try:
            cases += msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=list[Case])
        except ValueError as error:
            raise ValueError(f"{file}: {error}") from None
    return cases


def differences(expected: Any, got: Any, pointer: str = "") -> list[str]:
    if isinstance(expected, dict) and isinstance(got, dict):
        found = []
        for name, value in expected.items():
            at = f"{pointer}/{name}"
            found += differences(value, got[name], at) if name in got else [f"{at}: missing"]
        return found
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        pairs = enumerate(zip(expected, got, strict=True))
        return [line for index, pair in pairs for line in differences(*pair, f"{pointer}/{index}")]
    # In Python, 1 == True.
    if expected == got and isinstance(expected, bool) == isinstance(got, bool):
        return []
    return [f"{pointer or '/'}: expected {_brief(expected)}, got {_brief(got)}"]


def _brief(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 200 else f"{text[:200]}…"


def judge(case: Case, status: int, body: bytes) -> list[str]:
    """Each way in which an answer departs from its case."""
    if status != case.status:
        return [f"expected the status {case.status}, got {status}: {_brief(body.decode(errors='replace'))}"]
    try:
        return differences(case.expect, msgspec.json.decode(body))
    except ValueError:
        return ["the answer is not JSON"]
