"""The tricks of a text, in either layout. Who leads each one is for the rules to say."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import Warn, mistake
from tarot_api.files.rows import filled
from tarot_api.records.cards import card_in, cards_in, not_a_card, read_card, spaced_items, written_cards
from tarot_api.records.columns import Column
from tarot_api.records.outline import TrickRow
from tarot_api.records.piles import check_suit_runs
from tarot_api.records.seats import Seats
from tarot_api.records.vocabulary import DASHES, NONE
from tarot_rules.core.cards import Card
from tarot_rules.record.layout import lay_out
from tarot_rules.record.record import Record, RecordedTrick
from tarot_rules.record.replay import LeaderUnknown

LEAD_MARK = "*"
_LEADER = re.compile(r"\((.+?)\) *:?(.*)|(.+?):(.*)")
_AFTER_THE_CARDS = re.compile(r"[ ;]#")  # a comment
_BETWEEN_CARDS = re.compile(r" [-–—] ")


class WrittenTrick(NamedTuple):
    line: int
    number: int
    leader: int | None  # only if the text names one
    cards: tuple[Card, ...]  # in the order played, unless `seats` says whose they are
    seats: tuple[int, ...] | None = None


def read_trick(
    row: TrickRow, columns: Sequence[int | Column] | None, seats: Seats, warn: Warn
) -> WrittenTrick | None:
    """None for a row of a form that was left unfilled."""
    if row.is_unfilled:
        return None
    cells = [cell for cell in filled(row.columns) if cell not in DASHES]
    if fold(" ".join(cells)) in NONE:
        return WrittenTrick(row.line, row.number, None, ())
    trick = _in_order(row, cells, seats, warn) if columns is None else _in_columns(row, columns, seats)
    if len(trick.cards) > seats.players:
        raise mistake("long_trick", count=len(trick.cards), players=seats.players)
    return trick if trick.cards or trick.leader is not None else None


def _in_order(row: TrickRow, cells: list[str], seats: Seats, warn: Warn) -> WrittenTrick:
    leader = None
    if match := _LEADER.fullmatch(cells[0]):
        leader = seats.of((match[1] or match[3]).strip())
        cells = [match[2] or match[4] or "", *cells[1:]]
    text = _AFTER_THE_CARDS.split(";".join(cells))[0]
    written = written_cards(_BETWEEN_CARDS.split(text))
    check_suit_runs(written, warn, in_a_trick=True)
    return WrittenTrick(row.line, row.number, leader, tuple(item.card for item in written))


def check_bare_number(
    row: TrickRow, trick: WrittenTrick | None, rows: Sequence[TrickRow], players: int
) -> None:
    """`2 14 16 18` is trick 2 with three cards, or four trumps whose trick has no number."""
    could_be_a_trump = not row.marked and read_card(str(row.number)) is not None
    cards = trick.cards if trick else ()
    if not could_be_a_trump or len(cards) == players or (trick and trick.leader is not None):
        return
    follows_on = any(not other.marked and abs(other.number - row.number) == 1 for other in rows)
    if not follows_on:
        raise mistake("number_or_trump", number=row.number)


def _in_columns(row: TrickRow, columns: Sequence[int | Column], seats: Seats) -> WrittenTrick:
    leaders: set[int] = set()
    cards: list[Card] = []
    owners: list[int] = []
    for column, cell in zip_longest(columns, _cells(row, columns)):
        if not cell or cell in DASHES or column is Column.ASIDE:
            continue
        if column is Column.LEADER:
            leaders.add(seats.of(cell))
        elif column is Column.CARD:
            cards += cards_in([cell])
        elif isinstance(column, int):
            if LEAD_MARK in cell:
                leaders.add(column)
            if cell.count(LEAD_MARK) > 1:  # Markdown's emphasis, which may as well mark the winner
                raise mistake("lead_mark", text=cell)
            if text := cell.strip(f"{LEAD_MARK} "):
                cards.append(card_in(text))
                owners.append(column)
        else:
            raise mistake("no_column", text=cell)
    if len(leaders) > 1:
        raise mistake("two_leaders")
    by_seat = None if Column.CARD in columns else tuple(owners)
    return WrittenTrick(row.line, row.number, min(leaders, default=None), tuple(cards), seats=by_seat)


def _cells(row: TrickRow, columns: Sequence[int | Column]) -> list[str]:
    if row.cells or Column.CARD in columns:
        return row.columns

    def cell(text: str) -> str | None:
        return text if text in (*DASHES, LEAD_MARK) or read_card(text.strip(LEAD_MARK)) else None

    # With spaces alone, an empty cell cannot be seen.
    cells = spaced_items(row.typed, cell, not_a_card)
    if len(cells) != len(columns):
        raise mistake("spaced_row", count=len(cells), expected=len(columns))
    return list(cells)


def with_trick(record: Record, trick: WrittenTrick, trick_number: int | None) -> Record:
    """The record with one more trick. Cards that were written by seat are put in the order played."""
    earlier = record.tricks or ()

    def adding(cards: tuple[Card, ...]) -> Record:
        return replace(record, tricks=(*earlier, RecordedTrick(cards, trick_number, trick.leader)))

    if not trick.seats:
        return adding(trick.cards)
    try:
        layout = lay_out(adding(trick.cards))  # who plays when does not depend on the order of these cards
    except LeaderUnknown:
        raise mistake("no_lead" if trick.number == 1 else "no_leader", number=trick.number) from None
    turns = layout.tricks[-1].seats
    if set(turns) != set(trick.seats):
        skipped = next(seat for seat in turns if seat not in trick.seats)
        raise mistake("empty_lead" if skipped == turns[0] else "empty_cell", seat=skipped, leader=turns[0])
    card_of = dict(zip(trick.seats, trick.cards, strict=True))
    return adding(tuple(card_of[seat] for seat in turns))
