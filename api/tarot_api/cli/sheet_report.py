"""A checked sheet, set out for a person."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tarot_api.cli.report import prose, rendered, signed, table
from tarot_api.language.words import Words
from tarot_api.notation.mistakes import after_colon
from tarot_api.wire.sheets import Sheet, Standing


def sheet_report(sheet: Sheet, places: Sequence[int | str], words: Words) -> str:
    """`places` are the rows' lines, or the headings of their columns. Without any, the rows are counted."""
    faults = len(sheet.faults) + sum(len(row.faults) for row in sheet.rows)
    verdict = words.say(
        "command.sheet." + ("checked" if faults else "clean"), rows=len(sheet.rows), faults=faults
    )
    parts: list[RenderableType] = [prose(verdict, "bold"), *map(prose, _findings(sheet, places, words))]
    return rendered([*parts, Text(), _standings(sheet.standings, words)])


def _findings(sheet: Sheet, places: Sequence[int | str], words: Words) -> Iterator[str]:
    for index, row in enumerate(sheet.rows):
        place = places[index] if places else index + 1
        key = "row" if not places else "line" if isinstance(place, int) else "column"
        warnings = row.score.warnings if row.score else ()
        for message in [fault.message for fault in row.faults] + [warning.message for warning in warnings]:
            yield words.say(f"command.sheet.{key}", place=place, message=after_colon(message))
    yield from (fault.message for fault in sheet.faults)


def _standings(standings: Sequence[Standing], words: Words) -> Table:
    knows_takers = any(place.taken for place in standings)
    columns = ["rank", "name", "total", *(["taken", "made"] if knows_takers else [])]
    ranking = table(*(words.phrase(f"command.sheet.heading.{column}") for column in columns))
    for column, shown in zip(columns, ranking.columns, strict=True):
        shown.justify = "left" if column == "name" else "right"
    for place in standings:
        name = place.name or f"{words.phrase('record.seat')} {place.seat}"
        cells = [str(place.rank), name, signed(place.total), str(place.taken), str(place.made)]
        ranking.add_row(*map(Text, cells[: len(columns)]))
    return ranking
