"""Audit hands from JSON, text or CSV files, or a JSON Lines archive."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tarot_api.commands.output import add_output_options

_MOST_JOBS = 61  # the limit of a process pool on Windows


def _jobs(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= _MOST_JOBS):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_MOST_JOBS}")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a hand, or an archive with one on each line; - for standard input",
    )
    add_output_options(parser)
    parser.add_argument(
        "--jobs",
        type=_jobs,
        default=min(cores, _MOST_JOBS),
        metavar="N",
        help="how many processes audit an archive; one for each core by default",
    )
    parser.epilog = "Exit status: 0 no fault, 1 faults, 2 something could not be read."


def run(args: Namespace) -> int:
    from tarot_api.commands.audit_files import audit_files

    return audit_files(args.files, args.lang, args.json, args.jobs)
