"""A text record to a `Record`. What is unclear is refused, and what is odd draws a warning."""

from typing import NamedTuple

from tarot_api.files.mistakes import Doubt, Lines, Mistakes, line_of, mistake, on_line, unreadable
from tarot_api.files.rows import lines_of, rows_of
from tarot_api.records.checks import check_possible
from tarot_api.records.columns import (
    Column,
    check_columns,
    columns_by_name,
    columns_in_order,
    seats_in_heading,
)
from tarot_api.records.headers import Headers
from tarot_api.records.initials import with_suits_for_initials
from tarot_api.records.outline import Outline, outline_of
from tarot_api.records.seats import Seats, check_names, printable, stated_seats, table_of
from tarot_api.records.titles import check_title
from tarot_api.records.tricks import WrittenTrick, check_bare_number, read_trick, with_trick
from tarot_api.records.vocabulary import SEATING, Key, is_blank
from tarot_rules.core.faults import Impossible
from tarot_rules.record.record import Record


class Reading(NamedTuple):
    record: Record
    lines: Lines  # where each part of the record was written
    doubts: list[Doubt]


class _Seating(NamedTuple):
    seats: Seats | None
    columns: list[int | Column] | None = None  # if it is the table's heading that names the seats


def read_text(text: str) -> Reading:
    mistakes = Mistakes()
    outline = with_suits_for_initials(outline_of(rows_of(lines_of(text)), mistakes))
    if not (outline.headers or outline.heading or outline.tricks):
        mistakes.stop_if_any()
        raise mistake("no_hand" if outline.titles else "empty")
    seats, columns = _seating(outline, mistakes)
    for title in outline.titles:
        with mistakes.on(title.line):
            check_title(title, seats)
    if seats is None:
        mistakes.stop_if_any()
        first = min(row.line for row in (*outline.headers, *outline.tricks, outline.heading) if row)
        raise unreadable(first, mistake("no_players"))
    try:
        return _read(outline, seats, columns, mistakes)
    except Impossible as error:
        error.names = seats.names and [printable(name) for name in seats.names]
        raise


def _seating(outline: Outline, mistakes: Mistakes) -> _Seating:
    count: int | None = None
    seats: Seats | None = None
    for header in outline.headers:
        if header.key in SEATING and not is_blank(" ".join(header.values)):
            with on_line(header.line):
                stated = stated_seats(header.values)
                if count not in (None, stated.players) or (seats and stated.names):
                    raise mistake("players_twice")
                count, seats = stated.players, stated if stated.names else seats
                check_names(stated.written, mistakes.warning_on(header.line))
    if seats is None and (heading := outline.heading):
        with on_line(heading.line):
            if places := seats_in_heading(heading.cells, outline, count, mistakes.warning_on(heading.line)):
                if count not in (None, len(places)):
                    raise mistake("columns", players=count)
                seats = table_of(len(places), [heading.cells[place] for place in places])
                return _Seating(seats, columns_in_order(heading.cells, places))
    return _Seating(seats or (None if count is None else Seats(count)))


def _read(outline: Outline, seats: Seats, columns: list[int | Column] | None, mistakes: Mistakes) -> Reading:
    headers = Headers(seats)
    for header in outline.headers:
        if header.key not in SEATING:
            with mistakes.on(header.line) as warn:
                headers.read(header, warn)
    if outline.heading:
        with on_line(outline.heading.line):
            columns = columns or columns_by_name(outline.heading.cells, outline, seats)
            check_columns(columns, seats)
    tricks = []
    for row in outline.tricks:
        with mistakes.on(row.line) as warn:
            trick = read_trick(row, columns, seats, warn)
            if columns is None:
                check_bare_number(row, trick, outline.tricks, seats.players)
            if trick:
                tricks.append(trick)
    mistakes.stop_if_any()

    # `Seats` in place of `Players` leaves `players` null, as a JSON record may when its hands give it.
    only_seats = {header.key for header in outline.headers} & SEATING == {Key.NAMES}
    implied = only_seats and (Key.HANDS in headers.fields or Key.REMAINING in headers.fields)
    record = Record(players=None if implied else seats.players, names=seats.names, **headers.fields)
    record = _with_tricks(record, _with_lead(tricks, headers), headers)
    return Reading(record, headers.lines, mistakes.doubts)


def _with_lead(tricks: list[WrittenTrick], headers: Headers) -> list[WrittenTrick]:
    if headers.lead is None:
        return tricks
    line = headers.lines[("record", Key.LEAD)]
    first = tricks[0] if tricks else WrittenTrick(line, 1, None, ())
    if first.number != 1:
        raise unreadable(line, mistake("lead_without_trick", number=first.number))
    if first.leader not in (None, headers.lead):
        raise unreadable(first.line, mistake("two_leaders"))
    return [first._replace(leader=headers.lead), *tricks[1:]]


def _with_tricks(record: Record, tricks: list[WrittenTrick], headers: Headers) -> Record:
    lines, previous = headers.lines, 0
    if tricks and record.tricks is not None:
        raise unreadable(lines[("record", "tricks")], mistake("tricks_header"))
    line = None
    try:
        for index, trick in enumerate(tricks):
            lines[("record", "tricks", index)] = line = trick.line
            if trick.number <= previous:
                raise mistake("trick_order", number=trick.number, previous=previous)
            stated = trick.number != previous + 1 or trick.number in headers.numbered
            record, previous = with_trick(record, trick, trick.number if stated else None), trick.number
        line = None
        check_possible(record)
    except Impossible as error:
        raise unreadable(line_of(error.path, lines) or line, error) from None
    return record
