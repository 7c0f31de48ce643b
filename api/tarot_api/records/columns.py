"""The heading of a table of tricks: which column is whose."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from tarot_api.common.language.spelling import fold
from tarot_api.files.mistakes import Warn, mistake
from tarot_api.records.cards import looks_like_a_card, read_card, whole_number
from tarot_api.records.outline import Outline, is_number_column
from tarot_api.records.seats import Seats, out_of_compass_order
from tarot_api.records.vocabulary import DASHES, KEYS, Key
from tarot_rules.core.cards import Suit
from tarot_rules.core.table import TABLES

_CARD = re.compile(r"(?:cards?|cartes?)[ _]?[1-5]?|[1-5](?:st|nd|rd|th|er|re|e|ere|eme)(?: card| carte)?")
_ASIDE = re.compile(
    r"(?:winner|won by|gagnant|gagne par|remporte par|vainqueur|points|pts|total|cumul|score|valeur|value"
    r"|observations?|obs|incidents?|fautes?|faults?|deal|donne|hand|main)\b.*"
)


class Column(Enum):
    """A column that is not a seat's."""

    EMPTY = auto()
    LEADER = auto()
    CARD = auto()  # the cards are then in the order played
    ASIDE = auto()  # worked out or noted by the scorer, and passed over


def _other_column(title: str) -> Column | None:
    folded = fold(title)
    if not folded:
        return Column.EMPTY
    if KEYS.get(folded) is Key.LEAD:
        return Column.LEADER
    if _ASIDE.fullmatch(folded) or is_number_column(title) or KEYS.get(folded) is Key.NOTE:
        return Column.ASIDE
    return Column.CARD if _CARD.fullmatch(folded) else None


def _holds_cards(outline: Outline, place: int) -> bool:
    """Whether the column at this place has what a player's column has."""
    if any(row.typed and not row.cells for row in outline.tricks):
        return True  # the cards are lined up with spaces, which put something in every column
    cells = [cell.strip("* ") for row in outline.tricks for cell in row.columns[place : place + 1]]
    cells = [cell for cell in cells if cell and cell not in DASHES]
    if cells and all(whole_number(cell) is not None for cell in cells):
        # Points or totals repeat and go past 21. A player's trumps do not, but for one slip.
        trumps = set(map(read_card, cells)) - {None}
        return len(cells) - len(trumps) <= 1
    return any(map(looks_like_a_card, cells))


def _is_a_namesake(title: str, outline: Outline, place: int) -> bool:
    """A player may be called `Hand`. He has a card in every trick, and no other column repeats it."""
    if not _ASIDE.fullmatch(fold(title)):
        return False
    rows = [[read_card(cell.strip("* ")) for cell in row.columns] for row in outline.tricks]
    his = [row[place] for row in rows if place < len(row) and row[place] and row.count(row[place]) == 1]
    return len(his) == len(rows) and any(card and card.suit is not Suit.TRUMPS for card in his)


def seats_in_heading(titles: Sequence[str], outline: Outline, players: int | None, warn: Warn) -> list[int]:
    """The places of the players' columns, when no header gives their names."""
    places = [
        place
        for place, title in enumerate(titles)
        if _other_column(title) is None or _is_a_namesake(title, outline, place)
    ]
    if places and all(titles[place].isdigit() for place in places):
        raise mistake("numbered_columns")
    named = {fold(text) for header in outline.headers for text in (header.qualifier, *header.values[:1])}
    shown = [place for place in places if _holds_cards(outline, place) or fold(titles[place]) in named]
    if Column.CARD in map(_other_column, titles):
        return shown
    if shown != places and len(shown) in TABLES and players != len(places):
        # Until a trick is finished, a column without a card may be that of a player whose turn has not come.
        played = [row for row in outline.tricks if not row.is_unfilled]
        called = any(header.key in (Key.CALLED, Key.PARTNER) and header.values for header in outline.headers)
        if players is not None or len(played) > 1 or not (called and len(places) == max(TABLES)):
            for place in sorted(set(places) - set(shown)):
                is_empty = all(
                    cell in ("", *DASHES) for row in played for cell in row.columns[place : place + 1]
                )
                if is_empty and players is None and len(played) <= 1 and len(shown) < max(TABLES):
                    raise mistake("empty_column", text=titles[place])
                warn("column_passed_over", text=titles[place])
            places = shown
    if out_of_compass_order([titles[place] for place in places]):
        raise mistake("compass")
    return places


def columns_in_order(titles: Sequence[str], places: Sequence[int]) -> list[int | Column]:
    """A seat or another use for each column, where the heading itself gives the playing order."""
    return [
        places.index(place) if place in places else _other_column(title) or Column.ASIDE
        for place, title in enumerate(titles)
    ]


def columns_by_name(titles: Sequence[str], outline: Outline, seats: Seats) -> list[int | Column]:
    """The same where a header has named the seats, whose columns then come in any order."""
    columns: list[int | Column] = []
    for place, title in enumerate(titles):
        other = _other_column(title) or (None if _holds_cards(outline, place) else Column.ASIDE)
        columns.append(other if other and seats.find(title) is None else seats.of(title))
    return columns


def check_columns(columns: Sequence[int | Column], seats: Seats) -> None:
    seated = sorted(column for column in columns if isinstance(column, int))
    if seated != ([] if Column.CARD in columns else list(range(seats.players))):
        raise mistake("columns", players=seats.players)
