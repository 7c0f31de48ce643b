"""The program that writes a workbook's tabs as JSON. It writes nothing if the file is damaged."""

import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from tarot_api.common.orphans import end_with_parent

_MOST_UNPACKED = 10 * 2**20
_UNCALCULATED = object()
_PADDED = re.compile("0[0-9]{4,}")
# Strict .xlsx differs from the usual one by the names of its schemas.
_STRICT, _USUAL = rb"purl\.oclc\.org/ooxml/(\w+)/", rb"schemas.openxmlformats.org/\1/2006/"
_TABLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office"))
_Values = dict[tuple[int, int], object]  # by row and column, from 1
_Grid = tuple[str, _Values, list[tuple[int, int, int]]]  # each merge is a row, its first and last column


def _grids(data: bytes) -> Iterable[_Grid]:
    """The tabs that are shown, the open one first."""
    if not data.startswith(b"PK"):
        return _calamine_grids(data)
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise MemoryError
    parts = {name: archive.read(name) for name in archive.namelist()}
    return _ods_grids(data, parts) if "content.xml" in parts else _xlsx_grids(parts)


def _calamine_grids(data: bytes) -> Iterator[_Grid]:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for name in (tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible):
        tab = book.get_sheet_by_name(name)
        rows = enumerate(tab.to_python(skip_empty_area=False), 1)
        values: _Values = {(row, at): v for row, cells in rows for at, v in enumerate(cells, 1) if v != ""}
        merges = [(row + 1, first + 1, last + 1) for (row, first), (_, last) in tab.merged_cell_ranges or ()]
        yield name, values, merges


def _ods_grids(data: bytes, parts: dict[str, bytes]) -> list[_Grid]:
    """Calamine gives the values, but shows neither merges, nor errors, nor formulas with no result."""
    tables = {
        tab.get(f"{_TABLE}name"): tab for tab in fromstring(parts["content.xml"]).iter(f"{_TABLE}table")
    }
    grids = list(_calamine_grids(data))
    for name, values, merges in grids:
        for row, cells in _repeated(tables[name].iter(f"{_TABLE}table-row"), "rows"):
            for column, cell in _repeated(cells, "columns"):
                shown = "".join(cell.itertext()).strip()
                merges.append((row, column, column + int(cell.get(f"{_TABLE}number-columns-spanned", 1)) - 1))
                if cell.get(f"{_TABLE}formula") and shown.startswith(("#", "Err:")):
                    values[row, column] = shown
                elif cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type") and not len(cell):
                    values[row, column] = _UNCALCULATED
                elif _PADDED.fullmatch(shown):
                    values[row, column] = shown
    settings = fromstring(parts.get("settings.xml", b"<none/>"))
    left_open = [item.text for item in settings.iter() if "ActiveTable" in item.attrib.values()]
    return sorted(grids, key=lambda grid: grid[0] not in left_open)


def _repeated(elements: Iterable[Element], what: str) -> Iterator[tuple[int, Element]]:
    """Each row or cell after its number, counted from 1."""
    number = 1
    for element in elements:
        yield number, element
        number += int(element.get(f"{_TABLE}number-{what}-repeated", 1))


def _xlsx_grids(parts: dict[str, bytes]) -> Iterator[_Grid]:
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, re.sub(_STRICT, _USUAL, content))
    is_stale = re.search(rb'fullCalcOnLoad="(?:1|true)"', parts.get("xl/workbook.xml", b""))
    # openpyxl would make a cell for every place that is merged, even down a whole column.
    setattr(Worksheet, "_clean_merge_range", lambda *_: None)  # noqa: B010
    # openpyxl gives either the formulas or their saved results, and it takes both to see a missing result.
    written: Any = load_workbook(file, keep_links=False)
    # Only `_cells` leaves out the empty cells, which may be a million rows of them.
    formulas = {
        tab.title: [at for at, cell in tab._cells.items() if cell.data_type == "f"] for tab in written
    }
    book: Any = load_workbook(file, data_only=True) if any(formulas.values()) else written
    for tab in sorted(book, key=lambda tab: tab is not book.active):
        results = [tab.cell(*place) for place in formulas[tab.title]]
        # A formula whose result is an empty text has the type "str".
        missing = [cell for cell in results if cell.value is None and cell.data_type != "str"]
        if is_stale and not any(cell.value for cell in results):  # some programs write 0 for every result
            missing = results
        values = {
            place: _with_its_zeros(cell) for place, cell in tab._cells.items() if cell.value is not None
        }
        values |= {(cell.row, cell.column): _UNCALCULATED for cell in missing}
        if tab.sheet_state == "visible":
            yield tab.title, values, [(each.min_row, each.min_col, each.max_col) for each in tab.merged_cells]


def _with_its_zeros(cell: Any) -> object:
    """A licence that is kept as a number shows its leading zero by a format such as 0000000."""
    is_padded = isinstance(cell.value, int) and cell.value > 0 and _PADDED.fullmatch(cell.number_format)
    return str(cell.value).zfill(len(cell.number_format)) if is_padded else cell.value


def _as_tab(grid: _Grid) -> tuple[str, str, str | None]:
    """Its name, its rows as CSV, and a cell that was never calculated."""
    name, values, merges = grid
    in_use = {column for _, column in values}
    for row, first, last in merges:  # a merged figure belongs to each of its columns that is in use
        if isinstance(figure := values.get((row, first)), int | float):
            values |= {(row, column): figure for column in range(first, last + 1) if column in in_use}
    rows: dict[int, list[str]] = defaultdict(list)
    for (row, column), value in sorted(values.items()):
        rows[row] += [""] * (column - 1 - len(rows[row])) + [_as_shown(value)]
    text = "\n".join(";".join(rows.get(row, ())) for row in range(1, max(rows, default=0) + 1))
    missing = min((place for place, value in values.items() if value is _UNCALCULATED), default=None)
    return name, text, missing and f"{get_column_letter(missing[1])}{missing[0]}"


def _as_shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # a spreadsheet's precision, which hides the dust of binary sums
    if isinstance(value, datetime):
        return value.date().isoformat()
    text = "#N/A" if value is _UNCALCULATED else " ".join(unescape(str(value)).splitlines())
    text = text.encode(errors="replace").decode()
    return '"' + text.replace('"', '""') + '"' if re.search(r'[";,|\t]', text) else text


def main(parent: int, megabytes: int, seconds: int) -> None:
    def wait_for_its_end() -> None:
        while os.getppid() == parent:
            time.sleep(0.1)

    if sys.platform == "linux":
        import resource

        end_with_parent(wait_for_its_end)
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    try:
        tabs = [_as_tab(grid) for grid in _grids(sys.stdin.buffer.read()) if grid[1]]
    except Exception as error:  # a damaged file raises almost anything
        sys.exit(isinstance(error, MemoryError))
    if sum(len(text) for _, text, _ in tabs) > _MOST_UNPACKED:
        raise MemoryError
    json.dump(tabs, sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
