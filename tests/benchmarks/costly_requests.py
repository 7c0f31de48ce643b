"""Requests made to cost as much as the limits allow: some from any schema, and some for one operation."""

from io import BytesIO
from itertools import count, cycle, islice

import msgspec
from msgspec import inspect
from openpyxl import Workbook

from tarot_api.common import examples
from tarot_api.common.limits import BODY_BYTES
from tarot_api.records.hand_input import LONGEST_TEXT
from tarot_api.web.routes import SMALL_BODY
from tarot_rules.core.bounds import MOST_ROWS, MOST_SEATS
from tarot_rules.core.cards import Card
from tarot_rules.scoring.sheet import SheetRow
from tarot_rules.tournament.document import TableResult
from tests.support.bots import as_json, known_hand

_GAMES = known_hand(3, 0)
_RECORD = as_json(_GAMES[-1].record)
_LAST_TRICKS = as_json(_GAMES[-10].record)
_NAMES = [f"Player{seat}" for seat in range(MOST_SEATS)]
_SHORTENED = {SheetRow: 10, TableResult: 1}  # by the type of the list's items
_NESTED_LISTS = b"[" * 100 + b"]" * 100 + b","
_SHEET_HEADER = "Hand,Ana,Ben,Cléo,Dan,Taker,Contract,Points,Oudlers"
_SHEET_ROW = "1,-66,198,-66,-66,Ben,garde,49,2"


def requests_for(operation):
    """The bodies, by name."""
    if operation.request is None:
        return {"its one answer": b""}
    shape = inspect.type_info(operation.request)
    misspelt = (f"caetrueiors{number}" for number in count())
    requests = {
        "its example": operation.example,
        "misspelt cards": _full(shape, misspelt),
        "8 kB of misspelt cards": _full(shape, islice(misspelt, SMALL_BODY // 20)),
        "cards in words": _full(shape, cycle(["le roi de cœur", "the queen of spades", "atout 21"])),
        "8 kB of spelt cards": _full(shape, islice(cycle(["R♥", "kh", "21A"]), SMALL_BODY // 8)),
        "1 MB of unknown fields": {f"field{number}": 0 for number in range(BODY_BYTES // 16)},
        "1 MB of nested lists": b'{"hand": [%s0]}' % (_NESTED_LISTS * (BODY_BYTES // 202)),
        "8 kB of nested lists": b'{"hand": [%s0]}' % (_NESTED_LISTS * (SMALL_BODY // 202)),
        "8 kB of unknown fields": {f"playres{number}": 0 for number in range(SMALL_BODY // 16)},
        **_OWN_REQUESTS.get(operation.path.removeprefix("/v1/"), dict)(),
    }
    bodies = {name: _encoded(request) for name, request in requests.items()}
    assert all(len(body) <= BODY_BYTES for body in bodies.values())
    return bodies


def _encoded(request):
    return request if isinstance(request, bytes) else msgspec.json.encode(request)


def _full(shape, cards):
    """Only the fields that lead to cards, with every list at its longest, but for those of whole hands."""
    match shape:
        case inspect.UnionType():
            return _full(shape.types[0], cards)
        case inspect.StructType():
            fields = {field.name: _full(field.type, cards) for field in shape.fields}
            return {name: value for name, value in fields.items() if value}
        case inspect.VarTupleType():
            length = _SHORTENED.get(getattr(shape.item_type, "cls", None), shape.max_length)
            return list(filter(None, (_full(shape.item_type, cards) for _ in range(length))))
        case inspect.EnumType() if shape.cls is Card:
            return next(cards, None)
    return None


def _sheets():
    idle_row, hand_row = {"passed": True}, {"summary": examples.SUMMARY}
    wrong_row = {"claimed_scores": [1] * MOST_SEATS}
    record_row = {"record": _RECORD}

    def fitting(row, size):
        return [row] * min(MOST_ROWS, (size - 100) // (len(_encoded(row)) + 1))

    return {
        "a short body for 200 seats": {"seats": MOST_SEATS, "rows": fitting(idle_row, SMALL_BODY)},
        "a short body of hands": {"seats": 4, "rows": fitting(hand_row, SMALL_BODY)},
        "1,000 wrong rows of 200 seats": {"names": _NAMES, "rows": [wrong_row] * MOST_ROWS},
        "1 MB of records": {"seats": 3, "rows": fitting(record_row, BODY_BYTES)},
    }


def _workbook(rows):
    book, saved = Workbook(write_only=True), BytesIO()
    page = book.create_sheet()
    for row in rows:
        page.append(row)
    book.save(saved)
    return saved.getvalue()


def _texts(header, line, longest):
    def text(each_line, size):
        return header + "\n" + (each_line + "\n") * ((size - 200) // (len(each_line.encode()) + 2))

    return {
        "a short text": {"text": text(line, SMALL_BODY)},
        "a short text of misspelt words": {"text": text("caetrueiors: " + "caetrueiors " * 3, SMALL_BODY)},
        "a short text of comments": {"text": text("#", SMALL_BODY)},
        "the longest text of comments": text("#", longest).encode(),
        "1 MB in Windows-1252": text("é" * 70, 2 * BODY_BYTES - 60_000).encode("cp1252"),
        "a workbook of 50,000 cells": _workbook([_NAMES[:50], *[[1] * 50] * (MOST_ROWS - 1)]),
    }


def _sheet_texts():
    wide_row = ",".join(["1", "-1"] * (MOST_SEATS // 2))
    return _texts(_SHEET_HEADER, _SHEET_ROW, BODY_BYTES) | {
        "1,000 rows of 200 seats": "\n".join([",".join(_NAMES), *[wide_row] * MOST_ROWS]).encode()
    }


def _audits():
    turned = [trick | {"cards": trick["cards"][::-1]} for trick in _RECORD["tricks"]]
    incidents = [{"kind": "lead_out_of_turn", "seat": 0}] * 20
    return {
        "a whole hand": {"record": _RECORD},
        "a fault at every trick": {"record": _RECORD | {"tricks": turned}},
        "the same with no deal": {"record": _RECORD | {"tricks": turned, "hands": None, "dog": None}},
        "20 incidents": {"record": _RECORD, "incidents": incidents},
    }


def _suggestions():
    return {f"a hand after {step} actions": {"record": _GAMES[step].record} for step in range(0, 72, 3)}


def _last_card():
    action = {"seat": _GAMES[-2].to_act, "card": _GAMES[-2].options.cards[0]}
    return {"the last card, with views": {"record": _GAMES[-2].record, "action": action, "views": True}}


_OWN_REQUESTS = {
    "hands/score": lambda: {
        "wrong scores": {"players": 4, **examples.SUMMARY, "claimed_scores": [1, 2, 3, -6]}
    },
    "sheets/score": _sheets,
    "sheets/format": lambda: {name: {"sheet": sheet} for name, sheet in _sheets().items()},
    "sheets/parse": _sheet_texts,
    "games/state": lambda: {"a whole hand, with views": {"record": _RECORD, "views": True}},
    "games/act": _last_card,
    "games/history": lambda: {"a whole hand": {"record": _RECORD}},
    "games/suggest": _suggestions,
    "games/autoplay": lambda: {
        "a whole hand, with views": {"record": _GAMES[3].record, "seats": [0, 1, 2], "views": True}
    },
    "games/audit": _audits,
    "games/claim": lambda: {"a hand's last tricks": {"record": _LAST_TRICKS, "seat": 0}},
    "games/solve": lambda: {"a hand's last tricks": {"record": _LAST_TRICKS}},
    "games/review": lambda: {"a whole hand": {"record": _RECORD, "budget": 1000}},
    "entrants/parse": lambda: _texts("Name,Club", "Martin,Dijon", BODY_BYTES),
    "records/parse": lambda: _texts("Players: Ana, Ben, Cléo, Dan", "HK D9 H5 H2", LONGEST_TEXT),
    "records/format": lambda: {"a whole hand": {"record": _RECORD, "layout": "by_seat"}},
}
