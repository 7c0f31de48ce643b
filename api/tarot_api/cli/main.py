"""The `tarot-arbiter` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from tarot_api.cli.output import give_up

# Each is a module with `add_arguments` and `run`. Only the one that is asked for is imported.
COMMANDS = {
    "serve": "Start the service.",
    "audit": "Audit hands from JSON, text or CSV files, or a JSON Lines archive.",
    "score": "Score one hand.",
    "sheet": "Check a score sheet, and print its faults and its standings.",
    "tournament": "Seat a tournament, or check its results and print its standings.",
    "conformance": "Run the conformance suite against any implementation.",
}
# What a shell reports for a command that SIGINT or SIGPIPE has ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # closed by the caller, who wants only the status
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    parser = ArgumentParser(
        prog="tarot-arbiter", description="A referee for French Tarot.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=version("tarot-arbiter"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    argv = sys.argv[1:] if argv is None else argv
    try:
        for name, summary in COMMANDS.items():
            command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
            if name in argv[:1]:
                module = import_module(f"tarot_api.cli.{name}")
                module.add_arguments(command)
        args = parser.parse_args(argv)
        status: int = module.run(args)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output as it exits, and would fail on it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        return give_up(error.strerror or error)
    return status
