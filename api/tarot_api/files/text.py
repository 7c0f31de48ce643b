"""A file's bytes as text, whichever way an editor or a spreadsheet saved it."""

import codecs
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from charset_normalizer import from_bytes

from tarot_api.common.limits import BODY_BYTES
from tarot_api.files.mistakes import mistake
from tarot_rules.core.faults import Impossible

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]  # UTF-16 and UTF-32 are known by their mark
# With a sample of one character, however odd, the library takes the first encoding that decodes the whole
# file. Left to judge how natural a text looks, it takes a UTF-8 sheet full of minus signs for Windows-1252.
_WITHOUT_JUDGING: dict[str, Any] = {
    "steps": 1,
    "chunk_size": 1,
    "threshold": 100,
    "preemptive_behaviour": False,
}

UNCALCULATED = "#N/A"  # how `workbook` writes a formula that has no saved result
_WORKBOOKS, _OTHER_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), (b"%PDF-", b"{\\rtf")
# Python also knows these, but no file is saved in them, and the first two take quadratic time.
_NOT_CHARSETS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")
_NOT_A_CHARACTER = re.compile(r"[\0\ud800-\udfff]")
# A workbook's cover has neither two cells on a row nor a line that starts like a trick.
_TABLE_OR_TRICK = re.compile(r'[^;\n];|^;*+"?(?:pli |trick )?[0-9]', re.MULTILINE | re.IGNORECASE)
_MOST_MEGABYTES, _MOST_SECONDS = 300, 10  # of memory and of the processor, to read a workbook


class Tab(NamedTuple):
    name: str | None
    text: str  # as CSV, with each row on the line of its own number
    uncalculated: str | None = None  # a cell whose formula has no saved result

    def never_calculated(self) -> Impossible:
        return mistake("unsaved_formula", cell=self.uncalculated)


def text_of(data: bytes, charset: str | None = None) -> str:
    """The text of a file. Of a workbook, it is the first tab that is not a cover."""
    tabs = tabs_of(data, charset)
    tab = next((tab for tab in tabs if _TABLE_OR_TRICK.search(tab.text)), tabs[0])
    if tab.uncalculated:
        raise tab.never_calculated()
    return tab.text


def tabs_of(data: bytes, charset: str | None = None) -> list[Tab]:
    """A workbook's tabs, or else one without a name: the text, in its declared charset if it has one."""
    if len(data) > BODY_BYTES:
        raise mistake("large_file", most=BODY_BYTES)
    if data.startswith(_WORKBOOKS):
        return _workbook_tabs(data) or [Tab(None, "")]
    if data.startswith(_OTHER_DOCUMENTS):
        raise mistake("office_file")
    text = _decoded(data, charset) if charset else _recognised(data)
    if text is None or _NOT_A_CHARACTER.search(text):
        raise mistake("not_in_charset", text=charset) if charset else mistake("not_text")
    return [Tab(None, text.removeprefix("\ufeff"))]


def _workbook_tabs(data: bytes) -> list[Tab]:
    """The tabs that are shown, the open one first. A small file can take any room, so a cap is needed."""
    program = Path(__file__).with_name("workbook.py")
    command = [sys.executable, "-P", *map(str, (program, os.getpid(), _MOST_MEGABYTES, _MOST_SECONDS))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:  # the timeout serves on a system that has no caps
        done = subprocess.run(
            command, input=data, capture_output=True, env=environment, timeout=60, check=True
        )
    except subprocess.SubprocessError:
        raise mistake("large_workbook", megabytes=_MOST_MEGABYTES, seconds=_MOST_SECONDS) from None
    if not done.stdout:
        raise mistake("office_file")
    return msgspec.json.decode(done.stdout, type=list[Tab])


def _recognised(data: bytes) -> str | None:
    best = from_bytes(data, cp_isolation=_ENCODINGS, **_WITHOUT_JUDGING).best()
    return None if best is None else str(best)


def _decoded(data: bytes, charset: str) -> str | None:
    try:
        "".encode(charset)  # refuses the codecs that are not for text, such as zlib
        is_known = codecs.lookup(charset).name not in _NOT_CHARSETS
    except (LookupError, ValueError):
        is_known = False
    if not is_known:
        raise mistake("unknown_charset", text=charset)
    try:
        return data.decode(charset)
    except UnicodeError:
        return None
