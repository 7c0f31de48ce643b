"""The rules of French Tarot. Only the names below are public; the modules may change."""

from tarot_rules.core.cards import Card
from tarot_rules.core.faults import Impossible, Refused
from tarot_rules.library import Game, score_sheet

__all__ = ["Card", "Game", "Impossible", "Refused", "score_sheet"]
