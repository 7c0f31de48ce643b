"""Run the conformance suite against any implementation."""

import urllib.request
from argparse import ArgumentParser, Namespace
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError

import msgspec

from tarot_api.cli.output import give_up
from tarot_api.cli.suite import Case, judge, read_cases, suite_files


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


def _post(url: str, case: Case) -> tuple[int, bytes]:
    request = urllib.request.Request(
        url + case.path, msgspec.json.encode(case.request), {"Content-Type": "application/json"}
    )
    try:
        with urllib.request.urlopen(request, timeout=30) as answer:
            return answer.status, answer.read()
    except HTTPError as error:
        return error.code, error.read()
