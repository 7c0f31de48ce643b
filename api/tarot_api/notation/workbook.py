"""A workbook's tabs as text. A small file can unpack without end, so a process under a cap reads it."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec

from tarot_api.notation.mistakes import mistake

MOST_MEGABYTES, MOST_SECONDS = 300, 10  # of memory, and of the processor
DAMAGED = 3  # the status of the process if the file is no workbook


class Tab(NamedTuple):
    name: str | None
    text: str  # as CSV, with each row on the line of its own number
    uncalculated: str | None = None  # a cell whose formula has no saved result

    def calculated_text(self) -> str:
        if self.uncalculated:
            raise mistake("unsaved_formula", cell=self.uncalculated)
        return self.text


def tabs_of_workbook(data: bytes) -> list[Tab]:
    """The tabs that are shown and not empty. The one that was open when it was saved comes first."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_program.py"))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        # The timeout serves where the system has no caps.
        done = subprocess.run(command, input=data, capture_output=True, env=environment, timeout=60)
        done.check_returncode()
    except subprocess.SubprocessError as error:
        case = "office_file" if getattr(error, "returncode", None) == DAMAGED else "large_workbook"
        raise mistake(case, megabytes=MOST_MEGABYTES, seconds=MOST_SECONDS) from None
    return msgspec.json.decode(done.stdout, type=list[Tab])
