"""`/v1/sheets/format`: a score sheet as CSV."""

from msgspec import Struct

from tarot_api.common import examples
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.sheets.score import SheetRequest, seats_of
from tarot_api.sheets.writing import write_sheet
from tarot_rules.core.bounds import Input
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import rule_set
from tarot_rules.scoring.sheet import score_rows


class FormatSheetRequest(Input, frozen=True):
    """A score sheet to write out."""

    sheet: SheetRequest
    """The sheet, as `sheets/score` takes it."""


class SheetText(Struct):
    """A score sheet in writing."""

    text: str
    """A CSV in the request's language, with commas in English and semicolons in French."""


@operation("/v1/sheets/format", {"sheet": examples.SHEET}, slow=True, names_at="sheet.names")
def format_sheet(request: FormatSheetRequest, words: Translator) -> SheetText:
    """Write a score sheet as CSV

    Parsing it gives the sheet back, wrong figures included. No name can act as a formula in a spreadsheet.
    A sheet that `sheets/score` refuses is refused here too.
    """
    sheet = request.sheet
    try:
        seats = seats_of(sheet)
        scored = score_rows(seats, sheet.rows, rule_set(sheet.rules))
    except Impossible as error:
        raise error.under("sheet") from None
    return SheetText(write_sheet(sheet, seats, scored, words))
