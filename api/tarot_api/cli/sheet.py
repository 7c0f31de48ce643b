"""Check a score sheet, and print its faults and its standings."""

from argparse import ArgumentParser, Namespace

from tarot_api.cli.output import add_output_options, add_rule_options


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="CSV, text, a workbook or a JSON request; - for standard input")
    add("--players", metavar="NAMES", help="their names, with commas; needed for a sheet of hands alone")
    add_rule_options(parser)
    add_output_options(parser)
    parser.epilog = "Exit status: 0 no fault, 1 faults, 2 the sheet could not be read."


def run(args: Namespace) -> int:
    from tarot_api.cli.sheet_file import check_sheet

    return check_sheet(args)
