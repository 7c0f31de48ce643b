"""Lines that are neither headers nor tricks: a title is passed over, and anything else is a mistake."""

import re

from tarot_api.common.language import spelling
from tarot_api.files.mistakes import mistake
from tarot_api.files.rows import Row, filled
from tarot_api.records.cards import whole_number
from tarot_api.records.seats import Seats
from tarot_api.records.vocabulary import AS_WRITTEN, KEYS, Key
from tarot_rules.core.faults import Impossible

_FIT_FOR_A_TITLE = (Key.NOTE, Key.HANDS, Key.TRICKS, Key.PLAYERS, Key.NAMES)  # as in `Hand 12`


def check_title(row: Row, seats: Seats | None) -> None:
    """A title is passed over, so it must not be a misspelt header or a trick that lacks its number."""
    label, values = row.label.removesuffix(":").strip(), filled(row.cells)
    typed_with_a_space = not values
    if typed_with_a_space:
        label, _, rest = label.partition(" ")
        values = [rest]
    value, near = values[0], _nearest_key(label)
    misspelt = near is not None and abs(len(near) - len(label)) <= 1 and KEYS[near] is not Key.NOTE
    is_seat = seats is not None and seats.find(value) is not None
    is_a_bid = len(value) > 1 and spelling.read_bid(value)  # `Group: G` is a title
    of_a_hand = bool(is_seat or is_a_bid or spelling.read_card(value))
    if typed_with_a_space:
        suspect = misspelt and of_a_hand
    else:
        suspect = of_a_hand or (misspelt and whole_number(value) is None)
    cards = [word for word in row.text.split() if spelling.read_card(word)]
    if suspect or len(cards) > 1 or _is_shuffled_heading(row):
        raise unknown_line(row)
    if _may_be_a_header(row, seats):
        raise mistake("header_or_title", text=row.text)


def _may_be_a_header(row: Row, seats: Seats | None) -> bool:
    """It opens with a header's word, or one slip from it, or it has such a word and a player's name."""
    words = re.findall(r"\w+", spelling.fold(row.text))
    keys = [word for word, key in KEYS.items() if key not in _FIT_FOR_A_TITLE]
    first = words[0] if words else ""
    opens_so = first in keys or (len(first) > 4 and bool(spelling.one_slip_away(first, keys)))
    names = {word for name in seats.names or () for word in spelling.fold(name).split()} if seats else set()
    return opens_so or (not names.isdisjoint(words) and not set(keys).isdisjoint(words))


def _nearest_key(label: str) -> str | None:
    return spelling.nearest(spelling.fold(label), KEYS)


def _is_shuffled_heading(row: Row) -> bool:
    return any(KEYS.get(spelling.fold(cell)) is Key.TRICKS for cell in row.cells)


def unknown_line(row: Row) -> Impossible:
    if spelling.read_card(row.text.partition(" ")[0]):
        return mistake("unnumbered")
    if _is_shuffled_heading(row):
        return mistake("number_column")
    label = row.label.removesuffix(":").strip()
    near = _nearest_key(label.partition(" ")[0]) if row.cells else None
    return mistake("unknown_line", text=label, near=near and AS_WRITTEN.get(near, near.capitalize()))
