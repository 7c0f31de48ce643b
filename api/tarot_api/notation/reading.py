"""A text record to a `Record`. Nothing is repaired or guessed: what is unclear is refused, with its line."""

from typing import NamedTuple

from tarot_api.notation.checks import check_possible
from tarot_api.notation.columns import columns_of, seats_in_heading
from tarot_api.notation.headers import Headers
from tarot_api.notation.mistakes import Mistakes, Unreadable, line_of, mistake, on_line
from tarot_api.notation.outline import Outline, check_title, outline_of
from tarot_api.notation.rows import rows_of
from tarot_api.notation.seats import Seats, printable, stated_seats
from tarot_api.notation.tricks import WrittenTrick, read_trick, with_trick
from tarot_api.notation.vocabulary import Key, is_blank
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record

_SEATING = (Key.PLAYERS, Key.NAMES)


class Reading(NamedTuple):
    record: Record
    lines: dict[str, int]  # where each part of the record was written, by JSON pointer


def read_text(text: str) -> Reading:
    mistakes = Mistakes()
    outline = outline_of(rows_of(text), mistakes)
    if not (outline.headers or outline.heading or outline.tricks):
        mistakes.stop_if_any()
        raise Unreadable((None, mistake("no_hand" if outline.titles else "empty")))
    seats, from_heading = _seats(outline)
    for title in outline.titles:
        with mistakes.on(title.line):
            check_title(title, seats)
    if seats is None:
        mistakes.stop_if_any()
        first = min(row.line for row in (*outline.headers, *outline.tricks, outline.heading) if row)
        raise Unreadable((first, mistake("no_players")))
    try:
        return _read(outline, seats, from_heading, mistakes)
    except Unreadable as error:
        error.names = seats.names and [printable(name) for name in seats.names]
        raise


def _seats(outline: Outline) -> tuple[Seats | None, bool]:
    """The seats, and whether it is the table's heading that names them."""
    count: int | None = None
    seats: Seats | None = None
    for header in outline.headers:
        if header.key in _SEATING and not is_blank(" ".join(header.values)):
            with on_line(header.line):
                stated = stated_seats(header.values)
                if count not in (None, stated.players) or (seats and stated.names):
                    raise mistake("players_twice")
                count, seats = stated.players, stated if stated.names else seats
    if seats is None and outline.heading:
        with on_line(outline.heading.line):
            if names := seats_in_heading(outline.heading.cells):
                if count not in (None, len(names)):
                    raise mistake("columns", players=count)
                return Seats(len(names), names), True
    return seats or (None if count is None else Seats(count)), False


def _read(outline: Outline, seats: Seats, from_heading: bool, mistakes: Mistakes) -> Reading:
    headers, columns, tricks = Headers(seats), None, []
    for header in outline.headers:
        if header.key not in _SEATING:
            with mistakes.on(header.line):
                headers.read(header)
    if outline.heading:
        with on_line(outline.heading.line):
            columns = columns_of(outline.heading.cells, seats, from_heading)
    for row in outline.tricks:
        with mistakes.on(row.line):
            if trick := read_trick(row, columns, seats):
                tricks.append(trick)
    mistakes.stop_if_any()

    # `Seats` in place of `Players` leaves `players` null, as a JSON record may when its hands give it.
    implied = {header.key for header in outline.headers} & set(_SEATING) == {Key.NAMES}
    implied = implied and (Key.HANDS in headers.fields or Key.REMAINING in headers.fields)
    record = Record(players=None if implied else seats.players, names=seats.names, **headers.fields)
    return _with_tricks(record, _with_lead(tricks, headers), headers)


def _with_lead(tricks: list[WrittenTrick], headers: Headers) -> list[WrittenTrick]:
    if headers.lead is None:
        return tricks
    line = headers.lines[f"/record/{Key.LEAD}"]
    first = tricks[0] if tricks else WrittenTrick(line, 1, None, ())
    if first.number != 1:
        raise Unreadable((line, mistake("lead_without_trick", number=first.number)))
    if first.leader not in (None, headers.lead):
        raise Unreadable((first.line, mistake("two_leaders")))
    return [first._replace(leader=headers.lead), *tricks[1:]]


def _with_tricks(record: Record, tricks: list[WrittenTrick], headers: Headers) -> Reading:
    lines, previous = headers.lines, 0
    if tricks and record.tricks is not None:
        raise Unreadable((lines["/record/tricks"], mistake("tricks_header")))
    line = None
    try:
        for index, trick in enumerate(tricks):
            lines[f"/record/tricks/{index}"] = line = trick.line
            if trick.number <= previous:
                raise mistake("trick_order", number=trick.number, previous=previous)
            stated = trick.number != previous + 1 or trick.number in headers.numbered
            record, previous = with_trick(record, trick, trick.number if stated else None), trick.number
        line = None
        check_possible(record)
    except Impossible as error:
        raise Unreadable((line_of(error.pointer, lines) or line, error)) from None
    return Reading(record, lines)
