"""A score sheet as people keep it: from a file to a request, and back."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tarot_api.language.words import Translator
from tarot_api.notation.files import Tab, tabs_of
from tarot_api.notation.house_rules import overridden
from tarot_api.notation.mistakes import TextWarning
from tarot_api.notation.sheets.reading import read_sheet
from tarot_api.notation.sheets.writing import write_sheet
from tarot_api.operations import examples
from tarot_api.operations.operation import Topic
from tarot_api.wire.sheets import ParseSheetRequest, SheetLayout, SheetReading, SheetRequest, seats_of
from tarot_rules.core.bounds import Input, SheetNames
from tarot_rules.core.faults import Impossible
from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.scoring.sheet import score_rows

GROUP = Topic("Sheets", "Read a score sheet as people keep it, in French or English, and write one back.")

_EXAMPLE = """\
Hand,Ana,Ben,Cléo,Dan,Taker,Contract,Points,Oudlers
1,-66,198,-66,-66,Ben,garde,49,2
2,32,32,-96,32,Cléo,petite,44,1
Total,-34,230,-162,-34
"""


class SheetQuery(Input, frozen=True):
    names: SheetNames | None = None
    """For a file: the players by seat, in a parameter each or all in one with commas."""
    preset: Annotated[str, Meta(max_length=40)] | None = None
    """For a file: the preset, in place of any that it gives."""
    layout: SheetLayout | None = None
    """For a file: what each row is."""
    running_totals: bool | None = None
    """For a file: whether each figure is the player's total so far."""
    tab: Annotated[str, Meta(max_length=100)] | None = None
    """For a workbook: the tab to read."""


class _SheetFile(ParseSheetRequest, frozen=True):
    tabs: tuple[Tab, ...] = ()


class ParsedSheet(Struct):
    """The sheet that a text holds."""

    sheet: SheetRequest
    """A request for `sheets/score`, which checks its figures."""
    warnings: list[TextWarning]
    """How the text was read where it may mean something else, up to 20: `running_totals`,
    `maybe_running_totals`, `read_as_totals`, `numbers_passed_over`, `hands_passed_over`, `words_passed_over`,
    `row_passed_over`, `subtotals_passed_over`, `under_the_totals`, `zero_is_a_figure`, `blank_sits_out`,
    `row_in_a_cell` or `other_tabs`."""
    reading: SheetReading
    """The layout, the tab and the role of each column. Show it: a check is only as good as the reading."""


def _from_file(body: bytes, charset: str | None) -> ParseSheetRequest:
    return _SheetFile("", tabs=tuple(tabs_of(body, charset)))


@GROUP.operation("/v1/sheets/parse", {"text": _EXAMPLE}, from_file=_from_file, slow=True)
def parse_sheet(request: ParseSheetRequest, words: Translator, query: SheetQuery) -> ParsedSheet:
    """Read a score sheet from text or a file

    The body is either this JSON or the file itself: CSV, text, or a workbook (.xlsx, .xlsm, .ods). With a
    file, the options go in the query; an option given there prevails over the body's. A text that is
    unclear, or a hand that cannot be true, is a 422 with the `line` and the cause of each error.
    """
    options = {name: value for name, value in asdict(query).items() if value is not None}
    if "preset" in options:
        options["rules"] = overridden(request.rules, HouseRules(preset=options.pop("preset")))
    tabs = request.tabs if isinstance(request, _SheetFile) else [Tab(None, request.text)]
    read = read_sheet(tabs, replace(request, **options))
    return ParsedSheet(read.sheet, [doubt.worded(words) for doubt in read.doubts], read.reading)


class FormatSheetRequest(Input, frozen=True):
    """A score sheet to write out."""

    sheet: SheetRequest
    """The sheet, as `sheets/score` takes it."""


class SheetText(Struct):
    """A score sheet in writing."""

    text: str
    """A CSV in the request's language, with commas in English and semicolons in French."""


@GROUP.operation("/v1/sheets/format", {"sheet": examples.SHEET}, slow=True)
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
