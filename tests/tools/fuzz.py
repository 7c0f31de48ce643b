"""`make fuzz`: atheris on the readers of cards, records and score sheets. Any crash is a finding."""

import contextlib
import sys
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["tarot_api", "tarot_rules"]):
    from tarot_api.cli.conformance import read_cases, suite_files
    from tarot_api.common.call import Call
    from tarot_api.common.decoding import card_error
    from tarot_api.common.language import spelling
    from tarot_api.common.language.words import Language, words_in
    from tarot_api.common.problems import problem_of
    from tarot_api.operations import OPERATIONS
    from tarot_rules import Impossible
    from tests.support.asking import POSTS, ask, respond

WORDS = words_in(Language.FR)
BY_PATH = {operation.path: operation for operation in OPERATIONS}


def requests_to(path):
    return [case.request for case in read_cases(suite_files()) if (case.path, case.status) == (path, 200)]


def uploaded(path, data):
    return msgspec.json.decode(Call(BY_PATH[path], data, Language.FR, is_file=True).answer())


@contextlib.contextmanager
def refusals_are_worded():
    try:
        yield
    except Impossible as error:
        msgspec.json.encode(problem_of(error, WORDS))


def card(data):
    text = data.decode(errors="replace")
    with refusals_are_worded():
        if (read := spelling.read_card(text)) is None:
            raise card_error(text, "")
        assert spelling.read_card(read) is read


def json(data):
    for path in ("/v1/games/audit", "/v1/games/state"):
        answer, reader = POSTS[path]
        with refusals_are_worded():
            msgspec.json.encode(answer(reader.from_json(data), WORDS))


def text(data):
    """What is read can be audited, and is read the same once written back."""
    with refusals_are_worded():
        record = uploaded("/v1/records/parse", data)["record"]
        respond("/v1/games/audit", {"record": record})
        status, written = respond("/v1/records/format", {"record": record})
        if status == 200:
            assert ask("records/parse", **msgspec.json.decode(written))["record"] == record


def sheet(data):
    """What is read can be scored, and gives the same totals once written back."""
    with refusals_are_worded():
        read = uploaded("/v1/sheets/parse", data)["sheet"]
        scored, score = respond("/v1/sheets/score", read)
        status, written = respond("/v1/sheets/format", {"sheet": read})
        if scored == status == 200:
            again = ask("sheets/parse", **msgspec.json.decode(written))["sheet"]
            assert ask("sheets/score", **again)["totals"] == msgspec.json.decode(score)["totals"]


def texts_written(path, requests):
    answers = [respond(path, request, language) for request in requests for language in ("en", "fr")]
    return [msgspec.json.decode(body)["text"].encode() for status, body in answers if status == 200]


def seeds(reader):
    if reader is card:
        return [b"roi de coeur", b"21 d'atout", "♥R".encode(), b"7T"]
    if reader is sheet:
        return texts_written(
            "/v1/sheets/format", [{"sheet": each} for each in requests_to("/v1/sheets/score")]
        )
    audits = requests_to("/v1/games/audit")
    if reader is json:
        return map(msgspec.json.encode, audits)
    layouts = ("in_order", "by_seat")
    asked = [{"record": each["record"], "layout": layout} for each in audits for layout in layouts]
    return texts_written("/v1/records/format", asked)


if __name__ == "__main__":
    name, seconds = sys.argv[1:]
    reader = {"card": card, "json": json, "text": text, "sheet": sheet}[name]
    corpus = Path("build", "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(reader)):
        (corpus / f"seed-{number}").write_bytes(seed)
    limits = [f"-max_total_time={seconds}", "-timeout=5", "-rss_limit_mb=1024", "-max_len=4096"]
    atheris.Setup(
        [
            sys.argv[0],
            str(corpus),
            f"-artifact_prefix={corpus}-",
            "-verbosity=0",
            "-print_final_stats=1",
            *limits,
        ],
        reader,
    )
    atheris.Fuzz()
