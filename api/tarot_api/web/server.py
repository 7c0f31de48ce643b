"""The service under granian: a main process, and the workers that it forks and replaces."""

import asyncio
import errno
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings

from tarot_api.common import limits
from tarot_api.common.orphans import end_with_parent
from tarot_api.web.app import create_app
from tarot_api.web.logs import ERROR_FORMAT
from tarot_api.web.settings import Settings

CONNECTIONS = 4096  # a worker's; idle ones count, so this is far above what a worker can serve at once
STOP_SECONDS = 60  # as long as a stalled body, and longer than the default queue of searches
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# granian's lines go with ours to standard error. Standard output is the access log's alone.
_GRANIAN_LOG = {"handlers": {}, "loggers": {"_granian": {"propagate": True}}}

AppMaker = Callable[[Settings], Any]


def serve(settings: Settings, make_app: AppMaker = create_app) -> None:
    """Run until SIGTERM or SIGINT. Raises OSError if the address cannot be had."""
    address = _free_address(settings.host, settings.port)
    logging.basicConfig(format=ERROR_FORMAT)
    if sys.platform != "win32":
        _allow_open_files(2 * CONNECTIONS)
        multiprocessing.set_start_method("fork", force=True)
        os.register_at_fork(before=_hold_stop_signals, after_in_parent=_release_stop_signals)
        _app(make_app, settings)
    Granian(
        "tarot-arbiter",
        address=address,
        port=settings.port,
        workers=settings.workers,
        # No lifespan: a granian worker that is signalled during it hangs.
        interface=Interfaces.ASGINL,
        # Only in HTTP/1 mode does the header timeout cover a connection that says nothing.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=settings.header_seconds * 1000, max_buffer_size=limits.HEADER_BYTES
        ),
        websockets=False,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_dictconfig=_GRANIAN_LOG,
    ).serve(target_loader=partial(_start_worker, make_app, settings), wrap_loader=False)


@cache
def _app(make_app: AppMaker, settings: Settings) -> Any:
    """A forked worker finds the main process's app in this cache, and so is ready at once."""
    app = make_app(settings)
    # What is loaded by now lives as long as the service, and no later collection need look at it.
    gc.collect()
    gc.freeze()
    return app


def _start_worker(make_app: AppMaker, settings: Settings) -> Any:
    end_with_parent()
    asyncio.get_event_loop().call_soon(_release_stop_signals)
    return _app(make_app, settings)


def _hold_stop_signals() -> None:
    """A worker is forked with these held, since it would lose one that came before its event loop runs."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _release_stop_signals() -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _free_address(host: str, port: int) -> str:
    """The address, once it is known to be free.

    granian shares its port with any other granian, so a second service would get half the calls.
    """
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except UnicodeError:  # a part of the name is empty, or too long
        raise OSError(errno.EINVAL, "Not an address or a host's name") from None
    socket.create_server((str(address[0]), port), family=family).close()
    return str(address[0])


def _allow_open_files(count: int) -> None:
    """Raise the limit on open files.

    A usual soft limit of 1,024 would let a thousand idle connections shut everybody out.
    """
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
