"""The program that reads a workbook, under a cap on memory and time. It writes the tabs as JSON.

It writes nothing if the file is damaged, and fails if it is too large. It imports none of the project, so
that it starts quickly.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet
from python_calamine import CalamineWorkbook, SheetVisibleEnum

_MOST_UNPACKED = 10 * 2**20
_Tab = tuple[str, str, str | None]  # its name, its rows as CSV, and a cell that was never calculated


def _tabs(data: bytes) -> list[_Tab]:
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise MemoryError
    if "content.xml" in archive.namelist():
        return list(_ods_tabs(data))
    settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
    return list(_excel_tabs(data, is_stale=bool(re.search(rb'fullCalcOnLoad="(?:1|true)"', settings))))


def _ods_tabs(data: bytes) -> Iterator[_Tab]:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for tab in book.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            yield tab.name, "\n".join(";".join(map(_as_shown, row)).rstrip(";") for row in rows), None


def _excel_tabs(data: bytes, is_stale: bool) -> Iterator[_Tab]:
    # openpyxl would make a cell for every place that is merged, even down a whole column.
    setattr(Worksheet, "_clean_merge_range", lambda *_: None)  # noqa: B010
    # openpyxl gives either the formulas or their saved results, and it takes both to see a missing result.
    written: Any = load_workbook(BytesIO(data), keep_links=False)
    # Only `_cells` leaves out the empty cells, which may be a million rows of them.
    formulas = {
        tab.title: [place for place, cell in tab._cells.items() if cell.data_type == "f"] for tab in written
    }
    book: Any = load_workbook(BytesIO(data), data_only=True) if any(formulas.values()) else written
    for tab in sorted(book, key=lambda tab: tab is not book.active):
        results = [tab.cell(*place) for place in formulas[tab.title]]
        # A formula whose result is an empty text has the type "str".
        missing = [cell for cell in results if cell.value is None and cell.data_type != "str"]
        if is_stale and not any(cell.value for cell in results):  # some programs write 0 for every result
            missing = results
        for cell in missing:
            cell.value = "#N/A"
        if tab.sheet_state == "visible":
            yield tab.title, _as_csv(_values(tab)), missing[0].coordinate if missing else None


def _values(tab: Any) -> Mapping[tuple[int, int], object]:
    """The values by row and column. A merged figure belongs to each of its columns that is in use."""
    values = {place: cell.value for place, cell in tab._cells.items() if cell.value is not None}
    in_use = {column for _, column in values}
    for merged in tab.merged_cells.ranges:
        figure = values.get((merged.min_row, merged.min_col))
        if isinstance(figure, int | float):
            values |= {(row, column): figure for row, column in merged.top if column in in_use}
    return values


def _as_csv(values: Mapping[tuple[int, int], object]) -> str:
    rows: dict[int, list[str]] = defaultdict(list)
    for (row, column), value in sorted(values.items()):
        rows[row] += [""] * (column - 1 - len(rows[row])) + [_as_shown(value)]
    return "\n".join(";".join(rows.get(row, ())) for row in range(1, max(rows, default=0) + 1))


def _as_shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # a spreadsheet's precision, which hides the dust of binary sums
    if isinstance(value, datetime):
        return value.date().isoformat()
    text = " ".join(unescape(str(value)).splitlines()).encode(errors="replace").decode()
    return '"' + text.replace('"', '""') + '"' if re.search(r'[";,|\t]', text) else text


def main(megabytes: int, seconds: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    try:
        tabs = [(name, text, cell) for name, text, cell in _tabs(sys.stdin.buffer.read()) if text or cell]
    except Exception as error:  # a damaged file raises almost anything
        sys.exit(isinstance(error, MemoryError))
    if sum(len(text) for _, text, _ in tabs) > _MOST_UNPACKED:
        raise MemoryError
    json.dump(tabs, sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
