"""The file that holds a tournament. It may be the only copy, so nothing in it is lost by saving."""

import json
import os
import shutil
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tarot_api.common.decoding import Reader, parse_json
from tarot_api.common.limits import BODY_BYTES
from tarot_api.tournaments.plan import TournamentPlan
from tarot_api.tournaments.request import TournamentRequest
from tarot_rules.core.faults import Impossible
from tarot_rules.tournament.document import Tournament


class Stored(NamedTuple):
    tournament: Tournament
    is_an_answer: bool = False  # the file is what `--json` printed, with the document inside it


def stored_in(text: str) -> Stored:
    """The text is the document, or holds it as `tournament`, as a request and a plan both do."""
    found = parse_json(text.encode())
    with suppress(RecursionError):  # no document is so deep, as the reader will say
        json.loads(text, object_pairs_hook=_refuse_a_repeated_field, parse_int=str)
    wrapper = found if isinstance(found, dict) and "tournament" in found else {"tournament": found}
    for name in wrapper:
        if name not in TournamentPlan.__struct_fields__:
            raise Impossible("invalid_request.beside_tournament", (name,), text=name)
    return Stored(document_of(wrapper["tournament"]), is_an_answer=len(wrapper) > 1)


def document_of(data: object) -> Tournament:
    return Reader(TournamentRequest).from_json(msgspec.json.encode({"tournament": data})).tournament


def _refuse_a_repeated_field(fields: list[tuple[str, object]]) -> None:
    for name, times in Counter(name for name, _ in fields).items():
        if times > 1:
            raise Impossible("invalid_request.repeated_field", (), text=name)


def holds_results(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file() and bool(stored_in(path.read_text(encoding="utf-8-sig")).tournament.results)
    return False


def as_saved(document: Mapping[str, Any], answer: object = None) -> bytes:
    """The whole answer if there is one, or else the document; with no spaces if it could not be read back."""
    content = msgspec.json.encode(answer) + b"\n" if answer else _for_editing(document).encode()
    return content if len(content) <= BODY_BYTES else msgspec.json.encode(document)


def _for_editing(document: Mapping[str, Any]) -> str:
    """JSON with a line for each entrant, table and result."""

    def on_one_line(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    def as_field(value: object) -> str:
        if not (isinstance(value, list) and value and isinstance(value[0], dict)):
            return on_one_line(value)
        return "[\n    " + ",\n    ".join(map(on_one_line, value)) + "\n  ]"

    return "{\n" + ",\n".join(f'  "{name}": {as_field(value)}' for name, value in document.items()) + "\n}\n"


def save(content: bytes, path: Path) -> None:
    """All or nothing: the file is replaced only once the new one is whole on the disk."""
    if path.exists() and not path.is_file():  # a device or a pipe holds nothing to lose
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tournament-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # a file that may not be written may not be replaced
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
