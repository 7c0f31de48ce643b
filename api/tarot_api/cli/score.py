"""Score one hand."""

from argparse import ArgumentParser, Namespace

from tarot_api.cli.output import add_output_options, add_rule_options


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", required=True, help="3, 4 or 5; or their names in playing order, with commas")
    add(
        "--contract", required=True, help="petite, garde, garde_sans, garde_contre, or pousse as a house rule"
    )
    add("--taker", required=True, metavar="SEAT", help="a name, or a seat counted from 0")
    add("--partner", metavar="SEAT", help="needed at five: the taker again if he was alone")
    add("--points", help="the card points of the counted side, such as 49 or 40.5")
    add("--oudlers", metavar="N", help="how many oudlers the counted side has")
    add("--cards", nargs="+", metavar="CARD", help="its pile, in place of --points and --oudlers")
    add("--counted", metavar="SIDE", help="whose count that is: attack (by default) or defence")
    add("--handful", action="append", metavar="SIZE", help="simple, double or triple; once for each handful")
    add("--petit-au-bout", metavar="SIDE", help="the side that won the Petit in the last trick")
    add("--slam-announced", action="store_true", help="the taker announced a slam")
    add("--slam-by", metavar="SIDE", help="the side that won every trick")
    add(
        "--misere",
        action="append",
        metavar="SEAT:KIND",
        help="a misère of trumps or of courts; once for each",
    )
    add("--claimed", nargs="+", metavar="SCORE", help="what the table wrote, by seat, to check it")
    add_rule_options(parser)
    add_output_options(parser)
    parser.epilog = "Exit status: 0 scored, 1 the claimed scores are wrong, 2 the hand cannot be scored."


def run(args: Namespace) -> int:
    from tarot_api.cli.score_flags import score_from_flags

    return score_from_flags(args)
