"""What the commands share: their options, and the way to write an answer or an error."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

NO_FAULT, FAULTS, UNREADABLE = 0, 1, 2


def add_output_options(parser: ArgumentParser) -> None:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    parser.add_argument("--json", action="store_true", help="print the API's answer")
    parser.add_argument(
        "--lang",
        type=str.lower,
        choices=("en", "fr"),
        default="fr" if locale.startswith("fr") else "en",
        help="the language of the answer; French in a French locale, else English",
    )


def add_rule_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="PRESET", help="fft-2025 (the rules in force, by default), fft-2012 or classic"
    )
    parser.add_argument(
        "--rule",
        action="append",
        metavar="OPTION=VALUE",
        help="a house rule, such as rounding=10; once for each",
    )


def write(output: str | bytes) -> None:
    """JSON comes as bytes, since it is UTF-8 whatever the terminal's encoding."""
    if isinstance(output, bytes):
        sys.stdout.buffer.write(output)
    else:
        encoding = sys.stdout.encoding
        sys.stdout.write(output.encode(encoding, "backslashreplace").decode(encoding))
    sys.stdout.flush()


def complain(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def give_up(reason: object) -> int:
    """Say why a command cannot run, and give its exit status."""
    complain(f"tarot-arbiter: {reason}")
    return UNREADABLE


def between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read
