"""The sample hand, and the two operations without HTTP."""

import json
from io import BytesIO
from pathlib import Path

import msgspec
import pytest
from openpyxl import Workbook

from tarot_api.common.language.words import Language, words_in
from tarot_api.common.problems import problem_of
from tarot_api.files.text import text_of
from tarot_api.records.parse import ParseRequest, parse_record
from tarot_rules.core.faults import Impossible

# One hand three ways. Anne throws a club on a heart at trick 8, and follows hearts at trick 9.
HANDS = Path(__file__).with_name("hands")
IN_ORDER = (HANDS / "in-order.txt").read_text(encoding="utf-8")
BY_SEAT = (HANDS / "by-seat.csv").read_text(encoding="utf-8")
RECORD = json.loads((HANDS / "record.json").read_text(encoding="utf-8"))


def workbook_of(text):
    """Semicolon rows as an .xlsx file, with numbers stored as numbers."""
    book = Workbook()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(";")])
    book.save(file := BytesIO())
    return file.getvalue()


def without_nulls(data):
    if isinstance(data, dict):
        return {name: without_nulls(value) for name, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data


def parsed(text, language="en"):
    request = ParseRequest(text_of(text) if isinstance(text, bytes) else text)
    record = parse_record(request, words_in(Language(language))).record
    return without_nulls(msgspec.json.decode(msgspec.json.encode(record)))


def warnings(text, language="en"):
    return parse_record(ParseRequest(text), words_in(Language(language))).warnings


def refused(text, language="en"):
    with pytest.raises(Impossible) as caught:
        parsed(text, language)
    problem = problem_of(caught.value, words_in(Language(language)))
    assert (problem.status, problem.code) == (422, "unreadable_record")
    assert {error.pointer for error in problem.errors} == {"/text"}
    return problem.errors
