"""An audit, a score or a sheet, set out for a person. Strings go in as `Text`, so none is read as markup."""

import sys
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from tarot_api.common.faults import Fault
from tarot_api.common.language.words import Translator, after_colon
from tarot_api.disputes.audit import AuditResult
from tarot_api.disputes.remedies import Remedy
from tarot_api.disputes.rulings import Ruling
from tarot_api.questions.scores import Score
from tarot_api.records.cards import short_card
from tarot_api.records.seats import seat_labels
from tarot_api.records.tricks import LEAD_MARK
from tarot_api.sheets.score import Sheet
from tarot_rules.core.cards import Card
from tarot_rules.core.faults import pointer_to
from tarot_rules.record.record import Record
from tarot_rules.scoring.sheet import Standing

_FAULT_MARK, _PROOF_MARK = "!", "^"
_GAP = Text()
_UNBOUNDED = 10_000
# Rich breaks lines at the no-break spaces of French, so a character that no printed name holds stands in.
_NO_BREAK_SPACE, _STAND_IN = "\u00a0", "\ue000"


def audit_report(record: Record, result: AuditResult, words: Translator) -> str:
    words = words.naming(record.names)
    warnings = [part for warning in result.warnings for part in (_GAP, prose(warning.message))]
    return rendered(
        [*_facts(result, words), *_ruling(result.ruling, words), *warnings, *_scores(result, words)]
    )


def score_report(score: Score, words: Translator) -> str:
    return rendered(list(_score(score, words)))


def rendered(parts: Sequence[RenderableType]) -> str:
    console = Console(highlight=False)
    width = console.width
    with console.capture() as capture:
        for part in parts:
            # A table of cards may run past the edge: better that than a card cut short.
            console.width = _UNBOUNDED if isinstance(part, Table) and part.show_header else width
            console.print(part)
    lines = capture.get().replace(_STAND_IN, _NO_BREAK_SPACE).splitlines()
    return "".join(line.rstrip(" ") + "\n" for line in lines)


def prose(sentences: str, style: str = "") -> Text:
    return Text(sentences.replace(_NO_BREAK_SPACE, _STAND_IN), style)


def _heading(key: str, words: Translator) -> Iterator[Text]:
    yield _GAP
    yield Text(words.say(f"command.heading.{key}"), "bold")


def _facts(result: AuditResult, words: Translator) -> Iterator[RenderableType]:
    if result.taker is not None and result.contract is not None:
        alone = result.partner == result.taker
        sides = "taker" if result.partner is None else "alone" if alone else "partner"
        facts = {"seat": result.taker, "contract": result.contract, "partner": result.partner}
        yield from (Text(words.say(f"command.sides.{sides}", **facts)), _GAP)
    if result.tricks:
        legend = words.phrase("command.legend." + ("faults" if result.faults else "lead"))
        yield from (_tricks(result, words), Text(legend, "dim"), _GAP)
    yield prose(result.explanation, "bold")
    if result.faults:
        yield _numbered([_sourced(fault.message, fault.source) for fault in result.faults])


def _ruling(ruling: Ruling, words: Translator) -> Iterator[RenderableType]:
    yield from _heading("ruling", words)
    if ruling.remedies:
        yield _numbered([_remedy(remedy, words) for remedy in ruling.remedies])
    yield prose(ruling.explanation)


def _remedy(remedy: Remedy, words: Translator) -> Text:
    text = _sourced(remedy.explanation, remedy.source)
    if remedy.discretion:
        text.append(prose("\n" + words.say("command.discretion", text=after_colon(remedy.discretion))))
    return text


def _scores(result: AuditResult, words: Translator) -> Iterator[RenderableType]:
    """The hand as played, and again as ruled where points went back or a handful was struck out."""
    as_played, as_ruled = result.score, result.ruling.score
    if as_played:
        yield from _heading("as_played" if result.faults else "score", words)
        yield from _score(as_played, words)
    if as_played and as_ruled and as_ruled.lines != as_played.lines:
        yield from _heading("as_ruled", words)
        yield from _score(as_ruled, words)


def _sourced(sentence: str, source: str) -> Text:
    return Text.assemble(prose(sentence), (f" ({source})", "dim"))


def _numbered(items: Sequence[Text]) -> Table:
    grid = Table.grid(Column(justify="right", no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    for number, text in enumerate(items, 1):
        grid.add_row(f"{number}.", text)
    return grid


def table(*headings: str) -> Table:
    columns = [Column(Text(heading), no_wrap=True) for heading in headings]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)


def _seat_names(players: int, words: Translator) -> Sequence[str]:
    return words.names or seat_labels(None, players, words)


def _tricks(result: AuditResult, words: Translator) -> Table:
    names = _seat_names(result.players, words)
    after = [words.phrase(f"command.column.{column}") for column in ("winner", "points")]
    grid = table(words.phrase("record.trick"), *names, *after)
    grid.columns[0].justify = grid.columns[-1].justify = "right"
    for index, trick in enumerate(result.tricks):
        cells = [Text() for _ in names]
        for turn, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
            cells[seat].append(short_card(card, words) if _has_suit_symbols() else card)
            cells[seat].append("" if turn else LEAD_MARK)
            _mark(cells[seat], _FAULT_MARK, _faults_of_card(index, turn, result.faults), "bold red")
            _mark(cells[seat], _PROOF_MARK, _proved_by(card, seat, result.faults), "yellow")
        if not trick.cards:
            cells[trick.leader].append(LEAD_MARK)
        is_open = trick is result.tricks[-1] and len(trick.cards) < result.players
        winner = "" if trick.winner is None or is_open else names[trick.winner]
        grid.add_row(str(trick.trick_number), *cells, Text(winner), words.points(int(trick.points * 2)))
    return grid


def _has_suit_symbols() -> bool:
    return bool("♠".encode(sys.stdout.encoding, "ignore"))


def _faults_of_card(index: int, turn: int, faults: Sequence[Fault]) -> list[int]:
    """The numbers of the faults of a card, in the trick at that index. A wrong lead is the first card's."""
    trick = ("record", "tricks", index)
    pointers = [pointer_to((*trick, "cards", turn)), *([] if turn else [pointer_to((*trick, "leader"))])]
    return [number for number, fault in enumerate(faults, 1) if fault.pointer in pointers]


def _proved_by(card: Card, seat: int, faults: Sequence[Fault]) -> list[int]:
    return [
        number
        for number, fault in enumerate(faults, 1)
        if fault.seat == seat and card in fault.cards and card is not fault.card
    ]


def _mark(cell: Text, mark: str, numbers: Sequence[int], style: str) -> None:
    if numbers:
        cell.append(f" {mark}{','.join(map(str, numbers))}")
        cell.stylize(style)


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def _score(score: Score, words: Translator) -> Iterator[RenderableType]:
    lines = Table.grid(Column(justify="right", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for line in score.lines:
        lines.add_row(signed(line.amount), prose(line.explanation))
    unit = words.say("command.unit." + ("paid" if score.unit < 0 else "pays"), amount=abs(score.unit))
    lines.add_row(signed(score.unit), Text(unit), style="bold")
    for transfer in score.transfers:
        lines.add_row("", prose(transfer.explanation))
    sheet = table(*_seat_names(len(score.scores), words))
    for column in sheet.columns:
        column.justify = "right"
    sheet.add_row(*map(signed, score.scores))
    yield from (lines, _GAP, sheet)
    for note in [warning.message for warning in score.warnings] + [fault.message for fault in score.faults]:
        yield from (_GAP, prose(note))


def sheet_report(sheet: Sheet, places: Sequence[int | str], words: Translator) -> str:
    """A sheet's faults and standings.

    `places` are the rows' lines, or the headings of their columns. Without any, the rows are counted.
    """
    faults = len(sheet.faults) + sum(len(row.faults) for row in sheet.rows)
    verdict = words.say(
        "command.sheet." + ("checked" if faults else "clean"), rows=len(sheet.rows), faults=faults
    )
    parts: list[RenderableType] = [prose(verdict, "bold"), *map(prose, _findings(sheet, places, words))]
    return rendered([*parts, Text(), _standings(sheet.standings, words)])


def _findings(sheet: Sheet, places: Sequence[int | str], words: Translator) -> Iterator[str]:
    for index, row in enumerate(sheet.rows):
        place = places[index] if places else index + 1
        key = "row" if not places else "line" if isinstance(place, int) else "column"
        warnings = row.score.warnings if row.score else ()
        for message in [fault.message for fault in row.faults] + [warning.message for warning in warnings]:
            yield words.say(f"command.sheet.{key}", place=place, message=after_colon(message))
    yield from (fault.message for fault in sheet.faults)


def _standings(standings: Sequence[Standing], words: Translator) -> Table:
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
