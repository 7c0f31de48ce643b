"""Bytes become text in one place: plain files, declared charsets and workbooks."""

import csv
import re
import tracemalloc
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tarot_api.notation.files import text_of
from tarot_rules.core.faults import Impossible
from tests.api.notation.helpers import BY_SEAT, IN_ORDER, RECORD, parsed, refused, workbook_of

SHEET = "xl/worksheets/sheet1.xml"


def reason(data, charset=None):
    with pytest.raises(Impossible) as caught:
        text_of(data, charset)
    return caught.value.reason.removeprefix("unreadable_record.")


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def edited(data, changes, compression=ZIP_DEFLATED):
    """A workbook with a pattern replaced in some of its parts."""
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", compression) as new:
        for name in old.namelist():
            content = old.read(name).decode()
            if name in changes:
                content, count = re.subn(*changes[name], content, count=1)
                assert count == 1
            new.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["Players: 4", "Zoé;Éric;Lætitia\r\n", "Écart\u00a0: roi de cœur", IN_ORDER])
def test_an_encoding_is_found(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("charset", ["ibm850", "macintosh", "iso-8859-15", "utf-16"])
def test_a_declared_charset_is_believed(charset):
    assert text_of(IN_ORDER.encode(charset), charset) == IN_ORDER


@pytest.mark.parametrize("charset", ["klingon", "zlib", "rot13", "punycode", "undefined", "a\0b"])
def test_an_unknown_charset(charset):
    assert reason(b"Players: 4", charset) == "unknown_charset"


@pytest.mark.parametrize(("data", "charset"), [(b"Zo\xe9", "utf-8"), (b"+2AA-", "utf-7")])
def test_bytes_that_are_not_in_their_charset(data, charset):
    assert reason(data, charset) == "not_in_charset"


def test_a_hand_in_a_workbook():
    assert parsed(workbook_of(BY_SEAT)) == RECORD
    assert parsed(workbook_of(IN_ORDER)) == RECORD


def test_the_line_of_an_error_is_the_row():
    assert [error.line for error in refused(workbook_of(BY_SEAT.replace("V♣", "V?")))] == [7]


def test_cells_read_as_a_spreadsheet_shows_them():
    book = Workbook()
    book.active.append([None, 0.1 + 0.2, -40.5, 16.0, datetime(2024, 3, 12), 'Roy; "J."', "two\nlines"])
    [row] = csv.reader([text_of(saved(book))], delimiter=";")
    assert row == ["", "0.3", "-40.5", "16", "2024-03-12", 'Roy; "J."', "two lines"]


@pytest.mark.parametrize(("active", "text"), [(0, "a;b"), (1, "a;b"), (2, "a;b"), (3, "1. S1 S2")])
def test_the_open_sheet_is_read_unless_it_is_empty_or_a_cover(active, text):
    book = Workbook()
    for row in (["Saved in March 2024"], ["a", "b"], ["1. S1 S2"]):
        book.create_sheet().append(row)
    book.active = active
    assert text_of(saved(book)) == text


@pytest.mark.parametrize("size", ["A1:XFD1048576", "A1:A1"])
def test_the_size_that_a_sheet_declares_is_not_believed(size):
    data = edited(workbook_of("a;b\nc;d"), {SHEET: ('ref="A1:B2"', f'ref="{size}"')})
    assert text_of(data) == "a;b\nc;d"


def test_a_formula_gives_its_saved_result_or_names_its_cell():
    data = workbook_of("1;=A1*2;x")
    result = r'<c r="B1">.*?</c>'
    assert text_of(edited(data, {SHEET: (result, '<c r="B1"><f>A1*2</f><v>2</v></c>')})) == "1;2;x"
    assert text_of(edited(data, {SHEET: (result, '<c r="B1" t="str"><f>""</f><v></v></c>')})) == "1;;x"
    assert "B1" in refused(data)[0].detail


FAR_CELLS = "".join(f'<row r="{row}"><c r="XFD{row}"/></row>' for row in range(2, 200))
TOO_LARGE = {
    "bytes": {SHEET: ("</sheetData>", " " * 11_000_000 + "</sheetData>")},
    "one row": {SHEET: ("</row>", "<c/>" * 490_000 + "</row>")},
    "styles": {"xl/styles.xml": ("</cellXfs>", "<xf/>" * 60_000 + "</cellXfs>")},
}


@pytest.mark.parametrize("excess", TOO_LARGE)
def test_a_workbook_that_unpacks_too_far_is_refused_in_little_memory(excess):
    data = edited(workbook_of("a"), TOO_LARGE[excess])
    tracemalloc.start()
    try:
        assert reason(data) == "large_workbook"
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("rows", [FAR_CELLS, '<row r="999999999"><c/></row>'], ids=["right", "down"])
def test_a_few_far_cells_are_not_padded_for_ever(rows):
    data = edited(workbook_of("a"), {SHEET: ("</sheetData>", rows + "</sheetData>")})
    assert reason(data) == "large_workbook"


def test_too_many_cells_over_many_rows():
    rows = ("<row>" + "<c/>" * 1000 + "</row>") * 501
    assert (
        reason(edited(workbook_of("a"), {SHEET: ("</sheetData>", rows + "</sheetData>")})) == "large_workbook"
    )


def test_attributes_count_too():
    cell = "<c " + " ".join(f'a{n}=""' for n in range(101_000)) + "/>"
    assert reason(edited(workbook_of("a"), {SHEET: ("</row>", cell + "</row>")})) == "large_workbook"


def test_many_sheets_that_share_one_large_part():
    sheets = "".join(f'<sheet name="s{n}" sheetId="{n}" r:id="rId1"/>' for n in range(2, 50))
    relations = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    changes = {
        SHEET: ("<dimension", " " * 4_000_000 + "<dimension"),
        "xl/workbook.xml": ("<sheets>", f"<sheets {relations}>{sheets}"),
    }
    assert reason(edited(workbook_of("a"), changes)) == "large_workbook"


def test_what_is_no_workbook():
    whole = workbook_of("a")
    unreadable = {
        "cut short": whole[:-99],
        "broken XML": edited(whole, {SHEET: ("</row>", "")}),
        "an entity": edited(whole, {SHEET: ("<worksheet", '<!DOCTYPE w [<!ENTITY a "b">]><worksheet')}),
        "another compression": edited(whole, {}, ZIP_BZIP2),
        "an old .xls": b"\xd0\xcf\x11\xe0" + bytes(99),
    }
    assert {name: reason(data) for name, data in unreadable.items()} == dict.fromkeys(
        unreadable, "office_file"
    )
