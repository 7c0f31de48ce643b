"""`serve`: the settings, from flags and from the environment."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from tarot_api.cli.output import between, give_up
from tarot_api.web.settings import Settings

_USUAL_PORTS = {"http": ":80", "https": ":443"}


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ArgumentTypeError(f"{text!r} is not true or false")
    return text.lower() in ("1", "true", "yes", "on")


def _origins(text: str) -> tuple[str, ...]:
    return tuple(_origin(origin) for origin in text.lower().replace(",", " ").split())


def _origin(text: str) -> str:
    """An origin as a browser sends it, which is without its scheme's usual port."""
    if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/*]+", text):
        raise ArgumentTypeError(f"{text!r} is not an origin such as https://app.example, without a path")
    scheme = text.partition(":")[0]
    return text.removesuffix(_USUAL_PORTS.get(scheme, ""))


def _variable(name: str) -> str:
    return f"TAROT_ARBITER_{name.upper()}"


def default_of(name: str) -> object:
    """A setting where no flag gives it. The image's health check asks for the port here too."""
    value = os.environ.get(_variable(name))
    # Kubernetes sets TAROT_ARBITER_PORT to the address of a Service named tarot-arbiter.
    if value is None or (name == "port" and value.startswith("tcp://")):
        return getattr(Settings, name)
    return value


def add_arguments(parser: ArgumentParser) -> None:
    def setting(name: str, read: Callable[[str], object], text: str, **more: Any) -> None:
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(
            flag, type=read, default=default_of(name), help=f"{text} [{_variable(name)}]", **more
        )

    def number(name: str, most: int, text: str) -> None:
        setting(name, between(1, most), f"{text}; {getattr(Settings, name)} by default", metavar="N")

    setting("host", str, f"the address to listen on; {Settings.host} by default")
    number("port", 65535, "the port")
    number("workers", 256, "how many processes answer, one for each core to use")
    setting("cors_origins", _origins, "the sites whose pages may call, separated by commas; * by default")
    setting(
        "access_log", _switch, "write a line of JSON for each request", nargs="?", const=True, metavar="BOOL"
    )
    number("claim_queue", 1000, "how many claims a worker holds, and how many other searches")
    number("header_seconds", 60, "the time to send a request's headers")
    number("body_seconds", 60, "the time to send a request's body")


def run(args: Namespace) -> int:
    from tarot_api.web.server import serve

    try:
        serve(Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)}))
    except OSError as error:
        return give_up(f"cannot listen on {args.host}:{args.port}: {error.strerror}")
    return 0
