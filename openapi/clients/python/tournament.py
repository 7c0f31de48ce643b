"""Seat seven players, enter their first round, and read the standings."""

import sys

from tarot_client import Client
from tarot_client.api.tournaments import plan_tournament, score_tournament
from tarot_client.models import (
    Entrant,
    Format,
    TableResult,
    Tournament,
    TournamentPlan,
    TournamentRequest,
    TournamentScore,
)

NAMES = ["Ana", "Ben", "Cléo", "Dan", "Eva", "Félix", "Gus"]

with Client(sys.argv[1], raise_on_unexpected_status=True) as client:
    tournament = Tournament(format_=Format.FREE, entrants=[Entrant(name) for name in NAMES], rounds=2)
    plan = plan_tournament.sync(client=client, body=TournamentRequest(tournament))
    if not isinstance(plan, TournamentPlan):
        raise RuntimeError(plan)

    # The service keeps nothing: the document comes back with its schedule, and the results go into it.
    tournament = plan.tournament
    tournament.results = [
        TableResult(round_=1, table=1, balances=[198, -66, -66, -66]),
        TableResult(round_=1, table=2, balances=[100, -50, 0, -50]),  # a table of three has no North
    ]
    score = score_tournament.sync(client=client, body=TournamentRequest(tournament))
    if not isinstance(score, TournamentScore):
        raise RuntimeError(score)
    leader = score.standings[0]
    print(f"leader: {leader.total:g} points, by round {leader.by_round}")
    print(f"missing: {[(each.round_, each.table) for each in score.missing]}")
