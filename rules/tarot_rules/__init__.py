"""The rules of French Tarot. Only the names below are public; the modules may change."""

from tarot_rules.arbitration.dispute import Settlement
from tarot_rules.book.score import Score
from tarot_rules.book.trick import Trick
from tarot_rules.core.cards import Card, Suit
from tarot_rules.core.faults import Fault, Impossible, Refused
from tarot_rules.game.action import Action, Options
from tarot_rules.game.events import Event
from tarot_rules.game.history import HistoryStep
from tarot_rules.game.view import View
from tarot_rules.library.game import Game
from tarot_rules.library.rulings import (
    Sheet,
    audit,
    legal_cards,
    resolve_trick,
    score_hand,
    score_sheet,
    validate_deal,
)
from tarot_rules.library.tournaments import next_session, plan_tournament, score_tournament
from tarot_rules.questions import Resolution
from tarot_rules.record.state import Phase
from tarot_rules.stand_in.maxims import Suggestion
from tarot_rules.tournament.plan import Plan
from tarot_rules.tournament.score import Scoreboard

__all__ = [
    "Action",
    "Card",
    "Event",
    "Fault",
    "Game",
    "HistoryStep",
    "Impossible",
    "Options",
    "Phase",
    "Plan",
    "Refused",
    "Resolution",
    "Score",
    "Scoreboard",
    "Settlement",
    "Sheet",
    "Suggestion",
    "Suit",
    "Trick",
    "View",
    "audit",
    "legal_cards",
    "next_session",
    "plan_tournament",
    "resolve_trick",
    "score_hand",
    "score_sheet",
    "score_tournament",
    "validate_deal",
]
