"""Bytes to a request. A body that is exactly right is decoded in one step.

Any other is read again field by field, to take the spellings that people use and to name everything
that is wrong with it.
"""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import inspect

from tarot_api.common.language import spelling
from tarot_rules.book.auction import Bid
from tarot_rules.book.declarations import HandfulSize
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Cause, FieldPath, Impossible
from tarot_rules.core.ruleset import Contract
from tarot_rules.core.table import Side
from tarot_rules.core.walk import Walk

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

_SPELLINGS: dict[type, Callable[[str], str | None]] = {
    Card: spelling.read_card,
    Bid: spelling.read_bid,
    Contract: spelling.read_contract,
    HandfulSize: spelling.read_handful_size,
    Side: spelling.read_side,
}
# The decoder words its errors in English. Each is told again from the catalogues, under `term.json`.
_JSON_MISTAKES = {
    "truncated": "truncated",
    "trailing comma": "trailing_comma",
    "trailing characters": "trailing_text",
    "expected ','": "comma",
    "expected ':'": "colon",
    "keys must be strings": "key",
    "escape": "escape",
    "surrogate": "escape",
    "number": "number",
    "integer": "number",
}


class Reader(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._kind = kind
        self._decode = msgspec.json.Decoder(kind).decode
        self._shape = inspect.type_info(kind)

    def from_json(self, body: bytes) -> T:
        try:
            return self._decode(body)
        except (ValueError, RecursionError):
            return self.from_data(parse_json(body))

    def from_data(self, data: object) -> T:
        walk = _AsPeopleSpell()
        plain = walk.read(data, self._shape, ())
        if walk.errors:
            raise Impossible.of(walk.errors)
        return msgspec.convert(plain, self._kind)


def parse_json(body: bytes) -> object:
    body = body.removeprefix(b"\xef\xbb\xbf")
    if not body.strip():
        raise Impossible("invalid_json.empty", ())
    try:
        return msgspec.json.decode(body.decode())
    except UnicodeError:
        raise Impossible("invalid_json.encoding", ()) from None
    except RecursionError:
        raise Impossible("invalid_json.depth", ()) from None
    except msgspec.MsgspecError as error:
        raise _syntax_error(str(error).lower(), body) from None


def _syntax_error(detail: str, body: bytes) -> Impossible:
    """People look for a line and a column, where the decoder counts bytes."""
    cause = next((term for words, term in _JSON_MISTAKES.items() if words in detail), "character")
    place = re.search(r"\(byte (\d+)\)", detail)
    before = body[: int(place[1])] if place else body.rstrip()
    last_line = before.rpartition(b"\n")[2].decode(errors="replace")
    line, column = before.count(b"\n") + 1, len(last_line) + 1
    return Impossible.of([Cause("invalid_json", (), {"cause": cause, "column": column}, line)])


def card_error(text: str, path: FieldPath) -> Impossible:
    """Why `text` is not taken as a card, and what it might have meant."""
    if candidates := spelling.possible_cards(text):
        return Impossible("invalid_request.ambiguous_card", path, text=text, suggestions=candidates)
    return Impossible("invalid_request.card", path, text=text, near=spelling.nearest_card(text))


def bid_error(text: str, path: FieldPath, choices: Iterable[Bid | Contract]) -> Impossible:
    """Why `text` is none of these bids or contracts, and which it might have meant."""
    allowed = [choice.value for choice in choices]
    if candidates := tuple(bid for bid in spelling.possible_bids(text) if bid in allowed):
        return Impossible("invalid_request.ambiguous_bid", path, text=text, suggestions=candidates)
    near = spelling.nearest_bid(text)
    hint = near if near in allowed else None
    return Impossible("invalid_request.choice", path, text=text, choices=allowed, near=hint)


def read_word(text: str, kind: type[Word], path: FieldPath) -> Word:
    """A card, a bid, a contract, a handful's size or a side as people write it, or else an exact value."""
    if text in kind._value2member_map_:
        return kind(text)
    if kind in _SPELLINGS and (spelt := _SPELLINGS[kind](text)):
        return kind(spelt)
    if kind is Card:
        raise card_error(text, path)
    if issubclass(kind, Bid | Contract):
        raise bid_error(text, path, kind)
    case = "side" if kind is Side else "choice"
    choices = [member.value for member in kind]
    near = spelling.nearest(text, choices)
    raise Impossible(f"invalid_request.{case}", path, text=text, choices=choices, near=near)


class _AsPeopleSpell(Walk):
    def word(self, text: str, kind: Any, path: FieldPath) -> str:
        return str(read_word(text, kind, path))

    def nearest(self, text: str, choices: Iterable[str]) -> str | None:
        return spelling.nearest(text, choices)
