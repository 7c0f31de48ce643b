"""The editions of the federation's texts, and the page of a rule in each.

The text in force is Fascicule 2, as amended in June 2025: "F2 8" in a comment is its page 8. It replaced two
texts of 2012, the Règlement officiel and the Code d'arbitrage. None of them numbers its articles.
"""

from enum import StrEnum

from msgspec import Struct


class Edition(StrEnum):
    OF_2025 = "2025"
    OF_2012 = "2012"


class Page(Struct, frozen=True):
    """Where a rule is written. `ours` marks this project's choice, made after that page."""

    number: str
    in_2012: str
    in_rule_book: bool
    ours: bool = False


def in_rule_book(number: str, *, in_2012: str, ours: bool = False) -> Page:
    return Page(number, in_2012, in_rule_book=True, ours=ours)


def in_code(number: str, *, in_2012: str, ours: bool = False) -> Page:
    return Page(number, in_2012, in_rule_book=False, ours=ours)
