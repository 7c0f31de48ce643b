"""`conformance`: the suite's cases, and how an answer is compared with one."""

import urllib.request
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

import msgspec

from tarot_api.cli.output import give_up


class SuiteCase(msgspec.Struct, frozen=True):
    """An object in `expect` names only the fields that matter; a list must match item by item."""

    name: str
    source: str
    path: str
    request: Any
    expect: Any
    status: int = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("url", help="the service's address, such as http://127.0.0.1:8000")
    parser.add_argument("files", nargs="*", type=Path, help="files of cases; the whole suite by default")
    parser.add_argument(
        "--only", metavar="TEXT", default="", help="only the cases whose path or name holds this"
    )
    parser.epilog = "Exit status: 0 all passed, 1 some failed, 2 the suite could not run."


def run(args: Namespace) -> int:
    if not args.url.startswith(("http://", "https://")):
        return give_up(f"{args.url!r} does not start with http:// or https://")
    try:
        cases = read_cases(args.files or suite_files())
    except (OSError, ValueError) as error:
        return give_up(str(error))
    cases = [case for case in cases if args.only in case.path or args.only in case.name]
    if not cases:
        return give_up("there is no case to run")
    failed = 0
    for case in cases:
        try:
            wrong = judge(case, *_post(args.url.rstrip("/"), case))
        except (OSError, ValueError, HTTPException) as error:
            return give_up(f"no answer from {args.url} to {case.name!r}: {error}")
        if wrong:
            failed += 1
            print(f"FAIL {case.name} ({case.path}; {case.source})", *wrong, sep="\n    ")
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 1 if failed else 0


def _post(url: str, case: SuiteCase) -> tuple[int, bytes]:
    request = urllib.request.Request(
        url + case.path, msgspec.json.encode(case.request), {"Content-Type": "application/json"}
    )
    try:
        with urllib.request.urlopen(request, timeout=30) as answer:
            return answer.status, answer.read()
    except HTTPError as error:
        return error.code, error.read()


def suite_files() -> list[Path]:
    """The suite that a wheel carries, or the checkout's in an editable install."""
    package = Path(__file__).parents[1]
    folder = package / "conformance_cases"
    return sorted(
        (folder if folder.is_dir() else package.parents[1] / "openapi" / "conformance").glob("*.json")
    )


def read_cases(files: Iterable[Path]) -> list[SuiteCase]:
    cases = []
    for file in files:
        try:
            cases += msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=list[SuiteCase])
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


def judge(case: SuiteCase, status: int, body: bytes) -> list[str]:
    """Each way in which an answer departs from its case."""
    if status != case.status:
        return [f"expected the status {case.status}, got {status}: {_brief(body.decode(errors='replace'))}"]
    try:
        return differences(case.expect, msgspec.json.decode(body))
    except ValueError:
        return ["the answer is not JSON"]
