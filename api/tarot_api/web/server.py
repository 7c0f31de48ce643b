"""The service under granian."""

import gc
import logging
import os
import socket
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings

from tarot_api.web.settings import Settings
from tarot_api.wire import limits

CONNECTIONS = 4096  # a worker's; idle ones count, so this is far above what a worker can serve at once
STOP_SECONDS = 25  # longer than a stalled body, or a full queue of claims


def serve(settings: Settings, load: Callable[[Settings], Any] | None = None) -> None:
    """Run until SIGTERM or SIGINT. Raises OSError if the address cannot be had."""
    address = _free_address(settings.host, settings.port)
    _allow_open_files(2 * CONNECTIONS)
    with TemporaryDirectory(prefix="tarot-arbiter-metrics-") as metrics:
        # prometheus-client reads this when it is first imported, which only the workers do.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics
        Granian(
            "tarot-arbiter",
            address=address,
            port=settings.port,
            workers=settings.workers,
            interface=Interfaces.ASGINL,
            # Only in HTTP/1 mode does the header timeout cover a connection that says nothing.
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(
                header_read_timeout=limits.HEADER_SECONDS * 1000, max_buffer_size=limits.HEADER_BYTES
            ),
            websockets=False,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=STOP_SECONDS,
            log_dictconfig=_LOG_TO_STDERR,
        ).serve(target_loader=partial(_start_worker, load or _load, settings), wrap_loader=False)


# Standard output is the access log's alone.
_LOG_TO_STDERR = {
    "handlers": {
        name: {"class": "logging.StreamHandler", "formatter": "generic", "stream": "ext://sys.stderr"}
        for name in ("console", "access")
    }
}


def _start_worker(load: Callable[[Settings], Any], settings: Settings) -> Any:
    app = load(settings)
    # What is loaded by now lives as long as the worker. Each full collection took 50 ms to find that out.
    gc.collect()
    gc.freeze()
    return app


def _load(settings: Settings) -> Any:
    from tarot_api.web.app import create_app

    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("[%(levelname)s] %(message)s"))
    logging.getLogger("tarot_arbiter").addHandler(handler)
    return create_app(settings)


def _free_address(host: str, port: int) -> str:
    """granian shares its port with any other granian, so a second service would get half the calls."""
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    socket.create_server((str(address[0]), port), family=family).close()
    return str(address[0])


def _allow_open_files(count: int) -> None:
    """A usual soft limit of 1,024 would let a thousand idle connections shut everybody out."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
