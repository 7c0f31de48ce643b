"""A file or standard input, which holds either one hand or an archive of them."""

import io
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import msgspec

from tarot_api.common.limits import BODY_BYTES
from tarot_api.files.text import ZIP, encoding_of
from tarot_api.records.seats import printable
from tarot_rules.record.record import Record

LONGEST_LINE = BODY_BYTES  # what the service would take
_FIELDS = {"record", *Record.__struct_fields__}
_LINES_TO_TELL = 5


class Source:
    def __init__(self, path: str, file: io.BufferedReader) -> None:
        self.name = printable(path)
        self._file = file
        status = os.fstat(file.fileno())
        self.size = status.st_size if stat.S_ISREG(status.st_mode) else None
        self._text = _as_lines(file)
        self._head: list[str] = []
        self.is_archive = path.lower().endswith((".jsonl", ".ndjson")) or self._opens_like_an_archive()

    def _opens_like_an_archive(self) -> bool:
        """A whole hand on the first line and more below it; or, if the first is spoiled, two further down."""
        hands: list[bool] = []
        length = 0
        while len(hands) < _LINES_TO_TELL and length <= LONGEST_LINE and (line := self._readline()):
            self._head.append(line)
            length += len(line)
            if line.strip():
                hands.append(_is_a_hand(line))
            if len(hands) > 1 and (hands[0] or hands.count(True) > 1):
                return True
        return False

    def _readline(self) -> str:
        return self._text.readline(LONGEST_LINE + 1)

    @property
    def position(self) -> int:
        return self._file.tell() if self.size else 0

    def whole(self) -> bytes:
        """The file's bytes, cut once they are surely too many for one hand."""
        return as_bytes("".join(self._head) + self._text.read(BODY_BYTES + 1))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Those that are not blank, with their numbers. One that is too long is cut, but stays too long."""
        pieces = chain(self._head, iter(self._readline, ""))
        for number, line in enumerate(pieces, 1):
            piece = line
            while len(piece) > LONGEST_LINE and not piece.endswith(("\n", "\r")):
                piece = next(pieces, "")
            if len(line) > LONGEST_LINE or not line.isspace():
                yield number, line


def _as_lines(file: io.BufferedReader) -> io.TextIOWrapper:
    """An archive is too large to decode at once, so its start must show how wide its characters are."""
    start = file.peek()
    lines = start.rpartition(b"\n")[0] or start
    encoding = encoding_of(lines[: len(lines) - len(lines) % 4])  # cut between two characters, of any width
    # UTF-8 that was cut inside a character may pass for UTF-16, but it has none of its zero bytes.
    if encoding.startswith(("utf_16", "utf_32")) and b"\0" in start and not start.startswith(ZIP):
        return io.TextIOWrapper(file, encoding, "replace", newline="")
    # Bytes that are not UTF-8 pass through unchanged, to be decoded with the hand that holds them.
    return io.TextIOWrapper(file, "utf-8-sig", "surrogateescape", newline="")


def as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _is_a_hand(line: str) -> bool:
    try:
        return not _FIELDS.isdisjoint(msgspec.json.decode(as_bytes(line), type=dict[str, msgspec.Raw]))
    except (ValueError, RecursionError):
        return False


@contextmanager
def opened(path: str) -> Iterator[Source]:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        yield Source(path, file)
