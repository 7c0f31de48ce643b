"""The `tarot-arbiter` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.metadata import version

from tarot_api.cli import audit, conformance, score, serve, sheet
from tarot_api.cli.output import give_up

COMMANDS = {"serve": serve, "audit": audit, "score": score, "sheet": sheet, "conformance": conformance}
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
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        module.add_arguments(commands.add_parser(name, help=summary, description=summary, allow_abbrev=False))
    args = parser.parse_args(argv)
    try:
        status: int = COMMANDS[args.command].run(args)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output as it exits, and would fail on it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        return give_up(error.strerror or error)
    return status
