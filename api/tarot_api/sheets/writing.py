"""A score sheet as a CSV that reads back the same, and in which no cell is a formula."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from tarot_api.common.language.words import Translator
from tarot_api.files.rows import quoted
from tarot_api.records.house_rules import options_of
from tarot_api.records.seats import seat_labels, written_name
from tarot_api.sheets.score import SheetRequest
from tarot_api.sheets.vocabulary import Entry, Role, is_a_word_of_sheets
from tarot_rules.book.score import sum_rows
from tarot_rules.core.bounds import LARGEST_AMOUNT
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.record.record import Record
from tarot_rules.scoring.sheet import ScoredRow, SheetRow
from tarot_rules.scoring.summary import Summary


def write_sheet(sheet: SheetRequest, seats: int, scored: Sequence[ScoredRow], words: Translator) -> str:
    """The house rules, then each row with its figures before its hand, then the totals."""
    writer = _Writer(sheet.names, seats, words)
    lines = [*writer.rules(sheet), *writer.table(sheet, scored)]
    separator = words.phrase("record.separator")
    return "".join(separator.join(map(quoted, cells)) + "\n" for cells in lines)


class _Writer:
    def __init__(self, names: Sequence[str] | None, seats: int, words: Translator) -> None:
        self._seats, self._words = seats, words
        self._headings = seat_labels(None, seats, words)
        self._labels = seat_labels(names, seats, words)  # what a player is called inside a row
        for seat, name in enumerate(names or ()):
            if is_a_word_of_sheets(name):
                self._labels[seat] = self._headings[seat]
            heading = written_name(name)
            self._headings[seat] = f"'{heading}" if is_a_word_of_sheets(heading) else heading

    def rules(self, sheet: SheetRequest) -> Iterator[list[str]]:
        phrase = self._words.phrase
        yield [phrase("record.key.rules"), rule_set(sheet.rules).preset]
        for option, value in options_of(replace(sheet.rules or HouseRules(), preset=None), self._words):
            yield [f"{phrase('record.key.rule')} {option}", value]

    def table(self, sheet: SheetRequest, scored: Sequence[ScoredRow]) -> Iterator[list[str]]:
        figures = [row.claimed_scores or right.amounts for row, right in zip(sheet.rows, scored, strict=True)]
        hands = [self._hand(row, amounts) for row, amounts in zip(sheet.rows, figures, strict=True)]
        used = {Role.ENTRY, *(column for hand in hands for column, cell in hand.items() if cell)}
        columns = [column for column in Role if column in used]
        yield [self._column(Role.NUMBER), *self._headings, *map(self._column, columns)]
        for number, (row, amounts, hand) in enumerate(zip(sheet.rows, figures, hands, strict=True), 1):
            cells = list(map(str, amounts))
            for seat in row.sitting_out or ():
                cells[seat] = "" if amounts[seat] == 0 else cells[seat]
            yield [str(number), *cells, *(hand.get(column, "") for column in columns)]
            if row.subtotals:
                subtotals = ("" if figure is None else str(figure) for figure in row.subtotals)
                yield [self._words.phrase("sheet.entry.subtotal"), *subtotals, *[""] * len(columns)]
        totals = sheet.claimed_totals or sum_rows((0,) * self._seats, *figures)
        entry = self._entry(Entry.WRITTEN if sheet.claimed_totals else Entry.COMPUTED)
        if max(map(abs, totals)) <= LARGEST_AMOUNT:  # a larger sum would not read back
            yield [self._entry(Entry.TOTAL), *map(str, totals), *[""] * (len(columns) - 1), entry]

    def _column(self, column: Role) -> str:
        return self._words.phrase(f"sheet.column.{column}")

    def _entry(self, entry: Entry) -> str:
        return self._words.phrase(f"sheet.entry.{entry}")

    def _hand(self, row: SheetRow, amounts: Sequence[int]) -> dict[Role, str]:
        if row.passed or row.adjustment:
            entry = Entry.PASSED if row.passed else Entry.ADJUSTMENT
        else:
            entry = Entry.WRITTEN if row.claimed_scores else Entry.COMPUTED
        cells = {Role.ENTRY: self._entry(entry)}
        if row.summary:
            cells |= self._summary(row.summary)
        if row.record:
            cells[Role.RECORD] = _as_json(row.record)
        out = row.sitting_out or ()
        without_points = {seat for seat, amount in enumerate(amounts) if not amount}
        blanks_would_mislead = (
            without_points != set(out) if row.summary or row.record else len(out) == self._seats
        )
        if blanks_would_mislead:
            names = ", ".join(self._labels[seat] for seat in out)
            cells[Role.SITTING_OUT] = names or self._words.phrase("record.none")
        return cells

    def _summary(self, summary: Summary) -> dict[Role, str]:
        phrase, labels = self._words.phrase, self._labels
        cells = {
            Role.TAKER: labels[summary.taker],
            Role.PARTNER: "" if summary.partner is None else labels[summary.partner],
            Role.CONTRACT: phrase(f"term.contract.{summary.contract}"),
            Role.HANDFULS: " + ".join(phrase(f"record.size.{size}") for size in summary.handfuls or ()),
            Role.SLAM_ANNOUNCED: phrase("record.switch.true") if summary.slam_announced else "",
            Role.MISERES: ", ".join(
                f"{labels[misere.seat]}: {phrase(f'record.misere.{misere.kind}')}"
                for misere in summary.miseres or ()
            ),
        }
        if summary.points is not None:
            cells[Role.POINTS] = self._words.points(int(summary.points * 2))
            cells[Role.OUDLERS] = str(summary.oudlers)
        else:
            cells[Role.CARDS] = " ".join(summary.cards or ()) or phrase("record.none")
        for column in (Role.COUNTED, Role.PETIT_AU_BOUT, Role.SLAM_BY):
            if side := getattr(summary, column):
                cells[column] = phrase(f"sheet.side.{side}")
        return cells


def _as_json(record: Record) -> str:
    """A spreadsheet that splits on another separator must find no formula among the record's names."""
    text = msgspec.json.encode(record).decode()
    return re.sub(r"[-=+@\x7f-\xa0\u2000-\u206f\ufeff]", lambda match: f"\\u{ord(match[0]):04x}", text)
