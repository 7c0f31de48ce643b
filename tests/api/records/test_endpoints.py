"""The two operations over HTTP."""

import json

import pytest

from tests.api.records.helpers import BY_SEAT, IN_ORDER, RECORD, without_nulls, workbook_of

PARSE, FORMAT = "/v1/records/parse", "/v1/records/format"


@pytest.mark.parametrize(
    ("body", "label"),
    [
        (json.dumps({"text": BY_SEAT}).encode(), "application/json"),
        (json.dumps({"text": BY_SEAT}).encode(), "text/plain;charset=UTF-8"),
        (json.dumps(RECORD).encode(), "text/plain"),
        (BY_SEAT.encode(), "text/csv;a*=x;a*0=y"),
        (BY_SEAT.encode(), 'text/csv; Charset="utf-8"'),
        (BY_SEAT.encode("utf-16"), "text/csv"),
        (IN_ORDER.encode("cp1252"), "application/x-www-form-urlencoded"),
        (json.dumps(RECORD).encode("utf-8-sig"), "application/octet-stream"),
        (IN_ORDER.encode("cp850"), "text/csv; charset=IBM850"),
        (workbook_of(BY_SEAT), "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ],
    ids=[
        "json",
        "fetch",
        "fetched record",
        "odd parameters",
        "quoted charset",
        "csv",
        "curl",
        "json file",
        "declared charset",
        "workbook",
    ],
)
def test_parse(client, body, label):
    answer = client.post(PARSE, content=body, headers={"content-type": label})
    assert without_nulls(answer.json()) == {"record": RECORD, "warnings": []}


def test_an_unknown_card_is_a_422_with_its_line(client):
    answer = client.post(f"{PARSE}?lang=fr", json={"text": IN_ORDER.replace("C7", "7C")})
    assert (answer.status_code, answer.headers["content-type"]) == (422, "application/problem+json")
    [error] = answer.json()["errors"]
    assert (error["pointer"], error["line"], set(error["suggestions"])) == ("/text", 7, {"H7", "D7", "C7"})
    assert "prête à confusion" in error["detail"]


def test_a_text_is_bounded(client):
    assert client.post(PARSE, json={"text": "x" * 100_001}).status_code == 400
    assert client.post(PARSE, content=b"x" * 100_001).status_code == 422


def test_format_is_in_order_and_in_the_language_asked(client):
    assert client.post(FORMAT, json={"record": RECORD}).json() == {"text": IN_ORDER}
    text = client.post(FORMAT, json={"record": RECORD}, headers={"accept-language": "fr"}).json()["text"]
    assert "Preneur : Denis\n" in text
    assert "\n3. C♣ 3♣ 8 8♣\n" in text


def test_a_table_by_seat_needs_a_leader(client):
    record = {"players": 3, "tricks": [{"cards": ["S1"]}]}
    assert client.post(FORMAT, json={"record": record}).json() == {"text": "Players: 3\n\n1. S1\n"}
    problem = client.post(FORMAT, json={"record": record, "layout": "by_seat"}).json()
    assert (problem["status"], problem["errors"][0]["pointer"]) == (422, "/record/tricks/0/leader")
    assert "in_order" in problem["detail"]


def test_a_record_that_cannot_be_true_is_not_written(client):
    problem = client.post(FORMAT, json={"record": {"players": 3, "taker": 3}}).json()
    assert (problem["status"], problem["code"]) == (422, "no_such_seat")
