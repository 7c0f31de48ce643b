"""Documents for the tests, and a naive second reading of the standings that imports nothing of ours."""

import random
from fractions import Fraction

SOUTH, EAST, NORTH, WEST = range(4)
TAKERS = ["SENW".index(letter) for letter in "NWESENSWESNWSEWNWSNEWNES"]  # Fascicule 3, p. 14


def field(format, count, **more):
    return {"format": format, "entrants": [{"name": f"Player {number}"} for number in range(count)], **more}


def with_results(tournament, seed=0):
    """Every table's result, from so few values that there are ties."""
    chance, results = random.Random(seed), []
    for sitting in tournament["schedule"]:
        place, seats = {"round": sitting["round"], "table": sitting["table"]}, sitting["seats"]
        if tournament["format"] == "free":
            balances = [0 if entrant is None else chance.choice([-100, 0, 100]) for entrant in seats]
            balances[SOUTH] -= sum(balances)
            results.append(place | {"balances": balances})
        elif None not in seats:
            scores = {board: chance.choice([-64, 52, 56, 88]) for board in sitting["boards"]}
            results += [place | {"board": board, "score": score} for board, score in scores.items()]
    return tournament | {"results": results}


def naive_ranks(tournament, alternated):
    """Each entrant's rank and total, for a finished tournament with no rulings."""
    everybody = range(len(tournament["entrants"]))
    seats_at = {(each["round"], each["table"]): each["seats"] for each in tournament["schedule"]}
    played = [(seats_at[each["round"], each["table"]], each) for each in tournament["results"]]
    reading = {"free": _free, "individual": _notes, "triplettes": _notes}.get(tournament["format"], _duels)
    merits = reading(tournament["format"], played, everybody)

    def rank_among(entrant, others, merit):
        return 1 + sum(merit[other] > merit[entrant] for other in others)

    order = merits
    if alternated:
        line = {entrant: seats.index(entrant) for seats in seats_at.values() for entrant in seats}
        in_line = {e: rank_among(e, [o for o in everybody if line[o] == line[e]], merits) for e in everybody}
        order = {entrant: (-in_line[entrant], *merits[entrant]) for entrant in everybody}
    return {e: (rank_among(e, everybody, order), float(round(merits[e][0], 3))) for e in everybody}


def _free(format, played, everybody):
    merits = {}
    for entrant in everybody:
        balances = [result["balances"][seats.index(entrant)] for seats, result in played if entrant in seats]
        merits[entrant] = (sum(balances), max(balances))
    return merits


def _notes(format, played, everybody):
    attack, defence = ({entrant: [] for entrant in everybody} for _ in range(2))
    for seats, result in played:
        others = [
            other["score"] for _, other in played if other["board"] == result["board"] and other is not result
        ]
        half_wins = sum(2 if result["score"] > other else result["score"] == other for other in others)
        note = Fraction(50 * half_wins, len(others)) if others else Fraction(50)
        taker = seats[TAKERS[(result["board"] - 1) % 24]]
        attack[taker].append(note)
        for defender in set(seats) - {taker}:
            defence[defender].append(100 - note)
    merits = {}
    for entrant in everybody:
        notes = attack[entrant] + defence[entrant]
        parts = [notes] if format == "individual" else [attack[entrant], defence[entrant]]
        merits[entrant] = (sum(sum(part) / len(part) for part in parts) / len(parts), notes.count(100))
    return merits


def _duels(format, played, everybody):
    won = {(team, other): 0 for team in everybody for other in everybody}
    for seats, result in played:
        team, other = seats[SOUTH], seats[EAST]
        (back,) = (r for s, r in played if (s[SOUTH], s[EAST], r["board"]) == (other, team, result["board"]))
        gap = result["score"] - back["score"]
        points = Fraction(f"{abs(gap) ** 0.5:.3f}")
        won[team, other] += points if gap > 0 else -points if format == "quadrettes" else 0
    totals = {team: sum(won[team, other] for other in everybody) for team in everybody}
    tied = {team: [other for other in everybody if totals[other] == totals[team]] for team in everybody}
    between = {team: sum(won[team, other] for other in tied[team]) for team in everybody}
    return {team: (totals[team], between[team] if format == "quadrettes" else 0) for team in everybody}


def in_order(tournament, order=None):
    """Finished, with level results and with awards that rank the entrants in that order, or in their own."""
    results = []
    for sitting in tournament["schedule"]:
        place = {"round": sitting["round"], "table": sitting["table"]}
        if tournament["format"] == "free":
            results.append(place | {"balances": [0] * len(sitting["seats"])})
        elif None not in sitting["seats"]:
            results += [place | {"board": board, "score": 60} for board in sitting["boards"]]
    order = order or range(len(tournament["entrants"]))
    awards = [
        {"kind": "award", "entrants": [entrant], "amount": (len(order) - place) / 8}
        for place, entrant in enumerate(order)
    ]
    return tournament | {"results": results, "rulings": awards}


def in_teams(count, size, **more):
    entrants = [{"name": "Martin", "team": f"Team {number % (count // size)}"} for number in range(count)]
    return {"format": "free", "entrants": entrants, **more}
