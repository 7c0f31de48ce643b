"""The subcommands of `tarot-arbiter`. Each module has `add_arguments(parser)` and `run(args)`."""
