"""A tournament, as plain functions. Each takes the document that the service takes."""

from tarot_rules.library.checking import Data, checked
from tarot_rules.tournament import next_session as sessions
from tarot_rules.tournament import plan, score
from tarot_rules.tournament.document import ROOT, Keep, RoundNumber, Tournament


def plan_tournament(tournament: Data, from_round: int | None = None) -> plan.Plan:
    """The plan. Its `tournament` is the document, with the rounds that its schedule lacked.

    `from_round` and the later rounds are written again, for the entrants who are now there.
    """
    document = checked(tournament, Tournament, ROOT)
    return plan.plan_tournament(document, checked(from_round, RoundNumber | None, ("from_round",)))


def score_tournament(tournament: Data) -> score.Scoreboard:
    """The standings so far, with the results that are missing or wrong."""
    return score.score_tournament(checked(tournament, Tournament, ROOT))


def next_session(tournament: Data, keep: int | None = None) -> plan.Plan:
    """The plan of the session that follows a finished one, in which the best `keep` go on."""
    document = checked(tournament, Tournament, ROOT)
    return sessions.next_session(document, checked(keep, Keep | None, sessions.KEEP))
