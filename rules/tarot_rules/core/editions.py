"""The editions of the federation's texts, and the page of a rule in each.

In 2012 there were two texts, the Règlement officiel and the Code d'arbitrage. Since 2016 one booklet,
Fascicule 2, holds both; our copy is as amended in June 2025. Neither numbers its articles.
"""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct


class Edition(StrEnum):
    OF_2012 = "2012"
    OF_2025 = "2025"


class Page(Struct, frozen=True):
    """Where a rule is written. `ours` marks this project's choice, made after that page."""

    numbers: Mapping[str, str]  # by edition
    in_rule_book: bool
    ours: bool = False


def in_rule_book(in_2012: str, in_2025: str) -> Page:
    return Page({Edition.OF_2012: in_2012, Edition.OF_2025: in_2025}, in_rule_book=True)


def in_code(in_2012: str, in_2025: str, *, ours: bool = False) -> Page:
    return Page({Edition.OF_2012: in_2012, Edition.OF_2025: in_2025}, in_rule_book=False, ours=ours)
