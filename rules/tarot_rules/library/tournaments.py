"""A tournament, as two plain functions. Each takes the document that the service takes."""

from tarot_rules.library.checking import Data, checked
from tarot_rules.tournament import plan, score
from tarot_rules.tournament.document import ROOT, Tournament


def plan_tournament(tournament: Data) -> plan.Plan:
    """The plan. Its `tournament` is the document, with the rounds that its schedule lacked."""
    return plan.plan_tournament(checked(tournament, Tournament, ROOT))


def score_tournament(tournament: Data) -> score.Scoreboard:
    """The standings so far, with the results that are missing or wrong."""
    return score.score_tournament(checked(tournament, Tournament, ROOT))
