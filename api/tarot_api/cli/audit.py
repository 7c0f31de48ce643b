"""Audit hands from JSON, text or CSV files, or a JSON Lines archive."""

import os
from argparse import ArgumentParser, Namespace

from tarot_api.cli.arguments import between
from tarot_api.cli.output import add_output_options

_MOST_JOBS = 61  # the limit of a process pool on Windows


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
        type=between(1, _MOST_JOBS),
        default=min(cores, _MOST_JOBS),
        metavar="N",
        help="how many processes audit an archive; one for each core by default",
    )
    parser.epilog = "Exit status: 0 no fault, 1 faults, 2 something could not be read."


def run(args: Namespace) -> int:
    from tarot_api.cli.audit_files import audit_files

    return audit_files(args.files, args.lang, args.json, args.jobs)
