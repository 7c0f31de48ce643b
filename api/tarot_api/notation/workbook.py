"""A workbook (.xlsx, .xlsm) as the CSV that a spreadsheet would save from it."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from tarot_api.notation.mistakes import mistake
from tarot_api.notation.rows import quoted
from tarot_rules.core.faults import Impossible

_MOST_MEGABYTES = 10  # once unpacked
_MOST_BYTES = _MOST_MEGABYTES * 1024 * 1024
# Each XML element becomes an object. Rows and texts are read one at a time, and all the rest is held at once.
_MOST_ELEMENTS = 500_000
_MOST_HELD = 50_000  # where two attributes count for an element
_ONE_AT_A_TIME = ("sheetData", "sst", "calcChain")
# A cell far down or to the right takes a few bytes, but all the empty ones before it are gone through.
_MOST_ROWS = 50_000
_MOST_CHARACTERS = 2_000_000  # of the rows as text, where an empty cell counts for one
# A cover has neither two cells on a row nor a line that starts like a trick.
_TABLE_OR_TRICK = re.compile(r'[^;\n];|^;*+"?(?:pli |trick )?[0-9]', re.MULTILINE | re.IGNORECASE)

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")


def workbook_text(data: bytes) -> str:
    """The sheet that was open when the workbook was saved or, if it is a cover, the first that is not.

    Each row is on the line of its own number, so that an error's line is its row.
    """
    try:
        return _first_text(_unpacked(data))
    except Impossible:
        raise
    except Exception as error:  # a damaged file raises almost anything, from zipfile, expat or openpyxl
        wrapped = error.__cause__  # by openpyxl, if `_Metered` stopped it
        raise wrapped if isinstance(wrapped, Impossible) else mistake("office_file") from None


def _too_large() -> Impossible:
    return mistake("large_workbook", most=_MOST_MEGABYTES, rows=_MOST_ROWS)


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression, so that openpyxl meets only what was measured here."""
    copy, count = BytesIO(), _ElementCount()
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if sum(part.file_size for part in parts.values()) > _MOST_BYTES:
            raise _too_large()
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise mistake("office_file")
            with packed.open(part) as file:
                content = file.read(part.file_size)  # no further, even if the stated size is false
            count.add(content)
            unpacked.writestr(name, content)
    return copy.getvalue()


class _ElementCount:
    """Goes through the parts of a workbook without keeping anything, and stops one that is too large."""

    def __init__(self) -> None:
        self._elements = self._held = self._in_item = 0
        self._path: list[str] = []

    def add(self, part: bytes) -> None:
        self._path = []
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._opened
        parser.EndElementHandler = lambda name: self._path.pop()
        parser.EntityDeclHandler = self._refuse_entity
        with suppress(expat.ExpatError):  # a picture is no XML, and openpyxl reports a damaged part
            parser.Parse(part, True)

    def _opened(self, name: str, attributes: dict[str, str]) -> None:
        path, weight = self._path, 1 + len(attributes) // 2
        if len(path) in (1, 2) and path[-1] in _ONE_AT_A_TIME:
            self._in_item = 0
        if any(outer in _ONE_AT_A_TIME for outer in path[:2]):
            self._in_item += weight
        else:
            self._held += weight
        self._elements += 1
        if self._elements > _MOST_ELEMENTS or max(self._held, self._in_item) > _MOST_HELD:
            raise _too_large()
        path.append(name.rpartition(":")[2])

    def _refuse_entity(self, *declaration: object) -> None:
        """No spreadsheet writes one, and it would unpack a second time."""
        raise mistake("office_file")


class _Metered(BytesIO):
    """Stops a workbook whose many sheets all name one large part, which would be read again for each."""

    _bytes_read = 0

    def read(self, size: int | None = -1) -> bytes:
        found = super().read(size)
        self._bytes_read += len(found)
        if self._bytes_read > 3 * _MOST_BYTES:
            raise _too_large()
        return found


def _first_text(archive: bytes) -> str:
    # openpyxl gives either the formulas or their saved results, and it takes both to see a missing result.
    results, formulas = (
        load_workbook(_Metered(archive), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    shown = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
    cover = ""
    rows = characters = 0
    for sheet in sorted(shown, key=lambda sheet: sheet is not results.active):
        lines = []
        for row in _rows(sheet, formulas[sheet.title]):
            rows += 1
            characters += len(row) + sum(map(len, row))
            if rows > _MOST_ROWS or characters > _MOST_CHARACTERS:
                raise _too_large()
            lines.append(";".join(map(_cell_of_csv, row)).rstrip(";"))
        text = "\n".join(lines).rstrip("\n")
        if _TABLE_OR_TRICK.search(text):
            return text
        cover = cover or text
    return cover


def _rows(results: Any, formulas: Any) -> Iterator[list[str]]:
    # The size that a sheet declares may be far larger than what it holds, or smaller.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for result_row, formula_row in zip(results.iter_rows(), formulas.iter_rows(), strict=True):
        for result, written in zip(result_row, formula_row, strict=True):
            # A formula whose result is an empty text has the type "str".
            if written.data_type == "f" and result.value is None and result.data_type != "str":
                raise mistake("unsaved_formula", cell=written.coordinate)
        yield [_as_shown(cell.value) for cell in result_row]


def _as_shown(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"  # a spreadsheet's precision, which hides the dust of binary sums
        case datetime():
            return value.date().isoformat()
    return str(value)


def _cell_of_csv(text: str) -> str:
    return text and quoted(" ".join(text.splitlines()))
