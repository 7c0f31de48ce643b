"""A file or standard input, read whole or line by line."""

import os
import stat
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

from tarot_api.common.limits import BODY_BYTES
from tarot_api.records.seats import printable

LONGEST_LINE = BODY_BYTES  # what the service would take


class Source:
    def __init__(self, path: str, file: BinaryIO) -> None:
        self.name = printable(path)
        self._file = file
        status = os.fstat(file.fileno())
        self.size = status.st_size if stat.S_ISREG(status.st_mode) else None

    @property
    def position(self) -> int:
        return self._file.tell() if self.size else 0

    def whole(self) -> bytes:
        """The file's bytes, cut once they are surely too many for one hand."""
        return self._file.read(BODY_BYTES + 1)

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Those that are not blank, with their numbers. One that is too long is cut, but stays too long."""
        pieces = iter(partial(self._file.readline, LONGEST_LINE + 1), b"")
        for number, line in enumerate(pieces, 1):
            piece = line
            while len(piece) > LONGEST_LINE and not piece.endswith(b"\n"):
                piece = next(pieces, b"")
            if len(line) > LONGEST_LINE or line.removeprefix(BOM_UTF8).strip():
                yield number, line


@contextmanager
def opened(path: str) -> Iterator[Source]:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        yield Source(path, file)
