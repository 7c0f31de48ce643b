"""From one session to the next: the cut, the weight, the seeding and the ties."""

import pytest

from tarot_rules import Impossible, next_session, plan_tournament, score_tournament
from tests.support.tournaments import EAST, NORTH, SOUTH, WEST, field, in_order, in_teams, with_results


def finished(format, count, **more):
    return in_order(plan_tournament(field(format, count, **more)).tournament)


def refusal(tournament, keep=None):
    with pytest.raises(Impossible) as raised:
        next_session(tournament, keep)
    return raised.value


def first_round(plan):
    """By table, the ranks of North, South, East and West, where entrant 0 came first."""
    return [
        [
            None if sitting.seats[seat] is None else sitting.seats[seat] + 1
            for seat in (NORTH, SOUTH, EAST, WEST)
        ]
        for sitting in plan.document.schedule
        if sitting.round == 1
    ]


def test_the_booklets_cut_from_35_to_28():
    foot = {  # F1 12. The others have 50 or more.
        "O3": 47.847,
        "S1": 46.597,
        "N2": 44.762,
        "E1": 43.750,
        "O4": 47.431,
        "S2": 45.036,
        "N3": 44.643,
        "E3": 41.250,
        "O7": 46.786,
        "S4": 43.194,
        "E6": 40.903,
    }
    tables = [[f"{line}{table}" for line in "SENO"] for table in range(1, 10)]
    names = [name for table in tables for name in table if name != "N1"]
    schedule = [
        {
            "round": 1,
            "table": table,
            "seats": [names.index(n) if n in names else None for n in its],
            "boards": [1],
        }
        for table, its in enumerate(tables, 1)
    ]
    session = in_order(
        {"format": "individual", "entrants": [{"name": n} for n in names], "schedule": schedule}
    )
    at_the_relay = {"S1", "E1", "O1"}  # they have no note, and the others have 50
    for number, name in enumerate(names):
        gap = round(foot.get(name, 51 + number / 8) - (0 if name in at_the_relay else 50), 3)
        session["rulings"][number] |= {"kind": "award" if gap > 0 else "penalty", "amount": abs(gap)}
    following = next_session(session, keep=28).document
    cut = {each.name: each.eliminated for each in following.entrants if each.eliminated}
    assert cut == {"S2": 29, "N2": 30, "E3": 31, "O7": 32, "N3": 33, "S4": 34, "E6": 35}
    assert (following.weight, following.earlier_tables, following.rounds) == (1.1, (9,), 7)


@pytest.mark.parametrize(
    ("keep", "weight"),
    [(None, 1), (37, 1), (36, 1.1), (33, 1.1), (32, 1.15), (28, 1.2), (24, 1.25), (4, 1.3)],
)
def test_the_weight_in_free_deals(keep, weight):
    assert next_session(finished("free", 40, rounds=1), keep).document.weight == weight  # F2 28


@pytest.mark.parametrize(("keep", "weight"), [(100, 1.1), (81, 1.15), (80, 1.2), (59, 1.2), (58, 1.25)])
def test_the_weight_in_duplicate_rises_from_the_last(keep, weight):
    session = finished("individual", 100, weight=1.1, rounds=1)
    assert next_session(session, keep).document.weight == weight  # F1 12


def test_a_cut_that_the_booklets_forbid_is_warned_of():
    def warned(plan):
        return [(each.case, each.facts) for each in plan.warnings if each.code == "cut_too_deep"]

    first = finished("individual", 64, rounds=1)
    assert warned(next_session(first, 32)) == []
    assert warned(next_session(first, 28)) == [(None, {"session": 2, "fewest": 32})]
    second = in_order(next_session(first).tournament)
    assert warned(next_session(second, 16)) == [("new_stage", {})]
    assert warned(next_session(second, 12)) == [(None, {"session": 3, "fewest": 16})]


@pytest.mark.parametrize("movement", ["fft", "random", "by_rank"])
def test_free_deals_are_seeded_line_by_line(movement):
    session = finished("free", 24, rounds=1, seed="a") | {"movement": movement}
    assert first_round(next_session(session, 20)) == [
        [n, n + 5, n + 10, n + 15] for n in range(1, 6)
    ]  # F2 16
    assert first_round(next_session(session, 7)) == [[1, 2, 4, 6], [None, 3, 5, 7]]


# F3 22: by table, the ranks of North, South, East and West.
SEEDINGS = {
    20: "1 18 14 12, 8 2 19 13, 9 7 3 20, 16 10 6 4, 17 15 11 5",
    28: "1 26 22 12, 8 2 27 13, 9 7 3 20, 16 10 6 21, 17 15 11 28, 24 18 14 4, 25 23 19 5",
    44: "1 42 38 12, 8 2 43 13, 9 7 3 20, 16 10 6 21, 17 15 11 28, 24 18 14 29, 25 23 19 36, 32 26 22 37, "
    "33 31 27 44, 40 34 30 4, 41 39 35 5",
    40: "1 36 28 24, 16 4 37 25, 17 13 5 40, 32 20 12 8, 33 29 21 9, "
    "7 35 27 23, 15 6 38 26, 18 14 3 39, 31 19 11 2, 34 30 22 10",
}


@pytest.mark.parametrize("count", SEEDINGS)
def test_an_individual_is_seeded_as_the_booklet_prints(count):
    tables = first_round(next_session(finished("individual", count)))
    assert ", ".join(" ".join(map(str, table)) for table in tables) == SEEDINGS[count]


def test_the_leading_triplette_of_a_howell_meets_the_second_last_and_lines_take_a_snake():
    schedule = next_session(finished("triplettes", 8)).document.schedule  # F4 7
    assert [sitting.seats[:2] for sitting in schedule if sitting.table == 1] == [
        (0, n) for n in range(7, 0, -1)
    ]
    tables = first_round(next_session(finished("triplettes", 16)))  # F4 30
    assert [table[1:3] for table in tables[:3]] == [[1, 2], [4, 3], [5, 6]]


def test_those_who_were_cut_keep_their_ranks_through_every_session():
    first = finished("free", 16, rounds=1)
    first["entrants"][0]["left_after"] = 0
    first["entrants"][1]["ranked"] = False
    second = in_order(next_session(first, 10).tournament, order=range(15, -1, -1))
    third = in_order(next_session(second, 4).tournament)
    standings = score_tournament(third).standings
    assert [each.rank for each in standings] == list(range(1, 16))
    assert [each.entrant for each in standings[4:]] == [7, 6, 5, 4, 3, 2, 12, 13, 14, 15, 0]
    assert {each for sitting in third["schedule"] for each in sitting["seats"]} == {8, 9, 10, 11}
    assert standings[-1].national_points == 0


def test_teams_go_on_whole():
    first = in_order(plan_tournament(in_teams(24, 2, rounds=2)).tournament)
    assert (refusal(first, 19).reason, refusal(first, 19).facts["choices"]) == ("tie_at_cut", [18, 20])
    second = in_order(next_session(first, 20).tournament, order=range(23, -1, -1))
    assert [each.team for each in score_tournament(second).teams[-2:]] == ["Team 10", "Team 11"]


@pytest.mark.parametrize(("format", "count"), [("free", 12), ("individual", 12), ("quadrettes", 5)])
def test_totals_and_tie_breaks_run_over_all_sessions(format, count):
    first = with_results(plan_tournament(field(format, count)).tournament, 1)
    second = with_results(next_session(first).tournament, 2)
    alone = second | {"entrants": first["entrants"], "earlier_tables": None}
    one, two, both = (
        sorted(score_tournament(each).standings, key=lambda standing: standing.entrant)
        for each in (first, alone, second)
    )
    for before, after, overall in zip(one, two, both, strict=True):
        assert overall.total == pytest.approx(before.total + after.total, abs=0.0011)
        if format == "free":
            assert overall.tie_breaks.best_round == max(before.by_round + after.by_round)
        elif format == "individual":
            assert overall.tops == sum(each.mark == 100 for each in before.boards + after.boards)
        else:
            assert overall.tie_breaks.best_session == max(before.total, after.total)
            against = overall.tie_breaks.head_to_head
            assert sum(each.match_points for each in against) == pytest.approx(overall.total)


def test_an_earlier_best_round_breaks_a_tie():
    first = finished("free", 4, rounds=1, movement="by_rank") | {"rulings": None}
    first["results"][0]["balances"] = [300, 100, -150, -250]  # entrants 1, 2, 0 and 3
    second = next_session(first).tournament
    gains = {1: -100, 2: 100, 0: 0, 3: 0}
    second["results"] = [
        {"round": 1, "table": 1, "balances": [gains[n] for n in second["schedule"][0]["seats"]]}
    ]
    leaders = score_tournament(second).standings[:2]
    assert [(each.entrant, each.total, each.decided_by) for each in leaders] == [
        (1, 200, "best_round"),
        (2, 200, "best_round"),
    ]


def test_what_stops_the_next_session():
    session = finished("individual", 28)
    assert refusal(session | {"results": session["results"][1:]}).reason == "not_final.missing"
    assert refusal(session, 29).reason == "contradiction.keep"
    assert (refusal(session, 21).pointer, refusal(session, 21).facts["choices"]) == ("/keep", [20, 23])
    level = finished("free", 12)
    level["rulings"][8]["amount"] = level["rulings"][7]["amount"]
    facts = refusal(level, 8).facts
    assert (facts["first"], facts["other"], facts["choices"]) == ("Player 7", "Player 8", [7, 9])
