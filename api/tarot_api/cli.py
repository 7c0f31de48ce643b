"""The `tarot-arbiter` command."""

from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.metadata import version

from tarot_api.commands import conformance, serve

COMMANDS = {"serve": serve, "conformance": conformance}


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="tarot-arbiter", description="A referee for French Tarot.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=version("tarot-arbiter"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        module.add_arguments(commands.add_parser(name, help=summary, description=summary, allow_abbrev=False))
    args = parser.parse_args(argv)
    status: int = COMMANDS[args.command].run(args)
    return status
