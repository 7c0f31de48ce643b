"""Bytes become text in one place: plain files, declared charsets and workbooks."""

import csv
import re
import string
import subprocess
import sys
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tarot_api.files import workbook
from tarot_api.files.text import text_of
from tarot_rules.core.faults import Impossible
from tests.api.records.helpers import BY_SEAT, IN_ORDER, RECORD, parsed, refused, workbook_of

SHEET = "xl/worksheets/sheet1.xml"


def reason(data, charset=None):
    with pytest.raises(Impossible) as caught:
        text_of(data, charset)
    return caught.value.reason.removeprefix("unreadable_record.")


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def edited(data, changes):
    """A workbook with a pattern replaced in some of its parts."""
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name).decode()
            if name in changes:
                content, count = re.subn(*changes[name], content, count=1)
                assert count == 1
            new.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["Players: 4", "Zoé;Éric;Lætitia\r\n", "Écart\u00a0: roi de cœur", IN_ORDER])
def test_an_encoding_is_found(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["É;B;C\n−50;25;25", "−50;25;25\n" * 40, "♥ 3", "\x1b[1mZoé\x1b[0m"])
def test_utf_8_is_taken_however_odd_the_text_looks(text):
    assert text_of(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_first_character_changes_nothing(encoding):
    for first in [*string.printable, *"é€°«–ŒÃ"]:
        for rest in ("Zoé;Éric\n–50;50\n" * 3, "a;b"):
            assert text_of((first + rest).encode(encoding)) == first + rest


def test_utf_16_is_known_by_its_mark():
    assert text_of("\ufeffZoé".encode("utf-16-be")) == "Zoé"
    assert reason("Zoé".encode("utf-16-be")) == "not_text"


def test_a_number_keeps_the_leading_zeros_that_its_format_shows():
    book = Workbook()
    book.active.append([700100, 700100, -66])
    book.active["A1"].number_format = book.active["C1"].number_format = "0000000"
    assert text_of(saved(book)) == "0700100;700100;-66"


@pytest.mark.parametrize("charset", ["ibm850", "macintosh", "iso-8859-15", "utf-16", "utf-16-le"])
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
    data = edited(workbook_of("1;=A1*2;x"), {"xl/workbook.xml": (' fullCalcOnLoad="1"', "")})
    result = r'<c r="B1">.*?</c>'
    assert text_of(edited(data, {SHEET: (result, '<c r="B1"><f>A1*2</f><v>2</v></c>')})) == "1;2;x"
    assert text_of(edited(data, {SHEET: (result, '<c r="B1" t="str"><f>""</f><v></v></c>')})) == "1;;x"
    assert "B1" in refused(data)[0].detail


def test_a_formatted_empty_cell_on_the_last_row_changes_nothing():
    far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    assert text_of(edited(workbook_of("a;b"), {SHEET: ("</sheetData>", far)})) == "a;b"


def test_a_figure_is_not_spread_over_a_column_that_is_only_there_for_its_width():
    book = Workbook()
    book.active.append(["Ana", None, "Ben", "Cléo"])
    book.active.append([60, None, -30])
    for cells in ("A1:B1", "A2:B2", "C2:D2"):
        book.active.merge_cells(cells)
    assert text_of(saved(book)) == "Ana;;Ben;Cléo\n60;;-30;-30"


def ods_of(rows):
    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table")
    )
    table = f'<table:table table:name="Jeudi">{rows}</table:table>'
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {names}>{table}</office:document-content>")
    return file.getvalue()


def ods_row(rows, columns):
    cell = f'office:value-type="float" office:value="-30" table:number-columns-repeated="{columns}"'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell {cell}/></table:table-row>'
    )


def test_an_ods_formula_with_no_result_names_its_cell():
    empty = '<table:table-cell table:number-columns-repeated="2"/><table:table-cell table:formula="of:=1"/>'
    data = ods_of(f"{ods_row(rows=2, columns=3)}<table:table-row>{empty}</table:table-row>")
    assert "Cell C3 " in refused(data)[0].detail


def test_a_reader_ends_with_its_parent():
    """Its input stays open, so nothing else can end it. The parent that it is given is not its own."""
    command = [sys.executable, "-P", workbook.__file__, "0", "300", "10"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as reader:
        assert reader.wait(timeout=30) == 1


def test_an_ods_file():
    assert text_of(ods_of(ods_row(rows=2, columns=3))) == "-30;-30;-30\n-30;-30;-30"


FAR_CELLS = "".join(f'<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>' for row in range(2, 3000))
TOO_LARGE = {
    "unpacked": lambda: edited(workbook_of("a"), {SHEET: ("</row>", " " * 11_000_000 + "</row>")}),
    "far to the right": lambda: edited(workbook_of("a"), {SHEET: ("</row>", "</row>" + FAR_CELLS)}),
    "repeated": lambda: ods_of(ods_row(rows=50_000, columns=1000)),
}


@pytest.mark.parametrize("book", TOO_LARGE.values(), ids=TOO_LARGE)
@pytest.mark.thorough
def test_a_workbook_that_is_too_large(book):
    assert reason(book()) == "large_workbook"


def test_what_is_no_workbook():
    whole = workbook_of("a")
    unreadable = {
        "cut short": whole[:-99],
        "broken XML": edited(whole, {SHEET: ("</row>", "")}),
        "a broken .xls": b"\xd0\xcf\x11\xe0" + bytes(99),
    }
    assert {name: reason(data) for name, data in unreadable.items()} == dict.fromkeys(
        unreadable, "office_file"
    )
