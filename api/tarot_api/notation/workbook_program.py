"""The process that reads a workbook. It takes the file's bytes, and writes its tabs as JSON."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import msgspec
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from tarot_api.notation.rows import quoted
from tarot_api.notation.workbook import DAMAGED, MOST_MEGABYTES, MOST_SECONDS, Tab

_MOST_UNPACKED = 10 * 2**20


def _tabs(data: bytes) -> list[Tab]:
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise MemoryError
    if "content.xml" in archive.namelist():
        return list(_ods_tabs(data))
    settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
    return list(_excel_tabs(data, is_stale=bool(re.search(rb'fullCalcOnLoad="(?:1|true)"', settings))))


def _ods_tabs(data: bytes) -> Iterator[Tab]:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for tab in book.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            yield Tab(tab.name, "\n".join(";".join(map(_as_shown, row)).rstrip(";") for row in rows))


def _excel_tabs(data: bytes, is_stale: bool) -> Iterator[Tab]:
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
        if tab.sheet_state == "visible":
            yield Tab(tab.title, _as_csv(_values(tab)), missing[0].coordinate if missing else None)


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
    text = value.date().isoformat() if isinstance(value, datetime) else unescape(str(value))
    return quoted(" ".join(text.splitlines()))


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEGABYTES * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS,) * 2)
    try:
        tabs = [tab for tab in _tabs(sys.stdin.buffer.read()) if tab.text.strip() or tab.uncalculated]
        sys.stdout.buffer.write(msgspec.json.encode(tabs))
    except Exception as error:  # a damaged file raises almost anything
        sys.exit(1 if isinstance(error, MemoryError) else DAMAGED)
    sys.exit(sum(len(tab.text) for tab in tabs) > _MOST_UNPACKED)


if __name__ == "__main__":
    main()
