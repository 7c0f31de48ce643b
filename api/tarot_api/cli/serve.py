"""Start the service."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from tarot_api.cli.arguments import between
from tarot_api.cli.output import give_up
from tarot_api.web.settings import Settings


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ArgumentTypeError(f"{text!r} is not true or false")
    return text.lower() in ("1", "true", "yes", "on")


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(text.lower().replace(",", " ").split())
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/*]+", origin):
            raise ArgumentTypeError(
                f"{origin!r} is not an origin such as https://app.example, without a path"
            )
    return origins


def add_arguments(parser: ArgumentParser) -> None:
    def setting(name: str, read: Callable[[str], object], text: str, **more: Any) -> None:
        variable = f"TAROT_ARBITER_{name.upper()}"
        default = os.environ.get(variable, getattr(Settings, name))
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=read, default=default, help=f"{text} [{variable}]", **more)

    setting("host", str, f"the address to listen on; {Settings.host} by default")
    setting("port", between(1, 65535), f"the port; {Settings.port} by default")
    setting("workers", between(1, 256), "how many processes answer, one for each core to use; 1 by default")
    setting("cors_origins", _origins, "the sites whose pages may call, separated by commas; * by default")
    setting(
        "access_log", _switch, "write a line of JSON for each request", nargs="?", const=True, metavar="BOOL"
    )
    setting(
        "claim_queue", between(1, 1000), f"how many claims a worker holds; {Settings.claim_queue} by default"
    )


def run(args: Namespace) -> int:
    from tarot_api.web.server import serve

    try:
        serve(Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)}))
    except OSError as error:
        return give_up(f"cannot listen on {args.host}:{args.port}: {error.strerror}")
    return 0
