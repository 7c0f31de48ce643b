"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tarot_api.files.mistakes import mistake
from tarot_api.sheets.vocabulary import SITS_OUT, plain
from tarot_rules.core.bounds import LARGEST_AMOUNT

_LONGEST_NUMBER = 30
_MINUS_SIGNS = str.maketrans("−–—‑", "----")
_SIGNED = re.compile(
    r"(?P<minus>-)? ?\+? ?(?P<size>[0-9][0-9 .,'e+]*?)(?P<after>-)?|\((?P<bracketed>[0-9 .,]+)\)"
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[ .,'][0-9]{3}(?:[.,]0+)?")
_DECIMAL = re.compile(r"[0-9]+(?:[.,][0-9]+)?(?:e\+?[0-9]{1,2})?")
_MARKED = re.compile(r"([-+−]?[0-9]+) ?\([^0-9]*\)")
_TRIMMINGS = re.compile(r"^\*+|(?: ?pts?\.?| ?points?| ?\*+)$")  # a unit, the taker's star, Markdown's bold
# 12.000 and 12,500 may be thousands, or a whole and a half figure with three decimals.
_EITHER_WAY = re.compile(r"[^0-9]*[0-9]{1,3}[.,][05]00[^0-9]*")


def number_in(cell: str) -> float | None:
    """`-66`, `+ 66`, `−66`, `(66)`, `66-`, `40,5`, `1 346`. None for anything else."""
    return _number(cell) if 0 < len(cell) <= _LONGEST_NUMBER else None


@lru_cache(maxsize=8192)  # each cell is looked at several times, and a sheet repeats its figures
def _number(cell: str) -> float | None:
    text = unicodedata.normalize("NFKC", cell.translate(_MINUS_SIGNS)).lower()
    match = _SIGNED.fullmatch(_TRIMMINGS.sub("", text))
    if match is None:
        return None
    digits = match["size"] or match["bracketed"]
    if _THOUSANDS.fullmatch(digits) and not _EITHER_WAY.fullmatch(digits):
        digits = re.sub(r"[ .,']", "", digits, count=1)
    if not _DECIMAL.fullmatch(digits):
        return None
    size = float(digits.replace(",", "."))
    return -size if match["minus"] or match["after"] or match["bracketed"] else size


def rough_number(cell: str) -> float | None:
    """As `number_in`, but also for `132 (P)`. It shows what a column holds, and is no figure."""
    marked = len(cell) <= _LONGEST_NUMBER and _MARKED.fullmatch(cell)
    return number_in(marked[1] if marked else cell)


def figure_in(cell: str) -> int | None:
    """A player's figure, or None if he sat out."""
    number = number_in(cell)
    if number is None:
        if not cell or plain(cell) in SITS_OUT:
            return None
        raise mistake("sheet.not_a_figure", text=cell)
    if number and _EITHER_WAY.fullmatch(cell):
        raise mistake("sheet.thousands", text=cell)
    if not number.is_integer():
        raise mistake("sheet.not_whole", text=cell)
    if abs(number) > LARGEST_AMOUNT:
        raise mistake("sheet.too_large", text=cell, most=LARGEST_AMOUNT)
    return int(number)


def most(answers: Iterable[object]) -> bool:
    """Whether more than half are true. A sheet is known by most of its rows, since any may hold a slip."""
    return sum(1 if answer else -1 for answer in answers) > 0


def net_figure(gain: str, loss: str) -> str:
    """One cell for a player's + and - cells. What is not a number is left for `figure_in` to judge."""
    if not loss:
        return gain
    won, lost = number_in(gain), number_in(loss)
    if lost is None:
        return gain if gain and plain(loss) in SITS_OUT else loss
    if won is None and plain(gain) not in SITS_OUT:
        return gain
    return f"{(won or 0) - abs(lost):.15g}"
