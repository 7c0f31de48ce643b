"""What HTTP asks of every answer: ids, languages, validators, compression, methods and titles."""

import pytest

from tarot_api.common import examples


def test_each_answer_has_its_own_request_id_or_the_callers_safe_one(client):
    assert len({client.get(path).headers["x-request-id"] for path in ("/health", "/health", "/nothing")}) == 3
    assert client.get("/health", headers={"x-request-id": "abc-1"}).headers["x-request-id"] == "abc-1"
    assert "<" not in client.get("/health", headers={"x-request-id": "<b>"}).headers["x-request-id"]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("fr-CA, en", "fr"),
        ("en, fr", "en"),
        ("en;q=0.5, fr;q=0.8", "fr"),
        ("de, fr;q=0.1", "fr"),
        ("de", "en"),
        ("*", "en"),
        ("fr;q=0.5, *", "en"),
        ("en;q=0, *", "fr"),
        ("en;q=0.2, *;q=0.5", "fr"),
        ("en;q=0", "fr"),
        ("fr;q=0, en;q=0", "en"),
    ],
)
def test_the_language_is_the_one_ranked_highest_and_the_answer_names_it(client, accepted, language):
    for hand in (["S1"], ["no card"]):
        answer = client.post("/v1/moves/legal", json={"hand": hand}, headers={"accept-language": accepted})
        assert answer.headers["content-language"] == language
        assert answer.content == client.post(f"/v1/moves/legal?lang={language}", json={"hand": hand}).content


@pytest.mark.parametrize(
    "path",
    ["/v1/rules", "/v1/cards", "/openapi.json", "/", "/desk/main.js", "/docs", "/docs/swagger-ui-bundle.js"],
)
def test_what_the_caller_already_holds_is_not_sent_again(client, path):
    tag = client.head(path).headers["etag"]
    held = client.get(path, headers={"if-none-match": f'"another", {tag}'})
    assert (held.status_code, held.content, held.headers["etag"]) == (304, b"", tag)
    stale = client.get(path, headers={"if-none-match": '"another"'})
    assert (stale.status_code, stale.headers["cache-control"]) == (200, "no-cache")


def test_an_answer_held_in_one_language_is_sent_in_the_other(client):
    held = {"if-none-match": client.get("/v1/rules").headers["etag"]}
    assert client.get("/v1/rules", headers=held | {"accept-language": "fr"}).status_code == 200


def test_a_long_answer_is_compressed_for_a_caller_who_takes_gzip(client):
    request = {"seats": 4, "rows": [{"summary": examples.SUMMARY}] * 20}
    packed, plain = (
        client.post("/v1/sheets/score", json=request, headers={"accept-encoding": coding})
        for coding in ("gzip", "identity")
    )
    assert (packed.status_code, packed.content) == (200, plain.content)
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 4


def test_the_metrics_take_head(client):
    assert client.head("/metrics").status_code == 200


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/v1/moves/legal", "OPTIONS, POST"),
        ("/v1//moves/legal/", "OPTIONS, POST"),
        ("/v1/cards", "GET, HEAD, OPTIONS"),
        ("/desk/main.js", "GET, HEAD, OPTIONS"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(client, path, allowed):
    answer = client.put(path)
    assert (answer.status_code, answer.headers["allow"]) == (405, allowed)


@pytest.mark.parametrize(
    ("path", "hand", "title"),
    [
        ("/v1/moves/legal", ["no card"], "Bad Request"),
        ("/nothing", [], "Not Found"),
        ("/v1/moves/legal", ["S1", "S1"], "Unprocessable Content"),
    ],
)
def test_a_problems_title_is_the_phrase_of_its_status(client, path, hand, title):
    assert client.post(path, json={"hand": hand}).json()["title"] == title


def test_a_file_is_read_in_its_declared_charset(client):
    text = "Players: Zoé, Noël, Inès, Léa\n"
    headers = {"content-type": 'text/csv; charset="IBM850"'}
    answer = client.post("/v1/records/parse", content=text.encode("ibm850"), headers=headers)
    assert answer.json()["record"]["names"] == ["Zoé", "Noël", "Inès", "Léa"]


@pytest.mark.parametrize(
    "name",
    ["missing.js", "views", "%2e%2e/app.py", "main.js/more", "a%00b", "a" * 300],
    ids=["missing", "a folder", "outside", "past a file", "a NUL", "too long"],
)
def test_a_path_that_is_no_file_of_the_desk_is_not_found(client, name):
    answer = client.get(f"/desk/{name}")
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/", "text/html"), ("/desk/main.js", "text/javascript"), ("/docs/swagger-ui.css", "text/css")],
)
def test_a_page_has_its_type_and_a_policy(client, path, media_type):
    headers = client.get(path).headers
    assert headers["content-type"].startswith(media_type)
    assert "script-src 'self'" in headers["content-security-policy"]


def test_json_that_fetch_labels_as_text_is_taken(client):
    label = {"content-type": "text/plain;charset=UTF-8"}
    answer = client.post("/v1/moves/legal", content='{"hand": ["S2"]}', headers=label)
    assert answer.json()["legal"] == ["S2"]


def test_a_page_with_tracing_may_call(client):
    asked = {
        "access-control-request-method": "POST",
        "access-control-request-headers": "traceparent, baggage",
    }
    answer = client.options("/v1/moves/legal", headers={"origin": "https://app.example", **asked})
    assert answer.status_code == 204
    assert {"traceparent", "baggage"} <= set(answer.headers["access-control-allow-headers"].split(", "))


@pytest.mark.parametrize("path", ["/", "/desk/state/evening.js", "/docs/swagger-ui.css"])
def test_a_file_has_its_type_on_head_and_a_tag_that_is_weak_since_it_may_be_compressed(client, path):
    plain = client.get(path, headers={"accept-encoding": "identity"})
    assert client.head(path).headers["content-type"] == plain.headers["content-type"]
    assert plain.headers["etag"].startswith('W/"')
    assert client.get(path, headers={"if-none-match": plain.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    ("path", "query", "goes"),
    [
        ("/v1/hands/score", "preset=fft-2012", "as rules.preset."),
        ("/v1/games/audit", "edition=2012", "as record.rules.edition."),
        ("/v1/sheets/parse", "edition=2012", "as rules.edition."),
        ("/v1/rules", "preset=fft-2012", "Give edition there"),
        ("/v1/cards", "edition=2012", "no rule set"),
    ],
)
def test_a_rule_set_in_a_url_that_does_not_read_it_is_refused(client, path, query, goes):
    method = "GET" if path in ("/v1/rules", "/v1/cards") else "POST"
    answer = client.request(method, f"{path}?{query}", content=None if method == "GET" else "{}")
    assert answer.status_code == 400
    assert goes in answer.json()["detail"]


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [("br, gzip;q=0.5", "gzip"), ("*", "gzip"), ("gzip;q=0", None), ("*, GZIP; q=0.0", None), ("br", None)],
)
def test_gzip_is_sent_only_to_a_caller_who_takes_it(client, accepted, coding):
    answer = client.get("/v1/rules", headers={"accept-encoding": accepted})
    assert (answer.headers.get("content-encoding"), answer.json()["tables"][0]["players"]) == (coding, 3)
