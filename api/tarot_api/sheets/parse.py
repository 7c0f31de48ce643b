"""`/v1/sheets/parse`: a score sheet as people keep it, to a request."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.files.mistakes import TextWarning
from tarot_api.files.text import Tab, tabs_of
from tarot_api.records.house_rules import overridden
from tarot_api.sheets.layout import ParseSheetRequest, SheetLayout, SheetReading, stated_columns
from tarot_api.sheets.reading import read_sheet
from tarot_api.sheets.score import SheetRequest
from tarot_api.sheets.vocabulary import Role
from tarot_rules.core.bounds import Input, SheetNames
from tarot_rules.core.ruleset import HouseRules

_EXAMPLE = """\
Hand,Ana,Ben,Cléo,Dan,Taker,Contract,Points,Oudlers
1,-66,198,-66,-66,Ben,garde,49,2
2,32,32,-96,32,Cléo,petite,44,1
Total,-34,230,-162,-34
"""


_MOST_IN_A_URL = 250
# The pattern is for the spec alone: the reader of `columns` says better what is wrong.
_ColumnAndRole = Annotated[str, Meta(extra_json_schema={"pattern": f"^.{{1,200}}:({'|'.join(Role)})$"})]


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
    column: Annotated[tuple[_ColumnAndRole, ...], Meta(max_length=_MOST_IN_A_URL)] | None = None
    """For a file: a column and its role, as in `Pour:counted`, in a parameter each."""


class _SheetFile(ParseSheetRequest, frozen=True):
    tabs: tuple[Tab, ...] = ()


class ParsedSheet(Struct):
    """The sheet that a text holds."""

    sheet: SheetRequest
    """A request for `sheets/score`, which checks its figures."""
    warnings: list[TextWarning]
    """What was inferred or passed over, up to 20: `running_totals`, `read_as_totals`, `numbers_passed_over`,
    `hands_passed_over`, `words_passed_over`, `row_passed_over`, `subtotals_passed_over`, `under_the_totals`
    or `other_tabs`."""
    reading: SheetReading
    """The layout, the tab and the role of each column. Show it: a check is only as good as the reading."""


def _from_file(body: bytes, charset: str | None) -> ParseSheetRequest:
    return _SheetFile("", tabs=tuple(tabs_of(body, charset)))


@operation("/v1/sheets/parse", {"text": _EXAMPLE}, from_file=_from_file, slow=True, names_at="names")
def parse_sheet(request: ParseSheetRequest, words: Translator, query: SheetQuery) -> ParsedSheet:
    """Read a score sheet from text or a file

    The body is either this JSON or the file itself: CSV, text, or a workbook (.xlsx, .xls, .ods). With a
    file, the options go in the query; an option given there prevails over the body's. A text that is
    unclear, or a hand that cannot be true, is a 422 with the `line` and the cause of each error. Where
    an option settles it, `pointer` is that option, `suggestions` its values, and `excerpt` the column.
    """
    options = {name: value for name, value in asdict(query).items() if value is not None}
    if "preset" in options:
        options["rules"] = overridden(request.rules, HouseRules(preset=options.pop("preset")))
    if "column" in options:
        columns = stated_columns(options.pop("column"), ":")
        options["columns"] = Reader(ParseSheetRequest).from_data({"text": "", "columns": columns}).columns
    tabs = request.tabs if isinstance(request, _SheetFile) else [Tab(None, request.text)]
    read = read_sheet(tabs, replace(request, **options))
    return ParsedSheet(read.sheet, [doubt.worded(words) for doubt in read.doubts], read.reading)
